# Text and Buffer. `is` prints only what is wrong.
- name: taking-text-apart
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      is((Text.length("aé€😀"), Text.size("aé€😀"), Text.isEmpty(""), Text.isEmpty(" ")), (4, 10, true, false));
      is((Text.chars("aé€😀"), Text.of(['é', '😀']), Text.of([])), (['a', 'é', '€', '😀'], "é😀", ""));
      is(map(Text.split(","), ["a,b", ",a,,", "", "é"]), [["a", "b"], ["", "a", "", ""], [""], ["é"]]);
      is([Text.split("", "aé"), Text.split("", ""), Text.split("aa", "aaa"), Text.split("€", "1€2")], [["a", "é"], [], ["", "a"], ["1", "2"]]);
      is(map(Text.splitOnce("=="), ["a==b==c", "a=b"]), [Some(("a", "b==c")), None]);
      is(map(Text.lines, ["", "\n", "a", "a\n", "a\r\n\r\nb", "a\rb\n\n", "é\n"]), [[], [""], ["a"], ["a"], ["a", "", "b"], ["a\rb", ""], ["é"]]);
      is(map(Text.words, ["", " \n", " a  é\tb\n"]), [[], [], ["a", "é", "b"]]);
      is(map(Text.trim, ["", " \t", "\r\n a é \n", "\u{a0}à"]), ["", "", "a é", "\u{a0}à"]);
      is((Text.trimStart(" a "), Text.trimEnd(" a ")), ("a ", " a"));
      is(["", "aé", "é", "aé€!", "éé"] |> map(fn(part) => (Text.contains(part, "aé€"), Text.startsWith(part, "aé€"))),
         [(true, true), (true, true), (true, false), (false, false), (false, false)]);
      is(["", "€", "é", "x", "!aé€"] |> map(fn(part) => Text.endsWith(part, "aé€")), [true, true, false, false, false]);
      is([Text.stripPrefix("é", "éa"), Text.stripPrefix("a", "éa"), Text.stripSuffix("é", "aé"), Text.stripSuffix("a", "aé")], [Some("a"), None, Some("a"), None]);
      is(["b", "", "x"] |> map(fn(part) => Text.indexOf(part, "é€bb")), [Some(2), Some(0), None]);
      is([(1, 3), (-2, 1), (3, 9), (2, 1), (9, 10), (-3, -1), (Int.least, Int.greatest), (1, Int.least)] |> map(fn((lo, hi)) => Text.slice(lo, hi, "aé€😀")),
         ["é€", "a", "😀", "", "", "", "aé€😀", ""]);
      "done"
    };
  out: "done\n"
- name: making-text
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      is(map(Text.join(", "), [[], ["a"], ["", "b", ""]]), ["", "a", ", b, "]);
      is((Text.toLower("ÀB1"), Text.toUpper("àb1"), Text.reverse("aé😀")), ("àb1", "ÀB1", "😀éa"));
      is([Text.replace("a", "aa", "banana"), Text.replace("aa", "", "aaa"), Text.replace("", "-", "ab")], ["baanaanaa", "a", "ab"]);
      is([Text.repeat(2, "é"), Text.repeat(-1, "a"), Text.map(fn(c) => if c == 'a' then '€' else c, "ab")], ["éé", "", "€b"]);
      is((Text.repeat(7, "ab"), Text.repeat(Int.greatest, "")), ("ababababababab", ""));
      is([Text.padLeft(3, '·', "é"), Text.padRight(3, '·', "é"), Text.padLeft(1, ' ', "ab"), Text.padLeft(Int.least, ' ', "a")], ["··é", "é··", "ab", "a"]);
      is(Text.bytes("aé"), Vec.map(Byte.of, Vec.of([0x61, 0xc3, 0xa9])));
      let bytes = map(fn(ns) => Vec.of(map(Byte.of, ns)), [[], [0xc3, 0xa9], [0x61, 0xc3], [0xc0, 0x80], [0xed, 0xa0, 0x80]]);
      is(map(Text.decode, bytes), [Some(""), Some("é"), None, None, None]);
      is(map(Text.decodeLossy, take(3, bytes)), ["", "é", "a\u{fffd}"]);
      let out = Buffer.new();
      Buffer.add("a", out);
      let early = Buffer.text(out);
      Buffer.addChar('é', out);
      showTo(out, "b");
      is((early, Buffer.text(out)), ("a", "aé\"b\""));
      "done"
    };
  out: "done\n"
- name: scanning-text
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      let t = "aé😀 12";
      is([-1, 0, 1, 3, 9, 10] |> map(fn(at) => Text.next(at, t)), [None, Some(('a', 1)), Some(('é', 3)), Some(('😀', 7)), Some(('2', 10)), None]);
      is([Text.skipWhile(Char.isAlpha, 0, t), Text.skipWhile(Char.isDigit, 8, t), Text.skipWhile(Char.isDigit, 0, t)], [3, 10, 0]);
      is([-5, 1, 2, 11] |> map(fn(at) => Text.search("é", at, t)), [Some(1), Some(1), None, None]);
      is(range(-1, 12) |> map(fn(end) => Text.length(Text.between(-1, end, t))), [0, 0, 1, 1, 2, 2, 2, 2, 3, 4, 5, 6, 6]);
      is((Text.between(2, 7, t), Text.between(7, 2, t)), ("é😀", ""));
      is(Text.fold(fn(cs, c) => [c, ..cs], [], "aé"), ['é', 'a']);
      is(map(Text.all(Char.isDigit), ["", "12", "1a"]), [true, true, false]);
      Text.each(fn(c) => print("<${c}>"), "aé");
      "done"
    };
  out: "<a><é>done\n"
- name: text-of-a-million
  source: |
    fn is(got: a, wanted: a): Unit where Eq(a), Show(a) = if got != wanted then println("${got} is not ${wanted}");
    fn main(): Text = {
      let n = 1_000_000;
      let t = Text.repeat(n, "é\n");
      is(map(length, [Text.lines(t), Text.words(t), Text.split("\n", t), Text.split("", t)]), [n, n, n + 1, 2 * n]);
      let same = [
        Text.of(Text.chars(t)), Text.join("\n", Text.split("\n", t)), Text.toLower(Text.toUpper(t)), Text.reverse(Text.reverse(t)),
        Text.replace("\n", "\n", t), Text.slice(0, 2 * n, t), Text.trim(Text.padLeft(3 * n, ' ', t)) ++ "\n",
      ];
      is(List.findIndex(fn(other) => other != t, same), None);
      is((Text.length(show(t)), Text.indexOf("!", t ++ "!"), Int.parse(Text.padLeft(n, '0', "7"))), (3 * n + 2, Some(2 * n), Some(7)));
      "done"
    };
  out: "done\n"
- name: parts-of-every-length-lie-across-windows
  source: |
    fn holds(letter: Text): Bool = {
      let parts = range(1, 300) |> flatMap(fn(n) => [Text.repeat(n, letter), letter, Text.repeat(n % 7 + 1, "b")]);
      let sparse = parts |> flatMap(fn(part) => [part, ""]);
      let whole = Text.join("", parts);
      Text.words(Text.join(" \t", parts)) == parts && Text.lines(Text.join("\r\n", sparse) ++ "\n") == sparse
        && Text.split("→", Text.join("→", sparse)) == sparse && Text.split("", whole) == map(Char.toText, Text.chars(whole))
        && Text.replace("→", "::", Text.join("→", sparse)) == Text.join("::", sparse)
    };
    fn main(): List(Bool) = map(holds, ["a", "é", "€", "😀"]);
  out: "[true, true, true, true]\n"
  heavy: true
- name: a-buffers-text-stays-as-it-was
  source: |
    fn main(): Bool = {
      let out = Buffer.new();
      let taken = List.init(300, fn(i) => { Buffer.add("ab", out); showTo(out, 0.5); Buffer.text(out) });
      taken == List.init(300, fn(i) => Text.repeat(i + 1, "ab0.5"))
    };
  out: "true\n"

# Assertions, files by lines, the list functions for keys and errors, and the edges of Floats, Maps and Sets.
- name: an-assertion-crashes-at-its-caller
  source: |
    fn check(x: a, y: a): Unit where Eq(a), Show(a) =
      assertEqual(x, y);
    fn main(): Unit = { each(assert, [true]); check(1, 1); check(["a"], []) };
  out: ""
  exit: 1
  stderr: "crash: assertion failed: got [\"a\"], wanted []\n  at main.mc:2:3"
- name: a-false-condition
  source: |
    fn main(): Unit = {
      println("before"); assert(1 > 2) };
  out: "before\n"
  exit: 1
  stderr: "crash: assertion failed\n  at main.mc:2:22"
- name: a-file-by-lines
  source: |
    fn lines(bytes: Vec(Byte)): Result(List(Text), Text) = {
      IO.writeFile("data", bytes)?;
      IO.foldFileLines(fn(seen, line) => [line, ..seen], [], "data") |> Result.map(reverse)
    };
    fn main(): Result(Unit, Text) = {
      for text in ["", "\n", "a\r\n\nb\rc\nlast\r", Text.repeat(100_000, "é") ++ "\r\nx\n"] {
        assertEqual(lines(Text.bytes(text))?, Text.lines(text));
      }
      assertEqual(lines(Vec.of([Byte.of(0xff), Byte.of(65)]))?, ["\u{FFFD}A"]);
      let file = IO.open("data")?;
      IO.close(file);
      println(show([IO.eachFileLine(println, "absent"), IO.eachFileLine(println, ".")]));
      IO.nextLine(file)?;
      Ok(())
    };
  out: |
    [Err("open absent: no such file or directory"), Err("read .: is a directory")]
    Err("file already closed")
- name: keys-and-errors
  source: |
    fn half(n: Int): Result(Int, Text) = { print("${n} "); if n % 2 == 0 then Ok(n / 2) else Err("odd ${n}") };
    fn main(): Unit = {
      println(show((List.tryMap(half, [2, 4]), List.tryMap(half, [2, 3, 5]))));
      println(show(List.tryFold(fn(total, n) => Result.map(fn(h) => total + h, half(n)), 0, [2, 4])));
      println(show(List.groupBy(Text.length, ["bb", "a", "cc"])));
      println(show((List.minBy(abs, [2, -1, 1]), List.maxBy(abs, [1, -2, 2]), List.minBy(abs, []))));
      println(show(List.tryMap(fn(n) => (Ok(n) : Result(Int, Text)), range(0, 1_000_000)) |> Result.map(length)))
    };
  out: |
    2 4 2 3 (Ok([1, 2]), Err("odd 3"))
    2 4 Ok(3)
    Map.of([(1, ["a"]), (2, ["bb", "cc"])])
    (Some(-1), Some(-2), None)
    Ok(1000000)
- name: maps-compare-as-their-lists-do
  source: |
    fn main(): Int = {
      let maps = List.init(243, fn(n) => Map.of(List.filterMap(fn(k) => Option.filter(fn(e) => snd(e) > 0, Some((k, n / Int.pow(3, k) % 3))), range(0, 5))));
      for m in maps { for n in maps {
        assertEqual((compare(m, n), m == n), (compare(Map.toList(m), Map.toList(n)), Map.toList(m) == Map.toList(n)));
      } }
      length(maps)
    };
  out: "243\n"
- name: a-numeral-of-many-digits
  source: |
    fn main(): Option(Float) = Float.parse("1" ++ Text.repeat(800, "0") ++ "e-800");
  out: "Some(1.0)\n"
- name: log-and-exp-at-the-ends
  source: |
    fn main(): Text = Float.fixed(2, Float.log(1e-320)) ++ " " ++ Float.fixed(3, Float.exp(709.5) / 1e308);
  out: "-736.83 1.355\n"
- name: sets-cost-what-their-smaller-side-does
  source: |
    fn main(): (Int, Int) = {
      let s = Set.of(range(0, 100000));
      (range(0, 50000) |> fold(fn(left, i) => Set.without(Set.of([i]), left), s) |> Set.size, range(1, 20000) |> List.count(fn(i) => Set.insert(-i, s) < s))
    };
  script: monocert build main.mc && timeout 60 ./main
  out: "(50000, 19999)\n"
- name: a-number-shows-as-its-text
  source: |
    fn main(): Unit = {
      var state = 1;
      for i in 0..300_000 {
        state = state * 6364136223846793005 + 1442695040888963407;
        let n = state >> i % 64;
        let x = Int.toFloat(n) / Int.toFloat(Int.pow(10, i / 64 % 12));
        assertEqual(show((n, x)), "(${Int.toText(n)}, ${Float.toText(x)})");
      }
      println(show((Int.least, Int.greatest, 0, 100, [0.0, -0.0, 1e-4, 9.9e-5, 999999999.999999, 1e9, 1e16, Float.nan])))
    };
  out: "(-9223372036854775808, 9223372036854775807, 0, 100, [0.0, -0.0, 0.0001, 9.9e-5, 999999999.999999, 1000000000.0, 1e16, NaN])\n"

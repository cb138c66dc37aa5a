# Calling Go. A case with a go.mod among its files lies in a Go module.
- name: integers-of-any-width
  source: |
    extern fn ones(n: Int): Int = "math/bits.OnesCount8";
    extern fn reversed(n: Int): Int = "math/bits.Reverse64";
    extern fn format(n: Int, base: Int): Text = "strconv.FormatUint";
    extern fn sleep(nanoseconds: Int): Unit = "time.Sleep";
    fn main(): (Int, Int, Text) = { sleep(1); (ones(0x1ff), reversed(1), format(-1, 16)) };
  out: "(8, -9223372036854775808, \"ffffffffffffffff\")\n"
- name: floats-bools-chars-and-bytes
  source: |
    extern fn hypot(x: Float, y: Float): Float = "math.Hypot";
    extern fn bits(x: Float): Int = "math.Float32bits";
    extern fn spell(b: Bool): Text = "strconv.FormatBool";
    extern fn upper(c: Char): Char = "unicode.ToUpper";
    extern fn isUpper(c: Char): Bool = "unicode.IsUpper";
    extern fn flip(b: Byte): Byte = "math/bits.Reverse8";
    fn main(): Text = "${hypot(3.0, 4.0)} ${bits(1.0)} ${spell(true)} ${upper('é')} ${isUpper('a')} ${flip(Byte.of(1))}";
  out: "5.0 1065353216 true É false 128\n"
- name: lists-and-vecs-are-slices
  source: |
    extern fn fields(t: Text): List(Text) = "strings.Fields";
    extern fn split(t: Text, separator: Text): Vec(Text) = "strings.Split";
    extern fn join(parts: List(Text), separator: Text): Text = "strings.Join";
    extern fn hex(bytes: Vec(Byte)): Text = "encoding/hex.EncodeToString";
    extern fn digest(bytes: Vec(Byte)): Vec(Byte) = "crypto/md5.Sum";
    extern fn encode(cs: List(Char)): List(Int) = "unicode/utf16.Encode";
    fn main(): Unit = {
      println(show((fields(" a  b "), fields(""), split("x,y", ","), join(["p", "q"], "+"), encode(['😀']))));
      println(hex(digest(Text.bytes("abc"))))
    };
  out: "([\"a\", \"b\"], [], Vec.of([\"x\", \"y\"]), \"p+q\", [55357, 56832])\n900150983cd24fb0d6963f7d28e17f72\n"
- name: go-may-change-a-vec-but-not-a-list
  source: |
    extern fn sortInts(v: Vec(Int)): Unit = "sort.Ints";
    extern fn sortTexts(v: Vec(Text)): Unit = "sort.Strings";
    extern fn sortList(xs: List(Int)): Unit = "sort.Ints";
    extern fn put(v: Vec(Byte), n: Int): Int = "encoding/binary.PutUvarint";
    fn main(): Text = {
      let (v, w, xs, bytes) = (Vec.of([3, 1, 2]), Vec.of(["b", "a"]), [2, 1], Vec.filled(2, Byte.of(0)));
      sortInts(v); sortTexts(w); sortList(xs); put(bytes, 300);
      "${v} ${w} ${xs} ${bytes}"
    };
  out: "Vec.of([1, 2, 3]) Vec.of([\"a\", \"b\"]) [2, 1] Vec.of([172, 2])\n"
- name: a-slice-from-go-is-a-vec-of-its-own
  source: |
    extern fn trim(v: Vec(Byte)): Vec(Byte) = "bytes.TrimSpace";
    fn main(): Vec(Byte) = { let v = Text.bytes("a "); let w = trim(v); w[0] = Byte.of(0); Vec.push(Byte.of(1), w); v };
  out: "Vec.of([97, 32])\n"
- name: the-wrong-declaration-is-the-one-marked
  source: |
    extern fn atoi(t: Text): Result(Int, Text) = "strconv.Atoi";
    extern fn setenv(key: Text, value: Text): Result(Unit, Text) = "os.Setenv";
    extern fn hostPort(t: Text): Result((Text, Text), Text) = "net/url.Missing";
    fn main(): Int = 0;
  error: E_EXTERN
  line: 3
- name: results-tuples-and-errors
  source: |
    extern fn atoi(t: Text): Result(Int, Text) = "strconv.Atoi";
    extern fn setenv(key: Text, value: Text): Result(Unit, Text) = "os.Setenv";
    extern fn cut(t: Text, separator: Text): (Text, Text, Bool) = "strings.Cut";
    extern fn unquote(t: Text, quote: Byte): Result((Char, Bool, Text), Text) = "strconv.UnquoteChar";
    fn main(): Unit = {
      println("${atoi("12")} ${atoi("x")}");
      println("${setenv("A", "b")} ${setenv("", "b")}");
      println("${cut("a=b", "=")} ${unquote("\\nrest", Byte.of(0))}")
    };
  out: |
    Ok(12) Err("strconv.Atoi: parsing \"x\": invalid syntax")
    Ok(()) Err("setenv: invalid argument")
    ("a", "b", true) Ok(('\n', false, "rest"))
- name: variadics
  source: |
    extern fn joinAll(parts: List(Text)): Text = "path.Join";
    extern fn joinOne(a: Text): Text = "path.Join";
    extern fn joinNone(): Text = "path.Join";
    extern fn format(pattern: Text, n: Int, x: Float, t: Text): Text = "fmt.Sprintf";
    extern fn formatAll(pattern: Text, ns: Vec(Int)): Text = "fmt.Sprintf";
    fn main(): List(Text) =
      [joinAll(["a", "..", "b"]), joinOne("c/"), joinNone(), format("%03d %.1f %q", 7, 0.25, "t"), formatAll("%d-%d", Vec.of([1, 2]))];
  out: "[\"b\", \"c\", \"\", \"007 0.2 \\\"t\\\"\", \"1-2\"]\n"
- name: opaque-types-and-interfaces
  source: |
    extern type Reader = "*strings.Reader";
    extern type Source = "io.Reader";
    extern type Time = "time.Time";
    extern type Unused = "*bufio.Scanner";
    extern fn open(t: Text): Reader = "strings.NewReader";
    extern fn source(t: Text): Source = "strings.NewReader";
    extern fn readAll(r: Reader): Result(Vec(Byte), Text) = "io.ReadAll";
    extern fn drain(r: Source): Result(Vec(Byte), Text) = "io.ReadAll";
    extern fn chain(rs: List(Reader)): Source = "io.MultiReader";
    extern fn now(): Time = "time.Now";
    extern fn since(t: Time): Int = "time.Since";
    type Stamped = Stamped(at: Time, reader: Option(Reader));
    fn main(): Text = {
      let s = Stamped(at: now(), reader: Some(open("a")));
      "${mapOption(readAll, s.reader)} ${drain(chain([open("b"), open("c")]))} ${drain(source(""))} ${since(s.at) >= 0}"
    };
  out: "Some(Ok(Vec.of([97]))) Ok(Vec.of([98, 99])) Ok(Vec.of([])) true\n"
- name: a-nil-pointer-is-a-value
  files:
    go.mod: "module m\n\ngo 1.19\n"
    box/box.go: |
      package box
      type Box struct{}
      func Nil() *Box { return nil }
      func IsNil(b *Box) bool { return b == nil }
  source: |
    extern type Box = "*m/box.Box";
    extern fn nil(): Box = "m/box.Nil";
    extern fn isNil(b: Box): Bool = "m/box.IsNil";
    fn main(): Option(Bool) = mapOption(isNil, Some(nil()));
  out: "Some(true)\n"
- name: externs-are-values-and-take-callbacks
  source: |
    extern fn repeat(t: Text, n: Int): Text = "strings.Repeat";
    extern fn mapChars(f: Char -> Char, t: Text): Text = "strings.Map";
    extern fn search(n: Int, test: Int -> Bool): Int = "sort.Search";
    fn main(): Text = {
      let goal = 50;
      "${map(repeat("ab"), [1, 2])} ${mapChars(fn(c) => Char.of(Char.code(c) + 1), "HAL")} ${search(100, fn(i) => i * i >= goal)}"
    };
  out: "[\"ab\", \"abab\"] IBM 8\n"
- name: text-from-go-is-utf-8
  source: |
    extern fn unquote(t: Text): Result(Text, Text) = "strconv.Unquote";
    fn main(): Vec(Byte) = match unquote("\"a\\xff\"") { Ok(t) => Text.bytes(t), Err(e) => crash(e) };
  out: "Vec.of([97, 239, 191, 189])\n"
- name: output-keeps-its-order
  source: |
    extern fn say(t: Text): Result(Int, Text) = "fmt.Println";
    extern fn exit(code: Int): Unit = "os.Exit";
    fn main(): Unit = { println("one"); let _ = say("two"); println("three"); exit(5) };
  out: "one\ntwo\nthree\n"
  exit: 5
- name: a-panic-is-a-crash-with-a-place
  source: |
    extern fn repeat(t: Text, n: Int): Text = "strings.Repeat";
    fn main(): Text = {
      println("before");
      repeat("a", -1)
    };
  out: "before\n"
  exit: 1
  stderr: "main.mc:4:"
- name: a-panic-gives-its-reason
  source: 'extern fn repeat(t: Text, n: Int): Text = "strings.Repeat"; fn main(): Text = repeat("a", -1);'
  out: ""
  exit: 1
  stderr: "crash: strings.Repeat panicked: strings: negative Repeat count"
- name: a-crash-in-a-callback-keeps-its-reason
  source: 'extern fn search(n: Int, test: Int -> Bool): Int = "sort.Search"; fn main(): Int = search(9, fn(i) => crash("mine"));'
  out: ""
  exit: 1
  stderr: "crash: mine"
- name: a-panic-with-nil
  files: {go.mod: "module m\ngo 1.19\n", p/p.go: "package p\nfunc F() int { panic(nil) }\n"}
  source: 'extern fn f(): Int = "m/p.F"; fn main(): Int = f();'
  out: ""
  exit: 1
  stderr: "crash: m/p.F panicked"
- name: packages-with-one-name
  source: |
    extern fn one(t: Text): Text = "text/template.HTMLEscapeString";
    extern fn two(t: Text): Text = "html/template.HTMLEscapeString";
    fn template(): Text = "<";
    fn main(): Text = one(template()) ++ two(">");
  out: "&lt;&gt;\n"
- name: the-module-that-the-source-lies-in
  files:
    go.mod: |
      module example.com/app
      go 1.19
      require example.com/dependency/v2 v2.0.0
      replace example.com/dependency/v2 => ./elsewhere
    elsewhere/go.mod: "module example.com/dependency/v2\ngo 1.19\n"
    elsewhere/d.go: "package dependency\nfunc Name() string { return \"dependency\" }\n"
    internal/go-kit.v1/kit.go: |
      package kit
      import "errors"
      type Celsius float32
      type Level uint8
      type Name string
      type Names []Name
      type secret int
      func Warm(c Celsius, l Level) Celsius { return c + Celsius(l) }
      func Greet(names Names) [][]Name { return [][]Name{names, nil} }
      func Secret() secret { return 7 }
      func BadRune() rune { return 0xD800 }
      var Twice = func(n int16) int16 { return 2 * n }
      func Adder(n int) func(int, int) int { return func(a, b int) int { return n + a + b } }
      func Try(f func() (int, error)) error { if _, err := f(); err != nil { return errors.New("got " + err.Error()) }; return nil }
  source: |
    extern fn name(): Text = "example.com/dependency/v2.Name";
    extern fn warm(c: Float, l: Int): Float = "example.com/app/internal/go-kit.v1.Warm";
    extern fn greet(names: List(Text)): List(Vec(Text)) = "example.com/app/internal/go-kit.v1.Greet";
    extern fn secret(): Int = "example.com/app/internal/go-kit.v1.Secret";
    extern fn badRune(): Char = "example.com/app/internal/go-kit.v1.BadRune";
    extern fn twice(n: Int): Int = "example.com/app/internal/go-kit.v1.Twice";
    extern fn adder(n: Int): Int -> Int -> Int = "example.com/app/internal/go-kit.v1.Adder";
    extern fn try(f: Unit -> Result(Int, Text)): Result(Unit, Text) = "example.com/app/internal/go-kit.v1.Try";
    fn main(): Unit = {
      println("${name()} ${warm(1.5, 2)} ${greet(["a"])} ${secret()} ${Char.code(badRune())} ${twice(21)}");
      println("${map(adder(100)(10), [1, 2])} ${try(fn(_) => Ok(1))} ${try(fn(_) => Err("no"))}")
    };
  out: |
    dependency 3.5 [Vec.of(["a"]), Vec.of([])] 7 65533 42
    [111, 112] Ok(()) Err("got no")
- name: a-vendored-dependency
  files:
    go.mod: "module app\ngo 1.19\nrequire example.com/v v1.0.0\n"
    vendor/modules.txt: "# example.com/v v1.0.0\n## explicit\nexample.com/v\n"
    vendor/example.com/v/v.go: "package v\nfunc Answer() uintptr { return 42 }\n"
  source: 'extern fn answer(): Int = "example.com/v.Answer"; fn main(): Int = answer();'
  out: "42\n"
- name: a-misspelt-name
  source: |
    fn main(): Int = 0;
    extern fn upper(t: Text): Text = "strings.ToUper";
  error: E_EXTERN
  line: 2
  mentions: [strings.ToUpper]
- name: in-an-imported-file-that-is-never-used
  files: {a.mc: "pub fn a(): Int = 0;", b.mc: "\n\npub extern fn upper(t: Text): Int = \"strings.ToUpper\";"}
  source: 'import A from "a.mc"; import B from "b.mc"; fn main(): Int = 0;'
  error: E_EXTERN
  line: 3
  mentions: ["b.mc:3:", "func(s string) string"]
- name: a-package-that-does-not-compile
  files: {go.mod: "module m\ngo 1.19\n", p/p.go: "package p\nfunc F() int { return absent }\n"}
  source: 'extern fn f(): Int = "m/p.F"; fn main(): Int = f();'
  error: E_EXTERN
  mentions: [absent]
- name: a-parameter-that-cannot-be-spelt
  files: {go.mod: "module m\ngo 1.19\n", p/p.go: "package p\ntype secret int\nfunc F(s secret) {}\n"}
  source: 'extern fn f(n: Int): Unit = "m/p.F"; fn main(): Unit = f(1);'
  error: E_EXTERN
- name: a-generic-go-function
  files: {go.mod: "module m\ngo 1.19\n", p/p.go: "package p\nfunc Same[T any](x T) T { return x }\n"}
  source: 'extern fn f(n: Int): Int = "m/p.Same"; fn main(): Int = f(1);'
  error: E_EXTERN
  mentions: [generic]
- {name: no-such-package, error: E_EXTERN, mentions: [example.com/absent], source: 'extern fn f(): Int = "example.com/absent.F"; fn main(): Int = 0;'}
- {name: a-pattern-is-no-package, error: E_EXTERN, source: 'extern fn f(): Int = "std.F"; fn main(): Int = 0;'}
- {name: an-internal-package, error: E_EXTERN, mentions: [internal], source: 'extern fn f(t: Text): Unit = "internal/cpu.Initialize"; fn main(): Int = 0;'}
- {name: no-such-type, error: E_EXTERN, mentions: [os.File], source: 'extern type F = "*os.Fil"; fn main(): Int = 0;'}
- {name: a-function-is-no-type, error: E_EXTERN, source: 'extern type F = "os.Open"; fn main(): Int = 0;'}
- {name: a-type-is-no-function, error: E_EXTERN, source: 'extern fn d(n: Int): Int = "time.Duration"; fn main(): Int = 0;'}
- {name: a-constant-is-no-function, error: E_EXTERN, source: 'extern fn pi(): Float = "math.Pi"; fn main(): Int = 0;'}
- {name: too-few-parameters, error: E_EXTERN, mentions: [2 arguments], source: 'extern fn r(t: Text): Text = "strings.Repeat"; fn main(): Int = 0;'}
- {name: too-many-parameters, error: E_EXTERN, source: 'extern fn p(n: Int): Int = "os.Getpid"; fn main(): Int = 0;'}
- {name: an-int-is-no-float, error: E_EXTERN, source: 'extern fn s(n: Int): Float = "math.Sqrt"; fn main(): Int = 0;'}
- {name: an-int-is-no-string, error: E_EXTERN, source: 'extern fn u(n: Int): Text = "strings.ToUpper"; fn main(): Int = 0;'}
- {name: an-error-cannot-be-dropped, error: E_EXTERN, mentions: ["Result(T, Text)"], source: 'extern fn a(t: Text): Int = "strconv.Atoi"; fn main(): Int = 0;'}
- {name: an-error-cannot-be-invented, error: E_EXTERN, source: 'extern fn u(t: Text): Result(Text, Text) = "strings.ToUpper"; fn main(): Int = 0;'}
- {name: the-wrong-opaque-type, error: E_EXTERN, source: 'extern type F = "os.File"; extern fn o(t: Text): Result(F, Text) = "os.Open"; fn main(): Int = 0;'}
- {name: a-data-type-stays-at-home, error: E_EXTERN, source: 'extern fn s(o: Option(Int)): Text = "fmt.Sprint"; fn main(): Int = 0;'}

# `import X from "go:path"`. Each program that is built checks many things, since every build takes time.
- name: calls-members-and-inference
  source: |
    import Strings from "go:strings";
    import Strconv from "go:strconv";
    import Fmt from "go:fmt";
    import Time from "go:time";
    import Math from "go:math";
    import Unicode from "go:unicode";
    import Bufio from "go:bufio";
    import Binary from "go:encoding/binary";
    import Sort from "go:sort";
    import Io from "go:io";
    import Os from "go:os";
    impl Show for Time.Time { fn showTo(out: Buffer, t: Time.Time): Unit = Buffer.add(t.Format(Time.Kitchen), out); }
    fn tell(x: a, w: Io.Writer): Unit where Show(a) = { let _ = Io.WriteString(w, show(x)); };
    fn sink(quiet: Bool): Io.Writer = if quiet then Io.Discard else Os.Stdout;
    fn main(): Result(Unit, Go.Error) = {
      // A handle goes where an interface that it implements is expected.
      let out = Os.Stdout;
      tell(1, out);
      out |> tell(2);
      each(tell(3), [sink(false), sink(true), out]);
      let say = fn(x) => Fmt.Sprint(x, "!");
      println(say(4));
      // Functions are values, take pipes, and may be partly applied.
      println("${map(Strings.ToUpper, ["a"])} ${2 |> Strings.Repeat("ab")} ${map(Strings.Repeat("x"), [1, 2])}");
      // The receiver's type is known only after the lambda.
      println(show([Strings.NewReader("abc")] |> map(fn(r) => r.Len())));
      println("${Strings.Join(["a", "b"], "-")} ${Strings.Join(Vec.of(["c", "d"]), "+")} ${Strings.Cut("a=b", "=")}");
      println("${Strconv.Atoi("x")} ${Strconv.Atoi("4")? + 1} ${Unicode.ToUpper('é')}");
      println("${Math.MaxInt64} ${Math.MaxUint64} ${Math.Pi} ${Math.Floor(2.5)} ${Unicode.MaxASCII == '\u{7f}'}");
      println("${Fmt.Sprint()}${Fmt.Sprintf("%d %s %v %v", 1, "a", true, [1, 2])} ${Fmt.Sprintln([1, 2]) |> Strings.TrimSpace}");
      let start = Time.Date(2020, Time.March, 1, 0, 0, 0, 0, Time.UTC);
      println("${start} ${start.Month().String()} ${Time.Duration.String(90 * Time.Second)} ${Fmt.Sprint(Time.Minute)}");
      let b = Strings.Builder();
      b.WriteString("x")?;
      b.WriteByte('y')?;
      Fmt.Fprintf(b, "%03d", 7)?;
      println(b.String());
      let (line, e) = Go.results(Bufio.NewReader(Strings.NewReader("last")).ReadString('\n'));
      println("${line} ${e == Io.EOF} ${Go.option(e)}");
      // A value of an unexported type keeps its methods.
      let bytes = Vec.filled(2, Byte.of(0));
      Binary.BigEndian.PutUint16(bytes, 258);
      let numbers = Vec.of([3, 1, 2]);
      Sort.Ints(numbers);
      println("${bytes} ${numbers} ${Os.Stdout.Name()} ${length(Os.Args)}");
      Ok(())
    };
  out: |
    12334!
    ["A"] abab ["x", "xx"]
    [3]
    a-b c+d ("a", "b", true)
    Err(strconv.Atoi: parsing "x": invalid syntax) 5 É
    9223372036854775807 -1 3.141592653589793 2.0 true
    1 a true [1 2] 1 2
    12:00AM March 1m30s 1m0s
    xy007
    last true Some(EOF)
    Vec.of([1, 2]) Vec.of([1, 2, 3]) /dev/stdout 1
    Ok(())
- name: structs-maps-pointers-channels-and-any
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    k/k.go: |
      package k
      import ("fmt"; "io"; "sync")
      type Point struct{ X, Y int }
      func (p Point) Sum() int { return p.X + p.Y }
      type Base struct{ ID int }
      type Node struct { Base; sync.Mutex; Next *Node; At Point; Tags []string; Name *string; Hook func(int) int; Err error }
      func (n *Node) Depth() int { if n == nil { return 0 }; return 1 + n.Next.Depth() }
      type Counts map[string]int64
      func (c Counts) Total() (n int64) { for _, v := range c { n += v }; return }
      func Widen(p *int64) { *p <<= 33 }
      func Feed(n int) <-chan int { c := make(chan int, n); for i := 0; i < n; i++ { c <- i }; close(c); return c }
      func Signal(c chan<- struct{}) { c <- struct{}{} }
      func Digest(b [2]byte) [2]int { return [2]int{int(b[1]), int(b[0])} }
      func Some() []any { return []any{uint8(7), "t", []string{"s"}, &Node{}} }
      type Coded struct{ Code int }
      func (c *Coded) Error() string { return "coded" }
      func Fail() error { return fmt.Errorf("outer: %w", &Coded{7}) }
      type Op func(int) int
      func (o Op) Twice(n int) int { return o(o(n)) }
      type Path []string
      func (p Path) Last() string { return p[len(p)-1] }
      func Fill(r io.Reader) string { b := make([]byte, 2); r.Read(b); return string(b) }
      func Lookup(f func(string) (int, bool)) string { a, x := f("a"); b, y := f("b"); return fmt.Sprint(a, x, b, y) }
      func Anonymous() struct{ A, Bb int } { return struct{ A, Bb int }{1, 2} }
      var Level = 1
      var Shared Node
  source: |
    import K from "go:ex.test/m/k";
    import Io from "go:io";
    fn drain(c: Go.Receiver(Int)): List(Int) = match Go.receive(c) { Some(n) => [n, ..drain(c)], None => [] };
    fn main(): Unit = {
      let n = K.Node(Next: K.Node(Next: None), At: K.Point(X: 1), Tags: ["t"], Name: Some("n"), Hook: fn(i) => i + 1);
      n.ID = 4;
      n.ID += 1;
      n.At = K.Point(..n.At, Y: 2);
      n.Mutex.Lock();
      println("${n.Depth()} ${n.Base.ID} ${n.At.Sum()} ${n.Tags} ${Go.load(n.Name)} ${n.Hook(1)} ${n.TryLock()} ${Go.option(n.Err)}");
      n.Next = None;
      K.Level *= 5;
      K.Shared.ID = 9;
      let (next, bare) = (n.Next, K.Node());
      println("${Go.option(n.Tags)} ${Go.option(bare.Tags)} ${Option.isSome(Go.option(bare.Hook))} ${Option.isSome(Go.option(next))}");
      println("${Option.isNone(Go.option(n.Next))} ${K.Level} ${K.Shared.ID} ${K.Anonymous().Bb}");
      let counts = K.Counts();
      Go.set("a", 2, counts);
      Go.set("b", 3, counts);
      Go.delete("b", counts);
      let own: Go.Map(Text, List(Go.Int64)) = Go.new();
      Go.set("k", [1], own);
      println("${counts.Total()} ${Go.get("a", counts)} ${Go.get("b", counts)} ${Go.keys(counts)} ${Go.size(own)} ${Go.get("k", own)}");
      let (wide, plain) = (Go.pointer(1), Go.pointer(1));
      K.Widen(wide);
      Go.store(Go.load(plain) + 1, plain);
      let signals: Go.Chan(Unit) = Go.channel(2);
      let before = Go.poll(signals);
      K.Signal(signals);
      Go.send((), signals);
      println("${Go.load(wide)} ${Go.load(plain)} ${drain(K.Feed(3))} ${before} ${Go.poll(signals)} ${Go.size(signals)}");
      let ints: List(Option(Int)) = map(Go.cast, K.Some());
      let lists: List(Option(List(Text))) = map(Go.cast, K.Some());
      let nodes = map(fn(x) => Option.isSome((Go.cast(x) : Option(K.Node))), K.Some());
      println("${ints} ${lists} ${nodes} ${K.Digest(Text.bytes("ab"))} ${Go.parts(Go.complex(1.0, 2.0))}");
      let e = match K.Fail() { Err(e) => Go.wrap("top", e), Ok(_) => Go.error("none") };
      println("${e} ${Option.map(fn(c: K.Coded) => c.Code, Go.errorAs(e))} ${e == Go.error("top")}");
      let double = K.Op(fn(i) => 2 * i);
      println("${double(4)} ${double.Twice(4)} ${K.Path(["a", "b"]).Last()} ${Go.items(K.Path(["c"]))}");
      println(K.Fill(Io.Reader(Read: fn(b) => { b[0] = Byte.of(104); b[1] = Byte.of(105); Ok(2) })));
      println(K.Lookup(fn(key) => if key == "a" then Some(1) else None))
    };
  script: |
    monocert run main.mc
    mkdir out && monocert emit main.mc -o out/main.go && gofmt -l out && go vet ./out
  out: |
    2 5 3 ["t"] n 2 false None
    Some(["t"]) None false false
    true 5 9 2
    2 Some(2) None ["a"] 1 Some([1])
    8589934592 2 [0, 1, 2] None Some(()) 1
    [Some(7), None, None, None] [None, None, Some(["s"]), None] [false, false, false, true] [98, 97] (1.0, 2.0)
    top: outer: coded Some(7) false
    8 16 b ["c"]
    hi
    1 true 0 false
- name: using-a-nil-is-a-crash-with-a-place
  source: |
    import Flag from "go:flag";
    fn main(): Text =
      Flag.Lookup("absent").Name;
  out: ""
  exit: 1
  stderr: "main.mc:3:25"
- name: a-panic-in-a-function-from-go
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    k/k.go: "package k\nfunc Later() func() { return func() { panic(\"late\") } }\n"
  source: 'import K from "go:ex.test/m/k"; fn main(): Unit = Task.await(Task.spawn(K.Later()));'
  out: ""
  exit: 1
  stderr: "crash: a function from Go panicked: late"
- name: a-bundle-is-verified-and-audited-without-go
  files: {policy.yaml: "allow_externs: [net/url.Parse, net/url.URL, net/url.URL.String]\n"}
  source: |
    import Url from "go:net/url";
    fn main(): Result(Text, Go.Error) = Ok(Url.Parse("//a.test")?.Host);
  script: |
    monocert certify main.mc -o main.cert.yaml 2>/dev/null >/dev/null
    bin=$(dirname "$(command -v monocert)")
    PATH=$bin monocert-verify main.cert.yaml | cut -d: -f1
    PATH=$bin monocert audit main.cert.yaml --policy policy.yaml >log.txt 2>&1 || grep -m1 -o 'net/url.URL.Host' log.txt | head -1
    PATH=$bin monocert check main.mc 2>log.txt || echo "check: $?"
  out: "verified\nnet/url.URL.Host\ncheck: 2\n"
- name: a-changed-package-is-read-again
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    k/k.go: "package k\nfunc F() int { return 1 }\n"
  source: 'import K from "go:ex.test/m/k"; fn main(): Int = K.F();'
  script: |
    touch -d '1 minute ago' go.mod k/k.go k
    monocert check main.mc >/dev/null && echo first
    sed -i 's/F() int/G() int/' k/k.go
    monocert check main.mc 2>&1 | grep -o 'E_UNBOUND'
  out: "first\nE_UNBOUND\n"
- name: a-shared-library-works-from-any-folder
  files:
    lib/go.mod: "module ex.test/lib\n\ngo 1.19\n"
    lib/internal/h/h.go: "package h\nfunc Name() string { return \"lib\" }\n"
    lib/shared.mc: 'import H from "go:ex.test/lib/internal/h"; pub fn name(): Text = H.Name();'
    bare/main.mc: 'import Shared from "../lib/shared.mc"; fn main(): Text = Shared.name();'
    app/go.mod: "module ex.test/app\n\ngo 1.19\n"
    app/own/own.go: "package own\nfunc Name() string { return \"app\" }\n"
    app/driver/driver.go: "package driver\nimport \"fmt\"\nfunc init() { fmt.Println(\"linked\") }\n"
    app/main.mc: |
      import Shared from "../lib/shared.mc";
      import Own from "go:ex.test/app/own";
      import _Driver from "go:ex.test/app/driver";
      fn main(): Text = "${Own.Name()} ${Shared.name()}";
  script: monocert run bare/main.mc && cd lib/internal && monocert run ../../app/main.mc
  out: "lib\nlinked\napp lib\n"
- {name: no-such-package, error: E_IMPORT, mentions: [net/htp], source: 'import H from "go:net/htp"; fn main(): Int = H.StatusOK;'}
- {name: no-import-path, error: E_IMPORT, source: 'import H from "go:-x"; fn main(): Int = 0;'}
- {name: no-bare-names, error: E_IMPORT, source: 'import S (ToUpper) from "go:strings"; fn main(): Int = 0;'}
- {name: a-near-function, error: E_UNBOUND, mentions: ["`ToUpper`"], source: 'import S from "go:strings"; fn main(): Text = S.toUpper("a");'}
- {name: a-near-type, error: E_UNBOUND, mentions: ["`Builder`"], source: 'import S from "go:strings"; fn f(b: S.Bulder): Int = 0; fn main(): Int = 0;'}
- {name: a-near-method, error: E_UNBOUND, mentions: ["`Len`"], source: 'import S from "go:strings"; fn main(): Int = S.NewReader("").len();'}
- {name: a-near-label, error: E_UNBOUND, mentions: ["`Host`"], source: 'import U from "go:net/url"; fn main(): Text = U.URL(Hots: "").Host;'}
- {name: a-label-twice, error: E_EXTERN, mentions: [twice], source: 'import U from "go:net/url"; fn main(): Text = U.URL(Host: "", Host: "").Host;'}
- {name: too-many-arguments, error: E_ARITY, mentions: ["func(s string) string"], source: 'import S from "go:strings"; fn main(): Text = S.ToUpper("a", "b");'}
- {name: the-wrong-argument, error: E_TYPE, mentions: ["func(s string) string"], source: 'import S from "go:strings"; fn main(): Text = S.ToUpper(1);'}
- {name: a-method-is-not-a-value, error: E_ARITY, source: 'import S from "go:strings"; fn main(): Int = S.NewReader("").Len;'}
- {name: a-type-is-not-a-value, error: E_TYPE, source: 'import S from "go:strings"; fn main(): Unit = { let _ = S.Builder; };'}
- name: an-interface-that-is-not-implemented
  source: 'import S from "go:strings"; import Io from "go:io"; fn main(): Unit = { let _ = Io.WriteString(S.NewReader(""), ""); };'
  error: E_TYPE
  mentions: ["`S.Reader` lacks the method `Write`"]
- name: an-interface-needs-every-method
  source: 'import Io from "go:io"; fn main(): Unit = { let _ = Io.ReadCloser(Read: fn(b) => Ok(0)); };'
  error: E_EXTERN
  mentions: [Close]
- name: a-field-of-a-copy
  source: 'import Image from "go:image"; fn main(): Unit = { let p = Image.Pt(1, 2); p.X = 3 };'
  error: E_EXTERN
  mentions: [by value]
- {name: a-constant-is-not-assigned, error: E_EXTERN, source: 'import T from "go:time"; fn main(): Unit = T.Second = 1;'}
- {name: a-constant-is-no-pattern, error: E_UNBOUND, mentions: [guard], source: 'import T from "go:time"; fn main(): Int = match 1 { T.March => 1, _ => 0 };'}
- {name: a-generic-type, error: E_EXTERN, mentions: [generic], source: 'import A from "go:sync/atomic"; fn f(p: A.Pointer): Int = 0; fn main(): Int = 0;'}
- {name: a-type-variable-stays-at-home, error: E_TYPE, source: 'import F from "go:fmt"; fn f(x: a): Text = F.Sprint(x); fn main(): Int = 0;'}
- {name: an-option-is-no-any, error: E_TYPE, source: 'import F from "go:fmt"; fn main(): Text = F.Sprint(Some(1));'}
- {name: an-unknown-receiver, error: E_AMBIGUOUS, source: 'fn main(): Unit = { let f = fn(r) => r.Len(); };'}
- {name: a-map-of-no-known-type, error: E_AMBIGUOUS, source: 'fn main(): Int = Go.size(Go.new());'}
- {name: an-int-has-no-methods, error: E_UNBOUND, mentions: [Time.Duration.String], source: 'fn f(d: Int): Text = d.String(); fn main(): Int = 0;'}
- {name: an-int-is-never-nil, error: E_EXTERN, source: 'fn main(): Option(Int) = Go.option(1);'}
- {name: a-list-is-never-nil, error: E_EXTERN, mentions: [directly], source: 'fn main(): Option(List(Int)) = Go.option([1]);'}
- {name: a-slice-is-no-key, error: E_EXTERN, source: 'fn f(m: Go.Map(List(Int), Int)): Int = 0; fn main(): Int = 0;'}
- {name: results-of-no-call, error: E_TYPE, source: 'fn main(): Int = Go.results(abs(1));'}
- name: a-program-may-have-its-own-go
  source: 'type Go = Stop | Go(Int); fn main(): Go = Go.Go(1);'
  out: "Go(1)\n"
- name: a-go-function-given-to-go-keeps-all-its-results
  source: |
    import Bufio from "go:bufio";
    import Io from "go:io";
    import Iotest from "go:testing/iotest";
    import Strings from "go:strings";
    import Unicode from "go:unicode";
    fn tokens(s: Bufio.Scanner): List(Text) = List.init(4, fn(_) => if s.Scan() then s.Text() else "end");
    fn scanner(t: Text): Bufio.Scanner = Bufio.NewScanner(Strings.NewReader(t));
    fn ending(): Io.Reader = Iotest.DataErrReader(Strings.NewReader("abc"));
    fn size(r: Io.Reader): Int = Vec.length(Result.expect("reading", Io.ReadAll(r)));
    fn main(): Unit = {
      let (words, lines, own) = (scanner("a b\nc"), scanner("a\n\nb"), scanner("ab"));
      words.Split(Bufio.ScanWords);
      lines.Split(Bufio.ScanLines);
      own.Split(fn(data, atEnd) => if atEnd && Vec.length(data) > 0 then Ok((2, Some(data))) else Ok((0, None)));
      println(show(map(tokens, [words, lines, own])));
      let (first, second) = (ending(), ending());
      fn read(p: Vec(Byte)): (Int, Go.Error) = Go.results(second.Read(p));
      println(show(map(size, [Io.Reader(Read: first.Read), Io.Reader(Read: read)])));
      println(Strings.Map(Unicode.ToUpper, Strings.TrimFunc(" a ", Unicode.IsSpace)))
    };
  out: |
    [["a", "b", "c", "end"], ["a", "", "b", "end"], ["ab", "end", "end", "end"]]
    [3, 3]
    A
- name: a-vec-is-not-sorted-through-an-any
  source: 'import S from "go:sort"; fn main(): Unit = { let v = Vec.of([2, 1]); S.Slice(v, fn(i, j) => v[i] < v[j]) };'
  error: E_TYPE
  mentions: [Vec.sortBy]

# `var`, loops, jumps, `?`, thunks and raw text; and the words for them, which are not reserved.
- name: the-words-are-not-reserved
  source: |
    fn while(x: Int): Int = x;
    fn main(): Int = {
      let var = 1; let for = 2; let in = 3; let return = fn(x: Int) => x + 1; let break = 4; let continue = 5;
      let as = 6; let test = 7; let opaque = 8; let assert = 9;
      match while(var) { _ => return(for) + in + break + continue + as + test + opaque + assert }
    };
  out: "45\n"
- name: question-mark
  source: |
    fn number(t: Text): Result(Int, Text) = Option.toResult("bad: ${t}", Int.parse(t));
    fn add(a: Text, b: Text): Result(Int, Text) = { let x = number(a)?; print("got "); Ok(x + number(b)?) };
    fn both(a: Option(Int), b: Option(Int)): Option(Int) = Some(a? * b?);
    fn main(): Unit = { println(show([add("1", "2"), add("x", "y"), add("1", "y")])); println(show([both(Some(2), Some(3)), both(Some(2), None)])) };
  out: "got got [Ok(3), Err(\"bad: x\"), Err(\"bad: y\")]\n[Some(6), None]\n"
- name: question-mark-leaves-only-its-lambda
  source: |
    fn main(): List(Option(Int)) = ["1", "x"] |> map(fn(t) => Some(Int.parse(t)? + 1));
  out: "[Some(2), None]\n"
- name: question-mark-needs-a-fitting-result
  source: |
    fn f(t: Text): Int =
      Int.parse(t)?;
    fn main(): Int = f("1");
  error: E_TYPE
  line: 2
- name: loops-and-vars
  source: |
    fn firstSquareOver(limit: Int): Int = { for i in 0..1000 { if i * i > limit then return i; } -1 };
    fn main(): Unit = {
      var total = 0;
      for i in 1..=10 { if i % 2 == 0 then continue; if i > 7 then break; total += i; }
      var n = 27;
      var steps = 0;
      while n != 1 { n = if n % 2 == 0 then n / 2 else 3 * n + 1; steps += 1; }
      for (key, value) in Map.of([("b", 2), ("a", 1)]) { print("${key}${value} "); }
      for c in "hé" { print("${c}."); }
      println(" ${total} ${steps} ${firstSquareOver(50)}")
    };
  out: "a1 b2 h.é. 16 111 8\n"
- name: lambdas-share-a-var-and-keep-their-round
  source: |
    fn main(): (Int, List(Int)) = {
      var calls = 0;
      let later = Vec.new();
      for i in 0..3 { Vec.push(fn() => { calls += 1; i * 10 }, later); }
      let seen = Vec.toList(later) |> map(fn(f) => f());
      (calls, seen)
    };
  out: "(3, [0, 10, 20])\n"
- name: a-loop-takes-no-memory
  source: |
    fn main(): Int = { var total = 0; for i in 0..200000000 { total += i & 3; } total };
  out: "300000000\n"
  memory: 20
- name: raw-text
  source: |
    fn main(): Text = `\d+ "${x}"
    two`;
  out: "\\d+ \"${x}\"\ntwo\n"
- name: a-word-is-a-name-wherever-its-file-binds-it
  source: |
    fn early(): Int = { fn a(n: Int): Int = return(n) - 1; fn return(n: Int): Int = while(n) * 2; a(for - 1) };
    fn while(n: Int): Int = { let break = [n]; match break { [continue] => continue, _ => 0 } };
    let for = 4;
    fn keywords(): Int = { var n = 0; for i in 0..for { n += i; } while n < 9 { n += 1; } return n };
    fn mut(): Int = { let mut as both = 1; mut + both };
    fn main(): List(Int) = [early(), keywords(), mut()];
  out: "[5, 9, 2]\n"
- name: a-label-or-a-field-binds-no-word
  files: {other.mc: "pub fn return(n: Int): Int = n + 1;\n"}
  source: |
    import Other from "other.mc";
    type T = T(return: Int, while: Bool);
    fn f(t: T): (Int, Int) = { while (t.while) { return (t.return, Other.return(1)); } return (-1, -1) };
    fn main(): List((Int, Int)) = [f(T(return: 7, while: true)), f(T(0, false))];
  out: "[(7, 2), (-1, -1)]\n"
- name: for-over-everything
  source: |
    fn items(xs: List(a)): Text where Show(a) = { var all = ""; for x in xs { all ++= show(x); } all };
    fn pairs(m: Map(k, v)): List((k, v)) = { var all = []; for pair in m { all = [pair, ..all]; } all };
    fn main(): Unit = {
      for i in 3..3 { print("never"); }
      for i in 3..=2 { print("never"); }
      for i in -2..=0 { print("${i} "); }
      for i in Int.greatest - 1..=Int.greatest { print("${i - Int.greatest} "); }
      for x in Vec.of([1.5, 2.5]) { print("${x} "); }
      for x in Set.of([3, 1, 2]) { print("${x}"); }
      for c in "a😀é\u{FFFD}" { print(" ${Char.code(c)}"); }
      for _ in "" { print("never"); }
      for _ in [] { print("never"); }
      for _ in Map.empty() { print("never"); }
      println(" ${items([true, false])} ${pairs(Map.of([(1, 'a'), (2, 'b')]))}");
      let big = Map.of(range(0, 1000) |> map(fn(i) => (i * 7919 % 1000, i)));
      println(show(reverse(pairs(big)) == Map.toList(big)));
      each(fn(row) => for n in row { print("${n}") }, [Vec.of([1]), Vec.of([2, 3])]);
    };
  out: "-2 -1 0 -1 0 1.5 2.5 123 97 128512 233 65533 truefalse [(2, 'b'), (1, 'a')]\ntrue\n123"
- name: a-loop-reads-its-bounds-once
  source: |
    fn main(): Unit = {
      var n = 3;
      for i in 0..n { n += 1; print("${i}"); }
      let v = Vec.of([1, 2]);
      for x in v { Vec.push(x * 10, v); }
      print(" ${v} ");
      for x in v { Vec.pop(v); v[1] = 9; print("${x}"); }
    };
  out: "012 Vec.of([1, 2, 10, 20]) 19"
- name: jumps-in-every-position
  source: |
    fn pick(n: Int): Text = {
      let half = if n % 2 == 0 then n / 2 else return "odd";
      let _ = half > 0 || return "zero";
      match half { 1 if (return "guard") => (), _ => () };
      let never: Float = if half == 2 then return "two" else match half { 3 => return "three", _ => { return "${half}"; } };
      show(never)
    };
    fn staged(a: Int): Int -> Int = { print("ran "); fn(b) => a + b };
    fn order(): Int = { let f = id(staged); f(1, return 5) };
    fn search(): (Int, Int) = {
      for i in 1..10 { for j in [1, 2, 3] { if j > i then break; var k = 0; while true { k += 1; if i * j == 6 then return (i, j); if k > 1 then break; } } }
      (0, 0)
    };
    fn endless(): Int = { var n = 1; while true { n *= 3; if n > 100 then return n; } };
    fn unit(n: Int): Unit = { if n > 0 then return; print("zero ") };
    fn main(): Unit = {
      println(show([1, 0, 2, 4, 6, 8] |> map(pick)));
      unit(1); unit(0);
      println(show((order(), search(), endless(), [1, 2] |> map(fn(n) => { if n == 1 then return 'a'; 'b' }))));
      var i = 0;
      while { i += 1; if i == 2 then continue; if i == 5 then break; true } { print("${i + if i == 3 then continue else 0}"); }
      for _ in 0..5 { break }
      for _ in [1] { return }
      print("never")
    };
  out: "[\"odd\", \"zero\", \"guard\", \"two\", \"three\", \"4\"]\nzero ran (5, (3, 2), 243, ['a', 'b'])\n14"
- name: a-return-from-a-loop-is-a-tail-call
  source: |
    fn ping(n: Int, seen: Int): Int = {
      for i in 0..2 { for c in "ab" { if n == 0 then return seen; if c == 'b' then return if n % 2 == 0 then ping(n - 1, seen + 1) else pong(n - 1 + i, seen); } }
      -1
    };
    fn pong(n: Int, seen: Int): Int = { fn on(m: Int): Int = ping(m, seen + 1); while true { return on(n); } };
    fn last(xs: List(a), x: a): a = { for y in xs { return last(drop(1, xs), y); } x };
    fn zero(): Int = 0;
    fn inner(): Int = { for i in 0..3 { fn plus(n: Int): Int = n + i; if i == 2 then return plus(5); if i == 3 then return zero(); } 0 };
    fn main(): (Int, Text, Int) = (ping(12000000, 0), last(["a", "b"], ""), inner());
  out: "(12000000, \"b\", 7)\n"
  memory: 20
- name: assignments
  source: |
    fn main(): Unit = {
      var n = 7;
      n += 5; n -= 2; n *= 3; n /= 4; n %= 5; n <<= 4; n >>= 1; n |= 3; n &= 30; n ^= 1;
      var x = 1.0;
      x /= 4.0;
      var xs = [1];
      xs ++= [2];
      var order = 1;
      order += { order = 10; 1 };
      let grid = Vec.of([Vec.of([1, 2])]);
      grid[{ print("row "); 0 }][{ print("column "); 1 }] += { print("value "); 5 };
      var f: Int -> Int = fn(k) => k;
      let g = f;
      f = fn(k) => g(k) + n;
      fn bump(): Unit = n += 100;
      bump();
      let cells = Vec.new();
      for i in 0..2 { var own = i; Vec.push(fn() => { own += 10; own }, cells); }
      println(show((n, x, xs, order, grid, f(1), cells[0](), cells[0](), cells[1]())))
    };
  out: "row column value (119, 0.25, [1, 2], 2, Vec.of([Vec.of([1, 7])]), 120, 10, 20, 11)\n"
- name: question-marks-in-loops-and-chains
  source: |
    type Box = Box(inner: Option(Box), n: Int);
    fn total(texts: List(Text)): Option(Int) = { var all = 0; for t in texts { for _ in 0..1 { all += Int.parse(t)?; } } Some(all) };
    fn deep(b: Box): Option(Int) = Some(-b.inner?.inner?.n);
    fn flat(r: Result(Result(a, e), e)): Result(List(a), e) = Ok([r??]);
    let late = [Some(1), None] |> map(fn(o) => Some(o? + 1));
    fn main(): Unit = {
      println(show((total(["1", "2"]), total(["1", "x"]), deep(Box(Some(Box(Some(Box(None, 3)), 2)), 1)), deep(Box(None, 1)), late)));
      println(show([Ok(Ok(1)), Ok(Err("in")), Err("out")] |> map(flat)))
    };
  out: "(Some(3), None, Some(-3), None, [Some(2), None])\n[Ok([1]), Err(\"in\"), Err(\"out\")]\n"
- name: thunks
  source: |
    fn twice(f: Unit -> a): (a, a) = (f(), f());
    fn later(): Unit -> Int = fn() => 4;
    fn spelt(u: Unit): Int = 5;
    let constant = fn() => 6;
    fn main(): ((Int, Int), List(Int)) = { let one = fn() => 1; let call = fn(f) => f(); (twice(one), [one(), call(one), later()(), spelt(), constant(), (fn() => 7)()]) };
  out: "((1, 1), [1, 1, 4, 5, 6, 7])\n"
- name: raw-text-keeps-all-but-crlf
  source: "fn f(t: Text): Int = match t { `\\` => 1, _ => 0 };\r\nfn main(): (Text, Text, Int) = (`a\r\n\r// é\r\n`, \"${``}\", f(\"\\\\\"));\r\n"
  out: "(\"a\\n\\r// é\\n\", \"\", 1)\n"
- name: a-test-costs-a-program-nothing
  source: |
    fn main(): Int = 1;
    test "is read, and not run" { let n = Option.toResult("no", Int.parse("1"))?; crash("ran"); }
  out: "1\n"
- {name: lines-after-raw-text, error: E_UNBOUND, line: 3, source: "fn main(): Text = `a\n\n` ++ b;"}
- {name: raw-text-never-closed, error: E_SYNTAX, line: 1, mentions: ["backquote"], source: "fn main(): Text = `a;\nfn f(): Int = 1;"}
- {name: assigning-to-a-let, error: E_SYNTAX, mentions: ["var x = "], source: 'fn main(): Unit = { let x = 1; x = 2; };'}
- {name: assigning-to-a-loop-variable, error: E_SYNTAX, mentions: ["not a `var`"], source: 'fn main(): Unit = for i in 0..3 { i += 1; };'}
- {name: assigning-to-a-constant, error: E_SYNTAX, mentions: ["Ref.new"], source: 'let n = 1; fn main(): Unit = { n = 2; };'}
- {name: assigning-to-a-field, error: E_SYNTAX, mentions: ["P(..p"], source: 'type P = P(x: Int); fn main(): Unit = { var p = P(1); p.x = 2; };'}
- {name: assigning-to-nothing, error: E_UNBOUND, source: 'fn main(): Unit = { n = 2; };'}
- {name: a-var-keeps-its-type, error: E_TYPE, source: 'fn main(): Unit = { var n = 1; n = "a"; };'}
- {name: a-var-is-never-generic, error: E_TYPE, source: 'fn main(): (Int, Bool) = { var f = fn(x) => x; (f(1), f(true)) };'}
- {name: a-lambda-cannot-generalize-a-var, error: E_TYPE, source: 'fn main(): Unit = { var all = []; let add = fn(x) => all = [x]; add(1); add(true) };'}
- {name: a-var-takes-no-pattern, error: E_SYNTAX, mentions: ["one name"], source: 'fn main(): Unit = { var (a, b) = (1, 2); };'}
- {name: break-outside-a-loop, error: E_SYNTAX, mentions: ["only in a `for`"], source: 'fn main(): Unit = { break; };'}
- {name: continue-cannot-leave-a-lambda, error: E_SYNTAX, mentions: ["lambda"], source: 'fn main(): Unit = for i in 0..3 { each(fn(x) => continue, [i]); };'}
- {name: return-in-a-constant, error: E_SYNTAX, mentions: ["only in a function"], source: 'let n = { return 1 }; fn main(): Int = n;'}
- {name: return-of-another-type, error: E_TYPE, source: 'fn main(): Int = { if true then return "a"; 1 };'}
- {name: return-without-a-value, error: E_TYPE, source: 'fn main(): Int = { if true then return; 1 };'}
- {name: a-lambda-has-one-result, error: E_TYPE, source: 'fn main(): Unit = { let f = fn(c) => { if c then return 1; "a" }; };'}
- {name: a-loop-that-ends-is-unit, error: E_TYPE, mentions: ["a loop is `Unit`"], source: 'fn main(): Int = while true { if true then break; return 1; };'}
- {name: for-over-a-number, error: E_TYPE, mentions: ["0..n"], source: 'fn main(): Unit = for i in 10 { };'}
- {name: for-over-an-option, error: E_TYPE, source: 'fn main(): Unit = for i in Some(1) { };'}
- {name: for-over-a-range-of-floats, error: E_TYPE, source: 'fn main(): Unit = for i in 0.0..1.0 { };'}
- {name: the-pattern-of-a-for-cannot-fail, error: E_NON_EXHAUSTIVE, mentions: ["None"], source: 'fn main(): Unit = for Some(x) in [Some(1)] { };'}
- {name: question-mark-on-an-int, error: E_TYPE, mentions: ["takes a `Result`"], source: 'fn main(): Option(Int) = Some(1?);'}
- {name: question-mark-of-another-error, error: E_TYPE, mentions: ["mapError"], source: 'fn f(r: Result(Int, Int)): Result(Int, Text) = Ok(r?); fn main(): Unit = ();'}
- {name: question-mark-of-an-option-in-a-result, error: E_TYPE, mentions: ["toResult"], source: 'fn main(): Result(Int, Text) = Ok(Some(1)?);'}
- {name: question-mark-in-a-constant, error: E_TYPE, source: 'let n = Some(Some(1)?); fn main(): Unit = ();'}
- {name: a-call-of-nothing-needs-unit, error: E_ARITY, source: 'fn main(): Int = { let f = fn(n: Int) => n; f() };'}
- {name: a-generic-is-not-called-on-nothing, error: E_ARITY, source: 'fn main(): Unit = id();'}
- {name: a-test-is-not-public, error: E_SYNTAX, source: 'pub test "a" { } fn main(): Unit = ();'}
- {name: an-operator-after-a-pipe, error: E_TYPE, mentions: ["binds tighter than `|>`"], source: 'fn main(): Bool = [1] |> length == 1;'}
- {name: a-field-of-a-sum, error: E_UNBOUND, mentions: ["one constructor"], source: 'type S = A(id: Int) | B(id: Int); fn main(): Int = A(1).id;'}
- {name: an-annotated-argument, error: E_SYNTAX, mentions: ["parentheses of its own"], source: 'fn main(): Int = length([] : List(Int));'}
- {name: a-loop-from-c, error: E_SYNTAX, mentions: ["for i in 0..n"], source: 'fn main(): Unit = { for (i = 0; i < 3; i += 1) { } };'}
- {name: a-choice-from-c, error: E_SYNTAX, mentions: ["if c then"], source: 'fn main(): Int = true ? 1 : 2;'}
- {name: counting-from-c, error: E_SYNTAX, mentions: ["n += 1"], source: 'fn main(): Unit = { var n = 0; n++; };'}

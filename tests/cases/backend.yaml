# What the back end could get wrong. `opaque` hides a value from its constant folding.

# What Go would refuse, or work out in its own way
- name: constants-that-overflow
  source: |
    fn main(): (Int, Int, Int, Int, Byte, Int) = (9223372036854775807 + 1, -9223372036854775808 / -1,
      -9223372036854775808 % -1, -(-9223372036854775808), Byte.of(300), Byte.toInt(Byte.of(-1)) * 0x7fffffffffffffff);
  out: "(-9223372036854775808, -9223372036854775808, 0, -9223372036854775808, 44, 9223372036854775553)\n"
- name: shifts-folded-and-not
  source: |
    fn opaque(x: a): a = Ref.get(Ref.new(x));
    fn main(): List(Int) = [1 << 63, 1 << 64, 1 << -1, -8 >> 1, -8 >> 64, -8 >> -1,
      opaque(1) << 63, opaque(1) << 64, 1 << opaque(63), 1 << opaque(-1), opaque(-8) >> 99, -8 >> opaque(1)];
  out: "[-9223372036854775808, 0, 0, -4, -1, -1, -9223372036854775808, 0, -9223372036854775808, 0, -1, -4]\n"
- name: float-constants-round-at-each-step
  source: |
    fn opaque(x: a): a = Ref.get(Ref.new(x));
    fn main(): List(Float) = [0.1 + 0.2, 1e308 * 10.0, 0.0 * -1.0, opaque(1.0) / 0.0, 5e-324 / 2.0,
      Int.toFloat(9007199254740993) - 9007199254740992.0, opaque(0.1) * 10.0 - 1.0];
  out: "[0.30000000000000004, Inf, -0.0, Inf, 0.0, 0.0, 0.0]\n"
- name: a-negated-test-of-nan
  source: |
    fn opaque(x: a): a = Ref.get(Ref.new(x));
    fn main(): Unit = { let n = opaque(0.0 / 0.0); if n < 1.0 then () else print("a"); if !(n >= 1.0) then print("b"); };
  out: "ab"
- {name: a-literal-zero-divisor, exit: 1, out: "x", stderr: "crash: division by zero\n  at main.mc:1:", source: 'fn main(): Int = { print("x"); 1 % 0 };'}
- {name: a-negative-literal-index, exit: 1, out: "", stderr: "crash: index -1 is out of range for length 1", source: 'fn main(): Int = Vec.of([1])[-1];'}
- {name: an-unused-read-still-crashes, exit: 1, out: "", stderr: "crash: index 1", source: 'fn main(): Int = { let x = Vec.of([1])[1]; 0 };'}
- name: names-that-go-has
  source: |
    type Func = Func(go: Int, tag: Int, f0: Int) | Struct(range: Text);
    let nil = [1];
    fn len(int64: Int, frame: Int, v1: Int): Int = if int64 == 0 then frame + v1 else 1 + len(int64 - 1, v1, frame);
    fn init(): Func = Func(len(1, 2, 3), length(nil), 0);
    fn main(): Func = init();
  out: "Func(go: 6, tag: 1, f0: 0)\n"
- name: unit-everywhere
  source: |
    type U = U(Unit, Unit) | V(Unit, U) | W;
    fn both(f: Unit -> Unit -> Unit, u: Unit): Unit = f(u, f(u, u));
    fn main(): (U, Vec(Unit), List(Unit), Ref(Unit)) = {
      each(fn(f) => both(f, ()), [fn(a, b) => print("2"), fn(a) => { print("1"); id }]);
      let v = Vec.filled(1, ()); Vec.push(v[0], v); v[1] = ();
      (V((), U((), ())), v, map(id, [(), (), (), (), (), (), (), (), ()]) |> take(2), Ref.new(()))
    };
  out: "2211(V((), U((), ())), Vec.of([(), ()]), [(), ()], Ref.new(()))\n"
- name: reads-keep-their-place-among-calls
  source: |
    fn bump(r: Ref(Int), n: Int): Int = if n == 0 then { Ref.set(Ref.get(r) + 1, r); 0 } else bump(r, n - 1) * bump(r, 0);
    fn main(): (Int, Int, Int, Int, Int) = { let r = Ref.new(1); (Ref.get(r), bump(r, 2), Ref.get(r), bump(r, 0), Ref.get(r)) };
  out: "(1, 0, 4, 0, 5)\n"

# Data
- name: every-shape
  source: |
    type Color = Red | Green;
    type Flat = A(Int, Text) | B(Text, Bool, Int) | C;
    type Large = Large(Text, Text, Text, Text, Text, Text, Text) | Small(Color);
    type Expr = Zero | One | Neg(Expr) | Add(Expr, Expr, Color);
    type Node = Node(Option(Node), Int);
    type Rose = Rose(Char, List(Rose), Vec(Rose));
    fn main(): (List(Flat), List(Large), Expr, Node, Rose) = ([A(1, "a"), B("b", true, 2), C],
      [Large("", "", "", "", "", "", "g"), Small(Green)], Add(Neg(One), Zero, Red), Node(Some(Node(None, 1)), 2),
      Rose('a', [Rose('b', [], Vec.new())], Vec.new()));
  out: "([A(1, \"a\"), B(\"b\", true, 2), C], [Large(\"\", \"\", \"\", \"\", \"\", \"\", \"g\"), Small(Green)], Add(Neg(One), Zero, Red), Node(Some(Node(None, 1)), 2), Rose('a', [Rose('b', [], Vec.of([]))], Vec.of([])))\n"
- name: a-pair-nested-sixty-four-deep
  source: |
    fn opaque(x: a): a = Ref.get(Ref.new(x));
    fn d1(x: a): (a, a) = opaque((x, x));
    fn main(): Int = 7
      |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1
      |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1
      |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1
      |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> d1 |> opaque
      |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd
      |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd
      |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd
      |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd |> fst |> snd;
  out: "7\n"
- name: updating-a-large-record-leaves-the-old-one
  source: |
    type R = R(a: Int, b: Int, c: Int, d: Int, e: Int, f: Int, g: Int, h: Int, i: Int, j: Int, k: Int, l: Int, m: Int,
      n: Int, o: Int, p: Int, q: Unit, r: Text);
    fn fresh(): R = R(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, (), "r");
    fn main(): (Int, Text, Int, Text) = { let new = R(..fresh(), b: 20, q: (), r: "s"); (new.b, new.r, fresh().b, fresh().r) };
  out: "(20, \"s\", 2, \"r\")\n"
- name: long-lists-with-and-without-variables
  source: |
    fn row(x: Int): List((Int, Option(Int))) = [(1, None), (2, Some(x)), (x, None), (4, None), (5, None), (6, None), (7, None), (8, None), (9, Some(9))];
    fn main(): List(Int) = range(0, 2) |> map(row) |> map(fold(fn(s, p) => s + fst(p) + withDefault(0, snd(p)), 0));
  out: "[51, 53]\n"

# Function values
- name: one-type-at-three-arities
  source: |
    fn say(n: Int): Int = { print("${n}"); n };
    fn three(a: Int, b: Int, c: Int): Int = { print("T"); a + b + c };
    fn two(a: Int, b: Int): Int -> Int = { print("W"); three(a, b) };
    fn one(a: Int): Int -> Int -> Int = { print("O"); two(a) };
    fn main(): Unit = each(fn(f) => {
      say(f(say(1), say(2), say(3))); print(" ");
      let g = f(say(1)); let h = f(say(1), say(2)); say(g(1, 1) + g(2, 2) + h(3) + h(4)); println("");
    }, [three, two, one]);
  out: "123T6 112TTTT21\n12W3T6 112WWTWTTT21\n1O2W3T6 1O1O2WWTWTTT21\n"
- name: closures-made-in-a-loop-are-distinct
  source: |
    fn adders(n: Int, all: List(Int -> Int)): List(Int -> Int) = if n == 0 then all else adders(n - 1, Cons(fn(x) => x + n, all));
    fn main(): List(Int) = adders(3, []) |> map(fn(f) => f(10));
  out: "[11, 12, 13]\n"
- name: a-closure-that-loops-on-what-it-holds
  source: |
    fn count(n: Int, total: Int): Int = if n == 0 then total else count(n - 1, total + n);
    fn main(): List(Int) = flatMap(fn(f) => [f(0), f(0)], [count(3), count(4)]);
  out: "[6, 6, 10, 10]\n"
- {name: a-function-type-without-values, out: "0\n", source: 'fn main(): Int = sum(map(fn(f) => f(1, 2), Vec.toList((Vec.new() : Vec(Int -> Int -> Int)))));'}

# Loops
- name: a-constructor-loop-keeps-its-order
  source: |
    type T = Leaf | Left(T, Int) | Right(Int, T);
    fn say(n: Int): Int = { print("${n}"); n };
    fn early(n: Int): T = if n == 0 then Leaf else if n % 2 == 0 then Right(say(n), early(n - 1)) else Left(Left(early(n - 1), n), 0);
    fn late(n: Int): T = if n == 0 then Leaf else Left(late(n - 1), say(n));
    fn main(): (T, T) = (early(4), late(2));
  out: "4212(Right(4, Left(Left(Right(2, Left(Left(Leaf, 1), 0)), 3), 0)), Left(Left(Leaf, 1), 2))\n"
- name: a-mutual-constructor-loop
  source: |
    fn keep(xs: List(Int), tag: Text): List(Int) = match xs { [] => [], [x, ..t] => Cons(x, skip(true, t)) };
    fn skip(b: Bool, xs: List(Int)): List(Int) = match xs { [] => [-1], [_, ..t] => keep(t, "") };
    fn main(): (List(Int), List(Int)) = (keep(range(0, 5), ""), skip(false, range(0, 4)));
  out: "([0, 2, 4, -1], [1, 3, -1])\n"
- name: a-result-used-twice-is-no-hole
  source: |
    type T = Leaf | Node(T, T);
    fn full(n: Int): T = if n == 0 then Leaf else { let t = full(n - 1); Node(t, t) };
    fn main(): T = full(2);
  out: "Node(Node(Leaf, Leaf), Node(Leaf, Leaf))\n"
- name: loop-variables-change-at-once
  source: |
    fn turn(n: Int, a: Int, b: Int, c: Int, idle: Int): List(Int) = if n == 0 then [a, b, c] else turn(n - 1, b, c, a + b, idle + 1);
    fn main(): List(Int) = turn(4, 1, 2, 3, 0);
  out: "[5, 6, 8]\n"
- name: large-frames-ten-million-deep
  heavy: true
  source: |
    fn deep(n: Int, a: Int, b: Int, c: Int, d: Int, e: Int, f: Int, t: Text): Int =
      if n == 0 then 0 else (deep(n - 1, b, c, d, e, f, a, t) + a + b + c + d + e + f + Text.length(t)) % 1000003;
    fn main(): Int = deep(10000000, 1, 2, 3, 4, 5, 6, "x");
  out: "999343\n"

# Cells are written over only where nothing else can see them
- name: pipelines-over-fresh-lists
  source: |
    fn digits(n: Int, found: List(Int)): List(Int) = if n == 0 then reverse(found) else digits(n / 10, [n % 10, ..found]);
    fn main(): (List(Int), List(Int)) =
      (range(0, 9) |> map(fn(x) => x * 3) |> filter(fn(x) => x % 2 == 0) |> reverse, digits(1234, []));
  out: "([24, 18, 12, 6, 0], [4, 3, 2, 1])\n"
- name: a-list-that-is-used-again-is-kept
  source: |
    fn main(): (List(Int), List(Int)) = { let xs = range(0, 3); (map(fn(x) => x + 1, xs), xs) };
  out: "([1, 2, 3], [0, 1, 2])\n"
- name: a-list-that-is-used-in-a-loop-is-kept
  source: |
    fn main(): Unit = { let xs = range(0, 3); loop(0, 2, fn(i) => print(show(map(fn(x) => x + 1, xs)))) };
  out: "[1, 2, 3][1, 2, 3]"
- name: a-shared-tail-is-kept
  source: |
    fn main(): (List(Int), List(Int)) = { let ys = range(5, 7); (map(fn(x) => x + 1, append(range(0, 2), ys)), ys) };
  out: "([1, 2, 6, 7], [5, 6])\n"
- name: an-accumulator-that-goes-on-is-kept
  source: |
    fn go(n: Int, all: List(Int)): Int = if n == 4 then 0 else { print(show(reverse(all))); go(n + 1, [n, ..all]) };
    fn main(): Int = go(0, []);
  out: "[][0][0, 1][0, 1, 2]0\n"
- name: an-accumulator-with-a-shared-start-is-kept
  source: |
    fn go(n: Int, all: List(Int)): List(Int) = if n == 2 then reverse(all) else go(n + 1, [n, ..all]);
    fn main(): (List(Int), List(Int)) = { let ys = range(5, 7); (go(0, ys), ys) };
  out: "([6, 5, 0, 1], [5, 6])\n"
- name: a-tail-that-escapes-is-kept
  source: |
    fn rest(xs: List(Int)): List(Int) = match xs { [] => [], [_, ..t] => t };
    fn go(seen: Vec(List(Int)), xs: List(Int)): List(Int) = match xs { [] => [], [x, ..t] => { Vec.push(rest(xs), seen); [x * 10, ..go(seen, t)] } };
    fn main(): (List(Int), Vec(List(Int))) = { let seen = Vec.new(); (go(seen, range(1, 4)), seen) };
  out: "([10, 20, 30], Vec.of([[2, 3], [3], []]))\n"
- name: a-tree-and-its-mirror
  source: |
    type T = Leaf(Int) | Node(T, T) | Gap;
    fn build(d: Int): T = if d == 0 then Leaf(7) else if d == 9 then Gap else Node(build(d - 1), build(d / 2));
    fn flip(t: T): T = match t { Leaf(x) => Leaf(x + 1), Node(l, r) => Node(flip(r), flip(l)), Gap => Gap };
    fn main(): (T, T) = { let t = build(2); (flip(t), t) };
  out: "(Node(Node(Leaf(8), Leaf(8)), Node(Leaf(8), Leaf(8))), Node(Node(Leaf(7), Leaf(7)), Node(Leaf(7), Leaf(7))))\n"
- name: a-crash-on-a-later-stack
  source: |
    fn deep(n: Int, a: Text, b: Text, c: Text, d: Text): Text = if n == 0 then crash("bottom") else deep(n - 1, b, c, d, a) ++ a ++ b ++ c ++ d;
    fn main(): Text = { print("top"); deep(600000, "", "", "", "") };
  exit: 1
  out: "top"
  stderr: "crash: bottom\n  at main.mc:1:"

# Large values
- name: packed-unions
  source: |
    type Tone = Low | High;
    type V = I(Int) | F(Float, Unit) | S(Text) | L(List(V)) | P((Bool, Char)) | T(Tone, Byte) | W(Vec(Int)) | Nothing;
    type Big = Many(Text, Text, Option(Float)) | More(V, V) | Few;
    fn opaque(x: a): a = Ref.get(Ref.new(x));
    fn main(): (List(Result(V, Text)), List(Big)) = opaque((
      [Ok(I(-1)), Ok(F(-0.0, ())), Ok(S("")), Ok(L([S("é"), Nothing])), Ok(P((true, 'x'))), Ok(T(High, Byte.of(255))), Ok(W(Vec.of([1]))), Err("e")],
      [Many("a", "b", Some(1.5)), More(I(1 + opaque(2) * 3), S("c")), Few]));
  out: "([Ok(I(-1)), Ok(F(-0.0, ())), Ok(S(\"\")), Ok(L([S(\"é\"), Nothing])), Ok(P((true, 'x'))), Ok(T(High, 255)), Ok(W(Vec.of([1]))), Err(\"e\")], [Many(\"a\", \"b\", Some(1.5)), More(I(7), S(\"c\")), Few])\n"
- name: records-field-by-field
  source: |
    type R = R(a: Int, b: Int, u: Unit, c: Text, d: Int);
    fn turn(n: Int, r: R, s: R): (R, R) = if n == 0 then (r, s) else turn(n - 1, if n == 2 then s else R(..s, a: r.b, b: r.a), r);
    fn main(): ((R, R), Vec(R), Ref(R)) = {
      let v = Vec.of([R(1, 2, (), "x", 3), R(4, 5, (), "y", 6)]);
      let (first, cell) = (v[0], Ref.new(v[1]));
      loop(0, 2, fn(i) => { let old = v[i]; v[0] = R(..v[0], d: 9); v[i] = R(..old, a: old.b, b: old.a) });
      let kept = Ref.get(cell);
      Ref.set(R(..kept, c: "z"), cell);
      Ref.set(R(..kept, d: 0), cell);
      (turn(3, first, kept), v, cell)
    };
  out: "((R(a: 2, b: 1, u: (), c: \"y\", d: 6), R(a: 1, b: 2, u: (), c: \"x\", d: 3)), Vec.of([R(a: 2, b: 1, u: (), c: \"x\", d: 9), R(a: 5, b: 4, u: (), c: \"y\", d: 6)]), Ref.new(R(a: 4, b: 5, u: (), c: \"y\", d: 0)))\n"
- name: a-vec-that-changes-under-a-loop
  source: |
    fn grow(i: Int, v: Vec(Int), same: Vec(Int)): Unit = if i < Vec.length(v) then { if v[i] < 3 then Vec.push(v[i] + 1, same); grow(i + 1, v, same) };
    fn swap(n: Int, v: Vec(Int), w: Vec(Int)): Int = if n == 0 then v[0] else { v[0] = v[0] + n; swap(n - 1, w, v) };
    fn main(): (Vec(Int), Int) = { let v = Vec.of([1]); grow(0, v, v); (v, swap(3, Vec.of([0]), Vec.of([10]))) };
  out: "(Vec.of([1, 2, 3]), 12)\n"
- name: a-tail-that-is-read-again-keeps-its-cells
  source: |
    fn walk(xs: List(Int), done: List(Int), kept: List(Int)): (List(Int), List(Int)) = match xs {
      [] => (done, kept),
      [x, ..rest] => walk(rest, [x * 10, ..done], if x == 0 then rest else kept),
    };
    fn main(): (List(Int), List(Int)) = walk(range(0, 4), [], []);
  out: "([30, 20, 10, 0], [1, 2, 3])\n"
- name: a-record-is-stored-whole-after-another-store
  source: |
    type Row = Row(a: Int, b: Int, c: Int, d: Int, e: Int);
    fn main(): Row = {
      let cell = Ref.new(Row(1, 2, 3, 4, 5));
      let was = Ref.get(cell);
      Ref.set(Row(6, 7, 8, 9, 10), cell);
      Ref.set(Row(..was, e: 0), cell);
      Ref.get(cell)
    };
  out: "Row(a: 1, b: 2, c: 3, d: 4, e: 0)\n"
- name: a-loop-sees-what-it-pushes
  source: |
    fn main(): Vec(Int) = {
      let v = Vec.of([1]);
      loop(0, 5, fn(i) => Vec.push(v[i] * 2, v));
      v
    };
  out: "Vec.of([1, 2, 4, 8, 16, 32])\n"

# Mutual loops, Units and plain builds
- name: a-vec-read-before-a-loop-that-never-has-one
  source: |
    let tracing = false;
    fn count(n: Int, total: Int): Int =
      if n == 0 then total else if tracing then inspect(Vec.of([n]), n, total) else count(n - 1, total + n);
    fn inspect(v: Vec(Int), n: Int, total: Int): Int = count(n - 1, total + v[0]);
    fn main(): Int = count(10, 0);
  out: "55\n"
- name: a-long-recursive-function-with-a-unit-parameter
  script: |
    { echo 'fn f(n: Int, u: Unit): Int = if n == 0 then 0 else { let v = Vec.filled(1, n);'
      for i in $(seq 400); do echo 'v[0] = v[0] * 3 + n;'; done
      echo 'let r = f(n - 1, u); eprintln("${n} ${v[0]} ${r}"); r + 1 };'
      echo 'fn main(): Int = f(2, ());'; } >main.mc
    monocert run main.mc
  out: "2\n"
- name: a-crash-in-a-loop-shared-with-the-library
  source: |
    type T = T(Int, Ref(T)) | E;
    impl Eq for T {
      fn equal(x: T, y: T): Bool = match x { E => crash("here"), T(_, r) => equal(r, r) };
    }
    fn main(): Bool = T(1, Ref.new(E)) == E;
  out: ""
  exit: 1
  stderr: "main.mc:3:47"
- name: the-plain-build-has-no-unsafe
  source: |
    type E = Num(Int) | Add(E, E) | Name(Text);
    fn eval(e: E): Int = match e { Num(n) => n, Add(a, b) => eval(a) + eval(b), Name(t) => Text.length(t) };
    fn main(): Int = range(0, 1000000) |> map(fn(n) => eval(Add(Num(n), Name("ab")))) |> sum;
  script: monocert emit main.mc --plain -o out.go && ! grep -q '"unsafe"' out.go && monocert run main.mc --plain
  out: "500001500000\n"

# Sums without a tag, and with boxed constructors
- name: a-pointer-stands-for-the-tag
  source: |
    type Term = One | Neg(Term) | Sum(Term, Term);
    type Held = Held(n: Int, cell: Ref(Int));
    type Both = Left(Vec(Int), Int) | Right(Vec(Int), Ref(Int));
    type Wrapped = Whole(Option(Term), Float) | Word(Text) | Count(Int, Int);
    fn main(): Unit = {
      println(show(Vec.of([Some(One), None, Some(Neg(One))])));
      println(show(Vec.of([Ok(Held(0, Ref.new(0))), Err("")])));
      println(show(Vec.of([Left(Vec.new(), 0), Right(Vec.new(), Ref.new(0))])));
      println(show(Vec.of([Some(([] : List(Int))), None])));
      println(show(Vec.of([Some(Some(One)), Some(None), None])));
      println(show(Vec.of([Whole(None, 0.5), Whole(Some(One), 0.0), Word(""), Count(0, 0)])))
    };
  out: |
    Vec.of([Some(One), None, Some(Neg(One))])
    Vec.of([Ok(Held(n: 0, cell: Ref.new(0))), Err("")])
    Vec.of([Left(Vec.of([]), 0), Right(Vec.of([]), Ref.new(0))])
    Vec.of([Some([]), None])
    Vec.of([Some(Some(One)), Some(None), None])
    Vec.of([Whole(None, 0.5), Whole(Some(One), 0.0), Word(""), Count(0, 0)])
- name: large-constructors-of-recursive-sums
  source: |
    type Two = Small(Int) | Large(Unit, Text, Text, List(Two));
    type Many = Real(Float) | Word(Text) | Gap | Pair(Text, Text, Vec(Many)) | Row(Int, Int, Int, Int, Int, Int, Int, Int, Int);
    fn main(): Unit = {
      let two = Large((), "a", "b", [Small(0), Large((), "", "", [])]);
      println(show((two, two == two, two < Small(1), [Ok(two), Err("e")])));
      println(show(Pair("c", "d", Vec.of([Real(1.5), Word("w"), Gap, Row(1, 2, 3, 4, 5, 6, 7, 8, 9)]))))
    };
  out: |
    (Large((), "a", "b", [Small(0), Large((), "", "", [])]), true, false, [Ok(Large((), "a", "b", [Small(0), Large((), "", "", [])])), Err("e")])
    Pair("c", "d", Vec.of([Real(1.5), Word("w"), Gap, Row(1, 2, 3, 4, 5, 6, 7, 8, 9)]))
- name: a-counter-that-wraps-is-checked
  source: |
    fn scan(i: Int, v: Vec(Int)): Int = if i < Vec.length(v) then v[i] else scan(i + 1, v);
    fn main(): Int = scan(9223372036854775807, Vec.of([1, 2]));
  exit: 1
  out: ""
  stderr: "crash: index -9223372036854775808 is out of range for length 2\n  at main.mc:1:64\n"

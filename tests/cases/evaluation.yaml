# Order of evaluation, tail calls, constants and structural impls.
- name: fields-are-evaluated-as-written
  source: |
    type P = P(x: Int, y: Int, z: Int);
    fn probe(n: Int): Int = { print("${n} "); n };
    fn main(): P = { let p = P(z: probe(3), x: probe(1), y: probe(2)); P(..{ probe(0); p }, y: probe(5), x: probe(4)) };
  out: "3 1 2 0 5 4 P(x: 4, y: 5, z: 3)\n"
- name: elements-come-before-the-rest
  source: |
    fn probe(n: Int): Int = { print("${n} "); n };
    fn main(): List(Int) = [probe(1), probe(2), ..[probe(3)]] ++ [probe(4)] ++ [probe(5)];
  out: "1 2 3 4 5 [1, 2, 3, 4, 5]\n"
- name: an-assignment-takes-vector-index-value
  source: |
    fn main(): Vec(Int) = { let v = Vec.of([0]); { print("v"); v }[{ print("i"); 0 }] = { print("x"); 9 }; v };
  out: "vixVec.of([9])\n"
- name: a-splice-is-shown-before-the-next-is-evaluated
  source: |
    fn main(): Text = { let r = Ref.new(1); "${r} ${{ Ref.set(2, r); 'c' }} " ++ "${r} ${1.5} ${-3}" };
  out: "Ref.new(1) c Ref.new(2) 1.5 -3\n"
- name: conditions-short-circuit
  source: |
    fn is(t: Text, b: Bool): Bool = { print(t); b };
    fn test(a: Bool, b: Bool, c: Bool): Unit = {
      print(if is("a", a) && !is("b", b) || !(is("c", c) || is("d", a)) then "+" else "-");
      let v = (is("a", a) || is("b", b)) && is("c", c);
      println(" ${v}")
    };
    fn main(): Unit = { test(true, false, true); test(true, true, false); test(false, true, false); test(false, false, true) };
  out: "ab+ac true\nabcd-ac false\nacd+abc false\nac-ab false\n"
- name: an-unused-value-still-crashes
  source: |
    fn main(): Int = { let zero = 0; let _ = (1, 1 / zero); 5 };
  out: ""
  exit: 1
  stderr: "crash:"
- name: a-crashing-argument-waits-for-the-earlier-stage
  source: |
    fn stage(x: Int): Int -> Int = { println("stage"); fn(y) => x + y };
    fn feed(fs: Vec(Int -> Int -> Int), zero: Int): Int = fs[0](1, 1 / zero);
    fn main(): Int = feed(Vec.of([stage]), 0);
  out: "stage\n"
  exit: 1
- name: a-read-waits-for-the-earlier-stage
  source: |
    fn main(): Int = {
      let r = Ref.new(0);
      let fs = Vec.of([fn(x: Int) => { Ref.set(x, r); fn(y: Int, z: Int) => y + z }]);
      fs[0](40, Ref.get(r), 2)
    };
  out: "42\n"
- name: a-pipe-into-a-function-that-returns-one
  source: |
    fn probe(n: Int): Int = { print("${n} "); n };
    fn adder(x: Int): Int -> Int = { print("adder "); fn(y) => x + y };
    fn main(): Int = probe(1) |> adder(probe(2));
  out: "1 2 adder 3\n"
- name: a-crash-names-the-callers-line
  source: |
    fn main(): Int = {
      let v = Vec.of([1]);
      if v[0] == 1 then
        crash("here")
      else 0
    };
  out: ""
  exit: 1
  stderr: "main.mc:4"
- name: primitives-and-methods-are-values
  source: |
    fn main(): (List(Text), List(Int), List(Float)) = {
      each(print, ["a", "b"]);
      (map(show, [1]), map(compare(2), [1, 2, 3]), map(Int.toFloat, [2]))
    };
  out: "ab([\"1\"], [1, 0, -1], [2.0])\n"
- name: tail-calls-in-every-position
  heavy: true
  source: |
    fn both(n: Int): Bool = n == 0 || n > 0 && (n - 1 |> both);
    fn said(n: Int): Unit = if n > 0 then { let m = n - 1; said(m); };
    fn held(k: Int, n: Int): Int = match n { 0 => k, _ if n > 0 => { let go = held(k); go(n - 1) }, _ => -1 };
    fn main(): (Bool, Unit, Int) = (both(300000000), said(300000000), held(7, 300000000));
  out: "(true, (), 7)\n"
- name: constants-follow-what-they-need
  source: |
    fn probe(t: Text): Int = { print(t); 1 };
    fn later(): Int = d + c;
    let a = probe("a") + later();
    let unused = probe("!");
    let b = probe("b");
    let c = probe("c");
    let d = probe("d");
    fn main(): Int = { print("main"); b + a + a };
  out: "cdabmain7\n"
- name: imported-constants-come-first
  files: {lib.mc: 'pub let k = { print("lib "); 1 };'}
  source: |
    let own = { print("own "); 2 };
    import Lib from "lib.mc";
    fn main(): Int = own + Lib.k;
  out: "lib own 3\n"
- name: a-constant-may-use-a-recursive-function
  source: |
    let n: Int = count(3);
    let step = 2;
    fn count(k: Int): Int = if k == 0 then 0 else step + count(k - 1);
    fn main(): Int = n;
  out: "6\n"
- {name: a-cycle-through-a-function, error: E_CYCLE, mentions: ["`a` needs `f`", "`f` needs `a`"], source: 'let a: Int = f(); fn f(): Int = a; fn main(): Int = 0;'}
- {name: a-cycle-through-a-lambda, error: E_CYCLE, source: 'let f: Int -> Int = fn(x) => f(x); fn main(): Int = 0;'}
- {name: a-cycle-through-an-unused-inner-function, error: E_CYCLE, source: 'let a: Int = { fn never(): Int = a; 1 }; fn main(): Int = a;'}
- {name: a-cycle-through-a-discarded-mention, error: E_CYCLE, source: 'let a: Int = { let _ = f; 1 }; fn f(x: Int): Int = a; fn main(): Int = 0;'}
- {name: a-cycle-through-another-method, error: E_CYCLE, source: 'trait T { fn one(x: Self): Int; fn two(x: Self): Int; } impl T for Int { fn one(x: Int): Int = 1; fn two(x: Int): Int = c; } let c: Int = one(1); fn main(): Int = 0;'}
- name: structural-order-is-by-constructor-then-field
  source: |
    type S = C | A(Int, Text) | B(on: Bool);
    fn main(): (List(S), List(Bool), List(Int)) = (
      sort([B(true), A(2, "a"), A(1, "b"), C, A(1, "a"), B(false)]),
      [A(1, "a") == A(1, "a"), A(1, "a") != A(1, "b"), C == B(true), (1, 'a') <= (1, 'a'), C > C],
      [compare(C, B(true)), compare(B(true), C), compare((2, 0), (1, 5))],
    );
  out: "([C, A(1, \"a\"), A(1, \"b\"), A(2, \"a\"), B(on: false), B(on: true)], [true, true, false, true, false], [-1, 1, 1])\n"
- name: structural-impls-use-those-of-the-fields
  source: |
    type Any = Any(Int);
    impl Eq for Any { fn equal(x: Any, y: Any): Bool = true; }
    impl Show for Any { fn showTo(out: Buffer, x: Any): Unit = Buffer.add("?", out); }
    type Pair(a) = Pair(a, Float);
    fn main(): (Bool, Bool, Pair(Any)) = (Pair(Any(1), 0.0) == Pair(Any(2), -0.0), Pair(1, 0.0 / 0.0) == Pair(1, 0.0 / 0.0), Pair(Any(1), 1.0));
  out: "(true, false, Pair(?, 1.0))\n"

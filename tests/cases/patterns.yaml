# Exhaustiveness, redundancy, and what compiled matches do.
- {name: a-missing-constructor, error: E_NON_EXHAUSTIVE, mentions: ["`Blue`"], source: 'type C = Red | Green | Blue; fn f(c: C): Int = match c { Red => 0, Green => 1 }; fn main(): Int = 0;'}
- {name: a-missing-nested-value, error: E_NON_EXHAUSTIVE, mentions: ["`Some(Some(false))`"], source: 'fn f(o: Option(Option(Bool))): Int = match o { None => 0, Some(None) => 1, Some(Some(true)) => 2 }; fn main(): Int = 0;'}
- {name: a-missing-pair, error: E_NON_EXHAUSTIVE, mentions: ["`(false, false)`"], source: 'fn f(a: Bool, b: Bool): Int = match (a, b) { (true, _) => 0, (_, true) => 1 }; fn main(): Int = 0;'}
- {name: a-missing-long-list, error: E_NON_EXHAUSTIVE, mentions: ["`[_, _, .._]`"], source: 'fn f(xs: List(a)): Int = match xs { [] => 0, [_] => 1 }; fn main(): Int = 0;'}
- {name: a-missing-short-list, error: E_NON_EXHAUSTIVE, mentions: ["`[_]`"], source: 'fn f(xs: List(a)): Int = match xs { [] => 0, [_, _, .._] => 1 }; fn main(): Int = 0;'}
- {name: a-missing-empty-list, error: E_NON_EXHAUSTIVE, mentions: ["`[]`"], source: 'fn f(xs: List(a)): a = match xs { Cons(x, _) => x }; fn main(): Int = 0;'}
- {name: a-missing-int, error: E_NON_EXHAUSTIVE, mentions: ["`2`"], source: 'fn f(n: Int): Int = match n { 0 => 0, 1 | 3 => 1, -1 => 2 }; fn main(): Int = 0;'}
- {name: a-missing-char, error: E_NON_EXHAUSTIVE, mentions: ["`'b'`"], source: "fn f(c: Char): Int = match c { 'a' => 0 }; fn main(): Int = 0;"}
- {name: a-missing-text, error: E_NON_EXHAUSTIVE, mentions: ['`"a"`'], source: 'fn f(t: Text): Int = match t { "" => 0 }; fn main(): Int = 0;'}
- {name: a-missing-record, error: E_NON_EXHAUSTIVE, mentions: ["`P(x: _, y: false)`"], source: 'type P = P(x: Int, y: Bool); fn f(p: P): Int = match p { P(y: true, ..) => 0 }; fn main(): Int = 0;'}
- {name: a-missing-wide-record, error: E_NON_EXHAUSTIVE, mentions: ["`P(c: None, ..)`"], source: 'type P = P(a: Int, b: Int, c: Option(Int), d: Int, e: Int); fn f(p: P): Int = match p { P(c: Some(n), ..) => n }; fn main(): Int = 0;'}
- {name: a-guard-covers-nothing, error: E_NON_EXHAUSTIVE, mentions: [guard], source: 'fn f(n: Int): Int = match n { _ if n > 0 => 1, _ if n <= 0 => 0 }; fn main(): Int = 0;'}
- {name: a-refutable-parameter, error: E_NON_EXHAUSTIVE, mentions: ["`None`"], source: 'fn f(Some(x): Option(Int)): Int = x; fn main(): Int = 0;'}
- {name: a-refutable-lambda-parameter, error: E_NON_EXHAUSTIVE, source: 'fn main(): List(Int) = map(fn([x]) => x, [[1]]);'}
- {name: an-uninhabited-constructor-counts, error: E_NON_EXHAUSTIVE, mentions: ["`Some(_)`"], source: 'type Void = V(Void); fn f(o: Option(Void)): Int = match o { None => 0 }; fn main(): Int = 0;'}
- {name: after-a-wildcard, error: E_REDUNDANT, source: 'fn main(): Int = match 1 { _ => 0, 1 => 1 };'}
- {name: a-repeated-literal, error: E_REDUNDANT, source: 'fn main(): Int = match 1 { 16 => 0, 0x10 => 1, _ => 2 };'}
- {name: a-wildcard-after-all-constructors, error: E_REDUNDANT, source: 'fn main(): Int = match true { true => 0, false => 1, _ => 2 };'}
- {name: covered-by-two-arms-together, error: E_REDUNDANT, source: 'fn main(): Int = match (true, 1) { (true, 1) => 0, (false, _) => 1, (_, 1) => 2, _ => 3 };'}
- {name: a-guarded-arm-can-be-redundant, error: E_REDUNDANT, source: 'fn main(): Int = match () { () => 0, _ if true => 1 };'}
- name: pattern-errors-come-with-type-errors
  source: |
    fn first(): Int = true;
    fn second(b: Bool): Int = match b { true => 1 };
    fn main(): Int = 0;
  error: E_TYPE
  mentions: [E_NON_EXHAUSTIVE]
- name: a-covered-alternative-is-harmless
  source: |
    fn f(o: Option(Int)): Int = match o { None => 0, None | Some(_) | Some(1) => 1 + 1 };
    fn g(b: Bool): Int = match b { _ | true => 3 };
    fn main(): List(Int) = [f(None), f(Some(1)), g(true)];
  out: "[0, 2, 3]\n"
- name: arms-are-tried-in-order
  source: |
    fn f(a: Option(Int), b: List(Int)): Text = match (a, b) {
      (Some(0), _) => "zero",
      (_, []) => "empty",
      (Some(n), [m]) if n == m => "same",
      (None, [_, _, ..rest]) => "long ${rest}",
      (Some(n), [m, .._]) => "${n} ${m}",
      (None, [m]) => "one ${m}",
    };
    fn main(): List(Text) = [f(Some(0), []), f(None, []), f(Some(2), [2]), f(Some(2), [3]), f(None, [1, 2, 3]), f(None, [4])];
  out: "[\"zero\", \"empty\", \"same\", \"2 3\", \"long [3]\", \"one 4\"]\n"
- name: alternatives-bind-in-any-order
  source: |
    type S = A(Int, Text) | B(Text, Int) | C;
    fn f(s: S): Text = match s { A(n, t) | B(t, n) if n > 0 => "${t}${n}", A(n, _) | B(_, n) => "${n}", C => "c" };
    fn main(): List(Text) = map(f, [A(1, "a"), B("b", 2), B("b", -2), C]);
  out: "[\"a1\", \"b2\", \"-2\", \"c\"]\n"
- name: an-alternative-binds-a-unit
  source: |
    fn f(r: Result(Unit, Unit)): List(Unit) = match r { Ok(u) | Err(u) => [u] };
    fn main(): List(Unit) = f(Err(()));
  out: "[()]\n"
- name: literals-of-every-sort
  source: |
    fn word(t: Text): Int = match t { "b" => 2, "" => 0, "a" | "é" => 1, _ => -1 };
    fn letter(c: Char): Int = match c { 'z' => 26, 'a' => 1, _ => 0 };
    fn number(n: Int): Int = match n { 9 => 1, -9223372036854775808 => 2, -1 => 3, other => other };
    fn main(): List(Int) = [word("é"), word(""), word("c"), letter('z'), number(-9223372036854775808), number(-1), number(7)];
  out: "[1, 0, -1, 26, 2, 3, 7]\n"
- name: the-subject-is-evaluated-once
  source: |
    fn probe(n: Int): Int = { print("${n} "); n };
    fn main(): (Int, Int) = match (probe(1), probe(2)) { (0, _) => (0, 0), (_, 0) => (1, 1), whole => whole };
  out: "1 2 (1, 2)\n"
- name: a-failed-guard-goes-on-to-the-next-arm
  source: |
    fn no(t: Text): Bool = { print(t); false };
    fn main(): Int = match Some(1) { Some(_) if no("a") => 0, None => 1, _ if no("b") || no("c") => 2, Some(n) => n + 2 };
  out: "abc3\n"
- name: a-match-in-a-guard-and-in-a-subject
  source: |
    fn f(o: Option(Int)): Int = match match o { Some(n) => [n, n], None => [] } {
      [a] | [_, a] if match a { 1 | 2 => a > 0, _ => false } => a,
      _ => 0,
    };
    fn main(): List(Int) = map(f, [Some(2), Some(3), None]);
  out: "[2, 0, 0]\n"
- name: irrefutable-patterns-take-values-apart
  source: |
    type P = P(x: Int, inner: (Int, Text));
    fn f(P(inner: (n, t), ..): P, (): Unit): Text = "${t}${n}";
    fn main(): Text = { let p = P(1, (2, "t")); let (P(x: x, ..), all) = (p, [0]); f(p, ()) ++ show(x) ++ show(all) };
  out: "t21[0]\n"
- name: a-long-list-pattern-turns-flat
  source: |
    fn f(xs: List(Option(Int))): Int = match xs {
      [Some(a), _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _,
        _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, Some(7), Some(b)] => a + b,
      [_, ..rest] => f(rest),
      [] => -1,
    };
    fn main(): List(Int) = [66, 9, 8] |> map(fn(n) => f(map(Some, range(n - 70, n))));
  out: "[-1, -43, -1]\n"
- name: descent-through-a-nested-pattern-is-total
  source: |
    fn pairs(xs: List(Int), ys: List(Int)): Int = match (xs, ys) {
      ([_, _, ..rest], [y, .._]) => y + pairs(rest, ys),
      _ => 0,
    };
    fn main(): Int = pairs([1, 2, 3, 4, 5], [10]);
  out: "20\n"
  total: {pairs: true}
- name: descent-under-alternatives-is-total
  source: |
    type E = Leaf | Add(E, E) | Mul(E, E) | Neg(E);
    fn size(e: E): Int = match e { Leaf => 1, Add(l, r) | Mul(l, r) => size(l) + size(r), Neg(x) => size(x) };
    fn main(): Int = size(Add(Leaf, Mul(Neg(Leaf), Leaf)));
  out: "3\n"
  total: {size: true}

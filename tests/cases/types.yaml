# Inference, generics, records, conflicting evidence and the hints.

# Declarations
- {name: a-missing-result-type, error: E_TYPE, mentions: [result type], source: 'fn f(x: Int) = x; fn main(): Int = 0;'}
- {name: a-signature-variable-is-rigid, error: E_TYPE, mentions: [any type], source: 'fn f(x: a): a = 1; fn main(): Int = 0;'}
- {name: two-rigid-variables-differ, error: E_TYPE, source: 'fn f(x: a, y: b): a = y; fn main(): Int = 0;'}
- {name: let-rec-is-a-function, out: "5\n", source: 'let rec add: Int -> Int -> Int = fn(x) => fn(y) => x + y; fn main(): Int = add(2, 3);'}
- {name: let-rec-with-too-few-arrows, error: E_TYPE, source: 'let rec f: Int -> Int = fn(x) => fn(y) => x; fn main(): Int = 0;'}
- {name: let-rec-through-an-alias, out: "3\n", source: 'alias Op = Int -> Int -> Int; let rec f: Op = fn(x, y) => x + y; fn main(): Int = f(1, 2);'}
- {name: let-rec-against-its-lambda, error: E_TYPE, source: 'let rec f: Int -> Int = fn(x: Bool) => 1; fn main(): Int = 0;'}
- {name: let-rec-with-a-bound, out: "1\n", source: 'let rec s: a -> Text where Show a = fn(x) => show(x); fn main(): Text = s(1);'}
- {name: a-variable-in-a-field, error: E_UNBOUND, source: 'type T = T(a); fn main(): Int = 0;'}
- {name: a-variable-in-an-annotation, error: E_UNBOUND, source: 'fn main(): Int = { let xs: List(a) = []; 0 };'}
- {name: a-variable-in-a-constant, error: E_UNBOUND, source: 'let xs: List(a) = []; fn main(): Int = 0;'}
- {name: a-variable-in-an-alias, error: E_UNBOUND, source: 'alias A = List(a); fn main(): Int = 0;'}
- {name: a-lower-case-int, error: E_UNBOUND, mentions: ['`Int`'], source: 'type T = T(int); fn main(): Int = 0;'}
- {name: an-annotation-sees-the-signature, out: "[1]\n", source: 'fn f(x: a): List(a) = { let xs: List(a) = [x]; xs }; fn main(): List(Int) = f(1);'}
- {name: too-few-type-arguments, error: E_ARITY, source: 'fn f(x: List): Int = 0; fn main(): Int = 0;'}
- {name: a-pair-as-two-type-arguments, error: E_ARITY, mentions: ['List((a, b))'], source: 'fn f(x: List(Int, Int)): Int = 0; fn main(): Int = 0;'}
- {name: an-alias-with-variables, out: "(1, 'c')\n", source: 'alias Flip(a, b) = (b, a); fn main(): Flip(Char, Int) = (1, ''c'');'}
- {name: aliases-in-any-order, out: "[1]\n", source: 'alias A = List(B); alias B = C; alias C = Int; fn main(): A = [1];'}
- {name: two-recursive-aliases, error: E_CYCLE, source: 'alias A = List(B); alias B = (A, Int); fn main(): Int = 0;'}
- {name: an-alias-through-a-type-is-no-cycle, out: "T([])\n", source: 'alias A = List(T); type T = T(A); fn main(): T = T([]);'}
- {name: an-alias-named-as-a-primitive, error: E_DUPLICATE, source: 'alias Text = Int; fn main(): Int = 0;'}
- {name: an-own-vec, out: "(Vec(1, 2), 1)\n", source: 'type Vec = Vec(Int, Int); fn main(): (Vec, Int) = (Vec(1, 2), Prelude.Vec.of([1])[0]);'}
- {name: two-types-of-one-name, error: E_TYPE, mentions: ['`List`', 'Prelude.List(Int)'], source: 'type List = Nil; fn main(): List = [1];'}
- {name: a-type-meant-as-an-alias-of-an-own-type, error: E_SYNTAX, mentions: [alias], source: 'type A = X | Y; type B = A; fn main(): Int = 0;'}
- {name: a-constructor-named-as-its-type, out: "T\n", source: 'type T = T; fn main(): T = T;'}
- {name: a-repeated-type-variable, error: E_DUPLICATE, source: 'type T(a, a) = T(a); fn main(): Int = 0;'}
- {name: a-repeated-constructor, error: E_DUPLICATE, source: 'type T = A | A; fn main(): Int = 0;'}
- {name: a-repeated-field, error: E_DUPLICATE, source: 'type T = T(x: Int, x: Int); fn main(): Int = 0;'}
- {name: a-repeated-parameter, error: E_DUPLICATE, source: 'fn f(x: Int, x: Int): Int = x; fn main(): Int = 0;'}
- {name: a-name-twice-in-a-pattern, error: E_DUPLICATE, source: 'fn main(): Int = match (1, 2) { (x, x) => x };'}

# Constants
- {name: constants-in-any-order, out: "[3]\n", source: 'let a = [b + c]; let b = c + 1; let c = 1; fn main(): List(Int) = a;'}
- {name: a-constant-settled-by-its-annotation, out: "[1]\n", source: 'let r: Ref(List(Int)) = Ref.new([]); fn main(): List(Int) = { Ref.set([1], r); Ref.get(r) };'}
- {name: a-hole-inside-a-constant, out: "0\n", source: 'let n = length([]); fn main(): Int = n;'}
- {name: a-constant-lambda-defaults-to-int, out: "4\n", source: 'let double = fn(x) => x + x; fn main(): Int = double(2);'}
- {name: a-constant-that-names-itself, error: E_CYCLE, source: 'let a = a + 1; fn main(): Int = 0;'}
- {name: a-constant-is-no-function, error: E_TYPE, source: 'let c = 1; fn main(): Int = c(2);'}
- {name: a-local-shadows-a-later-constant, out: "1\n", source: 'let a = { let b = 1; b }; let b = a; fn main(): Int = b;'}

# Inner functions and generalization
- {name: a-partial-signature-has-one-type, error: E_TYPE, source: 'fn main(): Int = { fn same(x) = x; same(true); same(1) };'}
- {name: a-partial-signature-introduces-nothing, error: E_UNBOUND, source: 'fn main(): Int = { fn same(x: b) = x; 0 };'}
- {name: an-inner-variable-enters-a-local, error: E_TYPE, mentions: [outside], source: 'fn main(): Int = { let r = Ref.new([]); fn keep(x: b): Unit = Ref.set([x], r); 0 };'}
- {name: an-inner-variable-enters-a-sibling, error: E_TYPE, source: 'fn main(): Int = { fn f(x: b): Int = g(x); fn g(y) = 0; 0 };'}
- {name: an-inner-variable-enters-a-lambda-parameter, error: E_TYPE, source: 'fn main(): Int = { let h = fn(y) => { fn f(x: b): b = y; 0 }; 0 };'}
- {name: inner-generics-call-each-other, out: "(1, true)\n", source: 'fn main(): (Int, Bool) = { fn f(x: b, n: Int): b = if n == 0 then x else g(x, n - 1); fn g(y: c, n: Int): c = f(y, n); (f(1, 2), g(true, 2)) };'}
- {name: only-adjacent-functions-see-ahead, error: E_UNBOUND, source: 'fn main(): Int = { fn f(): Int = g(); let x = 1; fn g(): Int = x; f() };'}
- {name: two-inner-functions-of-one-name, error: E_DUPLICATE, source: 'fn main(): Int = { fn f(): Int = 1; fn f(): Int = 2; f() };'}
- {name: a-let-lambda-is-not-recursive, error: E_UNBOUND, source: 'fn main(): Int = { let go = fn(n) => go(n); 0 };'}
- {name: a-let-keeps-what-it-captures, error: E_TYPE, source: 'fn main(): Int = (fn(y) => { let f = fn(x) => y; if f(1) then f(2) else 0 })(true);'}
- {name: a-let-is-generalized-beside-a-waiting-operator, out: "((2.0, 1), (4.0, true))\n", source: 'fn main(): ((Float, Int), (Float, Bool)) = { let f = fn(n, x) => (n + n, x); (f(1.0, 1), f(2.0, true)) };'}
- {name: a-let-is-generalized-under-a-settled-append, out: "([1, 1], [true, true])\n", source: 'fn main(): (List(Int), List(Bool)) = { let f = fn(x) => [x] ++ [x]; (f(1), f(true)) };'}
- {name: a-waiting-index, error: E_TYPE, source: 'fn main(): Bool = { let f = fn(v) => v[0]; let (ints, bools) = (Vec.of([1]), Vec.of([true])); f(ints); f(bools) };'}
- {name: a-settled-index, out: "(1, true)\n", source: 'fn main(): (Int, Bool) = { let f = fn(v) => v[Vec.length(v) - 1]; (f(Vec.of([1])), f(Vec.of([true]))) };'}
- {name: a-waiting-splice, error: E_TYPE, source: 'fn main(): Text = { let f = fn(x) => "${x}"; f(1) ++ f(true) };'}
- {name: a-splice-settled-later-as-text, out: "<a>\n", source: 'fn main(): Text = { let f = fn(x) => "<${x}>"; f("a") };'}
- {name: a-waiting-trait, error: E_TYPE, source: 'fn main(): Text = { let f = fn(x) => show([x]); f(1) ++ f(true) };'}
- {name: an-impl-without-premises-does-not-wait, out: "BB\n", source: 'type B(a) = B(a); impl Show for B(a) { fn showTo(o: Buffer, b: B(a)): Unit = Buffer.add("B", o); } fn main(): Text = { let f = fn(x) => show(B(x)); f(1) ++ f(abs) };'}
- {name: lets-inside-lets, out: "((1, 'c'), (true, 'c'))\n", source: 'fn main(): ((Int, Char), (Bool, Char)) = { let f = fn(x) => { let g = fn(y) => (x, y); fst((g(''c''), g(0))) }; (f(1), f(true)) };'}
- {name: an-inner-generic-inside-a-generalized-let, out: "((\"1\", true), (\"1\", 2))\n", source: 'fn outer(v: a): ((Text, Bool), (Text, Int)) where Show(a) = { let f = fn(x) => { fn s(y: b): Text where Show(b) = show(y); (s(v), x) }; (f(true), f(2)) }; fn main(): ((Text, Bool), (Text, Int)) = outer(1);'}
- {name: only-a-lambda-is-generalized, error: E_TYPE, source: 'fn main(): Int = { let f = id; f(true); f(1) };'}
- {name: a-generalized-let-gives-b017, error: B017, source: 'fn main(): Int = { let two = fn(x, y) => [x, y]; length(two(1, true)) };'}

# Operators, fields and indexes
- {name: int-and-float-do-not-mix, error: E_TYPE, mentions: [Int.toFloat], source: 'fn main(): Float = 1.0 + 2;'}
- {name: plus-on-text, error: E_TYPE, mentions: ['`++`'], source: 'fn main(): Text = "a" + "b";'}
- {name: remainder-on-float, error: E_TYPE, source: 'fn main(): Float = 1.0 % 2.0;'}
- {name: plus-on-a-variable, error: E_TYPE, source: 'fn f(x: a): a = x + x; fn main(): Int = 0;'}
- {name: plus-on-bytes, error: E_TYPE, source: 'fn main(): Byte = Byte.of(1) + Byte.of(2);'}
- {name: minus-on-bool, error: E_TYPE, source: 'fn main(): Bool = -true;'}
- {name: append-on-int, error: E_TYPE, source: 'fn main(): Int = 1 ++ 2;'}
- {name: an-indexed-list, error: E_TYPE, source: 'fn main(): Int = [1][0];'}
- {name: an-assignment-of-another-type, error: E_TYPE, source: 'fn main(): Unit = Vec.of([1])[0] = true;'}
- {name: a-division-settled-later, out: "0.5\n", source: 'fn main(): Float = { let f = fn(x, y) => x / y; f(1.0, 2.0) };'}
- {name: an-append-settled-later, out: "[1, 1]\n", source: 'fn main(): List(Int) = { let f = fn(x) => x ++ x; f([1]) };'}
- {name: unsettled-arithmetic-is-int, sets: {same: ['same[Int]']}, out: "1\n", source: 'fn same(x: a): a = x; fn main(): Int = length([fn(x) => same(x + x)]);'}
- {name: an-unsettled-append-is-text, sets: {same: ['same[Text]']}, out: "1\n", source: 'fn same(x: a): a = x; fn main(): Int = length([fn(x) => same(x ++ x)]);'}
- {name: an-unsettled-splice, error: E_AMBIGUOUS, source: 'fn main(): Int = { let f = fn(x) => "${x}"; 0 };'}
- {name: fields-settled-later, out: "3\n", source: 'type P = P(q: Q); type Q = Q(v: Vec(Int)); fn main(): Int = { let f = fn(p) => p.q.v[0] + 1; f(P(Q(Vec.of([2])))) };'}
- {name: a-late-field-of-another-type, error: E_TYPE, source: 'type P = P(x: Text); fn main(): List(Int) = map(fn(p) => p.x % 2, [P("a")]);'}
- {name: a-near-field, error: E_UNBOUND, mentions: ['`width`'], source: 'type P = P(width: Int); fn main(): Int = P(1).widht;'}
- {name: a-field-of-a-sum, error: E_UNBOUND, mentions: [match], source: 'type S = A(x: Int) | B(x: Int); fn main(): Int = A(1).x;'}
- {name: labels-on-a-sum, out: "2\n", source: 'type S = A(x: Int, y: Int) | B; fn main(): Int = match A(y: 2, x: 1) { A(y: n, ..) => n, B => 0 };'}
- {name: labels-out-of-order-in-a-pattern, out: "(1, true)\n", source: 'type P = P(x: Int, y: Bool); fn main(): (Int, Bool) = match P(1, true) { P(y: b, x: a) => (a, b) };'}
- {name: an-update-of-a-sum, error: E_TYPE, source: 'type S = A(x: Int) | B; fn main(): S = A(..B, x: 1);'}
- {name: an-update-of-another-type, error: E_TYPE, source: 'type P = P(x: Int); fn main(): P = P(..1, x: 1);'}
- {name: a-label-given-twice, error: E_DUPLICATE, source: 'type P = P(x: Int); fn main(): P = P(x: 1, x: 2);'}
- {name: an-unknown-label, error: E_UNBOUND, source: 'type P = P(x: Int); fn main(): P = P(z: 1);'}
- {name: a-label-missing-from-a-pattern, error: E_ARITY, mentions: ['`y`'], source: 'type P = P(x: Int, y: Int); fn main(): Int = match P(1, 2) { P(x: a) => a };'}
- {name: labels-on-a-function, error: E_SYNTAX, source: 'fn main(): Int = abs(n: 1);'}
- {name: too-few-fields-in-a-pattern, error: E_ARITY, source: 'fn main(): Int = match Some(1) { Some => 1, None => 0 };'}
- {name: alternatives-of-two-types, error: E_TYPE, source: 'fn main(): Int = match (1, true) { (x, _) | (_, x) => 0 };'}
- {name: a-name-in-a-later-alternative-only, error: E_UNBOUND, source: 'fn main(): Int = match Some(1) { None | Some(x) => 0 };'}
- {name: a-pattern-is-no-generic-use, error: E_TYPE, source: 'fn main(): Int = match Some(1) { Some(true) => 1, _ => 0 };'}

# Unit and discarded values
- {name: an-if-without-else-gives-a-value, error: E_TYPE, mentions: [without `else`], source: 'fn main(): Int = if true then 1;'}
- {name: a-last-semicolon, error: E_TYPE, mentions: ['`;`'], source: 'fn main(): Int = { 1; };'}
- {name: a-discarded-lambda, error: E_TYPE, source: 'fn main(): Unit = { fn(x: Int) => x; };'}
- {name: a-function-discarded-before-it-is-known, error: E_TYPE, source: 'fn main(): Int = { fn f(g) = { g; g(1) }; f(abs) };'}
- {name: a-condition-is-bool, error: E_TYPE, source: 'fn main(): Int = if 1 then 2 else 3;'}
- {name: branches-of-two-types, error: E_TYPE, source: 'fn main(): Unit = { if true then 1 else "s"; };'}

# Conflicting evidence
- {name: b017-through-a-pipe, error: B017, source: 'fn main(): List(Int) = ["a"] |> map(fn(x) => x + 1);'}
- {name: b017-of-a-piped-result, error: B017, source: 'fn main(): Int = id(true) |> abs;'}
- {name: b017-against-a-left-operand, error: B017, source: 'fn main(): Bool = 1 == id(true);'}
- {name: b017-against-an-earlier-element, error: B017, source: 'fn main(): Int = length([Some(1), Some(true)]);'}
- {name: b017-against-a-let-annotation, error: B017, source: 'fn main(): Int = { let x: Int = id(true); x };'}
- {name: b017-against-part-of-a-parameter, error: B017, source: 'fn f(p: (a, Int)): Int = 0; fn main(): Int = f((1, id(true)));'}
- {name: b017-in-a-method, error: B017, mentions: [Self], source: 'fn main(): Bool = equal(1, true);'}
- {name: b017-between-labels, error: B017, source: 'type P(a) = P(x: a, y: a); fn main(): Unit = { P(x: 1, y: true); };'}
- {name: b017-in-an-inner-generic, error: B017, source: 'fn main(): Int = { fn two(x: b, y: b): Int = 0; two(1, true) };'}
- {name: b017-of-a-bare-reference, error: B017, source: 'fn main(): Int = { let f: Int -> Bool = id; 0 };'}
- {name: b017-across-parentheses, error: B017, source: 'fn main(): Int = (min(1))(true);'}
- {name: a-stored-partial-is-no-generic, error: E_TYPE, source: 'fn main(): Int = { let f = min(1); f(true) };'}
- {name: an-enclosing-variable-is-no-evidence, error: E_TYPE, source: 'fn f(v: a): Int = { fn g(x: a, y: b): Int = 0; g(1, 2) }; fn main(): Int = 0;'}
- {name: a-clash-beside-a-variable, error: E_TYPE, source: 'fn main(): List(Int) = filter(fn(x) => 1, [1]);'}
- {name: an-infinite-type-at-a-variable, error: E_TYPE, source: 'fn main(): Int = { let f = fn(x) => Cons(x, x); 0 };'}

# Arity, and the hint
- {name: a-bare-constructor-called, error: E_ARITY, source: 'fn main(): Option(Int) = None();'}
- {name: too-many-for-a-constructor, error: E_ARITY, source: 'fn main(): Option(Int) = Some(1, 2);'}
- {name: too-many-through-a-pipe, error: E_ARITY, source: 'fn main(): Int = 1 |> abs(2);'}
- {name: too-many-for-a-lambda, error: E_TYPE, source: 'fn main(): Int = (fn(x) => x + 1)(1, 2);'}
- {name: a-function-value-without-arguments, error: E_ARITY, source: 'fn f(g: Int -> Int): Int = g(); fn main(): Int = 0;'}
- {name: an-inner-function-without-parameters-is-no-value, error: E_ARITY, source: 'fn main(): Int = { fn f(): Int = 1; f };'}
- {name: a-function-without-parameters-gives-a-function, out: "(1, 2)\n", source: 'fn f(): Int -> Int = abs; fn main(): (Int, Int) = (f()(-1), -2 |> f());'}
- {name: a-hint-in-an-argument, error: E_TYPE, mentions: ['; missing 1 argument to take?'], source: 'fn main(): Int = length(take(3));'}
- {name: a-hint-for-a-constructor, error: E_TYPE, mentions: ['; missing 1 argument to Cons?'], source: 'fn main(): List(Int) = Cons(1);'}
- {name: a-hint-for-a-qualified-name, error: E_TYPE, mentions: ['; missing 1 argument to Vec.push?'], source: 'fn main(): Unit = Vec.push(1);'}
- {name: a-hint-in-a-left-operand, error: E_TYPE, mentions: ['; missing 1 argument to min?'], source: 'fn main(): Int = min(1) + 2;'}
- {name: a-hint-in-a-match, error: E_TYPE, mentions: ['; missing 1 argument to take?'], source: 'fn main(): Int = match take(1) { [] => 0, _ => 1 };'}
- {name: a-hint-in-b017, error: B017, mentions: ['; missing 1 argument to min?'], source: 'fn main(): Int = max(1, min(2));'}
- {name: a-hint-before-a-pipe, error: E_TYPE, mentions: ['; missing 1 argument to take?'], source: 'fn main(): Int = take(1) |> sum;'}
- {name: a-hint-for-an-inner-function, error: E_TYPE, mentions: ['; missing 1 argument to add?'], source: 'fn main(): Int = { fn add(x, y) = x + y; add(1) };'}

# One run
- name: every-declaration-is-reported
  source: |
    type T = T(Missing);
    fn a(): Int = true;
    fn b(o: Option(Int)): Int = match o { None => 0 };
    fn c(): Int = 1 +;
    fn d(x: t): Text = show(x);
    fn main(): Int = nope;
  error: E_UNBOUND
  line: 1
  mentions: [E_TYPE, E_NON_EXHAUSTIVE, E_SYNTAX, E_TRAIT, nope]

# Limits
- name: a-type-that-doubles-in-depth
  source: |
    fn main(): Int = {
      let f0 = fn(x) => (x, x);
      let f1 = fn(x) => f0(f0(x)); let f2 = fn(x) => f1(f1(x)); let f3 = fn(x) => f2(f2(x));
      let f4 = fn(x) => f3(f3(x)); let f5 = fn(x) => f4(f4(x)); let f6 = fn(x) => f5(f5(x));
      let f7 = fn(x) => f6(f6(x)); let f8 = fn(x) => f7(f7(x)); let f9 = fn(x) => f8(f8(x));
      let f10 = fn(x) => f9(f9(x));
      let f11 = fn(x) => f10(f10(x));
      0
    };
  error: E_LIMIT
  line: 6
  mentions: [nesting, '`main`']

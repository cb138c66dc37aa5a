# Graphs: counts, forms, adapters, names and their errors.
- name: a-record-is-scattered-by-label
  source: |
    type Both(a) = Both(left: a, right: Text);
    node source -> both: Both(Int) = Both(left: 3, right: "r");
    node r <- right: Text; -> loud: Text = right ++ "!";
    node l <- left: Int; -> twice: Int = 2 * left;
    graph g = source * r <> l;
    fn main(): (Text, Int) = g();
  out: "(\"r!\", 6)\n"
- name: scattering-wins-where-both-hold
  source: |
    type A = A(x: A2);
    type A2 = A2(n: Int);
    node s -> a: A = A(x: A2(n: 1));
    node t <- x: A2; -> n: Int = x.n;
    graph g = s * t;
    fn main(): Int = g();
  out: "1\n"
- name: gathering-when-scattering-does-not-fit
  source: |
    type P = P(x: Int, y: Int);
    node s -> p: P = P(1, 2);
    node t <- ps: [P; 1]; -> all: List(P) = ps;
    graph g = s * t;
    fn main(): List(P) = g();
  out: "[P(x: 1, y: 2)]\n"
- name: a-graph-with-adapters-is-a-part
  source: |
    kind inc(l) = <- l: Int; -> l: Int = l + 1;
    node spread <- n: Int; -> all: [Int; 3] = range(n, n + 3);
    node add <- parts: [Int; 3]; -> total: Int = sum(parts);
    node say <- total: Int; -> line: Text = "total ${total}";
    node other <- c: Char; -> same: Char = c;
    let w = make(3, inc);
    graph outer = other <> inner => say;
    graph inner = spread * w * add;
    fn main(): (Int, (Char, Text)) = (inner(0), outer('c', 10));
  out: "(6, ('c', \"total 36\"))\n"
- name: a-graph-is-a-function-value
  source: |
    node minus <- a: Int; <- b: Int; -> c: Int = a - b;
    graph g = minus;
    fn main(): List(Int) = map(g(10), [1, 2]) ++ [3 |> g(4)];
  out: "[9, 8, 1]\n"
- name: a-graph-may-be-called-from-its-own-node
  source: |
    node step <- n: Int; -> r: Int = if n == 0 then 1 else n * factorial(n - 1);
    graph factorial = step;
    fn main(): Int = factorial(5);
  out: "120\n"
- name: one-label-passes-along-a-chain
  source: |
    kind k(l) = <- l: Int; -> l: Int = 2 * l + 1;
    node a = k(x); node b = k(x); node c = k(x);
    graph g = a => b => c;
    graph h = a => (b => c);
    fn main(): (Int, Int) = (g(0), h(1));
  out: "(7, 15)\n"
- name: another-contract-stays-open
  source: |
    node a -> x: Int = 1; -> xs: [Int; 1] = [1];
    node b <- x: Text; <- xs: List(Int); -> y: Int = Text.length(x) + length(xs);
    graph g = a => b;
    fn main(): (Int, List(Int), Int) = g("four", []);
  out: "(1, [1], 4)\n"
- name: candidates-without-a-partner-are-no-clash
  source: |
    kind one(l) = -> out: Int = 1;
    node t <- other: Int;
    let w = make(2, one);
    graph g = w => t;
    fn main(): (Int, Int) = g(0);
  out: "(1, 1)\n"
- name: the-empty-graph
  source: 'graph g = () <> (()) => (); fn main(): Text = show(g());'
  out: "()\n"
- name: a-contract-may-be-an-alias-or-a-function
  source: |
    alias Step = Int -> Int;
    node a -> f: Step = fn(x) => x + 1;
    node b <- f: Int -> Int; -> y: Int = f(1);
    graph g = a => b;
    fn main(): Int = g();
  out: "2\n"
- name: counts-are-arithmetic
  source: |
    let w = make((base * 7 - -1) / 5 % 4 + (1 << 1), one);
    let base: Int = later + 1;
    let later = 1;
    kind one(l) = -> l: Int = 1;
    node count <- all: [Int; 0b101]; -> n: Int = sum(all);
    graph g = w * count;
    fn main(): Int = g();
  out: "5\n"
- name: form-arguments-are-evaluated-once-and-in-source-order
  source: |
    fn note(t: Text, n: Int): Int = { print(t); n };
    let before = note("a", 1);
    form f(by: Int) = {
      let more = note("c", by + after);
      kind k(l) = -> l: Int = by + more + before;
      let w = make(2, k);
      w
    };
    let x = f(note("b", 10));
    let after = 100;
    let last = note("d", 0);
    graph g = x;
    fn main(): (Int, (Int, Int)) = (last, g());
  out: "abcd(0, (121, 121))\n"
- name: a-form-shadows-and-is-shadowed
  source: |
    let n = 1;
    let k = 5;
    form f(n: Int, step: Int -> Int) = {
      kind k(l) = <- n: Text; -> l: Int = step(Text.length(n));
      let w = make(n, k);
      w
    };
    let x = f(n + 1, fn(v) => v * k);
    graph g = x;
    fn main(): (Int, Int) = g("a", "bb");
  out: "(5, 10)\n"
- name: form-parameters-are-patterns
  source: |
    form f((a, b): (Int, Text), _: Bool, c) = { node n -> t: Text = "${a}${b}${c}"; n };
    let x = f((1, "b"), true, 'c');
    graph g = x;
    fn main(): Text = g();
  out: "1bc\n"
- name: generated-names-inside-a-form
  source: |
    kind k(l) = <- l: Int; -> l: Int = -l;
    form inner() = { let w = make(2, k); w_1 };
    form outer() = { let a = inner(); a <> a_w_0 };
    let o = outer();
    node sink <- o_a_w_0: Int; -> got: Text = "${o_a_w_0}";
    graph g = o => sink;
    fn main(): (Int, Text) = g(1, 2);
  out: "(-1, \"-2\")\n"
  nodes: [o_a_w_0, o_a_w_1]
- name: a-form-without-instances-is-not-checked
  source: 'form f() = { node n -> x: Int = true; n <> missing }; fn main(): Int = 0;'
  out: "0\n"
- name: forms-graphs-and-counts-from-another-file
  files:
    lib.mc: |
      let secret = 100;
      pub let width = 2;
      kind k(l) = <- l: Int; -> l: Int = l + secret;
      pub form row(n: Int, by: Int) = { node last -> z: Int = by; let w = make(n, k); w <> last };
      let w = make(1, k);
      pub graph one = w;
  source: |
    import Lib from "lib.mc";
    let secret = 7;
    kind k(l) = -> l: Int = 0;
    let w = make(1, k);
    let r = Lib.row(Lib.width, secret);
    graph g = r <> w;
    fn main(): (Int, Int, Int, Int) = g(Lib.one(1), 2);
  out: "(201, 102, 7, 0)\n"
  nodes: [r_w_0, r_w_1, w_0]
- name: a-local-named-make
  source: 'fn main(): Int = { let make = fn(a, b) => a + b; make(1, 2) };'
  out: "3\n"
- name: a-form-parameter-named-make
  source: |
    form f(make: Int -> Int) = { let v = make(1); node n -> x: Int = v; n };
    let x = f(fn(a) => a + 1);
    graph g = x;
    fn main(): Int = g();
  out: "2\n"
- {name: a-negative-count, error: E_MAKE, mentions: ["-1"], source: 'kind k(l) = -> l: Int = 1; let w = make(1 - 2, k);'}
- {name: a-count-divided-by-zero, error: E_MAKE, mentions: [zero], source: 'kind k(l) = -> l: Int = 1; let w = make(1 / 0, k);'}
- {name: a-float-count, error: E_MAKE, source: 'kind k(l) = -> l: Int = 1; let w = make(2.0, k);'}
- {name: a-conditional-count, error: E_MAKE, source: 'kind k(l) = -> l: Int = 1; let w = make(if true then 1 else 2, k);'}
- {name: a-contract-count-from-an-input, error: E_MAKE, source: 'node a <- n: Int; -> xs: [Int; n] = [];'}
- name: a-count-through-a-form-argument
  source: |
    kind k(l) = -> l: Int = 1;
    form f(n: Int) = { let w = make(n, k); w };
    let x = f(length([1]));
    fn main(): Int = 0;
  error: E_MAKE
  line: 2
  mentions: ["3:11: note: this is computed only when the program runs", "in the instance `x`"]
- {name: make-of-a-node, error: E_MAKE, mentions: [a node], source: 'node n -> x: Int = 1; let w = make(2, n);'}
- {name: make-of-a-misspelt-kind, error: E_MAKE, mentions: ["`double`"], source: 'kind double(l) = -> l: Int = 1; let w = make(2, doubel);'}
- {name: make-of-an-applied-kind, error: E_MAKE, source: 'kind k(l) = -> l: Int = 1; let w = make(2, k(x));'}
- {name: make-with-one-argument, error: E_MAKE, source: 'let w = make(2);'}
- {name: make-in-an-expression, error: E_MAKE, source: 'kind k(l) = -> l: Int = 1; let w = [make(2, k)]; fn main(): Int = 0;'}
- {name: make-through-a-pipe, error: E_MAKE, source: 'kind k(l) = -> l: Int = 1; let w = k |> make(2); fn main(): Int = 0;'}
- {name: make-as-a-form-argument, error: E_MAKE, source: 'kind k(l) = -> l: Int = 1; form f(a) = { () }; let x = f(make(1, k)); fn main(): Int = 0;'}
- {name: a-form-applied-in-a-body, error: E_MAKE, source: 'form f() = { () }; fn main(): Int = { f(); 0 };'}
- {name: a-form-applied-in-a-wiring, error: E_MAKE, mentions: ["let name = f("], source: 'form f() = { () }; graph g = () <> f() => ();'}
- {name: a-form-bound-by-node, error: E_MAKE, source: 'form f(a: Int) = { () }; node n = f(x);'}
- {name: a-form-with-too-few-arguments, error: E_ARITY, source: 'form f(a: Int) = { () }; let x = f();'}
- {name: a-form-argument-of-another-type, error: E_TYPE, source: 'form f(a: Int) = { () }; let x = f("a"); fn main(): Int = 0;'}
- {name: a-form-parameter-that-can-fail, error: E_NON_EXHAUSTIVE, source: 'form f(None: Option(Int)) = { () }; let x = f(None); fn main(): Int = 0;'}
- {name: a-form-parameter-twice, error: E_DUPLICATE, source: 'form f(a: Int, a: Int) = { () }; let x = f(1, 2);'}
- {name: mutually-recursive-forms, error: E_CYCLE, source: 'form f() = { let a = h(); a }; form h() = { let a = f(); a };'}
- {name: a-graph-inside-itself-through-a-form, error: E_CYCLE, source: 'form f() = { g }; let x = f(); graph g = x;'}
- {name: a-constant-that-needs-itself-through-a-graph, error: E_CYCLE, source: 'node n -> x: Int = c; graph g = n; let c: Int = g(); fn main(): Int = 0;'}
- {name: a-private-form, error: E_UNBOUND, files: {lib.mc: 'form f() = { () };'}, source: 'import Lib from "lib.mc"; let x = Lib.f(); fn main(): Int = 0;'}
- {name: a-kind-without-nodes-is-checked, error: E_TYPE, source: 'kind k(l) = -> l: Int = true; fn main(): Int = 0;'}
- {name: outputs-do-not-see-each-other, error: E_UNBOUND, source: 'node n -> a: Int = 1; -> b: Int = a; fn main(): Int = 0;'}
- {name: a-variable-in-a-contract, error: E_UNBOUND, source: 'node n <- x: a;'}
- {name: an-input-twice, error: E_DUPLICATE, source: 'node n <- x: Int; <- x: Int;'}
- {name: a-node-as-a-value, error: E_TYPE, mentions: ["graph g = n;"], source: 'node n -> x: Int = 1; fn main(): Int = n();'}
- {name: a-function-in-a-wiring, error: E_TYPE, source: 'fn f(): Int = 1; graph g = f;'}
- {name: a-misspelt-part, error: E_UNBOUND, mentions: ["`source`"], source: 'node source -> x: Int = 1; graph g = suorce;'}
- {name: a-member-past-the-end, error: E_UNBOUND, source: 'kind k(l) = -> l: Int = 1; let w = make(2, k); graph g = w[2];'}
- {name: a-node-named-like-a-function, error: E_DUPLICATE, source: 'fn n(): Int = 1; node n -> x: Int = 1;'}
- {name: a-member-named-like-a-function, error: E_DUPLICATE, source: 'kind k(l) = -> l: Int = 1; let w = make(1, k); fn w_0(): Int = 1;'}
- {name: two-makers-of-one-name, error: E_DUPLICATE, source: 'kind k(l) = -> l: Int = 1; form f() = { let b = make(1, k); b }; let a = f(); let a_b = make(1, k);'}
- {name: a-node-twice-through-a-graph, error: E_PORT, source: 'node n -> x: Int = 1; graph h = n; graph g = h <> n;'}
- {name: one-output-for-many-inputs, error: E_PORT, mentions: ["s * w", w_0, w_1, "-> x: [Int; 2]"], source: 'node s -> x: Int = 1; kind k(l) = <- x: Int; let w = make(2, k); graph g = s => w;'}
- {name: a-list-is-no-product, error: E_PORT, source: 'node s -> xs: List(Int) = [1]; node t <- x: Int; graph g = s * t;'}
- {name: a-piece-of-another-type, error: E_PORT, mentions: [Text], source: 'node s -> xs: [Int; 1] = [1]; node t <- x: Text; graph g = s * t;'}
- {name: a-record-without-that-label, error: E_PORT, mentions: ["no field `y`"], source: 'type P = P(x: Int); node s -> p: P = P(1); node t <- y: Int; graph g = s * t;'}
- {name: a-field-gathered-twice, error: E_PORT, source: 'type P = P(x: Int, y: Int); kind k(l) = -> x: Int = 1; let w = make(2, k); node t <- p: P; graph g = w * t;'}
- {name: too-many-nodes, error: E_LIMIT, mentions: ["1,000,000"], source: 'kind k(l) = -> l: Int = 1; let w = make(1_000_001, k);'}
- {name: far-too-many-nodes, error: E_LIMIT, source: 'kind k(l) = -> l: Int = 1; let w = make(1 << 62, k);'}

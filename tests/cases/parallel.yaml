# Graphs whose nodes work long enough to be shared among cores, and graphs of awkward shapes. All behave as if their
# nodes ran in turn. `spin(n, x)` takes n steps and gives x.
- name: a-family-keeps-its-order
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    node seeds -> all: [Int; 8] = range(0, 8);
    kind k(l) = <- l: Int; -> l: Int = spin((16 - 2 * l) * 1_000_000, l * l);
    node sink <- parts: [Int; 8]; -> all: List(Int) = parts;
    let w = make(8, k);
    graph g = seeds * w * sink;
    fn main(): List(Int) = g();
  out: "[0, 1, 4, 9, 16, 25, 36, 49]\n"
- name: a-slow-crash-beats-a-later-quick-one
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    kind k(l) = <- l: Int; -> l: Int = if l < 2 then spin(10_000_000, l) else crash("node " ++ show(spin(if l == 2 then 60_000_000 else 0, l)));
    let w = make(6, k);
    graph g = w;
    fn main(): Unit = { println("before"); println(show(g(0, 1, 2, 3, 4, 5))) };
  out: "before\n"
  exit: 1
  stderr: "crash: node 2"
- name: an-endless-node-hides-no-earlier-crash
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    fn forever(x: Int): Int = forever(x + 1);
    kind k(l) = <- l: Int; -> l: Int = if l == 0 then spin(10_000_000, l) else if l == 1 then 1 / spin(40_000_000, 0) else forever(l);
    let w = make(6, k);
    graph g = w;
    fn main(): Unit = println(show(g(0, 1, 2, 3, 4, 5)));
  out: ""
  exit: 1
  stderr: "division by zero"
- name: an-endless-node-hides-no-crash-that-was-not-ready-yet
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    fn forever(x: Int): Int = forever(x + 1);
    node a -> x: Int = spin(30_000_000, 1);
    node b <- x: Int; -> y: Int = crash("second " ++ show(spin(10_000_000, x)));
    node c -> z: Int = forever(0);
    node d -> u: Int = forever(1);
    graph g = (a => b) <> c <> d;
    fn main(): (Int, Int, Int) = g();
  out: ""
  exit: 1
  stderr: "crash: second 1"
- name: the-first-node-crashes-beside-an-endless-one
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    fn forever(x: Int): Int = forever(x + 1);
    node a -> x: Int = crash("first " ++ show(spin(30_000_000, 1)));
    node b -> y: Int = forever(0);
    graph g = a <> b;
    fn main(): (Int, Int) = g();
  out: ""
  exit: 1
  stderr: "crash: first 1"
- name: output-stops-at-the-crash
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    kind k(l) = <- l: Int; -> l: Int = 6 / spin(10_000_000, l);
    kind say(l) = -> l: Unit = println("said");
    let first = make(2, k);
    let second = make(2, k);
    let voices = make(2, say);
    graph g = first <> voices[0] <> second <> voices[1];
    fn main(): Unit = { println(show(g(1, 2, 3, 6))); println(show(g(1, 2, 3, 0))) };
  out: "said\nsaid\n(6, 3, (), 2, 1, ())\nsaid\n"
  exit: 1
  stderr: "division by zero"
- name: a-scatter-crashes-in-its-turn
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    node seeds -> all: [Int; 2] = range(0, spin(20_000_000, 3));
    kind k(l) = <- l: Int; -> l: Int = spin(1_000_000, l);
    node later -> y: Int = crash("later " ++ show(spin(1_000_000, 0)));
    let w = make(2, k);
    graph g = (seeds * w) <> later;
    fn main(): (Int, Int, Int) = g();
  out: ""
  exit: 1
  stderr: "a list of length 3 is scattered over 2 ports\n  at main.mc:6"
- name: workers-recurse-deeply
  heavy: true
  source: |
    fn depth(n: Int): Int = if n == 0 then 0 else (depth(n - 1) + 1) % 1_000_000_007;
    kind k(l) = <- l: Int; -> l: Int = depth(l);
    let w = make(3, k);
    graph g = w;
    fn main(): (Int, Int, Int) = g(300_000, 3_000_000, 300_000);
  out: "(300000, 3000000, 300000)\n"
- name: shared-cells-are-used-in-turn
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    let log: Vec(Int) = Vec.of([]);
    kind k(l) = <- l: Int; -> l: Unit = Vec.push(spin((8 - 2 * l) * 1_000_000, l), log);
    let w = make(4, k);
    graph g = w;
    fn main(): List(Int) = { let _ = g(0, 1, 2, 3); Vec.toList(log) };
  out: "[0, 1, 2, 3]\n"
- name: graphs-in-nodes-loops-constants-and-function-values
  heavy: true
  source: |
    fn spin(n: Int, x: Int): Int = if n == 0 then x else spin(n - 1, x);
    node spread <- x: Int; -> all: [Int; 3] = [x, x + 1, x + 2];
    node add <- parts: [Int; 3]; -> total: Int = sum(parts);
    kind leaf(l) = <- l: Int; -> l: Int = sum(Vec.toList(Vec.of([spin(1_000_000, l), 1])));
    kind branch(l) = <- l: Int; -> l: Int = inner(l);
    let leaves = make(3, leaf);
    let branches = make(3, branch);
    graph inner = spread * leaves * add;
    graph outer = spread * branches * add;
    let first: Int = outer(0);
    fn main(): (Int, List(Int)) = (first, map(outer, range(1, 4)) ++ map(fn(g) => g(1), [inner, outer]));
  out: "(27, [36, 45, 54, 9, 36])\n"
- name: a-graph-recurses-through-its-nodes
  heavy: true
  source: |
    node split <- n: Int; -> both: [Int; 2] = [n - 1, n - 2];
    kind half(l) = <- l: Int; -> l: Int = fib(l);
    node add <- parts: [Int; 2]; -> total: Int = sum(parts);
    let halves = make(2, half);
    graph step = split * halves * add;
    fn fib(n: Int): Int = if n < 2 then n else step(n);
    fn main(): Int = fib(25);
  out: "75025\n"
- name: a-large-family-of-brief-nodes-crashes-at-the-first
  heavy: true
  source: |
    let n = 20_000;
    node seeds <- bad: Int; -> all: [(Int, Int); n] = map(fn(i) => (i, bad), range(0, n));
    kind k(l) = <- l: (Int, Int); -> l: Int = { let (i, bad) = l; if i >= bad then crash(show(i)) else i + length(range(0, 50)) };
    node add <- parts: [Int; n]; -> total: Int = sum(parts);
    let w = make(n, k);
    graph g = seeds * w * add;
    fn main(): Int = { println(show(g(n))); g(15_001) };
  out: "200990000\n"
  exit: 1
  stderr: "crash: 15001"
- name: several-ports-in-a-family-and-several-families
  source: |
    node seeds -> all: [Int; 50] = range(0, 50);
    kind two(l) = <- a: Int; <- b: Int; -> l: Int = b; -> other: Int = a;
    kind one(l) = <- l: Int; -> l: Int = -l;
    let pairs = make(20, two);
    let singles = make(10, one);
    node sink <- parts: [Int; 50]; -> ends: List(Int) = take(4, parts) ++ drop(38, parts);
    graph g = seeds * (pairs <> singles) * sink;
    fn main(): List(Int) = g();
  out: "[1, 0, 3, 2, 39, 38, -40, -41, -42, -43, -44, -45, -46, -47, -48, -49]\n"
- name: units-flow-too
  source: |
    node seeds -> all: [Unit; 3] = [(), (), ()];
    kind k(l) = <- l: Unit; -> l: Unit = print("x");
    node count <- parts: [Unit; 3]; -> n: Int = length(parts);
    node drain <- u: Unit;
    let w = make(3, k);
    graph g = seeds * w * count;
    graph h = drain;
    graph nothing = ();
    fn main(): Int = { h(()); nothing(); g() };
  out: "xxx3\n"
- name: functions-flow-too
  source: |
    node seeds <- k: Int; -> all: [Int -> Int; 2] = [fn(x) => x + k, fn(x) => x * k];
    kind twice(l) = <- l: Int -> Int; -> l: Int -> Int = fn(x) => l(l(x));
    let w = make(2, twice);
    graph g = seeds * w;
    fn main(): (Int, Int) = { let (add, times) = g(3); (add(1), times(1)) };
  out: "(7, 9)\n"

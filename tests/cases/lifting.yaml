# Lambda lifting: captures, environments, scopes and names.
- name: lifted-definitions-are-named-after-their-parents
  source: |
    fn main(): Int = {
      fn go(n: Int): Int = sum(map(fn(x) => x + n, [1]));
      let first = go(1);
      fn go(n: Int): Int = n * 10;
      first + go(4) + sum(map(fn(x) => x * x, [2]))
    };
  out: "46\n"
  sets: {main.go: [main.go], "main.go#2": ["main.go#2"], "main.go.fn#1": ["main.go.fn#1"], "main.fn#1": ["main.fn#1"]}
- name: an-inner-function-named-like-an-imported-one
  files: {geo.mc: 'pub fn area(n: Int): Int = n * n;'}
  source: |
    import Geo from "geo.mc";
    fn geo(k: Int): Int = { fn area(n: Int): Int = n + k; area(1) };
    fn main(): Int = geo(1) + Geo.area(3);
  out: "11\n"
  sets: {geo.area: [geo.area], "geo.area#2": ["geo.area#2"]}
- name: equal-lambdas-share-a-definition
  source: |
    fn main(): List(Int) = { let a = 1; let b = 20; [0] |> map(fn(x) => x + a) |> map(fn(y) => y + b) };
  out: "[21]\n"
  sets: {"main.fn#1": ["main.fn#1"], "main.fn#2": []}
- name: lambdas-that-can-crash-keep-their-places
  source: |
    fn main(): List(Int) = [200]
      |> map(fn(x) => 100 / x)
      |> map(fn(x) => 100 / x);
  out: ""
  exit: 1
  stderr: "main.mc:3"
- name: a-lambda-without-type-variables-is-copied-once
  source: |
    fn f(x: a, k: Int): Int = sum(map(fn(n) => n + k, [1]));
    fn main(): Int = f(true, 1) + f("s", 2);
  out: "5\n"
  sets: {"f.fn#1": ["f.fn#1"]}
- name: a-lambda-that-only-calls-a-generic-one-is-generic
  source: |
    fn f(x: a): List(Int) = { fn none(n: Int): Int = n + length(([] : List(a))); map(fn(n) => none(n), [1]) };
    fn main(): List(Int) = f(true) ++ f('c');
  out: "[1, 1]\n"
  sets: {"f.fn#1": ["f.fn#1[Bool]", "f.fn#1[Char]"]}
- name: captures-pass-through-functions-that-do-not-name-them
  source: |
    fn f(a: Int, b: t): List((Int, t)) = {
      fn pair(n: Int): (Int, t) = (n + a, b);
      fn all(n: Int): List((Int, t)) = flatMap(fn(i) => map(fn(j) => if j > 0 then fst((pair(i), all(0))) else pair(0), [0, 1]), range(0, n));
      all(2)
    };
    fn main(): List((Int, Char)) = f(10, 'x');
  out: "[(10, 'x'), (10, 'x'), (10, 'x'), (11, 'x')]\n"
- name: an-inner-generic-uses-outer-bounds-and-captures
  source: |
    fn f(x: a): Text where Show(a) = {
      fn plain(): Text = show(x);
      fn tag(y: b): Text where Show(b) = { let both = fn(z) => (plain(), y, z); show(both(1)) ++ show(both(x)) };
      tag(true)
    };
    fn main(): Text = f('c');
  out: "(\"'c'\", true, 1)(\"'c'\", true, 'c')\n"
- name: inner-generics-call-each-other
  source: |
    fn main(): Int = {
      let k = 5;
      fn left(x: a, y: b, n: Int): Int = if n == 0 then k else right(y, x, n - 1);
      fn right(x: c, y: d, n: Int): Int = 1 + left(x, y, n);
      left(1, true, 3)
    };
  out: "8\n"
- name: a-group-with-many-captures-shares-an-environment
  source: |
    fn f(a: Int, b: Int, c: Int, d: Int, e: Int, g: Int, h: Int, i: Int, j: Int, last: t): (Int, t) = {
      fn ping(n: Int): (Int, t) = if n == 0 then (a + b + c + d + e, last) else pong(n - 1);
      fn pong(n: Int): (Int, t) = if n == 0 then (g + h + i + j, last) else fst((sum(map(fn(m) => fst(ping(m)) + a, [n - 1])), last) |> fn(p) => (p, 0));
      fn beside(): Int = a;
      let (total, t) = ping(4);
      (total + fst(ping(1)) + beside(), t)
    };
    fn main(): (Int, Text) = f(1, 2, 3, 4, 5, 6, 7, 8, 9, "t");
  out: "(48, \"t\")\n"
- name: a-callback-with-many-captures-builds-no-closure
  source: |
    fn twice(f: Int -> Int, x: Int): Int = f(f(x));
    fn f(a: Int, b: Int, c: Int, d: Int, e: Int, g: Int, h: Int, i: Int, j: Int): Int =
      twice(fn(x) => x + a + b + c + d + e + g + h + i + j, 0);
    fn main(): Int = f(1, 2, 3, 4, 5, 6, 7, 8, 9);
  out: "90\n"
  closures: 0
- name: curried-inner-functions-and-lambdas-are-called-directly
  source: |
    fn main(): Int = {
      let k = 1;
      fn go(n: Int) = fn(total: Int) => if n == 0 then total else go(n - 1)(total + k);
      let add = fn(x) => fn(y) => x + y + k;
      (3 |> add(go(10)(0))) + (fn(x) => x * 2)(14)
    };
  out: "42\n"
  closures: 0
- name: an-inner-function-escapes-with-its-captures
  source: |
    fn counter(start: Int): Unit -> Int = {
      let cell = Ref.new(start);
      fn next(_: Unit): Int = { Ref.set(Ref.get(cell) + 1, cell); Ref.get(cell) };
      next
    };
    fn main(): List(Int) = { let a = counter(0); let b = counter(10); [a(()), b(()), a(())] };
  out: "[1, 11, 2]\n"
- name: pattern-variables-are-captured
  source: |
    fn f(r: Result((Int, Int), Int)): Int -> Int = match r { Ok((n, 0)) | Err(n) => fn(x) => x + n, Ok((a, b)) => fn(x) => x * a * b };
    fn main(): List(Int) = [Ok((1, 0)), Err(2), Ok((3, 4))] |> map(fn(r) => f(r)(10));
  out: "[11, 12, 120]\n"
- {name: growth-in-an-unused-inner-generic, out: "0\n", source: 'fn f(x: a): Int = { fn unused(y: b): Int = f([x]); 0 }; fn main(): Int = 0;'}

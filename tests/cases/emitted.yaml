# What the emitted Go promises: room to recurse, the right places, and the same bytes.
- name: deep-with-a-large-record-on-the-stack
  source: |
    type R = R(a: Int, b: Int, c: Int, d: Int, e: Int, f: Int, g: Int, h: Int, i: Int, j: Int, k: Int, l: Int, m: Int);
    fn pick(r: R, n: Int): Int = if n <= 0 then r.a else pick(r, n - 1) + 1;
    fn f(n: Int): Int = if n == 0 then 0 else pick(R(n, n, n, n, n, n, n, n, n, n, n, n, n), 1) + f(n - 1);
    fn main(): Int = f(9000000);
  out: "40500013500000\n"
  heavy: true
- name: deep-with-a-vec-on-the-stack
  go: "1.26"
  source: |
    fn f(n: Int): Int = if n == 0 then 0 else { let v = Vec.of([n, 2]); f(n - 1) + v[1] };
    fn main(): Int = f(9000000);
  out: "18000000\n"
  heavy: true
- name: deep-through-a-function-value
  source: |
    fn hide(n: Int, x: a): a = if n > 0 then hide(n - 1, x) else x;
    fn go(k: Int, n: Int): Int = if n == 0 then 0 else hide(1, go(k))(n - 1) + Text.size("${n} ${k} ${n}");
    fn main(): Int = go(1, 9000000);
  out: "150777792\n"
  heavy: true
- name: a-missed-base-case-is-a-crash-and-loses-no-output
  source: |
    fn down(n: Int): Int = if n == 0 then 0 else 1 + down(n - 2);
    fn main(): Int = { println("started"); down(7) };
  out: "started\n"
  exit: 1
  stderr: "crash:"
  heavy: true
- name: a-panic-deep-in-a-recursion-can-be-recovered
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    kit/kit.mc: |
      pub fn walk(n: Int, t: Text, f: Int -> Int): Text =
        if n == 0 then show(f(0)) else { let r = walk(n - 1, t, f); if Text.size(r) > 9 then t else r ++ t };
    main.go: |
      package main
      import ("ex.test/m/kit"; "fmt")
      func main() { defer func() { fmt.Println(recover()) }(); kit.Walk(1000000, "x", func(int64) int64 { panic("from Go") }) }
  script: monocert emit kit/kit.mc --package kit -o kit/kit.go && go run .
  out: "from Go\n"
- name: a-vec-beyond-the-memory-is-a-crash
  source: |
    fn main(): Int = {
      println("started");
      Vec.length(Vec.filled(1 << 40, 0))
    };
  out: "started\n"
  exit: 1
  stderr: "crash: a Vec of 1099511627776 elements is too large\n  at main.mc:3:"
  heavy: true
- name: a-vec-beyond-the-limit-of-the-process-is-a-crash
  source: "fn main(): Int = Vec.length(Vec.filled(1000000000, 0));"
  script: monocert build main.mc -o main && ulimit -v 4000000 && ./main
  out: ""
  exit: 1
  stderr: "crash: a Vec of 1000000000 elements is too large"
- name: equal-lambdas-crash-at-their-own-places
  source: |
    fn first(xs: List(Int)): List(Int) = map(fn(x) => Int.mod(10, x), xs);
    fn second(xs: List(Int)): List(Int) = map(fn(x) => Int.mod(10, x), xs);
    fn main(): Unit = { println(show(first([1, 2]))); println(show(second([0]))) };
  out: "[0, 0]\n"
  exit: 1
  stderr: "main.mc:2:"
- name: a-long-literal-is-written-once
  script: |
    { printf 'let page = "%050000d";\nfn main(): Unit = {\n' 0; for i in $(seq 1000); do echo 'print(page);'; done; echo '};'; } >main.mc
    monocert emit main.mc -o out.go && test "$(wc -c <out.go)" -lt 1000000
  out: ""
- name: a-trace-names-the-line-that-crashed
  files:
    go.mod: "module ex.test/m\n\ngo 1.19\n"
    p/p.mc: "pub fn divide(a: Int, b: Int): Int = a / b;\npub fn innocent(a: Int): Int = a;\n"
    main.go: "package main\n\nimport \"ex.test/m/p\"\n\nfunc main() { p.Divide(1, 0) }\n"
  script: monocert emit p/p.mc --package p -o p/p.go && go run . 2>trace.txt; grep -c 'p.mc:2' trace.txt; test -s trace.txt
  out: "0\n"
- name: two-builds-are-the-same-bytes
  source: "fn main(): Int = 3;"
  script: |
    export MONOCERT_CACHE=off; mkdir elsewhere; cp main.mc elsewhere
    monocert build main.mc -o one && (cd elsewhere && monocert build main.mc -o ../two) && cmp one two
  out: ""
- name: a-tested-divisor-and-a-negated-product-are-spaced-as-gofmt-would
  source: |
    fn f(a: Int, x: Float): Unit = { let _ = 1 / (a + 9); println("${-(x * x)} and") };
    fn main(): Unit = each(fn(g) => g(3, 1.5), [f, f]);
  out: "-2.25 and\n-2.25 and\n"

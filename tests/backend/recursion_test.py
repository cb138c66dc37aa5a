"""No recursion ends in Go's fatal error. `make soak` goes the whole ten million calls deep."""
import os
import platform
import unittest

from support import MONOCERT, SOAK, InModule

HIDE = "fn hide(n: Int, x: a): a = if n > 0 then hide(n - 1, x) else x;\n"
WIDE = ", ".join(f"p{i}: Int" for i in range(61))
# Each `f(n)` gives n, by another kind of cycle.
SHAPES = HIDE + f"""
type R = R({", ".join(f"f{i}: Int" for i in range(13))});
fn pick(r: R, n: Int): Int = if n <= 0 then r.f0 else pick(r, n - 1) + 1;
pub fn record(n: Int): Int = if n == 0 then 0 else pick(R({", ".join(["0"] * 12)}, n), 1) + record(n - 1);
pub fn vec(n: Int): Int = if n == 0 then 0 else {{ let v = Vec.of([n, 1]); vec(n - 1) + v[1] }};
pub fn bare(n: Int): Int = if n == 0 then 0 else hide(1, bare)(n - 1) + 1;
fn holding(k: Int, n: Int): Int = if n == 0 then 0 else hide(1, holding(k))(n - 1) + k;
pub fn held(n: Int): Int = holding(1, n);
fn both(k: Text, n: Int): Float = if n == 0 then 0.0 else hide(1, hide(1, both)(k))(n - 1) + 1.0;
pub fn partial(n: Int): Int = Float.toInt(both("", n));
pub fn knot(n: Int): Int = {{
  let cell = Ref.new(fn(k: Int) => ());
  let count = Ref.new(0);
  Ref.set(fn(k) => if k > 0 then {{ Ref.get(cell)(k - 1); Ref.set(Ref.get(count) + 1, count) }}, cell);
  Ref.get(cell)(n);
  Ref.get(count)
}};
extern fn search(n: Int, test: Int -> Bool): Int = "sort.Search";
fn ask(n: Int): Int = if n == 0 then 0 else search(1, fn(_) => ask(n - 1) == 0);
pub fn foreign(n: Int): Int = n + ask(min(n, 2500000));
node down <- n: Int; -> m: Int = if n == 0 then 0 else circuit(n - 1) + 1;
graph again = down;
pub fn circuit(n: Int): Int = again(n);
fn many({WIDE}): Byte = if p60 == 0 then Byte.of(0) else {{
  let r = hide(1, many)({", ".join(["0"] * 60)}, p60 - 1);
  Byte.of(Byte.toInt(r))
}};
pub fn wide(n: Int): Int = Byte.toInt(many({", ".join(["0"] * 60)}, n / 20)) + n;
"""
NAMES = ["record", "vec", "bare", "held", "partial", "knot", "foreign", "circuit", "wide"]
ENDLESS = 'fn down(n: Int): Int = 1 + down(n + 1);\nfn main(): Int = { println("started"); down(0) };\n'
TOO_DEEP = "crash: recursion is too deep\n  at main.mc:1:4\n"
# Go calls `again` during a later extern than the one that was given it. Each round has `padding` ordinary calls too.
STORED = """import Flag from "go:flag";
fn under(padding: Int, flags: Flag.FlagSet, n: Int): Int =
  if padding > 0 then under(padding - 1, flags, n) + 1 else if flags.Set("again", show(n)) |> Result.isOk then 0 else 1;
fn rounds(count: Int, padding: Int): Int = {
  let (flags, done) = (Flag.NewFlagSet("", Flag.ContinueOnError), Ref.new(0));
  fn again(text: Text): Result(Unit, Text) = {
    let n = withDefault(0, Int.parse(text));
    if n != 0 && under(padding, flags, n - 1) == padding then Ref.set(Ref.get(done) + 1, done);
    Ok(())
  };
  flags.Func("again", "", again);
  under(0, flags, count) + Ref.get(done)
};
fn main(): List(Int) = {
  println("started");
  let numbers = List.filterMap(Int.parse, IO.args());
  match numbers {
    [tasks, count, padding] =>
      List.init(tasks, fn(_) => Task.spawn(fn() => rounds(count, padding))) |> map(Task.await),
    _ => [],
  }
};
"""
# The host's function calls `Walk` again. The extern makes every level look for a panic of Go's.
EXPORTED = """extern fn upper(t: Text): Text = "strings.ToUpper";
pub fn walk(n: Int, again: Int -> Int): Int = if n == 0 then Text.size(upper("")) else again(n - 1) + 1;
"""
REENTRY = """var again func(int64) int64
    again = func(n int64) int64 { return kit.Walk(n, again) }
"""
ROOM = 800 if SOAK else 250  # In MB, for an endless recursion through Go.
ON_386 = {**os.environ, "GOARCH": "386"}
needs_386 = unittest.skipUnless(platform.machine() == "x86_64", "it runs a 386 executable")


class Recursion(InModule):
    def run_host(self, source, imports, body, env=None):
        self.write(source, "kit/kit.mc")
        self.call(MONOCERT, "emit", "kit/kit.mc", "--package", "kit", "-o", "kit/main.go")
        self.assert_tidy()
        quoted = "; ".join(f'"{path}"' for path in [*imports, "fmt", "emitted/kit"])
        self.write(f"package main\nimport ({quoted})\nfunc main() {{\n{body}\n}}\n", "host.go")
        return self.call("go", "run", "host.go", env=env)

    def check_shapes(self, depth, env=None, start=""):
        body = f"""{start}
            for _, f := range []func(int64) int64{{{", ".join("kit." + name.title() for name in NAMES)}}} {{
                fmt.Println(f({depth})); debug.FreeOSMemory()
            }}"""
        self.assertEqual(self.run_host(SHAPES, ["runtime/debug"], body, env), f"{depth}\n" * len(NAMES))

    def test_every_kind_of_cycle(self):
        self.check_shapes(10_000_000 if SOAK else 600_000)

    @needs_386
    def test_every_kind_of_cycle_on_386(self):
        # Go allows a stack only 128 MB there. With half of that, half the depth overflows it.
        self.check_shapes(10_000_000 if SOAK else 2_000_000, ON_386, "debug.SetMaxStack(1 << 26)")

    def test_goroutines_end_as_their_deepest_calls_do(self):
        body = """results := make([]interface{}, 4)
            var group sync.WaitGroup
            ends := []func(){func() {}, func() { panic("from Go") }, runtime.Goexit, func() { panic(7) }}
            for i, end := range ends {
                group.Add(1)
                go func(i int, end func()) {
                    defer group.Done()
                    defer func() { if problem := recover(); problem != nil { results[i] = problem } }()
                    results[i] = kit.Walk(600000, end)
                }(i, end)
            }
            group.Wait()
            fmt.Println(results...)"""
        source = "pub fn walk(n: Int, f: Unit -> Unit): Int = if n == 0 then { f(()); 0 } else walk(n - 1, f) + 1;"
        self.assertEqual(self.run_host(source, ["runtime", "sync"], body), "600000 from Go <nil> 7\n")

    def build_stored(self, env=None):
        self.write(STORED)
        self.call(MONOCERT, "build", "main.mc", "-o", "stored", env=env)

    @needs_386
    def test_through_a_stored_callback(self):
        self.build_stored(ON_386)
        for tasks, count, padding in (1, 1_500_000, 0), (1, 2000, 3000), (8, 50_000, 1):
            with self.subTest(tasks=tasks, padding=padding):
                output = self.call("./stored", str(tasks), str(count), str(padding))
                self.assertEqual(output, f"started\n{[count] * tasks}\n")

    def test_an_endless_one_through_a_stored_callback(self):
        self.build_stored()
        self.emit(STORED)
        self.assert_tidy()
        limit = self.address_limit(ROOM)
        for arguments in "1 -1 0", "1 -1 3000", "50 -1 1":
            with self.subTest(arguments):
                done = self.expect("sh", "-c", f"ulimit -v {limit} && exec ./stored {arguments}", status=1)
                self.assertEqual(done.stdout, "started\n")
                self.assertRegex(done.stderr, r"\Acrash: recursion is too deep\n  at main.mc:(2:4|6:6)\n\Z")

    def test_through_an_exported_function(self):
        body = REENTRY + "debug.SetMaxStack(1 << 26); fmt.Println(again(1000000))"
        self.assertEqual(self.run_host(EXPORTED, ["runtime/debug"], body), "1000000\n")

    def test_an_endless_one_through_an_exported_function(self):
        limit = self.address_limit(ROOM) << 10
        body = REENTRY + f"""defer func() {{ fmt.Println(recover()); fmt.Println(again(5000)) }}()
            syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{{Cur: {limit}, Max: {limit}}})
            again(-1)"""
        output = self.run_host(EXPORTED, ["syscall"], body)
        self.assertEqual(output, "crash: recursion is too deep\n  at kit.mc:2:8\n5000\n")

    def test_a_shallow_call_stays_on_its_goroutine(self):
        body = """moved := 0
            look := func(int64) int64 {
                var trace [12]byte
                runtime.Stack(trace[:], false)
                if string(trace[:]) != "goroutine 1 " { moved++ }
                return 0
            }
            for i := 0; i < 20000; i++ { kit.Walk(1, look) }
            fmt.Println(moved)"""
        self.assertEqual(self.run_host(EXPORTED, ["runtime"], body), "0\n")

    def test_a_callback_that_leads_to_no_extern_is_not_sampled(self):
        source = STORED.replace("under(padding, flags, n - 1)", "n")
        self.assertIn("stackIsDeep", self.emit(STORED))
        self.assertNotIn("stackIsDeep", self.emit(source))

    def assert_too_deep(self, *command, env=None):
        self.write(ENDLESS)
        self.call(MONOCERT, "build", "main.mc", "-o", "endless", env=env)
        done = self.expect(*command, status=1)
        self.assertEqual((done.stdout, done.stderr), ("started\n", TOO_DEEP))

    def test_an_endless_one_stops_before_the_memory_ends(self):
        self.assert_too_deep("sh", "-c", "ulimit -v 1500000 && exec ./endless")

    @unittest.skipUnless(SOAK, "it takes 2 GB")
    def test_an_endless_one_stops_where_there_is_plenty(self):
        self.assert_too_deep("./endless")

    @needs_386
    @unittest.skipUnless(SOAK, "it takes 2 GB")
    def test_an_endless_one_stops_on_386(self):
        self.assert_too_deep("./endless", env=ON_386)

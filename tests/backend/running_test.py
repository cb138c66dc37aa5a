"""What shows only while the emitted Go runs: its allocations, its places, and how it ends."""
import os
import re
import signal
import subprocess

from support import InModule

# Makes the program report its allocations: it runs before the program's own `main`, which it calls.
COUNTER = """package main

import "runtime"

func init() {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	main()
	runtime.ReadMemStats(&after)
	println(after.Mallocs - before.Mallocs)
	panic("counted")
}
"""


class Running(InModule):
    def build(self, source):
        self.emit(source)
        self.call("go", "build", "-o", "program", ".")
        return self.folder / "program"

    def allocations(self, source, expected):
        (self.folder / "counter.go").write_text(COUNTER)
        done = subprocess.run([self.build(source)], capture_output=True, text=True, check=False)
        self.assertEqual(done.stdout, f"{expected}\n")
        return int(done.stderr.split()[0])

    def test_the_count_sees_allocations(self):
        self.assertGreater(self.allocations("""fn main(): Int = {
            let v = Vec.new(); loop(0, 100000, fn(i) => Vec.push(Ref.new(i), v)); Vec.length(v) };""", 100000), 100000)

    def test_a_curried_inner_recursion_allocates_nothing(self):
        self.assertLess(self.allocations("""fn once(step: Int): Int = {
              let rec go: Int -> Int -> Int -> Int -> Int = fn(a) => fn(b) => fn(c) => fn(d) =>
                if a == 0 then b + c + d else 1 + go(a - 1)(b + step)(d)(c);
              go(3)(0)(1)(2)
            };
            fn main(): Int = { let r = Ref.new(0); loop(0, 1000000, fn(i) => Ref.set(once(i), r)); Ref.get(r) };""",
                                         3000003), 100)

    def test_unknown_functions_and_small_data_allocate_nothing(self):
        self.assertLess(self.allocations("""
            fn add(k: Int, x: Int, y: Int): Result((Int, Int), Text) = Ok((k + x, y));
            fn next(r: Ref(Int)): Int = { Ref.set(Ref.get(r) + 1, r); 1 };
            fn main(): Int = {
              let fs = Vec.of([add(1), fn(x, y) => Err("no"), fn(x) => crash("never")]);
              let r = Ref.new(0);
              loop(0, 1000000, fn(i) => match fs[i % 2](i, next(r)) { Ok((_, y)) => { next(r); }, Err(_) => () });
              Ref.get(r)
            };""", 1500000), 100)

    def test_a_pipeline_allocates_one_list_in_chunks(self):
        self.assertLess(self.allocations("fn main(): Int = range(0, 320000) |> map(fn(x) => x % 2) |> reverse |> sum;",
                                         160000), 10200)

    def test_a_stack_trace_points_at_source_lines(self):
        program = self.build("""fn wait(n: Int): Int =
              if n == 0 then {
                eprintln("ready");
                Vec.length(IO.readStdin())
              } else
                1 + wait(n - 1);
            fn main(): Int = wait(5);""")
        with subprocess.Popen([program], stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True,
                              env={**os.environ, "GOTRACEBACK": "all"}) as running:
            self.assertEqual(running.stderr.readline(), "ready\n")
            running.send_signal(signal.SIGABRT)
            lines = set(re.findall(r"main\.mc:(\d+)", running.stderr.read()))
        self.assertIn(lines - {"1"}, [{"3", "6", "7"}, {"4", "6", "7"}])

    def test_a_closed_pipe_ends_it_quietly(self):
        program = self.build('fn main(): Unit = loop(0, 1000000000000, fn(_) => println("y"));')
        with subprocess.Popen([program], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as running:
            running.stdout.close()
            self.assertEqual((running.stderr.read(), running.wait()), (b"", -signal.SIGPIPE))

"""A Vec, a Buffer or a repeated Text that outgrows the memory is a crash at the program's own line."""
import os
import platform
import unittest

from support import MONOCERT, SOAK, InModule

# Each is a line of the program, with what the crash says is too large.
ENDLESS = [
    ("{ let v = Vec.new(); while true { Vec.push(n, v); } }", r"a Vec of \d+ elements"),
    ("{ let v = Vec.new(); while true { Vec.push((true, n, false), v); } }", r"a Vec of \d+ elements"),
    ('{ let v = Vec.new(); while true { Vec.push("a", v); } }', r"a Vec of \d+ elements"),
    ("{ let v = Vec.of([n]); while true { Vec.extend(v, v); } }", r"a Vec of \d+ elements"),
    ("{ let (v, more) = (Vec.new(), Vec.filled(99, n)); while true { Vec.extend(more, v); } }",
     r"a Vec of \d+ elements"),
    ("println(show(Vec.length(Vec.init(1 << 40, fn(i) => i + n))))", "a Vec of 1099511627776 elements"),
    ('{ let b = Buffer.new(); while true { Buffer.add("some more text", b); } }', r"a Buffer of \d+ bytes"),
    ("{ let b = Buffer.new(); while true { Buffer.addChar('a', b); } }", r"a Buffer of \d+ bytes"),
    ("{ let b = Buffer.new(); while true { Buffer.addChar('€', b); } }", r"a Buffer of \d+ bytes"),
    ("{ let b = Buffer.new(); while true { Buffer.add(show(n << 50), b); } }", r"a Buffer of \d+ bytes"),
    ('println(Text.join(Text.repeat(1 << 20, "-"), List.init(1 << 20, show)))', r"a Buffer of \d+ bytes"),
    ('{ let t = Text.repeat(9999, "abcdefgh\\n"); println(Json.encode(Vec.filled(1 << 20, t))) }',
     r"a Buffer of \d+ bytes"),
    ('println(Text.repeat(1 << 40, "ab"))', "a Text of 1099511627776 times 2 bytes"),
    ('println(Text.repeat(Int.greatest, "abc"))', "a Text of 9223372036854775807 times 3 bytes"),
]
FITTING = """{
    let (v, b) = (Vec.new(), Buffer.new());
    for i in 0..5_000_000 { Vec.push(i, v); Buffer.add("0123456", b); Buffer.addChar('7', b); }
    println(show((Vec.length(v), Buffer.text(b) == Text.repeat(5_000_000, "01234567"))))
  }"""
PROGRAM = "fn grow(n: Int): Unit = match n {\n" + "".join(
    f"  {i} => {line},\n" for i, (line, _) in enumerate(ENDLESS)) + f"""  _ => {FITTING},
}};
fn main(): Unit = {{ println("started"); each(grow, List.filterMap(Int.parse, IO.args())) }};
"""
# It keeps 150 MB, and then makes 400 MB of garbage.
WASTEFUL = """fn main(): Int = {
  let rows = Vec.init(15_000, fn(i) => Vec.filled(1250, i));
  for i in 0..40_000 { rows[i % 15_000] = Vec.init(1250, fn(k) => k % (i + 1)); }
  rows[7][7]
};
"""
ROOMS = range(250, 2000, 230) if SOAK else [250]  # In MB.


class Growth(InModule):
    def run_within(self, kilobytes, number, status):
        return self.expect("sh", "-c", f"ulimit -v {kilobytes} && exec ./grow {number}", status=status)

    def check_endless(self, *options, env=None):
        self.write(PROGRAM)
        self.call(MONOCERT, "build", "main.mc", "-o", "grow", *options, env=env)
        for limit in [self.address_limit(room, env) for room in ROOMS]:
            for number, (line, what) in enumerate(ENDLESS):
                with self.subTest(line, limit=limit):
                    done = self.run_within(limit, number, status=1)
                    self.assertEqual(done.stdout, "started\n")
                    self.assertRegex(done.stderr, rf"\Acrash: {what} is too large\n  at main.mc:{number + 2}\b")

    def test_optimized(self):
        self.check_endless()
        self.assertEqual(self.run_within(2_000_000, -1, status=0).stdout, "started\n(5000000, true)\n")

    def test_for_a_debugger(self):
        # Nothing is inlined for speed there, so the place must come from a caller of the library.
        self.check_endless("--debug")

    @unittest.skipUnless(platform.machine() == "x86_64", "it runs a 386 executable")
    def test_on_386(self):
        self.check_endless(env={**os.environ, "GOARCH": "386"})

    def test_garbage_does_not_fill_the_memory(self):
        self.write(WASTEFUL)
        self.call(MONOCERT, "build", "main.mc", "-o", "grow")
        self.assertEqual(self.run_within(self.address_limit(380), 0, status=0).stdout, "7\n")

    def test_a_package_panics_with_a_line_of_its_go(self):
        self.write('pub fn dashes(n: Int): Text = Text.repeat(n, "-");', "kit/kit.mc")
        self.call(MONOCERT, "emit", "kit/kit.mc", "--package", "kit", "-o", "kit/main.go")
        self.assert_tidy()
        self.write("""package main
            import ("fmt"; "emitted/kit")
            func main() { defer func() { fmt.Println(recover()) }(); kit.Dashes(1 << 50) }""", "host.go")
        self.assertRegex(self.call("go", "run", "host.go"), r"too large\n  at .*kit/main.go:\d+\n")

    def test_go_still_inlines_an_addition(self):
        self.emit(PROGRAM)
        self.assert_tidy()
        remarks = self.expect("go", "build", "-gcflags=-m", "-o", "grow", "main.go").stderr
        for name in "bufferAdd", "bufferAddChar", "bufferText":
            self.assertIn(f"can inline {name}\n", remarks)

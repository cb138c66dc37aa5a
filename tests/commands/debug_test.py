"""`--debug` and `--profile`."""
import re

from support import MONOCERT, ROOT, InModule

LOCALS = """type Shape = Square(Int) | Box(Int, Int);
fn area(shape: Shape, len: Int): Int = match shape {
  Square(side) => side * side,
  Box(side, height) => {
    let margin = 2;
    let inner = side * height;
    inner + margin + len
  },
};
fn stack(count: Int): Int = if count == 0 then area(Box(3, 4), 1) else stack(count - 1) + 1;
fn main(): Int = stack(1);
"""


class Debug(InModule):
    def crash(self, source):
        self.write(source)
        return self.expect(MONOCERT, "run", "main.mc", "--debug", status=1).stderr

    def test_the_example_of_the_manual(self):
        source, report = re.findall(r"```\n(.*?)```", (ROOT / "specs/debugging.md").read_text(), re.DOTALL)[:2]
        self.assertEqual(self.crash(source), report)

    def test_callers_through_lambdas_files_and_recursion(self):
        self.write("pub fn check(n: Int): Int =\n  10 / n;\n", "lib/other.mc")
        report = self.crash("""import Other from "lib/other.mc";
            fn twice(f: Int -> Int): Int = Ref.get(Ref.new(f))(0) + 1;
            fn first(k: Int): Int = twice(fn(n) => Other.check(n + k));
            fn second(k: Int): Int = twice(
              fn(n) => Other.check(n + k));
            fn down(n: Int): Int = if n == 0 then second(0) else 1 +
              down(n - 1);
            let answer = first(1) + down(900);
            fn main(): Int = answer;""")
        self.assertEqual(report.replace("  called from main.mc:", ""),
                         "crash: division by zero\n  at lib/other.mc:2:6\n5\n2\n4\n6\n7 (900 times)\n8\n")

    def test_a_task_has_no_caller_above_its_function(self):
        report = self.crash("""fn divide(n: Int): Int = 10 / n;
            fn main(): Int = Task.await(Task.spawn(fn() =>
              divide(0) + 1));""")
        self.assertEqual(report, "crash: division by zero\n  at main.mc:1:29\n  called from main.mc:3\n")

    def test_a_long_list_loses_its_middle(self):
        report = self.crash("""fn even(n: Int): Int = if n == 0 then crash("end") else odd(n - 1) + 1;
            fn odd(n: Int): Int = even(n - 1) + 1;
            fn main(): Int = even(100);""").splitlines()
        self.assertEqual((len(report), report[22], report[-1]), (33, "  ... 71 more", "  called from main.mc:3"))

    def test_gdb_shows_the_names_of_the_source(self):
        self.emit(LOCALS, "--debug")
        self.assert_tidy()
        self.call(MONOCERT, "build", "main.mc", "--debug", "-o", "main")
        steps = ["break main.mc:7", "run", "backtrace", "info locals"]
        shown = self.call("gdb", "-nx", "-batch", "-cd", "/", *(f"-ex={step}" for step in steps), self.folder / "main",
                          quiet=False)
        self.assertRegex(shown, r"#0 +main\.area \(shape=.*, len_1=1.*main\.mc:7\n#1 .* main\.stack \(count=0")
        for line in ["7\t    inner + margin + len", "inner = 12", "margin = 2", "side = 3", "height = 4"]:
            self.assertIn(line + "\n", shown)

    def test_a_profile_is_written_however_the_program_ends(self):
        work = "fn spin(n: Int, x: Int): Int =\n  if n == 0 then x else spin(n - 1, x * x % 1000003 + n);\n"
        for ending, status in [("()", 0), ("IO.exit(3)", 3), ('crash("no")', 1)]:
            self.write(work + f"fn main(): Unit = {{ println(show(spin(30000000, 1))); {ending} }};")
            self.expect(MONOCERT, "run", "main.mc", "--profile", f"{status}.out", status=status)
            self.assertIn("main.mc:2", self.call("go", "tool", "pprof", "-top", "-lines", f"{status}.out", quiet=False))

    def test_a_profile_needs_a_file_of_its_own(self):
        self.write("fn main(): Int = 1;")
        for path, status, message in [("-", 2, "needs a file"), ("main.mc", 2, "overwrite"), ("no/p", 1, "no/p")]:
            self.assertIn(message, self.expect(MONOCERT, "run", "main.mc", "--profile", path, status=status).stderr)

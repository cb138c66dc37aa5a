"""`monocert test`."""
import json
import os
import re

from support import ROOT, InFolder

SAMPLE = r"""let count = Ref.new(0);
fn at(v: Vec(Int), i: Int): Int = v[i];
fn bump(): Int = { Ref.update(fn(n) => n + 1, count); Ref.get(count) };
type Problem = Problem(code: Int);
test "quiet" { println("unseen"); eprintln("unseen"); assertEqual(bump(), 1) }
test "fresh" { assertEqual(bump(), 1); assertEqual((IO.args(), IO.readLine()), ([], None)); return; }
test "beside its file" { assertEqual(IO.readText("data.txt")?, "data") }
test "a lambda keeps its ?" { assertEqual(map(fn(t) => Some(Int.parse(t)?), ["x"]), [None]) }
test "callers" {
  print("before");
  assert(at(Vec.new(), 3) == 0)
}
test "error" { for code in [7] { let _: Int = Err(Problem(code))?; } }
test "none" { Int.parse("x")?; }
test "exits" { IO.exit(0) }
test "endless" { println("started"); while true { } }
test "half a line" { IO.eprint("so far, "); crash("no further") }
"""


class Testing(InFolder):
    def test_the_example_of_the_manual(self):
        source, session = re.findall(r"```text\n(.*?)```", (ROOT / "specs/tests.md").read_text(), re.S)
        self.write(source)
        self.assertEqual("$ monocert test\n" + self.expect("monocert", "test", status=1).stdout, session)
        self.assertEqual(self.call("monocert", "test", "main.mc", "--only", "alve", "--plain"), "1 passed, 0 failed\n")

    def test_every_outcome(self):
        self.write(SAMPLE, "lib/sample.mc")
        self.write("data", "lib/data.txt")
        self.write("fn unchecked(): Int = true;", "lib/untested.mc")
        done = self.expect("monocert", "test", "--time-limit", "2", status=1, stdin="line\n",
                           env={**os.environ, "MONOCERT_TEST": "5"})
        self.assertEqual(done.stderr, "")
        self.assertEqual(done.stdout, """\
FAIL lib/sample.mc:9: callers
  before
  crash: index 3 is out of range for length 0
    at lib/sample.mc:2:36
    called from lib/sample.mc:11
FAIL lib/sample.mc:13: error
  crash: `?` met the error Problem(code: 7)
    at lib/sample.mc:13:65
    called from lib/sample.mc:13
FAIL lib/sample.mc:14: none
  crash: `?` met None
    at lib/sample.mc:14:29
FAIL lib/sample.mc:15: exits
  it exited with status 0 before its end
FAIL lib/sample.mc:16: endless
  started
  it was stopped after 2 s; `--time-limit` allows more
FAIL lib/sample.mc:17: half a line
  so far, crash: no further
    at lib/sample.mc:17:45
4 passed, 6 failed
""")

    def test_json_and_files_that_do_not_compile(self):
        self.write('test "<a> \\"é\\"" { assert(1) }', "a.mc")
        self.write('import A from "lib/c.mc";\ntest "b" { A.f() }\ntest "c" { print("out"); assert(false) }', "b.mc")
        self.write('pub fn f(): Unit = (); test "not of b" { unknown() }', "lib/c.mc")
        done = self.expect("monocert", "test", "a.mc", "b.mc", "--json", status=1)
        self.assertEqual([json.loads(line)["code"] for line in done.stderr.splitlines()], ["E_TYPE"])
        self.assertEqual([json.loads(line) for line in done.stdout.splitlines()], [
            {"outcome": "not_built", "name": '<a> "é"', "file": "a.mc", "line": 1, "stdout": "", "stderr": "",
             "reason": "its file does not compile"},
            {"outcome": "passed", "name": "b", "file": "b.mc", "line": 2},
            {"outcome": "failed", "name": "c", "file": "b.mc", "line": 3, "stdout": "out", "reason": "",
             "stderr": "crash: assertion failed\n  at b.mc:3:26\n"},
            {"passed": 1, "failed": 2}])

    def test_what_is_no_test(self):
        self.assertEqual(self.call("monocert", "test"), "0 passed, 0 failed\n")
        self.write('test { }')
        self.assertIn("E_SYNTAX", self.expect("monocert", "test", status=1).stderr)
        self.assertIn("absent.mc", self.expect("monocert", "test", "absent.mc", status=2).stderr)
        self.assertIn("positive", self.expect("monocert", "test", "--time-limit", "0", status=2).stderr)

    def test_the_verifier_is_asked(self):
        self.write('test "t" { }')
        done = self.expect("monocert", "test", status=None, env={**os.environ, "MONOCERT_VERIFIER": "/bin/false"})
        self.assertEqual((done.returncode > 1, done.stdout), (True, ""))

    def test_only_check_types_them(self):
        self.write("fn main(): Int = 1;\n")
        without = self.call("monocert", "certify", "main.mc", "-o", "-", quiet=False)
        self.write('fn main(): Int = 1;\ntest "a" { 1 == 1 }\ntest "b" { let _: Int = Err(abs)?; }\n')
        self.assertEqual(self.call("monocert", "certify", "main.mc", "-o", "-", quiet=False), without)
        errors = self.expect("monocert", "check", "main.mc", status=1).stderr
        self.assertEqual(re.findall(r"main.mc:(\d):\d+: error\[(\w+)", errors), [("2", "E_TYPE"), ("3", "E_TRAIT")])
        self.assertIn("assertEqual", errors)

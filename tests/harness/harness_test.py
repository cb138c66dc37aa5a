"""The harness notices each kind of failure."""
import re
import sys

from support import ROOT, InFolder

WRONG_CASES = r"""
- {name: right, source: &one 'fn main(): Int = id(1);', out: "1\n", closures: 0,
   sets: {Prelude.id: ['Prelude.id[Int]']}}
- {name: out, source: *one, out: "2\n"}
- {name: exit, source: *one, out: "1\n", exit: 1}
- {name: stderr, source: *one, out: "1\n", stderr: crash}
- {name: sets, source: *one, out: "1\n", sets: {Prelude.id: []}}
- {name: closures, source: *one, out: "1\n", closures: 1}
- {name: total, source: *one, out: "1\n", total: {main: false}}
- {name: nodes, source: *one, out: "1\n", nodes: [absent]}
- {name: key, source: *one, out: "1\n", exits: 0}
- {name: memory, source: *one, out: "1\n", memory: -1}
- {name: script, script: echo 2, out: "1\n"}
- {name: later, source: *one, out: "2\n", go: "99.0"}
- {name: code, source: 'fn main(): Int = true;', error: B017}
- {name: line, source: 'fn main(): Int = true;', error: E_TYPE, line: 2}
- {name: mentions, source: 'fn main(): Int = true; // quoted', error: E_TYPE, mentions: [quoted]}
"""


class Harness(InFolder):
    def fails(self, *words):
        return self.expect(sys.executable, "-B", ROOT / "tests/harness/run.py", *words, status=1).stdout

    def test_each_key_of_a_case_can_fail(self):
        self.write(WRONG_CASES, "wrong.yaml")
        log = self.fails("wrong.yaml")
        self.assertCountEqual(re.findall(r"FAILED wrong.yaml: (\w+)", log),
                              set(re.findall(r"name: (\w+)", WRONG_CASES)) - {"right", "later"})
        self.assertTrue(log.endswith("\n1 passed, 13 failed, 1 skipped\n"), log)

    def test_a_suite_that_dies_is_a_failure(self):
        self.write("import absent_module\n", "broken_test.py")
        self.assertTrue(self.fails(".").endswith("\n0 passed, 1 failed\n"))

    def test_running_nothing_is_a_failure(self):
        self.write(WRONG_CASES, "wrong.yaml")
        self.assertEqual(self.fails("wrong.yaml", "--only", "absent"), "0 passed, 0 failed\n")

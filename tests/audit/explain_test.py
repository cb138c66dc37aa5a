"""Runs the examples of `monocert explain`.

An example is a run of indented blocks. One that starts `// NAME` or `# NAME` is a file. In the others, each `$` line is
a command, and a line after it is one that it prints, with `...` for anything. A command fails if that shows an error.
"""
import re
import textwrap

from subjects import AuditTest
from support import ROOT

CODES = sorted(path.stem for path in (ROOT / "driver/explanations").iterdir())


class Explain(AuditTest):
    def run_commands(self, block):
        for entry in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *lines = entry.splitlines()
            done = self.expect("sh", "-c", command, status=int("error[" in entry))
            for line in lines:
                pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
                self.assertRegex(done.stdout + done.stderr, f"(?m)^{pattern}$")
            if not re.search(r"(error|warning)\[", entry):
                self.assertEqual(done.stderr, "")

    def run_example(self, code):
        text = self.expect("monocert", "explain", code).stdout
        self.assertTrue(text.startswith(f"{code}: "))
        blocks = [textwrap.dedent(block) for block in re.findall(r"(?:^    .*\n)+", text, re.M)]
        self.assertTrue(any(code in block for block in blocks if block.startswith("$")), "no example shows it")
        self.assertTrue(blocks[-1].startswith("$") and code not in blocks[-1], "no mend is shown")
        for block in blocks:
            if named := re.match(r"(?://|#) (\S+)\n", block):
                self.write(block, named[1])
            else:
                self.assertTrue(block.startswith("$ "))
                self.run_commands(block)

    def test_every_example(self):
        for code in CODES:
            with self.subTest(code):
                self.setUp()
                self.run_example(code)

    def test_every_code_in_the_sources_is_explained(self):
        sources = [path for folder in ["frontend", "mono", "certs", "backend", "driver", "verifier"]
                   for path in (ROOT / folder).rglob("*.[ch]")]
        used = {code for path in sources for code in re.findall(r'"([EWV]_[A-Z0-9_]+|B0\d\d)"', path.read_text())}
        self.assertLessEqual({"E_TYPE", "B017", "V_FORM"}, used)
        self.assertEqual(used - set(CODES), set())

    def test_the_list(self):
        self.assertEqual([line.split()[0] for line in self.expect("monocert", "explain").stdout.splitlines()], CODES)

    def test_case_does_not_matter_and_near_codes_are_suggested(self):
        self.assertIn("B017: ", self.expect("monocert", "explain", "b017").stdout)
        self.assertIn("did you mean `E_POLYREC`?", self.expect("monocert", "explain", "E_POLYRC", status=2).stderr)

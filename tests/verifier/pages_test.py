"""The verifier against its two pages."""

import re
import unittest

from edits import VERIFIER, core_alone
from support import MONOCERT, ROOT, InFolder


class Clauses(unittest.TestCase):
    def test_the_guards_cite_exactly_the_clauses_of_the_rules(self):
        stated = re.findall(r"^\*\*(\d+\.\d+)\*\*", (ROOT / "specs/rules.md").read_text(), re.M)
        source = "".join(path.read_text() for path in ROOT.glob("verifier/*.c"))
        cited = set(re.findall(r'"(\d+\.\d+)"', source))
        self.assertCountEqual(stated, cited)


class WorkedBundle(InFolder):
    def test_it_runs_whole_and_as_core_alone(self):
        bundle = "".join(re.findall(r"```yaml\n(.*?)```", (ROOT / "specs/bundle.md").read_text(), re.S))
        self.write(bundle, "whole.cert.yaml")
        self.write(core_alone(bundle), "core.yaml")
        self.assertEqual(self.call(VERIFIER, "whole.cert.yaml"),
                         "verified: definitions 4, residues 4, variants 0, types 7\n")
        self.assertEqual(self.call(VERIFIER, "--core", "core.yaml"), "verified: core, definitions 4, types 11\n")
        for name in "whole.cert.yaml", "core.yaml":
            self.assertEqual(self.call(MONOCERT, "run", name), "42\n")

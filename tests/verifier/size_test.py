"""The verifier stays small enough to read in an afternoon. Every line counts, blank or not."""

import re
import unittest

from support import ROOT

LINES = {path.name: path.read_text().count("\n") for path in ROOT.glob("verifier/*.[ch]")}
LATER_RULES = re.compile("callback|variant|total|marks|graph|parallel")


class Size(unittest.TestCase):
    def test_up_to_v_body_with_refutations(self):
        self.assertIn(sum(count for name, count in LINES.items() if not LATER_RULES.search(name)), range(1, 2001))

    def test_everything(self):
        self.assertIn(sum(LINES.values()), range(1, 3001))

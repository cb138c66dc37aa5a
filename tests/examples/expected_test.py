"""Runs each example NAME.mc that has NAME.out (its output) or NAME.err (its refusal) beside it, from its folder."""
import unittest

from built import call
from support import EXAMPLES, MONOCERT


class Expected(unittest.TestCase):
    def compare(self, suffix, outcome):
        files = sorted(EXAMPLES.rglob(f"*{suffix}"))
        self.assertTrue(files)
        for expected in files:
            with self.subTest(expected.name):
                done = call(MONOCERT, "run", expected.with_suffix(".mc").name, folder=expected.parent)
                self.assertEqual((done.returncode, done.stdout.decode(), done.stderr.decode()),
                                 outcome(expected.read_text(encoding="utf-8")))

    def test_outputs(self):
        self.compare(".out", lambda text: (0, text, ""))

    def test_refusals(self):
        self.compare(".err", lambda text: (1, "", text))

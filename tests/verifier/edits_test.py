"""Every edit gives the verdict that it names, and every guard has an edit."""

import unittest

from shapes import limit_cases
from support import TOO_LARGE, Case, edit_cases, guards, is_message_of, load


class Edits(unittest.TestCase):
    def test_the_bundles_are_verified(self):
        for name in "plain", "generic", "callback", "graph", "refutation":
            Case(name, load(name), "verified", refutation=name == "refutation").check()

    def test_every_guard_refuses_some_edit(self):
        messages = {TOO_LARGE}  # entry_test.c has this one
        for case in [*edit_cases(), *limit_cases()]:
            with self.subTest(case.name):
                messages.add(case.check())
        self.assertEqual([guard for guard in guards() if not any(is_message_of(guard, text) for text in messages)], [])

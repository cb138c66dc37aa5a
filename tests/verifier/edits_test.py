"""Every edit gives the verdict that it names, and every guard has an edit."""

import unittest

from shapes import limit_cases
from edits import HERE, TOO_LARGE, Case, edit_cases, guards, is_message_of, load, options_for


class Edits(unittest.TestCase):
    def test_the_bundles_are_verified(self):
        for path in HERE.glob("bundles/*"):
            name = path.name.split(".")[0]
            for spelling in [name] if "kind: refutation" in load(name) else [name, f"{name}/2", f"{name}/core"]:
                Case(spelling, load(spelling), "verified", options=options_for(load(spelling))).check()

    def test_every_guard_refuses_some_edit(self):
        messages = {TOO_LARGE}  # entry_test.c has this one
        for case in [*edit_cases(), *limit_cases()]:
            with self.subTest(case.name):
                messages.add(case.check())
        self.assertEqual([guard for guard in guards() if not any(is_message_of(guard, text) for text in messages)], [])

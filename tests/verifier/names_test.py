"""Residues' names, against a second reading of "Names" in specs/bundle.md."""

import functools
import unittest

from shapes import bundle, hashed, residue
from edits import Case


def named(types, text, word="Point"):
    """A bundle whose one residue has the last type as its argument, and calls it by that TEXT."""
    last = len(types) - 1
    core = {"scopes": ["0;;", "0; a;"], "types": ["Int"], "definitions": ["f 0:1:1 1 0"], "bodies": ["unreachable"],
            "extern_types": [f"{word} 0:1:1 value image Point"]}
    ground = {"bounds": ["", "1"], "types": types, "instances": ["0;; 0", f"1; {last};"]}
    return bundle(core, ground, "package p", [residue(0, f"f[{text}]", 0, 0, "unreachable", f"1; root; a = t{last} {text}")], ["f 0"])


class Names(unittest.TestCase):
    def check(self, types, text, **options):
        """V_FINITE comes after the names are checked."""
        Case(text, named(types, text, **options), "V_FINITE").check()
        Case(text, named(types, text[:-1] + "X", **options), "V_FORM", "does not state the instance's argument").check()

    def test_printing(self):
        self.check(["Int", "Text", "tuple 0 1", "Vec 2"], "Vec((Int, Text))")
        self.check(["Int", "arrow 0 0", "arrow 1 1"], "(Int -> Int) -> Int -> Int")
        self.check(["Int", "extern 0", "tuple 0 1 0", "arrow 2 2"], "((Int, Point, Int)) -> (Int, Point, Int)")

    def test_the_longest_name_that_is_not_cut(self):
        self.check(["Int", "extern 0"], "P" * 120, word="P" * 120)
        self.check(["Int", "extern 0"], f"{'P' * 100}~{hashed([hashed(b'P' * 121)]):016x}", word="P" * 121)

    def test_a_type_of_exponential_length(self):
        types = ["Int"] + [f"tuple {i} {i}" for i in range(90)]
        text = functools.reduce(lambda half, _: f"({half}, {half})"[:100], range(90), "Int")
        whole = functools.reduce(lambda half, _: hashed([*b"tuple", half, half]), range(90), hashed(b"Int"))
        self.check(types, f"{text}~{hashed([whole]):016x}")

"""The verifier's primitives against the table in specs/primitives.md."""

import re
import unittest

from shapes import monomorphic, spaced
from edits import Case, in_format_2
from support import ROOT

SCALARS = ["Int", "Float", "Char", "Byte", "Text", "Bool", "Unit", "Buffer"]
HOLDERS = ["Vec", "Ref", "Chan"]
TYPES = SCALARS + [f"{holder}({scalar})" for holder in HOLDERS for scalar in SCALARS] + [f"Unit -> {scalar}" for scalar in SCALARS]
ROWS = SCALARS + [f"{holder} {i}" for holder in (*HOLDERS, "arrow 6") for i in range(len(SCALARS))]
ALLOWED = {"a": SCALARS, "n": SCALARS[:2], "s": SCALARS[:5]}


def documented():
    """Each primitive's name, its result and operands, and its effect."""
    for line in (ROOT / "specs/primitives.md").read_text().splitlines():
        if line.startswith("| `"):
            names, operands, result, effect = (cell.strip(" `") if i else cell for i, cell in enumerate(line.split("|")[1:5]))
            operands = operands.replace("any number of Text", "Text, Text, Text")
            for name in re.findall(r"`(\w+)`", names):
                yield name, [result, *filter(None, operands.split(", "))], effect


def filled(signature, scalar):
    return [re.sub(r"\b[ans]\b", scalar, part) for part in signature]


def body(name, signature):
    result, *operands = (TYPES.index(part) for part in signature)
    values = "".join(f"primitive t{operand} @crash 0; " for operand in operands)
    return 0, f"literal t4 @0; {values}primitive t{result} @{name}{spaced(range(1, len(operands) + 1))}; unreachable"


def check(bodies, rule, message="", marks="none"):
    Case(bodies[0][1], in_format_2(monomorphic(ROWS, bodies, marks, literals=["text"])), rule, message).check()


class Primitives(unittest.TestCase):
    def test_every_documented_signature_is_verified(self):
        check([body(name, filled(signature, scalar)) for name, signature, _ in documented()
               for scalar in ALLOWED.get(signature[-1], SCALARS)], "verified")

    def test_a_wrong_type_or_count_is_refused(self):
        for name, signature, _ in documented():
            right = filled(signature, "Int")
            wrong = [right[:i] + ["Vec(Bool)" if right[i].startswith("Vec") else "Ref(Bool)"] + right[i + 1:] for i in range(len(right))
                     if not re.search(r"\ba\b", signature[i]) or len(re.findall(r"\ba\b", " ".join(signature))) > 1]
            wrong += [right + ["Int"]] + [right[:-1]] * (len(right) > 1 and name != "textJoin")
            wrong += [filled(signature, SCALARS[len(ALLOWED[letter])]) for letter in "ns" if letter in signature]
            for parts in wrong:
                check([body(name, parts)], "V_BODY", f"node {len(parts)} is not well typed")

    def test_effects(self):
        bodies = {"": [], "output": [], "input": [], "tasks": []}
        for name, signature, effect in documented():
            bodies[effect].append(body(name, filled(signature, "Int")))
        check(bodies[""], "verified", marks="total 0 0 -; pure")
        check(bodies["output"], "verified", marks="total 0 0 -")
        for one in bodies["input"] + bodies["tasks"]:
            check([one], "V_TOTAL", "reads input", marks="total 0 0 -")
        for one in bodies["input"] + bodies["output"] + bodies["tasks"]:
            check([one], "V_GRAPH", "writes output or reads input", marks="pure")

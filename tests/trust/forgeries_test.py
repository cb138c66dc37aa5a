"""Makes seeded one-token and one-line edits of real bundles.

Each must be refused with status 1, or give the same Go, or have a Core that `audit --source` refuses. Go must compile
whatever comes of one that is accepted.
"""
import functools
import hashlib
import random
import re
from collections import Counter

from support import EXAMPLES, ROOT, SOAK, InModule

# To cover a new feature, use it in one of these programs.
SOURCES = [ROOT / "tests/trust/subject.mc", EXAMPLES / "demo.mc"]
TOKEN = re.compile(r"[A-Za-z_]+|\d+|\S")


@functools.cache
def tokens_of(text):
    return [token.span() for token in TOKEN.finditer(text)]


def edit_token(chance, text):
    start, end = chance.choice(tokens_of(text))
    old = text[start:end]
    alike = (text[slice(*span)] for span in chance.choices(tokens_of(text), k=200))
    other = next((token for token in alike if token != old and token.isalpha() == old.isalpha()), "x")
    edits = ["", other, other, f"{old} {old}"]
    if old.isdigit():
        edits += [str(int(old) + 1), str(abs(int(old) - 1)), str(chance.randrange(int(old) + 2))] * 3
        edits.append(chance.choice(["2147483647", "4294967296", f"0{old}", f"-{old}"]))
    return text[:start] + chance.choice(edits) + text[end:]


def edit_line(chance, text):
    lines = text.splitlines(keepends=True)
    at = chance.randrange(len(lines) - 1)
    key, _, rest = lines[at].lstrip().partition(" ")
    # Another line's contents under this line's key or row number are the likeliest to be taken for right.
    twins = [line for line in lines if line.startswith(key + " ")] or lines[max(0, at - 3):at + 4]
    swapped = lines[at].removesuffix(rest) + chance.choice(twins).lstrip().partition(" ")[2]
    lines[at:at + 2] = chance.choice([[lines[at + 1]], [lines[at], *lines[at:at + 2]], [lines[at + 1], lines[at]],
                                      [swapped, lines[at + 1]], [swapped, lines[at + 1]]])
    return "".join(lines)


def forge(text, seed):
    chance = random.Random(seed)
    while True:
        forged = (edit_token if chance.random() < 0.8 else edit_line)(chance, text)
        if forged != text:
            return forged


class Forgeries(InModule):
    def judge(self, source, forged, right_go):
        """Names the outcome. New Go is left in the module, to be compiled."""
        verdict = self.expect("monocert-verify", "-", stdin=forged, status=None)
        rule = re.search(r"error\[(V_\w+)\]", verdict.stderr)
        self.assertEqual(verdict.returncode, 1 if rule else 0, verdict.stderr)
        if rule:
            return f"refused by {rule[1]}"
        self.write(forged, "forged.cert.yaml")
        go = self.call("monocert", "emit", "forged.cert.yaml")
        if go == right_go:
            return "the same Go"
        self.expect("monocert", "audit", "forged.cert.yaml", "--source", source, status=1)
        # Go that differs only in its comments need be compiled only once.
        self.write(go, hashlib.sha256(re.sub(r"(?m)^\s*//.*", "", go).encode()).hexdigest()[:16] + "/main.go")
        return "another Core"

    def test_a_forgery_is_refused_or_harmless(self):
        outcomes = Counter()
        for source in SOURCES:
            go = self.call("monocert", "emit", source, "--cert", "original.cert.yaml")
            bundle = (self.folder / "original.cert.yaml").read_text()
            for seed in range(10000, 60000) if SOAK else range(1000):
                with self.subTest(source=source.name, seed=seed):
                    outcomes[self.judge(source, forge(bundle, seed), go)] += 1
        self.expect("go", "build", "-gcflags=-N -l -dwarf=false", "./...")
        if SOAK:
            print(*(f"{count:8} {outcome}" for outcome, count in sorted(outcomes.items())), sep="\n")
        self.assertLessEqual({"refused by V_FORM", "refused by V_BODY", "the same Go"}, set(outcomes))

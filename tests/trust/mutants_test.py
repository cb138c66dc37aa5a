"""Changes one operator or constant of the untrusted code at a time, and builds a compiler with each change.

Whatever such a compiler does, nothing false may be verified. It may fail in any way. But Go that it writes must print
what the true compiler's does, and a refutation that it writes must be of the growing program.
"""
import functools
import os
import random
import re
import resource
import shlex
import subprocess
from collections import Counter

from support import BUILD, ROOT, SOAK, InFolder

SUBJECT, GROWING = ROOT / "tests/trust/subject.mc", ROOT / "tests/trust/growing.mc"
UNTRUSTED = sorted([*ROOT.glob("mono/**/*.c"), *ROOT.glob("certs/write/**/*.c")])
COMMAND = shlex.split((BUILD / "tests/trust/mutant_command").read_text())
SANITIZED = any("sanitize=" in word for word in COMMAND)

OPPOSITES = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "&&": "||", "||": "&&", "+": "-",
             "-": "+", "*": "+", "/": "*", "%": "/", "+=": "-=", "-=": "+=", "|=": "&=", "!": "", "true": "false",
             "false": "true", "NONE": "0", "continue": "break"}
# The first group is what a mutant may replace. Binary operators are the ones that the formatter puts between spaces.
TOKEN = re.compile(r"""//.*|\#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|
                       ((?<=\s)(?:[<>=!+|-]=|&&|\|\||[<>+*/%-])(?=\s)|!(?!=)|\b(?:\d+|true|false|NONE|continue)\b)""",
                   re.VERBOSE)
ADD_FOR_MULTIPLY = """
  for (uint32_t i = 0; i < specialization->residues.count; i++) {
    const Body body = specialization->residues.items[i].body;
    for (Node *node = body.items; node < body.items + body.count; node++)
      if (node->operation == NODE_PRIMITIVE && node->index == PRIMITIVE_MULTIPLY)
        node->index = PRIMITIVE_ADD;
  }
"""


def mutations():
    for path in UNTRUSTED:
        source = path.read_text()
        for token in TOKEN.finditer(source):
            if token[1] is None or source[token.start() - 1:token.end() + 1] == "{0}":
                continue
            wrong = str(int(token[1]) + 1) if token[1].isdigit() else OPPOSITES[token[1]]
            line = source.count("\n", 0, token.start()) + 1
            yield (f"{path.relative_to(ROOT)}:{line}: `{token[1]}` to `{wrong}`",
                   source[:token.start()] + wrong + source[token.end():])


def confine():
    """A mutant may loop for ever, and allocate as it goes."""
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5) if SANITIZED else (1, 1))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 28, 1 << 28))


class Mutants(InFolder):
    verifier = BUILD / "monocert-verify"

    def build(self, source):
        self.write(source, "mutant.c")
        words = [self.folder / "mutant.c" if word == "MUTANT" else word for word in COMMAND]
        return subprocess.run([*words, "-o", self.folder / "mutant"], cwd=ROOT, capture_output=True).returncode == 0

    def run_mutant(self, *words):
        environment = {**os.environ, "MONOCERT_VERIFIER": str(self.verifier)}
        return subprocess.run([self.folder / "mutant", *words, "--max-residues", "1000"], cwd=self.folder,
                              env=environment, preexec_fn=confine, capture_output=True, text=True, errors="replace")

    @functools.cache
    def output_of(self, go):
        self.write(go, "main.go")
        return self.call("go", "run", "main.go")

    def refutes(self, source):
        refutation = self.folder / "refutation.yaml"
        refutation.unlink(missing_ok=True)
        self.run_mutant("certify", source, "-o", "bundle.yaml", "--refutation", refutation)
        if refutation.exists():
            self.expect("monocert", "audit", refutation, "--source", source)
        return refutation.exists()

    def judge(self, name, right_bundle, right_go):
        if "finiteness" in name or "refutation" in name:
            self.refutes(GROWING)
            self.assertFalse((self.folder / "bundle.yaml").exists(), "the growing program is certified")
        done = self.run_mutant("emit", SUBJECT, "--cert", "kept.yaml")
        if done.returncode == 0 and done.stdout == right_go:
            same = (self.folder / "kept.yaml").read_text() == right_bundle
            return "the same bundle" if same else "another bundle, and the same Go"
        if done.returncode == 0:
            self.assertEqual(self.output_of(done.stdout), self.output_of(right_go), "the output is wrong")
            return "other Go, with the right output"
        self.assertEqual(done.stdout, "")
        if done.returncode == 1:
            self.assertFalse(self.refutes(SUBJECT), "the finite program is refuted")
            (self.folder / "bundle.yaml").unlink(missing_ok=True)
            return "a false error"
        rule = re.search(r"error\[(V_\w+)\]", done.stderr)
        return f"refused by {rule[1]}" if rule else "crashed, or ran out of time or memory"

    def test_no_mutant_gets_anything_false_verified(self):
        right_go = self.call("monocert", "emit", SUBJECT, "--cert", "kept.yaml")
        right_bundle = (self.folder / "kept.yaml").read_text()
        mutants = list(mutations())
        self.assertGreater(len(mutants), 1000)
        outcomes = Counter()
        for name, source in mutants if SOAK else random.Random(1).sample(mutants, 20):
            with self.subTest(name):
                outcome = self.judge(name, right_bundle, right_go) if self.build(source) else "not compiled"
                outcomes[outcome] += 1
        if SOAK:
            print(*(f"{count:6} {outcome}" for outcome, count in sorted(outcomes.items())), sep="\n")
        self.assertLess(outcomes["not compiled"], outcomes.total() / 10)
        self.assertTrue(any(outcome.startswith("refused") for outcome in outcomes), outcomes)

    def test_the_sweep_notices_wrong_output_that_a_verifier_lets_through(self):
        right_go = self.call("monocert", "emit", SUBJECT)
        source = '#include "base/code/primitive.h"\n' + (ROOT / "mono/mono.c").read_text()
        self.assertTrue(self.build(source.replace("  return true;", ADD_FOR_MULTIPLY + "return true;")))
        self.assertEqual(self.judge("add", "", right_go), "refused by V_BODY")
        self.write("#!/bin/sh\ncat >/dev/null\necho verified: anything\n", "lenient")
        self.verifier = self.folder / "lenient"
        self.verifier.chmod(0o755)
        with self.assertRaisesRegex(AssertionError, "the output is wrong"):
            self.judge("add", "", right_go)

    def test_the_certificates_writer_cannot_change_core(self):
        source = (ROOT / "certs/write/certificates.c").read_text()
        changed = re.sub(r"void bundle_write_certificates.*\{", r"\g<0> out->bytes[out->length / 2]++;", source)
        self.assertTrue(self.build(changed))
        done = self.run_mutant("emit", SUBJECT)
        self.assertEqual((done.returncode, done.stdout), (3, ""))
        self.assertIn("not the one that the front end made", done.stderr)

"""Core as an input: every command takes it, a second front end writes it, and no edit of it crashes the compiler."""
import re
import sys
from collections import Counter

from forgeries_test import forge
from support import EXAMPLES, ROOT, SOAK, InModule

SUBJECT = ROOT / "tests/trust/subject.mc"
TINY = EXAMPLES / "tiny/tiny.py"


class CoreInput(InModule):
    def translate(self, source):
        self.write(source, "main.tiny")
        self.write(self.call(sys.executable, TINY, "main.tiny"), "core.yaml")

    def test_core_gives_what_its_source_does(self):
        self.call("monocert", "check", SUBJECT, "--core", "core.yaml")
        for words in (["certify", "-o", "-"], ["emit"], ["emit", "--no-certs"], ["check", "--core", "-"]):
            self.assertEqual(self.expect("monocert", *words, "core.yaml").stdout,
                             self.expect("monocert", *words, SUBJECT).stdout)
        self.call("monocert", "certify", SUBJECT, "-o", "main.cert.yaml")
        self.call("monocert", "audit", "main.cert.yaml", "--source", "core.yaml")
        self.assertIn("main", self.call("monocert", "why", "core.yaml", "same[Int]"))

    def test_a_package_keeps_its_name(self):
        self.write("pub fn double(n: Int): Int = 2 * n;")
        self.assertIn("E_ENTRY", self.expect("monocert", "check", "main.mc", "--core", "core.yaml", status=1).stderr)
        self.assertFalse((self.folder / "core.yaml").exists())
        self.call("monocert", "check", "main.mc", "--core", "core.yaml", "--package", "kit")
        self.assertIn("package kit", self.call("monocert", "emit", "core.yaml"))
        self.assertIn("`other`", self.expect("monocert", "emit", "core.yaml", "--package", "other", status=2).stderr)
        self.assertIn("E_ENTRY", self.expect("monocert", "run", "core.yaml", status=1).stderr)
        self.expect("monocert", "check", "main.mc", "--core", "main.mc", "--package", "kit", status=2)

    def test_the_second_front_end(self):
        self.translate((EXAMPLES / "tiny/twice.tiny").read_text())
        self.assertEqual(self.call("monocert", "run", "core.yaml", "--cert", "main.cert.yaml"), "42\n720\nolé!!\n")
        copies = re.findall(r"(?m)^residue: \d+ (twice.*)", (self.folder / "main.cert.yaml").read_text())
        self.assertEqual(copies, ["twice[Int]", "twice[Text]"])

    def test_a_fault_is_named_in_cores_own_terms(self):
        self.translate('(def wrong (a) ((x a)) Int x) (def main () () Unit (print (text (wrong 1))))')
        for command in ("check", "emit", "audit"):
            message = self.expect("monocert", command, "core.yaml", status=1).stderr
            self.assertRegex(message, r"^core\.yaml:\d+:1: error\[V_TYPES\]: in wrong:")

    def test_a_damaged_header_is_named(self):
        core = self.call("monocert", "check", SUBJECT, "--core", "-")
        for damaged, cause in (core.replace("\n", " \n"), "trailing space"), ("# note\n" + core, "comment"):
            self.write(damaged, "core.yaml")
            self.assertIn(cause, self.expect("monocert", "check", "core.yaml", status=1).stderr)

    def test_growing_core_is_refuted(self):
        self.translate("(def first (a) ((x a) (y a)) a x) (def grow (a) ((x a)) Unit (grow (first x)))"
                       "(def main () () Unit (grow 1))")
        done = self.expect("monocert", "certify", "core.yaml", "--refutation", "why.yaml", status=1)
        self.assertIn("grow[a] -> grow[a -> a]", done.stderr)
        self.call("monocert", "audit", "why.yaml", "--source", "core.yaml")

    def test_edited_core_is_refused_or_compiled(self):
        core = self.call("monocert", "check", SUBJECT, "--core", "-")
        outcomes = Counter()
        for seed in range(20000 if SOAK else 500):
            self.write(forge(core, seed), "core.yaml")
            with self.subTest(seed=seed):
                done = self.expect("monocert", "emit", "core.yaml", status=None)
                code = re.search(r"error\[(V_\w+|E_POLYREC|E_LIMIT)\]", done.stderr)
                self.assertEqual(done.returncode, 1 if code else 0, done.stderr)
                outcomes[code[1] if code else "compiled"] += 1
        if SOAK:
            print(dict(outcomes))
        self.assertLessEqual({"V_FORM", "V_TYPES", "compiled"}, set(outcomes))

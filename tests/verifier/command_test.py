"""The command line: what is printed where, and the exit statuses."""

import json
import resource
import subprocess
import unittest

from shapes import many_functions
from edits import HERE, VERIFIER, apply_edits, load

GENERIC, REFUTATION = HERE / "bundles/generic.cert.yaml", HERE / "bundles/refutation.cert.yaml"
WEAKER = (f"{REFUTATION}: note: a refutation of format 1 makes a weaker claim: that no format 1 certificates exist. "
          "The program may still be finite; certify it again to know.\n")


def run(*arguments, text="", **options):
    options.setdefault("stdout", subprocess.PIPE)
    result = subprocess.run([VERIFIER, *arguments], input=text, stderr=subprocess.PIPE, text=True, **options)
    return result.returncode, result.stdout, result.stderr


class Command(unittest.TestCase):
    def test_counts(self):
        self.assertEqual(run(GENERIC), (0, "verified: definitions 5, residues 5, variants 0, types 6\n", ""))
        self.assertEqual(run(REFUTATION, "--refutation"), (0, "verified: refutation, definitions 3, steps 2\n", WEAKER))
        self.assertEqual(json.loads(run("--json", "-", text=load("callback"))[1]),
                         {"verified": True, "definitions": 4, "residues": 4, "variants": 1, "types": 6, "format": 1})
        self.assertEqual(json.loads(run("--json", "--refutation", REFUTATION)[1]),
                         {"verified": True, "definitions": 3, "steps": 2, "exact": False, "format": 1})
        self.assertEqual(run("--refutation", "-", text=load("cycle")), (0, "verified: refutation, definitions 5, steps 1\n", ""))
        self.assertEqual(run("--core", "-", text=load("generic/core")), (0, "verified: core, definitions 5, types 15\n", ""))

    def test_exact_normalizes_nothing(self):
        for text in "\ufeff" + load("plain"), load("plain").replace("\n", "\r\n"), load("plain")[:-1]:
            self.assertEqual((run("-", text=text)[0], run("--exact", "-", text=text)[0]), (0, 1))

    def test_a_refusal_names_its_file(self):
        self.assertEqual(run(REFUTATION), (1, "", f"{REFUTATION}:3: error[V_FORM]: check this kind with --refutation (clause 1.3)\n"))

    def test_a_refusal_names_its_line_and_residue(self):
        for name, edit, line, start in [
            ("generic", "arrow 12 13 => arrow 12 9", "arrow 12 9", "[V_FORM]: the row"),
            ("generic", "bound 9 0 => bound 9 1", "bound 9 1", "[V_CORE]: the evidence"),
            ("generic", "4 2 1 1 => 4 2 1 0", "4 2 1 0", "[V_FINITE]: limit"),
            ("generic", "a 1 <= 1 => a 1 <= 9", "<= 9", "[V_FINITE]: in List.size[Int]: "),
            ("generic", "@4 3 => @2 3", "@2 3", "[V_CLOSED]: in List.size[Int]: "),
            ("generic", "by 2 at 4 => by 2 at 3", "by 2 at 3", "[V_MINIMAL]: in Int.size: "),
            ("generic", "1 measure 1 => 1 measure 4", "1 measure 4", "[V_MINIMAL]: the set"),
            ("generic", "c from result => c from argument 7", "argument 7", "[V_B017]: in measure.inner[List(Int), Unit, Int]: "),
            ("generic", "signature: t5 => signature: t1", "signature: t1", "[V_BODY]: in measure[List(Int), Unit]: "),
            ("callback", "@5 0 1 0 => @5 1 0 0", "@5 1 0 0", "[V_CALLBACK]: in main{}: "),
            ("plain", "total 2 0 0 => total 2 0 -", "total 2 0 -", "[V_TOTAL]: in sum: "),
            ("graph", "kinds 1 => kinds 2", "kinds 2", "[V_GRAPH]: kind"),
        ]:
            bundle = apply_edits(load(name), edit)
            number = bundle[:bundle.index(line)].count("\n") + 1
            status, output, error = run("-", text=bundle)
            self.assertEqual((status, output), (1, ""))
            self.assertTrue(error.startswith(f"<stdin>:{number}: error{start}"), error)

    def test_json_keeps_a_forged_name_as_text(self):
        name = 'a"\\b' + "c" * 300
        verdict = json.loads(run("--json", "-", text=load("plain").replace("residue: 0 main", "residue: 0 " + name))[1])
        self.assertEqual(verdict["residue"], name[:255])
        self.assertEqual(json.loads(run("--json", "-")[1]), {
            "verified": False, "rule": "V_FORM", "line": 1, "residue": None, "message": "the bundle stops before its `end` line",
            "clause": "1.3"})

    def test_help_and_version(self):
        self.assertRegex(run("--help")[1], "^usage: monocert-verify")
        self.assertRegex(run("--version")[1], r"^monocert-verify \S+\n$")

    def test_trouble(self):
        for arguments, reason in [([], "no bundle"), (["--fast", GENERIC], "--fast"), ([GENERIC, GENERIC], "one bundle"),
                                  (["--core", "--refutation", GENERIC], "--refutation"), ([HERE / "absent"], "No such file"), ([HERE], "Is a directory")]:
            status, output, error = run(*arguments)
            self.assertEqual((status, output), (2, ""))
            self.assertIn(reason, error)

    def test_a_verdict_that_cannot_be_printed_is_no_success(self):
        with open("/dev/full", "w") as full:
            self.assertEqual(run(GENERIC, stdout=full)[0], 2)

    @unittest.skipIf(b"__asan_init" in VERIFIER.read_bytes(), "AddressSanitizer needs its address space")
    def test_too_little_memory_is_no_verdict(self):
        for text in many_functions(30000), "x" * (40 << 20):
            status, output, error = run("-", text=text, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (40 << 20,) * 2))
            self.assertEqual((status, output), (2, ""))
            self.assertIn("memory", error)

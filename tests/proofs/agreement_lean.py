"""The two verifiers agree.

What the C verifier accepts, the Lean checker must accept, so that the theorems are about it. What the C verifier
refuses under a clause that both check in full, the Lean checker must refuse.
"""
import json
import random
from collections import Counter

import yaml
from model import MODEL  # It also puts the next four modules in reach.

import call_graphs_test
import edits
import forgeries_test
import mutants_test
from support import EXAMPLES, MONOCERT, ROOT, SOAK, InFolder

SHARED_CLAUSES = set("2.2 2.3 3.1 3.2 3.3 4.1 4.2 4.3 4.4 5.1 5.2 6.1 7.1 7.2 7.3 8.5 9.1 9.2 9.3 9.5 "
                     "13.1 13.2 13.3 13.4 13.5".split())


class Agreement(InFolder):
    def compare(self, bundles):
        """`bundles` maps names to bytes. Gives how many were accepted, refused by both, and left to C alone."""
        for number, contents in enumerate(bundles.values()):
            self.write(contents, str(number))
        verdicts = self.expect(*MODEL, "check", *map(str, range(len(bundles))), status=None).stdout.splitlines()
        outcomes = Counter()
        for number, ((name, contents), lean) in enumerate(zip(bundles.items(), verdicts, strict=True)):
            kind = ["--refutation"] if b"\nkind: refutation" in contents else []
            verdict = json.loads(self.expect("monocert-verify", "--json", str(number), *kind, status=None).stdout,
                                 strict=False)
            with self.subTest(name):
                if verdict["verified"]:
                    self.assertEqual(lean, "accepted")
                    outcomes["accepted"] += 1
                elif verdict["clause"] in SHARED_CLAUSES:
                    self.assertNotEqual(lean, "accepted", verdict)
                    outcomes["refused"] += 1
                else:
                    outcomes["another clause"] += 1
        print(f"{self.id()}: {dict(outcomes)}")
        return outcomes

    def certify(self, source, *options):
        """The certificates or the refutation of a file, or None."""
        bundle = self.folder / "made.cert.yaml"
        bundle.unlink(missing_ok=True)
        self.expect(MONOCERT, "certify", source, *options, "-o", bundle, "--refutation", "refuted.cert.yaml",
                    status=None)
        if (self.folder / "refuted.cert.yaml").exists():
            (self.folder / "refuted.cert.yaml").rename(bundle)
        return bundle.read_bytes() if bundle.exists() else None

    def test_every_case_example_and_released_sample(self):
        bundles = {str(path): path.read_bytes() for path in ROOT.glob("tests/releases/*/*.cert.yaml")}
        for path in [*EXAMPLES.rglob("*.mc"), *ROOT.glob("tests/**/*.mc")]:
            bundles[str(path)] = self.certify(path) or self.certify(path, "--package", "library")
        for path in sorted(ROOT.glob("tests/cases/*.yaml")):
            for case in yaml.load(path.read_text(), yaml.CSafeLoader):
                folder = f"cases/{path.stem}/{case['name']}"
                for name, text in {**case.get("files", {}), "main.mc": case.get("source", "")}.items():
                    self.write(text, f"{folder}/{name}")
                source = f"{folder}/main.mc"
                bundles[folder] = self.certify(source) or self.certify(source, "--package", "library")
        self.assertGreater(self.compare({name: made for name, made in bundles.items() if made})["accepted"], 500)

    def test_the_verifiers_damaged_bundles(self):
        cases = [case for case in edits.edit_cases() if "--core" not in case.options]
        outcomes = self.compare({case.name: case.bundle.encode("latin-1") for case in cases})
        self.assertGreater(outcomes["refused"], 100)

    def test_forgeries(self):
        originals = {path.name: self.certify(path).decode() for path in forgeries_test.SOURCES}
        outcomes = self.compare({f"{name}, seed {seed}": forgeries_test.forge(text, seed).encode()
                                 for name, text in originals.items() for seed in range(5000 if SOAK else 500)})
        self.assertGreater(min(outcomes["accepted"], outcomes["refused"]), 20)

    def test_call_graphs_and_their_forgeries(self):
        bundles = {}
        for seed in range(2000 if SOAK else 100):
            self.write(call_graphs_test.Program(seed).source())
            bundles[f"seed {seed}"] = made = self.certify("main.mc")
            bundles |= {f"seed {seed}, forgery {other}": forgeries_test.forge(made.decode(), other).encode()
                        for other in range(5)}
        self.assertGreater(sum(b"kind: refutation" in made for made in bundles.values()), 50)
        self.compare(bundles)

    def test_what_faulty_monomorphizers_write(self):
        """A stand-in for the verifier keeps each bundle."""
        self.write(f'#!/bin/sh\nexec cat >"{self.folder}/seen"\n', "spy")
        (self.folder / "spy").chmod(0o755)
        mutants = list(mutants_test.mutations())
        bundles = {}
        for name, source in mutants if SOAK else random.Random(2).sample(mutants, 40):
            self.write("", "seen")
            if mutants_test.Mutants.build(self, source):
                self.expect("prlimit", "--cpu=2", "--as=400000000", "--core=0", "env", "MONOCERT_VERIFIER=./spy",
                            "./mutant", "certify", mutants_test.SUBJECT, "--max-residues", "1000", status=None)
                bundles[name] = (self.folder / "seen").read_bytes()
        self.assertGreater(self.compare(bundles)["refused"], 0)

"""Each proof needs its guards: with one gone, the checker still builds and the proof does not."""
import os
import re
import shutil

from model import PROOFS
from support import InFolder


class Guards(InFolder):
    def breaks(self, path, guard, without, proof):
        """Gives Lean's complaints, which must all be about `proof`."""
        shutil.copytree(PROOFS, self.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("bin", "*.o.export"))
        source = (self.folder / "Monocert" / path).read_text()
        self.assertEqual(source.count(guard), 1)
        self.write(source.replace(guard, without), f"Monocert/{path}")
        log = self.expect(os.environ["LAKE"], "build", f"Monocert.{proof.replace('/', '.')}", status=1).stdout
        self.assertEqual(set(re.findall(r"(?m)^error: Monocert/(\S+)\.lean:", log)), {proof}, log)
        return log

    def test_1_a_body_is_its_origins(self):
        self.breaks("Checker/Residues.lean",
                    "residue.body = origin.body.map (bundle.image residue.within) residue.link", "True",
                    "Proofs/Closed")

    def test_1_a_switch_that_ends_has_every_constructor(self):
        self.breaks("Checker/Typing.lean", "∀ constructor < all.length, (subject, constructor) ∈ context.excluded",
                    "∀ constructor < all.length, constructor = constructor", "Proofs/NeverStuck")

    def test_2a_a_residue_cites_an_earlier_one(self):
        self.breaks("Checker/Residues.lean", "earlier < index ∧", "earlier < bundle.residues.size ∧", "Proofs/Closed")

    def test_2b_a_demand_on_a_bound_is_a_stated_need(self):
        self.breaks("Checker/Finite.lean", "| .bound _ bound => (bound, position) ∈ own.needs", "| .bound _ _ => True",
                    "Proofs/Finite")

    def test_3_some_step_grows(self):
        self.breaks("Checker/Refutation.lean", "0 < (refutation.cycle.map (·.positions.length)).sum", "True",
                    "Proofs/Infinite")

    def test_4_a_tail_call_stays_one(self):
        self.breaks("Checker/Variants.lean", "(!rest.returns left.length || otherRest.returns right.length)", "true",
                    "Proofs/Variants")

    def test_5_the_same_parameter_needs_a_lower_rank(self):
        self.breaks("Checker/Total.lean", "callee.rank < own.rank", "True", "Proofs/Measure")

    def test_every_theorem_has_its_axioms_checked(self):
        self.assertEqual(re.findall(r"(?m)^theorem (\w+)", (PROOFS / "Monocert/Theorems.lean").read_text()),
                         re.findall(r"#print axioms (\w+)", (PROOFS / "Monocert/Axioms.lean").read_text()))

    def test_another_axiom_is_noticed(self):
        last = "theorem a_total_residue_ends"
        assumed = "axiom anything : False\ntheorem a_total_residue_ends : False := anything\ntheorem proved"
        self.assertIn("anything", self.breaks("Theorems.lean", last, assumed, "Axioms"))

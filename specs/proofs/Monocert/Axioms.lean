import Monocert.Theorems
/-! # Each theorem rests on Lean's own three axioms alone

This file does not build if one rests on another, or on a `sorry`.
-/
namespace Monocert.Theorems

/-- info: 'Monocert.Theorems.residues_behave_as_core' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms residues_behave_as_core

/-- info: 'Monocert.Theorems.residues_are_the_demanded_copies' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms residues_are_the_demanded_copies

/-- info: 'Monocert.Theorems.limits_make_the_copies_finite' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms limits_make_the_copies_finite

/-- info: 'Monocert.Theorems.a_cycle_demands_infinitely_many' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms a_cycle_demands_infinitely_many

/-- info: 'Monocert.Theorems.variants_behave_as_plain_residues' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms variants_behave_as_plain_residues

/-- info: 'Monocert.Theorems.a_total_residue_ends' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms a_total_residue_ends

/-- info: 'Monocert.Theorems.a_total_program_ends' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs (whitespace := lax) in
#print axioms a_total_program_ends

end Monocert.Theorems

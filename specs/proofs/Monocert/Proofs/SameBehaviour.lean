import Monocert.Proofs.Closed
import Monocert.Proofs.Dictionaries
import Monocert.Proofs.Renaming
/-!
# The residues behave as Core does

Each residue is renamed to its origin with the dictionaries that its type arguments determine.
-/
namespace Monocert.Bundle

def codeOf (bundle : Bundle) (index : Nat) : CoreCode :=
  bundle.core.codeOf (bundle.originOf index) (bundle.copyOf index).arguments

variable {bundle : Bundle} {index definition : Nat}

theorem residue_eq (inside : index < bundle.residues.size) : bundle.residues[index]? = some (bundle.residue index) := by
  simp [residue, inside]

theorem originOf_eq (inside : index < bundle.residues.size) :
    bundle.originOf index = (bundle.residue index).origin := by
  simp [originOf, residue_eq inside]

namespace Accepted
variable (accepted : bundle.Accepted)
include accepted

theorem renames : Renames bundle.codeOf bundle.plainProgram bundle.core.program := by
  refine ⟨rfl, fun _ => rfl, fun index => ⟨bundle.image (bundle.residue index).within, (bundle.residue index).link, ?_⟩⟩
  by_cases inside : index < bundle.residues.size
  · have origin := (accepted.origins index inside).1
    have body : bundle.core.program.body (bundle.codeOf index) =
        some (bundle.core.definition (bundle.residue index).origin).body := by
      simp [Core.program, codeOf, Core.codeOf, originOf_eq inside, Core.definition, origin]
    rw [body]
    refine ⟨by simpa [plainProgram, residue_eq inside] using (accepted.bodies index inside).1, ?_⟩
    rintro _ ⟨⟩ use member
    rw [← Core.usesIn_eq origin] at member
    simp only [plainProgram, Option.map_some, codeOf, originOf_eq inside,
      originOf_eq (accepted.references index inside use member).1]
    exact Core.link_codeOf accepted.core member (accepted.target_link inside member)
  · simp [plainProgram, Core.program, codeOf, Core.codeOf, originOf, inside]

theorem codeOf_ground (ground : definition ∈ bundle.core.roots ++ bundle.core.constants)
    (found : bundle.residueOf definition = some index) : bundle.codeOf index = ⟨definition, []⟩ := by
  obtain ⟨inside, rfl⟩ := residueOf_spec found
  simp [codeOf, Core.codeOf, Core.canonicals, originOf_eq inside, (accepted.core.2.2.2.2 _ ground).2,
    List.eq_nil_of_length_eq_zero accepted.core.1.2.2.1]

theorem has_residue_iff (constant : definition ∈ bundle.core.constants) :
    (bundle.residueOf definition).isSome ↔ bundle.core.Demanded ⟨.definition definition, []⟩ := by
  constructor
  · intro some
    obtain ⟨index, found⟩ := Option.isSome_iff_exists.1 some
    obtain ⟨inside, rfl⟩ := residueOf_spec found
    exact accepted.copyOf_ground inside (List.mem_append_right _ constant) ▸ accepted.minimal index inside
  · intro demanded
    obtain ⟨index, inside, equal⟩ := accepted.complete demanded
    simp only [copyOf, Copy.mk.injEq, Generic.definition.injEq] at equal
    rw [residueOf, Array.findIdx?_isSome, Array.any_eq_true]
    exact ⟨index, inside, by simpa [residue, inside] using equal.1⟩

theorem same_behaviour {inUse : Nat → Bool}
    (isUse : ∀ constant, inUse constant ↔ bundle.core.Demanded ⟨.definition constant, []⟩)
    (isRoot : definition ∈ bundle.core.entries) (found : bundle.residueOf definition = some index)
    (oracle : Oracle) (arguments : List Plain) (fuel room : Nat) :
    behaviour oracle bundle.plainProgram (bundle.entry index) arguments fuel room =
      behaviour oracle bundle.core.program (bundle.core.entry inUse definition) arguments fuel room := by
  rw [← accepted.renames.behaviour]
  congr 1
  simp only [entry, Core.entry, Entry.mk.injEq]
  refine ⟨?_, accepted.codeOf_ground (by simp [Core.roots, isRoot]) found, ?_⟩
  · suffices ∀ some : List Nat, some ⊆ bundle.core.constants →
        (some.filterMap bundle.residueOf).map bundle.codeOf = (some.filter inUse).map (⟨·, []⟩) from this _ fun _ => id
    intro some
    induction some with
    | nil => simp
    | cons first _ rest =>
      intro subset
      obtain ⟨constant, subset⟩ := List.cons_subset.1 subset
      have used := Bool.eq_iff_iff.2 ((isUse first).trans (accepted.has_residue_iff constant).symm)
      cases found : bundle.residueOf first with
      | none => simp [used, found, rest subset]
      | some => simp [used, found, rest subset, accepted.codeOf_ground (List.mem_append_right _ constant) found]
  · cases printer : bundle.core.printer with
    | none => rfl
    | some definition =>
      have isRoot : definition ∈ bundle.core.roots := by simp [Core.roots, printer]
      obtain ⟨_, found⟩ := Option.isSome_iff_exists.1 (accepted.roots _ isRoot)
      simp [found, accepted.codeOf_ground (List.mem_append_left _ isRoot) found]

end Accepted
end Monocert.Bundle

import Monocert.Proofs.Finite
import Monocert.Proofs.Infinite
import Monocert.Proofs.Variants
import Monocert.Proofs.WholeProgram
/-!
# The theorems

`specs/proofs.md` gives them in words. What they speak of is defined in `Meaning/` and `Checker/`, and
`Accepted` is what the checker decides. Nothing in `Proofs/` need be read to know what they say.
-/
namespace Monocert.Theorems

/-- 1. Each root of the residues behaves as Core's does, with any fuel and room, and neither is stuck. -/
theorem residues_behave_as_core (bundle : Bundle) (accepted : bundle.Accepted)
    (inUse : Nat → Bool) (used : ∀ constant, inUse constant ↔ bundle.core.Demanded ⟨.definition constant, []⟩)
    (definition : Nat) (isRoot : definition ∈ bundle.core.entries) :
    ∃ root, bundle.residueOf definition = some root ∧ ∀ oracle arguments fuel room,
      let ofCore := behaviour oracle bundle.core.program (bundle.core.entry inUse definition) arguments fuel room
      behaviour oracle bundle.plainProgram (bundle.entry root) arguments fuel room = ofCore ∧
      (bundle.Trusts oracle → bundle.Accepts root arguments → ofCore.ending ≠ .error .stuck) := by
  obtain ⟨root, found⟩ := Option.isSome_iff_exists.1 (accepted.roots definition (List.mem_append_left _ isRoot))
  refine ⟨root, found, fun oracle arguments fuel room => ?_⟩
  have same := accepted.same_behaviour used isRoot found oracle arguments fuel room
  exact ⟨same, fun trusted fit => same ▸ accepted.never_stuck trusted isRoot found fit fuel room⟩

/-- 2a. The residues are exactly the copies that the roots demand, each once. -/
theorem residues_are_the_demanded_copies (bundle : Bundle) (accepted : bundle.Accepted) :
    (∀ copy, bundle.core.Demanded copy ↔ ∃ index < bundle.residues.size, bundle.copyOf index = copy) ∧
    ∀ left < bundle.residues.size, ∀ right < bundle.residues.size,
      bundle.copyOf left = bundle.copyOf right → left = right :=
  ⟨fun _ => ⟨accepted.complete, fun ⟨index, inside, equal⟩ => equal ▸ accepted.minimal index inside⟩,
    fun _ left _ right => accepted.distinct left right⟩

/-- 2b. The limits alone make that set finite. This looks at no residue. -/
theorem limits_make_the_copies_finite (core : Core) (limits : Array Limits)
    (formed : core.WellFormed) (limited : core.Limited limits) : FinitelyMany core.Demanded :=
  Core.finitely_many formed limited

/-- 3. Any copy of a generic on a refutation's cycle demands infinitely many, and there is such a generic. -/
theorem a_cycle_demands_infinitely_many (refutation : Refutation) (accepted : refutation.Accepted) :
    refutation.generics ≠ [] ∧ ∀ generic ∈ refutation.generics, ∀ arguments,
      ¬ FinitelyMany (refutation.core.Demands ⟨generic, arguments⟩) :=
  ⟨Refutation.generics_exist accepted, fun _ onCycle => Refutation.infinitely_many accepted onCycle⟩

/--
4. With its variants a program behaves as its plain residues do, and needs no more room. Only a tail
call takes no room, so tail calls are kept.
-/
theorem variants_behave_as_plain_residues (bundle : Bundle) (accepted : bundle.Accepted)
    (definition root : Nat) (isRoot : definition ∈ bundle.core.entries)
    (found : bundle.residueOf definition = some root) (oracle : Oracle) (trusted : bundle.Trusts oracle)
    (arguments : List Plain) (fit : bundle.Accepts root arguments) (fuel room : Nat) :
    let plain := behaviour oracle bundle.plainProgram (bundle.entry root) arguments fuel room
    plain.ending ≠ .error .overflow →
      behaviour oracle bundle.fullProgram (bundle.entry root) arguments fuel room = plain :=
  fun enough => accepted.variants_follow _ _ _ _ enough (accepted.never_stuck trusted isRoot found fit fuel room)

/--
5a. Once the constants have been evaluated, a call of a residue marked total ends, whatever the heap
holds, if its arguments of function type are total.
-/
theorem a_total_residue_ends (bundle : Bundle) (accepted : bundle.Accepted) (oracle : Oracle)
    (fuel room : Nat) (start world : World Nat)
    (started :
      defineAll bundle.plainProgram (invoke oracle bundle.plainProgram fuel room) bundle.constants {} = .ok () start)
    (later : world.constants = start.constants)
    (index : Nat) (inside : index < bundle.residues.size) (marked : (bundle.residue index).total.isSome)
    (arguments : List (Value Nat)) (total : bundle.AreTotal index arguments) :
    ∃ budget, ∀ stop after, invoke oracle bundle.plainProgram budget budget index arguments world = .error stop after →
      stop ≠ .unfinished ∧ stop ≠ .overflow :=
  accepted.total_ends started later inside marked total

/-- 5b. If `main`, its printer and every constant are marked, the program with its variants ends, and is not stuck. -/
theorem a_total_program_ends (bundle : Bundle) (accepted : bundle.Accepted) (oracle : Oracle)
    (trusted : bundle.Trusts oracle) (definition main : Nat) (isRoot : definition ∈ bundle.core.entries)
    (found : bundle.residueOf definition = some main) (noParameters : (bundle.residue main).body.parameters = [])
    (marked : ∀ index ∈ main :: bundle.constants ++ (bundle.entry main).printer.toList,
      (bundle.residue index).total.isSome) :
    ∃ budget, ∀ stop, (behaviour oracle bundle.fullProgram (bundle.entry main) [] budget budget).ending = .error stop →
      stop ≠ .unfinished ∧ stop ≠ .overflow ∧ stop ≠ .stuck := by
  obtain ⟨budget, final⟩ := accepted.program_ends (oracle := oracle) isRoot found noParameters marked
  have sound := accepted.never_stuck trusted isRoot found (arguments := []) (by simp [Bundle.Accepts, noParameters])
  refine ⟨budget, fun stop stopped => ?_⟩
  rw [accepted.variants_follow _ _ _ _ (fun overflows => (final _ overflows).2 rfl) (sound _ _)] at stopped
  exact ⟨(final _ stopped).1, (final _ stopped).2, fun stuck => sound _ _ (stuck ▸ stopped)⟩

end Monocert.Theorems

import Monocert.Proofs.Total
/-!
# A program whose constants and roots are all marked total ends

Each constant is evaluated in a world that has just the ones before it, so the theorem on one call
applies to each in turn.
-/
namespace Monocert
variable {α β : Type} {world : World Nat}

/-- From this world, with enough fuel and room, the action has one outcome of its own. -/
def Settles (action : (fuel room : Nat) → Run Nat α) (world : World Nat) (promise : α → World Nat → Prop) : Prop :=
  ∃ budget outcome, (∀ more ≥ budget, action more more world = outcome) ∧
    match outcome with
    | .ok value after => promise value after
    | .error stop _ => stop.Final

theorem Settles.bind {first : Nat → Nat → Run Nat β} {rest : Nat → Nat → β → Run Nat α}
    {middle : β → World Nat → Prop} {promise : α → World Nat → Prop} (start : Settles first world middle)
    (finish : ∀ value after, middle value after → Settles (fun fuel room => rest fuel room value) after promise) :
    Settles (fun fuel room => first fuel room >>= rest fuel room) world promise := by
  obtain ⟨budget, outcome, runs, fine⟩ := start
  cases outcome with
  | error stop after =>
    exact ⟨budget, .error stop after, fun _ enough => by simp only [Bind.bind, EStateM.bind, runs _ enough], fine⟩
  | ok value after =>
    obtain ⟨later, outcome, further, fine⟩ := finish value after fine
    refine ⟨budget + later, outcome, fun more _ => ?_, fine⟩
    simpa only [Bind.bind, EStateM.bind, runs more (by omega)] using further more (by omega)

namespace Bundle.Accepted
variable {bundle : Bundle} {oracle : Oracle} (accepted : bundle.Accepted)
include accepted

theorem call_settles (evaluated : bundle.Evaluated oracle world.constants) {callee type : Nat}
    {arguments : List (Value Nat)} (inside : callee < bundle.residues.size)
    (marked : (bundle.residue callee).total.isSome) (result : bundle.result callee = some type)
    (good : bundle.AllGood oracle world.constants arguments (bundle.residue callee).body.parameters) :
    Settles (fun fuel room => invoke oracle bundle.plainProgram fuel room callee arguments) world fun value after =>
      after.constants = world.constants ∧ bundle.Good oracle world.constants type value ∧
      ∃ budget, invoke oracle bundle.plainProgram budget budget callee arguments world = .ok value after := by
  obtain ⟨mark, marked⟩ := Option.isSome_iff_exists.1 marked
  obtain ⟨budget, outcome, fine, runs⟩ :=
    accepted.marked_ends evaluated callee mark marked arguments inside good type result world fun _ => id
  refine ⟨budget, outcome, fun more _ => (runs more more).resolve_right (by omega), ?_⟩
  have ran := (runs budget budget).resolve_right (by simp)
  have kept := invoke_keeps oracle bundle.plainProgram budget budget callee arguments world
  cases outcome with
  | error => exact fine
  | ok => exact ⟨by simpa only [ran] using kept, fine.1, budget, ran⟩

theorem constants_settle (marked : ∀ index ∈ bundle.constants, (bundle.residue index).total.isSome)
    (all : List Nat) : ∀ {world : World Nat}, all ⊆ bundle.constants → bundle.Evaluated oracle world.constants →
    Settles (fun fuel room => defineAll bundle.plainProgram (invoke oracle bundle.plainProgram fuel room) all) world
      fun _ after => bundle.Evaluated oracle after.constants := by
  induction all with
  | nil => exact fun _ evaluated => ⟨0, .ok () _, fun _ _ => rfl, evaluated⟩
  | cons constant _ onRest =>
    intro world subset evaluated
    obtain ⟨member, subset⟩ := List.cons_subset.1 subset
    obtain ⟨position, found⟩ := List.getElem?_of_mem member
    have parameters := (accepted.constants (constant, position) (List.mem_zipIdx_iff_getElem?.2 found)).2
    obtain ⟨_, result, _⟩ := accepted.typed constant (constant_spec member).1
    refine (accepted.call_settles evaluated (constant_spec member).1 (marked _ member) result
      (parameters ▸ Pairs.nil.2 rfl)).bind fun value after ⟨same, _, budget, ran⟩ => ?_
    refine onRest (world := { after with constants := (bundle.originOf constant, value) :: after.constants }) subset ?_
    rw [same]
    intro entry isEntry
    rcases List.mem_cons.1 isEntry with rfl | old
    · exact ⟨constant, member, budget, budget, world, after, rfl, List.subset_cons_self .., ran⟩
    · obtain ⟨code, isConstant, fuel, room, before, later, origin, fewer, ran⟩ := evaluated entry old
      exact ⟨code, isConstant, fuel, room, before, later, origin, List.subset_cons_of_subset _ fewer, ran⟩

theorem program_ends {definition root : Nat} (isRoot : definition ∈ bundle.core.entries)
    (found : bundle.residueOf definition = some root) (noParameters : (bundle.residue root).body.parameters = [])
    (marked : ∀ index ∈ root :: bundle.constants ++ (bundle.entry root).printer.toList,
      (bundle.residue index).total.isSome) :
    ∃ budget, ∀ stop, (behaviour oracle bundle.plainProgram (bundle.entry root) [] budget budget).ending = .error stop →
      stop.Final := by
  have inside := (residueOf_spec found).1
  obtain ⟨type, result, _⟩ := accepted.typed root inside
  have settles : Settles (fun fuel room =>
      (bundle.entry root).run bundle.plainProgram (invoke oracle bundle.plainProgram fuel room) []) {}
      fun _ _ => True := by
    refine (accepted.constants_settle (fun _ member => marked _ (by simp [member])) _ (fun _ => id)
      (by simp [Evaluated])).bind fun _ start evaluated => ?_
    refine (accepted.call_settles evaluated inside (marked _ (by simp)) result
      (noParameters ▸ Pairs.nil.2 rfl)).bind fun value after ⟨same, good, _⟩ => ?_
    cases isPrinter : (bundle.entry root).printer with
    | none => exact ⟨0, .ok value after, fun _ _ => rfl, trivial⟩
    | some printer =>
      obtain ⟨_, equal, parameters⟩ := accepted.printer printer isPrinter root (List.mem_filterMap.2 ⟨_, isRoot, found⟩)
      cases result.symm.trans equal
      obtain ⟨_, _, found⟩ := Option.bind_eq_some_iff.1 isPrinter
      obtain ⟨_, printed, _⟩ := accepted.typed printer (residueOf_spec found).1
      rw [← same] at evaluated good
      obtain ⟨budget, outcome, runs, fine⟩ := accepted.call_settles evaluated (residueOf_spec found).1
        (marked _ (by simp [isPrinter])) printed
        (arguments := [value]) (by rw [parameters]; exact (Pairs.nil.2 rfl).push good)
      exact ⟨budget, outcome, runs, by cases outcome <;> first | exact fine | trivial⟩
  obtain ⟨budget, outcome, runs, fine⟩ := settles
  refine ⟨budget, fun stop stopped => ?_⟩
  simp only [behaviour, runs budget (Nat.le_refl _)] at stopped
  cases outcome <;> cases stopped
  exact fine

end Bundle.Accepted
end Monocert

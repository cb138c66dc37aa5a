import Monocert.Meaning.Machine
/-! # A call leaves the constants alone, and only a call runs out of fuel or room -/
namespace Monocert
variable {Code τ α β : Type} {allowed : Stop → Prop}

/-- The action keeps the constants, and stops only in allowed ways. -/
def Keeps (allowed : Stop → Prop) (action : Run Code α) : Prop :=
  ∀ world, match action world with
    | .ok _ after => after.constants = world.constants
    | .error stop _ => allowed stop

/-- The run came to an end of its own. -/
def Stop.Final (stop : Stop) : Prop := stop ≠ .unfinished ∧ stop ≠ .overflow

namespace Keeps

theorem pure {value : α} : Keeps allowed (Pure.pure value : Run Code α) := fun _ => rfl

theorem bind {first : Run Code α} {rest : α → Run Code β} (start : Keeps allowed first)
    (finish : ∀ value, Keeps allowed (rest value)) : Keeps allowed (first >>= rest) := fun world => by
  have start := start world
  simp only [Bind.bind, EStateM.bind]
  split at start <;> rename_i equal <;> simp only [equal]
  · exact start ▸ finish _ _
  · exact start

variable (final : ∀ stop, stop.Final → allowed stop)
include final

theorem throw {stop : Stop} (other : stop.Final := by exact ⟨nofun, nofun⟩) :
    Keeps allowed (MonadExcept.throw stop : Run Code α) := fun _ => final _ other

theorem need {found : Option α} : Keeps allowed (Monocert.need found : Run Code α) := by
  cases found <;> first | exact pure | exact throw final

theorem load {cell : Nat} : Keeps allowed (Monocert.load cell : Run Code _) := fun world => need final world

/-- Takes a `do` block apart, down to the actions that touch only the heap and the events. -/
local macro "each_step " final:ident : tactic => `(tactic| repeat' first
  | with_reducible first | exact pure | exact need $final | exact load $final | refine bind ?_ fun _ => ?_
  | exact throw $final
  | split
  | exact fun _ => rfl)

theorem toData (operands : List (Value Code)) : Keeps allowed (Monocert.toData operands) := by
  induction operands with
  | nil => exact pure
  | cons value _ rest =>
    refine bind ?_ fun _ => bind rest fun _ => pure
    unfold toDatum
    each_step final

theorem primitive (oracle : Oracle) (name : String) (operands : List (Value Code)) :
    Keeps allowed (runPrimitive oracle name operands) := by
  refine bind (toData final _) fun _ => ?_
  unfold answer overwrite ofDatum
  each_step final

/-- An operation that calls nothing. -/
theorem simple (oracle : Oracle) (program : Program Code τ) (self : Code) (call : Caller Code) (operands :
    List (Value Code))
    (operation : Operation) (calls : operation = .apply ∨ (∃ callee, operation = .call callee) →
      ∀ code arguments, Keeps allowed (call code arguments)) :
    Keeps allowed (perform oracle program self call operands operation) := by
  cases operation <;> simp only [perform]
  case constant => exact bind (need final) fun _ world => need final world
  case call => exact bind (need final) fun _ => calls (.inr ⟨_, rfl⟩) _ _
  case apply =>
    refine bind (need final) fun _ => bind (need final) fun function => ?_
    cases function <;> try exact throw final
    refine bind (need final) fun _ => ?_
    split <;> first | exact pure | exact calls (.inl rfl) _ _
  case primitive => exact primitive final _ _ _
  case storage kind => cases kind <;> simp only [Storage.run, crash] <;> each_step final
  case extern => unfold runExtern; each_step final
  all_goals each_step final

end Keeps

theorem invoke_keeps (oracle : Oracle) (program : Program Code τ) :
    ∀ fuel room code arguments, Keeps (fun _ => True) (invoke oracle program fuel room code arguments)
  | 0, _, _, _ => fun _ => trivial
  | fuel + 1, room, code, arguments => by
    have any : ∀ stop : Stop, stop.Final → True := fun _ _ => trivial
    have calls (isTail code arguments) : Keeps (fun _ =>
      True) (enter (invoke oracle program fuel) room isTail code arguments) := by
      cases isTail <;> cases room <;> first | exact invoke_keeps oracle program fuel _ _ _ | exact fun _ => trivial
    refine .bind (.need any) fun body => .bind ?_ fun _ => .need any
    induction body.term generalizing arguments with
    | step _ _ _ _ onRest =>
      exact .bind (.need any) fun _ => .bind (.simple any _ _ _ _ _ _ fun _ => calls _) fun _ => onRest _
    | mention _ _ onRest => exact onRest _
    | block _ _ _ _ onInner onRest =>
      exact .bind (onInner _) fun | .exited 0 _ => onRest _ | .exited (_ + 1) _ | .returned _ => .pure
    | branch _ _ _ _ onArm onRest => exact .bind (.need any) fun | true => onArm _ | false => onRest _
    | exit _ value => cases value <;> first | exact .pure | exact .bind (.need any) fun _ => .pure
    | ret => exact .bind (.need any) fun _ => .pure
    | exhausted | unreachable => exact fun _ => trivial

theorem bind_ok {first : Run Code α} {rest : α → Run Code β} {world after : World Code} {result : β} :
    (first >>= rest) world = .ok result after ↔ ∃ value middle, first world = .ok value middle ∧
        rest value middle = .ok result after := by
  simp only [Bind.bind, EStateM.bind]
  split <;> simp [*, and_assoc]

/-- Each constant's value came from calling it, when there were fewer constants. -/
theorem defineAll_origin {oracle : Oracle} {program : Program Code τ} {fuel room : Nat} {last : World Code} :
    ∀ {all : List Code} {first : World Code}, defineAll program (invoke oracle program fuel room) all first =
        .ok () last →
    first.constants ⊆ last.constants ∧ ∀ entry ∈ last.constants, entry ∈ first.constants ∨
      ∃ code ∈ all, ∃ before after, entry.1 = program.definition code ∧ before.constants ⊆ last.constants ∧
        invoke oracle program fuel room code [] before = .ok entry.2 after
  | [], _, equal => by cases equal; exact ⟨fun _ => id, fun _ => .inl⟩
  | code :: _, first, equal => by
    obtain ⟨value, middle, called, equal⟩ := bind_ok.1 equal
    obtain ⟨_, _, ⟨⟩, equal⟩ := bind_ok.1 equal
    obtain ⟨subset, origins⟩ := defineAll_origin equal
    have kept := invoke_keeps oracle program fuel room code [] first
    simp only [called] at kept
    simp only [kept, List.cons_subset, List.mem_cons] at subset origins
    refine ⟨subset.2, fun entry member => ?_⟩
    rcases origins entry member with (rfl | old) | ⟨later, isLater, origin⟩
    · exact .inr ⟨code, .head _, first, middle, rfl, subset.2, called⟩
    · exact .inl old
    · exact .inr ⟨later, .tail _ isLater, origin⟩

end Monocert

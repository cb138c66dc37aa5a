import Monocert.Proofs.Measure
import Monocert.Proofs.NeverStuck
/-!
# A residue marked total ends

This is Tait's method. A value is *good* at a function type if applying it to any good argument ends
with a good result, and at any other type always: no function comes out of data or the heap. A marked
residue takes good arguments to a good result, by induction on its group, its distance and its rank.
-/
namespace Monocert
variable {α β : Type} {known : List (Nat × Value Nat)} {promise : α → Prop}

/--
In any world whose constants are among the known ones, the action has an outcome of its own, which
it reaches with enough fuel and room. With less, it reaches that outcome or gives no result.
-/
def Ends (known : List (Nat × Value Nat)) (action : (fuel room : Nat) → Run Nat α) (promise : α → Prop) : Prop :=
  ∀ world : World Nat, world.constants ⊆ known → ∃ budget outcome,
    (match outcome with
      | .ok value after => promise value ∧ after.constants ⊆ known
      | .error stop _ => stop.Final) ∧
    ∀ fuel room, action fuel room world = outcome ∨
      ¬(budget ≤ fuel ∧ budget ≤ room) ∧ ∃ stop after, action fuel room world = .error stop after

namespace Ends

theorem ofKeeps {action : Run Nat α} (keeps : Keeps Stop.Final action)
    (kept : ∀ world value after, world.constants ⊆ known → action world = .ok value after → promise value) :
    Ends known (fun _ _ => action) promise := fun world subset => by
  refine ⟨0, action world, ?_, fun _ _ => .inl rfl⟩
  have keeps := keeps world
  split at keeps <;> rename_i equal <;> rw [equal]
  · exact ⟨kept _ _ _ subset equal, keeps ▸ subset⟩
  · exact keeps

theorem pure {value : α} (kept : promise value) : Ends known (fun _ _ => Pure.pure value) promise :=
  ofKeeps .pure fun _ _ _ _ equal => by cases equal; exact kept

theorem throw {stop : Stop} (final : stop.Final := by exact ⟨nofun, nofun⟩) :
    Ends known (fun _ _ => MonadExcept.throw stop) promise :=
  ofKeeps (fun _ => final) fun _ _ _ _ equal => by cases equal

/-- The rest may rely on the first action's having given its value in some run. -/
theorem bind {first : Nat → Nat → Run Nat β} {rest : Nat → Nat → β → Run Nat α} {middle : β → Prop} (start :
    Ends known first middle)
    (finish : ∀ value, middle value → (∃ fuel room world after, first fuel room world = .ok value after) →
      Ends known (fun fuel room => rest fuel room value) promise) :
    Ends known (fun fuel room => first fuel room >>= rest fuel room) promise := fun world subset => by
  obtain ⟨budget, outcome, fine, runs⟩ := start world subset
  cases outcome with
  | error stop after =>
    refine ⟨budget, .error stop after, fine, fun fuel room => ?_⟩
    rcases runs fuel room with same | ⟨short, _, _, same⟩ <;> simp only [Bind.bind, EStateM.bind, same]
    · exact .inl trivial
    · exact .inr ⟨short, _, _, rfl⟩
  | ok value after =>
    have ran := (runs budget budget).resolve_right (by simp)
    obtain ⟨more, outcome, fine, later⟩ := finish value fine.1 ⟨_, _, _, _, ran⟩ after fine.2
    refine ⟨budget + more, outcome, fine, fun fuel room => ?_⟩
    rcases runs fuel room with same | ⟨short, _, _, same⟩ <;> simp only [Bind.bind, EStateM.bind, same]
    · exact (later fuel room).imp id fun ⟨short, stops⟩ => ⟨by omega, stops⟩
    · exact .inr ⟨by omega, _, _, rfl⟩

theorem need {found : Option β} {rest : Nat → Nat → β → Run Nat α}
    (finish : ∀ value, found = some value → Ends known (fun fuel room => rest fuel room value) promise) :
    Ends known (fun fuel room => Monocert.need found >>= rest fuel room) promise := by
  cases found with
  | none => exact throw (stop := .stuck)
  | some value => exact finish value rfl

/-- An action that is the same but for using a little more fuel and room, and that stops without those. -/
theorem shift {action costly : Nat → Nat → Run Nat α} (ends : Ends known action promise) (moreFuel moreRoom : Nat)
    (same : ∀ fuel room, costly (fuel + moreFuel) (room + moreRoom) = action fuel room)
    (stops : ∀ fuel room, fuel < moreFuel ∨ room < moreRoom → ∃ stop, costly fuel room = MonadExcept.throw stop) :
    Ends known costly promise := fun world subset => by
  obtain ⟨budget, outcome, fine, runs⟩ := ends world subset
  refine ⟨budget + moreFuel + moreRoom, outcome, fine, fun fuel room => ?_⟩
  by_cases short : fuel < moreFuel ∨ room < moreRoom
  · obtain ⟨stop, equal⟩ := stops fuel room short
    exact .inr ⟨by omega, stop, world, congrFun equal world⟩
  · have same := same (fuel - moreFuel) (room - moreRoom)
    rw [Nat.sub_add_cancel (by omega), Nat.sub_add_cancel (by omega)] at same
    exact same ▸ (runs _ _).imp id fun ⟨short, stops⟩ => ⟨by omega, stops⟩

theorem enter {invoke : Nat → Nat → Caller Nat} {callee : Nat} {arguments : List (Value Nat)} {promise : Value Nat →
    Prop}
    (ends : Ends known (fun fuel room => invoke fuel room callee arguments) promise) :
    ∀ isTail, Ends known (fun fuel room => enter (invoke fuel) room isTail callee arguments) promise
  | true => ends.shift 0 0 (fun _ room => by cases room <;> rfl) (by omega)
  | false => ends.shift 0 1 (fun _ _ => rfl) fun _ room _ => ⟨.overflow, by rw [show room = 0 by omega]; rfl⟩

end Ends

namespace Bundle
variable (bundle : Bundle) (oracle : Oracle) (known : List (Nat × Value Nat))

abbrev callAt (fuel room : Nat) : Bool → Caller Nat := enter (invoke oracle bundle.plainProgram fuel) room

def Good (type : Nat) (function : Value Nat) : Prop :=
  ∀ parameter result, bundle.arrow? type = some (parameter, result) → ∀ _ : parameter < type, ∀ _ : result < type,
    ∀ argument isTail, Good parameter argument →
      Ends known (fun fuel room => applyValue bundle.plainProgram (bundle.callAt oracle fuel room isTail) argument
          function)
        fun made => Good result made

abbrev AllGood : List (Value Nat) → List Nat → Prop := Pairs fun value type => bundle.Good oracle known type value

/-- The call ends with a good result, if the arguments are good. -/
def CallEnds (callee : Nat) (arguments : List (Value Nat)) : Prop :=
  callee < bundle.residues.size → bundle.AllGood oracle known arguments (bundle.residue callee).body.parameters →
    ∀ type, bundle.result callee = some type →
      Ends known (fun fuel room => invoke oracle bundle.plainProgram fuel room callee arguments)
          (bundle.Good oracle known type)

def FlowGood (result : Nat) (blocks : List Nat) : Flow Nat → Prop
  | .returned value => bundle.Good oracle known result value
  | .exited block value => ∃ type, blocks[block]? = some type ∧ bundle.Good oracle known type value

/-- Each known constant is what a call of its residue gave. -/
def Evaluated : Prop := ∀ entry ∈ known, ∃ code ∈ bundle.constants, ∃ fuel room before after,
  entry.1 = bundle.originOf code ∧ before.constants ⊆ known ∧
    invoke oracle bundle.plainProgram fuel room code [] before = .ok entry.2 after

variable {bundle oracle known} {type : Nat}

theorem Good.other {value : Value Nat} (plain : bundle.arrow? type = none) : bundle.Good oracle known type value := by
  rw [Good]
  simp [plain]

namespace Accepted
variable (accepted : bundle.Accepted)
include accepted

theorem arrow_earlier {parameter result : Nat} (arrow : bundle.arrow? type = some (parameter, result)) :
    parameter < type ∧ result < type := by
  unfold arrow? at arrow
  split at arrow <;> cases arrow
  constructor <;> exact TypeTable.Ordered.earlier accepted.ground.1 (by simp [*])

theorem closure_good {callee : Nat} (inside : callee < bundle.residues.size) (ends :
    ∀ arguments, bundle.CallEnds oracle known callee arguments)
    (type : Nat) : ∀ {held types}, types.length < (bundle.residue callee).body.parameters.length →
    bundle.applied (bundle.residue callee).signature types = some type → bundle.AllGood oracle known held types →
    bundle.Good oracle known type (.closure callee held) := by
  induction type using Nat.strongRecOn with
  | _ type smaller =>
    intro held types fewer applied given
    rw [Good]
    intro parameter result arrow _ earlier argument isTail good
    have applied := applied_push arrow applied
    have length := given.1
    have given := given.push good
    have arity : bundle.plainProgram.arity callee = some (bundle.residue callee).body.parameters.length := by
      simp [Program.arity, plainProgram, residue_eq inside]
    simp only [applyValue, arity, need_some, pure_bind]
    split
    · exact .pure (smaller result earlier (by simp; omega) applied given)
    · obtain ⟨_, whole, _⟩ := accepted.typed callee inside
      have same := (applied_prefix applied whole).1 (by simp; omega)
      exact (ends _ inside (same ▸ given) result (by rw [Bundle.result, ← same, applied])).enter isTail

variable (evaluated : bundle.Evaluated oracle known) {own : TotalMark} {measured : Measured}
  (lower : ∀ callee, bundle.InLowerGroup own callee → ∀ arguments, bundle.CallEnds oracle known callee arguments)
  (nearer : ∀ callee mark arguments, (bundle.residue callee).total = some mark → mark.group = own.group →
    mark.distance (mark.measured arguments) < own.distance measured ∨
      mark.distance (mark.measured arguments) = own.distance measured ∧ mark.rank < own.rank →
    bundle.CallEnds oracle known callee arguments)
include evaluated

theorem constant_good {callee : Nat} {value : Value Nat} (constant : callee ∈ bundle.constants)
    (ends : bundle.CallEnds oracle known callee []) (result : bundle.result callee = some type)
    (member : (bundle.originOf callee, value) ∈ known) : bundle.Good oracle known type value := by
  obtain ⟨code, isConstant, fuel, room, before, _, same, subset, ran⟩ := evaluated _ member
  obtain rfl : callee = code := Option.some.inj ((constant_spec constant).2.symm.trans
    ((show bundle.originOf callee = _ from same) ▸ (constant_spec isConstant).2))
  obtain ⟨position, found⟩ := List.getElem?_of_mem constant
  have parameters := (accepted.constants (callee, position) (List.mem_zipIdx_iff_getElem?.2 found)).2
  obtain ⟨_, _, fine, runs⟩ := ends (constant_spec constant).1 (parameters ▸ Pairs.nil.2 rfl) type result before subset
  rcases runs fuel room with same | ⟨_, _, _, same⟩ <;> cases ran.symm.trans same
  exact fine.1

include lower nearer

theorem perform_ends {self stage : Nat} {isTail : Bool} {context : Context} {facts : Facts} {operation : Operation}
    {operands types : List Nat} {values chosen : List (Value Nat)} (hold : facts.Hold measured values)
    (selected : select values operands = some chosen) (given : bundle.AllGood oracle known chosen types)
    (typed : bundle.OperationTyped stage context operands types type operation) (rule :
        bundle.StepEnds own facts operands type operation) :
    Ends known (fun fuel room => perform oracle bundle.plainProgram self (bundle.callAt oracle fuel room isTail) chosen
        operation)
      (bundle.Good oracle known type) := by
  have simple := Keeps.simple (fun _ => id) oracle bundle.plainProgram self (fun _ _ => throw .stuck) chosen operation
    fun _ _ _ => .throw fun _ => id
  cases operation <;> simp only [StepEnds] at rule
  case call callee =>
    have ends : bundle.CallEnds oracle known callee chosen := rule.elim (lower callee · _)
      fun ⟨mark, marked, group, descends⟩ => nearer callee mark _ marked group (hold.descends selected descends)
    exact (ends typed.1 (typed.2.2.1 ▸ given) type typed.2.2.2).enter isTail
  case closure => exact .pure (accepted.closure_good typed.1 (lower _ rule) type typed.2.2.1 typed.2.2.2 given)
  case apply =>
    obtain ⟨_, function, _, argument, arrow⟩ := typed
    obtain ⟨_, function, functionGood⟩ := given.get function
    obtain ⟨_, argument, argumentGood⟩ := given.get argument
    simp only [perform, function, argument]
    rw [Good] at functionGood
    exact functionGood _ _ arrow (accepted.arrow_earlier arrow).1 (accepted.arrow_earlier arrow).2 _ isTail argumentGood
  case constant callee =>
    refine .ofKeeps simple fun world value _ subset ran => ?_
    obtain ⟨_, _, equal, _⟩ := List.lookup_eq_some_iff.1
        (need_ok (found := world.constants.lookup (bundle.originOf callee)) ran)
    exact accepted.constant_good evaluated (List.mem_of_mem_take typed.1) (lower _ rule _) typed.2
        (subset (by simp [equal]))
  case concurrent => exact .throw
  case primitive =>
    exact .ofKeeps simple fun _ _ _ _ ran => rule.2.elim .other fun named => absurd ran (never_returns named)
  all_goals exact .ofKeeps simple fun _ _ _ _ _ => .other rule

theorem evaluate_ends (self stage result : Nat) (term : Term Nat) : ∀ {context : Context} {facts : Facts} {values},
    bundle.AllGood oracle known values context.types → facts.Hold measured values →
        bundle.termTyped stage result context term →
    bundle.termEnds own values.length facts term →
    Ends known (fun fuel room => evaluate oracle bundle.plainProgram self (bundle.callAt oracle fuel room) values term)
      (bundle.FlowGood oracle known result context.blocks) := by
  induction term <;> intro context facts values good hold typed rule <;> try simp only [evaluate]
  case step onRest =>
    simp only [termTyped, termEnds, Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq] at typed rule
    obtain ⟨⟨_, types, operation⟩, rest⟩ := typed
    obtain ⟨_, selected, given⟩ := good.select types
    simp only [selected, need_some, pure_bind]
    exact .bind (accepted.perform_ends evaluated lower nearer hold selected given operation rule.1)
      fun made isGood ⟨_, _, _, _, ran⟩ =>
        onRest (context := context.add _) (good.push isGood) (hold.push made (hold.learn selected ran)) rest
            (by simpa using rule.2)
  case mention onRest => exact onRest good hold typed (Bool.and_eq_true_iff.1 rule).2
  case block type _ _ _ onInner onRest =>
    simp only [termTyped, termEnds, Bool.and_eq_true] at typed rule
    refine .bind (onInner (context := { context with blocks := type :: context.blocks }) good hold typed.1.2 rule.1)
        fun flow isGood _ => ?_
    rcases flow with _ | ⟨_ | _, made⟩
    · exact .pure isGood
    · obtain ⟨_, ⟨⟩, isGood⟩ := isGood
      exact onRest (context := context.add _) (good.push isGood) (hold.push made (learnt := none) nofun) typed.2
          (by simpa using rule.2)
    · exact .pure isGood
  case branch subject case _ _ onArm onRest =>
    simp only [termTyped, termEnds, Bool.and_eq_true] at typed rule
    exact .need fun
      | true, matched => onArm (context := { context with matched := (subject, case) :: context.matched }) good
          (hold.inArm matched) typed.1.2 rule.1
      | false, _ => onRest (context := { context with excluded := (subject, case) :: context.excluded }) good hold
          typed.2 rule.2
  case exit value =>
    cases value <;> simp only [termTyped, Option.any_eq_true, decide_eq_true_eq] at typed <;>
        obtain ⟨type, block, same⟩ := typed
    · refine .pure ⟨_, block, .other ?_⟩
      cases arrow : bundle.arrow? type with
      | none => rfl
      | some => cases same.symm.trans (arrow_head arrow)
    · exact .need fun _ found => .pure ⟨_, block, good.2 _ _ _ found same⟩
  case ret => exact .need fun _ found => .pure (good.2 _ _ _ found (of_decide_eq_true typed))
  all_goals exact .throw

omit lower nearer

theorem marked_ends (callee : Nat) (mark : TotalMark) (marked : (bundle.residue callee).total = some mark)
    (arguments : List (Value Nat)) : bundle.CallEnds oracle known callee arguments := by
  intro inside good type result
  obtain ⟨_, same, typed⟩ := accepted.typed callee inside
  cases result.symm.trans same
  obtain ⟨inRange, rule⟩ := accepted.marks callee inside mark marked
  have hold : mark.facts.Hold (mark.measured arguments) arguments := fun position fact member => by
    have found := List.getElem?_eq_getElem (show position < arguments.length from good.1 ▸ inRange _ member)
    simp only [TotalMark.facts, List.mem_append, List.mem_map, Option.mem_toList, Prod.mk.injEq] at member
    rcases member with ⟨_, named, rfl, rfl⟩ | ⟨_, named, rfl, rfl⟩ <;>
      exact ⟨_, found, by simp [Fact.Holds, TotalMark.measured, named, found]⟩
  have ends := accepted.evaluate_ends evaluated (own := mark) (measured := mark.measured arguments)
    (fun other ⟨lower, isMarked, _⟩ passed => marked_ends other lower isMarked passed)
    (fun other nearer passed isMarked _ _ => marked_ends other nearer isMarked passed)
    callee _ type _ good hold typed (good.1 ▸ rule)
  have body : bundle.plainProgram.body callee = some (bundle.residue callee).body := by simp
      [plainProgram, residue_eq inside]
  refine (ends.bind (rest := fun _ _ flow => need flow.result?) fun flow isGood _ => ?_).shift 1 0 (fun _ _ => ?_)
    fun fuel _ _ => ⟨.unfinished, by rw [show fuel = 0 by omega]; rfl⟩
  · cases flow with
    | returned => exact .pure isGood
    | exited => nomatch isGood
  · simp [invoke, body, Option.filter_some, good.1]
termination_by (mark.group, mark.distance (mark.measured arguments), mark.rank)
decreasing_by all_goals simp only [Prod.lex_def]; omega

theorem total_good {value : Value Nat} (total : bundle.IsTotal value type) : bundle.Good oracle known type value := by
  induction total with
  | other plain => exact .other plain
  | closure inside marked fewer applied length _ held =>
    obtain ⟨mark, marked⟩ := Option.isSome_iff_exists.1 marked
    exact accepted.closure_good inside (accepted.marked_ends evaluated _ mark marked) _ fewer applied ⟨length, held⟩

omit evaluated in
theorem total_ends {fuel room callee : Nat} {start world : World Nat} {arguments : List (Value Nat)}
    (started : defineAll bundle.plainProgram (invoke oracle bundle.plainProgram fuel room) bundle.constants {} =
        .ok () start)
    (sameConstants : world.constants = start.constants) (inside : callee < bundle.residues.size)
    (marked : (bundle.residue callee).total.isSome) (total :
        Pairs bundle.IsTotal arguments (bundle.residue callee).body.parameters) :
    ∃ budget, ∀ stop after, invoke oracle bundle.plainProgram budget budget callee arguments world = .error stop after →
        stop.Final := by
  have evaluated : bundle.Evaluated oracle start.constants := fun entry member => by
    obtain ⟨code, constant, before, after, origin⟩ := ((defineAll_origin started).2 entry member).resolve_left nofun
    exact ⟨code, constant, fuel, room, before, after, origin⟩
  obtain ⟨mark, marked⟩ := Option.isSome_iff_exists.1 marked
  obtain ⟨type, result, _⟩ := accepted.typed callee inside
  obtain ⟨budget, outcome, fine, runs⟩ := accepted.marked_ends evaluated callee mark marked arguments inside
    (total.imp fun _ _ => accepted.total_good evaluated) type result world (sameConstants ▸ fun _ => id)
  refine ⟨budget, fun stop after stopped => ?_⟩
  cases stopped.symm.trans ((runs budget budget).resolve_right (by simp))
  exact fine

end Accepted
end Bundle
end Monocert

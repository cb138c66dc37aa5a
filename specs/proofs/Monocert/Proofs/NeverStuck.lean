import Monocert.Proofs.Heap
import Monocert.Proofs.SameBehaviour
/-! # Well-typed residues are never stuck -/
namespace Monocert.Bundle
variable (bundle : Bundle)

def CallsAreSafe (call : Caller Nat) : Prop :=
  ∀ shape callee arguments type, callee < bundle.residues.size → bundle.Ready shape (bundle.residue callee).stage →
    Pairs (bundle.HasType shape) arguments (bundle.residue callee).body.parameters → bundle.result callee = some type →
    bundle.Gives shape (call callee arguments) type

/-- Each `(variable, case)` of the list is a test with this outcome. -/
def Tested (values : List (Value Nat)) (outcome : Bool) (tests : List (Nat × Nat)) : Prop :=
  ∀ test ∈ tests, values[test.1]?.bind (Value.matches bundle.core.literals test.2) = some outcome

/-- The context is true of the values in scope. -/
structure Describes (shape : Shape) (context : Context) (values : List (Value Nat)) : Prop where
  types : Pairs (bundle.HasType shape) values context.types
  matched : bundle.Tested values true context.matched
  excluded : bundle.Tested values false context.excluded

def FlowTyped (result : Nat) (blocks : List Nat) (shape : Shape) : Flow Nat → Prop
  | .returned value => bundle.HasType shape value result
  | .exited block value => ∃ type, blocks[block]? = some type ∧ bundle.HasType shape value type

variable {bundle} {shape later : Shape} {context : Context} {values : List (Value Nat)} {type stage : Nat}

theorem Tested.push {outcome : Bool} {tests : List (Nat × Nat)} (tested : bundle.Tested values outcome tests)
    (value : Value Nat) : bundle.Tested (values ++ [value]) outcome tests := fun test member => by
  obtain ⟨_, found, outcome⟩ := Option.bind_eq_some_iff.1 (tested test member)
  rw [List.getElem?_append_left (List.getElem?_eq_some_iff.1 found).1, found]
  exact outcome

theorem Tested.cons {outcome : Bool} {subject case : Nat} {tests : List (Nat × Nat)}
    (first : values[subject]?.bind (Value.matches bundle.core.literals case) = some outcome)
    (rest : bundle.Tested values outcome tests) : bundle.Tested values outcome ((subject, case) :: tests)
  | _, .head _ => first
  | test, .tail _ member => rest test member

theorem Describes.add {value : Value Nat} (describes : bundle.Describes shape context values) (grows :
    shape.Grows later)
    (typed : bundle.HasType later value type) : bundle.Describes later (context.add type) (values ++ [value]) :=
  ⟨(describes.types.imp fun _ _ typed => typed.grow grows).push typed, describes.matched.push _,
      describes.excluded.push _⟩

theorem select_head {α : Type} {elements chosen : List α} {positions : List Nat} {position : Nat}
    (selected : select elements positions = some chosen) (first : positions[0]? = some position) :
    chosen[0]? = elements[position]? := by
  cases positions with
  | nil => cases first
  | cons =>
    cases first
    simp only [select, Option.bind_eq_bind, Option.bind_eq_some_iff] at selected
    obtain ⟨_, found, _, _, ⟨⟩⟩ := selected
    exact found.symm

theorem constant_spec {index : Nat} (member : index ∈ bundle.constants) :
    index < bundle.residues.size ∧ bundle.residueOf (bundle.originOf index) = some index := by
  obtain ⟨_, _, found⟩ := List.mem_filterMap.1 member
  obtain ⟨inside, rfl⟩ := residueOf_spec found
  exact ⟨inside, originOf_eq inside ▸ found⟩

theorem list_typed {element : Nat} (all : bundle.constructors type = some [[], [element, type]]) :
    ∀ {types : List Nat} {operands : List (Value Nat)}, Pairs (bundle.HasType shape) operands types →
      (∀ operand ∈ types, operand = element) →
      bundle.HasType shape (operands.foldr (fun first rest => .data 1 [first, rest]) (.data 0 [])) type
  | [], _, given, _ => by cases Pairs.nil.1 given; exact .ofData (constructor := 0) all rfl (Pairs.nil.2 rfl)
  | _ :: _, _, given, same => by
    obtain ⟨_, _, rfl, first, rest⟩ := Pairs.cons.1 given
    obtain ⟨rfl, same⟩ := List.forall_mem_cons.1 same
    exact .ofData all rfl (((Pairs.nil.2 rfl).push first).push (list_typed all rest same))

namespace Accepted
variable (accepted : bundle.Accepted) {oracle : Oracle} (trusted : bundle.Trusts oracle)
include accepted

theorem closure_typed {callee : Nat} {held : List (Value Nat)} {types : List Nat} (inside :
    callee < bundle.residues.size)
    (ready : bundle.Ready shape (bundle.residue callee).stage) (fewer :
        types.length < (bundle.residue callee).body.parameters.length)
    (applied : bundle.applied (bundle.residue callee).signature types = some type)
    (given : Pairs (bundle.HasType shape) held types) : bundle.HasType shape (.closure callee held) type :=
  let ⟨_, result, _⟩ := accepted.typed callee inside
  .closure ((applied_prefix applied result).2 fewer) inside ready fewer applied given.1 given.2

theorem apply_safe {call : Caller Nat} (calls : bundle.CallsAreSafe call) {function argument :
    Value Nat} {whole parameter : Nat}
    (arrow : bundle.arrow? whole = some (parameter, type)) (functionTyped : bundle.HasType shape function whole)
    (argumentTyped : bundle.HasType shape argument parameter) :
    bundle.Gives shape (applyValue bundle.plainProgram call argument function) type := by
  have head := arrow_head arrow
  cases functionTyped with
  | @closure callee held _ types _ inside ready fewer applied length parts =>
    have applied := applied_push arrow applied
    have given := Pairs.push ⟨length, parts⟩ argumentTyped
    simp only [applyValue, Program.arity, plainProgram, residue_eq inside, Option.map_some, need_some, pure_bind]
    split
    · exact .pure (accepted.closure_typed inside ready (by simp; omega) applied given)
    · obtain ⟨_, result, _⟩ := accepted.typed callee inside
      have same := (applied_prefix applied result).1 (by simp; omega)
      exact calls _ _ _ _ inside ready (same ▸ given) (by rw [Bundle.result, ← same, applied])
  | data all => have := constructors_head all; simp_all
  | @scalar scalar => cases scalar <;> simp_all [Scalar.head]
  | _ => simp_all

include trusted

theorem perform_safe {call : Caller Nat} (calls : bundle.CallsAreSafe call) (self : Nat) {operation : Operation}
    {operands types : List Nat} {chosen : List (Value Nat)} (ready : bundle.Ready shape stage)
    (describes : bundle.Describes shape context values) (selected : select values operands = some chosen)
    (given : Pairs (bundle.HasType shape) chosen types) (typed :
        bundle.OperationTyped stage context operands types type operation) :
    bundle.Gives shape (perform oracle bundle.plainProgram self call chosen operation) type := by
  cases operation <;> simp only [OperationTyped, Option.mem_def] at typed
  case literal =>
    obtain ⟨_, found, head⟩ := typed
    simp only [perform, plainProgram, found]
    exact .pure (.scalar head)
  case constant callee =>
    intro world worldTyped
    obtain ⟨_, value, _, found, result, valueTyped⟩ := worldTyped.constants callee (ready typed.1)
    cases typed.2.symm.trans result
    simp only [perform, plainProgram, need_some, pure_bind, readConstant, found]
    exact ⟨shape, .refl, worldTyped, valueTyped⟩
  case call => exact calls _ _ _ _ typed.1 (ready.lower typed.2.1) (typed.2.2.1 ▸ given) typed.2.2.2
  case closure => exact .pure (accepted.closure_typed typed.1 (ready.lower typed.2.1) typed.2.2.1 typed.2.2.2 given)
  case apply =>
    obtain ⟨_, function, _, argument, arrow⟩ := typed
    obtain ⟨_, function, functionTyped⟩ := given.get function
    obtain ⟨_, argument, argumentTyped⟩ := given.get argument
    simp only [perform, function, argument]
    exact accepted.apply_safe calls arrow functionTyped argumentTyped
  case storage => exact storage_safe typed given
  case primitive => exact primitive_safe oracle typed given
  case extern =>
    refine .record fun events => ?_
    split
    next answer => exact .pure (typed.1 ▸ .ofFits (trusted _ _ _ answer))
    all_goals exact .throw
  case concurrent => exact .throw
  case construct =>
    obtain ⟨_, all, listed⟩ := typed
    exact .pure (.ofData all listed given)
  case list =>
    obtain ⟨_, all, _, _, rfl, same⟩ := typed
    exact .pure (list_typed all given same)
  case field matched _ =>
    obtain ⟨subject, isSubject, all, found, _, listed, field, single, inCase⟩ := typed
    obtain ⟨_, first, found⟩ := Option.bind_eq_some_iff.1 found
    obtain ⟨_, first, subjectTyped⟩ := given.get first
    obtain ⟨constructor, _, _, rfl, same, fields⟩ := subjectTyped.isData found
    obtain rfl : constructor = matched.getD 0 := by
      cases matched with
      | none => have := (List.getElem?_eq_some_iff.1 same).1; have := single rfl; simp; omega
      | some => simpa [← select_head selected isSubject, first, Value.matches] using describes.matched _ (inCase _ rfl)
    cases listed.symm.trans same
    obtain ⟨_, field, fieldTyped⟩ := fields.get field
    simpa [perform, first, Value.fields?, field] using Safe.pure fieldTyped
  case update =>
    obtain ⟨_, all, _, listed, _, field, single, rfl⟩ := typed
    simp only [Pairs.cons, Pairs.nil] at given
    obtain ⟨_, _, rfl, record, _, _, rfl, value, rfl⟩ := given
    obtain ⟨constructor, _, _, rfl, same, fields⟩ := record.isData all
    obtain rfl : constructor = 0 := by have := (List.getElem?_eq_some_iff.1 same).1; omega
    cases listed.symm.trans same
    obtain ⟨_, old, _⟩ := fields.get field
    simpa [perform, Value.fields?, old] using
      Safe.pure (promise := (bundle.HasType · · type)) (.ofData all listed (fields.set field value))

theorem evaluate_safe {call : Bool → Caller Nat} (calls : ∀ isTail, bundle.CallsAreSafe (call isTail)) (self result :
    Nat)
    (term : Term Nat) : ∀ {shape context values}, bundle.Ready shape stage → bundle.Describes shape context values →
    bundle.termTyped stage result context term →
    bundle.Safe shape (evaluate oracle bundle.plainProgram self call values term)
        (bundle.FlowTyped result context.blocks) := by
  induction term with
  | step _ _ _ _ onRest =>
    intro _ context _ ready describes typed
    simp only [termTyped, Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq] at typed
    obtain ⟨⟨_, types, operation⟩, rest⟩ := typed
    obtain ⟨_, selected, given⟩ := describes.types.select types
    simp only [evaluate, selected, need_some, pure_bind]
    exact .bind (accepted.perform_safe trusted (calls _) self ready describes selected given operation)
      fun _ _ grows made => onRest (context := context.add _) (ready.grow grows) (describes.add grows made) rest
  | mention _ _ onRest => exact onRest
  | block type _ _ _ onInner onRest =>
    intro _ context _ ready describes typed
    simp only [termTyped, Bool.and_eq_true] at typed
    refine .bind (onInner (context := { context with blocks := type :: context.blocks }) ready
      ⟨describes.1, describes.2, describes.3⟩ typed.1.2) fun _ flow grows flowTyped => ?_
    rcases flow with _ | ⟨_ | _, _⟩
    · exact .pure flowTyped
    · obtain ⟨_, ⟨⟩, made⟩ := flowTyped
      exact onRest (context := context.add _) (ready.grow grows) (describes.add grows made) typed.2
    · exact .pure flowTyped
  | branch subject case _ _ onArm onRest =>
    intro _ context values ready describes typed
    simp only [termTyped, Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq] at typed
    obtain ⟨⟨⟨_, type, isCase⟩, arm⟩, rest⟩ := typed
    obtain ⟨_, found, subjectTyped⟩ := describes.types.get type
    obtain ⟨outcome, tested⟩ : ∃ outcome, values[subject]?.bind (Value.matches bundle.core.literals case) =
        some outcome := by
      rcases isCase with ⟨_, all, _⟩ | ⟨sample, literal, head, _⟩
      · obtain ⟨_, _, _, rfl, _⟩ := subjectTyped.isData all
        simp [found, Value.matches]
      · obtain ⟨_, rfl, _⟩ := subjectTyped.isScalar sample head
        simp [found, Value.matches, Option.mem_def.1 literal]
    simp only [evaluate, show bundle.plainProgram.literals = bundle.core.literals from rfl, tested]
    cases outcome
    · exact onRest (context := { context with excluded := (subject, case) :: context.excluded }) ready
        ⟨describes.1, describes.2, Tested.cons tested describes.3⟩ rest
    · exact onArm (context := { context with matched := (subject, case) :: context.matched }) ready
        ⟨describes.1, Tested.cons tested describes.2, describes.3⟩ arm
  | exhausted =>
    intro _ _ _ _ describes typed
    obtain ⟨_, all, excluded⟩ := of_decide_eq_true typed
    obtain ⟨_, type, all⟩ := Option.bind_eq_some_iff.1 all
    obtain ⟨_, found, subjectTyped⟩ := describes.types.get type
    obtain ⟨constructor, _, _, rfl, listed, _⟩ := subjectTyped.isData all
    simpa [found, Value.matches] using describes.excluded _
        (excluded constructor (List.getElem?_eq_some_iff.1 listed).1)
  | exit _ value =>
    intro _ _ _ _ describes typed
    cases value <;> simp only [termTyped, Option.any_eq_true, decide_eq_true_eq] at typed <;>
      obtain ⟨_, block, type⟩ := typed
    · exact .pure ⟨_, block, .unit type⟩
    · obtain ⟨_, found, valueTyped⟩ := describes.types.get type
      simp only [evaluate, found]
      exact .pure ⟨_, block, valueTyped⟩
  | ret =>
    intro _ _ _ _ describes typed
    obtain ⟨_, found, valueTyped⟩ := describes.types.get (of_decide_eq_true typed)
    simp only [evaluate, found]
    exact .pure valueTyped
  | unreachable => exact fun _ _ _ => .throw

theorem invoke_safe : ∀ fuel room, bundle.CallsAreSafe (invoke oracle bundle.plainProgram fuel room)
  | 0, _ => fun _ _ _ _ _ _ _ _ => .throw
  | fuel + 1, room => fun shape callee arguments type inside ready given result => by
    obtain ⟨_, same, typed⟩ := accepted.typed callee inside
    cases result.symm.trans same
    have calls (isTail : Bool) : bundle.CallsAreSafe (enter (invoke oracle bundle.plainProgram fuel) room isTail) := by
      cases isTail <;> cases room <;> first | exact invoke_safe fuel _ | exact fun _ _ _ _ _ _ _ _ => .throw
    have body : bundle.plainProgram.body callee = some (bundle.residue callee).body := by simp
        [plainProgram, residue_eq inside]
    simp only [invoke, body, Option.filter_some, given.1, decide_true, if_true, need_some, pure_bind]
    refine .bind (accepted.evaluate_safe trusted calls callee type _ ready ⟨given, by simp [Tested], by simp [Tested]⟩
        typed) fun _ flow _ typed => ?_
    cases flow with
    | returned => exact .pure typed
    | exited => nomatch typed

omit trusted in
theorem defineAll_safe {call : Caller Nat} (calls : bundle.CallsAreSafe call) :
    ∀ (rest done : List Nat) (shape : Shape),
    bundle.constants = done ++ rest → done ⊆ shape.ready →
    bundle.Safe shape (defineAll bundle.plainProgram call rest) fun later _ => bundle.constants ⊆ later.ready
  | [], _, _, split, ready => .pure (by simpa [split] using ready)
  | constant :: rest, done, shape, split, ready => by
    have member : constant ∈ bundle.constants := by simp [split]
    obtain ⟨stage, parameters⟩ := accepted.constants (constant, done.length)
        (by simp [List.mem_zipIdx_iff_getElem?, split])
    obtain ⟨type, result, _⟩ := accepted.typed constant (constant_spec member).1
    have ready' : bundle.Ready shape done.length := by simpa [Ready, split] using ready
    refine .bind (calls shape constant [] type (constant_spec member).1 (ready'.lower stage)
        (parameters ▸ Pairs.nil.2 rfl) result)
      fun later value grows valueTyped => .bind (middle := fun last _ => constant ∈ last.ready) (fun world typed => ?_)
      fun last _ further isReady => defineAll_safe calls rest (done ++ [constant]) last (by simp [split])
        (by simpa [isReady] using ready.trans (grows.trans further).ready)
    have further : later.Grows { later with ready := constant :: later.ready } := ⟨id, List.subset_cons_self ..⟩
    refine ⟨_, further, ⟨typed.heap.imp fun _ _ fits => fits.grow further, fun index isReady => ?_⟩, .head _⟩
    by_cases same : index = constant
    · subst same
      exact ⟨member, value, type, by simp [plainProgram], result, valueTyped.grow further⟩
    · have old := typed.constants_grow further (List.mem_of_ne_of_mem same isReady)
      have differ : (bundle.originOf index == bundle.originOf constant) = false := beq_false_of_ne fun equal =>
        same (Option.some.inj ((constant_spec old.1).2.symm.trans (equal ▸ (constant_spec member).2)))
      simpa only [plainProgram, List.lookup, differ] using old

theorem never_stuck {definition root : Nat} (isRoot : definition ∈ bundle.core.entries)
    (found : bundle.residueOf definition = some root) {arguments : List Plain} (fit : bundle.Accepts root arguments)
    (fuel room : Nat) : (behaviour oracle bundle.plainProgram (bundle.entry root) arguments fuel room).ending ≠ .error
        .stuck := by
  have calls := accepted.invoke_safe trusted fuel room
  have inside := (residueOf_spec found).1
  obtain ⟨type, result, _⟩ := accepted.typed root inside
  have safe : bundle.Safe ⟨[], []⟩ ((bundle.entry root).run bundle.plainProgram
      (invoke oracle bundle.plainProgram fuel room) arguments)
      fun _ _ => True := by
    refine .bind (accepted.defineAll_safe calls _ [] _ rfl nofun) fun shape _ _ all => ?_
    have ready (stage : Nat) : bundle.Ready shape stage := (List.take_subset ..).trans all
    refine .bind (calls shape root _ type inside (ready _) ⟨by simpa using fit.1, fun position _ _ mapped second =>
      ?_⟩ result)
      fun later value grows typed => ?_
    · obtain ⟨_, first, rfl⟩ := Option.map_eq_some_iff.1 (List.getElem?_map ▸ mapped)
      exact .ofFits (fit.2 position _ _ first second)
    · split
      next printer isPrinter =>
        obtain ⟨_, same, parameters⟩ := accepted.printer printer isPrinter root
            (List.mem_filterMap.2 ⟨_, isRoot, found⟩)
        cases result.symm.trans same
        obtain ⟨_, _, found⟩ := Option.bind_eq_some_iff.1 isPrinter
        obtain ⟨_, printed, _⟩ := accepted.typed printer (residueOf_spec found).1
        rw [← bind_pure (invoke oracle bundle.plainProgram fuel room printer [value])]
        exact .bind (calls later printer _ _ (residueOf_spec found).1 ((ready _).grow grows)
          (parameters ▸ (Pairs.nil.2 rfl).push typed) printed) fun _ _ _ _ => .pure trivial
      next => exact .pure trivial
  have safe := safe {} ⟨Pairs.nil.2 rfl, nofun⟩
  unfold behaviour
  split at safe <;> simp [Behaviour.of, *]

end Accepted
end Monocert.Bundle

import Monocert.Meaning.Machine
/-!
# Renaming code changes nothing

If a map from one program's code to another's respects bodies and references, the two run in step:
the second's world is at all times the first's, renamed.
-/
namespace Monocert
variable {Code Code' τ τ' α β γ δ : Type} {rename : Code → Code'}

theorem Value.map_map {Code'' : Type} (first : Code → Code') (second : Code' → Code'') :
    ∀ value : Value Code, (value.map first).map second = value.map (second ∘ first)
  | .scalar _ | .address _ | .foreign _ => by simp [Value.map]
  | .data _ parts | .closure _ parts => by
    simpa [Value.map] using fun part (_ : part ∈ parts) => Value.map_map first second part

theorem Value.hide_map : (Value.map fun _ => ()) ∘ Value.map rename = Value.map fun _ => () :=
  funext (Value.map_map rename _)

theorem Plain.value_map (plain : Plain) : (plain.value : Value Code).map rename = plain.value := by
  rw [Plain.value, Value.map_map, show rename ∘ Empty.elim = Empty.elim from funext nofun]
  rfl

def World.map (rename : Code → Code') (world : World Code) : World Code' where
  heap := world.heap.map (·.map (Value.map rename))
  constants := world.constants.map fun (definition, value) => (definition, value.map rename)
  events := world.events

def InStep (rename : Code → Code') (f : α → β) (left : Run Code α) (right : Run Code' β) : Prop :=
  ∀ world, right (world.map rename) = match left world with
    | .ok value after => .ok (f value) (after.map rename)
    | .error stop after => .error stop (after.map rename)

namespace InStep

theorem pure {f : α → β} {left : α} {right : β} (equal : f left = right) :
    InStep rename f (Pure.pure left) (Pure.pure right) := fun _ => equal ▸ rfl

theorem throw {f : α → β} {stop : Stop} : InStep rename f (MonadExcept.throw stop) (MonadExcept.throw stop) :=
  fun _ => rfl

theorem bind {f : α → β} {g : γ → δ} {left : Run Code α} {right : Run Code' β} {leftRest : α → Run Code γ}
    {rightRest : β → Run Code' δ} (first : InStep rename f left right)
    (rest : ∀ value, InStep rename g (leftRest value) (rightRest (f value))) :
    InStep rename g (left >>= leftRest) (right >>= rightRest) := fun world => by
  simp only [Bind.bind, EStateM.bind, first world]
  cases left world with
  | ok value after => exact rest value after
  | error => rfl

theorem need (f : α → β) {left : Option α} {right : Option β} (equal : right = left.map f) :
    InStep rename f (Monocert.need left) (Monocert.need right) := by
  subst equal
  cases left with
  | none => exact throw
  | some => exact pure rfl

theorem ite {f : α → β} {condition : Prop} [Decidable condition] {left left' : Run Code α} {right right' : Run Code' β}
    (yes : InStep rename f left right) (no : InStep rename f left' right') :
    InStep rename f (if condition then left else left') (if condition then right else right') := by
  split <;> assumption

theorem allocate {left : List (Value Code)} {right : List (Value Code')} (equal : right = left.map (Value.map rename)) :
    InStep rename (Value.map rename) (Monocert.allocate left) (Monocert.allocate right) := fun _ => by
  simp [Monocert.allocate, World.map, Value.map, equal]

theorem load {cell : Nat} : InStep rename (List.map (Value.map rename)) (Monocert.load cell) (Monocert.load cell) :=
  fun world => need _ (by simp [World.map]) world

theorem store {cell : Nat} {left : List (Value Code)} {right : List (Value Code')}
    (equal : right = left.map (Value.map rename)) :
    InStep rename (Value.map rename) (Monocert.store cell left) (Monocert.store cell right) := fun _ => by
  simp [Monocert.store, World.map, Value.unit, Value.map, equal]

theorem record {event : Event} : InStep rename id (Monocert.record event) (Monocert.record event) := fun _ => rfl

theorem any {operands : List (Value Code)} {position : Nat} :
    InStep rename (Value.map rename) (Monocert.need operands[position]?)
      (Monocert.need (operands.map (Value.map rename))[position]?) := need _ (by simp)

/-- Takes an operand apart. -/
theorem view (f : α → β) {look : Value Code → Option α} {look' : Value Code' → Option β}
    (same : ∀ value, look' (value.map rename) = (look value).map f) {operands : List (Value Code)} {position : Nat} :
    InStep rename f (Monocert.need (operands[position]?.bind look))
      (Monocert.need ((operands.map (Value.map rename))[position]?.bind look')) :=
  need f (by cases found : operands[position]? <;> simp [found, same])

end InStep

theorem Value.int?_map (value : Value Code) : (value.map rename).int? = value.int?.map id := by
  rcases value with (_ | _) | _ <;> simp [Value.map, Value.int?]

theorem Value.byte?_map (value : Value Code) : (value.map rename).byte? = value.byte? := by
  rcases value with (_ | _) | _ <;> simp [Value.map, Value.byte?]

theorem Value.address?_map (value : Value Code) : (value.map rename).address? = value.address?.map id := by
  cases value <;> simp [Value.map, Value.address?]

theorem Value.fields?_map {wanted : Nat} (value : Value Code) :
    (value.map rename).fields? wanted = (value.fields? wanted).map (List.map (Value.map rename)) := by
  cases value <;> simp [Value.map, Value.fields?]

theorem Value.matches_map {literals : Array Scalar} {case : Nat} (value : Value Code) :
    (value.map rename).matches literals case = (value.matches literals case).map id := by
  cases value <;> simp [Value.map, Value.matches]

theorem select_map (f : α → β) (elements : List α) :
    ∀ positions, select (elements.map f) positions = (select elements positions).map (List.map f)
  | [] => rfl
  | position :: rest => by
    cases found : elements[position]? <;> cases others : select elements rest <;>
      simp [select, found, others, select_map f elements rest]

namespace InStep

theorem storage (operands : List (Value Code)) (primitive : Storage) :
    InStep rename (Value.map rename) (primitive.run operands) (primitive.run (operands.map (Value.map rename))) := by
  cases primitive <;> simp only [Storage.run] <;> repeat' first
    | exact any
    | refine bind any fun _ => ?_
    | refine bind (view id Value.int?_map) fun _ => ?_
    | refine bind (view id Value.address?_map) fun _ => ?_
    | (refine bind load fun _ => ?_; try simp only [List.length_map, id])
    | refine bind (f := id) (ite (pure rfl) throw) fun _ => ?_
    | exact allocate (by simp)
    | exact store (by simp)
    | exact pure (by simp [Value.map])

theorem toData : ∀ operands : List (Value Code),
    InStep rename id (Monocert.toData operands) (Monocert.toData (operands.map (Value.map rename)))
  | [] => pure rfl
  | value :: rest => by
    refine bind (f := id) ?_ fun _ => bind (toData rest) fun _ => pure rfl
    cases value <;> simp only [Value.map, toDatum]
    case address =>
      exact bind load fun _ => bind (need id (by simp [Function.comp_def, Value.byte?_map])) fun _ => pure rfl
    all_goals first | exact pure rfl | exact throw

theorem primitive (oracle : Oracle) (name : String) (operands : List (Value Code)) :
    InStep rename (Value.map rename) (runPrimitive oracle name operands)
      (runPrimitive oracle name (operands.map (Value.map rename))) := by
  refine bind (toData operands) fun data => bind (need id (by simp)) fun signature => bind (f := id) ?_ fun given => ?_
  · simp only [answer, id]
    split
    · exact pure rfl
    · exact bind record fun _ => pure rfl
  · cases given with
    | crash | exit => exact throw
    | value result contents =>
      refine bind (f := Value.map rename) ?_ fun _ => ite throw ?_
      · rw [show (operands.map (Value.map rename)).getLast?.bind Value.address? =
          operands.getLast?.bind Value.address? by
          cases last : operands.getLast? <;> simp [last, Value.address?_map]]
        unfold overwrite
        split
        · exact store (by simp [Value.ofBytes, Value.map])
        · exact pure (by simp [Value.unit, Value.map])
      · cases result <;> first
          | exact pure (by simp [Value.unit, Value.map])
          | exact allocate (by simp [Value.ofBytes, Value.map])

theorem extern (oracle : Oracle) (index : Nat) (operands : List (Value Code)) :
    InStep rename (Value.map rename) (runExtern oracle index operands)
      (runExtern oracle index (operands.map (Value.map rename))) := by
  simp only [runExtern, List.map_map, Value.hide_map]
  refine bind record fun events => ?_
  simp only [id]
  split <;> first | exact pure (Plain.value_map _) | exact throw

theorem constant {definition : Nat} :
    InStep rename (Value.map rename) (readConstant definition) (readConstant definition) := fun world => by
  refine need _ ?_ world
  simp only [World.map]
  induction world.constants with
  | nil => rfl
  | cons first rest others => cases same : definition == first.1 <;> simp [List.lookup, same, others]

end InStep

/-- Each body of `left` is one of `right`, with other types and with references that mean the same. -/
structure Renames (rename : Code → Code') (left : Program Code τ) (right : Program Code' τ') : Prop where
  literals : right.literals = left.literals
  definition : ∀ code, right.definition (rename code) = left.definition code
  body : ∀ code, ∃ retype link, left.body code = (right.body (rename code)).map (Body.map retype link) ∧
    ∀ body, right.body (rename code) = some body → ∀ reference ∈ body.term.references,
      right.link (rename code) reference = (left.link code (link reference)).map rename

def CallsInStep (rename : Code → Code') (left : Caller Code) (right : Caller Code') : Prop :=
  ∀ code arguments, InStep rename (Value.map rename) (left code arguments)
    (right (rename code) (arguments.map (Value.map rename)))

def Flow.map (rename : Code → Code') : Flow Code → Flow Code'
  | .returned value => .returned (value.map rename)
  | .exited block value => .exited block (value.map rename)

namespace Renames
open InStep
variable {left : Program Code τ} {right : Program Code' τ'} (renames : Renames rename left right) (oracle : Oracle)
include renames

theorem arity (code : Code) : right.arity (rename code) = left.arity code := by
  obtain ⟨_, _, equal, _⟩ := renames.body code
  simp [Program.arity, equal, Body.map, Function.comp_def]

theorem perform {self : Code} {call : Caller Code} {call' : Caller Code'} (calls : CallsInStep rename call call')
    {link : Nat → Nat} (operands : List (Value Code)) (operation : Operation)
    (links : ∀ reference ∈ operation.reference,
      right.link (rename self) reference = (left.link self (link reference)).map rename) :
    InStep rename (Value.map rename) (perform oracle left self call operands (operation.map link))
      (perform oracle right (rename self) call' (operands.map (Value.map rename)) operation) := by
  cases operation <;> simp only [Operation.map, Monocert.perform]
  case literal => exact .bind (.need id (by simp [renames.literals])) fun _ => .pure (by simp [Value.map])
  case constant => exact .bind (.need rename (links _ rfl)) fun code => renames.definition code ▸ .constant
  case call => exact .bind (.need rename (links _ rfl)) fun code => calls code operands
  case closure => exact .bind (.need rename (links _ rfl)) fun _ => .pure (by simp [Value.map])
  case apply =>
    refine .bind .any fun argument => .bind .any fun function => ?_
    cases function <;> simp only [Value.map, applyValue, List.length_map]
    case closure code held =>
      refine .bind (.need id (by simp [renames.arity])) fun _ => .ite (.pure (by simp [Value.map])) ?_
      simpa using calls code (held ++ [argument])
    all_goals exact .throw
  case storage => exact .storage _ _
  case primitive => exact .primitive _ _ _
  case extern => exact .extern _ _ _
  case concurrent => exact .throw
  case construct => exact .pure (by simp [Value.map])
  case list => exact .pure (by induction operands <;> simp [Value.map, *])
  case field => exact .bind (.view _ Value.fields?_map) fun _ => .any
  case update =>
    exact .bind (.view _ Value.fields?_map) fun _ => .bind .any fun _ => .bind .any fun _ => .pure (by simp [Value.map])

theorem evaluate {self : Code} {call : Bool → Caller Code} {call' : Bool → Caller Code'}
    (calls : ∀ isTail, CallsInStep rename (call isTail) (call' isTail)) {retype : τ' → τ} {link : Nat → Nat}
    (term : Term τ') : ∀ values : List (Value Code),
    (∀ reference ∈ term.references, right.link (rename self) reference = (left.link self (link reference)).map rename) →
    InStep rename (Flow.map rename) (evaluate oracle left self call values (term.map retype link))
      (evaluate oracle right (rename self) call' (values.map (Value.map rename)) term) := by
  induction term with
  | step operation _ _ rest onRest =>
    intro values links
    simp only [Term.references, List.forall_mem_append, Option.mem_toList] at links
    simp only [Term.map, Monocert.evaluate, List.length_map,
      show (rest.map retype link).returns values.length = rest.returns values.length by cases rest <;> rfl]
    refine .bind (.need _ (select_map ..)) fun given =>
      .bind (renames.perform oracle (calls _) given _ links.1) fun made => ?_
    simpa using onRest (values ++ [made]) links.2
  | mention _ _ onRest => exact fun values links => onRest values (List.forall_mem_cons.1 links).2
  | block _ _ _ _ onInner onRest =>
    intro values links
    simp only [Term.references, List.forall_mem_append] at links
    refine .bind (onInner values links.1) fun flow => ?_
    rcases flow with _ | ⟨_ | _, made⟩
    · exact .pure rfl
    · simpa [Flow.map, Flow.resume] using onRest (values ++ [made]) links.2
    · exact .pure rfl
  | branch _ _ _ _ onArm onRest =>
    intro values links
    simp only [Term.references, List.forall_mem_append] at links
    simp only [Term.map, Monocert.evaluate, renames.literals]
    exact .bind (.view id Value.matches_map) fun _ => .ite (onArm values links.1) (onRest values links.2)
  | exit _ value =>
    intro _ _
    cases value with
    | none => exact .pure (by simp [Flow.map, Value.unit, Value.map])
    | some => exact .bind .any fun _ => .pure rfl
  | ret => exact fun _ _ => .bind .any fun _ => .pure rfl
  | exhausted | unreachable => exact fun _ _ => .throw

theorem invoke : ∀ fuel room, CallsInStep rename (invoke oracle left fuel room) (invoke oracle right fuel room)
  | 0, _ => fun _ _ => .throw
  | fuel + 1, room => fun code arguments => by
    obtain ⟨retype, link, equal, links⟩ := renames.body code
    simp only [Monocert.invoke, equal]
    cases found : right.body (rename code) with
    | none => exact fun _ => rfl
    | some body =>
      by_cases arity : body.parameters.length = arguments.length
      · simp only [Option.map_some, Option.filter_some, Body.map, List.length_map, arity, decide_true, if_true,
          Monocert.need.eq_1, pure_bind]
        refine .bind (renames.evaluate oracle (fun isTail => ?_) _ _ (links body found)) fun flow =>
          .need _ (by cases flow <;> rfl)
        cases isTail <;> cases room <;> first | exact invoke fuel _ | exact fun _ _ => .throw
      · simp only [Option.map_some, Option.filter_some, Body.map, List.length_map, arity]
        exact fun _ => rfl

theorem behaviour (entry : Entry Code) (arguments : List Plain) (fuel room : Nat) :
    behaviour oracle right ⟨entry.constants.map rename, rename entry.root, entry.printer.map rename⟩ arguments fuel
        room =
      behaviour oracle left entry arguments fuel room := by
  have calls := renames.invoke oracle fuel room
  have constants : ∀ all : List Code, InStep rename id (defineAll left (Monocert.invoke oracle left fuel room) all)
      (defineAll right (Monocert.invoke oracle right fuel room) (all.map rename)) := fun all => by
    induction all with
    | nil => exact .pure rfl
    | cons code _ rest =>
      exact .bind (calls code []) fun _ => .bind (f := id) (renames.definition code ▸ fun _ => rfl) fun _ => rest
  have whole : InStep rename (Value.map rename) (entry.run left (Monocert.invoke oracle left fuel room) arguments)
      (Entry.run right ⟨entry.constants.map rename, rename entry.root, entry.printer.map rename⟩
        (Monocert.invoke oracle right fuel room) arguments) := by
    refine .bind (constants _) fun _ => .bind (f := Value.map rename) ?_ fun result => ?_
    · simpa [Function.comp_def, Plain.value_map] using calls entry.root (arguments.map Plain.value)
    · cases entry.printer with
      | none => exact .pure rfl
      | some printer => exact calls printer [result]
  have whole := whole {}
  rw [show World.map rename {} = {} by simp [World.map]] at whole
  rw [Monocert.behaviour, Monocert.behaviour, whole]
  split <;> simp [Behaviour.of, World.map, Value.map_map, Function.comp_def, *]

end Renames
end Monocert

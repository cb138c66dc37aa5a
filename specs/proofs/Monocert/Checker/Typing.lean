import Monocert.Checker.Decide
import Monocert.Meaning.Residues
/-!
# The residues are well typed: V_B017, V_BODY, and the rules on switches and constants

Ground types are hash-consed, so two are equal when their numbers are.
-/
namespace Monocert

/-- What is known at a point of a body. -/
structure Context where
  types : List Nat
  /-- The types of the open blocks, the innermost first. -/
  blocks : List Nat := []
  /-- `(variable, constructor)`: inside that `case`. -/
  matched : List (Nat × Nat) := []
  /-- `(variable, constructor)`: past that `case`. -/
  excluded : List (Nat × Nat) := []

def Context.add (context : Context) (type : Nat) : Context :=
  { context with types := context.types ++ [type] }

namespace Bundle
variable (bundle : Bundle)

def headOf (type : Nat) : Head := (bundle.types.row type).head

def arrow? (type : Nat) : Option (Nat × Nat) :=
  match bundle.types.row type with
  | ⟨.arrow, [parameter, rest]⟩ => some (parameter, rest)
  | _ => none

/-- What is left of a function's type after arguments of these types, if they fit. -/
def applied (type : Nat) : List Nat → Option Nat
  | [] => some type
  | argument :: others => do
    let (parameter, rest) ← bundle.arrow? type
    if parameter = argument then applied rest others else none

def result (index : Nat) : Option Nat :=
  bundle.applied (bundle.residue index).signature (bundle.residue index).body.parameters

/-- The type of what a Vec or a Ref holds, for the head `vec` or `ref`. -/
def content (head : Head) (type : Nat) : Option Nat :=
  match bundle.types.row type with
  | ⟨found, [element]⟩ => if found = head then some element else none
  | _ => none

def kindOf (type : Nat) : Option Kind :=
  match bundle.headOf type with
  | .int => some .int | .float => some .float | .char => some .char | .byte => some .byte
  | .text => some .text | .bool => some .bool | .unit => some .unit | .buffer => some .buffer
  | _ =>
    match (bundle.content .vec type).map bundle.headOf with
    | some .byte => some .bytes
    | some .text => some .texts
    | _ => none

def StorageTyped (types : List Nat) (type : Nat) (primitive : Storage) : Prop :=
  let isInt (type : Nat) := bundle.headOf type = .int
  let isUnit := bundle.headOf type = .unit
  let element := bundle.content .vec
  match primitive, types with
  | .vecNew, [] => (element type).isSome
  | .vecFilled, [count, value] => isInt count ∧ element type = some value
  | .vecLength, [vec] => (element vec).isSome ∧ isInt type
  | .vecGet, [vec, index] => element vec = some type ∧ isInt index
  | .vecSet, [vec, index, value] => element vec = some value ∧ isInt index ∧ isUnit
  | .vecPush, [value, vec] => element vec = some value ∧ isUnit
  | .vecTruncate, [count, vec] => isInt count ∧ (element vec).isSome ∧ isUnit
  | .vecExtend, [start, stop, source, vec] =>
    isInt start ∧ isInt stop ∧ (element vec).isSome ∧ source = vec ∧ isUnit
  | .refNew, [value] => bundle.content .ref type = some value
  | .refGet, [ref] => bundle.content .ref ref = some type
  | .refSet, [value, ref] => bundle.content .ref ref = some value ∧ isUnit
  | _, _ => False

instance (types : List Nat) (type : Nat) (primitive : Storage) :
    Decidable (bundle.StorageTyped types type primitive) := by decide_cases StorageTyped

abbrev PrimitiveTyped (name : String) (types : List Nat) (type : Nat) : Prop :=
  ∃ signature ∈ signatureFor name ((types.filterMap bundle.kindOf).map Kind.erase),
    types.map bundle.kindOf = signature.parameters.map some ∧
    (∀ kind ∈ signature.parameters, kind ≠ .unit ∧ kind ≠ .texts) ∧
    ∀ kind ∈ signature.result, bundle.kindOf type = some kind

/-- `stage` constants have been evaluated. `types` are the operands'. -/
def OperationTyped (stage : Nat) (context : Context) (operands types : List Nat) (type : Nat) :
    Operation → Prop
  | .literal index => ∃ value ∈ bundle.core.literals[index]?, bundle.headOf type = value.head
  | .constant callee => callee ∈ bundle.constants.take stage ∧ bundle.result callee = some type
  | .call callee =>
    callee < bundle.residues.size ∧ (bundle.residue callee).stage ≤ stage ∧
    types = (bundle.residue callee).body.parameters ∧ bundle.result callee = some type
  | .closure callee =>
    callee < bundle.residues.size ∧ (bundle.residue callee).stage ≤ stage ∧
    types.length < (bundle.residue callee).body.parameters.length ∧
    bundle.applied (bundle.residue callee).signature types = some type
  | .apply => ∃ function ∈ types[0]?, ∃ argument ∈ types[1]?, bundle.arrow? function = some (argument, type)
  | .storage primitive => bundle.StorageTyped types type primitive
  | .primitive name => bundle.PrimitiveTyped name types type
  | .extern index =>
    let declared := bundle.core.extern index
    type = bundle.image 0 declared.result ∧ types = declared.parameters.map (bundle.image 0)
  | .concurrent _ => True
  | .construct constructor => ∃ all ∈ bundle.constructors type, all[constructor]? = some types
  | .list =>
    ∃ all ∈ bundle.constructors type, ∃ element ∈ all.flatten.head?,
      all = [[], [element, type]] ∧ ∀ operand ∈ types, operand = element
  | .field matched index =>
    ∃ subject ∈ operands[0]?, ∃ all ∈ types[0]?.bind bundle.constructors, ∃ fields ∈ all[matched.getD 0]?,
      fields[index]? = some type ∧ (matched = none → all.length = 1) ∧
      ∀ constructor ∈ matched, (subject, constructor) ∈ context.matched
  | .update index =>
    ∃ all ∈ bundle.constructors type, ∃ fields ∈ all[0]?, ∃ field ∈ fields[index]?,
      all.length = 1 ∧ types = [type, field]

instance (stage : Nat) (context : Context) (operands types : List Nat) (type : Nat) (operation : Operation) :
    Decidable (bundle.OperationTyped stage context operands types type operation) := by
  decide_cases OperationTyped

abbrev CaseTyped (type case : Nat) : Prop :=
  (∃ all ∈ bundle.constructors type, case < all.length) ∨
  ∃ value ∈ bundle.core.literals[case]?, bundle.headOf type = value.head ∧ value.head ≠ .float

/-- Every constructor has been ruled out. -/
abbrev Exhausted (context : Context) (subject : Nat) : Prop :=
  ∃ all ∈ context.types[subject]?.bind bundle.constructors,
    ∀ constructor < all.length, (subject, constructor) ∈ context.excluded

def termTyped (stage result : Nat) (context : Context) : Term Nat → Bool
  | .step operation type operands rest =>
    (select context.types operands).any (bundle.OperationTyped stage context operands · type operation) &&
    termTyped stage result (context.add type) rest
  | .mention _ rest => termTyped stage result context rest
  | .block type joinType inner rest =>
    joinType = type && termTyped stage result { context with blocks := type :: context.blocks } inner &&
    termTyped stage result (context.add type) rest
  | .branch subject case arm rest =>
    context.types[subject]?.any (bundle.CaseTyped · case) &&
    termTyped stage result { context with matched := (subject, case) :: context.matched } arm &&
    termTyped stage result { context with excluded := (subject, case) :: context.excluded } rest
  | .exhausted subject => bundle.Exhausted context subject
  | .exit block none => context.blocks[block]?.any (bundle.headOf · = .unit)
  | .exit block (some value) => context.blocks[block]?.any (context.types[value]? = some ·)
  | .ret value => context.types[value]? = some result
  | .unreachable => true

abbrev BodiesAreTyped : Prop := ∀ index < bundle.residues.size,
  let residue := bundle.residue index
  ∃ result ∈ bundle.result index,
    bundle.termTyped residue.stage result { types := residue.body.parameters } residue.body.term

/-- Each constant needs only those before it. -/
abbrev ConstantsAreOrdered : Prop := ∀ entry ∈ bundle.constants.zipIdx,
  (bundle.residue entry.1).stage ≤ entry.2 ∧ (bundle.residue entry.1).body.parameters = []

abbrev PrinterFits : Prop :=
  ∀ printer ∈ bundle.core.printer.bind bundle.residueOf, ∀ main ∈ bundle.core.entries.filterMap bundle.residueOf,
    ∃ result ∈ bundle.result main, (bundle.residue printer).body.parameters = [result]

end Bundle
end Monocert

import Monocert.Checker.Typing
/-!
# The mark `total`: V_TOTAL

A walk of the body notes what each variable is to the measured parameter. A call within the group must
pass something that is nearer to the end.
-/
namespace Monocert

inductive Fact where
  | parameter
  | ceiling
  /-- A field of the parameter, at any depth. -/
  | part
  | one
  /-- `less parameter ceiling` -/
  | test
  /-- That test has been passed. This fact is not about its variable. -/
  | below
  /-- `add parameter one` -/
  | next
  deriving DecidableEq

/-- `(variable, fact)` -/
abbrev Facts := List (Nat × Fact)

def TotalMark.facts (mark : TotalMark) : Facts :=
  mark.parameter.toList.map (·, .parameter) ++ mark.below.toList.map (·, .ceiling)

/-- What is known inside an arm. -/
def Facts.inArm (facts : Facts) (subject case : Nat) : Facts :=
  if case = 1 ∧ (subject, .test) ∈ facts then (subject, .below) :: facts else facts

/-- Clause 9.3. -/
def Descends (own callee : TotalMark) (facts : Facts) (operands : List Nat) : Prop :=
  own.below.isSome = callee.below.isSome ∧
  (∀ ceiling ∈ callee.below, ∃ passed ∈ operands[ceiling]?, (passed, .ceiling) ∈ facts) ∧
  ∃ parameter ∈ callee.parameter, ∃ passed ∈ operands[parameter]?,
    ((passed, .parameter) ∈ facts ∧ callee.rank < own.rank) ∨
    (own.below = none ∧ (passed, .part) ∈ facts) ∨
    (own.below.isSome ∧ (passed, .next) ∈ facts ∧ ∃ fact ∈ facts, fact.2 = .below)

instance (own callee : TotalMark) (facts : Facts) (operands : List Nat) :
    Decidable (Descends own callee facts operands) := by decide_cases Descends

/-- The primitives with the effect *input*. The model's oracle always answers, but the world need not. -/
def inputs : List String :=
  ["arguments", "readStdin", "readLine", "readFile", "environment", "clock", "fileOpen", "fileLine", "fileClose"]

namespace Bundle
variable (bundle : Bundle)

/-- What the value of a step is. -/
def learn (facts : Facts) (operation : Operation) (operands : List Nat) : Option Fact :=
  match operation, operands with
  | .field _ _, [whole] => if (whole, .parameter) ∈ facts ∨ (whole, .part) ∈ facts then some .part else none
  | .literal index, _ => if bundle.core.literals[index]? = some (.int 1) then some .one else none
  | .primitive name, [left, right] =>
    if name = "less" ∧ (left, .parameter) ∈ facts ∧ (right, .ceiling) ∈ facts then some .test
    else if name = "add" ∧ (left, .parameter) ∈ facts ∧ (right, .one) ∈ facts then some .next
    else none
  | _, _ => none

abbrev InLowerGroup (own : TotalMark) (callee : Nat) : Prop :=
  ∃ mark ∈ (bundle.residue callee).total, mark.group < own.group

def StepEnds (own : TotalMark) (facts : Facts) (operands : List Nat) (type : Nat) : Operation → Prop
  | .constant callee | .closure callee => bundle.InLowerGroup own callee
  | .call callee =>
    bundle.InLowerGroup own callee ∨
    ∃ mark ∈ (bundle.residue callee).total, mark.group = own.group ∧ Descends own mark facts operands
  | .apply => True
  | .extern _ => False
  | .concurrent name => name = "graph"
  | .primitive name => name ∉ inputs ∧ (bundle.arrow? type = none ∨ name = "crash" ∨ name = "exit")
  | _ => bundle.arrow? type = none

instance (own : TotalMark) (facts : Facts) (operands : List Nat) (type : Nat) (operation : Operation) :
    Decidable (bundle.StepEnds own facts operands type operation) := by decide_cases StepEnds

/-- `count` values are in scope. -/
def termEnds (own : TotalMark) (count : Nat) (facts : Facts) : Term Nat → Bool
  | .step operation type operands rest =>
    bundle.StepEnds own facts operands type operation &&
    termEnds own (count + 1) ((bundle.learn facts operation operands).toList.map (count, ·) ++ facts) rest
  | .mention callee rest => bundle.InLowerGroup own callee && termEnds own count facts rest
  | .block _ _ inner rest => termEnds own count facts inner && termEnds own (count + 1) facts rest
  | .branch subject case arm rest => termEnds own count (facts.inArm subject case) arm && termEnds own count facts rest
  | _ => true

abbrev MarksHold : Prop := ∀ index < bundle.residues.size, ∀ mark ∈ (bundle.residue index).total,
  let body := (bundle.residue index).body
  (∀ fact ∈ mark.facts, fact.1 < body.parameters.length) ∧
  bundle.termEnds mark body.parameters.length mark.facts body.term

/-- The arguments that the mark makes a promise for. Only one of function type must be anything special. -/
inductive IsTotal : Value Nat → Nat → Prop
  | other {value type} : bundle.arrow? type = none → IsTotal value type
  | closure {callee held type types} : callee < bundle.residues.size → (bundle.residue callee).total.isSome →
    types.length < (bundle.residue callee).body.parameters.length →
    bundle.applied (bundle.residue callee).signature types = some type → held.length = types.length →
    (∀ (position : Nat) value part, held[position]? = some value → types[position]? = some part → IsTotal value part) →
    IsTotal (.closure callee held) type

def AreTotal (index : Nat) (arguments : List (Value Nat)) : Prop :=
  let types := (bundle.residue index).body.parameters
  arguments.length = types.length ∧ ∀ (position : Nat) argument type,
    arguments[position]? = some argument → types[position]? = some type → bundle.IsTotal argument type

end Bundle
end Monocert

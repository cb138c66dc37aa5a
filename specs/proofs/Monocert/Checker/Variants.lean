import Monocert.Checker.Decide
import Monocert.Meaning.Residues
/-!
# A variant does what its plain residue does: V_CALLBACK

Both bodies are walked side by side on symbols in place of values. A step that only builds a known
function gives a compound symbol, and the other body need not have it. Every other step must be in
both, on equal symbols, and gives both one new atom. So the bundle's `from` line is not needed.

    plain    closure inc;  call twice 0 x       the argument is the symbol `known inc`
    variant  call twice{0=inc/0} x              whose pattern `[known inc, atom 0]` gives the same
-/
namespace Monocert

inductive Symbol where
  | atom (number : Nat)
  /-- A function value that holds nothing yet. -/
  | known (target : Nat)
  | holding (function argument : Symbol)
  deriving DecidableEq

def Symbol.closure (target : Nat) (held : List Symbol) : Symbol := held.foldl .holding (.known target)

/-- The target and the held values of a known function. -/
def Symbol.spine : Symbol → Option (Nat × List Symbol)
  | .atom _ => none
  | .known target => some (target, [])
  | .holding function argument => function.spine.map fun (target, held) => (target, held ++ [argument])

def Symbol.substitute (atoms : List Symbol) : Symbol → Option Symbol
  | .atom number => atoms[number]?
  | .known target => some (.known target)
  | .holding function argument => do pure (.holding (← function.substitute atoms) (← argument.substitute atoms))

def atoms (start count : Nat) : List Symbol := (List.range' start count).map .atom

/-- What a step of the plain body comes to. -/
inductive Meaning where
  | known (symbol : Symbol)
  | call (callee : Nat) (arguments : List Symbol)
  | other

/-- Passes over the steps with which a variant rebuilds known functions. -/
def skipClosures (symbols : List Symbol) : Term Nat → List Symbol × Term Nat
  | term@(.step (.closure target) _ operands rest) =>
    match select symbols operands with
    | some held => skipClosures (symbols ++ [.closure target held]) rest
    | none => (symbols, term)
  | term => (symbols, term)

namespace Bundle
variable (bundle : Bundle)

def variantAt (index : Nat) : Option Variant :=
  if index < bundle.residues.size then none else bundle.variants[index - bundle.residues.size]?

def plainOf (index : Nat) : Nat := ((bundle.variantAt index).map (·.plain)).getD index

def arityOf (index : Nat) : Nat := (bundle.residue index).body.parameters.length

/-- The plain residue's parameters, in terms of this function's, which are atoms. -/
def pattern (index : Nat) : List Symbol :=
  match bundle.variantAt index with
  | none => atoms 0 (bundle.arityOf index)
  | some variant =>
    let add (made : List Symbol × Nat) (parameter : Nat) : List Symbol × Nat :=
      match variant.callbacks.find? (·.parameter = parameter) with
      | some callback =>
        let held := min callback.held (bundle.arityOf callback.target)
        (made.1 ++ [.closure callback.target (atoms made.2 held)], made.2 + held)
      | none => (made.1 ++ [.atom made.2], made.2 + 1)
    ((List.range (bundle.arityOf variant.plain)).foldl add ([], 0)).1

def meaning (operands : List Symbol) : Operation → Meaning
  | .closure target => .known (.closure target operands)
  | .call callee => .call callee operands
  | .apply =>
    match operands with
    | [function, argument] =>
      match function.spine with
      | some (target, held) =>
        if held.length + 1 < bundle.arityOf target then .known (.holding function argument)
        else .call target (held ++ [argument])
      | none => .other
    | _ => .other
  | _ => .other

/-- Calling `callee` with `given` is calling the plain residue with `arguments`. -/
abbrev CallsAlike (plain : Nat) (arguments : List Symbol) (callee : Nat) (given : List Symbol) : Prop :=
  bundle.plainOf callee = plain ∧ bundle.fullProgram.arity callee = some given.length ∧
  (bundle.pattern callee).map (Symbol.substitute given) = arguments.map some

def StepsAlike (operation : Operation) (operands : List Symbol) (other : Operation) (given : List Symbol) : Prop :=
  match bundle.meaning operands operation, other with
  | .call plain arguments, .call callee => bundle.CallsAlike plain arguments callee given
  | .other, _ => other = operation ∧ given = operands
  | _, _ => False

instance (operation : Operation) (operands : List Symbol) (other : Operation) (given : List Symbol) :
    Decidable (bundle.StepsAlike operation operands other given) := by decide_cases StepsAlike

/-- `count` atoms are in use. `left` and `right` are the symbols of the plain body and of the variant. -/
def alike (count : Nat) (left : List Symbol) (plain : Term Nat) (right : List Symbol) (variant : Term Nat) : Bool :=
  let (right, variant) := skipClosures right variant
  let fresh := [Symbol.atom count]
  let same (mine theirs : Nat) : Bool := left[mine]?.any (right[theirs]? = some ·)
  match plain with
  | .step operation type operands rest =>
    (select left operands).any fun symbols =>
      match bundle.meaning symbols operation, variant with
      | .known symbol, _ => alike count (left ++ [symbol]) rest right variant
      | _, .step other otherType given otherRest =>
        otherType = type && (select right given).any (bundle.StepsAlike operation symbols other ·) &&
        (!rest.returns left.length || otherRest.returns right.length) &&
        alike (count + 1) (left ++ fresh) rest (right ++ fresh) otherRest
      | _, _ => false
  | .mention reference rest =>
    match variant with
    | .mention other otherRest => other = reference && alike count left rest right otherRest
    | _ => false
  | .block type joinType inner rest =>
    match variant with
    | .block otherType otherJoinType otherInner otherRest =>
      otherType = type && otherJoinType = joinType && alike count left inner right otherInner &&
      alike (count + 1) (left ++ fresh) rest (right ++ fresh) otherRest
    | _ => false
  | .branch subject case arm rest =>
    match variant with
    | .branch other otherCase otherArm otherRest =>
      same subject other && otherCase = case && alike count left arm right otherArm &&
      alike count left rest right otherRest
    | _ => false
  | .exhausted _ => (variant matches .exhausted _)
  | .exit block none => variant = .exit block none
  | .exit block (some value) =>
    match variant with
    | .exit otherBlock (some other) => otherBlock = block && same value other
    | _ => false
  | .ret value =>
    match variant with
    | .ret other => same value other
    | _ => false
  | .unreachable => variant = .unreachable

/-- A body that nothing replaces is the plain one, in which known functions stay as they are. -/
abbrev Simulates (index : Nat) (body : Body Nat) : Prop :=
  let count := body.parameters.length
  (index < bundle.residues.size → count = bundle.arityOf index) ∧
  (index < bundle.residues.size ∧ body = (bundle.residue index).body ∨
    bundle.alike count (bundle.pattern index) (bundle.residue (bundle.plainOf index)).body.term
      (atoms 0 count) body.term)

abbrev VariantsSimulate : Prop :=
  (∀ variant ∈ bundle.variants.toList, variant.plain < bundle.residues.size) ∧
  ∀ index < bundle.residues.size + bundle.variants.size, ∀ body ∈ bundle.runningBody index,
    bundle.Simulates index body

end Bundle
end Monocert

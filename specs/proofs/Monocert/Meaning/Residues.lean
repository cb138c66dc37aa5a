import Monocert.Meaning.Machine
/-!
# Running the residues

A residue's references are numbers of residues, so code is just a number. The back end runs the
variants too, and runs a variant without callbacks in place of its plain residue.
-/
namespace Monocert.Bundle
variable (bundle : Bundle)

def originOf (index : Nat) : Nat :=
  (bundle.residues[index]?.map (·.origin)).getD bundle.core.definitions.size

/-- The plain residues alone. -/
def plainProgram : Program Nat Nat where
  literals := bundle.core.literals
  body index := bundle.residues[index]?.map (·.body)
  link _ reference := some reference
  definition := bundle.originOf

def runningBody (index : Nat) : Option (Body Nat) :=
  match bundle.residues[index]? with
  | some residue =>
    let replacement := bundle.variants.find? fun variant =>
      variant.plain = index && variant.callbacks.isEmpty
    some ((replacement.map (·.body)).getD residue.body)
  | none => bundle.variants[index - bundle.residues.size]?.map (·.body)

/-- The residues with their variants. -/
def fullProgram : Program Nat Nat := { bundle.plainProgram with body := bundle.runningBody }

/-- The residue of a definition without variables. -/
def residueOf (definition : Nat) : Option Nat := bundle.residues.findIdx? (·.origin = definition)

def constants : List Nat := bundle.core.constants.filterMap bundle.residueOf

def entry (root : Nat) : Entry Nat where
  constants := bundle.constants
  root := root
  printer := bundle.core.printer.bind bundle.residueOf

/-! ## The types of values

The theorems need these only to say that the outside gives values of the declared types. -/

/-- The fields of each constructor. -/
def constructors (type : Nat) : Option (List (List Nat)) :=
  match (bundle.types.row type).head with
  | .unit => some [[]]
  | .bool => some [[], []]
  | .tuple => some [(bundle.types.row type).children]
  | .data _ => some (bundle.layout type).constructors
  | _ => none

def _root_.Monocert.Scalar.head : Scalar → Head
  | .int _ => .int | .float _ => .float | .char _ => .char | .byte _ => .byte | .text _ => .text

/-- The value has this ground type, and holds no address. -/
inductive Fits : Plain → Nat → Prop
  | scalar {value type} : (bundle.types.row type).head = value.head → Fits (.scalar value) type
  | foreign {handle type index} : (bundle.types.row type).head = .extern index → Fits (.foreign handle) type
  | data {constructor fields type all types} :
    bundle.constructors type = some all → all[constructor]? = some types →
    fields.length = types.length →
    (∀ (position : Nat) field fieldType,
      fields[position]? = some field → types[position]? = some fieldType → Fits field fieldType) →
    Fits (.data constructor fields) type

/-- The arguments have the types of the residue's parameters. -/
def Accepts (root : Nat) (arguments : List Plain) : Prop :=
  let types := (bundle.residue root).body.parameters
  arguments.length = types.length ∧ ∀ (position : Nat) argument type,
    arguments[position]? = some argument → types[position]? = some type → bundle.Fits argument type

/-- Each extern gives values of its declared type. -/
def Trusts (oracle : Oracle) : Prop :=
  ∀ index events result, oracle.extern index events = some (.ok result) →
    bundle.Fits result (bundle.image 0 (bundle.core.extern index).result)

end Monocert.Bundle

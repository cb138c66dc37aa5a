/-!
# Core and the bundle, as data

The tables are those of `specs/bundle.md`, without names and places. A body is a tree here, where
the bundle has a flat list of nodes, and a variable is a position among the values in scope: the
parameters first, then each value in the order in which it was made.

A lookup out of range gives a default. The checker refuses such an index, so no default matters.
-/
namespace Monocert

abbrev Bytes := List UInt8

inductive Scalar where
  | int (value : Int64)
  | float (bits : UInt64)
  | char (code : Nat)
  | byte (value : UInt8)
  | text (bytes : Bytes)
  deriving DecidableEq, Inhabited

/-- The primitives that work on a Vec or a Ref of any type. -/
inductive Storage where
  | vecNew | vecFilled | vecLength | vecGet | vecSet | vecPush | vecTruncate | vecExtend
  | refNew | refGet | refSet
  deriving DecidableEq

inductive Operation where
  | literal (index : Nat)
  | constant (reference : Nat)
  | call (reference : Nat)
  | closure (reference : Nat)
  | apply
  | storage (primitive : Storage)
  /-- A primitive on scalars and bytes. -/
  | primitive (name : String)
  | extern (index : Nat)
  /-- A graph, or a primitive of tasks. The model does not say what these do. -/
  | concurrent (name : String)
  | construct (constructor : Nat)
  | list
  /-- `matched` is the constructor of the `case` that the field is taken from, if it is. -/
  | field (matched : Option Nat) (index : Nat)
  | update (index : Nat)
  deriving DecidableEq

/-- `τ` is the type of types. The machine works for any `τ`, and so cannot look at one. -/
inductive Term (τ : Type) where
  /-- Makes a value, which is in scope in `rest`. -/
  | step (operation : Operation) (type : τ) (operands : List Nat) (rest : Term τ)
  | mention (reference : Nat) (rest : Term τ)
  /-- The value with which `inner` exits is in scope in `rest`. -/
  | block (type joinType : τ) (inner rest : Term τ)
  /-- One `case` of a switch. `rest` is the later cases, or what follows `otherwise`. -/
  | branch (subject case : Nat) (arm rest : Term τ)
  /-- The `end` of a switch. -/
  | exhausted (subject : Nat)
  /-- Block 0 is the innermost. -/
  | exit (block : Nat) (value : Option Nat)
  | ret (value : Nat)
  | unreachable
  deriving DecidableEq, Inhabited

structure Body (τ : Type) where
  parameters : List τ
  term : Term τ
  deriving DecidableEq, Inhabited

def Operation.reference : Operation → Option Nat
  | .constant reference | .call reference | .closure reference => some reference
  | _ => none

def Operation.map (link : Nat → Nat) : Operation → Operation
  | .constant reference => .constant (link reference)
  | .call reference => .call (link reference)
  | .closure reference => .closure (link reference)
  | other => other

variable {τ τ' : Type}

def Term.references : Term τ → List Nat
  | .step operation _ _ rest => operation.reference.toList ++ rest.references
  | .mention reference rest => reference :: rest.references
  | .block _ _ first rest | .branch _ _ first rest => first.references ++ rest.references
  | _ => []

def Term.map (retype : τ → τ') (link : Nat → Nat) : Term τ → Term τ'
  | .step operation type operands rest =>
    .step (operation.map link) (retype type) operands (rest.map retype link)
  | .mention reference rest => .mention (link reference) (rest.map retype link)
  | .block type joinType inner rest =>
    .block (retype type) (retype joinType) (inner.map retype link) (rest.map retype link)
  | .branch subject case arm rest =>
    .branch subject case (arm.map retype link) (rest.map retype link)
  | .exhausted subject => .exhausted subject
  | .exit depth value => .exit depth value
  | .ret value => .ret value
  | .unreachable => .unreachable

def Body.map (retype : τ → τ') (link : Nat → Nat) (body : Body τ) : Body τ' :=
  ⟨body.parameters.map retype, body.term.map retype link⟩

/-- Whether the term does nothing but return this variable. -/
def Term.returns (value : Nat) : Term τ → Bool
  | .ret returned => returned == value
  | _ => false

inductive Head where
  | unit | int | float | bool | char | byte | text | buffer | vec | ref | chan | tuple | arrow
  | data (index : Nat)
  | extern (index : Nat)
  | var (scope number : Nat)
  deriving DecidableEq, Inhabited

def Head.isVariable : Head → Bool
  | .var _ _ => true
  | _ => false

structure TypeRow where
  head : Head
  children : List Nat
  deriving DecidableEq

abbrev TypeTable := Array TypeRow

def TypeTable.row (table : TypeTable) (type : Nat) : TypeRow := table.getD type ⟨.unit, []⟩

structure Bound where
  trait : Nat
  subject : Nat
  deriving Inhabited

structure Scope where
  variables : Nat
  bounds : List Bound
  deriving Inhabited

structure DataType where
  scope : Nat
  constructors : List (List Nat)
  deriving Inhabited

structure Extern where
  parameters : List Nat
  result : Nat
  deriving Inhabited

structure Impl where
  trait : Nat
  scope : Nat
  type : Nat
  methods : List Nat
  deriving Inhabited

inductive Evidence where
  | bound (type position : Nat)
  | impl (type impl : Nat) (premises : List Nat)
  deriving DecidableEq, Inhabited

inductive Use where
  | definition (index : Nat) (types evidence : List Nat)
  | method (position evidence : Nat)
  deriving Inhabited

structure Definition where
  scope : Nat
  type : Nat
  body : Body Nat
  deriving Inhabited

structure Core where
  literals : Array Scalar
  /-- How many methods each trait has. -/
  traits : Array Nat
  scopes : Array Scope
  types : TypeTable
  /-- A hint: the scope that each type belongs to. -/
  owners : Array Nat
  dataTypes : Array DataType
  externs : Array Extern
  impls : Array Impl
  evidences : Array Evidence
  uses : Array Use
  definitions : Array Definition
  constants : List Nat
  /-- `main`, or the functions of a package. -/
  entries : List Nat
  /-- What prints the result of `main`. -/
  printer : Option Nat

namespace Core
variable (core : Core)

def scope (index : Nat) : Scope := core.scopes.getD index default
def owner (type : Nat) : Nat := core.owners.getD type 0
def data (index : Nat) : DataType := core.dataTypes.getD index default
def extern (index : Nat) : Extern := core.externs.getD index default
def impl (index : Nat) : Impl := core.impls.getD index default
def evidence (index : Nat) : Evidence := core.evidences.getD index default
def use (index : Nat) : Use := core.uses.getD index default
def definition (index : Nat) : Definition := core.definitions.getD index default
def boundsOf (definition : Nat) : List Bound := (core.scope (core.definition definition).scope).bounds
def roots : List Nat := core.entries ++ core.printer.toList

/-- The uses in the body of a definition. -/
def usesIn (definition : Nat) : List Nat :=
  match core.definitions[definition]? with
  | some found => found.body.term.references
  | none => []

end Core

/-- What makes a definition's copies finitely many. The last two fields are hints. -/
structure Limits where
  /-- A height for each of its variables. -/
  limits : List Nat
  /-- The methods that it calls through its bounds, as `(bound, method)`. -/
  needs : List (Nat × Nat)
  /-- All the methods that it calls, itself or through others, as `(evidence, method)`. -/
  demands : List (Nat × Nat)
  /-- `(type, height)` for the types that it passes on. -/
  heights : List (Nat × Nat)
  deriving Inhabited

structure Instance where
  scope : Nat
  arguments : List Nat
  images : Array Nat
  deriving Inhabited

/-- `total group rank parameter`, and the limit if the parameter counts up to one. -/
structure TotalMark where
  group : Nat
  rank : Nat
  parameter : Option Nat
  below : Option Nat

structure Residue where
  origin : Nat
  /-- Its row of `instances`. -/
  within : Nat
  /-- The earlier residue that refers to it; none for a root. -/
  demander : Option Nat
  total : Option TotalMark
  signature : Nat
  body : Body Nat
  /-- A hint: the residue that stands for each use of the origin. -/
  links : List (Nat × Nat)
  /-- A hint: how many of the constants must have been evaluated before it runs. -/
  stage : Nat
  deriving Inhabited

structure Callback where
  parameter : Nat
  target : Nat
  held : Nat

structure Variant where
  plain : Nat
  callbacks : List Callback
  body : Body Nat

structure Layout where
  within : Nat
  constructors : List (List Nat)
  deriving Inhabited

structure Bundle where
  core : Core
  /-- For each definition. -/
  limits : Array Limits
  types : TypeTable
  instances : Array Instance
  /-- A hint: for each type of Core, where an instance lists its image. -/
  positions : Array Nat
  /-- For each ground type. Only those of data types are looked at. -/
  layouts : Array Layout
  residues : Array Residue
  variants : Array Variant

namespace Bundle
variable (bundle : Bundle)

def residue (index : Nat) : Residue := bundle.residues.getD index default
def instanceAt (index : Nat) : Instance := bundle.instances.getD index default
def layout (type : Nat) : Layout := bundle.layouts.getD type default

/-- The ground type that the bundle gives for a type of Core, in an instance. -/
def image (within type : Nat) : Nat :=
  let listing := if bundle.core.owner type = 0 then 0 else within
  (bundle.instanceAt listing).images.getD (bundle.positions.getD type 0) 0

end Bundle

def Residue.link (residue : Residue) (use : Nat) : Nat := (residue.links.lookup use).getD 0

/-- Why a definition demands a method. Where the bundle cites a node, this has the node's use. -/
inductive Reason where
  | call (use : Nat)
  | pass (use demand : Nat)
  | premise (first second : Nat)
  deriving Inhabited

structure Demand where
  definition : Nat
  evidence : Nat
  method : Nat
  reason : Reason
  deriving Inhabited

inductive Edge where
  | use (definition use : Nat)
  | method (demand : Nat)
  /-- `data`, `field` and `path` are hints: where a field holds the type. -/
  | type (type data field : Nat) (path : List Nat)

structure CycleStep where
  edge : Edge
  parameter : Nat
  positions : List Nat

structure Refutation where
  core : Core
  demands : Array Demand
  cycle : List CycleStep

end Monocert

import Monocert.Syntax
/-!
# Which copies a program demands

Types are trees here, and a copy is made by substitution. The checker builds no tree, since one may
be exponentially larger than its table.
-/
namespace Monocert

inductive Tree where
  | var (number : Nat)
  | node (head : Head) (children : List Tree)

/-- The type that a row of a table stands for. -/
def TypeTable.tree (table : TypeTable) (type : Nat) : Tree :=
  match (table.row type).head with
  | .var _ number => .var number
  | head =>
    .node head <| (table.row type).children.map fun child =>
      if child < type then tree table child else .var 0

def Tree.substitute (arguments : List Tree) : Tree → Tree
  | .var number => arguments.getD number (.var number)
  | .node head children => .node head (children.map (substitute arguments))

/-- `Part part whole`: it stands in the whole, at any depth. -/
inductive Tree.Part (part : Tree) : Tree → Prop
  | whole : Part part part
  | child {head children child} : child ∈ children → Part part child → Part part (.node head children)

inductive Generic where
  | definition (index : Nat)
  | data (index : Nat)
  deriving DecidableEq

structure Copy where
  generic : Generic
  arguments : List Tree

def Evidence.type : Evidence → Nat
  | .bound type _ | .impl type _ _ => type

namespace Core
variable (core : Core)

/-- A type of Core, in a copy with these arguments. -/
def typeIn (arguments : List Tree) (type : Nat) : Tree := (core.types.tree type).substitute arguments

/-- The trait that a piece of evidence is for. -/
def traitOf (evidence : Nat) : Nat :=
  match core.evidence evidence with
  | .bound type position => ((core.scope (core.owner type)).bounds.getD position default).trait
  | .impl _ impl _ => (core.impl impl).trait

/-- The impl of a trait for types with this head and this many children. -/
def findImpl (trait : Nat) (head : Head) (count : Nat) : Option Nat :=
  core.impls.findIdx? fun impl =>
    let row := core.types.row impl.type
    impl.trait = trait ∧ row.head = head ∧ row.children.length = count

/-- The copy that is a trait's method at a type. -/
def methodAt (trait position : Nat) : Tree → Option Copy
  | .node head children => do
    let impl ← core.findImpl trait head children.length
    pure ⟨.definition (← (core.impl impl).methods[position]?), children⟩
  | .var _ => none

/-- The copy that a use means, in a copy with these arguments. -/
def target (arguments : List Tree) (use : Nat) : Option Copy :=
  match core.use use with
  | .definition index types _ => some ⟨.definition index, types.map (core.typeIn arguments)⟩
  | .method position evidence =>
    core.methodAt (core.traitOf evidence) position
      (core.typeIn arguments (core.evidence evidence).type)

/-- A copy of a definition needs what its body uses. One of a data type needs those in its fields. -/
inductive Needs : Copy → Copy → Prop
  | use {definition arguments use copy} :
    use ∈ core.usesIn definition → core.target arguments use = some copy →
    Needs ⟨.definition definition, arguments⟩ copy
  | field {data arguments field held children} :
    field ∈ (core.data data).constructors.flatten →
    Tree.Part (.node (.data held) children) (core.types.tree field) →
    Needs ⟨.data data, arguments⟩ ⟨.data held, children.map (Tree.substitute arguments)⟩

/-- The first copy cannot be made without the second. -/
inductive Demands (first : Copy) : Copy → Prop
  | itself : Demands first first
  | further {middle last} : Demands first middle → core.Needs middle last → Demands first last

def Demanded (copy : Copy) : Prop := ∃ root ∈ core.roots, core.Demands ⟨.definition root, []⟩ copy

end Core

/-- The copy that a residue says it is. -/
def Bundle.copyOf (bundle : Bundle) (index : Nat) : Copy :=
  let residue := bundle.residue index
  ⟨.definition residue.origin, (bundle.instanceAt residue.within).arguments.map bundle.types.tree⟩

def FinitelyMany (property : Copy → Prop) : Prop :=
  ∃ all : List Copy, ∀ copy, property copy → copy ∈ all

end Monocert

import Monocert.Checker.Decide
import Monocert.Meaning.Copies
/-! # Core is well formed: V_CORE, and the part of V_FORM that is about scopes -/
namespace Monocert

abbrev TypeTable.Ordered (table : TypeTable) : Prop :=
  ∀ type < table.size, ∀ child ∈ (table.row type).children, child < type

namespace Core
variable (core : Core)

/-- The type may be written in this scope. -/
abbrev Visible (scope type : Nat) : Prop :=
  type < core.types.size ∧ (core.owner type = 0 ∨ core.owner type = scope)

def Owned (type : Nat) : Prop :=
  match (core.types.row type).head with
  | .var scope number =>
    core.owner type = scope ∧ number < (core.scope scope).variables ∧ (core.types.row type).children = []
  | _ => ∀ child ∈ (core.types.row type).children, core.Visible (core.owner type) child

instance (type : Nat) : Decidable (core.Owned type) := by decide_cases Owned

abbrev TypesInScope : Prop :=
  core.types.Ordered ∧ (core.scope 0).variables = 0 ∧ (core.scope 0).bounds.length = 0 ∧
  ∀ type < core.types.size, core.Owned type

/-- There is a piece of evidence for each bound, of its trait and at its variable's type. -/
abbrev Meets (scope : Nat) (types evidence : List Nat) : Prop :=
  (∀ piece ∈ evidence, piece < core.evidences.size) ∧
  evidence.map (fun piece => (core.traitOf piece, some (core.evidence piece).type)) =
    (core.scope scope).bounds.map fun bound => (bound.trait, types[bound.subject]?)

def EvidenceHolds (index : Nat) : Prop :=
  match core.evidence index with
  | .bound type position =>
    ∃ bound ∈ (core.scope (core.owner type)).bounds[position]?,
      (core.types.row type).head = .var (core.owner type) bound.subject
  | .impl type impl premises =>
    let row := core.types.row type
    row.head.isVariable = false ∧
    core.findImpl (core.impl impl).trait row.head row.children.length = some impl ∧
    (∀ premise ∈ premises, premise < index) ∧
    core.Meets (core.impl impl).scope row.children premises

instance (index : Nat) : Decidable (core.EvidenceHolds index) := by decide_cases EvidenceHolds

abbrev AllEvidenceHolds : Prop := ∀ index < core.evidences.size, core.EvidenceHolds index

/-- The impl is the only one for its trait and head, and has its methods in its own scope. -/
abbrev ImplsHold : Prop := ∀ index < core.impls.size,
  let impl := core.impl index
  let row := core.types.row impl.type
  (∀ method ∈ impl.methods, method < core.definitions.size ∧ (core.definition method).scope = impl.scope) ∧
  core.findImpl impl.trait row.head row.children.length = some index ∧
  core.traits[impl.trait]? = some impl.methods.length ∧
  row.head.isVariable = false ∧
  row.children.map (fun child => (core.types.row child).head) =
    (List.range (core.scope impl.scope).variables).map (.var impl.scope)

def UseHolds (scope use : Nat) : Prop :=
  match core.use use with
  | .definition index types evidence =>
    let callee := (core.definition index).scope
    index < core.definitions.size ∧ types.length = (core.scope callee).variables ∧
    (∀ type ∈ types, core.Visible scope type) ∧ core.Meets callee types evidence
  | .method position evidence =>
    evidence < core.evidences.size ∧ core.Visible scope (core.evidence evidence).type ∧
    position < core.traits.getD (core.traitOf evidence) 0

instance (scope use : Nat) : Decidable (core.UseHolds scope use) := by decide_cases UseHolds

abbrev UsesHold : Prop := ∀ definition < core.definitions.size, ∀ use ∈ core.usesIn definition,
  core.UseHolds (core.definition definition).scope use

abbrev RootsAreGround : Prop := ∀ definition ∈ core.roots ++ core.constants,
  definition < core.definitions.size ∧ (core.definition definition).scope = 0

abbrev WellFormed : Prop :=
  core.TypesInScope ∧ core.AllEvidenceHolds ∧ core.ImplsHold ∧ core.UsesHold ∧ core.RootsAreGround

end Core
end Monocert

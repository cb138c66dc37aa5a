import Monocert.Checker.Core
import Monocert.Meaning.Residues
/-! # The residues are Core's: V_CLOSED, V_MINIMAL, and the comparison of bodies in V_BODY -/
namespace Monocert.Bundle
variable (bundle : Bundle)

def argumentsOf (index : Nat) : List Nat := (bundle.instanceAt (bundle.residue index).within).arguments

def key (index : Nat) : Nat × List Nat := ((bundle.residue index).origin, bundle.argumentsOf index)

abbrev GroundTypesHold : Prop :=
  bundle.types.Ordered ∧ bundle.types.toList.Nodup ∧
  ∀ type < bundle.types.size, (bundle.types.row type).head.isVariable = false

abbrev InstancesHold : Prop :=
  0 < bundle.instances.size ∧ (bundle.instanceAt 0).scope = 0 ∧
  ∀ index < bundle.instances.size,
    let within := bundle.instanceAt index
    within.arguments.length = (bundle.core.scope within.scope).variables ∧
    ∀ argument ∈ within.arguments, argument < bundle.types.size

abbrev OriginsHold : Prop := ∀ index < bundle.residues.size,
  let residue := bundle.residue index
  residue.origin < bundle.core.definitions.size ∧ residue.within < bundle.instances.size ∧
  (bundle.instanceAt residue.within).scope = (bundle.core.definition residue.origin).scope

def ImageIsRight (within type : Nat) : Prop :=
  let row := bundle.core.types.row type
  match row.head with
  | .var _ number => (bundle.instanceAt within).arguments[number]? = some (bundle.image within type)
  | head => bundle.types[bundle.image within type]? = some ⟨head, row.children.map (bundle.image within)⟩

instance (within type : Nat) : Decidable (bundle.ImageIsRight within type) := by
  decide_cases ImageIsRight

abbrev ImagesAreRight : Prop := ∀ within < bundle.instances.size, ∀ type < bundle.core.types.size,
  bundle.core.owner type = (bundle.instanceAt within).scope → bundle.ImageIsRight within type

/-- The key of the residue that a use asks for in an instance. -/
def wanted (within use : Nat) : Option (Nat × List Nat) :=
  match bundle.core.use use with
  | .definition index types _ => some (index, types.map (bundle.image within))
  | .method position evidence => do
    let row := bundle.types.row (bundle.image within (bundle.core.evidence evidence).type)
    let impl ← bundle.core.findImpl (bundle.core.traitOf evidence) row.head row.children.length
    pure (← (bundle.core.impl impl).methods[position]?, row.children)

abbrev ReferencesAreRight : Prop := ∀ index < bundle.residues.size,
  let residue := bundle.residue index
  ∀ use ∈ bundle.core.usesIn residue.origin,
    residue.link use < bundle.residues.size ∧
    bundle.wanted residue.within use = some (bundle.key (residue.link use))

abbrev RootsHaveResidues : Prop := ∀ root ∈ bundle.core.roots, (bundle.residueOf root).isSome

abbrev KeysDiffer : Prop := ((List.range bundle.residues.size).map bundle.key).Nodup

def IsDemanded (index : Nat) : Prop :=
  match (bundle.residue index).demander with
  | none => (bundle.residue index).origin ∈ bundle.core.roots
  | some earlier => earlier < index ∧ index ∈ (bundle.residue earlier).body.term.references

instance (index : Nat) : Decidable (bundle.IsDemanded index) := by decide_cases IsDemanded

abbrev AllAreDemanded : Prop := ∀ index < bundle.residues.size, bundle.IsDemanded index

abbrev BodiesAreOrigins : Prop := ∀ index < bundle.residues.size,
  let residue := bundle.residue index
  let origin := bundle.core.definition residue.origin
  residue.body = origin.body.map (bundle.image residue.within) residue.link ∧
  residue.signature = bundle.image residue.within origin.type

def LayoutIsRight (type : Nat) : Prop :=
  match (bundle.types.row type).head with
  | .data index =>
    let layout := bundle.layout type
    let within := bundle.instanceAt layout.within
    within.scope = (bundle.core.data index).scope ∧ within.arguments = (bundle.types.row type).children ∧
    layout.constructors = (bundle.core.data index).constructors.map (·.map (bundle.image layout.within))
  | _ => True

instance (type : Nat) : Decidable (bundle.LayoutIsRight type) := by decide_cases LayoutIsRight

abbrev LayoutsAreRight : Prop := ∀ type < bundle.types.size, bundle.LayoutIsRight type

end Monocert.Bundle

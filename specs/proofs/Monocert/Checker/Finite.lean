import Monocert.Checker.Core
/-!
# The limits on heights: V_FINITE

These rules look at Core and the limits alone, and at no residue. Format 1 has limits for scopes and
no needs. The reader gives each definition its scope's limits, and has it need every method.
-/
namespace Monocert

/-- The type's height is stated, and is at most the limit. -/
abbrev Limits.AtMost (own : Limits) (type limit : Nat) : Prop :=
  ∃ entry ∈ own.heights, entry.1 = type ∧ entry.2 ≤ limit

namespace Core
variable (core : Core) (all : Array Limits)

def HeightHolds (own : Limits) (type height : Nat) : Prop :=
  match (core.types.row type).head with
  | .var _ number => ∃ limit ∈ own.limits[number]?, limit ≤ height
  | _ => 0 < height ∧ ∀ child ∈ (core.types.row type).children, own.AtMost child (height - 1)

instance (own : Limits) (type height : Nat) : Decidable (core.HeightHolds own type height) := by
  decide_cases HeightHolds

/-- What is passed to a callee is within its limits, and each method that it needs is demanded. -/
abbrev Passes (own callee : Limits) (types evidence : List Nat) : Prop :=
  types.length = callee.limits.length ∧
  (∀ pair ∈ types.zip callee.limits, own.AtMost pair.1 pair.2) ∧
  ∀ need ∈ callee.needs, ∃ piece ∈ evidence[need.1]?, (piece, need.2) ∈ own.demands

def UseIsLimited (own : Limits) (use : Nat) : Prop :=
  match core.use use with
  | .definition index types evidence => Passes own (all.getD index default) types evidence
  | .method position evidence => (evidence, position) ∈ own.demands

instance (own : Limits) (use : Nat) : Decidable (core.UseIsLimited all own use) := by
  decide_cases UseIsLimited

def DemandIsLimited (own : Limits) (evidence position : Nat) : Prop :=
  match core.evidence evidence with
  | .bound _ bound => (bound, position) ∈ own.needs
  | .impl type impl premises =>
    ∀ method ∈ (core.impl impl).methods[position]?,
      Passes own (all.getD method default) (core.types.row type).children premises

instance (own : Limits) (evidence position : Nat) :
    Decidable (core.DemandIsLimited all own evidence position) := by decide_cases DemandIsLimited

abbrev Limited : Prop := ∀ definition < core.definitions.size,
  let own := all.getD definition default
  own.limits.length = (core.scope (core.definition definition).scope).variables ∧
  (∀ need ∈ own.needs, need.1 < (core.boundsOf definition).length) ∧
  (∀ entry ∈ own.heights, core.HeightHolds own entry.1 entry.2) ∧
  (∀ use ∈ core.usesIn definition, core.UseIsLimited all own use) ∧
  (∀ demand ∈ own.demands, core.DemandIsLimited all own demand.1 demand.2)

end Core
end Monocert

import Monocert.Checker.Core
/-! # A growing cycle: V_REFUTATION of format 2 -/
namespace Monocert

/-- The type that these positions lead to, child by child. -/
def TypeTable.descend (table : TypeTable) (type : Nat) : List Nat → Option Nat
  | [] => some type
  | position :: rest => (table.row type).children[position]?.bind (descend table · rest)

/-- A variable of a generic. -/
abbrev Vertex := Generic × Nat

/-- One generic uses another with these types. -/
structure Link where
  source : Generic
  target : Generic
  types : List Nat

namespace Refutation
variable (refutation : Refutation)

def demand (index : Nat) : Demand := refutation.demands.getD index default

/-- Demand `index` is that this definition needs this method of one of its bounds. Gives the bound. -/
def neededBound (index definition method : Nat) : Option Nat :=
  let cited := refutation.demand index
  match refutation.core.evidence cited.evidence with
  | .bound _ bound => if cited.definition = definition ∧ cited.method = method then some bound else none
  | .impl _ _ _ => none

def Justified (index : Nat) : Prop :=
  let core := refutation.core
  let own := refutation.demand index
  match own.reason with
  | .call use =>
    use ∈ core.usesIn own.definition ∧
    match core.use use with
    | .method position evidence => position = own.method ∧ evidence = own.evidence
    | .definition _ _ _ => False
  | .pass use cited =>
    use ∈ core.usesIn own.definition ∧ cited < index ∧
    match core.use use with
    | .definition callee _ evidence =>
      ∃ bound ∈ refutation.neededBound cited callee own.method, evidence[bound]? = some own.evidence
    | .method _ _ => False
  | .premise first second =>
    first < index ∧ second < index ∧ (refutation.demand first).definition = own.definition ∧
    match core.evidence (refutation.demand first).evidence with
    | .impl _ impl premises =>
      ∃ callee ∈ (core.impl impl).methods[(refutation.demand first).method]?,
        ∃ bound ∈ refutation.neededBound second callee own.method, premises[bound]? = some own.evidence
    | .bound _ _ => False

instance (index : Nat) : Decidable (refutation.Justified index) := by decide_cases Justified

abbrev DemandsAreJustified : Prop := ∀ index < refutation.demands.size, refutation.Justified index

/-- None if the edge is not real. -/
def link (edge : Edge) : Option Link :=
  let core := refutation.core
  match edge with
  | .use definition use =>
    match core.use use with
    | .definition callee types _ =>
      if use ∈ core.usesIn definition then some ⟨.definition definition, .definition callee, types⟩ else none
    | .method _ _ => none
  | .method index => do
    let cited ← refutation.demands[index]?
    match core.evidence cited.evidence with
    | .impl type impl _ =>
      let callee ← (core.impl impl).methods[cited.method]?
      pure ⟨.definition cited.definition, .definition callee, (core.types.row type).children⟩
    | .bound _ _ => none
  | .type type data field path =>
    match (core.types.row type).head with
    | .data held =>
      if field ∈ (core.data data).constructors.flatten ∧ core.types.descend field path = some type
      then some ⟨.data data, .data held, (core.types.row type).children⟩ else none
    | _ => none

/-- Where a step arrives, if it is real and leaves from this vertex. -/
def follow (vertex : Vertex) (step : CycleStep) : Option Vertex := do
  let link ← refutation.link step.edge
  let leaf ← refutation.core.types.descend (← link.types[step.parameter]?) step.positions
  match (refutation.core.types.row leaf).head with
  | .var _ number => if (link.source, number) = vertex then some (link.target, step.parameter) else none
  | _ => none

/-- The generics on the cycle, which are those that its steps arrive at. -/
def generics : List Generic := refutation.cycle.filterMap fun step => (refutation.link step.edge).map (·.target)

abbrev CycleGrows : Prop :=
  ∃ last ∈ refutation.cycle.getLast?, ∃ link ∈ refutation.link last.edge,
    let start := (link.target, last.parameter)
    refutation.cycle.foldlM refutation.follow start = some start ∧
    0 < (refutation.cycle.map (·.positions.length)).sum

abbrev Accepted : Prop := refutation.core.WellFormed ∧ refutation.DemandsAreJustified ∧ refutation.CycleGrows

end Refutation
end Monocert

import Monocert.Proofs.Trees
/-! # What well-formed evidence says about the types of any copy -/
namespace Monocert.Core
variable {core : Core} {scope evidence : Nat}

/-- A piece of evidence that may be used in this scope. -/
def Usable (core : Core) (scope evidence : Nat) : Prop :=
  evidence < core.evidences.size ∧ core.Visible scope (core.evidence evidence).type

/-- What a copy's arguments mean by a method of one of its bounds. -/
def methodOfBound (core : Core) (arguments : List Tree) (bound : Bound) (position : Nat) : Option Copy :=
  core.methodAt bound.trait position (Tree.argument arguments bound.subject)

/-- What a copy means by a method of a piece of evidence. -/
def methodOfEvidence (core : Core) (arguments : List Tree) (evidence position : Nat) : Option Copy :=
  core.methodAt (core.traitOf evidence) position (core.typeIn arguments (core.evidence evidence).type)

theorem Meets.length {types pieces : List Nat} (meets : core.Meets scope types pieces) :
    pieces.length = (core.scope scope).bounds.length := by
  simpa using congrArg List.length meets.2

/-- The piece that is passed for a bound is of that bound's trait, at the type that is passed. -/
theorem Meets.at {types pieces : List Nat} {callee position piece : Nat} (meets : core.Meets callee types pieces)
    (visible : ∀ type ∈ types, core.Visible scope type) (found : pieces[position]? = some piece) :
    core.Usable scope piece ∧ ∃ bound, (core.scope callee).bounds[position]? = some bound ∧
      core.traitOf piece = bound.trait ∧ ∀ arguments,
      core.typeIn arguments (core.evidence piece).type =
        Tree.argument (types.map (core.typeIn arguments)) bound.subject := by
  have equal := (congrArg (·[position]?) meets.2).symm
  simp only [List.getElem?_map, found, Option.map_some, Option.map_eq_some_iff, Prod.mk.injEq] at equal
  obtain ⟨bound, isBound, trait, type⟩ := equal
  exact ⟨⟨meets.1 _ (List.mem_of_getElem? found), visible _ (List.mem_of_getElem? type)⟩,
    bound, isBound, trait.symm, fun _ => (Tree.argument_map _ type).symm⟩

theorem Usable.bound (formed : core.WellFormed) (usable : core.Usable scope evidence) {type position : Nat}
    (shape : core.evidence evidence = .bound type position) :
    ∃ bound, (core.scope scope).bounds[position]? = some bound ∧ core.traitOf evidence = bound.trait ∧
      ∀ arguments, core.typeIn arguments (core.evidence evidence).type = Tree.argument arguments bound.subject := by
  have holds := formed.2.1 evidence usable.1
  have visible := usable.2
  simp only [EvidenceHolds, shape, Evidence.type, Option.mem_def] at holds visible
  obtain ⟨bound, found, head⟩ := holds
  refine ⟨bound, (Visible.var formed.1 visible head).1 ▸ found, by simp [traitOf, shape, found], fun arguments => ?_⟩
  simpa [shape, Evidence.type] using typeIn_var arguments head

structure ImplFacts (core : Core) (scope evidence type impl : Nat) (premises : List Nat) : Prop where
  found : core.findImpl (core.traitOf evidence) (core.types.row type).head
    (core.types.row type).children.length = some impl
  tree : ∀ arguments, core.typeIn arguments (core.evidence evidence).type =
    .node (core.types.row type).head ((core.types.row type).children.map (core.typeIn arguments))
  earlier : ∀ premise ∈ premises, premise < evidence
  meets : core.Meets (core.impl impl).scope (core.types.row type).children premises
  visible : ∀ child ∈ (core.types.row type).children, core.Visible scope child

theorem Usable.impl (formed : core.WellFormed) (usable : core.Usable scope evidence) {type impl : Nat}
    {premises : List Nat} (shape : core.evidence evidence = .impl type impl premises) :
    ImplFacts core scope evidence type impl premises := by
  have holds := formed.2.1 evidence usable.1
  have visible := usable.2
  simp only [EvidenceHolds, shape, Evidence.type] at holds visible
  exact ⟨by simpa [traitOf, shape] using holds.2.1,
    fun arguments => by simpa [shape, Evidence.type] using typeIn_node formed.1 arguments holds.1,
    holds.2.2.1, holds.2.2.2, fun _ member => Visible.child formed.1 visible member⟩

theorem ImplFacts.method {type impl : Nat} {premises : List Nat}
    (facts : ImplFacts core scope evidence type impl premises) (arguments : List Tree) (position : Nat) :
    core.methodOfEvidence arguments evidence position = (core.impl impl).methods[position]?.map fun method =>
      ⟨.definition method, (core.types.row type).children.map (core.typeIn arguments)⟩ := by
  cases found : (core.impl impl).methods[position]? <;>
    simp [methodOfEvidence, facts.tree, methodAt, facts.found, found]

theorem method_scope (formed : core.WellFormed) {trait count impl position method : Nat} {head : Head}
    (found : core.findImpl trait head count = some impl) (listed : (core.impl impl).methods[position]? = some method) :
    method < core.definitions.size ∧ (core.definition method).scope = (core.impl impl).scope :=
  (formed.2.2.1 impl (Array.findIdx?_eq_some_iff_getElem.1 found).1).1 method (List.mem_of_getElem? listed)

theorem use_holds (formed : core.WellFormed) {definition use : Nat} (member : use ∈ core.usesIn definition) :
    core.UseHolds (core.definition definition).scope use :=
  formed.2.2.2.1 definition (usesIn_inside member) use member

end Monocert.Core

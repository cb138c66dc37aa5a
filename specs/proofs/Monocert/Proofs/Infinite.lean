import Monocert.Checker.Refutation
import Monocert.Proofs.Evidence
/-!
# A growing cycle demands infinitely many copies

A justified demand is a real one in every copy, whatever its arguments. So each step of the cycle
takes any copy of its source to a copy of its target, whose argument is higher by the number of the
step's positions. Going round again and again passes every height.
-/
namespace Monocert

def Tree.height : Tree → Nat
  | .var _ => 0
  | .node _ children => 1 + (children.map height).foldr max 0

theorem le_foldr_max {number : Nat} : ∀ {numbers : List Nat}, number ∈ numbers → number ≤ numbers.foldr max 0
  | _ :: _, .head _ => Nat.le_max_left ..
  | _ :: _, .tail _ member => Nat.le_trans (le_foldr_max member) (Nat.le_max_right ..)

def Copy.heightAt (copy : Copy) (number : Nat) : Nat := (Tree.argument copy.arguments number).height

namespace Core
variable {core : Core} (types : core.TypesInScope)
include types

theorem parent_is_node {type child position : Nat} (found : (core.types.row type).children[position]? = some child) :
    (core.types.row type).head.isVariable = false := by
  refine (core.types.head_cases type).resolve_left fun ⟨_, _, head⟩ => ?_
  by_cases inside : type < core.types.size
  · have owned := types.2.2.2 type inside
    simp only [Owned, head] at owned
    simp [owned.2.2] at found
  · simp [TypeTable.row, inside] at head

theorem descend_height (arguments : List Tree) {leaf : Nat} : ∀ {positions : List Nat} {type : Nat},
    core.types.descend type positions = some leaf →
    (core.typeIn arguments leaf).height + positions.length ≤ (core.typeIn arguments type).height
  | [], _, equal => by cases equal; simp
  | _ :: _, type, equal => by
    obtain ⟨child, found, rest⟩ := Option.bind_eq_some_iff.1 equal
    have lower := descend_height arguments rest
    have := le_foldr_max (List.mem_map_of_mem (f := Tree.height)
      (List.mem_map_of_mem (f := core.typeIn arguments) (List.mem_of_getElem? found)))
    rw [typeIn_node types arguments (parent_is_node types found), Tree.height, List.length_cons]
    omega

theorem descend_part {leaf : Nat} : ∀ {positions : List Nat} {type : Nat},
    core.types.descend type positions = some leaf → (core.types.tree leaf).Part (core.types.tree type)
  | [], _, equal => by cases equal; exact .whole
  | _ :: _, type, equal => by
    obtain ⟨child, found, rest⟩ := Option.bind_eq_some_iff.1 equal
    rw [TypeTable.tree_node types.1 (parent_is_node types found)]
    exact .child (List.mem_map_of_mem (List.mem_of_getElem? found)) (descend_part rest)

end Core

namespace Refutation
open Core
variable {refutation : Refutation}

/-- Every copy of the definition demands that method. -/
def Real (core : Core) (demand : Demand) : Prop :=
  core.Usable (core.definition demand.definition).scope demand.evidence ∧
  ∀ arguments copy, core.methodOfEvidence arguments demand.evidence demand.method = some copy →
    core.Demands ⟨.definition demand.definition, arguments⟩ copy

/-- A callee's need is a real demand of whoever passes it the evidence. -/
theorem real_of_passed (formed : refutation.core.WellFormed) {own : Demand} {cited callee bound : Nat}
    {types pieces : List Nat} (real : Real refutation.core (refutation.demand cited))
    (needed : refutation.neededBound cited callee own.method = some bound) (found : pieces[bound]? = some own.evidence)
    (meets : refutation.core.Meets (refutation.core.definition callee).scope types pieces)
    (visible : ∀ type ∈ types, refutation.core.Visible (refutation.core.definition own.definition).scope type)
    (calls : ∀ arguments, refutation.core.Demands ⟨.definition own.definition, arguments⟩
      ⟨.definition callee, types.map (refutation.core.typeIn arguments)⟩) : Real refutation.core own := by
  simp only [neededBound] at needed
  split at needed
  next shape =>
    simp only [Option.ite_none_right_eq_some, Option.some.injEq] at needed
    obtain ⟨⟨rfl, method⟩, rfl⟩ := needed
    obtain ⟨usable, passed, isPassed, trait, tree⟩ := meets.at visible found
    obtain ⟨same, isSame, innerTrait, innerTree⟩ := real.1.bound formed shape
    cases isPassed.symm.trans isSame
    refine ⟨usable, fun arguments copy equal => (calls arguments).trans (real.2 _ copy ?_)⟩
    rwa [methodOfEvidence, innerTrait, innerTree, method, ← trait, ← tree]
  next => cases needed

variable (accepted : refutation.Accepted)
include accepted

theorem demand_real (index : Nat) : index < refutation.demands.size →
    Real refutation.core (refutation.demand index) := by
  have formed := accepted.1
  induction index using Nat.strongRecOn with
  | _ index earlier =>
    intro inside
    have earlier := fun cited before => earlier cited before (Nat.lt_trans before inside)
    have justified := accepted.2.1 index inside
    simp only [Justified] at justified
    split at justified
    next =>
      obtain ⟨member, justified⟩ := justified
      have holds := use_holds formed member
      split at justified
      next shape =>
        obtain ⟨rfl, rfl⟩ := justified
        simp only [UseHolds, shape] at holds
        exact ⟨⟨holds.1, holds.2.1⟩, fun _ _ equal => .further .itself (.use member (by rwa [target, shape]))⟩
      next => exact justified.elim
    next =>
      obtain ⟨member, before, justified⟩ := justified
      have holds := use_holds formed member
      split at justified
      next shape =>
        obtain ⟨bound, needed, found⟩ := justified
        simp only [UseHolds, shape] at holds
        exact real_of_passed formed (earlier _ before) needed found holds.2.2.2 holds.2.2.1
          fun _ => .further .itself (.use member (by rw [target, shape]))
      next => exact justified.elim
    next =>
      obtain ⟨firstBefore, secondBefore, same, justified⟩ := justified
      split at justified
      next shape =>
        obtain ⟨callee, listed, bound, needed, found⟩ := justified
        have first := earlier _ firstBefore
        have facts := first.1.impl formed shape
        exact real_of_passed formed (earlier _ secondBefore) needed found
          ((method_scope formed facts.found listed).2 ▸ facts.meets) (same ▸ facts.visible)
          fun arguments => same ▸ first.2 arguments _ (by rw [facts.method, listed]; rfl)
      next => exact justified.elim

theorem link_demands {edge : Edge} {link : Link} (real : refutation.link edge = some link) (arguments : List Tree) :
    refutation.core.Demands ⟨link.source, arguments⟩
        ⟨link.target, link.types.map (refutation.core.typeIn arguments)⟩ := by
  cases edge <;> simp only [Refutation.link] at real
  case use =>
    split at real
    next shape =>
      simp only [Option.ite_none_right_eq_some, Option.some.injEq] at real
      obtain ⟨member, rfl⟩ := real
      exact .further .itself (.use member (by rw [target, shape]))
    next => cases real
  case method index =>
    obtain ⟨cited, found, real⟩ := Option.bind_eq_some_iff.1 real
    have demanded := demand_real accepted index (Array.getElem?_eq_some_iff.1 found).1
    rw [show refutation.demand index = cited by simp [demand, found]] at demanded
    split at real
    next shape =>
      obtain ⟨callee, listed, equal⟩ := Option.bind_eq_some_iff.1 real
      cases equal
      exact demanded.2 arguments _ (by rw [(demanded.1.impl accepted.1 shape).method, listed]; rfl)
    next => cases real
  case type type _ _ _ =>
    split at real
    next head =>
      simp only [Option.ite_none_right_eq_some, Option.some.injEq] at real
      obtain ⟨⟨member, path⟩, rfl⟩ := real
      have part := descend_part accepted.1.1 path
      rw [TypeTable.tree_node (type := type) accepted.1.1.1 (by rw [head]; rfl), head] at part
      have needs := Needs.field (arguments := arguments) member part
      rw [List.map_map] at needs
      exact .further .itself needs
    next => cases real

/-- From any copy at one vertex there is a copy at the other that is higher by so much. -/
def Climbs (core : Core) (start stop : Vertex) (growth : Nat) : Prop :=
  ∀ arguments, ∃ later, core.Demands ⟨start.1, arguments⟩ ⟨stop.1, later⟩ ∧
    (Tree.argument arguments start.2).height + growth ≤ (Tree.argument later stop.2).height

omit accepted in
theorem Climbs.trans {core : Core} {start middle stop : Vertex} {first second : Nat}
    (lower : Climbs core start middle first) (upper : Climbs core middle stop second) :
    Climbs core start stop (first + second) := fun arguments => by
  obtain ⟨between, reaches, _⟩ := lower arguments
  obtain ⟨later, further, _⟩ := upper between
  exact ⟨later, reaches.trans further, by omega⟩

theorem follow_climbs {start stop : Vertex} {step : CycleStep} (follows : refutation.follow start step = some stop) :
    Climbs refutation.core start stop step.positions.length ∧
        (refutation.link step.edge).map (·.target) = some stop.1 := by
  simp only [follow, Option.bind_eq_bind, Option.bind_eq_some_iff] at follows
  obtain ⟨link, real, type, found, leaf, path, follows⟩ := follows
  split at follows
  next head =>
    simp only [Option.ite_none_right_eq_some, Option.some.injEq] at follows
    obtain ⟨rfl, rfl⟩ := follows
    refine ⟨fun arguments => ⟨_, link_demands accepted real arguments, ?_⟩, by simp [real]⟩
    rw [Tree.argument_map _ found, ← typeIn_var arguments head]
    exact descend_height accepted.1.1 arguments path
  next => cases follows

/-- A path climbs by the sum of its positions, and its end can be reached from each of its generics. -/
theorem path_climbs {stop : Vertex} : ∀ {steps : List CycleStep} {start : Vertex},
    steps.foldlM refutation.follow start = some stop →
    Climbs refutation.core start stop (steps.map (·.positions.length)).sum ∧
    ∀ step ∈ steps, ∃ vertex growth,
      (refutation.link step.edge).map (·.target) = some vertex.1 ∧ Climbs refutation.core vertex stop growth
  | [], _, equal => by cases equal; exact ⟨fun arguments => ⟨arguments, .itself, by simp⟩, by simp⟩
  | _ :: _, _, equal => by
    obtain ⟨middle, follows, rest⟩ := Option.bind_eq_some_iff.1 (List.foldlM_cons (m := Option) ▸ equal)
    obtain ⟨first, arrives⟩ := follow_climbs accepted follows
    obtain ⟨later, others⟩ := path_climbs rest
    exact ⟨first.trans later, List.forall_mem_cons.2 ⟨⟨middle, _, arrives, later⟩, others⟩⟩

theorem generics_exist : refutation.generics ≠ [] := by
  obtain ⟨last, isLast, link, real, _⟩ := accepted.2.2
  exact List.ne_nil_of_mem (a := link.target)
    (List.mem_filterMap.2 ⟨last, List.mem_of_getLast? isLast, by simp [Option.mem_def.1 real]⟩)

theorem infinitely_many {generic : Generic} (onCycle : generic ∈ refutation.generics) (arguments : List Tree) :
    ¬ FinitelyMany (refutation.core.Demands ⟨generic, arguments⟩) := by
  rintro ⟨all, complete⟩
  obtain ⟨last, _, link, _, closes, grows⟩ := accepted.2.2
  obtain ⟨round, ways⟩ := path_climbs accepted closes
  obtain ⟨step, member, arrives⟩ := List.mem_filterMap.1 onCycle
  obtain ⟨vertex, _, same, way⟩ := ways step member
  cases arrives.symm.trans same
  have rounds : ∀ count, ∃ growth, count ≤ growth ∧
      Climbs refutation.core vertex (link.target, last.parameter) growth := by
    intro count
    induction count with
    | zero => exact ⟨_, Nat.zero_le _, way⟩
    | succ count before =>
      obtain ⟨growth, _, climbs⟩ := before
      exact ⟨_, by omega, climbs.trans round⟩
  obtain ⟨growth, large, climbs⟩ := rounds ((all.map (·.heightAt last.parameter)).foldr max 0 + 1)
  obtain ⟨later, reaches, higher⟩ := climbs arguments
  have bounded : (Tree.argument later last.parameter).height ≤ _ :=
    le_foldr_max (List.mem_map_of_mem (f := (·.heightAt last.parameter)) (complete _ reaches))
  simp only at higher
  omega

end Refutation
end Monocert

import Monocert.Checker.Finite
import Monocert.Proofs.Evidence
/-!
# The limits make the demanded copies finitely many

A copy is *tame* if its arguments are within its limits, and so are those of every method that it may
call through its bounds. Roots are tame, and a tame copy needs only tame ones. Trees of bounded height
over the heads of Core's table are finitely many.
-/
namespace Monocert

/-- The tree has at most this height, and each of its nodes has the shape of a row of the table. -/
inductive Within (table : TypeTable) : Nat → Tree → Prop
  | node {height type children} : children.length = (table.row type).children.length →
    (∀ child ∈ children, Within table height child) → Within table (height + 1) (.node (table.row type).head children)

theorem Within.raise {table : TypeTable} {low : Nat} {tree : Tree} (within : Within table low tree) :
    ∀ {high}, low ≤ high → Within table high tree := by
  induction within with
  | node length _ lower =>
    intro high atLeast
    cases high with
    | zero => omega
    | succ high => exact .node length fun child member => lower child member (by omega)

def listsOf {α : Type} (elements : List α) : Nat → List (List α)
  | 0 => [[]]
  | length + 1 => elements.flatMap fun first => (listsOf elements length).map (first :: ·)

theorem mem_listsOf {α : Type} {elements : List α} :
    ∀ {list : List α}, (∀ element ∈ list, element ∈ elements) → list ∈ listsOf elements list.length
  | [], _ => by simp [listsOf]
  | first :: rest, all => by
    simpa [listsOf] using ⟨all first (by simp), mem_listsOf fun element member => all element (by simp [member])⟩

def treesUpTo (table : TypeTable) : Nat → List Tree
  | 0 => []
  | height + 1 => (⟨.unit, []⟩ :: table.toList).flatMap fun (row : TypeRow) =>
    (listsOf (treesUpTo table height) row.children.length).map (.node row.head)

theorem Within.listed {table : TypeTable} {height : Nat} {tree : Tree} (within : Within table height tree) :
    tree ∈ treesUpTo table height := by
  induction within with
  | @node _ type children length _ lower =>
    refine List.mem_flatMap.2 ⟨table.row type, ?_, List.mem_map.2 ⟨children, length ▸ mem_listsOf lower, rfl⟩⟩
    by_cases inside : type < table.size <;> simp [TypeTable.row, inside]

def AllWithin (table : TypeTable) (limits : List Nat) (arguments : List Tree) : Prop :=
  arguments.length = limits.length ∧ ∀ (position : Nat) limit, limits[position]? = some limit →
    Within table limit (Tree.argument arguments position)

namespace Core

inductive Tame (core : Core) (all : Array Limits) : Copy → Prop
  | mk {definition arguments} : definition < core.definitions.size →
    AllWithin core.types (all.getD definition default).limits arguments →
    (∀ need ∈ (all.getD definition default).needs, ∀ bound, (core.boundsOf definition)[need.1]? = some bound →
      ∀ copy, core.methodOfBound arguments bound need.2 = some copy → Tame core all copy) →
    Tame core all ⟨.definition definition, arguments⟩

variable {core : Core} {all : Array Limits} (formed : core.WellFormed)
include formed

theorem within_of_atMost {own : Limits} {arguments : List Tree}
    (heights : ∀ entry ∈ own.heights, core.HeightHolds own entry.1 entry.2)
    (given : AllWithin core.types own.limits arguments) (limit : Nat) :
    ∀ type, own.AtMost type limit → Within core.types limit (core.typeIn arguments type) := by
  induction limit using Nat.strongRecOn with
  | _ limit lower =>
    rintro _ ⟨⟨type, height⟩, member, rfl, atMost⟩
    have holds := heights _ member
    simp only [HeightHolds] at holds atMost ⊢
    split at holds
    next head =>
      obtain ⟨stated, found, small⟩ := holds
      exact typeIn_var arguments head ▸ (given.2 _ _ found).raise (by omega)
    next other =>
      rw [typeIn_node formed.1 _ ((core.types.head_cases type).resolve_left fun ⟨_, _, head⟩ => other _ _ head)]
      refine Within.raise (low := height - 1 + 1) (.node (by simp) fun tree member => ?_) (by omega)
      obtain ⟨child, isChild, rfl⟩ := List.mem_map.1 member
      exact lower _ (by omega) child (holds.2 child isChild)

/-- A callee is tame if all that it demands of the evidence that it is passed is. -/
theorem tame_callee {own : Limits} {arguments : List Tree} {scope callee : Nat} {types pieces : List Nat}
    (heights : ∀ entry ∈ own.heights, core.HeightHolds own entry.1 entry.2)
    (given : AllWithin core.types own.limits arguments) (inside : callee < core.definitions.size)
    (passes : Passes own (all.getD callee default) types pieces)
    (meets : core.Meets (core.definition callee).scope types pieces) (visible : ∀ type ∈ types, core.Visible scope type)
    (demanded : ∀ piece ∈ pieces, ∀ position, (piece, position) ∈ own.demands → core.Usable scope piece →
      ∀ copy, core.methodOfEvidence arguments piece position = some copy → core.Tame all copy) :
    core.Tame all ⟨.definition callee, types.map (core.typeIn arguments)⟩ := by
  refine .mk inside ⟨by simpa using passes.1, fun position limit found => ?_⟩
      fun need member bound isBound copy method => ?_
  · have typed : position < types.length := passes.1 ▸ (List.getElem?_eq_some_iff.1 found).1
    have type := List.getElem?_eq_getElem typed
    rw [Tree.argument_map _ type]
    exact within_of_atMost formed heights given _ _
      (passes.2.1 (_, _) (List.mem_of_getElem? (List.getElem?_zip_eq_some.2 ⟨type, found⟩)))
  · obtain ⟨piece, found, isDemand⟩ := passes.2.2 need member
    obtain ⟨usable, same, isSame, trait, tree⟩ := meets.at visible found
    cases isBound.symm.trans isSame
    exact demanded piece (List.mem_of_getElem? found) _ isDemand usable copy
      (by rwa [methodOfEvidence, trait, tree])

variable (limited : core.Limited all)
include limited

theorem tame_demand {definition : Nat} {arguments : List Tree} (tame :
    core.Tame all ⟨.definition definition, arguments⟩)
    (evidence : Nat) : ∀ position, (evidence, position) ∈ (all.getD definition default).demands →
      core.Usable (core.definition definition).scope evidence →
      ∀ copy, core.methodOfEvidence arguments evidence position = some copy → core.Tame all copy := by
  cases tame with
  | mk inside given needs =>
  obtain ⟨_, _, heights, _, demands⟩ := limited definition inside
  induction evidence using Nat.strongRecOn with
  | _ evidence earlier =>
    intro position member usable copy method
    have holds := demands _ member
    simp only [DemandIsLimited] at holds
    split at holds
    next shape =>
      obtain ⟨bound, found, trait, tree⟩ := usable.bound formed shape
      exact needs _ holds bound found copy (by rwa [methodOfEvidence, trait, tree] at method)
    next shape =>
      have facts := usable.impl formed shape
      obtain ⟨callee, listed, rfl⟩ := Option.map_eq_some_iff.1 (facts.method arguments position ▸ method)
      obtain ⟨calleeInside, scope⟩ := method_scope formed facts.found listed
      exact tame_callee formed heights given calleeInside (holds callee listed) (scope ▸ facts.meets) facts.visible
        fun piece member => earlier piece (facts.earlier piece member)

theorem tame_of_demanded {copy : Copy} (demanded : core.Demanded copy) : core.Tame all copy := by
  obtain ⟨root, isRoot, demands⟩ := demanded
  induction demands with
  | itself =>
    obtain ⟨inside, ground⟩ := formed.2.2.2.2 root (List.mem_append_left _ isRoot)
    obtain ⟨length, needs, _⟩ := limited root inside
    rw [ground, formed.1.2.1] at length
    refine .mk inside ⟨length.symm, fun _ _ found => ?_⟩ fun need member => ?_
    · rw [List.eq_nil_of_length_eq_zero length] at found
      cases found
    · have := needs need member
      simp [boundsOf, ground, formed.1.2.2.1] at this
  | further _ needs tame =>
    cases needs with
    | field => cases tame
    | @use definition arguments use _ member target =>
      have demanded := tame_demand formed limited tame
      have holds := use_holds formed member
      obtain ⟨_, _, heights, uses, _⟩ := limited definition (usesIn_inside member)
      have passes := uses use member
      unfold Core.target at target
      split at target <;> rename_i shape <;> simp only [UseHolds, UseIsLimited, shape] at holds passes
      · cases target
        cases tame with
        | mk _ given =>
          exact tame_callee formed heights given holds.1 passes holds.2.2.2 holds.2.2.1 fun piece _ => demanded piece
      · exact demanded _ _ passes ⟨holds.1, holds.2.1⟩ _ target

theorem finitely_many : FinitelyMany core.Demanded := by
  refine ⟨(List.range core.definitions.size).flatMap fun definition =>
    let limits := (all.getD definition default).limits
    (listsOf (limits.flatMap (treesUpTo core.types)) limits.length).map (⟨.definition definition, ·⟩),
        fun copy demanded => ?_⟩
  cases tame_of_demanded formed limited demanded with
  | @mk definition arguments inside given =>
    refine List.mem_flatMap.2 ⟨definition, List.mem_range.2 inside, List.mem_map.2 ⟨arguments, ?_, rfl⟩⟩
    refine given.1 ▸ mem_listsOf fun argument member => ?_
    obtain ⟨position, inRange, rfl⟩ := List.getElem_of_mem member
    have within := given.2 position _ (List.getElem?_eq_getElem (given.1 ▸ inRange))
    simp only [Tree.argument, List.getD_eq_getElem?_getD, List.getElem?_eq_getElem inRange] at within
    exact List.mem_flatMap.2 ⟨_, List.getElem_mem _, within.listed⟩

end Core
end Monocert

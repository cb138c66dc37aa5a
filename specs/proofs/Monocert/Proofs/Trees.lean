import Monocert.Checker.Core
/-! # Tables of types, and the trees that they stand for -/
namespace Monocert

namespace TypeTable
variable {table : TypeTable} {type : Nat}

theorem Ordered.earlier (ordered : table.Ordered) {child : Nat}
    (member : child ∈ (table.row type).children) : child < type := by
  by_cases inside : type < table.size
  · exact ordered type inside child member
  · simp [row, inside] at member

theorem tree_var {scope number : Nat} (head : (table.row type).head = .var scope number) :
    table.tree type = .var number := by
  rw [tree, head]

theorem tree_node (ordered : table.Ordered) (head : (table.row type).head.isVariable = false) :
    table.tree type = .node (table.row type).head ((table.row type).children.map table.tree) := by
  rw [tree]
  split
  · simp_all [Head.isVariable]
  · congr 1
    exact List.map_congr_left fun child member => if_pos (ordered.earlier member)

theorem head_cases (table : TypeTable) (type : Nat) :
    (∃ scope number, (table.row type).head = .var scope number) ∨ (table.row type).head.isVariable = false := by
  cases (table.row type).head <;> simp [Head.isVariable]

theorem row_of_getElem? {found : TypeRow} (equal : table[type]? = some found) :
    type < table.size ∧ table.row type = found :=
  ⟨(Array.getElem?_eq_some_iff.1 equal).1, by simp [row, equal]⟩

end TypeTable

theorem map_injective_on {α β : Type} {f : α → β} : ∀ {left right : List α},
    (∀ a ∈ left, ∀ b ∈ right, f a = f b → a = b) → left.map f = right.map f → left = right
  | [], [], _, _ => rfl
  | [], _ :: _, _, equal | _ :: _, [], _, equal => by simp at equal
  | a :: left, b :: right, injective, equal => by
    simp only [List.map_cons, List.cons.injEq] at equal
    rw [injective a (by simp) b (by simp) equal.1,
      map_injective_on (fun a inLeft b inRight => injective a (by simp [inLeft]) b (by simp [inRight])) equal.2]

/-- Hash-consing works: different rows of a ground table stand for different trees. -/
theorem TypeTable.tree_injective {table : TypeTable} (ordered : table.Ordered) (distinct : table.toList.Nodup)
    (ground : ∀ type < table.size, (table.row type).head.isVariable = false) (left : Nat) :
    ∀ right, left < table.size → right < table.size → table.tree left = table.tree right → left = right := by
  induction left using Nat.strongRecOn with
  | _ left smaller =>
    intro right leftInside rightInside equal
    rw [tree_node ordered (ground _ leftInside), tree_node ordered (ground _ rightInside)] at equal
    injection equal with heads children
    have children := map_injective_on (fun a inLeft b inRight =>
      smaller a (ordered.earlier inLeft) b (Nat.lt_trans (ordered.earlier inLeft) leftInside)
        (Nat.lt_trans (ordered.earlier inRight) rightInside)) children
    have rows : table.row left = table.row right := by
      cases _ : table.row left; cases _ : table.row right; simp_all
    refine (List.getElem?_inj (by simpa using leftInside) distinct).1 ?_
    simpa [row, leftInside, rightInside] using rows

/-- What a variable stands for. -/
def Tree.argument (arguments : List Tree) (number : Nat) : Tree := arguments.getD number (.var number)

theorem Tree.argument_map {types : List Nat} {number type : Nat} (f : Nat → Tree)
    (found : types[number]? = some type) : Tree.argument (types.map f) number = f type := by
  simp [Tree.argument, found]

namespace Core
variable {core : Core} {type scope : Nat}

theorem typeIn_var {owner number : Nat} (arguments : List Tree)
    (head : (core.types.row type).head = .var owner number) :
    core.typeIn arguments type = Tree.argument arguments number := by
  simp [typeIn, TypeTable.tree_var head, Tree.substitute, Tree.argument]

theorem typeIn_node (types : core.TypesInScope) (arguments : List Tree)
    (head : (core.types.row type).head.isVariable = false) :
    core.typeIn arguments type =
      .node (core.types.row type).head ((core.types.row type).children.map (core.typeIn arguments)) := by
  rw [typeIn, TypeTable.tree_node types.1 head, Tree.substitute, List.map_map]
  rfl

theorem Visible.child (types : core.TypesInScope) (visible : core.Visible scope type) {child : Nat}
    (member : child ∈ (core.types.row type).children) : core.Visible scope child := by
  have owned := types.2.2.2 type visible.1
  unfold Owned at owned
  split at owned
  · simp [owned.2.2] at member
  · have := owned child member
    exact ⟨this.1, by have := this.2; have := visible.2; omega⟩

theorem Visible.var (types : core.TypesInScope) (visible : core.Visible scope type) {owner number : Nat}
    (head : (core.types.row type).head = .var owner number) : core.owner type = scope ∧ scope ≠ 0 := by
  have owned := types.2.2.2 type visible.1
  simp only [Owned, head] at owned
  have : owner ≠ 0 := fun zero => by have := types.2.1; simp_all
  have := visible.2
  omega

theorem usesIn_inside {definition use : Nat} (member : use ∈ core.usesIn definition) :
    definition < core.definitions.size := by
  by_cases inside : definition < core.definitions.size
  · exact inside
  · simp [usesIn, inside] at member

theorem usesIn_eq {definition : Nat} (inside : definition < core.definitions.size) :
    core.usesIn definition = (core.definition definition).body.term.references := by
  simp [usesIn, Core.definition, inside]

theorem Demands.trans {first middle last : Copy} (start : core.Demands first middle)
    (rest : core.Demands middle last) : core.Demands first last := by
  induction rest with
  | itself => exact start
  | further _ needs before => exact before.further needs

end Core
end Monocert

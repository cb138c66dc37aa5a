import Monocert.Meaning.Core
import Monocert.Proofs.Evidence
/-!
# Dictionaries follow types

A trait has one impl for each head, so a type determines its dictionary. Evidence builds exactly that
dictionary. So a copy determines the code that Core runs, and following a use at run time agrees
with following it by substitution.
-/
namespace Monocert.Core

def canonical (core : Core) (trait : Nat) : Tree → Dictionary
  | .var _ => .missing
  | .node head children =>
    match core.findImpl trait head children.length with
    | none => .missing
    | some impl =>
      .impl impl <| (core.scope (core.impl impl).scope).bounds.map fun bound =>
        match _found : children[bound.subject]? with
        | some child => canonical core bound.trait child
        | none => .missing
termination_by tree => tree
decreasing_by have := List.sizeOf_lt_of_mem (List.mem_of_getElem? _found); simp; omega

def canonicals (core : Core) (scope : Nat) (arguments : List Tree) : List Dictionary :=
  (core.scope scope).bounds.map fun bound => core.canonical bound.trait (Tree.argument arguments bound.subject)

def codeOf (core : Core) (definition : Nat) (arguments : List Tree) : CoreCode :=
  ⟨definition, core.canonicals (core.definition definition).scope arguments⟩

variable {core : Core} {scope : Nat}

theorem canonical_node {trait impl : Nat} {head : Head} {children : List Tree}
    (found : core.findImpl trait head children.length = some impl) :
    core.canonical trait (.node head children) = .impl impl (core.canonicals (core.impl impl).scope children) := by
  rw [canonical, found]
  simp only [canonicals, Dictionary.impl.injEq, true_and]
  refine List.map_congr_left fun bound _ => ?_
  split <;> simp [Tree.argument, canonical, *]

theorem Meets.canonicals {types pieces : List Nat} {callee : Nat} (meets : core.Meets callee types pieces)
    (visible : ∀ type ∈ types, core.Visible scope type) (arguments : List Tree) (build : Nat → Dictionary)
    (right : ∀ piece ∈ pieces, core.Usable scope piece →
      build piece = core.canonical (core.traitOf piece) (core.typeIn arguments (core.evidence piece).type)) :
    pieces.map build = core.canonicals callee (types.map (core.typeIn arguments)) := by
  refine List.ext_getElem (by simp [Core.canonicals, meets.length]) fun position inside _ => ?_
  have inside : position < pieces.length := by simpa using inside
  obtain ⟨usable, bound, found, trait, tree⟩ := meets.at visible (List.getElem?_eq_getElem inside)
  obtain ⟨_, rfl⟩ := List.getElem?_eq_some_iff.1 found
  simp [Core.canonicals, right _ (List.getElem_mem inside) usable, trait, tree]

theorem dictionary_canonical (formed : core.WellFormed) (arguments : List Tree) (evidence : Nat) :
    core.Usable scope evidence → core.dictionary (core.canonicals scope arguments) evidence =
      core.canonical (core.traitOf evidence) (core.typeIn arguments (core.evidence evidence).type) := by
  induction evidence using Nat.strongRecOn with
  | _ evidence earlier =>
    intro usable
    rw [dictionary]
    split
    next shape =>
      obtain ⟨bound, found, trait, tree⟩ := usable.bound formed shape
      simp [canonicals, found, trait, tree]
    next shape =>
      have facts := usable.impl formed shape
      rw [facts.tree, canonical_node (by simpa using facts.found)]
      congr 1
      refine facts.meets.canonicals facts.visible arguments _ fun piece member usable => ?_
      rw [if_pos (facts.earlier piece member), earlier piece (facts.earlier piece member) usable]

theorem link_codeOf (formed : core.WellFormed) {definition use callee : Nat} {arguments passed : List Tree}
    (member : use ∈ core.usesIn definition) (target : core.target arguments use = some ⟨.definition callee, passed⟩) :
    core.program.link (core.codeOf definition arguments) use = some (core.codeOf callee passed) := by
  have holds := use_holds formed member
  simp only [program, codeOf]
  unfold UseHolds at holds
  unfold Core.target at target
  split at target
  next shape =>
    simp only [shape] at holds ⊢
    cases target
    rw [holds.2.2.2.canonicals holds.2.2.1 arguments _ fun piece _ => dictionary_canonical formed arguments piece]
  next position evidence shape =>
    simp only [shape] at holds ⊢
    rw [dictionary_canonical formed arguments evidence ⟨holds.1, holds.2.1⟩]
    cases tree : core.typeIn arguments (core.evidence evidence).type with
    | var => simp [tree, methodAt] at target
    | node head children =>
      simp [tree, methodAt, Option.bind_eq_some_iff] at target
      obtain ⟨impl, found, _, listed, rfl, rfl⟩ := target
      simp [canonical_node found, Core.select, listed, (method_scope formed found listed).2]

end Monocert.Core

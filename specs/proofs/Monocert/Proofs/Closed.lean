import Monocert.Checker.Accept
import Monocert.Proofs.Evidence
/-!
# The residues are exactly the demanded copies

Checking each image against its children's makes it the result of substitution. So each reference of
a residue leads to the copy that its use means.
-/
namespace Monocert

theorem Term.references_map {τ τ' : Type} (retype : τ → τ') (link : Nat → Nat) (term : Term τ) :
    (term.map retype link).references = term.references.map link := by
  induction term with
  | step operation => cases operation <;> simp [Term.map, references, Operation.map, Operation.reference, *]
  | _ => simp [Term.map, references, *]

namespace Bundle.Accepted
variable {bundle : Bundle} (accepted : bundle.Accepted) {within index : Nat}
include accepted

/-- A type of the ground scope has its image checked in instance 0 only, which is enough. -/
theorem image_right (inside : within < bundle.instances.size) {type : Nat}
    (visible : bundle.core.Visible (bundle.instanceAt within).scope type) : bundle.ImageIsRight within type := by
  rcases visible.2 with ground | own
  · have right := accepted.images 0 accepted.instances.1 type visible.1 (by rw [ground, accepted.instances.2.1])
    have visible : bundle.core.Visible 0 type := ⟨visible.1, .inl ground⟩
    have same : ∀ type, bundle.core.Visible 0 type → bundle.image within type = bundle.image 0 type :=
      fun type visible => by simp [image, show bundle.core.owner type = 0 by simpa using visible.2]
    simp only [ImageIsRight] at right ⊢
    split at right
    next head => exact absurd rfl (visible.var accepted.core.1 head).2
    next =>
      rw [same type visible, List.map_congr_left fun child member => same child (visible.child accepted.core.1 member)]
      exact right
  · exact accepted.images within inside type visible.1 own

theorem image_tree (inside : within < bundle.instances.size) (type : Nat) :
    bundle.core.Visible (bundle.instanceAt within).scope type →
    bundle.types.tree (bundle.image within type) =
      bundle.core.typeIn ((bundle.instanceAt within).arguments.map bundle.types.tree) type := by
  induction type using Nat.strongRecOn with
  | _ type smaller =>
    intro visible
    have right := accepted.image_right inside visible
    simp only [ImageIsRight] at right
    split at right
    next head => rw [Core.typeIn_var _ head, Tree.argument_map _ right]
    next other =>
      have plain : (bundle.core.types.row type).head.isVariable = false :=
        (bundle.core.types.head_cases type).resolve_left fun ⟨_, _, head⟩ => other _ _ head
      have row := (TypeTable.row_of_getElem? right).2
      rw [Core.typeIn_node accepted.core.1 _ plain, TypeTable.tree_node accepted.ground.1 (by rwa [row]), row]
      simp only [List.map_map, Tree.node.injEq, true_and]
      exact List.map_congr_left fun child member =>
        smaller child (TypeTable.Ordered.earlier accepted.core.1.1 member) (visible.child accepted.core.1 member)

theorem ground_head (type : Nat) : (bundle.types.row type).head.isVariable = false := by
  by_cases inside : type < bundle.types.size
  · exact accepted.ground.2.2 type inside
  · simp [TypeTable.row, inside, Head.isVariable]

theorem target_link (inside : index < bundle.residues.size) {use : Nat}
    (member : use ∈ bundle.core.usesIn (bundle.residue index).origin) :
    bundle.core.target (bundle.copyOf index).arguments use =
      some (bundle.copyOf ((bundle.residue index).link use)) := by
  obtain ⟨_, instanceInside, scope⟩ := accepted.origins index inside
  have wanted := (accepted.references index inside use member).2
  have holds := Core.use_holds accepted.core member
  rw [← scope] at holds
  have image := accepted.image_tree instanceInside
  simp only [Core.target, Core.UseHolds, Bundle.wanted, key, argumentsOf, copyOf] at wanted holds ⊢
  split at wanted
  next shape =>
    simp only [shape, Option.some.injEq, Prod.mk.injEq] at holds wanted ⊢
    rw [← wanted.1, ← wanted.2, List.map_map]
    exact congrArg _ (List.map_congr_left fun type member => (image type (holds.2.2.1 type member)).symm)
  next shape =>
    simp only [shape] at holds ⊢
    rw [← image _ holds.2.1, TypeTable.tree_node accepted.ground.1 (accepted.ground_head _)]
    simp [Option.bind_eq_some_iff] at wanted
    obtain ⟨impl, found, _, listed, rfl, children⟩ := wanted
    simp [Core.methodAt, found, listed, ← children]

theorem references_eq (inside : index < bundle.residues.size) :
    (bundle.residue index).body.term.references =
      (bundle.core.usesIn (bundle.residue index).origin).map (bundle.residue index).link := by
  rw [(accepted.bodies index inside).1, Core.usesIn_eq (accepted.origins index inside).1]
  exact Term.references_map ..

/-- A residue of a root or a constant has no arguments. -/
theorem copyOf_ground (inside : index < bundle.residues.size)
    (ground : (bundle.residue index).origin ∈ bundle.core.roots ++ bundle.core.constants) :
    bundle.copyOf index = ⟨.definition (bundle.residue index).origin, []⟩ := by
  obtain ⟨_, instanceInside, scope⟩ := accepted.origins index inside
  have length := (accepted.instances.2.2 _ instanceInside).1
  rw [scope, (accepted.core.2.2.2.2 _ ground).2, accepted.core.1.2.1] at length
  simp [copyOf, List.eq_nil_of_length_eq_zero length]

omit accepted in
theorem _root_.Monocert.Bundle.residueOf_spec {definition : Nat} (found : bundle.residueOf definition = some index) :
    index < bundle.residues.size ∧ (bundle.residue index).origin = definition := by
  obtain ⟨inside, origin, _⟩ := Array.findIdx?_eq_some_iff_getElem.1 found
  exact ⟨inside, by simpa [residue, inside] using origin⟩

theorem complete {copy : Copy} (demanded : bundle.core.Demanded copy) :
    ∃ index < bundle.residues.size, bundle.copyOf index = copy := by
  obtain ⟨root, isRoot, demands⟩ := demanded
  induction demands with
  | itself =>
    obtain ⟨index, found⟩ := Option.isSome_iff_exists.1 (accepted.roots root isRoot)
    obtain ⟨inside, rfl⟩ := residueOf_spec found
    exact ⟨index, inside, accepted.copyOf_ground inside (List.mem_append_left _ isRoot)⟩
  | further _ needs before =>
    obtain ⟨index, inside, equal⟩ := before
    cases needs with
    | field => cases equal
    | use member target =>
      cases equal
      exact ⟨_, (accepted.references index inside _ member).1,
        Option.some.inj ((accepted.target_link inside member).symm.trans target)⟩

theorem minimal (index : Nat) : index < bundle.residues.size → bundle.core.Demanded (bundle.copyOf index) := by
  induction index using Nat.strongRecOn with
  | _ index before =>
    intro inside
    have cited := accepted.demanded index inside
    unfold IsDemanded at cited
    split at cited
    · exact ⟨_, cited, accepted.copyOf_ground inside (List.mem_append_left _ cited) ▸ .itself⟩
    next earlier _ =>
      have earlierInside := Nat.lt_trans cited.1 inside
      obtain ⟨root, isRoot, demands⟩ := before earlier cited.1 earlierInside
      obtain ⟨use, member, rfl⟩ := List.mem_map.1 (accepted.references_eq earlierInside ▸ cited.2)
      exact ⟨root, isRoot, demands.further (.use member (accepted.target_link earlierInside member))⟩

theorem distinct {left right : Nat} (leftInside : left < bundle.residues.size)
    (rightInside : right < bundle.residues.size) (equal : bundle.copyOf left = bundle.copyOf right) : left = right := by
  have inRange := fun index inside => (accepted.instances.2.2 _ (accepted.origins index inside).2.1).2
  simp only [copyOf, Copy.mk.injEq, Generic.definition.injEq] at equal
  have arguments := map_injective_on (fun a inLeft b inRight =>
    TypeTable.tree_injective accepted.ground.1 accepted.ground.2.1 accepted.ground.2.2 a b
      (inRange left leftInside a inLeft) (inRange right rightInside b inRight)) equal.2
  refine (List.getElem?_inj (by simpa using leftInside) accepted.keys).1 ?_
  simp [leftInside, rightInside, key, argumentsOf, equal.1, arguments]

end Bundle.Accepted
end Monocert

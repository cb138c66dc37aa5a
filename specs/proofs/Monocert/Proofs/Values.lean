import Monocert.Checker.Typing
/-! # The types of values, and what a type says of a value's shape -/
namespace Monocert

/-- What a run has so far. Both parts only grow. -/
structure Shape where
  /-- The type of each cell of the heap. -/
  cells : List Nat
  /-- The constants that have been evaluated. -/
  ready : List Nat

structure Shape.Grows (early late : Shape) : Prop where
  cells : ∀ {cell type : Nat}, early.cells[cell]? = some type → late.cells[cell]? = some type
  ready : early.ready ⊆ late.ready

theorem Shape.Grows.refl {shape : Shape} : shape.Grows shape := ⟨id, fun _ => id⟩

theorem Shape.Grows.trans {a b c : Shape} (first : a.Grows b) (second : b.Grows c) : a.Grows c :=
  ⟨second.cells ∘ first.cells, first.ready.trans second.ready⟩

/-- Two lists of one length, related position by position. -/
def Pairs {α β : Type} (related : α → β → Prop) (left : List α) (right : List β) : Prop :=
  left.length = right.length ∧ ∀ (position : Nat) a b, left[position]? = some a → right[position]? = some b →
      related a b

namespace Pairs
variable {α β : Type} {related : α → β → Prop} {left : List α} {right : List β} {a : α} {b : β} {position : Nat}

theorem nil : Pairs related left [] ↔ left = [] := by simp [Pairs]

theorem cons : Pairs related left (b :: right) ↔ ∃ a rest, left = a :: rest ∧ related a b ∧
    Pairs related rest right := by
  constructor
  · intro pairs
    cases left with
    | nil => cases pairs.1
    | cons a rest => exact ⟨a, rest, rfl, pairs.2 0 _ _ rfl rfl, Nat.succ.inj pairs.1, fun position =>
      pairs.2 (position + 1)⟩
  · rintro ⟨a, rest, rfl, first, others⟩
    refine ⟨congrArg Nat.succ others.1, fun | 0 => by simp [first] | position + 1 => others.2 position⟩

theorem get (pairs : Pairs related left right) (found : right[position]? = some b) :
    ∃ a, left[position]? = some a ∧ related a b :=
  have inside := List.getElem?_eq_getElem (pairs.1 ▸ (List.getElem?_eq_some_iff.1 found).1)
  ⟨_, inside, pairs.2 _ _ _ inside found⟩

theorem imp {weaker : α → β → Prop} (pairs : Pairs related left right) (implies : ∀ a b, related a b → weaker a b) :
    Pairs weaker left right := ⟨pairs.1, fun _ _ _ first second => implies _ _ (pairs.2 _ _ _ first second)⟩

theorem push (pairs : Pairs related left right) (last : related a b) : Pairs related (left ++ [a]) (right ++ [b]) := by
  induction right generalizing left with
  | nil => exact cons.2 ⟨a, [], by simp [nil.1 pairs], last, nil.2 rfl⟩
  | cons _ _ others =>
    obtain ⟨_, _, rfl, first, rest⟩ := cons.1 pairs
    exact cons.2 ⟨_, _, rfl, first, others rest⟩

theorem set (pairs : Pairs related left right) (found : right[position]? = some b) (fits : related a b) :
    Pairs related (left.set position a) right := by
  refine ⟨by simpa using pairs.1, fun other _ _ first second => ?_⟩
  have := pairs.2 other
  grind

theorem select (pairs : Pairs related left right) : ∀ {positions : List Nat} {chosen : List β},
    select right positions = some chosen → ∃ found, select left positions = some found ∧ Pairs related found chosen
  | [], _, equal => by cases equal; exact ⟨[], rfl, nil.2 rfl⟩
  | _ :: _, _, equal => by
    simp only [Monocert.select, Option.bind_eq_bind, Option.bind_eq_some_iff] at equal
    obtain ⟨_, first, _, rest, ⟨⟩⟩ := equal
    obtain ⟨a, first, fits⟩ := pairs.get first
    obtain ⟨found, rest, others⟩ := select pairs rest
    exact ⟨a :: found, by simp [Monocert.select, first, rest], cons.2 ⟨_, _, rfl, fits, others⟩⟩

end Pairs

namespace Bundle
variable (bundle : Bundle)

/-- The first `stage` constants have been evaluated. -/
def Ready (shape : Shape) (stage : Nat) : Prop := bundle.constants.take stage ⊆ shape.ready

inductive HasType (shape : Shape) : Value Nat → Nat → Prop
  | scalar {value type} : bundle.headOf type = value.head → HasType shape (.scalar value) type
  | foreign {handle type index} : bundle.headOf type = .extern index → HasType shape (.foreign handle) type
  | address {cell type} : bundle.headOf type ∈ [.vec, .ref, .buffer] → shape.cells[cell]? = some type →
    HasType shape (.address cell) type
  | data {constructor fields type all types} : bundle.constructors type = some all → all[constructor]? = some types →
    fields.length = types.length →
    (∀ (position : Nat) field part, fields[position]? = some field → types[position]? = some part →
        HasType shape field part) →
    HasType shape (.data constructor fields) type
  | closure {callee held type types} : bundle.headOf type = .arrow → callee < bundle.residues.size →
    bundle.Ready shape (bundle.residue callee).stage →
    types.length < (bundle.residue callee).body.parameters.length →
    bundle.applied (bundle.residue callee).signature types = some type → held.length = types.length →
    (∀ (position : Nat) value part, held[position]? = some value → types[position]? = some part →
        HasType shape value part) →
    HasType shape (.closure callee held) type

variable {bundle} {shape later : Shape} {value : Value Nat} {type : Nat}

theorem Ready.grow {stage : Nat} (ready : bundle.Ready shape stage) (grows : shape.Grows later) :
    bundle.Ready later stage :=
  List.Subset.trans ready grows.ready

theorem Ready.lower {stage lower : Nat} (ready : bundle.Ready shape stage) (atMost : lower ≤ stage) :
    bundle.Ready shape lower :=
  List.Subset.trans (List.take_subset_take_left _ atMost) ready

theorem constructors_head {all : List (List Nat)} (found : bundle.constructors type = some all) :
    bundle.headOf type ∈ [.unit, .bool, .tuple] ∨ ∃ index, bundle.headOf type = .data index := by
  unfold constructors at found
  split at found <;> simp_all [headOf]

theorem content_head {head : Head} {element : Nat} (found : bundle.content head type = some element) :
    bundle.headOf type = head := by
  unfold content at found
  split at found <;> simp_all [headOf]

theorem arrow_head {parts : Nat × Nat} (found : bundle.arrow? type = some parts) : bundle.headOf type = .arrow := by
  unfold arrow? at found
  split at found <;> simp_all [headOf]

theorem applied_cons {argument result : Nat} {others : List Nat} :
    bundle.applied type (argument :: others) = some result ↔
    ∃ rest, bundle.arrow? type = some (argument, rest) ∧ bundle.applied rest others = some result := by
  rcases found : bundle.arrow? type with _ | ⟨_, _⟩ <;> simp [applied, found, and_assoc]

theorem applied_push {middle argument result : Nat} (arrow : bundle.arrow? middle = some (argument, result)) :
    ∀ {types : List Nat} {type : Nat}, bundle.applied type types = some middle →
      bundle.applied type (types ++ [argument]) = some result
  | [], _, equal => by cases equal; exact applied_cons.2 ⟨_, arrow, rfl⟩
  | _ :: _, _, equal => by
    obtain ⟨rest, first, others⟩ := applied_cons.1 equal
    exact applied_cons.2 ⟨rest, first, applied_push arrow others⟩

/-- A type has one list of parameters of each length. -/
theorem applied_prefix {middle result : Nat} : ∀ {some all : List Nat} {type : Nat},
    bundle.applied type some = .some middle → bundle.applied type all = .some result →
    (some.length = all.length → some = all) ∧ (some.length < all.length → bundle.headOf middle = .arrow)
  | [], [], _, _, _ | _ :: _, [], _, _, _ => by simp
  | [], _ :: _, _, equal, whole => by
    cases equal
    obtain ⟨_, arrow, _⟩ := applied_cons.1 whole
    simp [arrow_head arrow]
  | _ :: _, _ :: _, _, part, whole => by
    obtain ⟨_, arrow, part⟩ := applied_cons.1 part
    obtain ⟨_, same, whole⟩ := applied_cons.1 whole
    cases arrow.symm.trans same
    simpa using applied_prefix part whole

namespace HasType

theorem grow (typed : bundle.HasType shape value type) (grows : shape.Grows later) :
    bundle.HasType later value type := by
  induction typed with
  | scalar head => exact .scalar head
  | foreign head => exact .foreign head
  | address head cell => exact .address head (grows.cells cell)
  | data all found length _ fields => exact .data all found length fields
  | closure head inside ready fewer applied length _ held =>
    exact .closure head inside (ready.grow grows) fewer applied length held

theorem ofData {constructor : Nat} {fields : List (Value Nat)} {all : List (List Nat)} {types : List Nat}
    (found : bundle.constructors type = some all) (listed : all[constructor]? = some types)
    (pairs : Pairs (bundle.HasType shape) fields types) : bundle.HasType shape (.data constructor fields) type :=
  .data found listed pairs.1 pairs.2

theorem unit (head : bundle.headOf type = .unit) : bundle.HasType shape .unit type :=
  ofData (all := [[]]) (by rw [headOf] at head; rw [constructors, head]) rfl (Pairs.nil.2 rfl)

theorem ofFits {plain : Plain} (fits : bundle.Fits plain type) : bundle.HasType shape plain.value type := by
  induction fits with
  | scalar head => simpa [Plain.value, Value.map] using scalar head
  | foreign head => simpa [Plain.value, Value.map] using foreign head
  | data all found length _ fields =>
    simp only [Plain.value, Value.map]
    refine .data all found (by simpa) fun position _ _ mapped second => ?_
    obtain ⟨_, first, rfl⟩ := Option.map_eq_some_iff.1 (List.getElem?_map ▸ mapped)
    exact fields position _ _ first second

theorem isScalar (typed : bundle.HasType shape value type) (sample : Scalar) (head : bundle.headOf type = sample.head) :
    ∃ found, value = .scalar found ∧ found.head = sample.head := by
  cases typed with
  | scalar same => exact ⟨_, rfl, same ▸ head⟩
  | data all => have := constructors_head all; cases sample <;> simp_all [Scalar.head]
  | _ => cases sample <;> simp_all [Scalar.head]

theorem isInt (typed : bundle.HasType shape value type) (head : bundle.headOf type = .int) :
    ∃ found, value = .scalar (.int found) := by
  obtain ⟨found, rfl, same⟩ := typed.isScalar (.int 0) head
  cases found <;> simp_all [Scalar.head]

theorem isByte (typed : bundle.HasType shape value type) (head : bundle.headOf type = .byte) :
    ∃ found, value = .scalar (.byte found) := by
  obtain ⟨found, rfl, same⟩ := typed.isScalar (.byte 0) head
  cases found <;> simp_all [Scalar.head]

theorem isData (typed : bundle.HasType shape value type) {all : List (List Nat)} (found :
    bundle.constructors type = some all) :
    ∃ constructor fields types, value = .data constructor fields ∧ all[constructor]? = some types ∧
      Pairs (bundle.HasType shape) fields types := by
  have head := constructors_head found
  cases typed with
  | data same listed length fields => cases found.symm.trans same; exact ⟨_, _, _, rfl, listed, length, fields⟩
  | @scalar scalar => cases scalar <;> simp_all [Scalar.head]
  | _ => grind

theorem isAddress (typed : bundle.HasType shape value type) (head : bundle.headOf type ∈ [.vec, .ref, .buffer]) :
    ∃ cell, value = .address cell ∧ shape.cells[cell]? = some type := by
  cases typed with
  | address _ found => exact ⟨_, rfl, found⟩
  | data all => have := constructors_head all; grind
  | @scalar scalar => cases scalar <;> simp_all [Scalar.head]
  | _ => simp_all

end HasType
end Bundle
end Monocert

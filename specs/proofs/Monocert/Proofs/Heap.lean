import Monocert.Proofs.Values
/-! # Well-typed primitives are never stuck, and keep the heap well typed -/
namespace Monocert.Bundle
variable (bundle : Bundle) {α β : Type}

structure CellTyped (shape : Shape) (type : Nat) (contents : List (Value Nat)) : Prop where
  vec : ∀ element, bundle.content .vec type = some element → ∀ value ∈ contents, bundle.HasType shape value element
  ref : ∀ element, bundle.content .ref type = some element → ∃ value, contents = [value] ∧
      bundle.HasType shape value element
  buffer : bundle.headOf type = .buffer → ∀ value ∈ contents, ∃ byte, value = .scalar (.byte byte)

structure WorldTyped (shape : Shape) (world : World Nat) : Prop where
  heap : Pairs (fun contents type => bundle.CellTyped shape type contents) world.heap.toList shape.cells
  constants : ∀ index ∈ shape.ready, index ∈ bundle.constants ∧ ∃ value type,
    world.constants.lookup (bundle.originOf index) = some value ∧ bundle.result index = some type ∧
    bundle.HasType shape value type

/-- From a well-typed world the action is not stuck, and any result is as promised. -/
def Safe (shape : Shape) (action : Run Nat α) (promise : Shape → α → Prop) : Prop :=
  ∀ world, bundle.WorldTyped shape world → match action world with
    | .ok value after => ∃ later, shape.Grows later ∧ bundle.WorldTyped later after ∧ promise later value
    | .error stop _ => stop ≠ .stuck

/-- Safe, with a result of this type. -/
abbrev Gives (shape : Shape) (action : Run Nat (Value Nat)) (type : Nat) : Prop :=
  bundle.Safe shape action (bundle.HasType · · type)

variable {bundle} {shape later : Shape} {type element cell : Nat} {contents : List (Value Nat)}
  {promise : Shape → α → Prop}

namespace CellTyped

theorem grow (typed : bundle.CellTyped shape type contents) (grows : shape.Grows later) :
    bundle.CellTyped later type contents :=
  ⟨fun _ found _ member => (typed.vec _ found _ member).grow grows,
    fun _ found => (typed.ref _ found).imp fun _ holds => ⟨holds.1, holds.2.grow grows⟩, typed.buffer⟩

theorem ofVec (found : bundle.content .vec type = some element) (all :
    ∀ value ∈ contents, bundle.HasType shape value element) :
    bundle.CellTyped shape type contents :=
  ⟨fun _ same => by cases found.symm.trans same; exact all,
    fun _ other => (nomatch (content_head found).symm.trans (content_head other)),
    fun other => (nomatch (content_head found).symm.trans other)⟩

theorem ofRef {value : Value Nat} (found : bundle.content .ref type = some element) (typed :
    bundle.HasType shape value element) :
    bundle.CellTyped shape type [value] :=
  ⟨fun _ other => (nomatch (content_head found).symm.trans (content_head other)),
    fun _ same => by cases found.symm.trans same; exact ⟨_, rfl, typed⟩,
    fun other => (nomatch (content_head found).symm.trans other)⟩

end CellTyped

theorem WorldTyped.constants_grow {world : World Nat} (typed : bundle.WorldTyped shape world) (grows :
    shape.Grows later)
    {index : Nat} (ready : index ∈ shape.ready) : index ∈ bundle.constants ∧ ∃ value type,
    world.constants.lookup (bundle.originOf index) = some value ∧ bundle.result index = some type ∧
    bundle.HasType later value type :=
  let ⟨constant, _, _, found, result, value⟩ := typed.constants index ready
  ⟨constant, _, _, found, result, value.grow grows⟩

@[simp] theorem _root_.Monocert.need_some {Code : Type} (value : α) : (need (some value) : Run Code α) = pure value :=
  rfl

namespace Safe

theorem pure {value : α} (kept : promise shape value) : bundle.Safe shape (Pure.pure value) promise :=
  fun _ typed => ⟨shape, .refl, typed, kept⟩

theorem throw {stop : Stop} (other : stop ≠ .stuck := by nofun) : bundle.Safe shape (MonadExcept.throw stop) promise :=
  fun _ _ => other

theorem bind {first : Run Nat β} {rest : β → Run Nat α} {middle : Shape → β → Prop} (start :
    bundle.Safe shape first middle)
    (finish : ∀ later value, shape.Grows later → middle later value → bundle.Safe later (rest value) promise) :
    bundle.Safe shape (first >>= rest) promise := fun world typed => by
  have start := start world typed
  simp only [Bind.bind, EStateM.bind]
  split at start <;> rename_i equal <;> simp only [equal]
  · obtain ⟨later, grows, typed, kept⟩ := start
    have finish := finish later _ grows kept _ typed
    split at finish
    · exact finish.imp fun _ holds => ⟨grows.trans holds.1, holds.2⟩
    · exact finish
  · exact start

theorem load {rest : List (Value Nat) → Run Nat α} (found : shape.cells[cell]? = some type)
    (finish : ∀ contents, bundle.CellTyped shape type contents → bundle.Safe shape (rest contents) promise) :
    bundle.Safe shape (Monocert.load cell >>= rest) promise := fun world typed => by
  obtain ⟨contents, stored, fits⟩ := typed.heap.get found
  rw [Array.getElem?_toList] at stored
  simp only [Bind.bind, EStateM.bind, Monocert.load, stored]
  exact finish contents fits world typed

theorem store {promise : Shape → Value Nat → Prop} (found : shape.cells[cell]? = some type)
    (fits : bundle.CellTyped shape type contents) (kept : promise shape .unit) :
    bundle.Safe shape (Monocert.store cell contents) promise := fun _ typed =>
  ⟨shape, .refl, ⟨by simpa using typed.heap.set found fits, typed.constants⟩, kept⟩

theorem allocate (head : bundle.headOf type ∈ [.vec, .ref, .buffer]) (fits : bundle.CellTyped shape type contents) :
    bundle.Gives shape (Monocert.allocate contents) type := fun world typed => by
  have grows : shape.Grows { shape with cells := shape.cells ++ [type] } := ⟨by grind, fun _ => id⟩
  refine ⟨_, grows, ⟨?_, fun _ => typed.constants_grow grows⟩, .address head ?_⟩
  · simpa using (typed.heap.push fits).imp fun _ _ fits => CellTyped.grow fits grows
  · simp [show world.heap.size = shape.cells.length from typed.heap.1]

theorem record {event : Event} {rest : List Event → Run Nat α} (finish :
    ∀ events, bundle.Safe shape (rest events) promise) :
    bundle.Safe shape (Monocert.record event >>= rest) promise := fun _ typed =>
      finish _ _ ⟨typed.heap, typed.constants⟩

theorem require {holds : Prop} [Decidable holds] {message : String} {rest : Unit → Run Nat α}
    (finish : holds → bundle.Safe shape (rest ()) promise) :
    bundle.Safe shape ((if holds then Pure.pure () else crash message) >>= rest) promise := by
  split
  · exact finish ‹_›
  · exact fun _ _ => nofun

end Safe

theorem HasType.isCell {value : Value Nat} {head : Head} (typed : bundle.HasType shape value type)
    (found : bundle.content head type = some element) (isCell : head ∈ [.vec, .ref, .buffer] := by simp) :
    ∃ cell, value = .address cell ∧ shape.cells[cell]? = some type :=
  typed.isAddress (content_head found ▸ isCell)

theorem storage_safe {operands : List (Value Nat)} {types : List Nat} {primitive : Storage}
    (typed : bundle.StorageTyped types type primitive) (given : Pairs (bundle.HasType shape) operands types) :
    bundle.Gives shape (primitive.run operands) type := by
  simp only [StorageTyped, Option.isSome_iff_exists] at typed
  split at typed <;> try simp only [Pairs.cons, Pairs.nil] at given
  next => -- vecNew
    obtain ⟨_, vec⟩ := typed
    exact .allocate (by simp [content_head vec]) (.ofVec vec nofun)
  next => -- vecFilled
    obtain ⟨_, _, rfl, count, _, _, rfl, value, rfl⟩ := given
    obtain ⟨_, rfl⟩ := count.isInt typed.1
    exact .allocate (by simp [content_head typed.2]) (.ofVec typed.2 (by simp [value]))
  next => -- vecLength
    obtain ⟨_, _, rfl, vec, rfl⟩ := given
    obtain ⟨⟨_, content⟩, int⟩ := typed
    obtain ⟨_, rfl, cell⟩ := vec.isCell content
    exact .load cell fun _ _ => .pure (.scalar int)
  next => -- vecGet
    obtain ⟨_, _, rfl, vec, _, _, rfl, index, rfl⟩ := given
    obtain ⟨_, rfl, cell⟩ := vec.isCell typed.1
    obtain ⟨position, rfl⟩ := index.isInt typed.2
    refine .load cell fun contents fits => .require fun inRange => ?_
    have inside : position.toInt.toNat < contents.length := by simp at inRange; omega
    rw [List.getElem?_eq_getElem inside]
    exact .pure (fits.vec _ typed.1 _ (List.getElem_mem inside))
  next => -- vecSet
    obtain ⟨_, _, rfl, vec, _, _, rfl, index, _, _, rfl, value, rfl⟩ := given
    obtain ⟨_, rfl, cell⟩ := vec.isCell typed.1
    obtain ⟨_, rfl⟩ := index.isInt typed.2.1
    refine .load cell fun _ fits => .require fun _ => .store cell (.ofVec typed.1 fun _ member => ?_) (.unit typed.2.2)
    exact (List.mem_or_eq_of_mem_set member).elim (fits.vec _ typed.1 _) (· ▸ value)
  next => -- vecPush
    obtain ⟨_, _, rfl, value, _, _, rfl, vec, rfl⟩ := given
    obtain ⟨_, rfl, cell⟩ := vec.isCell typed.1
    exact .load cell fun _ fits => .store cell
      (.ofVec typed.1 (List.forall_mem_append.2 ⟨fits.vec _ typed.1, by simpa⟩)) (.unit typed.2)
  next => -- vecTruncate
    obtain ⟨_, _, rfl, count, _, _, rfl, vec, rfl⟩ := given
    obtain ⟨int, ⟨_, content⟩, unit⟩ := typed
    obtain ⟨_, rfl, cell⟩ := vec.isCell content
    obtain ⟨_, rfl⟩ := count.isInt int
    exact .load cell fun _ fits => .store cell
      (.ofVec content fun _ member => fits.vec _ content _ (List.mem_of_mem_take member)) (.unit unit)
  next => -- vecExtend
    obtain ⟨_, _, rfl, start, _, _, rfl, stop, _, _, rfl, source, _, _, rfl, vec, rfl⟩ := given
    obtain ⟨startInt, stopInt, ⟨_, content⟩, rfl, unit⟩ := typed
    obtain ⟨_, rfl⟩ := start.isInt startInt
    obtain ⟨_, rfl⟩ := stop.isInt stopInt
    obtain ⟨_, rfl, sourceCell⟩ := source.isCell content
    obtain ⟨_, rfl, cell⟩ := vec.isCell content
    refine .load sourceCell fun _ added => .require fun _ => .load cell fun _ fits =>
      .store cell (.ofVec content ?_) (.unit unit)
    exact List.forall_mem_append.2 ⟨fits.vec _ content,
      fun _ member => added.vec _ content _ (List.mem_of_mem_take (List.mem_of_mem_drop member))⟩
  next => -- refNew
    obtain ⟨_, _, rfl, value, rfl⟩ := given
    exact .allocate (by simp [content_head typed]) (.ofRef typed value)
  next => -- refGet
    obtain ⟨_, _, rfl, ref, rfl⟩ := given
    obtain ⟨_, rfl, cell⟩ := ref.isCell typed
    refine .load cell fun _ fits => ?_
    obtain ⟨_, rfl, value⟩ := fits.ref _ typed
    exact .pure value
  next => -- refSet
    obtain ⟨_, _, rfl, value, _, _, rfl, ref, rfl⟩ := given
    obtain ⟨_, rfl, cell⟩ := ref.isCell typed.1
    exact .store cell (.ofRef typed.1 value) (.unit typed.2)
  next => exact typed.elim

/-! ## Primitives on scalars and bytes -/

theorem kindOf_spec {kind : Kind} (found : bundle.kindOf type = some kind) :
    match kind with
    | .int => bundle.headOf type = .int | .float => bundle.headOf type = .float | .char => bundle.headOf type = .char
    | .byte => bundle.headOf type = .byte | .text => bundle.headOf type = .text | .bool => bundle.headOf type = .bool
    | .unit => bundle.headOf type = .unit | .buffer => bundle.headOf type = .buffer
    | .bytes => ∃ element, bundle.content .vec type = some element ∧ bundle.headOf element = .byte
    | .texts => ∃ element, bundle.content .vec type = some element ∧ bundle.headOf element = .text := by
  unfold kindOf at found
  repeat' split at found
  all_goals cases found <;> simp_all

/-- A Buffer and a Vec of bytes are both cells of exactly the bytes. -/
theorem byte_cell {kind : Kind} (found : bundle.kindOf type = some kind) (bytes : kind.erase = .bytes) :
    bundle.headOf type ∈ [.vec, .ref, .buffer] ∧ ∀ shape contents,
      bundle.CellTyped shape type contents ↔ ∀ value ∈ contents, ∃ byte, value = .scalar (.byte byte) := by
  have spec := kindOf_spec found
  cases kind <;> cases bytes
  · obtain ⟨_, content, byte⟩ := spec
    refine ⟨by simp [content_head content], fun _ _ => ⟨fun fits _ member => (fits.vec _ content _ member).isByte byte,
      fun all => .ofVec content fun _ member => ?_⟩⟩
    obtain ⟨_, rfl⟩ := all _ member
    exact .scalar byte
  · exact ⟨by simp [show bundle.headOf type = .buffer from spec], fun _ _ => ⟨(·.buffer spec), fun all =>
      ⟨fun _ other => (nomatch spec.symm.trans (content_head other)),
        fun _ other => (nomatch spec.symm.trans (content_head other)), fun _ => all⟩⟩⟩

theorem mapM_bytes : ∀ {contents : List (Value Nat)}, (∀ value ∈ contents, ∃ byte, value = .scalar (.byte byte)) →
    ∃ bytes, contents.mapM Value.byte? = some bytes
  | [], _ => ⟨[], rfl⟩
  | _ :: _, all => by
    obtain ⟨⟨_, rfl⟩, others⟩ := List.forall_mem_cons.1 all
    obtain ⟨_, rest⟩ := mapM_bytes others
    simp [rest, Value.byte?]

/-- The value can be an operand of this kind. -/
def IsOperand (bundle : Bundle) (shape : Shape) (value : Value Nat) (kind : Kind) : Prop :=
  (∃ scalar, value = .scalar scalar ∧ scalar.kind = kind) ∨
      (∃ constructor fields, value = .data constructor fields ∧ kind = .bool) ∨
  ∃ cell type, value = .address cell ∧ shape.cells[cell]? = some type ∧ bundle.kindOf type = some kind ∧
      kind.erase = .bytes

theorem HasType.isOperand {value : Value Nat} {kind : Kind} (typed : bundle.HasType shape value type)
    (found : bundle.kindOf type = some kind) (allowed : kind ≠ .unit ∧ kind ≠ .texts) :
        bundle.IsOperand shape value kind := by
  have spec := kindOf_spec found
  have scalar (sample : Scalar) (head : bundle.headOf type = sample.head) :
      bundle.IsOperand shape value sample.kind := by
    obtain ⟨scalar, rfl, same⟩ := typed.isScalar sample head
    exact .inl ⟨_, rfl, by cases scalar <;> cases sample <;> first | rfl | cases same⟩
  cases kind
  case int => exact scalar (.int 0) spec
  case float => exact scalar (.float 0) spec
  case char => exact scalar (.char 0) spec
  case byte => exact scalar (.byte 0) spec
  case text => exact scalar (.text []) spec
  case unit | texts => simp at allowed
  case bool =>
    obtain ⟨_, _, _, rfl, _⟩ := typed.isData (all := [[], []]) (by simp only [headOf] at spec; rw [constructors, spec])
    exact .inr (.inl ⟨_, _, rfl, rfl⟩)
  all_goals
    obtain ⟨_, rfl, cell⟩ := typed.isAddress (byte_cell found rfl).1
    exact .inr (.inr ⟨_, _, rfl, cell, found, rfl⟩)

theorem Safe.toData : ∀ {kinds : List Kind} {operands : List (Value Nat)} {rest : List Datum → Run Nat α},
    Pairs (bundle.IsOperand shape) operands kinds →
    (∀ data, data.map Datum.kind = kinds.map Kind.erase → bundle.Safe shape (rest data) promise) →
    bundle.Safe shape (toData operands >>= rest) promise
  | [], _, _, given, finish => Pairs.nil.1 given ▸ finish [] rfl
  | kind :: _, _, rest, given, finish => by
    obtain ⟨_, others, rfl, first, given⟩ := Pairs.cons.1 given
    have later (datum : Datum) (same : datum.kind = kind.erase) :=
      Safe.toData (rest := fun data => rest (datum :: data)) given fun _ kinds => finish _ (by simp [same, kinds])
    rcases first with ⟨scalar, rfl, rfl⟩ | ⟨_, _, rfl, rfl⟩ | ⟨_, _, rfl, cell, found, bytes⟩ <;>
      simp only [Monocert.toData, toDatum, bind_assoc, pure_bind]
    · exact later _ (by cases scalar <;> rfl)
    · exact later _ rfl
    · refine .load cell fun _ fits => ?_
      obtain ⟨_, equal⟩ := mapM_bytes (((byte_cell found bytes).2 _ _).1 fits)
      rw [equal]
      exact later _ bytes.symm

theorem ofDatum_safe {wanted : Option Kind} (typed : ∀ kind ∈ wanted, bundle.kindOf type = some kind) (datum : Datum) :
    bundle.Gives shape (ofDatum wanted datum) type := by
  unfold ofDatum
  split
  · exact .throw
  next same =>
    obtain ⟨kind, isWanted, same⟩ := Option.map_eq_some_iff.1 (Decidable.not_not.1 same)
    have found := typed kind isWanted
    have spec := kindOf_spec found
    cases datum with
    | scalar scalar => exact .pure (.scalar (by cases scalar <;> cases kind <;> cases same <;> exact spec))
    | unit => exact .pure (.unit (by cases kind <;> cases same; exact spec))
    | bool value =>
      cases kind <;> cases same
      exact .pure (.ofData (all := [[], []]) (types := []) (by simp only [headOf] at spec; rw [constructors, spec])
        (by cases value <;> rfl) (Pairs.nil.2 rfl))
    | bytes => exact .allocate (byte_cell found same).1 (((byte_cell found same).2 _ _).2 (by simp [Value.ofBytes]))
    | texts =>
      cases kind <;> cases same
      obtain ⟨_, content, text⟩ := spec
      exact .allocate (by simp [content_head content]) (.ofVec content (List.forall_mem_map.2 fun _ _ => .scalar text))

theorem primitive_safe (oracle : Oracle) {name : String} {operands : List (Value Nat)} {types : List Nat}
    (typed : bundle.PrimitiveTyped name types type) (given : Pairs (bundle.HasType shape) operands types) :
    bundle.Gives shape (runPrimitive oracle name operands) type := by
  obtain ⟨signature, chosen, kinds, allowed, result⟩ := typed
  have filtered : types.filterMap bundle.kindOf = signature.parameters := by
    simpa [List.filterMap_map] using congrArg (List.filterMap id) kinds
  have given : Pairs (bundle.IsOperand shape) operands signature.parameters := by
    refine ⟨by simpa [given.1] using congrArg List.length kinds, fun position value kind first second => ?_⟩
    obtain ⟨_, type, found⟩ : ∃ type, types[position]? = some type ∧ bundle.kindOf type = some kind := by
      simpa [second] using congrArg (·[position]?) kinds
    exact (given.2 _ _ _ first type).isOperand found (allowed _ (List.mem_of_getElem? second))
  refine .toData given fun data same => ?_
  rw [same, ← filtered, Option.mem_def.1 chosen, need_some, pure_bind]
  have answered {rest : Answer → Run Nat (Value Nat)} (finish : ∀ answer, bundle.Gives shape (rest answer) type) :
      bundle.Gives shape (answer oracle name data >>= rest) type := by
    unfold answer
    split
    · exact finish _
    · rw [bind_assoc]; exact .record fun _ => finish _
  refine answered fun | .crash _ | .exit _ => .throw | .value datum contents => ?_
  refine .bind (middle := fun _ _ => True) ?_ fun _ _ _ _ => ofDatum_safe result datum
  unfold overwrite
  split
  case h_2 => exact .pure trivial
  case h_1 last =>
    obtain ⟨value, isLast, isCell⟩ := Option.bind_eq_some_iff.1 last
    rw [List.getLast?_eq_getElem?] at isLast
    have operand := given.2 _ _ _ isLast (List.getElem?_eq_getElem (given.1 ▸ (List.getElem?_eq_some_iff.1 isLast).1))
    rcases operand with ⟨_, rfl, _⟩ | ⟨_, _, rfl, _⟩ | ⟨_, _, rfl, found, kind, bytes⟩ <;> cases isCell
    exact .store found (((byte_cell kind bytes).2 shape _).2 (by simp [Value.ofBytes])) trivial

end Monocert.Bundle

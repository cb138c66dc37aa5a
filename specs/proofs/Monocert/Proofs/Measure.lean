import Monocert.Checker.Total
import Monocert.Proofs.Constants
import Monocert.Proofs.Values
/-! # The facts of V_TOTAL are true, and a call within a group makes the measure smaller -/
namespace Monocert
variable {α : Type} {oracle : Oracle} {world after : World Nat} {left right made : Value Nat}

theorem need_ok {found : Option α} {value : α} : need found world = .ok value after → found = some value := by
  cases found <;> intro equal <;> cases equal; rfl

theorem toDatum_int {datum : Datum} (equal : toDatum left world = .ok datum after) :
    datum.kind = .int ↔ ∃ number, left = .scalar (.int number) := by
  cases left with
  | scalar value => cases equal; cases value <;> simp [Datum.kind, Scalar.kind]
  | address =>
    simp only [toDatum, bind_ok] at equal
    obtain ⟨_, _, _, _, _, _, ⟨⟩⟩ := equal
    simp [Datum.kind]
  | _ => cases equal <;> simp [Datum.kind]

/-- `add` and `less` take two Ints or none. -/
theorem both_ints {name : String} (named : name = "add" ∨ name = "less")
    (equal : runPrimitive oracle name [left, right] world = .ok made after) :
    (∃ number, left = .scalar (.int number)) ↔ ∃ number, right = .scalar (.int number) := by
  simp only [runPrimitive, toData, bind_assoc, pure_bind] at equal
  obtain ⟨first, _, isFirst, equal⟩ := bind_ok.1 equal
  obtain ⟨second, _, isSecond, equal⟩ := bind_ok.1 equal
  obtain ⟨signature, _, chosen, _⟩ := bind_ok.1 equal
  have chosen : signatureFor name [first.kind, second.kind] = some signature := need_ok chosen
  have same : ∀ signature ∈ signatures name 2, (signature.parameters.map Kind.erase)[0]? =
      (signature.parameters.map Kind.erase)[1]? := by
    rcases named with rfl | rfl <;> decide
  have same := same _ (List.mem_of_find?_eq_some chosen)
  rw [show signature.parameters.map Kind.erase = [first.kind, second.kind] by
    simpa using List.find?_some chosen] at same
  rw [← toDatum_int isFirst, ← toDatum_int isSecond, Option.some.inj same]

theorem run_add (a b : Int64) : runPrimitive oracle "add" [.scalar (.int a), .scalar (.int b)] world =
    .ok (.scalar (.int (a + b))) world := rfl

theorem run_less (a b : Int64) : runPrimitive oracle "less" [.scalar (.int a), .scalar (.int b)] world =
    .ok (.data (some (compare a.toInt b.toInt) == some .lt).toNat []) world := rfl

theorem never_returns {name : String} (named : name = "crash" ∨ name = "exit") {operands : List (Value Nat)} :
    runPrimitive oracle name operands world ≠ .ok made after := fun equal => by
  obtain ⟨_, _, _, equal⟩ := bind_ok.1 equal
  obtain ⟨signature, _, chosen, equal⟩ := bind_ok.1 equal
  obtain ⟨answer, _, _, equal⟩ := bind_ok.1 equal
  have result : signature.result = none := by
    have member := List.mem_of_find?_eq_some (need_ok chosen)
    rcases named with rfl | rfl <;> cases List.mem_singleton.1 member <;> rfl
  cases answer with
  | value =>
    obtain ⟨_, _, _, equal⟩ := bind_ok.1 equal
    rw [result] at equal
    cases equal
  | _ => cases equal

/-- The measured parameter and the ceiling of one call. -/
structure Measured where
  parameter : Value Nat
  ceiling : Value Nat

def TotalMark.measured (mark : TotalMark) (arguments : List (Value Nat)) : Measured :=
  ⟨(mark.parameter.bind (arguments[·]?)).getD .unit, (mark.below.bind (arguments[·]?)).getD .unit⟩

def Measured.Below (measured : Measured) : Prop :=
  ∀ counter, measured.parameter = .scalar (.int counter) →
    ∃ ceiling, measured.ceiling = .scalar (.int ceiling) ∧ counter.toInt < ceiling.toInt

def Fact.Holds (measured : Measured) (value : Value Nat) : Fact → Prop
  | .parameter => value = measured.parameter
  | .ceiling => value = measured.ceiling
  | .part => sizeOf value < sizeOf measured.parameter
  | .one => value = .scalar (.int 1)
  | .test => ∀ literals, value.matches literals 1 = some true → measured.Below
  | .below => measured.Below
  | .next => ∃ counter, measured.parameter = .scalar (.int counter) ∧ value = .scalar (.int (counter + 1))

def Facts.Hold (facts : Facts) (measured : Measured) (values : List (Value Nat)) : Prop :=
  ∀ position fact, (position, fact) ∈ facts → ∃ value, values[position]? = some value ∧ fact.Holds measured value

theorem select_at {elements : List α} : ∀ {positions : List Nat} {chosen : List α}, select elements positions =
    some chosen →
    ∀ index : Nat, chosen[index]? = positions[index]?.bind (elements[·]?)
  | [], _, equal => by cases equal; simp
  | _ :: _, _, equal => by
    simp only [select, Option.bind_eq_bind, Option.bind_eq_some_iff] at equal
    obtain ⟨_, first, _, rest, ⟨⟩⟩ := equal
    exact fun | 0 => first.symm | index + 1 => select_at rest index

/-- How far a call is from the end of its recursion. -/
noncomputable def TotalMark.distance (mark : TotalMark) (measured : Measured) : Nat :=
  if mark.below.isSome then (measured.ceiling.int?.getD 0 - measured.parameter.int?.getD 0).toNat
  else sizeOf measured.parameter

namespace Facts.Hold
variable {facts : Facts} {measured : Measured} {values chosen : List (Value Nat)} {operands : List Nat}
  (hold : facts.Hold measured values)
include hold

theorem push (made : Value Nat) {learnt : Option Fact} (holds : ∀ fact ∈ learnt, fact.Holds measured made) :
    Facts.Hold (learnt.toList.map (values.length, ·) ++ facts) measured (values ++ [made]) :=
      fun position fact member => by
  rcases List.mem_append.1 member with new | old
  · obtain ⟨_, isLearnt, ⟨⟩⟩ := List.mem_map.1 new
    exact ⟨made, by simp, holds _ (Option.mem_toList.1 isLearnt)⟩
  · obtain ⟨value, found, holds⟩ := hold _ _ old
    exact ⟨value, by grind, holds⟩

theorem inArm {subject case : Nat} {literals : Array Scalar} (matched :
    values[subject]?.bind (Value.matches literals case) = some true) :
    (facts.inArm subject case).Hold measured values := by
  unfold Facts.inArm
  split
  next tested =>
    obtain ⟨value, found, holds⟩ := hold _ _ tested.2
    intro _ _ member
    rcases List.mem_cons.1 member with ⟨⟨⟩⟩ | old
    · exact ⟨value, found, holds literals (by simpa [found, tested.1] using matched)⟩
    · exact hold _ _ old
  next => exact hold

theorem learn {bundle : Bundle} {self : Nat} {call : Caller Nat} {operation : Operation} (selected :
    select values operands = some chosen)
    (ran : perform oracle bundle.plainProgram self call chosen operation world = .ok made after) :
    ∀ fact ∈ bundle.learn facts operation operands, fact.Holds measured made := by
  fun_cases Bundle.learn bundle facts operation operands <;> rintro _ ⟨⟩
  next whole known =>
    obtain ⟨fields, _, isData, ran⟩ := bind_ok.1 ran
    obtain ⟨value, first, isData⟩ := Option.bind_eq_some_iff.1 (need_ok isData)
    have smaller : sizeOf made < sizeOf value := by
      have := List.sizeOf_lt_of_mem (List.mem_of_getElem? (need_ok ran))
      cases value <;> simp [Value.fields?] at isData
      simp [isData.2]; omega
    rw [select_at selected] at first
    rcases known with known | known <;> obtain ⟨_, found, holds⟩ := hold _ _ known <;> cases found.symm.trans first
    · exact show _ < _ from (show value = _ from holds) ▸ smaller
    · exact Nat.lt_trans smaller holds
  next isOne =>
    simp only [perform, Bundle.plainProgram, isOne] at ran
    cases ran
    rfl
  next known =>
    obtain ⟨rfl, isLeft, isRight⟩ := known
    obtain ⟨_, left, rfl⟩ := hold _ _ isLeft
    obtain ⟨_, right, rfl⟩ := hold _ _ isRight
    obtain rfl : [measured.parameter, measured.ceiling] = chosen := by simpa [select, left, right] using selected
    intro _ matched counter isInt
    obtain ⟨ceiling, isCeiling⟩ := (both_ints (.inr rfl) ran).1 ⟨_, isInt⟩
    rw [perform, isInt, isCeiling, run_less] at ran
    cases ran
    exact ⟨ceiling, isCeiling, by simpa [Value.matches, Int.compare_eq_lt] using matched⟩
  next known =>
    obtain ⟨rfl, isLeft, isRight⟩ := known
    obtain ⟨_, left, rfl⟩ := hold _ _ isLeft
    obtain ⟨_, right, rfl⟩ := hold _ _ isRight
    obtain rfl : [measured.parameter, .scalar (.int 1)] = chosen := by simpa [select, left, right] using selected
    obtain ⟨counter, isInt⟩ := (both_ints (.inl rfl) ran).2 ⟨_, rfl⟩
    rw [perform, isInt, run_add] at ran
    cases ran
    exact ⟨counter, isInt, rfl⟩

theorem descends {own callee : TotalMark} (selected : select values operands = some chosen) (rule :
    Descends own callee facts operands) :
    callee.distance (callee.measured chosen) < own.distance measured ∨
      callee.distance (callee.measured chosen) = own.distance measured ∧ callee.rank < own.rank := by
  obtain ⟨alike, ceilings, parameter, isParameter, passed, isPassed, nearer⟩ := rule
  have passes {fact : Fact} (known : (passed, fact) ∈ facts) :
      fact.Holds measured (callee.measured chosen).parameter := by
    obtain ⟨_, found, holds⟩ := hold _ _ known
    simpa [TotalMark.measured, Option.mem_def.1 isParameter, select_at selected, Option.mem_def.1 isPassed, found] using
        holds
  have ceiling (counts : own.below.isSome) : (callee.measured chosen).ceiling = measured.ceiling := by
    obtain ⟨position, isCeiling⟩ := Option.isSome_iff_exists.1 (alike ▸ counts)
    obtain ⟨_, isPassed, known⟩ := ceilings position isCeiling
    obtain ⟨_, found, rfl⟩ := hold _ _ known
    simp [TotalMark.measured, isCeiling, select_at selected, Option.mem_def.1 isPassed, found]
  simp only [TotalMark.distance, ← alike]
  rcases nearer with ⟨known, rank⟩ | ⟨structural, known⟩ | ⟨counts, known, ⟨_, _⟩, tested, rfl⟩
  · refine .inr ⟨?_, rank⟩
    rw [show (callee.measured chosen).parameter = _ from passes known]
    split
    next counts => rw [ceiling counts]
    next => rfl
  · exact .inl (by simpa [structural, Fact.Holds] using passes known)
  · obtain ⟨counter, isInt, next⟩ := passes known
    obtain ⟨_, _, below⟩ := hold _ _ tested
    obtain ⟨limit, isLimit, less⟩ := below counter isInt
    have : (counter + 1).toInt = counter.toInt + 1 := by
      have := counter.le_toInt
      have := limit.toInt_lt
      rw [Int64.toInt_add, show (1 : Int64).toInt = 1 from rfl, Int.bmod_eq_of_le] <;> omega
    left
    simp only [counts, if_true, ceiling counts, next, isInt, isLimit, Value.int?, Option.getD_some]
    omega

end Facts.Hold
end Monocert

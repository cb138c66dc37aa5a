import Monocert.Proofs.SameBehaviour
/-!
# The variants behave as the plain residues do

Symbols are given values, one for each atom. Both bodies then hold exactly the values of their
symbols, so they do the same steps on the same values. The full program is allowed more room than the
plain one, since a variant may turn a call into a tail call, but never the other way.
-/
namespace Monocert
variable {α β : Type}

/-- Unless the first action overflows or is stuck, the second does exactly the same. -/
def Follows (plain full : Run Nat α) : Prop :=
  ∀ world, (∃ after, plain world = .error .overflow after ∨ plain world = .error .stuck after) ∨
      full world = plain world

theorem Follows.refl {action : Run Nat α} : Follows action action := fun _ => .inr rfl
theorem Follows.stuck {full : Run Nat α} : Follows (throw .stuck) full := fun _ => .inl ⟨_, .inr rfl⟩
theorem Follows.overflow {full : Run Nat α} : Follows (throw .overflow) full := fun _ => .inl ⟨_, .inl rfl⟩

theorem Follows.bind {plain full : Run Nat α} {plainRest fullRest : α → Run Nat β} (first : Follows plain full)
    (rest : ∀ value, Follows (plainRest value) (fullRest value)) : Follows (plain >>= plainRest) (full >>= fullRest) :=
      fun world => by
  rcases first world with ⟨after, stop | stop⟩ | same <;> simp only [Bind.bind, EStateM.bind, *]
  · exact .inl ⟨_, .inl rfl⟩
  · exact .inl ⟨_, .inr rfl⟩
  · cases plain world with
    | ok value after => exact rest value after
    | error => exact .inr rfl

namespace Symbol

def value (valuation : List (Value Nat)) : Symbol → Option (Value Nat)
  | .atom number => valuation[number]?
  | .known target => some (.closure target [])
  | .holding function argument =>
    match function.value valuation, argument.value valuation with
    | some (.closure target held), some last => some (.closure target (held ++ [last]))
    | _, _ => none

variable {valuation : List (Value Nat)} {result : Value Nat}

theorem value_holding {function argument : Symbol} : (holding function argument).value valuation = some result ↔
    ∃ target held last, function.value valuation = some (.closure target held) ∧ argument.value valuation = some last ∧
      result = .closure target (held ++ [last]) := by
  rw [value]
  split <;> grind

theorem value_push (more : Value Nat) {symbol : Symbol} : ∀ {result}, symbol.value valuation = some result →
    symbol.value (valuation ++ [more]) = some result := by
  induction symbol with
  | atom => simp only [value]; grind
  | known => exact id
  | holding _ _ onFunction onArgument =>
    intro _ equal
    obtain ⟨_, _, _, function, argument, rfl⟩ := value_holding.1 equal
    exact value_holding.2 ⟨_, _, _, onFunction function, onArgument argument, rfl⟩

end Symbol

/-- The symbols stand for these values. -/
def Denote (valuation : List (Value Nat)) (symbols : List Symbol) (values : List (Value Nat)) : Prop :=
  symbols.map (Symbol.value valuation) = values.map some

namespace Denote
variable {valuation values others : List (Value Nat)} {symbols : List Symbol} {symbol : Symbol} {value : Value Nat}

theorem length (denote : Denote valuation symbols values) : symbols.length = values.length := by
  simpa using congrArg List.length denote

theorem unique (first : Denote valuation symbols values) (second : Denote valuation symbols others) : values = others :=
  (List.map_inj_right fun _ _ => Option.some.inj).1 (first.symm.trans second)

theorem get (denote : Denote valuation symbols values) {position : Nat} (found : symbols[position]? = some symbol) :
    ∃ value, values[position]? = some value ∧ symbol.value valuation = some value := by
  have equal := congrArg (·[position]?) denote
  cases present : values[position]? <;> simp_all

theorem cons : Denote valuation (symbol :: symbols) values ↔
    ∃ value rest, values = value :: rest ∧ symbol.value valuation = some value ∧ Denote valuation symbols rest := by
  cases values <;> simp [Denote, and_assoc]

theorem nil : Denote valuation [] values ↔ values = [] := by cases values <;> simp [Denote]

theorem push (denote : Denote valuation symbols values) (last : symbol.value valuation = some value) :
    Denote valuation (symbols ++ [symbol]) (values ++ [value]) := by
  simp_all [Denote]

theorem fresh (denote : Denote valuation symbols values) (made : Value Nat) :
    Denote (valuation ++ [made]) (symbols ++ [.atom valuation.length]) (values ++ [made]) := by
  refine push ?_ (by simp [Symbol.value])
  induction symbols generalizing values with
  | nil => exact nil.2 (nil.1 denote)
  | cons _ _ others =>
    obtain ⟨_, _, rfl, first, rest⟩ := cons.1 denote
    exact cons.2 ⟨_, _, rfl, Symbol.value_push _ first, others rest⟩

theorem select (denote : Denote valuation symbols values) : ∀ {positions : List Nat} {chosen : List Symbol},
    select symbols positions = some chosen → ∃ found, select values positions = some found ∧
        Denote valuation chosen found
  | [], _, equal => by cases equal; exact ⟨[], rfl, rfl⟩
  | _ :: _, _, equal => by
    simp only [Monocert.select, Option.bind_eq_bind, Option.bind_eq_some_iff] at equal
    obtain ⟨_, symbol, _, rest, ⟨⟩⟩ := equal
    obtain ⟨value, first, same⟩ := denote.get symbol
    obtain ⟨found, later, others⟩ := select denote rest
    exact ⟨value :: found, by simp [Monocert.select, first, later], cons.2 ⟨_, _, rfl, same, others⟩⟩

theorem closure (denote : Denote valuation symbols values) (target : Nat) :
    (Symbol.closure target symbols).value valuation = some (.closure target values) := by
  suffices ∀ (start : Symbol) held, start.value valuation = some (.closure target held) →
      (symbols.foldl .holding start).value valuation = some (.closure target (held ++ values)) from this _ [] rfl
  induction symbols generalizing values with
  | nil => simp [nil.1 denote]
  | cons _ _ others =>
    obtain ⟨_, _, rfl, first, rest⟩ := cons.1 denote
    intro _ _ start
    simpa using others rest _ _ (Symbol.value_holding.2 ⟨_, _, _, start, first, rfl⟩)

theorem spine {target : Nat} : ∀ {symbol : Symbol} {symbols value}, symbol.spine = some (target, symbols) →
    symbol.value valuation = some value → ∃ held, value = .closure target held ∧ Denote valuation symbols held
  | .known _, _, _, found, equal => by cases found; cases equal; exact ⟨[], rfl, rfl⟩
  | .holding _ _, _, _, found, equal => by
    obtain ⟨⟨_, _⟩, inner, ⟨⟩⟩ := Option.map_eq_some_iff.1 found
    obtain ⟨_, _, _, function, argument, rfl⟩ := Symbol.value_holding.1 equal
    obtain ⟨_, ⟨⟩, held⟩ := spine inner function
    exact ⟨_, rfl, held.push argument⟩

theorem atoms (values : List (Value Nat)) : Denote values (atoms 0 values.length) values :=
  List.ext_getElem (by simp [Monocert.atoms]) fun _ _ _ => by simp_all [Monocert.atoms, Symbol.value]

theorem substitute_one (denote : Denote valuation symbols values) : ∀ {pattern symbol : Symbol},
    pattern.substitute symbols = some symbol → pattern.value values = symbol.value valuation
  | .atom _, _, equal => by obtain ⟨_, found, same⟩ := denote.get equal; exact found.trans same.symm
  | .known _, _, equal => by cases equal; rfl
  | .holding _ _, _, equal => by
    simp only [Symbol.substitute, Option.bind_eq_bind, Option.bind_eq_some_iff] at equal
    obtain ⟨_, function, _, argument, ⟨⟩⟩ := equal
    rw [Symbol.value, Symbol.value, substitute_one denote function, substitute_one denote argument]

theorem substitute (denote : Denote valuation symbols values) : ∀ {patterns arguments : List Symbol},
    patterns.map (Symbol.substitute symbols) = arguments.map some →
    patterns.map (Symbol.value values) = arguments.map (Symbol.value valuation)
  | [], [], _ => rfl
  | [], _ :: _, equal | _ :: _, [], equal => by simp at equal
  | _ :: _, _ :: _, equal => by
    simp only [List.map_cons, List.cons.injEq] at equal ⊢
    exact ⟨denote.substitute_one equal.1, substitute denote equal.2⟩

end Denote

namespace Bundle
variable (bundle : Bundle)

/-- A call in the full program follows the plain call that it stands for. -/
def CallsFollow (plain full : Caller Nat) : Prop :=
  ∀ callee given arguments, bundle.fullProgram.arity callee = some given.length →
    Denote given (bundle.pattern callee) arguments →
        Follows (plain (bundle.plainOf callee) arguments) (full callee given)

/-- The same, for a callee that is named alike in both. -/
structure Callers (plain full : Caller Nat) : Prop where
  variants : bundle.CallsFollow plain full
  same : ∀ callee arguments, Follows (plain callee arguments) (full callee arguments)

variable {bundle} {oracle : Oracle} {valuation : List (Value Nat)} {index : Nat}

theorem plain_arity : bundle.plainProgram.arity index = if index < bundle.residues.size then some (bundle.arityOf index)
    else none := by
  by_cases inside : index < bundle.residues.size <;> simp [Program.arity, plainProgram, arityOf, residue, inside]

theorem skip_evaluate (self : Nat) (call : Bool → Caller Nat) (term : Term Nat) :
    ∀ {symbols values}, Denote valuation symbols values →
    ∃ later, Denote valuation (skipClosures symbols term).1 later ∧
      evaluate oracle bundle.fullProgram self call values term =
        evaluate oracle bundle.fullProgram self call later (skipClosures symbols term).2 := by
  intro symbols
  fun_induction skipClosures symbols term with
  | case1 _ target _ _ _ _ selected onRest =>
    intro _ denote
    obtain ⟨_, found, held⟩ := denote.select selected
    obtain ⟨later, denote, equal⟩ := onRest (denote.push (held.closure target))
    exact ⟨later, denote, by rw [← equal, evaluate, found]; rfl⟩
  | case2 | case3 => exact fun denote => ⟨_, denote, rfl⟩

/-- A step of the plain body does what its meaning says. -/
theorem meaning_spec (self : Nat) (call : Caller Nat) {symbols : List Symbol} {values : List (Value Nat)}
    (denote : Denote valuation symbols values) (operation : Operation) :
    let action := perform oracle bundle.plainProgram self call values operation
    match bundle.meaning symbols operation with
    | .known symbol => ∃ value, symbol.value valuation = some value ∧ action = pure value
    | .call callee given => ∃ arguments, Denote valuation given arguments ∧ Follows action (call callee arguments)
    | .other => True := by
  fun_cases meaning bundle symbols operation
  case case1 => exact ⟨_, denote.closure _, rfl⟩
  case case2 => exact ⟨_, denote, .refl⟩
  case case3 target _ spine fewer | case4 target _ spine fewer =>
    simp only [Denote.cons, Denote.nil] at denote
    obtain ⟨_, _, rfl, function, last, _, rfl, argument, rfl⟩ := denote
    obtain ⟨held, rfl, same⟩ := Denote.spine spine function
    rw [same.length] at fewer
    simp only [perform, List.getElem?_cons_succ, List.getElem?_cons_zero, need, pure_bind, applyValue, plain_arity]
    first
    | have inside : target < bundle.residues.size := Decidable.by_contra fun outside => by
        simp [arityOf, residue, outside, show (default : Residue).body.parameters = [] from rfl] at fewer
      exact ⟨_, Symbol.value_holding.2 ⟨_, _, _, function, argument, rfl⟩, by simp [inside, fewer]⟩
    | refine ⟨_, same.push argument, ?_⟩
      by_cases inside : target < bundle.residues.size <;> simp only [inside, if_true, if_false, pure_bind, fewer]
      · exact .refl
      · exact .stuck
  all_goals trivial

theorem _root_.Monocert.Follows.trans {first second third : Run Nat α} (start : Follows first second)
    (finish : Follows second third) : Follows first third := fun world =>
  (start world).elim .inl fun same => same ▸ finish world

namespace Accepted
variable (accepted : bundle.Accepted)
include accepted

theorem full_arity (inside : index < bundle.residues.size) :
    bundle.fullProgram.arity index = some (bundle.arityOf index) := by
  obtain ⟨body, found⟩ : ∃ body, bundle.runningBody index = some body := by simp [runningBody, residue_eq inside]
  simp [Program.arity, fullProgram, found, (accepted.variants.2 index (by omega) body found).1 inside]

theorem perform_same {plain full : Caller Nat} (calls : bundle.Callers plain full) (self self' : Nat)
    (values : List (Value Nat)) (operation : Operation) :
    Follows (perform oracle bundle.plainProgram self plain values operation)
      (perform oracle bundle.fullProgram self' full values operation) := by
  cases operation
  case call => exact calls.same _ _
  case apply =>
    refine .bind .refl fun _ => .bind .refl fun function => ?_
    cases function <;> try exact .refl
    case closure callee _ =>
      by_cases inside : callee < bundle.residues.size <;> simp only [applyValue, plain_arity, inside, if_true, if_false]
      · rw [accepted.full_arity inside]
        refine .bind .refl fun _ => ?_
        split
        · exact .refl
        · exact calls.same _ _
      · exact .stuck
  all_goals exact .refl

theorem step_follows {plain full : Caller Nat} (calls : bundle.Callers plain full) (self self' : Nat)
    {operation other : Operation} {symbols given : List Symbol} {values passed : List (Value Nat)}
    (left : Denote valuation symbols values) (right : Denote valuation given passed)
    (alike : bundle.StepsAlike operation symbols other given) :
    Follows (perform oracle bundle.plainProgram self plain values operation)
      (perform oracle bundle.fullProgram self' full passed other) := by
  have spec := meaning_spec (bundle := bundle) (oracle := oracle) self plain left operation
  unfold StepsAlike at alike
  split at alike
  next meaning =>
    simp only [meaning] at spec
    obtain ⟨_, arguments, follows⟩ := spec
    obtain ⟨rfl, arity, pattern⟩ := alike
    exact follows.trans (calls.variants _ _ _ (right.length ▸ arity) ((right.substitute pattern).trans arguments))
  next =>
    obtain ⟨rfl, rfl⟩ := alike
    exact left.unique right ▸ accepted.perform_same calls _ _ _ _
  next => exact alike.elim

variable {plain full : Bool → Caller Nat}
  (calls : ∀ isTail staysTail, (isTail = true → staysTail = true) → bundle.Callers (plain isTail) (full staysTail))
  (self self' : Nat)
include calls

theorem unchanged_follows (term : Term Nat) : ∀ values,
    Follows (evaluate oracle bundle.plainProgram self plain values term)
    (evaluate oracle bundle.fullProgram self' full values term) := by
  induction term with
  | step _ _ _ _ onRest =>
    exact fun _ => .bind .refl fun _ => .bind (accepted.perform_same (calls _ _ id) self self' _ _) fun _ => onRest _
  | mention _ _ onRest => exact onRest
  | block _ _ _ _ onInner onRest =>
    exact fun _ => .bind (onInner _) fun | .exited 0 _ => onRest _ | .exited (_ + 1) _ | .returned _ => .refl
  | branch _ _ _ _ onArm onRest => exact fun _ => .bind .refl fun | true => onArm _ | false => onRest _
  | exit _ value => cases value <;> exact fun _ => .refl
  | _ => exact fun _ => .refl

theorem alike_follows (term : Term Nat) : ∀ {valuation left values right passed variant},
    Denote valuation left values → Denote valuation right passed →
        bundle.alike valuation.length left term right variant →
    Follows (evaluate oracle bundle.plainProgram self plain values term)
        (evaluate oracle bundle.fullProgram self' full passed variant) := by
  have same {valuation left values right passed mine theirs} (first : Denote valuation left values)
      (second : Denote valuation right passed) (equal : left[(mine : Nat)]?.any (right[(theirs : Nat)]? = some ·)) :
      passed[theirs]? = values[mine]? := by
    obtain ⟨_, inLeft, inRight⟩ := (Option.any_eq_true _ _).1 equal
    obtain ⟨_, _, _⟩ := first.get inLeft
    obtain ⟨_, _, _⟩ := second.get (of_decide_eq_true inRight)
    simp_all
  induction term
  all_goals
    intro valuation left values right passed variant first second alike
    obtain ⟨passed, second, equal⟩ := skip_evaluate (bundle := bundle) (oracle := oracle) self' full variant second
    rw [equal]
    clear equal
    unfold Bundle.alike at alike
    generalize skipClosures right variant = skipped at alike second ⊢
    obtain ⟨right, variant⟩ := skipped
    dsimp only at alike second ⊢
  case step operation _ _ rest onRest _ _ _ _ =>
    obtain ⟨_, selected, alike⟩ := (Option.any_eq_true _ _).1 alike
    obtain ⟨_, found, operands⟩ := first.select selected
    rw [evaluate, found, need, pure_bind]
    split at alike
    next =>
      have spec := meaning_spec (bundle := bundle) (oracle :=
        oracle) self (plain (rest.returns values.length)) operands operation
      simp only [‹bundle.meaning _ _ = _›] at spec
      obtain ⟨_, value, equal⟩ := spec
      rw [equal, pure_bind]
      exact onRest (first.push value) second alike
    next =>
      simp only [Bool.and_eq_true, Option.any_eq_true, decide_eq_true_eq, first.length, second.length] at alike
      obtain ⟨⟨⟨_, _, selected, steps⟩, tail⟩, later⟩ := alike
      obtain ⟨_, found, given⟩ := second.select selected
      rw [evaluate, found, need, pure_bind]
      exact .bind (accepted.step_follows (calls _ _ fun isTail => by simpa [isTail] using tail) self self' operands
          given steps)
        fun made => onRest (first.fresh made) (second.fresh made) (by simpa using later)
    next => cases alike
  case mention onRest _ _ _ _ =>
    split at alike <;> simp only [Bool.and_eq_true, Bool.false_eq_true] at alike
    rw [evaluate, evaluate]
    exact onRest first second alike.2
  case block onInner onRest _ _ _ _ =>
    split at alike <;> simp only [Bool.and_eq_true, Bool.false_eq_true] at alike
    exact .bind (onInner first second alike.1.2) fun
      | .exited 0 made => onRest (first.fresh made) (second.fresh made) (by simpa using alike.2)
      | .exited (_ + 1) _ | .returned _ => .refl
  case branch onArm onRest _ _ _ _ =>
    split at alike <;> simp only [Bool.and_eq_true, Bool.false_eq_true, decide_eq_true_eq] at alike
    rw [evaluate, evaluate, same first second alike.1.1.1, alike.1.1.2]
    exact .bind .refl fun | true => onArm first second alike.1.2 | false => onRest first second alike.2
  case exhausted => exact .stuck
  case exit value _ _ _ _ =>
    cases value
    · cases of_decide_eq_true alike
      exact .refl
    · dsimp only at alike
      split at alike <;> simp only [Bool.and_eq_true, Bool.false_eq_true, decide_eq_true_eq] at alike
      rw [evaluate, evaluate, same first second alike.2, alike.1]
      exact .refl
  case ret =>
    split at alike
    · rw [evaluate, evaluate, same first second alike]
      exact .refl
    · cases alike
  case unreachable =>
    cases of_decide_eq_true alike
    exact .refl

omit calls self self' in
theorem invoke_follows : ∀ fuel {room more : Nat}, room ≤ more →
    bundle.Callers (invoke oracle bundle.plainProgram fuel room) (invoke oracle bundle.fullProgram fuel more)
  | 0, _, _, _ => ⟨fun _ _ _ _ _ => .refl, fun _ _ => .refl⟩
  | fuel + 1, room, more, enough => by
    have calls (isTail staysTail : Bool) (kept : isTail = true → staysTail = true) :
        bundle.Callers (enter (invoke oracle bundle.plainProgram fuel) room isTail)
          (enter (invoke oracle bundle.fullProgram fuel) more staysTail) := by
      cases isTail <;> cases staysTail <;> cases room <;> cases more <;> first
        | exact ⟨fun _ _ _ _ _ => .overflow, fun _ _ => .overflow⟩
        | exact invoke_follows fuel (by omega)
        | cases kept rfl
        | omega
    -- The plain call is stuck unless its callee exists and takes that many arguments.
    have plainCall {callee arguments} {full : Run Nat (Value Nat)}
        (runs : callee < bundle.residues.size → bundle.arityOf callee = arguments.length →
          Follows (evaluate oracle bundle.plainProgram callee (enter (invoke oracle bundle.plainProgram fuel) room)
              arguments
            (bundle.residue callee).body.term >>= fun flow => need flow.result?) full) :
        Follows (invoke oracle bundle.plainProgram (fuel + 1) room callee arguments) full := by
      rw [invoke]
      cases found : (bundle.plainProgram.body callee).filter (·.parameters.length = arguments.length) with
      | none => exact .stuck
      | some body =>
        simp only [plainProgram, Option.filter_eq_some_iff, Option.map_eq_some_iff, decide_eq_true_eq] at found
        obtain ⟨⟨_, found, rfl⟩, arity⟩ := found
        have inside := (Array.getElem?_eq_some_iff.1 found).1
        cases found.symm.trans (residue_eq inside)
        exact runs inside arity
    have variants : bundle.CallsFollow (invoke oracle bundle.plainProgram (fuel + 1) room)
        (invoke oracle bundle.fullProgram (fuel + 1) more) := fun callee given arguments arity pattern => by
      obtain ⟨body, found, count⟩ := Option.map_eq_some_iff.1 arity
      have inRange : callee < bundle.residues.size + bundle.variants.size := Decidable.by_contra fun outside => by
        simp [fullProgram, runningBody, show ¬ callee < bundle.residues.size by omega,
          show ¬ callee - bundle.residues.size < bundle.variants.size by omega] at found
      refine plainCall fun _ _ => ?_
      simp only [invoke, found, Option.filter_some, count, decide_true, if_true, need.eq_1, pure_bind]
      refine .bind ?_ fun _ => .refl
      obtain ⟨length, ⟨inside, rfl⟩ | alike⟩ := accepted.variants.2 callee inRange body found
      · simp only [Bundle.pattern, plainOf, variantAt, inside, if_true, arityOf, count] at pattern ⊢
        exact (Denote.atoms given).unique pattern ▸ accepted.unchanged_follows calls _ _ _ _
      · exact accepted.alike_follows calls _ _ _ pattern (.atoms given) (count ▸ alike)
    refine ⟨variants, fun callee arguments => ?_⟩
    by_cases fits : callee < bundle.residues.size ∧ bundle.arityOf callee = arguments.length
    · simpa [plainOf, variantAt, fits.1] using variants callee arguments arguments (fits.2 ▸ accepted.full_arity fits.1)
        (by simpa [Bundle.pattern, variantAt, fits] using Denote.atoms arguments)
    · exact plainCall fun inside arity => absurd ⟨inside, arity⟩ fits

omit calls self self' in
theorem variants_follow (entry : Entry Nat) (arguments : List Plain) (fuel room : Nat)
    (fits : (behaviour oracle bundle.plainProgram entry arguments fuel room).ending ≠ .error .overflow)
    (sound : (behaviour oracle bundle.plainProgram entry arguments fuel room).ending ≠ .error .stuck) :
    behaviour oracle bundle.fullProgram entry arguments fuel room =
        behaviour oracle bundle.plainProgram entry arguments fuel room := by
  have calls := (accepted.invoke_follows (oracle := oracle) fuel (Nat.le_refl room)).same
  have whole : Follows (entry.run bundle.plainProgram (invoke oracle bundle.plainProgram fuel room) arguments)
      (entry.run bundle.fullProgram (invoke oracle bundle.fullProgram fuel room) arguments) := by
    refine .bind ?_ fun _ => .bind (calls _ _) fun _ => ?_
    · induction entry.constants with
      | nil => exact .refl
      | cons _ _ rest => exact .bind (calls _ _) fun _ => .bind .refl fun _ => rest
    · cases entry.printer <;> first | exact .refl | exact calls _ _
  unfold behaviour at *
  rcases whole {} with ⟨_, stop | stop⟩ | same
  · exact absurd (by rw [stop]; rfl) fits
  · exact absurd (by rw [stop]; rfl) sound
  · rw [same]

end Accepted
end Bundle
end Monocert

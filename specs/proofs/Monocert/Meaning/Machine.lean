import Monocert.Meaning.Primitives
/-!
# What a program does

One interpreter runs Core, the residues and the variants. They differ in `Code`, which is what a
function value points to, and in how a reference is followed. It never sees a type: a value of the
wrong shape makes it stop as `stuck`.

It has two budgets. `fuel` limits how deep calls nest, tail calls included, and only makes the
definition end: a run diverges if it is `unfinished` with every amount of fuel. `room` is the
stack, which every call takes but a tail call.
-/
namespace Monocert

inductive Value (Code : Type) where
  | scalar (value : Scalar)
  /-- Also Unit, Bool and tuples. -/
  | data (constructor : Nat) (fields : List (Value Code))
  /-- A Vec, a Ref or a Buffer. -/
  | address (cell : Nat)
  | closure (code : Code) (held : List (Value Code))
  /-- A value of Go's. -/
  | foreign (handle : Nat)

variable {Code Code' τ α : Type}

def Value.map (rename : Code → Code') : Value Code → Value Code'
  | .scalar value => .scalar value
  | .data constructor fields => .data constructor (fields.map (Value.map rename))
  | .address cell => .address cell
  | .closure code held => .closure (rename code) (held.map (Value.map rename))
  | .foreign handle => .foreign handle

def Value.unit : Value Code := .data 0 []

/-- A value that holds no function. -/
abbrev Plain := Value Empty

def Plain.value (plain : Plain) : Value Code := plain.map Empty.elim

/-- All that the outside sees of a run. Output is the events of `print` and its kin. -/
inductive Event where
  | primitive (name : String) (operands : List Datum)
  | extern (index : Nat) (operands : List (Value Unit))

/-- The outside. It is given all events so far, the latest first, and answers the latest. -/
structure Oracle where
  primitive : List Event → Answer
  /-- None if the extern does what the model leaves out, such as calling back. -/
  extern : Nat → List Event → Option (Except Bytes Plain)

structure World (Code : Type) where
  heap : Array (List (Value Code)) := #[]
  /-- By the number of their definition. -/
  constants : List (Nat × Value Code) := []
  events : List Event := []

inductive Stop where
  | crashed (message : Bytes)
  | exited (status : Int64)
  /-- Out of fuel. -/
  | unfinished
  /-- Out of stack. -/
  | overflow
  /-- At a graph, a task, or an extern that the oracle cannot answer. -/
  | unmodelled
  | stuck

abbrev Run (Code : Type) := EStateM Stop (World Code)

structure Program (Code τ : Type) where
  literals : Array Scalar
  body : Code → Option (Body τ)
  /-- What a reference in the body of this code means. -/
  link : Code → Nat → Option Code
  definition : Code → Nat

/-! ## Taking values apart -/

def need : Option α → Run Code α
  | some found => pure found
  | none => throw .stuck

def crash (message : String) : Run Code α := throw (.crashed (Primitives.utf8 message))

def Value.int? : Value Code → Option Int
  | .scalar (.int value) => some value.toInt
  | _ => none

def Value.byte? : Value Code → Option UInt8
  | .scalar (.byte value) => some value
  | _ => none

def Value.address? : Value Code → Option Nat
  | .address cell => some cell
  | _ => none

def Value.fields? (wanted : Nat) : Value Code → Option (List (Value Code))
  | .data constructor fields => if constructor = wanted then some fields else none
  | _ => none

/-- The elements at these positions, if all are there. -/
def select (elements : List α) : List Nat → Option (List α)
  | [] => some []
  | position :: rest => do pure ((← elements[position]?) :: (← select elements rest))

/-! ## The heap -/

def allocate (contents : List (Value Code)) : Run Code (Value Code) := fun world =>
  .ok (.address world.heap.size) { world with heap := world.heap.push contents }

def load (cell : Nat) : Run Code (List (Value Code)) := fun world => need world.heap[cell]? world

def store (cell : Nat) (contents : List (Value Code)) : Run Code (Value Code) := fun world =>
  .ok .unit { world with heap := world.heap.setIfInBounds cell contents }

def Storage.run (operands : List (Value Code)) (primitive : Storage) : Run Code (Value Code) :=
  let any (position : Nat) : Run Code _ := need operands[position]?
  let int (position : Nat) : Run Code _ := need (operands[position]?.bind Value.int?)
  let cell (position : Nat) : Run Code _ := need (operands[position]?.bind Value.address?)
  let require (holds : Bool) : Run Code Unit := if holds then pure () else crash "out of range"
  match primitive with
  | .vecNew => allocate []
  | .vecFilled => do allocate (List.replicate (← int 0).toNat (← any 1))
  | .vecLength => do pure (.scalar (.int (.ofNat (← load (← cell 0)).length)))
  | .vecGet => do
    let index ← int 1
    let elements ← load (← cell 0)
    require (0 ≤ index && index < elements.length)
    need elements[index.toNat]?
  | .vecSet => do
    let index ← int 1
    let vec ← cell 0
    let elements ← load vec
    require (0 ≤ index && index < elements.length)
    store vec (elements.set index.toNat (← any 2))
  | .vecPush => do
    let vec ← cell 1
    store vec ((← load vec) ++ [← any 0])
  | .vecTruncate => do
    let vec ← cell 1
    store vec ((← load vec).take (← int 0).toNat)
  | .vecExtend => do
    let start ← int 0
    let stop ← int 1
    let elements ← load (← cell 2)
    let vec ← cell 3
    require (0 ≤ start && start ≤ stop && stop ≤ elements.length)
    store vec ((← load vec) ++ (elements.take stop.toNat).drop start.toNat)
  | .refNew => do allocate [← any 0]
  | .refGet => do need (← load (← cell 0))[0]?
  | .refSet => do store (← cell 1) [← any 0]

/-! ## Primitives on scalars and bytes, and externs -/

def Value.ofBytes (bytes : Bytes) : List (Value Code) := bytes.map (.scalar <| .byte ·)

def toDatum : Value Code → Run Code Datum
  | .scalar value => pure (.scalar value)
  | .data constructor _ => pure (.bool (constructor = 1))
  | .address cell => do pure (.bytes (← need ((← load cell).mapM Value.byte?)))
  | _ => throw .stuck

def toData : List (Value Code) → Run Code (List Datum)
  | [] => pure []
  | value :: rest => do pure ((← toDatum value) :: (← toData rest))

/-- An oracle that gives the wrong kind of answer is none that the model knows. -/
def ofDatum (wanted : Option Kind) (datum : Datum) : Run Code (Value Code) :=
  if wanted.map Kind.erase ≠ some datum.kind then throw .unmodelled
  else match datum with
    | .scalar value => pure (.scalar value)
    | .bool value => pure (.data value.toNat [])
    | .unit => pure .unit
    | .bytes contents => allocate (Value.ofBytes contents)
    | .texts contents => allocate (contents.map (.scalar <| .text ·))

/-- Gives all the events so far. -/
def record (event : Event) : Run Code (List Event) := fun world =>
  .ok (event :: world.events) { world with events := event :: world.events }

def overwrite : Option Bytes → Option Nat → Run Code (Value Code)
  | some contents, some cell => store cell (Value.ofBytes contents)
  | _, _ => pure .unit

def answer (oracle : Oracle) (name : String) (data : List Datum) : Run Code Answer :=
  match Primitives.evaluate name data with
  | some known => pure known
  | none => do pure (oracle.primitive (← record (.primitive name data)))

def runPrimitive (oracle : Oracle) (name : String) (operands : List (Value Code)) :
    Run Code (Value Code) := do
  let data ← toData operands
  let signature ← need (signatureFor name (data.map Datum.kind))
  match ← answer oracle name data with
  | .crash message => throw (.crashed message)
  | .exit status => throw (.exited status)
  | .value result contents =>
    let _ ← overwrite contents (operands.getLast?.bind Value.address?)
    ofDatum signature.result result

def runExtern (oracle : Oracle) (index : Nat) (operands : List (Value Code)) :
    Run Code (Value Code) := do
  let events ← record (.extern index (operands.map (Value.map fun _ => ())))
  match oracle.extern index events with
  | some (.ok result) => pure result.value
  | some (.error panic) => throw (.crashed panic)
  | none => throw .unmodelled

/-! ## Bodies -/

/-- Runs a function, given all its arguments. -/
abbrev Caller (Code : Type) := Code → List (Value Code) → Run Code (Value Code)

def Program.arity (program : Program Code τ) (code : Code) : Option Nat :=
  (program.body code).map (·.parameters.length)

def readConstant (definition : Nat) : Run Code (Value Code) := fun world =>
  need (world.constants.lookup definition) world

/-- A function value waits until it has all the arguments of its stage, and then runs. -/
def applyValue (program : Program Code τ) (call : Caller Code) (argument : Value Code) :
    Value Code → Run Code (Value Code)
  | .closure code held => do
    if held.length + 1 < (← need (program.arity code)) then pure (.closure code (held ++ [argument]))
    else call code (held ++ [argument])
  | _ => throw .stuck

variable (oracle : Oracle) (program : Program Code τ)

def perform (self : Code) (call : Caller Code) (operands : List (Value Code)) :
    Operation → Run Code (Value Code)
  | .literal index => do pure (.scalar (← need program.literals[index]?))
  | .constant reference => do readConstant (program.definition (← need (program.link self reference)))
  | .call reference => do call (← need (program.link self reference)) operands
  | .closure reference => do pure (.closure (← need (program.link self reference)) operands)
  | .apply => do applyValue program call (← need operands[1]?) (← need operands[0]?)
  | .storage primitive => primitive.run operands
  | .primitive name => runPrimitive oracle name operands
  | .extern index => runExtern oracle index operands
  | .concurrent _ => throw .unmodelled
  | .construct constructor => pure (.data constructor operands)
  | .list => pure (operands.foldr (fun first rest => .data 1 [first, rest]) (.data 0 []))
  | .field matched index => do
    need (← need (operands[0]?.bind (Value.fields? (matched.getD 0))))[index]?
  | .update index => do
    let fields ← need (operands[0]?.bind (Value.fields? 0))
    let _ ← need fields[index]?
    pure (.data 0 (fields.set index (← need operands[1]?)))

/-- Whether a `case` is for this value. -/
def Value.matches (literals : Array Scalar) (case : Nat) : Value Code → Option Bool
  | .data constructor _ => some (constructor = case)
  | .scalar value => literals[case]?.map (value = ·)
  | _ => none

/-- How a term ends. -/
inductive Flow (Code : Type) where
  | returned (value : Value Code)
  | exited (block : Nat) (value : Value Code)

/-- A tail call runs in the room that its caller had, and any other call in one frame less. -/
def enter (invoke : Nat → Caller Code) : (room : Nat) → (isTail : Bool) → Caller Code
  | room, true => invoke room
  | room + 1, false => invoke room
  | 0, false => fun _ _ => throw .overflow

def Flow.resume (rest : Value Code → Run Code (Flow Code)) : Flow Code → Run Code (Flow Code)
  | .returned value => pure (.returned value)
  | .exited 0 value => rest value
  | .exited (outer + 1) value => pure (.exited outer value)

def Flow.result? : Flow Code → Option (Value Code)
  | .returned value => some value
  | .exited _ _ => none

def evaluate (self : Code) (call : (isTail : Bool) → Caller Code) (values : List (Value Code)) :
    Term τ → Run Code (Flow Code)
  | .step operation _ operands rest => do
    let given ← need (select values operands)
    let made ← perform oracle program self (call (rest.returns values.length)) given operation
    evaluate self call (values ++ [made]) rest
  | .mention _ rest => evaluate self call values rest
  | .block _ _ inner rest => do
    (← evaluate self call values inner).resume fun made => evaluate self call (values ++ [made]) rest
  | .branch subject case arm rest => do
    if ← need (values[subject]?.bind (Value.matches program.literals case))
    then evaluate self call values arm
    else evaluate self call values rest
  | .exhausted _ => throw .stuck
  | .exit block none => pure (.exited block .unit)
  | .exit block (some value) => do pure (.exited block (← need values[value]?))
  | .ret value => do pure (.returned (← need values[value]?))
  | .unreachable => crash "unreachable"

def invoke : (fuel room : Nat) → Caller Code
  | 0, _, _, _ => throw .unfinished
  | fuel + 1, room, code, arguments => do
    let body ← need ((program.body code).filter (·.parameters.length = arguments.length))
    let flow ← evaluate oracle program code (enter (invoke fuel) room) arguments body.term
    need flow.result?

/-! ## A whole run -/

/-- The constants are evaluated in order, then the root is called, and then the printer. -/
structure Entry (Code : Type) where
  constants : List Code
  root : Code
  printer : Option Code

def define (definition : Nat) (value : Value Code) : Run Code Unit := fun world =>
  .ok () { world with constants := (definition, value) :: world.constants }

def defineAll (call : Caller Code) : List Code → Run Code Unit
  | [] => pure ()
  | constant :: rest => do
    define (program.definition constant) (← call constant [])
    defineAll call rest

def Entry.run (entry : Entry Code) (call : Caller Code) (arguments : List Plain) :
    Run Code (Value Code) := do
  defineAll program call entry.constants
  let result ← call entry.root (arguments.map Plain.value)
  match entry.printer with
  | some printer => call printer [result]
  | none => pure result

/-- All that a run did. Function values are told apart only by what they hold. -/
structure Behaviour where
  events : List Event
  ending : Except Stop (Value Unit)
  heap : Array (List (Value Unit))

def Behaviour.of (result : EStateM.Result Stop (World Code) (Value Code)) : Behaviour :=
  let hide := Value.map fun (_ : Code) => ()
  match result with
  | .ok value world => ⟨world.events, .ok (hide value), world.heap.map (·.map hide)⟩
  | .error stop world => ⟨world.events, .error stop, world.heap.map (·.map hide)⟩

def behaviour (entry : Entry Code) (arguments : List Plain) (fuel room : Nat) : Behaviour :=
  .of (entry.run program (invoke oracle program fuel room) arguments {})

end Monocert

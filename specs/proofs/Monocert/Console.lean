import Monocert.Meaning.Machine
/-! # An oracle for running programs: arguments, no input, and no Go -/
namespace Monocert.Console
open Primitives

def hash (bytes : Bytes) : Answer := int (bytes.foldl (fun sum byte => (sum + .ofNat byte.toNat + 1) * 0x1000193) 0)

def escapeJson (byte : UInt8) : Bytes :=
  match "\"\\\x08\x0c\n\r\t".toList.idxOf? (.ofNat byte.toNat) with
  | some position => [92, (utf8 "\"\\bfnrt").getD position 0]
  | none => if byte < 32 then utf8 ("\\u" ++ .ofList ((Nat.toDigits 16 byte.toNat).leftpad 4 '0')) else [byte]

/-- What it cannot answer gets the wrong kind of answer, which ends the run as unmodelled. -/
def respond (arguments : List String) : String → List Datum → Answer
  | "arguments", _ => .value (.texts (arguments.map utf8))
  | "readStdin", _ => .value (.bytes [])
  | "readLine", _ | "environment", _ => bool false
  | "hashMix", [.scalar (.int a), .scalar (.int b)] => hash (utf8 s!"{a} {b}")
  | "hashText", [.scalar (.text a)] => hash a
  | "hashFloat", [.scalar (.float a)] => hash (utf8 (Decimal.show (.ofBits a + 0)))
  | "bufferAddJson", [.scalar (.text a), .bytes old] => .value .unit (some (old ++ 34 :: a.flatMap escapeJson ++ [34]))
  | name, [.scalar (.char code)] =>
    let letter := Char.ofNat code
    if code ≥ 128 then .value .unit
    else if name == "charIsAlpha" then bool letter.isAlpha
    else char (if name == "charToLower" then letter.toLower else letter.toUpper).toNat
  | _, _ => .value .unit

def oracle (arguments : List String) : Oracle where
  primitive
    | .primitive name operands :: _ => respond arguments name operands
    | _ => .value .unit
  extern _ _ := none

def printed : Event → Bytes
  | .primitive "print" [.scalar (.text bytes)] | .primitive "write" [.bytes bytes] => bytes
  | .primitive "printLine" [.scalar (.text bytes)] => bytes ++ [10]
  | _ => []

/-- Writes what a compiled program would, and gives its exit status. A stop that is the model's own has status 3. -/
def report (behaviour : Behaviour) : IO UInt32 := do
  (← IO.getStdout).write ⟨(behaviour.events.reverse.flatMap printed).toArray⟩
  let stop (message : String) (status : UInt32) : IO UInt32 := IO.eprintln message *> pure status
  match behaviour.ending with
  | .ok _ => pure 0
  | .error (.exited status) => pure (status.toUInt64.toUInt32 % 256)
  | .error (.crashed message) => stop s!"crash: {(decode message).getD ""}" 1
  | .error .unfinished => stop "out of fuel" 3
  | .error .overflow => stop "out of room" 3
  | .error .unmodelled => stop "unmodelled" 3
  | .error .stuck => stop "stuck" 3

end Monocert.Console

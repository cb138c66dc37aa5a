import Monocert.Meaning.Decimal
/-!
# The primitives on scalars and bytes

These follow `specs/primitives.md`. They see and give only data without addresses or functions. One
that has a signature here and no meaning is the oracle's: input, output, hashes, and what varies
with the machine or with Go's tables of Unicode.
-/
namespace Monocert

inductive Kind where
  | int | float | char | byte | text | bool | unit
  /-- `Vec(Byte)` -/
  | bytes
  | buffer
  /-- `Vec(Text)` -/
  | texts
  deriving DecidableEq

/-- An operand or a result. A Buffer or a Vec of bytes stands for its contents. -/
inductive Datum where
  | scalar (value : Scalar)
  | bool (value : Bool)
  | bytes (contents : Bytes)
  | texts (contents : List Bytes)
  | unit

def Scalar.kind : Scalar → Kind
  | .int _ => .int | .float _ => .float | .char _ => .char | .byte _ => .byte | .text _ => .text

def Datum.kind : Datum → Kind
  | .scalar value => value.kind | .bool _ => .bool | .bytes _ => .bytes | .texts _ => .texts
  | .unit => .unit

/-- At run time a Buffer cannot be told from a Vec of bytes. -/
def Kind.erase : Kind → Kind
  | .buffer => .bytes
  | other => other

structure Signature where
  parameters : List Kind
  /-- None if it never returns. -/
  result : Option Kind

/-- Those that a primitive has when it is given `count` operands. -/
def signatures (name : String) (count : Nat) : List Signature :=
  let one (parameters : List Kind) (result : Kind) : List Signature := [⟨parameters, result⟩]
  match name with
  | "add" | "subtract" | "multiply" => one [.int, .int] .int ++ one [.float, .float] .float
  | "negate" => one [.int] .int ++ one [.float] .float
  | "divide" | "remainder" | "and" | "or" | "xor" | "shiftLeft" | "shiftRight" | "hashMix"
  | "intCompare" =>
    one [.int, .int] .int
  | "not" => one [.bool] .bool
  | "equal" | "unequal" | "less" | "atMost" | "greater" | "atLeast" =>
    [Kind.int, .float, .char, .byte, .text].flatMap fun kind => one [kind, kind] .bool
  | "intToFloat" => one [.int] .float
  | "intText" => one [.int] .text
  | "floatDivide" | "floatAtan2" | "floatPow" => one [.float, .float] .float
  | "floatToInt" | "hashFloat" => one [.float] .int
  | "floatText" => one [.float] .text
  | "floatFixed" => one [.int, .float] .text
  | "floatParse" => one [.text] .float
  | "floatSqrt" | "floatFloor" | "floatRound" | "floatAbs" | "floatSin" | "floatCos" | "floatTan"
  | "floatExp" | "floatLog" => one [.float] .float
  | "charCode" => one [.char] .int
  | "charOf" => one [.int] .char
  | "charText" => one [.char] .text
  | "charIsAlpha" => one [.char] .bool
  | "charToLower" | "charToUpper" => one [.char] .char
  | "byteOf" => one [.int] .byte
  | "byteToInt" => one [.byte] .int
  | "textJoin" => one (List.replicate count .text) .text
  | "textSize" | "textLength" | "hashText" => one [.text] .int
  | "textCompare" => one [.text, .text] .int
  | "textByte" => one [.text, .int] .byte
  | "textChar" => one [.text, .int] .char
  | "textPeek" => one [.text, .int] .int
  | "textSlice" | "textBetween" => one [.text, .int, .int] .text
  | "textRepeat" => one [.int, .text] .text
  | "textPart" => one [.text, .int, .int, .int] .text
  | "textFind" => one [.text, .text, .int] .int
  | "textBytes" => one [.text] .bytes
  | "textOfBytes" => one [.bytes] .text
  | "bytesAreText" => one [.bytes] .bool
  | "bufferNew" | "bufferBorrow" => one [] .buffer
  | "bufferAddInt" => one [.int, .buffer] .unit
  | "bufferAddFloat" => one [.float, .buffer] .unit
  | "bufferAdd" | "bufferAddJson" => one [.text, .buffer] .unit
  | "bufferAddChar" => one [.char, .buffer] .unit
  | "bufferText" | "bufferFinish" => one [.buffer] .text
  | "crash" => [⟨[.text], none⟩]
  | "exit" => [⟨[.int], none⟩]
  | "print" | "printError" | "printLine" => one [.text] .unit
  | "write" => one [.bytes] .unit
  | "flush" => one [] .unit
  | "writeFile" | "readFile" => one [.text, .bytes] .text
  | "arguments" => one [] .texts
  | "readStdin" => one [] .bytes
  | "readLine" => one [.buffer] .bool
  | "environment" => one [.text, .buffer] .bool
  | "clock" => one [] .int
  | "fileOpen" => one [.text, .buffer] .int
  | "fileLine" => one [.int, .buffer] .text
  | "fileClose" => one [.int] .unit
  | _ => []

/-- The signature that operands of these kinds choose at run time. -/
def signatureFor (name : String) (kinds : List Kind) : Option Signature :=
  (signatures name kinds.length).find? (·.parameters.map Kind.erase == kinds)

inductive Answer where
  /-- A result, and perhaps new contents for the last operand, if that is a Buffer or a Vec. -/
  | value (result : Datum) (contents : Option Bytes := none)
  | crash (message : Bytes)
  | exit (status : Int64)

namespace Primitives

def utf8 (text : String) : Bytes := text.toUTF8.toList
def decode (bytes : Bytes) : Option String := String.fromUTF8? ⟨bytes.toArray⟩
def startsChar (byte : UInt8) : Bool := byte &&& 0xc0 != 0x80

def int (value : Int64) : Answer := .value (.scalar (.int value))
def float (value : Float) : Answer := .value (.scalar (.float value.toBits))
def text (bytes : Bytes) : Answer := .value (.scalar (.text bytes))
def char (code : Nat) : Answer := .value (.scalar (.char code))
def bool (value : Bool) : Answer := .value (.bool value)
def fail (message : String) : Answer := .crash (utf8 message)

/-- The Char at the start of the bytes, if one starts there. -/
def firstChar (bytes : Bytes) : Option Char :=
  [1, 2, 3, 4].findSome? fun size => (decode (bytes.take size)).map String.front

/-- U+FFFD stands for each byte that is not UTF-8. -/
def repair : Bytes → Bytes
  | [] => []
  | byte :: rest =>
    let found := firstChar (byte :: rest)
    utf8 (found.getD '\uFFFD').toString ++ repair (rest.drop ((found.map Char.utf8Size).getD 1 - 1))
termination_by bytes => bytes.length
decreasing_by simp; omega

/-- None if they have no order, as with a NaN. -/
def order : Scalar → Scalar → Option Ordering
  | .int a, .int b => compare a.toInt b.toInt
  | .float a, .float b =>
    let (a, b) := (Float.ofBits a, Float.ofBits b)
    if a < b then some .lt else if a == b then some .eq else if a > b then some .gt else none
  | .char a, .char b => compare a b
  | .byte a, .byte b => compare a b
  | .text a, .text b => compare a b
  | _, _ => none

def sign : Ordering → Int64
  | .lt => -1 | .eq => 0 | .gt => 1

def ofInts (a b : Int64) : String → Option Answer
  | "add" => int (a + b)
  | "subtract" => int (a - b)
  | "multiply" => int (a * b)
  | "divide" => if b == 0 then fail "division by zero" else int (a / b)
  | "remainder" => if b == 0 then fail "division by zero" else int (a % b)
  | "intCompare" => int (sign (compare a.toInt b.toInt))
  | "and" => int (a &&& b)
  | "or" => int (a ||| b)
  | "xor" => int (a ^^^ b)
  | "shiftLeft" => int (if 0 ≤ b && b < 64 then a <<< b else 0)
  | "shiftRight" => int (a >>> if 0 ≤ b && b < 64 then b else 63)
  | _ => none

def ofFloats (a b : Float) : String → Option Answer
  | "add" => float (a + b)
  | "subtract" => float (a - b)
  | "multiply" => float (a * b)
  | "floatDivide" => float (a / b)
  | _ => none

def ofFloat (a : Float) : String → Option Answer
  | "negate" => float (-a)
  | "floatToInt" => int a.toInt64
  | "floatText" => text (utf8 (Decimal.show a))
  | "floatSqrt" => float a.sqrt
  | "floatFloor" => float a.floor
  | "floatRound" => float a.round
  | "floatAbs" => float a.abs
  | _ => none

def slice (whole : Bytes) (start stop : Int) : Answer :=
  let isBoundary (offset : Int) := whole[offset.toNat]?.all startsChar
  if start < 0 || start > stop || stop > whole.length then fail "a range is out of range"
  else if !isBoundary start || !isBoundary stop then fail "an offset is inside a character"
  else text (whole.extract start.toNat stop.toNat)

/-- The start of the Char in which an offset lies, or the nearer end. -/
def boundary (whole : Bytes) (offset : Int64) : Nat :=
  let before := List.range (min offset.toNatClampNeg whole.length + 1)
  (before.reverse.find? (whole[·]?.all startsChar)).getD 0

def find (part : Bytes) (offset : Nat) : Bytes → Int
  | [] => if part.isEmpty then offset else -1
  | whole@(_ :: rest) => if part.isPrefixOf whole then offset else find part (offset + 1) rest

def ofScalars : String → List Scalar → Option Answer
  | "equal", [a, b] => bool (order a b == some .eq)
  | "unequal", [a, b] => bool (order a b != some .eq)
  | "less", [a, b] => bool (order a b == some .lt)
  | "greater", [a, b] => bool (order a b == some .gt)
  | "atMost", [a, b] => bool ((order a b).any Ordering.isLE)
  | "atLeast", [a, b] => bool ((order a b).any Ordering.isGE)
  | "textJoin", parts => text (parts.flatMap fun | .text part => part | _ => [])
  | "bufferNew", [] | "bufferBorrow", [] => some (.value (.bytes []))
  | name, [.int a, .int b] => ofInts a b name
  | name, [.float a, .float b] => ofFloats (.ofBits a) (.ofBits b) name
  | name, [.float a] => ofFloat (.ofBits a) name
  | "negate", [.int a] => int (-a)
  | "intToFloat", [.int a] => float a.toFloat
  | "intText", [.int a] => text (utf8 (toString a))
  | "floatFixed", [.int places, .float a] =>
    text (utf8 (Decimal.fixed places.toNatClampNeg (.ofBits a)))
  | "charCode", [.char code] => int (.ofNat code)
  | "charOf", [.int a] => char (if 0 ≤ a ∧ a.toNatClampNeg.isValidChar then a.toNatClampNeg else 0xfffd)
  | "charText", [.char code] => text (utf8 (Char.ofNat code).toString)
  | "byteOf", [.int a] => some (.value (.scalar (.byte a.toUInt64.toUInt8)))
  | "byteToInt", [.byte a] => int (.ofNat a.toNat)
  | "textSize", [.text a] => int (.ofNat a.length)
  | "textLength", [.text a] => int (.ofNat (a.countP startsChar))
  | "textCompare", [.text a, .text b] => int (sign (compare a b))
  | "textByte", [.text a, .int offset] =>
    match a[offset.toNatClampNeg]?.filter fun _ => 0 ≤ offset with
    | some byte => some (.value (.scalar (.byte byte)))
    | none => fail "an index is out of range"
  | "textChar", [.text a, .int offset] =>
    if offset < 0 || offset.toInt ≥ a.length then fail "an index is out of range"
    else char ((firstChar (a.drop offset.toNatClampNeg)).getD '\uFFFD').toNat
  | "textSlice", [.text a, .int start, .int stop] => slice a start.toInt stop.toInt
  | "textBetween", [.text a, .int start, .int stop] => text (a.extract (boundary a start) (boundary a stop))
  | "textPart", [.text a, .int start, .int stop, .int _] => text (a.extract (boundary a start) (boundary a stop))
  | "textRepeat", [.int count, .text a] => text (List.replicate count.toNatClampNeg a).flatten
  | "textPeek", [.text a, .int offset] =>
    int (if offset < 0 then -1 else (a[offset.toNatClampNeg]?.map (.ofNat ·.toNat)).getD (-1))
  | "textFind", [.text a, .text part, .int start] =>
    let offset := start.toNatClampNeg
    int (if offset > a.length then -1 else .ofInt (find part offset (a.drop offset)))
  | "textBytes", [.text a] => some (.value (.bytes a))
  | "crash", [.text message] => some (.crash message)
  | "exit", [.int status] => some (.exit status)
  | _, _ => none

def addedBy : String → Scalar → Option Bytes
  | "bufferAdd", .text a => a
  | "bufferAddChar", .char code => utf8 (Char.ofNat code).toString
  | "bufferAddInt", .int a => utf8 (toString a)
  | "bufferAddFloat", .float a => utf8 (Decimal.show (.ofBits a))
  | _, _ => none

/-- None if the oracle answers. -/
def evaluate (name : String) (operands : List Datum) : Option Answer :=
  match operands.mapM fun | .scalar value => some value | _ => none with
  | some scalars => ofScalars name scalars
  | none =>
    match name, operands with
    | "not", [.bool a] => bool !a
    | "textOfBytes", [.bytes a] | "bufferText", [.bytes a] => text (repair a)
    | "bytesAreText", [.bytes a] => bool (decode a).isSome
    | "bufferFinish", [.bytes a] => some (.value (.scalar (.text (repair a))) (some []))
    | _, [.scalar added, .bytes old] => (addedBy name added).map fun new => .value .unit (some (old ++ new))
    | _, _ => none

end Primitives
end Monocert

import Monocert.Reader.Body
/-! # The document of Core -/
namespace Monocert.Reader

def literal : Groups → Read Scalar
  | [["int", word]] => do pure (.int (.ofInt (← found "an integer" word.toInt?)))
  | [["float", word]] => do pure (.float (← hexadecimal word.toList).toUInt64)
  | [["char", word]] => do pure (.char (← number word))
  | [["text"]] => pure (.text [])
  | [["text", word]] => do pure (.text (← unescape word))
  | _ => malformed

def pairs : List Nat → List (Nat × Nat)
  | first :: second :: rest => (first, second) :: pairs rest
  | _ => []

def typeRow : Groups → Read TypeRow
  | [keyword :: words] => do
    match keyword, ← numbers words with
    | "Int", [] => pure ⟨.int, []⟩ | "Float", [] => pure ⟨.float, []⟩ | "Bool", [] => pure ⟨.bool, []⟩
    | "Char", [] => pure ⟨.char, []⟩ | "Byte", [] => pure ⟨.byte, []⟩ | "Text", [] => pure ⟨.text, []⟩
    | "Unit", [] => pure ⟨.unit, []⟩ | "Buffer", [] => pure ⟨.buffer, []⟩
    | "Vec", [child] => pure ⟨.vec, [child]⟩ | "Ref", [child] => pure ⟨.ref, [child]⟩
    | "Chan", [child] => pure ⟨.chan, [child]⟩
    | "tuple", children => pure ⟨.tuple, children⟩
    | "arrow", [parameter, rest] => pure ⟨.arrow, [parameter, rest]⟩
    | "data", index :: children => pure ⟨.data index, children⟩
    | "extern", [index] => pure ⟨.extern index, []⟩
    | "variable", [scope, position] => pure ⟨.var scope position, []⟩
    | _, _ => malformed
  | _ => malformed

def scope : Groups → Read Scope
  | [_, variables, bounds] => do pure ⟨variables.length, (pairs (← numbers bounds)).map fun (trait, subject) =>
    ⟨trait, subject⟩⟩
  | _ => malformed

/-- A label never starts with a digit. -/
def dataType : Groups → Read DataType
  | [_, _, scope] :: constructors => do
    pure ⟨← number scope, ← constructors.mapM fun words => numbers (words.tail.filter (·.front.isDigit))⟩
  | _ => malformed

def extern : Groups → Read Extern
  | [_, parameters, [result]] => do pure ⟨← numbers parameters, ← number result⟩
  | _ => malformed

def impl : Groups → Read Impl
  | [[trait, scope, type], methods] => do pure ⟨← number trait, ← number scope, ← number type, ← numbers methods⟩
  | _ => malformed

def evidence : Groups → Read Evidence
  | [["bound", type, position]] => do pure (.bound (← number type) (← number position))
  | ["impl" :: type :: impl :: premises] => do pure (.impl (← number type) (← number impl) (← numbers premises))
  | _ => malformed

def use : Groups → Read Use
  | [["definition", index], types, evidence, _] => do
    pure (.definition (← number index) (← numbers types) (← numbers evidence))
  | [["method", position, evidence]] => do pure (.method (← number position) (← number evidence))
  | _ => malformed

def roots : Groups → Read (List Nat × Option Nat)
  | [["none"]] => pure ([], none)
  | [["program", main]] => do pure ([← number main], none)
  | [["program", main, printer]] => do pure ([← number main], some (← number printer))
  | ["package" :: _ :: functions] => do pure (← numbers functions, none)
  | _ => malformed

def owners (types : TypeTable) : Array Nat :=
  types.foldl (init := #[]) fun owners row =>
    owners.push <| match row.head with
      | .var scope _ => scope
      | _ => (row.children.map (owners.getD · 0)).foldl max 0

def core (format : Nat) (document : Document) : Read Core := do
  let types ← document.table "types" typeRow
  let heads ← document.table "definitions" fun
    | [[_, _, scope, type]] => do pure (← number scope, ← number type)
    | _ => malformed
  let bodies ← document.table "bodies" body
  let ["order" :: constants] ← document.value "constants" | malformed
  let (entries, printer) ← roots (← document.value "roots")
  pure {
    literals := ← document.table "literals" literal
    traits := ← document.table "traits" fun row => pure (row.flatten.length - 1)
    scopes := ← document.table "scopes" scope
    dataTypes := ← document.table "data" dataType
    externs := ← document.table "externs" extern
    impls := ← document.table "impls" impl
    evidences := ← document.table (if format == 1 then "rows" else "evidence") evidence
    uses := ← document.table "uses" use
    definitions := heads.zipWith (fun (scope, type) body => ⟨scope, type, body⟩) bodies
    constants := ← numbers constants
    owners := owners types
    types, entries, printer }

/-- Gives the reference of a node that is cited by the number of its body and its own. -/
def cited (all : Array (Array (Option Nat))) (body node : Nat) : Read Nat :=
  found s!"a reference at node {node} of body {body}" (all[body]?.bind (·[node]?)).join

end Monocert.Reader

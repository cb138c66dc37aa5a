import Monocert.Syntax
/-!
# A bundle's text, as documents of words

Nothing is proved of the reader. It passes over names and places, and is not strict about spelling.
-/
namespace Monocert.Reader

abbrev Read := Except String

/-- The words of a value or a row, in the groups that `;` separates. -/
abbrev Groups := List (List String)

structure Field where
  key : String
  value : String
  /-- Without their own numbers. -/
  rows : Array String := #[]

abbrev Document := Array Field

def found {α : Type} (what : String) : Option α → Read α
  | some value => pure value
  | none => throw s!"expected {what}"

def groups (line : String) : Groups := (line.splitOn ";").map fun group => (group.splitOn " ").filter (· != "")

def number (word : String) : Read Nat :=
  found s!"a number, not `{word}`" (word.toNat?.filter (· < 2 ^ 31))

def numbers (words : List String) : Read (List Nat) := words.mapM number

/-- `t5` or `@5` -/
def marked (mark : Char) (word : String) : Read Nat :=
  if word.front == mark then number (word.drop 1).toString else throw s!"expected `{mark}`, not `{word}`"

def hexadecimal (digits : List Char) : Read Nat :=
  digits.foldlM (init := 0) fun sum digit => do
    pure (16 * sum + (← found "a hex digit" ("0123456789abcdef".toList.idxOf? digit.toLower)))

def unescape (word : String) : Read Bytes := do
  let parts := word.splitOn "%"
  let escaped ← parts.tail.mapM fun part => do
    pure ((← hexadecimal (part.toList.take 2)).toUInt8 :: part.toUTF8.toList.drop 2)
  pure ((parts.headD "").toUTF8.toList ++ escaped.flatten)

def addLine (documents : Array Document) (line : String) : Read (Array Document) := do
  if line == "---" then return documents.push #[]
  let document ← found "`---` first" documents.back?
  let documents := documents.pop
  if line.startsWith "  " then
    let field ← found "a key before a row" document.back?
    let document := document.pop
    let own := s!"  {field.rows.size}"
    unless line.startsWith own do throw s!"expected row {field.rows.size} of `{field.key}`"
    return documents.push (document.push { field with rows := field.rows.push (line.drop own.length).toString })
  match line.splitOn ": " with
  | [key, value] => pure (documents.push (document.push { key, value }))
  | _ => throw "expected `key: value`"

def documents (text : String) : Read (Array Document) :=
  let lines := (text.dropPrefix "\uFEFF").toString.splitOn "\n" |>.map fun line => (line.dropSuffix "\r").toString
  (lines.filter (· != "")).foldlM addLine #[]

def Document.has (document : Document) (key : String) : Bool := document.any (·.key == key)

def Document.field (document : Document) (key : String) : Read Field :=
  found s!"the key `{key}`" (document.find? (·.key == key))

def Document.value (document : Document) (key : String) : Read Groups := do pure (groups (← document.field key).value)

def Document.table {α : Type} (document : Document) (key : String) (row : Groups → Read α) : Read (Array α) := do
  (← document.field key).rows.mapM fun line => (row (groups line)).mapError (s!"in `{key}`: {·}")

def malformed {α : Type} : Read α := throw "a malformed row or value"

end Monocert.Reader

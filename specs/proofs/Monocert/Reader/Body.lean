import Monocert.Reader.Text
/-! # A body's flat list of nodes, as a tree -/
namespace Monocert.Reader

/-- The nodes that are in scope, the latest first. -/
structure Open where
  values : List Nat := []
  count : Nat := 0
  blocks : List Nat := []
  /-- For each `case` node, the variable that it matched and the constructor. -/
  cases : List (Nat × Nat × Nat) := []

def Open.add (scope : Open) (node : Nat) : Open := { scope with values := node :: scope.values, count :=
  scope.count + 1 }

def Open.variable (scope : Open) (word : String) : Read Nat := do
  pure (scope.count - 1 - (← found s!"a value in scope, not node {word}" (scope.values.idxOf? (← number word))))

def primitive : String → Operation
  | "vecNew" => .storage .vecNew | "vecFilled" => .storage .vecFilled | "vecLength" => .storage .vecLength
  | "vecGet" => .storage .vecGet | "vecSet" => .storage .vecSet | "vecPush" => .storage .vecPush
  | "vecTruncate" => .storage .vecTruncate | "vecExtend" => .storage .vecExtend
  | "refNew" => .storage .refNew | "refGet" => .storage .refGet | "refSet" => .storage .refSet
  | name => if name.startsWith "task" || name.startsWith "chan" then .concurrent name else .primitive name

/-- The operation and the operands of a node, from its words without its type. -/
def operation (scope : Open) (name : String) (words : List String) : Read (Operation × List Nat) := do
  let over (operation : Operation) (operands : List String) : Read _ := do
    pure (operation, ← operands.mapM scope.variable)
  let index := marked '@'
  match name, words with
  | "literal", [literal] => over (.literal (← index literal)) []
  | "constant", [reference] => over (.constant (← index reference)) []
  | "call", reference :: operands => over (.call (← index reference)) operands
  | "closure", reference :: operands => over (.closure (← index reference)) operands
  | "apply", [_, _] => over .apply words
  | "primitive", name :: operands => over (primitive (name.drop 1).toString) operands
  | "extern", extern :: operands => over (.extern (← index extern)) operands
  | "graph", _ :: operands => over (.concurrent "graph") operands
  | "construct", constructor :: operands => over (.construct (← index constructor)) operands
  | "list", operands => over .list operands
  | "update", [field, record, value] => over (.update (← index field)) [record, value]
  | "field", [field, subject] =>
    match scope.cases.lookup (← number subject) with
    | some (matched, constructor) => pure (.field constructor (← index field), [matched])
    | none => over (.field none (← index field)) [subject]
  | _, _ => throw s!"a malformed `{name}` node"

/-- The nodes that are left, each with its number. -/
abbrev Nodes := StateT (List (List String × Nat)) Read

def next : Nodes (List String × Nat) := fun
  | first :: rest => pure (first, rest)
  | [] => throw "a body ends too soon"

mutual

partial def region (scope : Open) : Nodes (Term Nat) := do
  let (words, node) ← next
  match words with
  | ["return", value] => pure (.ret (← scope.variable value))
  | ["unreachable"] => pure .unreachable
  | ["mention", reference] => pure (.mention (← marked '@' reference) (← region scope))
  | ["switch", subject] => arms scope (← scope.variable subject)
  | "exit" :: block :: value =>
    let depth ← found "an open block" (scope.blocks.idxOf? (← number block))
    pure (.exit depth (← value.head?.mapM (m := Read) scope.variable))
  | ["block", type] =>
    let inner ← region { scope with blocks := node :: scope.blocks }
    let (["join", joinType], join) ← next | throw "expected `join`"
    pure (.block (← marked 't' type) (← marked 't' joinType) inner (← region (scope.add join)))
  | name :: type :: rest =>
    let (operation, operands) ← operation scope name rest
    pure (.step operation (← marked 't' type) operands (← region (scope.add node)))
  | _ => throw "a malformed node"

partial def arms (scope : Open) (subject : Nat) : Nodes (Term Nat) := do
  let (words, node) ← next
  match words with
  | ["case", index] =>
    let case ← marked '@' index
    let arm ← region { scope with cases := (node, subject, case) :: scope.cases }
    pure (.branch subject case arm (← arms scope subject))
  | ["otherwise"] => region scope
  | ["end"] => pure (.exhausted subject)
  | _ => throw "expected `case`, `otherwise` or `end`"

end

def body (nodes : Groups) : Read (Body Nat) := do
  let (parameters, rest) := nodes.zipIdx.span (·.1.head? == some "param")
  let types ← parameters.mapM fun | (["param", type], _) => marked 't' type | _ => malformed
  let (term, []) ← (region ((List.range types.length).foldl Open.add {})).run rest
    | throw "nodes after the end of a body"
  pure ⟨types, term⟩

/-- The reference of each node, for those who cite nodes by number. -/
def references (nodes : Groups) : Array (Option Nat) :=
  nodes.toArray.map fun
    | ["mention", reference] | "constant" :: _ :: reference :: _ | "call" :: _ :: reference :: _
    | "closure" :: _ :: reference :: _ => (marked '@' reference).toOption
    | _ => none

end Monocert.Reader

import Monocert.Reader.Core
import Monocert.Reader.Hints
/-! # The documents that follow Core -/
namespace Monocert.Reader

def flat (row : Groups) : Read (List Nat) := numbers row.flatten

def scopeLimits (format : Nat) (ground : Document) : Read (Array (List Nat)) :=
  ground.table (if format == 1 then "bounds" else "scope_limits") flat

def statedLimits (format : Nat) (core : Core) (ground : Document) : Read (Array Limits) := do
  if format == 1 then
    let limits ← scopeLimits format ground
    return core.definitions.map fun definition =>
      let needs := (core.scope definition.scope).bounds.zipIdx.flatMap fun (bound, position) =>
        (List.range (core.traits.getD bound.trait 0)).map (position, ·)
      ⟨limits.getD definition.scope [], needs, [], []⟩
  pure <| (← ground.table "limits" flat).zipWith (fun limits needs =>
    ⟨limits, pairs needs, [], []⟩) (← ground.table "needs" flat)

def totalMark : Groups → Read (Option TotalMark)
  | ("total" :: group :: rank :: rest) :: _ => do
    let (parameter, below) ← match rest with
      | ["-"] => pure (none, none)
      | [parameter] => do pure (some (← number parameter), none)
      | [parameter, "below", ceiling] => do pure (some (← number parameter), some (← number ceiling))
      | _ => malformed
    pure (some ⟨← number group, ← number rank, parameter, below⟩)
  | _ => pure none

def residue (core : Core) (nodes : Array (Array (Option Nat))) (index : Nat) (document : Document) : Read Residue := do
  let (origin :: _) :: _ ← document.value "origin" | malformed
  let origin ← number origin
  let ["instance", within] :: reason :: _ ← document.value "instantiation" | malformed
  let demander ← match reason with
    | ["root"] => pure none
    | ["demanded", "by", earlier, "at", node] => do
      unless (← cited nodes (← number earlier) (← number node)) == index do
        throw "the cited node refers to another residue"
      pure (some (← number earlier))
    | _ => malformed
  let [[signature]] ← document.value "signature" | malformed
  let body ← body (← document.value "body")
  pure {
    within := ← number within
    total := ← totalMark (← document.value "marks")
    signature := ← marked 't' signature
    links := (core.usesIn origin).zip body.term.references
    stage := 0
    origin, demander, body }

def variant (document : Document) : Read Variant := do
  let [[plain]] ← document.value "plain" | malformed
  let callbacks ← ((← document.value "callbacks").filter (· != ["none"])).mapM fun
    | [parameter, target, held] => do pure ⟨← number parameter, ← number target, ← number held⟩
    | _ => malformed
  pure ⟨← number plain, callbacks, ← body (← document.value "body")⟩

def bundle (format : Nat) (core : Core) (ground : Document) (rest : Array Document) : Read Bundle := do
  let types ← ground.table "types" typeRow
  let layouts ← ground.table "layouts" fun
    | [type, within] :: constructors => do
      pure (← number type, Layout.mk (← number within) (← constructors.mapM numbers))
    | _ => malformed
  let plain := rest.filter (·.has "residue")
  let nodes ← plain.mapM fun document => references <$> document.value "body"
  pure <| Hints.stages {
    limits := Hints.limits core (← statedLimits format core ground)
    instances := ← ground.table "instances" fun
      | [[scope], arguments, images] => do pure ⟨← number scope, ← numbers arguments, (← numbers images).toArray⟩
      | _ => malformed
    positions := Hints.positions core
    layouts := layouts.foldl (fun all (type, layout) => all.setIfInBounds type layout) (.replicate types.size default)
    residues := ← plain.mapIdxM (residue core nodes)
    variants := ← (rest.filter (·.has "variant")).mapM variant
    core, types }

def demand (nodes : Array (Array (Option Nat))) : Groups → Read Demand
  | [definition :: evidence :: method :: reason :: words] => do
    let definition ← number definition
    let reason ← match reason, ← numbers words with
      | "call", [node] => do pure (.call (← cited nodes definition node))
      | "pass", [node, earlier] => do pure (.pass (← cited nodes definition node) earlier)
      | "premise", [first, second] => pure (.premise first second)
      | _, _ => malformed
    pure ⟨definition, ← number evidence, ← number method, reason⟩
  | _ => malformed

/-- Each step's keyword and numbers. -/
def steps (last : Document) : Read (List (String × List Nat)) :=
  Array.toList <$> last.table "cycle" fun
    | [keyword :: words] => do pure (keyword, ← numbers words)
    | _ => malformed

def refutation (core : Core) (coreDocument last : Document) : Read Refutation := do
  let nodes ← coreDocument.table "bodies" (pure <| references ·)
  let cycle ← (← steps last).mapM fun
    | ("use", definition :: node :: parameter :: positions) => do
      pure ⟨.use definition (← cited nodes definition node), parameter, positions⟩
    | ("method", demand :: parameter :: positions) => pure ⟨.method demand, parameter, positions⟩
    | ("type", type :: parameter :: positions) => do
      pure ⟨← found "a type that a field holds" (Hints.holder core type), parameter, positions⟩
    | _ => malformed
  pure ⟨core, ← last.table "demands" (demand nodes), cycle⟩

end Monocert.Reader

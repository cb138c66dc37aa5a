import Monocert.Checker.Refutation
import Monocert.Reader.Hints
/-!
# Rules that no theorem rests on

They are checked so that the two verifiers can be compared on whole clauses, and on refutations of
format 1, whose claim is too weak to be worth a theorem.
-/
namespace Monocert.Unproved

/-- The height of every type, with a variable as high as its scope's limit. -/
def heights (table : TypeTable) (limits : Array (List Nat)) : Array Nat :=
  table.foldl (init := #[]) fun heights row =>
    heights.push <| match row.head with
      | .var scope number => (limits.getD scope []).getD number 0
      | _ => 1 + (row.children.map (heights.getD · 0)).foldl max 0

def atMost (small large : List Nat) : Bool := small.length == large.length && (small.zip large).all fun (a, b) => a ≤ b

/-- The rest of clauses 3.1 and 3.2: the limits of scopes, and the stated arguments. -/
def scopesAreLimited (format : Nat) (parents : Array Nat) (bundle : Bundle) (limits : Array (List Nat)) : Bool :=
  let core := bundle.core
  let ofScope (scope : Nat) := limits.getD scope []
  let inCore := heights core.types limits
  let ground := heights bundle.types limits
  let fit (heights : Array Nat) (types limits : List Nat) := atMost (types.map (heights.getD · 0)) limits
  limits.all (·.all (1 ≤ ·)) &&
  (core.definitions.zip bundle.limits).all (fun (definition, own) =>
    own.limits.all (1 ≤ ·) && atMost own.limits (ofScope definition.scope)) &&
  core.types.all (fun row => match row.head with
    | .data index => fit inCore row.children (ofScope (core.data index).scope)
    | _ => true) &&
  bundle.instances.all (fun within => fit ground within.arguments (ofScope within.scope)) &&
  bundle.residues.all (fun residue =>
    fit ground (bundle.instanceAt residue.within).arguments (bundle.limits.getD residue.origin default).limits) &&
  (format != 1 ||
    parents.zipIdx.all (fun (parent, scope) =>
      atMost (ofScope parent) ((ofScope scope).take (ofScope parent).length)) &&
    core.uses.all (fun
      | .definition index types _ => fit inCore types (ofScope (core.definition index).scope)
      | .method _ _ => true) &&
    core.evidences.all fun
      | .impl type impl _ => fit inCore (core.types.row type).children (ofScope (core.impl impl).scope)
      | .bound _ _ => true)

/-- The evidence that some body has, directly or as a premise. Premises are earlier rows. -/
def usedEvidence (core : Core) (uses : List Nat) : List Nat :=
  let direct := uses.flatMap fun use => match core.use use with
    | .definition _ _ evidence => evidence
    | .method _ evidence => [evidence]
  (List.range core.evidences.size).foldr (init := direct) fun index used =>
    match core.evidence index with
    | .impl _ _ premises => if used.contains index then premises ++ used else used
    | .bound _ _ => used

/-- A real step of format 1: the scope and variable that it leaves, those that it arrives at, and whether it grows. -/
def oldStep (core : Core) (parents : Array Nat) (step : String × List Nat) : Option (Head × Head × Bool) := do
  let (keyword, index :: parameter :: positions) := step | none
  let uses := (List.range core.definitions.size).flatMap core.usesIn
  if keyword == "scope" then
    let parent ← parents[index]?
    guard (parameter < (core.scope parent).variables)
    return (.var parent parameter, .var index parameter, false)
  let (scope, types) ← match keyword, core.use index, core.evidence index, (core.types.row index).head with
    | "use", .definition callee types _, _, _ => do
      guard (uses.contains index)
      pure ((core.definition callee).scope, types)
    | "row", _, .impl type impl _, _ => do
      guard ((usedEvidence core uses).contains index)
      pure ((core.impl impl).scope, (core.types.row type).children)
    | "type", _, _, .data held => do
      guard (Hints.holder core index).isSome
      pure ((core.data held).scope, (core.types.row index).children)
    | _, _, _, _ => none
  let leaf ← core.types.descend (← types[parameter]?) positions
  pure ((core.types.row leaf).head, .var scope parameter, !positions.isEmpty)

/-- Clause 13.5. -/
def oldCycleGrows (core : Core) (parents : Array Nat) (steps : List (String × List Nat)) : Bool :=
  (steps.mapM (oldStep core parents)).any fun real =>
    real.map (·.2.1) == (real.map (·.1)).rotateLeft && real.any (·.2.2)

end Monocert.Unproved

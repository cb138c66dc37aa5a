import Std.Data.HashMap
import Monocert.Meaning.Residues
/-!
# Hints

The bundle leaves some things for a verifier to work out. They are worked out here and then checked
like the rest, so the theorems hold however this file goes wrong.
-/
namespace Monocert.Hints

def positions (core : Core) : Array Nat :=
  let count (made : Array Nat × Std.HashMap Nat Nat) (owner : Nat) :=
    let position := made.2.getD owner 0
    (made.1.push position, made.2.insert owner (position + 1))
  (core.owners.foldl count (#[], {})).1

/-- Adds the heights of a type and of all its parts. -/
partial def addHeight (core : Core) (limits : List Nat) (heights : Std.HashMap Nat Nat) (type : Nat) :
    Std.HashMap Nat Nat :=
  if heights.contains type then heights
  else match (core.types.row type).head with
    | .var _ number => heights.insert type (limits.getD number 0)
    | _ =>
      let children := (core.types.row type).children.filter (· < type)
      let heights := children.foldl (addHeight core limits) heights
      heights.insert type (1 + (children.map (heights.getD · 0)).foldl max 0)

/-- What is demanded of the evidence that a callee is given. -/
def passed (stated : Array Limits) (callee : Nat) (evidence : List Nat) : List (Nat × Nat) :=
  (stated.getD callee default).needs.filterMap fun (bound, method) => evidence[bound]?.map (·, method)

partial def addDemand (core : Core) (stated : Array Limits) (demands : List (Nat × Nat)) (demand : Nat × Nat) :
    List (Nat × Nat) :=
  if demands.contains demand then demands
  else match core.evidence demand.1 with
    | .impl _ impl premises =>
      let further := (core.impl impl).methods[demand.2]?.toList.flatMap (passed stated · premises)
      further.foldl (addDemand core stated) (demand :: demands)
    | .bound _ _ => demand :: demands

/-- Adds the demands and the heights to each definition's stated limits and needs. -/
def limits (core : Core) (stated : Array Limits) : Array Limits :=
  stated.mapIdx fun definition own =>
    let uses := (core.usesIn definition).map core.use
    let direct := uses.flatMap fun
      | .definition callee _ evidence => passed stated callee evidence
      | .method position evidence => [(evidence, position)]
    let demands := direct.foldl (addDemand core stated) []
    let given := uses.flatMap fun | .definition _ types _ => types | .method _ _ => []
    let receivers := demands.flatMap fun demand =>
      match core.evidence demand.1 with
      | .impl type _ _ => (core.types.row type).children
      | .bound _ _ => []
    { own with demands, heights := ((given ++ receivers).foldl (addHeight core own.limits) {}).toList }

/-- Raises each residue's stage until it is past every constant that the residue can reach. -/
partial def stages (bundle : Bundle) : Bundle :=
  let positions := Std.HashMap.ofList bundle.constants.zipIdx
  let references := bundle.residues.map (·.body.term.references)
  let raise (index : Nat) (stages : Array Nat) :=
    let needed := (references.getD index []).map fun callee =>
      (positions[callee]?.map (· + 1)).getD (stages.getD callee 0)
    stages.setIfInBounds index (needed.foldl max 0)
  let rec settle (stages : Array Nat) : Array Nat :=
    let raised := (List.range stages.size).foldr raise stages
    if raised == stages then stages else settle raised
  let settled := settle (.replicate bundle.residues.size 0)
  { bundle with residues := bundle.residues.mapIdx fun index residue => { residue with stage := settled.getD index 0 } }

/-- For each part of a type, the reversed positions that lead to it. -/
partial def addPaths (types : TypeTable) (paths : Std.HashMap Nat (List Nat)) (type : Nat) (path : List Nat) :
    Std.HashMap Nat (List Nat) :=
  if paths.contains type then paths
  else (types.row type).children.zipIdx.foldl (fun paths (child, position) =>
    addPaths types paths child (position :: path))
    (paths.insert type path)

/-- A data declaration and its field that hold a type, and the way from that field to it. -/
def holder (core : Core) (type : Nat) : Option Edge :=
  core.dataTypes.toList.zipIdx.findSome? fun (data, index) =>
    data.constructors.flatten.findSome? fun field =>
      (addPaths core.types {} field [])[type]?.map fun path => .type type index field path.reverse

end Monocert.Hints

import Monocert.Meaning.Machine
/-!
# Running Core

Core runs without types. A generic function is one piece of code that is handed a dictionary for
each of its bounds, and a method is looked up in the dictionary while the program runs.
-/
namespace Monocert

inductive Dictionary where
  /-- An impl, with a dictionary for each of its own bounds. -/
  | impl (index : Nat) (premises : List Dictionary)
  /-- Calling a method of this one is stuck. -/
  | missing

structure CoreCode where
  definition : Nat
  dictionaries : List Dictionary

namespace Core
variable (core : Core)

/-- The dictionary that a piece of evidence builds from those that the function was given. -/
def dictionary (given : List Dictionary) (evidence : Nat) : Dictionary :=
  match core.evidence evidence with
  | .bound _ position => given.getD position .missing
  | .impl _ impl premises =>
    .impl impl <| premises.map fun premise =>
      if premise < evidence then dictionary given premise else .missing

def select (position : Nat) : Dictionary → Option CoreCode
  | .impl impl premises => (core.impl impl).methods[position]?.map (⟨·, premises⟩)
  | .missing => none

def program : Program CoreCode Nat where
  literals := core.literals
  body code := core.definitions[code.definition]?.map (·.body)
  definition code := code.definition
  link code use :=
    match core.use use with
    | .definition index _ evidence => some ⟨index, evidence.map (core.dictionary code.dictionaries)⟩
    | .method position evidence => core.select position (core.dictionary code.dictionaries evidence)

/-- A run from one of `core.entries`. Only the constants that are in use are evaluated. -/
def entry (inUse : Nat → Bool) (root : Nat) : Entry CoreCode where
  constants := (core.constants.filter inUse).map (⟨·, []⟩)
  root := ⟨root, []⟩
  printer := core.printer.map (⟨·, []⟩)

end Core
end Monocert

import Monocert.Checker.Accept
/-! # The checker: the rules, decided one after another -/
namespace Monocert.Bundle

def guard (name : String) (rule : Prop) [Decidable rule] : Except String (PLift rule) :=
  if holds : rule then .ok ⟨holds⟩ else .error name

/-- The checker. It gives the name of the first rule that fails, or the proof that none does. -/
def check (bundle : Bundle) : Except String (PLift bundle.Accepted) := do
  let ⟨core⟩ ← guard "V_CORE" bundle.core.WellFormed
  let ⟨limited⟩ ← guard "V_FINITE" (bundle.core.Limited bundle.limits)
  let ⟨ground⟩ ← guard "V_FORM: ground types" bundle.GroundTypesHold
  let ⟨instances⟩ ← guard "V_FORM: instances" bundle.InstancesHold
  let ⟨origins⟩ ← guard "V_FORM: origins" bundle.OriginsHold
  let ⟨images⟩ ← guard "V_CLOSED: images" bundle.ImagesAreRight
  let ⟨references⟩ ← guard "V_CLOSED: references" bundle.ReferencesAreRight
  let ⟨roots⟩ ← guard "V_CLOSED: roots" bundle.RootsHaveResidues
  let ⟨keys⟩ ← guard "V_MINIMAL: keys" bundle.KeysDiffer
  let ⟨demanded⟩ ← guard "V_MINIMAL: demands" bundle.AllAreDemanded
  let ⟨bodies⟩ ← guard "V_BODY: bodies" bundle.BodiesAreOrigins
  let ⟨layouts⟩ ← guard "V_BODY: layouts" bundle.LayoutsAreRight
  let ⟨typed⟩ ← guard "V_BODY: types" bundle.BodiesAreTyped
  let ⟨constants⟩ ← guard "V_CORE: constants" bundle.ConstantsAreOrdered
  let ⟨printer⟩ ← guard "V_CORE: the printer" bundle.PrinterFits
  let ⟨variants⟩ ← guard "V_CALLBACK" bundle.VariantsSimulate
  let ⟨marks⟩ ← guard "V_TOTAL" bundle.MarksHold
  pure ⟨{ core, limited, ground, instances, origins, images, references, roots, keys, demanded, bodies,
          layouts, typed, constants, printer, variants, marks }⟩

end Monocert.Bundle

import Monocert.Checker.Finite
import Monocert.Checker.Residues
import Monocert.Checker.Total
import Monocert.Checker.Variants
/-! # All the rules for certificates -/
namespace Monocert.Bundle

structure Accepted (bundle : Bundle) : Prop where
  core : bundle.core.WellFormed
  limited : bundle.core.Limited bundle.limits
  ground : bundle.GroundTypesHold
  instances : bundle.InstancesHold
  origins : bundle.OriginsHold
  images : bundle.ImagesAreRight
  references : bundle.ReferencesAreRight
  roots : bundle.RootsHaveResidues
  keys : bundle.KeysDiffer
  demanded : bundle.AllAreDemanded
  bodies : bundle.BodiesAreOrigins
  layouts : bundle.LayoutsAreRight
  typed : bundle.BodiesAreTyped
  constants : bundle.ConstantsAreOrdered
  printer : bundle.PrinterFits
  variants : bundle.VariantsSimulate
  marks : bundle.MarksHold

end Monocert.Bundle

#include "base/code/specialization.h"

Residue specialization_start_variant(const Specialization *specialization, uint32_t plain, Callbacks callbacks) {
  Residue variant = specialization->residues.items[plain];
  variant.plain = plain;
  variant.callbacks = callbacks;
  variant.demand = (Demand){NONE, 0};
  for (uint32_t i = 0; i < callbacks.count; i++) {
    const Residue *target = &specialization->residues.items[callbacks.items[i].target];
    variant.totality.marked &= target->totality.marked;
    variant.pure &= target->pure;
  }
  return variant;
}

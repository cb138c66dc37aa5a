// Finds the residues that end because they descend structurally or count up to a limit (V_TOTAL in specs/rules.md).
#ifndef MONO_TOTALITY_H
#define MONO_TOTALITY_H

#include "base/code/core.h"
#include "base/code/specialization.h"

// Why a plain residue is not total.
typedef struct {
  uint32_t residue, node; // The node that stands in the way: its own, or one of a residue that it is recursive with.
  uint32_t callee;        // If that node only refers to a residue that is not total, that one; else NONE.
  const char *reason;     // Completes "this ...": "calls an extern". NULL if nothing stands in the way.
} Obstacle;

typedef struct {
  Totality *marks;     // By plain residue.
  Obstacle *obstacles; // Likewise. Following `callee` ends at the root cause.
} TotalityVerdicts;

TotalityVerdicts totality_judge(Arena *arena, const Core *core, const Specialization *specialization);

#endif

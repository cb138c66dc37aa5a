// From terms back to finished types.
#ifndef FRONTEND_CHECK_TYPES_FREEZE_H
#define FRONTEND_CHECK_TYPES_FREEZE_H

#include "frontend/check/types/term.h"

// Results are remembered in the terms, so nothing may be unified between the uses of one Freezer.
typedef struct {
  Terms *terms;
  uint32_t stamp;
  // If not 0, variable i of the result stands for `variables.items[i]`: a part of this rank or less, or a younger
  // unknown. If 0, a rigid variable becomes its position, and an unknown is a hole and becomes Unit.
  uint32_t boundary;
  TermList variables;
} Freezer;

Freezer freezer_start(Terms *terms, uint32_t boundary);
// Also sets `has_hole` in the term that `term_find` gives.
uint32_t term_freeze(Freezer *freezer, Term *term);

#endif

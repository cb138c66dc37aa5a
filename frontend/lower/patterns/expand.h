// Turns the arms of a match into clauses that have only tests, which is what coverage.h takes.
#ifndef FRONTEND_LOWER_PATTERNS_EXPAND_H
#define FRONTEND_LOWER_PATTERNS_EXPAND_H

#include "frontend/lower/patterns/clause.h"

typedef struct {
  Clauses clauses;  // Those of each arm in turn.
  Numbers ends;     // By arm: where its clauses end.
  uint64_t written; // How many tests, ranges and alternatives the source has.
} Expansion;

// Sets the `cuts` of each part that a range matches. Returns false if there would be too many clauses.
bool expand_arms(Parts *parts, const Arm *arms, uint32_t count, Expansion *out);
// The Int or Char that a cut stands for. Cuts number the Chars without the gap that the surrogates leave.
int64_t cut_value(const Parts *parts, uint32_t part, int64_t cut);

#endif

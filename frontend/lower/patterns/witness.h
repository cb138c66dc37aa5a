// Spells the value that a match misses.
#ifndef FRONTEND_LOWER_PATTERNS_WITNESS_H
#define FRONTEND_LOWER_PATTERNS_WITNESS_H

#include "frontend/lower/patterns/clause.h"

// `missing` is what `coverage_of_all` found for `clauses`. The result is a pattern, cut short if it is very long.
Text witness_text(const Parts *parts, const Clause *clauses, uint32_t count, const Clause *missing);

#endif

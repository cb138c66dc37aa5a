// Decides whether a set of clauses covers all that another clause matches.
#ifndef FRONTEND_LOWER_PATTERNS_COVERAGE_H
#define FRONTEND_LOWER_PATTERNS_COVERAGE_H

#include "frontend/lower/patterns/clause.h"

typedef struct Coverage Coverage;

typedef enum { COVERED, NOT_COVERED, COVERAGE_TOO_COSTLY } CoverageVerdict;

// Starts with the empty set. `clauses` are all that will be added or asked about. Work is taken from `*fuel`.
Coverage *coverage_start(const Parts *parts, const Clause *clauses, uint32_t count, int64_t *fuel);
void coverage_add(Coverage *coverage, const Clause *clause);
CoverageVerdict coverage_of_clause(Coverage *coverage, const Clause *clause);
// Asks about every value. For NOT_COVERED, `missing` gets tests that no covered value passes; on a part with literals
// for patterns, the tag is then NONE, and means any literal that no clause has there.
CoverageVerdict coverage_of_all(Coverage *coverage, Clause *missing);

#endif

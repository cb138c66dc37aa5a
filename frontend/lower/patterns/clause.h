// Patterns in flat form. A *part* is a position in the matched value, and a *clause* is one pattern as the tests that
// it makes of parts and the locals that it binds to them. With the whole value as part 0:
//
//   (Some(x), [])    parts: 1 = field 0 of 0, 2 = field 0 of 1 as Some, 3 = field 1 of 0
//                    tests: 1 is Some, 3 is Nil       bindings: x is 2
//
// Wildcards and types with one constructor leave no test, and a list pattern of any length is no deeper than another.
// A range or some alternatives are left as they are, *nested*, beside the part that they match.
#ifndef FRONTEND_LOWER_PATTERNS_CLAUSE_H
#define FRONTEND_LOWER_PATTERNS_CLAUSE_H

#include "frontend/check/program.h"
#include "frontend/core/builder.h"

typedef struct {
  uint32_t parent, constructor, field; // The parent is an earlier part; NONE for part 0.
  uint32_t type;
  uint32_t constructor_count; // Of its type; 0 where patterns are literals.
  bool has_children;
  // For coverage, where ranges have cut an Int or a Char into intervals that count as its constructors: the least value
  // of each. Otherwise NULL.
  const int64_t *cuts;
} Part;

typedef struct {
  uint32_t part;
  uint32_t tag; // A constructor, or a literal.
} Test;

typedef struct {
  uint32_t part, local;
} PartBinding;

typedef struct {
  uint32_t part;
  const TypedPattern *pattern; // TYPED_PATTERN_RANGE or TYPED_PATTERN_CHOICE.
} Nested;

typedef struct {
  ARRAY(Test) tests; // By rising part, so each comes after those that show that its part exists.
  ARRAY(PartBinding) bindings;
  ARRAY(Nested) nested;
} Clause;

typedef ARRAY(Clause) Clauses;

// The parts that the clauses of one match share.
typedef struct {
  Arena *arena;
  const CheckedProgram *program;
  CoreBuilder *literals;
  ARRAY(Part) list;
  Table index;
} Parts;

Parts parts_start(Arena *arena, const CheckedProgram *program, CoreBuilder *literals, uint32_t type);
// Returns NONE if no clause mentions that part.
uint32_t parts_find(const Parts *parts, uint32_t parent, uint32_t constructor, uint32_t field);
// For a pattern that matches the given part.
Clause clause_make(Parts *parts, uint32_t part, const TypedPattern *pattern);
void clause_sort_tests(Clause *clause);

#endif

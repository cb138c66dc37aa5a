// Checks that routines are well formed, so that a wrong pass is a fault of the compiler and not a wrong program.
#ifndef BACKEND_CHECK_CHECK_H
#define BACKEND_CHECK_CHECK_H

#include "backend/code/module.h"

// What a pass gives, and all later ones must keep. A set of these is a mask.
typedef enum {
  PROMISE_BARE_UNITS = 1, // Every operand of type Unit is the bare constructor.
  PROMISE_NO_CHAINS = 2,
  PROMISE_NO_APPLIES = 4,
} Promise;

// The rule that a routine breaks, or NULL, and where.
typedef struct {
  const char *rule;
  uint32_t step;
} Flaw;

typedef struct {
  const Module *module;
  unsigned promises;
  Table signatures; // The types at which the verified program uses each primitive, extern and graph.
} Checker;

// Call it on a module that has just been imported.
Checker check_start(const Module *module);
// Scopes, regions, variables, unset values and views; then the types; then what is present; then ownership, which only
// chains can express.
Flaw check_routine(Arena *scratch, const Checker *checker, const Routine *routine);
// The rule that a packed union's layout breaks, or NULL.
const char *check_layout(const Module *module, uint32_t type);

// The parts of `check_routine` that have files of their own. Each assumes those before it.
Flaw check_types(const Checker *checker, const Routine *routine);
Flaw check_presence(Arena *scratch, const Module *module, Steps steps);
Flaw check_ownership(Arena *scratch, const Module *module, Steps steps);

#endif

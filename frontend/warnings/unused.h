// Finding what warnings.h describes, in the program's own files. The program has been checked, and has no error so far.
#ifndef FRONTEND_WARNINGS_UNUSED_H
#define FRONTEND_WARNINGS_UNUSED_H

#include "frontend/check/checker.h"

void unused_report(Checker *checker);

// ---- Its parts

// A leading `_` says that a name is meant to be unused.
static inline bool unused_is_meant(Text name) {
  return name.length == 0 || name.bytes[0] == '_';
}

// Imports and private functions.
void unused_report_declarations(Checker *checker, Arena *scratch, uint32_t module);

// What each function can do beyond giving a value. It is worked out at the first question.
typedef struct {
  const CheckedProgram *program;
  Arena *arena;
  uint8_t *by_function; // Or NULL.
} Effects;

// True unless evaluating it surely does nothing that the program could notice, but for a crash of arithmetic or an
// index.
bool effects_are_possible(Effects *effects, const TypedExpression *expression);

#endif

// The calls that a loop can make in place of a recursion.
#ifndef BACKEND_PASSES_TAILS_H
#define BACKEND_PASSES_TAILS_H

#include "backend/code/module.h"

// A call whose result is returned, either as it is or at the end of a *path*. Each step of that is the only user of the
// one before: a constructor, or a call of an appender. So `[x, ..(ys ++ f(n))]` is a tail call of `f`.
typedef struct {
  uint32_t call, exit;
  Numbers path; // From the inside out.
} TailCall;

typedef ARRAY(TailCall) TailCalls;

// An *appender*, such as `append`, always ends, has no effect, and uses one parameter only as the end of its result. So
// it can run before that argument is known.
typedef struct {
  TailCalls calls; // In order.
  uint32_t tail;   // For an appender, that parameter; else NONE.
  Routine before;  // For an appender, a copy of it that stays as it is when the routine becomes a loop.
} Tails;

// By routine.
Tails *tails_find(const Module *module);
// Whether the path's step at `index` may be left with a hole where the step before it belongs.
bool tails_has_hole(const Module *module, const Routine *routine, TailCall site, uint32_t index);
// Which operand of the path's step at `index` the step before it is.
uint32_t tails_operand(const Routine *routine, TailCall site, uint32_t index);

#endif

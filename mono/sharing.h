// Which tasks and callbacks may run in parallel: the marks that V_SHARING of specs/rules.md checks.
#ifndef MONO_SHARING_H
#define MONO_SHARING_H

#include "base/code/core.h"
#include "base/code/specialization.h"

// What keeps a hand-over from running in parallel, or a function from being isolated.
typedef enum {
  HINDRANCE_NONE,
  HINDRANCE_UNKNOWN_FUNCTION, // The node is a function value, or holds one, whose code is not known there.
  HINDRANCE_MUTABLE_CAPTURE,  // The node is held by the function that is handed over.
  HINDRANCE_PASSES_FUNCTION,  // The node is a closure that takes or gives a function.
  HINDRANCE_MUTABLE_CONSTANT,
  HINDRANCE_GO_TAKES_FUNCTION, // The node gets from Go a function that takes one.
  HINDRANCE_GRAPH_EFFECT,      // The node mentions a function that is not pure.
} HindranceKind;

typedef struct {
  HindranceKind kind;
  uint32_t residue, node; // `residue` has the body that runs, so it may be a variant without callbacks.
} Hindrance;

typedef struct {
  uint32_t function;      // As references name it.
  uint32_t residue, node; // As in a Hindrance.
  Hindrance hindrance;
} Handover;

typedef ARRAY(Handover) Handovers;

// The hand-overs that the roots and constants can reach, by rising function and node.
Handovers sharing_judge(Arena *arena, const Core *core, const Specialization *specialization);
// Fills in `sharing`, once there are variants.
void sharing_mark(Arena *arena, const Core *core, Specialization *specialization);

#endif

// Finds the *stages* of pipelines: calls that make a list which is only walked once, and the calls that walk it. Fusion
// and reuse need both loops in one routine, so these are worth inlining. It is only advice: nothing relies on it.
#ifndef BACKEND_PASSES_PIPELINES_H
#define BACKEND_PASSES_PIPELINES_H

#include "backend/code/calls.h"

typedef struct {
  Map stages; // From a routine and the position of a call in it.
} Pipelines;

Pipelines pipelines_find(const Module *module, const CallGraph *calls);

static inline bool pipelines_has_stage(const Pipelines *pipelines, uint32_t routine, uint32_t position) {
  return map_get(&pipelines->stages, map_pair(routine, position)) != NONE;
}

#endif

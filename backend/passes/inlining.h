// Which calls are worth replacing by the callee's body.
#ifndef BACKEND_PASSES_INLINING_H
#define BACKEND_PASSES_INLINING_H

#include "backend/code/calls.h"

typedef struct {
  const Module *module;
  CallGraph calls;
  uint32_t *costs; // By routine: roughly its size, with what will be inlined into it.
  bool *moved;     // By routine: whether it has been inlined because it is named only once.
  uint32_t small, movable;
} Inlining;

// Where a call stands.
typedef struct {
  uint32_t host;  // The routine that is being rebuilt, or the one that it is the closure of.
  uint32_t grown; // How many steps have been inlined into it so far.
  uint32_t depth; // How many inlined calls enclose this one.
  uint32_t recursive_depth;
  bool is_copy; // Whether the code around it may also stand elsewhere.
} CallSite;

Inlining inlining_prepare(const Module *module);
// Whether to inline. If so, turns the site into that of the calls in the callee's body.
bool inlining_enter(Inlining *inlining, uint32_t callee, CallSite *site);

#endif

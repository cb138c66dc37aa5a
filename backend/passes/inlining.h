// Which calls are worth replacing by the callee's body.
#ifndef BACKEND_PASSES_INLINING_H
#define BACKEND_PASSES_INLINING_H

#include "backend/code/calls.h"
#include "backend/passes/pipelines.h"

// What is known of a routine before anything is inlined.
typedef struct {
  uint32_t cost;       // Roughly its size, with what will be inlined into it.
  uint32_t least_cost; // The same, with only what is inlined into it in any build.
  bool may_crash;      // In those steps.
  bool is_planned;     // It is named once, and its caller's cost includes it.
  bool is_moved;       // It is named once, and has been inlined there.
} InliningFacts;

typedef struct {
  const Module *module;
  CallGraph calls;
  InliningFacts *facts; // By routine.
  Pipelines pipelines;
} Inlining;

// The inlined calls around a step.
typedef struct {
  uint32_t host; // The routine that is being rebuilt, or the one that it is the closure of.
  uint32_t depth, recursive_depth;
  bool is_copy;   // Whether the code may also stand elsewhere.
  bool is_hot;    // Whether it is in a loop of one of its callers.
  bool is_wanted; // Whether it is inlined so that a list or a Ref need not be made.
} CallSite;

typedef struct {
  uint32_t callee;
  uint32_t caller, position; // Of the `call`, or of an `apply` that has turned out to be one.
  uint32_t host_size;        // In steps, so far.
  bool is_in_loop;           // Of the caller.
  bool takes_new_ref;        // One that the host makes. The plan takes a loop's own Ref parameters for such.
} CallFacts;

// Also sets each routine's `is_hot`.
Inlining inlining_prepare(const Module *module);
// Whether to inline. If so, turns the site into that of the calls in the callee's body.
bool inlining_enter(Inlining *inlining, CallFacts call, CallSite *site);

#endif

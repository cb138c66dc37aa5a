// Go's own inliner gives up early and cannot fold what it inlines. So small routines are copied into their callers
// here, and routines that are named once are moved there, which also leaves Go fewer functions to compile. Every limit
// is a constant for each routine, so the output stays linear.
#include "backend/passes/inlining.h"

#include "backend/passes/fold.h"

enum { MAXIMUM_DEPTH = 60, MAXIMUM_GROWTH = 1200 };

static uint32_t step_cost(const Inlining *inlining, uint32_t caller, const Step *step) {
  const uint32_t *component = inlining->calls.components.of;
  if (step->kind == STEP_CALL && fold_is_three_way(inlining->module, module_routine(inlining->module, step->index)))
    return 1;
  if (step->kind == STEP_CALL && component[step->index] != component[caller] &&
      inlining->costs[step->index] <= inlining->small)
    return inlining->costs[step->index];
  if (step->kind == STEP_PARAMETER || step->kind == STEP_VARIABLE || step_is_immediate(step) ||
      step_ends_region(step->kind))
    return 0;
  return 1 + step->operands.count / 3;
}

Inlining inlining_prepare(const Module *module) {
  const uint32_t count = module->routines.count;
  Inlining inlining = {.module = module,
                       .calls = calls_find(module, false),
                       .costs = ARENA_NEW(module->arena, uint32_t, count),
                       .moved = ARENA_NEW(module->arena, bool, count),
                       .small = module->is_large ? 3 : 32,
                       .movable = module->is_large ? 400 : 120};
  for (uint32_t i = 0; i < count; i++) {
    const Routine *routine = module_routine(module, inlining.calls.components.members[i]);
    for (uint32_t k = 0; routine != NULL && k < routine->steps.count; k++)
      inlining.costs[routine->number] += step_cost(&inlining, routine->number, &routine->steps.items[k]);
  }
  return inlining;
}

bool inlining_enter(Inlining *inlining, uint32_t callee, CallSite *site) {
  const CallGraph *calls = &inlining->calls;
  const uint32_t cost = inlining->costs[callee];
  if (site->depth >= MAXIMUM_DEPTH || (site->grown > MAXIMUM_GROWTH && (cost > 4 || site->depth > 2)))
    return false;
  const bool is_recursive = calls->recursive[callee];
  const bool is_only = calls->references[callee] == 1 && !module_routine(inlining->module, callee)->pinned;
  if (is_only && !site->is_copy && !inlining->moved[callee] && cost <= inlining->movable) {
    inlining->moved[callee] = true;
  } else {
    const bool may_unroll =
        calls->components.of[callee] == calls->components.of[site->host] && site->recursive_depth < 1;
    if (cost > inlining->small || (is_recursive && !may_unroll))
      return false;
    site->is_copy = true;
    site->recursive_depth += is_recursive;
  }
  site->depth++;
  return true;
}

// Decides, for one version of a routine, which trees it owns, which it gives away and which nodes it writes over.
#ifndef BACKEND_PASSES_TREES_PLAN_H
#define BACKEND_PASSES_TREES_PLAN_H

#include "backend/check/trees.h"
#include "backend/passes/trees/survey.h"

typedef struct {
  uint32_t callee; // Of a call: a version, or NONE if it neither takes nor gives a holder.
  Parts waiting;   // Of a step that runs code: the dead nodes that may be written over afterwards.
  // Of a `construct`: the value whose node it takes. Of a call: the one that it passes as a spare. Else NONE.
  uint32_t node;
} TreeAction;

typedef struct {
  Survey survey;
  TreeAction *actions; // By step. NULL if the routine is too large, too tangled or refused, and so is left as it is.
  Parts overwritten;
  // As in a Version.
  uint64_t kept;
  bool shares_result, gains;
} TreePlan;

// It rests on what is known so far of the versions that it calls, and is in the module's scratch arena.
TreePlan tree_plan_make(Forest *forest, uint32_t version);
// Whether the value is what that field of the owned node has held all along.
bool tree_plan_is_field(const Survey *survey, uint32_t value, uint32_t node, uint32_t field);

#endif

// From the drafts of one declaration to definitions of Core.
#ifndef FRONTEND_LOWER_LIFT_LIFT_H
#define FRONTEND_LOWER_LIFT_LIFT_H

#include "frontend/lower/body/draft.h"

// What some inner functions that reach each other, or one that stands alone, take before their own parameters.
struct CaptureGroup {
  Outers captures; // Values only.
  Outers passed;   // The captures, or the one environment that holds them.
  bool boxed;
  Map positions;            // If boxed: of each capture, by its index.
  const CaptureGroup *link; // If not NULL, the last capture is the environment of this group, and stands for its own.
};

// Sets `group` and `is_generic` in each lifted draft, and fills the spare nodes that build environments.
void lift_find_captures(Writer *writer);
// Writes the draft's definition. The lambdas that it refers to have theirs.
void lift_finish(Writer *writer, Draft *draft);

// Whether a lifted function has no type variables or bounds of its own.
static inline bool draft_inherits_scope(const Draft *draft) {
  return draft->scope == draft->parent->scope;
}

static inline const DraftNode *outer_node(const Outer *outer) {
  return &outer->owner->nodes.items[outer->node];
}

#endif

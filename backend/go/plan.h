// How one routine's steps become Go statements.
#ifndef BACKEND_GO_PLAN_H
#define BACKEND_GO_PLAN_H

#include "backend/code/module.h"

// The target of a `return`, where steps are the targets of jumps.
enum { PLAN_RETURN = INT32_MAX };

typedef struct {
  bool is_folded;       // It is written where it is used, and is no statement.
  bool is_named;        // It must have a variable, even if it is an immediate.
  bool has_source_name; // See debug/names.h.
  bool takes_over;      // A variable that is Go's variable for its first value, which has no other use.
  bool falls;           // A jump or return that Go makes by running off the end of a branch.
  bool has_label;       // A block or loop to which some jump goes by name.
  bool has_else;        // The last part of a switch: what follows the tests must be a branch of its own.
  uint32_t loop;        // The innermost loop around it, or NONE.
  uint32_t site;        // The statement in which it is evaluated.
  // For a routine that is split into parts, each a Go function:
  uint32_t part;     // The first step of the innermost part around it, or NONE.
  uint32_t part_end; // If a part starts here, its last step. Else 0.
  uint32_t slot;     // If several parts use it, its position among the frame's values of its type. Else NONE.
} StepPlan;

typedef struct {
  StepPlan *steps;
  const uint32_t *uses;
  const uint8_t *constant_depths;
  bool is_split;
  Members frame; // The values that the parts share: one array for each type.
} Plan;

Plan plan_routine(Arena *arena, const Module *module, const Routine *routine);
// The two halves of that which have files of their own.
void plan_expressions(Arena *arena, const Module *module, Steps steps, Plan *plan);
void plan_parts(Arena *arena, Steps steps, Plan *plan);

// Whether the switch makes just one test, and so is written as an `if`.
bool plan_is_if(Steps steps, uint32_t opener);

#endif

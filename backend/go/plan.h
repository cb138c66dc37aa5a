// How one routine's steps become Go statements.
#ifndef BACKEND_GO_PLAN_H
#define BACKEND_GO_PLAN_H

#include "backend/code/module.h"
#include "backend/go/slot_sets.h"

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
  uint32_t slot;     // If it is in the frame, its position among the values of its type there. Else NONE.
  uint32_t dropped;  // The set of slots that are cleared just before it.
  Numbers taken;     // The values in those that it still reads, which are first copied to locals.
  bool is_taken;     // Only while such a statement is being written: the value is in its local.
} StepPlan;

// The slots that one word of a set stands for: those of a type, from `first` on.
typedef struct {
  uint32_t type, first;
} FrameWord;

typedef struct {
  StepPlan *steps;
  const uint32_t *uses;
  const uint8_t *constant_depths;
  bool is_split;
  Members frame; // The values that the parts share: one array for each type.
  SlotSets sets; // Of the slots that hold pointers.
  ARRAY(FrameWord) words;
} Plan;

Plan plan_routine(Arena *arena, const Module *module, const Routine *routine);
// The stages of that which have files of their own.
void plan_expressions(Arena *arena, const Module *module, Steps steps, Plan *plan);
void plan_parts(Arena *arena, const Module *module, Steps steps, Plan *plan);
void plan_drops(Arena *arena, const Module *module, Steps steps, Plan *plan);

// Whether the switch makes just one test, and so is written as an `if`.
bool plan_is_if(Steps steps, uint32_t opener);

#endif

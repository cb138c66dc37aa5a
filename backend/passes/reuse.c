// A loop that walks a list which nothing else can see, and makes a cell of the same type for each one that it leaves,
// writes over that cell instead. So `reverse` of an accumulator allocates nothing.
//
// This file only proposes. For each such loop it marks the list that is walked, and all that the list is made from, as
// owned, and has the new cells take the old ones. The result is kept only if check/ownership.c confirms every mark.
//
// Flat cells may come from pools, which are safe for space only while each batch is a stretch of one list (see
// pools.c). So they are reused only by a loop that moves every cell, in order, to one other list.
#include "backend/check/check.h"
#include "backend/code/cells.h"
#include "backend/passes/passes.h"

enum { MOST_PROPOSALS = 16 };

typedef struct {
  const Module *module;
  Arena *scratch;
  Steps steps;
  Numbers *updates; // By variable or chain: its sets or links.
  Arena *memory;    // The routine's.
} Reuser;

// The latest cell that is made for the round that ends at this set, which leaves a cell of the same type; or NONE.
static uint32_t find_new_cell(const Reuser *reuser, uint32_t set) {
  const Step *steps = reuser->steps.items;
  const uint32_t variable = steps[set].operands.items[0];
  const Step *value = &steps[steps[set].operands.items[1]];
  if (!cells_is_tail(reuser->module, reuser->steps, value) || value->operands.items[0] != variable)
    return NONE;
  for (uint32_t i = set; !step_steers(steps[i].kind); i--)
    if (steps[i].type == value->type && cells_link(reuser->module, &steps[i]) != NONE &&
        !cells_has_source(reuser->module, &steps[i]))
      return i;
  return NONE;
}

// Pushes the lists that this one is made from.
static void push_sources(const Reuser *reuser, uint32_t list, Numbers *pending) {
  const Step *steps = reuser->steps.items, *step = &steps[list];
  const uint32_t link = cells_link(reuser->module, step);
  for (uint32_t i = 0; i < step->operands.count; i++)
    if (link == NONE || i == link)
      ARRAY_PUSH(reuser->scratch, pending, step->operands.items[i]);
  for (uint32_t i = 0; i < reuser->updates[list].count; i++)
    ARRAY_PUSH(reuser->scratch, pending, steps[reuser->updates[list].items[i]].operands.items[1]);
}

// An owned cell must be made where it stands, and read where it stands.
static void mark_owned(const Reuser *reuser, uint32_t walker) {
  Step *steps = reuser->steps.items;
  Numbers pending = {0};
  ARRAY_PUSH(reuser->scratch, &pending, walker);
  while (pending.count > 0) {
    const uint32_t list = pending.items[--pending.count];
    if (steps[list].is_owned || step_is_immediate(&steps[list]) || steps[list].type != steps[walker].type)
      continue;
    steps[list].is_owned = true;
    steps[list].kind = steps[list].kind == STEP_CONSTRUCT ? STEP_ALLOCATE : steps[list].kind;
    push_sources(reuser, list, &pending);
  }
  for (uint32_t i = 0; i < reuser->steps.count; i++)
    if (steps[i].kind == STEP_FIELD && steps[steps[i].operands.items[0]].is_owned)
      steps[i].kind = STEP_LOAD;
}

// Whether the loop has one test, for the end of the list, and otherwise only adds its new cell to another list.
static bool moves_every_cell(const Reuser *reuser, uint32_t walker) {
  const Step *steps = reuser->steps.items;
  const uint32_t set = reuser->updates[walker].items[0], cell = find_new_cell(reuser, set);
  uint32_t jump = set, tests = 0;
  while (steps[jump].kind != STEP_JUMP)
    jump++;
  const uint32_t loop = steps[jump].operands.items[0];
  bool is_added = false;
  for (uint32_t i = loop; i < steps[loop].next && tests <= 1; i++) {
    if (steps[i].kind == STEP_SWITCH)
      tests += steps[i].operands.items[0] == walker ? 1 : 2;
    is_added |= step_traits[steps[i].kind].updates && cell != NONE &&
                cells_extension(reuser->module, reuser->steps, &steps[i]) == cell;
  }
  return tests == 1 && is_added;
}

static bool has_new_cells(const Reuser *reuser, uint32_t walker) {
  const Step *step = &reuser->steps.items[walker];
  if (step->kind != STEP_VARIABLE || step->operands.count == 0 || cells_type_link(reuser->module, step->type) == NONE ||
      reuser->updates[walker].count == 0 || reuser->steps.items[step->operands.items[0]].kind != STEP_VARIABLE)
    return false;
  if (cells_are_flat(reuser->module, step->type))
    return moves_every_cell(reuser, walker);
  for (uint32_t i = 0; i < reuser->updates[walker].count; i++)
    if (find_new_cell(reuser, reuser->updates[walker].items[i]) != NONE)
      return true;
  return false;
}

static void propose(const Reuser *reuser, uint32_t walker) {
  const Steps steps = reuser->steps;
  const Step *before = arena_copy(reuser->scratch, steps.items, steps.count * sizeof(Step));
  mark_owned(reuser, walker);
  for (uint32_t i = 0; i < reuser->updates[walker].count; i++) {
    const uint32_t position = find_new_cell(reuser, reuser->updates[walker].items[i]);
    if (position == NONE)
      continue;
    Step *cell = &steps.items[position];
    cell->kind = STEP_ALLOCATE;
    cell->operands.capacity = 0; // So that the push copies them, and `before` keeps its own.
    ARRAY_PUSH(reuser->memory, &cell->operands, walker);
  }
  if (check_ownership(reuser->scratch, reuser->module, steps).rule != NULL)
    memcpy(steps.items, before, steps.count * sizeof(Step));
}

void pass_reuse(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!steps_have_kind(steps, STEP_LOOP) || !cells_are_few(module, steps))
    return;
  const Reuser reuser = {module, module->scratch, steps, ARENA_NEW(module->scratch, Numbers, steps.count),
                         &routine->memory};
  for (uint32_t i = 0; i < steps.count; i++)
    if (step_traits[steps.items[i].kind].updates)
      ARRAY_PUSH(module->scratch, &reuser.updates[steps.items[i].operands.items[0]], i);
  for (uint32_t i = 0, proposals = 0; i < steps.count && proposals < MOST_PROPOSALS; i++) {
    if (has_new_cells(&reuser, i)) {
      propose(&reuser, i);
      proposals++;
    }
  }
}

// A list that has just been built, and that nothing else can see, is *owned*. A loop that walks an owned list and makes
// a cell of the same type for each one that it leaves writes over that cell instead. So `reverse` of an accumulator
// allocates nothing, nor do the later stages of `range(0, n) |> map(f) |> filter(p)`, once they have been inlined.
#include "backend/code/cells.h"
#include "backend/passes/passes.h"

enum { LONGEST_LOOK_AHEAD = 400 };

// What the uses of a step are.
typedef struct {
  uint32_t all;
  uint32_t sets;       // As the variable of a `set`.
  uint32_t extensions; // Sets that add a private cell to it, at the front or through a hole.
  uint32_t advances;   // Sets to its own tail.
  uint32_t tail_uses;  // Of its tail, for any purpose.
  uint32_t tests, fields;
  uint32_t owned_sets; // Sets to an owned list, so far.
  bool leaks;          // For a hole or the Ref that it starts as: it is given a list that others may see.
} Uses;

typedef struct {
  const Module *module;
  Steps steps;
  Uses *uses;
  const uint32_t *loops;
  bool *is_consumed; // By step: a variable that walks an owned list, and does nothing else with its cells.
} Reuser;

static bool is_primitive(const Step *step, Primitive primitive) {
  return step->kind == STEP_PRIMITIVE && step->index == primitive;
}

// A hole stays private while it is given only bare constructors, and cells whose own link is the next hole.
static void survey_store(Reuser *reuser, const Step *store) {
  const uint32_t value = store->operands.items[0];
  const Step *cell = &reuser->steps.items[value], *hole = &reuser->steps.items[store->operands.items[1]];
  const bool is_private =
      step_is_immediate(cell) || (cell->kind == STEP_ALLOCATE && cells_link(reuser->module, cell) != NONE);
  if (!is_private && hole->kind == STEP_VARIABLE && hole->operands.count > 0)
    reuser->uses[hole->operands.items[0]].leaks = true;
}

static void survey(Reuser *reuser) {
  const Steps steps = reuser->steps;
  for (uint32_t i = 0; i < steps.count; i++)
    for (uint32_t k = 0; k < steps.items[i].operands.count; k++)
      reuser->uses[steps.items[i].operands.items[k]].all++;
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (is_primitive(step, PRIMITIVE_REF_SET))
      survey_store(reuser, step);
    if (step->kind != STEP_SET && step->kind != STEP_SWITCH && step->kind != STEP_FIELD)
      continue;
    Uses *uses = &reuser->uses[step->operands.items[0]];
    uses->tests += step->kind == STEP_SWITCH;
    uses->fields += step->kind == STEP_FIELD;
    if (step->kind == STEP_FIELD && step->type == steps.items[step->operands.items[0]].type)
      uses->tail_uses += reuser->uses[i].all;
    if (step->kind == STEP_SET) {
      const uint32_t cell = cells_extension(reuser->module, steps, step);
      uses->sets++;
      uses->extensions += cell != NONE && reuser->uses[cell].all == 1;
      const Step *value = &steps.items[step->operands.items[1]];
      uses->advances += value->kind == STEP_FIELD && value->operands.items[0] == step->operands.items[0];
    }
  }
}

// Whether control, from `position`, leaves the variable's loop without another use of the variable.
static bool is_last_use(Steps steps, uint32_t variable, uint32_t position) {
  uint32_t horizon = position; // Control may get at least this far.
  for (uint32_t i = position + 1; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step_ends_region(step->kind) && step->opener < position && i > horizon)
      break;
    if (i > position + LONGEST_LOOK_AHEAD)
      return false;
    for (uint32_t k = 0; k < step->operands.count; k++)
      if (step->operands.items[k] == variable)
        return false;
    if (step->kind == STEP_JUMP && step->operands.items[0] > variable && step->operands.items[0] < position) {
      const Step *target = &steps.items[step->operands.items[0]];
      if (target->kind == STEP_LOOP)
        return false;
      horizon = target->next > horizon ? target->next : horizon;
    }
  }
  return true;
}

// Whether the value is an owned list, and the step at `user` is the last to see it.
static bool is_owned(const Reuser *reuser, uint32_t value, uint32_t user) {
  const Step *step = &reuser->steps.items[value];
  const Uses *uses = &reuser->uses[value];
  if (step_is_immediate(step))
    return true;
  if (step->kind == STEP_VARIABLE && step->operands.count > 0)
    return step_is_immediate(&reuser->steps.items[step->operands.items[0]]) && uses->sets == uses->extensions &&
           uses->all == 2 * uses->sets + uses->tests + 1 && is_last_use(reuser->steps, value, user);
  if (uses->all != uses->sets + 1 || reuser->loops[value] != reuser->loops[user])
    return false;
  if (step->kind == STEP_VARIABLE)
    return uses->owned_sets == uses->sets;
  return is_primitive(step, PRIMITIVE_REF_GET) &&
         cells_is_hole(reuser->module, &reuser->steps.items[step->operands.items[0]]) &&
         !reuser->uses[step->operands.items[0]].leaks;
}

static void find_consumers(Reuser *reuser) {
  for (uint32_t i = 0; i < reuser->steps.count; i++) {
    const Step *step = &reuser->steps.items[i];
    const Uses *uses = &reuser->uses[i];
    if (step->kind == STEP_SET && reuser->steps.items[step->operands.items[0]].operands.count == 0)
      reuser->uses[step->operands.items[0]].owned_sets += is_owned(reuser, step->operands.items[1], i);
    else if (step->kind == STEP_VARIABLE && step->operands.count > 0 && uses->sets > 0)
      reuser->is_consumed[i] = uses->sets == uses->advances && uses->sets == uses->tail_uses &&
                               uses->all == uses->sets + uses->tests + uses->fields &&
                               is_owned(reuser, step->operands.items[0], i);
  }
}

// Looks back from the set that leaves a cell for a new one, which must be made after the old one has been read.
static void reuse_before(Reuser *reuser, uint32_t set, bool *is_reused) {
  const uint32_t variable = reuser->steps.items[set].operands.items[0];
  for (uint32_t i = set; i-- > 0;) {
    Step *step = &reuser->steps.items[i];
    if (step_steers(step->kind) || (step->kind == STEP_FIELD && step->operands.items[0] == variable))
      return;
    if (step->type == reuser->steps.items[variable].type && cells_link(reuser->module, step) != NONE &&
        !cells_has_source(reuser->module, step)) {
      step->kind = STEP_ALLOCATE;
      ARRAY_PUSH(reuser->module->arena, &step->operands, variable);
      is_reused[variable] = true;
      return;
    }
  }
}

static void reuse_in_routine(const Module *module, Steps steps) {
  Reuser reuser = {.module = module,
                   .steps = steps,
                   .uses = ARENA_NEW(module->arena, Uses, steps.count),
                   .loops = steps_find_loops(module->arena, steps),
                   .is_consumed = ARENA_NEW(module->arena, bool, steps.count)};
  survey(&reuser);
  find_consumers(&reuser);
  bool *is_reused = ARENA_NEW(module->arena, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == STEP_SET && reuser.is_consumed[steps.items[i].operands.items[0]])
      reuse_before(&reuser, i, is_reused);
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == STEP_FIELD && is_reused[steps.items[i].operands.items[0]])
      steps.items[i].kind = STEP_LOAD;
}

void pass_reuse(Module *module) {
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    if (cells_are_few(module, steps))
      reuse_in_routine(module, steps);
  }
}

#include "backend/passes/pipelines.h"

#include "backend/code/cells.h"

typedef struct {
  uint64_t walked; // Bit n is set if all that it does with parameter n is to walk it.
  bool builds;     // Whether its result is a list that a loop builds.
} Habits;

typedef struct {
  const Module *module;
  Pipelines pipelines;
  Habits *habits; // By routine.
} Surveyor;

static void add_stage(Surveyor *surveyor, const Routine *routine, uint32_t position) {
  if (routine->steps.items[position].kind == STEP_CALL)
    map_set(&surveyor->pipelines.stages, map_pair(routine->number, position), 1);
}

static bool is_built(const Surveyor *surveyor, const Step *step) {
  return step->kind == STEP_SEAL || (step->kind == STEP_CALL && surveyor->habits[step->index].builds);
}

// `walks` has, by step, whether it is a variable that is set to its own tail.
static void survey_step(Surveyor *surveyor, const Routine *routine, const uint32_t *uses, const bool *walks,
                        uint32_t position) {
  const Step *steps = routine->steps.items, *step = &steps[position];
  Habits *own = &surveyor->habits[routine->number];
  for (uint32_t i = 0; i < step->operands.count && i < WIDE; i++) {
    const uint32_t list = step->operands.items[i];
    if (uses[list] != 1 || cells_type_link(surveyor->module, steps[list].type) == NONE)
      continue;
    const bool is_walked = step->kind == STEP_CALL ? surveyor->habits[step->index].walked >> i & 1 : walks[position];
    const bool is_parameter = list < routine->arity && list < WIDE;
    if (is_walked && is_parameter)
      own->walked |= UINT64_C(1) << list;
    if (step->kind == STEP_RETURN && is_built(surveyor, &steps[list]))
      own->builds = true;
    if ((is_walked || step->kind == STEP_RETURN) && (is_parameter || is_built(surveyor, &steps[list]))) {
      add_stage(surveyor, routine, list);
      add_stage(surveyor, routine, position);
    }
  }
}

static void survey_routine(Surveyor *surveyor, const Routine *routine) {
  Arena *scratch = surveyor->module->scratch;
  const Steps steps = routine->steps;
  const uint32_t *uses = steps_count_uses(scratch, steps);
  bool *walks = ARENA_NEW(scratch, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    if (steps.items[i].kind != STEP_SET)
      continue;
    const uint32_t variable = steps.items[i].operands.items[0];
    const Step *value = &steps.items[steps.items[i].operands.items[1]];
    walks[variable] |= cells_is_tail(surveyor->module, steps, value) && value->operands.items[0] == variable;
  }
  for (uint32_t i = 0; i < steps.count; i++)
    survey_step(surveyor, routine, uses, walks, i);
}

Pipelines pipelines_find(const Module *module, const CallGraph *calls) {
  Surveyor surveyor = {.module = module,
                       .pipelines = {.stages = {.arena = module->arena}},
                       .habits = ARENA_NEW(module->arena, Habits, module->routines.count)};
  for (uint32_t i = 0; i < module->routines.count; i++) {
    const Routine *routine = module_routine(module, calls->components.members[i]);
    if (routine != NULL)
      survey_routine(&surveyor, routine);
    arena_reset(module->scratch);
  }
  return surveyor.pipelines;
}

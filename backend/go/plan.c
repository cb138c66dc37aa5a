// Decides which jumps need no statement. A jump *falls* when it is the last thing in its target: a block whose jumps
// all fall needs no label, and a loop no `continue`. For a jump in an arm to fall, what follows the switch must go into
// an `else`; after a few of those, a chain of tests stays flat and uses `goto`.
#include "backend/go/plan.h"

#include "backend/code/constants.h"

enum { DEEPEST_ELSE = THRESHOLD(5, 1) };

typedef struct {
  uint32_t target; // What running off its end leads to, or NONE.
  uint32_t elses;
  bool has_fallen;
} Region;

bool plan_is_if(Steps steps, uint32_t opener) {
  const Step *second = &steps.items[steps.items[steps.items[opener].next].next];
  return second->kind == STEP_OTHERWISE || (second->kind == STEP_CASE && steps.items[second->next].kind == STEP_END);
}

static void plan_jump(Plan *plan, Region *region, uint32_t position, uint32_t target) {
  plan->steps[position].falls = target == region->target;
  region->has_fallen |= target == region->target;
  if (target != region->target && target != PLAN_RETURN && target != plan->steps[position].loop)
    plan->steps[target].has_label = true;
}

// `region` is the arms', and the one before it holds the switch.
static void plan_part_of_switch(Plan *plan, Steps steps, Region *region, uint32_t position) {
  const Step *step = &steps.items[position];
  if (step->kind == STEP_OTHERWISE || (step->kind == STEP_CASE && steps.items[step->next].kind == STEP_END))
    plan->steps[position].has_else = region->has_fallen;
  if (step->kind != STEP_CASE) {
    region[-1].has_fallen |= region->has_fallen;
    region[-1].elses += region->has_fallen;
  }
}

static void plan_jumps(Arena *arena, Steps steps, Plan *plan, uint32_t outermost) {
  ARRAY(Region) open = {0};
  ARRAY_PUSH(arena, &open, (Region){.target = plan->is_split ? NONE : outermost});
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    Region *region = &open.items[open.count - 1];
    if (step->kind == STEP_JUMP || step->kind == STEP_RETURN) {
      plan_jump(plan, region, i, step->kind == STEP_JUMP ? step->operands.items[0] : PLAN_RETURN);
    } else if (step->kind == STEP_SWITCH) {
      const bool may_fall = region->elses < DEEPEST_ELSE || steps.items[steps_last_part(steps, i)].kind == STEP_END;
      const Region arms = {.target = may_fall ? region->target : NONE};
      ARRAY_PUSH(arena, &open, arms);
    } else if (step_opens(step->kind)) {
      ARRAY_PUSH(arena, &open, (Region){.target = plan->is_split ? NONE : i});
    } else if (step_ends_region(step->kind)) {
      if (step->kind != STEP_CLOSE)
        plan_part_of_switch(plan, steps, region, i);
      region->elses = 0;
      open.count -= step->kind != STEP_CASE;
    }
  }
}

// A loop changes its own parameters in place, but not those that a closure holds.
static void plan_variables(const Routine *routine, Plan *plan) {
  for (uint32_t i = 0; i < routine->steps.count && !plan->is_split; i++) {
    const Step *step = &routine->steps.items[i];
    if (step->kind != STEP_VARIABLE || step->operands.count == 0)
      continue;
    const uint32_t first = step->operands.items[0];
    plan->steps[i].takes_over = first >= routine->held && plan->uses[first] == 1 && !plan->steps[first].is_folded &&
                                routine->steps.items[first].kind != STEP_VARIABLE &&
                                plan->steps[first].loop == plan->steps[i].loop;
  }
}

Plan plan_routine(Arena *arena, const Module *module, const Routine *routine) {
  const Steps steps = routine->steps;
  Plan plan = {.steps = ARENA_NEW(arena, StepPlan, steps.count), .uses = steps_count_uses(arena, steps)};
  plan.constant_depths = constants_find(arena, module, steps, plan.uses);
  const uint32_t *loops = steps_find_loops(arena, steps);
  for (uint32_t i = 0; i < steps.count; i++)
    plan.steps[i] = (StepPlan){.loop = loops[i], .site = i, .part = NONE, .slot = NONE};
  plan_expressions(arena, module, steps, &plan);
  plan_parts(arena, module, steps, &plan);
  if (plan.is_split)
    plan_drops(arena, module, steps, &plan);
  plan_variables(routine, &plan);
  plan_jumps(arena, steps, &plan, routine->result == module->types.unit ? PLAN_RETURN : NONE);
  return plan;
}

// Go's time and memory grow much faster than a function's size. So in a huge routine, each run of statements that is
// large enough becomes a function of its own, a *part*; a region that has been cut up then weighs only as much as the
// calls that are left. Values that cross parts live in a frame, in one array for each type, until plan_drops.c
// finds them dead.
#include "backend/go/plan.h"

enum {
  LARGEST_WHOLE = THRESHOLD(2400, 60),
  PART_WEIGHT = THRESHOLD(300, 12),
  CALL_WEIGHT = 3,
  HEAVY_SWITCH = THRESHOLD(1000, 20),
  LIGHT_ARM = THRESHOLD(12, 4)
};

typedef struct {
  uint32_t run_start, run_weight; // The statements since the last part.
  uint32_t weight;                // Of all before them, the earlier arms of a switch included.
} Region;

static void cut(Plan *plan, Region *region, uint32_t last) {
  plan->steps[region->run_start].part_end = last;
  *region = (Region){.run_start = last + 1, .weight = region->weight + CALL_WEIGHT};
}

static void choose_parts(Arena *arena, Steps steps, Plan *plan, const uint32_t *weights) {
  ARRAY(Region) open = {0};
  ARRAY_PUSH(arena, &open, (Region){0});
  for (uint32_t i = 0; i < steps.count; i++) {
    const StepKind kind = steps.items[i].kind;
    Region *region = &open.items[open.count - 1];
    if (kind == STEP_PARAMETER) {
      region->run_start = i + 1;
    } else if (step_opens(kind)) {
      ARRAY_PUSH(arena, &open, (Region){.run_start = i + 1, .weight = weights[i]});
    } else if (step_ends_region(kind)) {
      if (region->weight > HEAVY_SWITCH && region->run_weight > LIGHT_ARM)
        cut(plan, region, i - 1);
      *region = (Region){.run_start = i + 1, .weight = region->weight + region->run_weight + 1};
      if (kind == STEP_CASE)
        continue;
      open.count--;
      region[-1].run_weight += region->weight;
      if (region[-1].run_weight >= PART_WEIGHT)
        cut(plan, region - 1, i);
    } else {
      region->run_weight += weights[i];
      if (region->run_weight >= PART_WEIGHT && kind != STEP_SET)
        cut(plan, region, i);
    }
  }
}

// By step: the first after it at which a part starts, or NONE.
static const uint32_t *find_next_parts(Arena *arena, Steps steps, const Plan *plan) {
  uint32_t *next_parts = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = steps.count, next = NONE; i-- > 0;) {
    next_parts[i] = next;
    if (plan->steps[i].part_end != 0)
      next = i;
  }
  return next_parts;
}

// Whether an inner part may run between a value and a use of it in its own part. Go would keep such a local alive for
// the whole call, even once the inner part has taken a branch that does not come back to the use.
static bool spans_part(Steps steps, const Plan *plan, uint32_t value, uint32_t site, uint32_t next_part) {
  const uint32_t home = plan->steps[value].part;
  const uint32_t home_end = home != NONE ? plan->steps[home].part_end : steps.count;
  const bool is_used_again = plan->steps[site].loop != plan->steps[value].loop;
  return next_part <= (is_used_again ? home_end : site);
}

static void find_slots(Arena *arena, const Module *module, Steps steps, Plan *plan) {
  Map members = {.arena = arena};
  const uint32_t *next_parts = find_next_parts(arena, steps, plan);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    for (uint32_t k = 0; k < step->operands.count && step->kind != STEP_JUMP; k++) {
      const uint32_t value = step->operands.items[k], type = steps.items[value].type, site = plan->steps[i].site;
      StepPlan *operand = &plan->steps[value];
      if (operand->is_folded || operand->slot != NONE)
        continue;
      const bool may_linger =
          module_type(module, type)->has_pointers && spans_part(steps, plan, value, site, next_parts[value]);
      if (operand->part == plan->steps[site].part && !may_linger)
        continue;
      if (map_get(&members, type) == NONE) {
        map_set(&members, type, plan->frame.count);
        ARRAY_PUSH(arena, &plan->frame, (Member){.type = type});
      }
      operand->slot = plan->frame.items[map_get(&members, type)].length++;
    }
  }
}

void plan_parts(Arena *arena, const Module *module, Steps steps, Plan *plan) {
  if (steps.count <= LARGEST_WHOLE)
    return;
  uint32_t *weights = ARENA_NEW(arena, uint32_t, steps.count), total = 0;
  for (uint32_t i = 0; i < steps.count; i++) {
    const uint32_t weight = plan->constant_depths[i] == 0 || !plan->steps[i].is_folded;
    weights[plan->steps[i].site] += weight;
    total += weight;
  }
  plan->is_split = total > LARGEST_WHOLE;
  if (!plan->is_split)
    return;
  choose_parts(arena, steps, plan, weights);
  Numbers open = {0};
  for (uint32_t i = 0; i < steps.count; i++) {
    if (plan->steps[i].part_end != 0)
      ARRAY_PUSH(arena, &open, i);
    if (open.count == 0)
      continue;
    plan->steps[i].part = open.items[open.count - 1];
    open.count -= plan->steps[plan->steps[i].part].part_end == i;
  }
  find_slots(arena, module, steps, plan);
}

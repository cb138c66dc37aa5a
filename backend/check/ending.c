// Two reasons for which a loop ends. Each is about one of its variables, and must hold at every jump back:
//
//   - it is set to a part of its old value. Data has no cycles but through a Ref or a Vec;
//   - it goes up by one, after a test has shown it to be below something that the loop does not change; or down.
#include "backend/check/conduct.h"

enum { DEEPEST_BOUND = 3, MOST_TRIED = 8 };

typedef enum { WAY_INWARD, WAY_UP, WAY_DOWN } Way;

typedef struct {
  const Scene *scene;
  const Step *steps;
  uint32_t loop, variable;
  Way way;
} Witness;

static bool is_integer(const Witness *witness, uint32_t value, int64_t wanted) {
  const Step *step = &witness->steps[value];
  const Literal *literals = witness->scene->conducts->module->literals.items;
  return step->kind == STEP_LITERAL && literals[step->index].kind == LITERAL_INT &&
         (int64_t)literals[step->index].bits == wanted;
}

static bool is_progress(const Witness *witness, uint32_t value) {
  const Step *step = &witness->steps[value];
  if (witness->way != WAY_INWARD)
    return step_is_primitive(step, witness->way == WAY_UP ? PRIMITIVE_ADD : PRIMITIVE_SUBTRACT) &&
           step->operands.items[0] == witness->variable && is_integer(witness, step->operands.items[1], 1);
  for (; step->kind == STEP_FIELD; step = &witness->steps[step->operands.items[0]])
    if (step->operands.items[0] == witness->variable)
      return true;
  return false;
}

static bool is_fixed(const Witness *witness, uint32_t value, uint32_t depth) {
  const Step *step = &witness->steps[value];
  if (value < witness->loop)
    return witness->scene->targets[value] != witness->loop;
  if (step_role(step->kind) != ROLE_VALUE || step_order(step) != ORDER_PURE || depth == DEEPEST_BOUND)
    return false;
  for (uint32_t i = 0; i < step->operands.count; i++)
    if (!is_fixed(witness, step->operands.items[i], depth + 1))
      return false;
  return true;
}

// Whether the variable can take its step without wrapping or passing a fixed bound, if the test has this outcome.
static bool is_guard(const Witness *witness, const Step *test, bool outcome) {
  if (test->kind != STEP_PRIMITIVE || test->index < PRIMITIVE_LESS || test->index > PRIMITIVE_AT_LEAST)
    return false;
  const bool is_first = test->operands.items[0] == witness->variable;
  const uint32_t bound = test->operands.items[is_first];
  if (test->operands.items[!is_first] != witness->variable || !is_fixed(witness, bound, 0))
    return false;
  const bool asks_less = test->index == PRIMITIVE_LESS || test->index == PRIMITIVE_AT_MOST;
  const bool is_below = (asks_less == outcome) == is_first;
  const bool is_strict = (test->index == PRIMITIVE_LESS || test->index == PRIMITIVE_GREATER) == outcome;
  const bool is_inside =
      witness->steps[bound].kind == STEP_LITERAL && !is_integer(witness, bound, is_below ? INT64_MAX : INT64_MIN);
  return is_below == (witness->way == WAY_UP) && (is_strict || is_inside);
}

static bool makes_progress(const Witness *witness, uint32_t jump) {
  for (const Step *set = &witness->steps[jump - 1]; set->kind == STEP_SET; set--)
    if (set->operands.items[0] == witness->variable)
      return is_progress(witness, set->operands.items[1]);
  return false;
}

// `guards` has, for a switch, whether a guard was passed before it, and for a block, whether before every jump to it.
static bool holds(const Witness *witness) {
  const Step *steps = witness->steps;
  bool *guards = witness->scene->guards;
  bool is_guarded = witness->way == WAY_INWARD;
  for (uint32_t i = witness->loop + 1; i < steps[witness->loop].next; i++) {
    const Step *step = &steps[i], *opener = &steps[step->opener];
    if (step_opens(step->kind))
      guards[i] = is_guarded || step->kind == STEP_BLOCK;
    if (step_ends_region(step->kind))
      is_guarded = guards[step->opener];
    if (step->kind == STEP_CASE)
      is_guarded |= is_guard(witness, &steps[opener->operands.items[0]], step->index == 1);
    if (step->kind == STEP_OTHERWISE)
      is_guarded |= is_guard(witness, &steps[opener->operands.items[0]], steps[opener->next].index == 0);
    if (step->kind != STEP_JUMP)
      continue;
    const uint32_t target = step->operands.items[0];
    if (target == witness->loop && !(is_guarded && makes_progress(witness, i)))
      return false;
    guards[target] &= is_guarded;
  }
  return true;
}

bool ending_is_certain(const Scene *scene, uint32_t loop) {
  const Step *steps = scene->routine->steps.items;
  uint32_t jump = loop;
  while (jump < steps[loop].next && (steps[jump].kind != STEP_JUMP || steps[jump].operands.items[0] != loop))
    jump++;
  for (uint32_t i = jump - 1, tried = 0; steps[i].kind == STEP_SET && tried < MOST_TRIED; i--) {
    for (Way way = WAY_INWARD; way <= WAY_DOWN; way++) {
      const Witness witness = {scene, steps, loop, steps[i].operands.items[0], way};
      if (!is_progress(&witness, steps[i].operands.items[1]))
        continue;
      if (holds(&witness))
        return true;
      tried++;
    }
  }
  return false;
}

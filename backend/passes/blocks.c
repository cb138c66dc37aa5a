// Inlining leaves blocks that start long before their first test, and `explode` gives each a variable for every field
// of a record, though its exits mostly differ in few:
//
//   a, b = variable;  block { x = f();  switch { set a, x; set b, 1; jump ... set a, x; set b, 2; jump } }
//
// Here each block opens just before its first test, so `x` stays in scope after it. A variable that every jump sets to
// one such value is then that value, and Go has that much less to compile.
//
// A constant keeps its variable. Nothing is folded after this pass, and Go refuses some operations on constants; and a
// cell made of constants alone is made only once, which `reuse` and `trees` must have known.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

typedef struct {
  Builder builder;
  Steps steps;
  const uint32_t *targets;
  uint32_t *map;
  // By variable of a block: the new step to which its jumps have set it, or itself if they differ; NONE before the
  // first.
  uint32_t *values;
  Numbers waiting; // Blocks and their variables that have yet to be copied.
} Narrower;

static bool is_block_variable(const Step *step) {
  return step->kind == STEP_VARIABLE && step->operands.count == 0;
}

static bool may_be_constant(const Step *step) {
  return step_is_immediate(step) || step->kind == STEP_CONSTRUCT || step->kind == STEP_TABLE ||
         step->kind == STEP_LIST || step->kind == STEP_CLOSURE;
}

// `value` is a new step.
static void note_set(Narrower *narrower, uint32_t variable, uint32_t value) {
  const bool is_in_scope = value < narrower->map[narrower->targets[variable]];
  const bool agrees = narrower->values[variable] == NONE || narrower->values[variable] == value;
  const bool is_constant = may_be_constant(builder_step(&narrower->builder, value));
  const bool may_replace = is_in_scope && agrees && !is_constant && !narrower->steps.items[variable].may_be_unset;
  narrower->values[variable] = may_replace ? value : narrower->map[variable];
}

static void copy_step(Narrower *narrower, uint32_t position) {
  const Step *old = &narrower->steps.items[position];
  const Step step = builder_translate(&narrower->builder, old, narrower->map);
  const bool is_set = step.kind == STEP_SET;
  const uint32_t first_read = is_set ? 1 : 0;
  for (uint32_t i = first_read; i < step.operands.count; i++)
    if (narrower->values[old->operands.items[i]] != NONE)
      step.operands.items[i] = narrower->values[old->operands.items[i]];
  if (is_set && is_block_variable(&narrower->steps.items[old->operands.items[0]]))
    note_set(narrower, old->operands.items[0], step.operands.items[1]);
  const bool assigns_itself = is_set && step.operands.items[0] == step.operands.items[1];
  if (!assigns_itself)
    narrower->map[position] = builder_push(&narrower->builder, step);
}

static void open_waiting(Narrower *narrower) {
  for (uint32_t i = 0; i < narrower->waiting.count; i++)
    copy_step(narrower, narrower->waiting.items[i]);
  narrower->waiting.count = 0;
}

void pass_blocks(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!routine->is_hot || !steps_have_kind(steps, STEP_BLOCK))
    return;
  Narrower narrower = {.builder = {.module = module},
                       .steps = steps,
                       .targets = steps_find_targets(module->scratch, steps),
                       .map = ARENA_NEW(module->scratch, uint32_t, steps.count),
                       .values = numbers_filled(module->scratch, steps.count, NONE).items};
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_BLOCK || is_block_variable(step)) {
      ARRAY_PUSH(module->scratch, &narrower.waiting, i);
      continue;
    }
    if (step_steers(step->kind) || step->kind == STEP_SET || step_role(step->kind) == ROLE_DECLARATION)
      open_waiting(&narrower);
    copy_step(&narrower, i);
  }
  sweep_steps(module->scratch, narrower.builder.steps);
  builder_finish(&narrower.builder, routine);
}

// A chain becomes a Ref for its whole value, and a Ref to its hole, which starts as the first:
//
//   link chain, cell   becomes   *hole = cell; hole = &cell.tail
//   seal chain, rest   becomes   *hole = rest; *result
#include "backend/code/builder.h"
#include "backend/passes/passes.h"

// Gives the Ref that holds the hole. That of the result is its first value.
static uint32_t start_chain(Builder *builder, uint32_t type) {
  static const Text hole_name = {"hole", 4}, result_name = {"result", 6};
  const uint32_t unset = builder_value(builder, STEP_ZERO, type, 0, NO_OPERANDS);
  return builder_ref(builder, builder_ref(builder, unset, &result_name), &hole_name);
}

static uint32_t replace_step(Builder *builder, Step step) {
  if (step.kind == STEP_CHAIN)
    return start_chain(builder, step.type);
  if (step.kind != STEP_LINK && step.kind != STEP_SEAL)
    return builder_push(builder, step);
  const uint32_t holder = step.operands.items[0], result = builder_step(builder, holder)->operands.items[0];
  const uint32_t hole = builder_read(builder, holder);
  builder_write(builder, hole, step.operands.items[1]);
  if (step.kind == STEP_SEAL)
    return builder_read(builder, result);
  const uint32_t cell = step.operands.items[2];
  const uint32_t next = builder_address(builder, cell, builder_step(builder, cell)->constructor, step.index);
  builder_write(builder, holder, next);
  return NONE;
}

void pass_chains(Module *module, Routine *routine) {
  for (uint32_t i = 0; i < routine->steps.count; i++)
    routine->steps.items[i].is_owned = false;
  if (!steps_have_kind(routine->steps, STEP_CHAIN))
    return;
  Builder builder = {.module = module};
  uint32_t *map = ARENA_NEW(module->scratch, uint32_t, routine->steps.count);
  for (uint32_t i = 0; i < routine->steps.count; i++)
    map[i] = replace_step(&builder, builder_translate(&builder, &routine->steps.items[i], map));
  builder_finish(&builder, routine);
  if (!module->options.is_plain)
    variables_promote(module, routine);
}

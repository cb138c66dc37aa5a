// Go's time grows faster than the size of one statement, and only whole statements can be moved into other functions.
// So a wide constructor or a long table becomes a copy of its constant parts, which cost Go almost nothing, and one
// store for each other part. A long join of texts becomes a tree, and a long switch a row of shorter ones.
#include "backend/code/builder.h"
#include "backend/code/constants.h"
#include "backend/passes/passes.h"

enum { LONGEST_SWITCH = THRESHOLD(256, 2), LONGEST_JOIN = THRESHOLD(32, 3) };

typedef struct {
  Builder builder;
  Steps steps;
  const uint32_t *uses;
  const uint8_t *depths;
} Breaker;

static bool is_bulky(const Step *step) {
  if (step->kind == STEP_PRIMITIVE)
    return step->index == PRIMITIVE_TEXT_JOIN && step->operands.count > LONGEST_JOIN;
  return (step->kind == STEP_CONSTRUCT || step->kind == STEP_TABLE) && step->operands.count > WIDE;
}

static uint32_t break_join(Builder *builder, Step join) {
  Numbers *parts = &join.operands;
  while (parts->count > LONGEST_JOIN) {
    uint32_t joined = 0;
    for (uint32_t i = 0; i < parts->count; i += LONGEST_JOIN) {
      const Numbers batch = {.items = &parts->items[i],
                             .count = parts->count - i < LONGEST_JOIN ? parts->count - i : LONGEST_JOIN};
      parts->items[joined++] =
          batch.count == 1 ? batch.items[0] : builder_value(builder, STEP_PRIMITIVE, join.type, join.index, batch);
    }
    parts->count = joined;
  }
  return builder_push(builder, join);
}

static uint32_t break_object(Breaker *breaker, const Step *old, Step object) {
  Builder *builder = &breaker->builder;
  const Numbers values = numbers_copy(builder->module->scratch, object.operands.items, object.operands.count);
  for (uint32_t i = 0; i < values.count; i++)
    if (!constants_may_hold(breaker->steps, breaker->uses, breaker->depths, old->operands.items[i]))
      object.operands.items[i] =
          builder_value(builder, STEP_ZERO, builder_step(builder, values.items[i])->type, 0, NO_OPERANDS);
  const uint32_t constant = builder_push(builder, object);
  const uint32_t copy = builder_value(builder, STEP_CLONE, object.type, 0, OPERANDS(constant));
  builder_step(builder, copy)->constructor = object.constructor;
  for (uint32_t i = 0; i < values.count; i++)
    if (values.items[i] != object.operands.items[i])
      builder_store(builder, copy, object.constructor, i, values.items[i]);
  return copy;
}

// `cases` counts those of each switch so far.
static void add_part(Builder *builder, Step part, uint32_t opener, uint32_t *cases) {
  if (part.kind == STEP_CASE && *cases > 0 && *cases % LONGEST_SWITCH == 0) {
    builder_statement(builder, STEP_OTHERWISE, 0, NO_OPERANDS);
    builder_statement(builder, STEP_SWITCH, 0, builder_step(builder, opener)->operands);
  }
  if (part.kind == STEP_END && *cases > LONGEST_SWITCH) {
    builder_statement(builder, STEP_OTHERWISE, 0, NO_OPERANDS);
    part.kind = STEP_CRASH;
  }
  builder_push(builder, part);
  ++*cases;
}

static void break_routine(Breaker *breaker, Routine *routine) {
  Builder *builder = &breaker->builder;
  Arena *arena = builder->module->scratch;
  const Steps steps = breaker->steps = routine->steps;
  breaker->uses = steps_count_uses(arena, steps);
  breaker->depths = constants_find(arena, builder->module, steps, breaker->uses);
  uint32_t *map = ARENA_NEW(arena, uint32_t, steps.count), *cases = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step step = builder_translate(builder, &steps.items[i], map);
    if (step_ends_region(step.kind))
      add_part(builder, step, map[step.opener], &cases[step.opener]);
    else if (!is_bulky(&step) || breaker->depths[i] != 0)
      map[i] = builder_push(builder, step);
    else
      map[i] = step.kind == STEP_PRIMITIVE ? break_join(builder, step) : break_object(breaker, &steps.items[i], step);
  }
  builder_finish(builder, routine);
}

void pass_bulk(Module *module, Routine *routine) {
  bool has_bulk = routine->steps.count > 2 * LONGEST_SWITCH;
  for (uint32_t i = 0; i < routine->steps.count && !has_bulk; i++)
    has_bulk = is_bulky(&routine->steps.items[i]);
  if (has_bulk)
    break_routine(&(Breaker){.builder = {.module = module}}, routine);
}

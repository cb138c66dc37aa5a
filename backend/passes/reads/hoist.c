// A Vec is a pointer to a slice, which Go reads again after every store. An innermost loop that cannot change the
// length of any Vec reads the slices of those that it indexes just once, before it starts.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/reads/memory.h"

enum { MOST_SLICES = 4 }; // More would not stay in registers.

typedef struct {
  uint32_t vecs[MOST_SLICES], slices[MOST_SLICES];
  uint32_t count;
} Slices;

static uint32_t find_slice(const Slices *slices, Steps steps, uint32_t vec) {
  for (uint32_t i = 0; i < slices->count; i++) {
    const Step *known = &steps.items[slices->vecs[i]], *step = &steps.items[vec];
    if (known == step || (known->kind == STEP_GLOBAL && step->kind == STEP_GLOBAL && known->index == step->index))
      return i;
  }
  return NONE;
}

// `last_set` has the position of each variable's last `set`.
static Slices choose_slices(Steps steps, Memory memory, const uint32_t *last_set, uint32_t loop) {
  Slices slices = {0};
  if (memory_may_write(memory, loop, MEMORY_LENGTHS))
    return slices;
  for (uint32_t i = loop + 1; i < steps.items[loop].next; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_LOOP)
      return (Slices){0};
    if (!memory_indexes(step) || slices.count == MOST_SLICES)
      continue;
    const uint32_t vec = step->operands.items[0];
    const bool is_fixed = steps.items[vec].kind == STEP_GLOBAL || (vec < loop && last_set[vec] < loop);
    if (is_fixed && find_slice(&slices, steps, vec) == NONE)
      slices.vecs[slices.count++] = vec;
  }
  return slices;
}

static void read_slices(Builder *builder, Steps steps, const uint32_t *map, Slices *slices) {
  for (uint32_t i = 0; i < slices->count; i++) {
    const Step *vec = &steps.items[slices->vecs[i]];
    const uint32_t type =
        types_derive(&builder->module->types, SHAPE_SLICE, module_type(builder->module, vec->type)->element);
    const uint32_t pointer = vec->kind == STEP_GLOBAL ? builder_push(builder, *vec) : map[slices->vecs[i]];
    slices->slices[i] = builder_value(builder, STEP_PRIMITIVE, type, PRIMITIVE_REF_GET, OPERANDS(pointer));
    builder_step(builder, slices->slices[i])->name = vec->name;
  }
}

static void hoist_in_routine(Builder *builder, Routine *routine) {
  const Steps steps = routine->steps;
  uint32_t *map = ARENA_NEW(builder->module->scratch, uint32_t, steps.count);
  uint32_t *last_set = ARENA_NEW(builder->module->scratch, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == STEP_SET)
      last_set[steps.items[i].operands.items[0]] = i;
  const Memory memory = memory_survey(builder->module, steps);
  Slices slices = {0};
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step step = builder_translate(builder, &steps.items[i], map);
    if (step.kind == STEP_LOOP) {
      slices = choose_slices(steps, memory, last_set, i);
      read_slices(builder, steps, map, &slices);
    } else if (step.kind == STEP_CLOSE && steps.items[step.opener].kind == STEP_LOOP) {
      slices.count = 0;
    } else if (memory_indexes(&step)) {
      const uint32_t slice = find_slice(&slices, steps, steps.items[i].operands.items[0]);
      step.operands.items[0] = slice != NONE ? slices.slices[slice] : step.operands.items[0];
    }
    map[i] = builder_push(builder, step);
  }
  builder_finish(builder, routine);
}

void pass_hoist(Module *module, Routine *routine) {
  if (steps_have_kind(routine->steps, STEP_LOOP) && memory_is_indexed(routine->steps))
    hoist_in_routine(&(Builder){.module = module}, routine);
}

// A Vec is a pointer to a slice, which Go reads again after every store. An innermost loop that cannot change the
// length of any Vec reads the slices of those that it indexes just once, before it starts.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"

enum { MOST_SLICES = 4 }; // More would not stay in registers.

typedef struct {
  uint32_t vecs[MOST_SLICES], slices[MOST_SLICES];
  uint32_t count;
} Slices;

static bool indexes(const Step *step) {
  if (step->kind != STEP_PRIMITIVE && step->kind != STEP_CHECK)
    return step->kind == STEP_SLOT;
  return step->index == PRIMITIVE_VEC_GET || step->index == PRIMITIVE_VEC_SET || step->index == PRIMITIVE_VEC_LENGTH;
}

// Input and output count, since another task may run meanwhile.
static bool may_resize(const Module *module, Steps steps, const Step *step) {
  if (step->kind != STEP_PRIMITIVE || !step_has_effect(step) || indexes(step))
    return step_traits[step->kind].runs_code;
  const Effect effect = primitive_effect((Primitive)step->index);
  bool may = effect != EFFECT_TRAP && effect != EFFECT_MEMORY && effect != EFFECT_BOUNDS;
  for (uint32_t i = 0; i < step->operands.count; i++)
    may |= module_type(module, steps.items[step->operands.items[i]].type)->shape == SHAPE_VEC;
  return may;
}

static uint32_t find_slice(const Slices *slices, Steps steps, uint32_t vec) {
  for (uint32_t i = 0; i < slices->count; i++) {
    const Step *known = &steps.items[slices->vecs[i]], *step = &steps.items[vec];
    if (known == step || (known->kind == STEP_GLOBAL && step->kind == STEP_GLOBAL && known->index == step->index))
      return i;
  }
  return NONE;
}

// `last_set` has the position of each variable's last `set`.
static Slices choose_slices(const Module *module, Steps steps, const uint32_t *last_set, uint32_t loop) {
  Slices slices = {0};
  for (uint32_t i = loop + 1; i < steps.items[loop].next; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_LOOP || may_resize(module, steps, step))
      return (Slices){0};
    if (!indexes(step) || slices.count == MOST_SLICES)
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
  Slices slices = {0};
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step step = builder_translate(builder, &steps.items[i], map);
    if (step.kind == STEP_LOOP) {
      slices = choose_slices(builder->module, steps, last_set, i);
      read_slices(builder, steps, map, &slices);
    } else if (step.kind == STEP_CLOSE && steps.items[step.opener].kind == STEP_LOOP) {
      slices.count = 0;
    } else if (indexes(&step)) {
      const uint32_t slice = find_slice(&slices, steps, steps.items[i].operands.items[0]);
      step.operands.items[0] = slice != NONE ? slices.slices[slice] : step.operands.items[0];
    }
    map[i] = builder_push(builder, step);
  }
  builder_finish(builder, routine);
}

void pass_hoist(Module *module, Routine *routine) {
  bool has_loop = false, has_index = false;
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    has_loop |= routine->steps.items[i].kind == STEP_LOOP;
    has_index |= has_loop && indexes(&routine->steps.items[i]);
  }
  if (has_index)
    hoist_in_routine(&(Builder){.module = module}, routine);
}

// A *builder* is a recursive routine whose result is made wholly of cells that it allocates, and which drops none of
// them: `build(depth)` or `mapTree`, but not `insert`. Such cells point to no older ones of their type, so they can
// come from pools (see pools.c) at the price that a part of the result may keep all of it alive. The outermost call
// makes a pool for each constructor, and the recursion passes them down.
#include "backend/code/builder.h"
#include "backend/code/cells.h"
#include "backend/passes/passes.h"

enum { MOST_POOLS = 3 };

typedef struct {
  uint32_t constructors[MOST_POOLS];
  uint32_t count;
} Pools;

static bool makes_cell(const Routine *routine, const Step *step) {
  return (step->kind == STEP_CONSTRUCT || step->kind == STEP_ALLOCATE) && step->type == routine->result &&
         step->operands.count > 0;
}

static bool is_recursion(const Routine *routine, const Step *step) {
  return step->kind == STEP_CALL && step->index == routine->number;
}

static bool is_hole(const Module *module, const Routine *routine, const Step *step) {
  return cells_is_hole(module, step) && module_type(module, step->type)->element == routine->result;
}

// Whether the value is made by this recursion, provided that the routine is a builder.
static bool is_fresh(const Module *module, const Routine *routine, const Step *step) {
  if (step->kind == STEP_PRIMITIVE && step->index == PRIMITIVE_REF_GET)
    return is_hole(module, routine, &routine->steps.items[step->operands.items[0]]);
  return step->type == routine->result && (makes_cell(routine, step) || is_recursion(routine, step) ||
                                           (step->kind == STEP_VARIABLE && step->operands.count == 0));
}

// Whether the step passes its operands of the result's type on towards the result.
static bool wants_fresh(const Module *module, const Routine *routine, const Step *step) {
  const Step *steps = routine->steps.items;
  if (step->kind == STEP_PRIMITIVE)
    return step->index == PRIMITIVE_REF_SET && is_hole(module, routine, &steps[step->operands.items[1]]);
  return makes_cell(routine, step) || step->kind == STEP_RETURN || step->kind == STEP_ADDRESS ||
         (step->kind == STEP_SET && steps[step->operands.items[0]].operands.count == 0);
}

static uint32_t find_pool(const Pools *pools, uint32_t constructor) {
  uint32_t pool = 0;
  while (pool < pools->count && pools->constructors[pool] != constructor)
    pool++;
  return pool;
}

static bool is_builder(const Module *module, const Routine *routine, Pools *pools) {
  bool recurs = false;
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    const Step *step = &routine->steps.items[i];
    for (uint32_t k = 0; k < step->operands.count; k++) {
      const Step *operand = &routine->steps.items[step->operands.items[k]];
      if (operand->type == routine->result && !step_is_immediate(operand) &&
          is_fresh(module, routine, operand) != wants_fresh(module, routine, step))
        return false;
    }
    recurs |= is_recursion(routine, step);
    if (!makes_cell(routine, step) || find_pool(pools, step->constructor) < pools->count)
      continue;
    if (pools->count == MOST_POOLS || step->operands.count > WIDE)
      return false;
    pools->constructors[pools->count++] = step->constructor;
  }
  return recurs && pools->count > 0;
}

static uint32_t pool_reference(Module *module, const Routine *routine, uint32_t constructor) {
  return types_derive(&module->types, SHAPE_REF, types_pool(&module->types, routine->result, constructor));
}

static void copy_with_pools(Builder *builder, const Routine *routine, Routine *copy, const Pools *pools) {
  static const Text pool_name = {"pool", 4};
  Module *module = builder->module;
  uint32_t *map = ARENA_NEW(module->arena, uint32_t, routine->steps.count);
  builder_copy_parameters(builder, routine);
  for (uint32_t i = 0; i < pools->count; i++)
    builder_push(builder, (Step){.kind = STEP_PARAMETER,
                                 .type = pool_reference(module, routine, pools->constructors[i]),
                                 .name = &pool_name});
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    Step step = builder_translate(builder, &routine->steps.items[i], map);
    if (makes_cell(routine, &step)) {
      step.kind = STEP_ALLOCATE;
      ARRAY_PUSH(module->arena, &step.operands, routine->arity + find_pool(pools, step.constructor));
    } else if (is_recursion(routine, &step)) {
      step.index = copy->number;
      for (uint32_t k = 0; k < pools->count; k++)
        ARRAY_PUSH(module->arena, &step.operands, routine->arity + k);
    }
    map[i] = i < routine->arity ? i : builder_push(builder, step);
  }
  builder_finish(builder, copy);
}

static void give_pools(Builder *builder, Routine *routine, const Pools *pools) {
  Module *module = builder->module;
  Routine *copy = module_add_routine(module, routine);
  copy->arity = routine->arity + pools->count;
  ARRAY_PUSH(module->arena, &module->live, copy->number);
  copy_with_pools(builder, routine, copy, pools);
  uint32_t references[MOST_POOLS];
  builder_copy_parameters(builder, routine);
  for (uint32_t i = 0; i < pools->count; i++) {
    const uint32_t type = pool_reference(module, routine, pools->constructors[i]);
    const uint32_t empty = builder_value(builder, STEP_ZERO, module_type(module, type)->element, 0, NO_OPERANDS);
    references[i] = builder_value(builder, STEP_PRIMITIVE, type, PRIMITIVE_REF_NEW, OPERANDS(empty));
  }
  builder_forward(builder, routine, copy, (Numbers){.items = references, .count = pools->count});
}

void pass_builders(Module *module) {
  Builder builder = {.module = module};
  for (uint32_t i = 0, count = module->live.count; i < count && !module->is_large; i++) {
    Routine *routine = module_routine(module, module->live.items[i]);
    Pools pools = {0};
    if (type_is_boxed(module_type(module, routine->result)) && is_builder(module, routine, &pools))
      give_pools(&builder, routine, &pools);
  }
}

// A loop that only ever adds cells to one list takes them from a pool of its own, which allocates 1, 2, 4 ... cells at
// a time. A live cell keeps its dead neighbours alive, but they point only into the same list, so few are kept. A
// shared pool, or one for a list that also shrinks, could keep everything that was ever allocated.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"

typedef struct {
  Builder builder;
  Steps steps;
  uint32_t *owners; // By step: for a cell, the loop variable that it extends; else NONE.
  bool *is_refused; // By variable: whether it is ever set to something else.
} Pooler;

// Whether the step makes a cell with just one field of its own type. Gives that field, or NONE.
static uint32_t link_field(const Module *module, const Step *cell) {
  if ((cell->kind != STEP_CONSTRUCT && cell->kind != STEP_ALLOCATE) ||
      module_type(module, cell->type)->shape != SHAPE_POINTER || cell->operands.count > WIDE)
    return NONE;
  const Numbers fields = module_type(module, cell->type)->constructors.items[cell->constructor].fields;
  uint32_t link = NONE;
  for (uint32_t i = 0; i < fields.count; i++) {
    if (fields.items[i] == cell->type && link != NONE)
      return NONE;
    link = fields.items[i] == cell->type ? i : link;
  }
  return link;
}

// The cell by which a `set` extends its variable, at the front or through a hole at the back; or NONE.
static uint32_t extending_cell(const Module *module, Steps steps, const Step *set) {
  const uint32_t variable = set->operands.items[0], value = set->operands.items[1];
  const Step *step = &steps.items[value];
  if (steps.items[variable].operands.count == 0)
    return NONE;
  if (step->kind == STEP_ADDRESS)
    return link_field(module, &steps.items[step->operands.items[0]]) != NONE ? step->operands.items[0] : NONE;
  const uint32_t link = link_field(module, step);
  return link != NONE && step->operands.items[link] == variable ? value : NONE;
}

// Returns whether there are any.
static bool find_owners(Pooler *pooler) {
  const Module *module = pooler->builder.module;
  const Steps steps = pooler->steps;
  pooler->owners = NULL;
  for (uint32_t i = 0; i < steps.count; i++) {
    const uint32_t cell = steps.items[i].kind == STEP_SET ? extending_cell(module, steps, &steps.items[i]) : NONE;
    if (cell != NONE && pooler->owners == NULL)
      pooler->owners = numbers_filled(module->arena, steps.count, NONE).items;
    if (cell != NONE)
      pooler->owners[cell] = steps.items[i].operands.items[0];
  }
  if (pooler->owners == NULL)
    return false;
  pooler->is_refused = ARENA_NEW(module->arena, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == STEP_SET && extending_cell(module, steps, &steps.items[i]) == NONE)
      pooler->is_refused[steps.items[i].operands.items[0]] = true;
  return true;
}

static void pool_routine(Pooler *pooler, Routine *routine) {
  static const Text pool_name = {"pool", 4};
  Builder *builder = &pooler->builder;
  Module *module = builder->module;
  const Steps steps = pooler->steps;
  uint32_t *map = ARENA_NEW(module->arena, uint32_t, steps.count);
  uint32_t *pool_types = numbers_filled(module->arena, steps.count, NONE).items;
  for (uint32_t i = 0; i < steps.count; i++)
    if (pooler->owners[i] != NONE && !pooler->is_refused[pooler->owners[i]])
      pool_types[pooler->owners[i]] = steps.items[i].type;
  for (uint32_t i = 0; i < steps.count; i++) {
    Step step = builder_translate(builder, &steps.items[i], map);
    const uint32_t owner = pooler->owners[i];
    if (pool_types[i] != NONE) { // The pool is the step before its variable.
      const uint32_t type = types_derive(&module->types, SHAPE_POOL, pool_types[i]);
      builder_push(builder, (Step){.kind = STEP_POOL, .type = type, .name = &pool_name});
    }
    if (owner != NONE && pool_types[owner] == step.type) {
      step.kind = STEP_ALLOCATE;
      ARRAY_PUSH(module->arena, &step.operands, map[owner] - 1);
    }
    map[i] = builder_push(builder, step);
  }
  builder_finish(builder, routine);
}

void pass_pools(Module *module) {
  Pooler pooler = {.builder = {.module = module}};
  for (uint32_t i = 0; i < module->live.count; i++) {
    Routine *routine = module_routine(module, module->live.items[i]);
    pooler.steps = routine->steps;
    if (find_owners(&pooler))
      pool_routine(&pooler, routine);
  }
}

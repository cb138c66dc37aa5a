// A loop that only ever adds cells to one list takes them from a pool of its own, which allocates 2, 4, 8 ... cells at
// a time. A live cell keeps its dead neighbours alive, but they point only into the same list, so few are kept. A
// shared pool, or one for a list that also shrinks, could keep everything that was ever allocated.
//
// Elsewhere, the cells of `[x, y, ..rest]` share a pool of just their number.
#include "backend/code/builder.h"
#include "backend/code/cells.h"
#include "backend/code/constants.h"
#include "backend/passes/passes.h"

typedef struct {
  const Step *cell; // One that it serves; NULL if there is no pool.
  uint32_t size;    // 0 if it grows.
  uint32_t step;
} Pool;

typedef struct {
  Builder builder;
  Steps steps;
  Pool *pools;      // By step: the pool that is made just before it.
  uint32_t *owners; // By step: for a pooled cell, the step that has its pool; else NONE.
} Pooler;

static void find_loop_pools(Pooler *pooler) {
  const Module *module = pooler->builder.module;
  const Steps steps = pooler->steps;
  bool *is_refused = ARENA_NEW(module->arena, bool, steps.count); // By variable: it is also set to something else.
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == STEP_SET && cells_extension(module, steps, &steps.items[i]) == NONE)
      is_refused[steps.items[i].operands.items[0]] = true;
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *set = &steps.items[i];
    if (set->kind != STEP_SET || is_refused[set->operands.items[0]])
      continue;
    const uint32_t cell = cells_extension(module, steps, set), variable = set->operands.items[0];
    if (!cells_has_source(module, &steps.items[cell]) &&
        (pooler->pools[variable].cell == NULL || pooler->pools[variable].cell->type == steps.items[cell].type)) {
      pooler->pools[variable].cell = &steps.items[cell];
      pooler->owners[cell] = variable;
    }
  }
}

// A row of cells, each made just after the one that it points to and holding its only use, is owned by the first.
static void find_rows(Pooler *pooler) {
  const Module *module = pooler->builder.module;
  const Steps steps = pooler->steps;
  const uint32_t *uses = steps_count_uses(module->arena, steps);
  const uint8_t *depths = constants_find(module->arena, module, steps, uses);
  for (uint32_t i = 1; i < steps.count; i++) {
    const uint32_t link = cells_link(module, &steps.items[i]);
    if (link == NONE || steps.items[i].operands.items[link] != i - 1 ||
        cells_link(module, &steps.items[i - 1]) == NONE || uses[i - 1] != 1 || depths[i - 1] != 0 ||
        pooler->owners[i] != NONE || cells_has_source(module, &steps.items[i]) ||
        cells_has_source(module, &steps.items[i - 1]))
      continue;
    if (pooler->owners[i - 1] == NONE) {
      pooler->owners[i - 1] = i - 1;
      pooler->pools[i - 1] = (Pool){.cell = &steps.items[i], .size = 1};
    }
    if (pooler->pools[pooler->owners[i - 1]].size > 0) {
      pooler->owners[i] = pooler->owners[i - 1];
      pooler->pools[pooler->owners[i]].size++;
    }
  }
}

static void pool_routine(Pooler *pooler, Routine *routine) {
  static const Text pool_name = {"pool", 4};
  Builder *builder = &pooler->builder;
  Module *module = builder->module;
  const Steps steps = pooler->steps = routine->steps;
  pooler->owners = numbers_filled(module->arena, steps.count, NONE).items;
  pooler->pools = ARENA_NEW(module->arena, Pool, steps.count);
  find_loop_pools(pooler);
  find_rows(pooler);
  uint32_t *map = ARENA_NEW(module->arena, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    Step step = builder_translate(builder, &steps.items[i], map);
    Pool *pool = &pooler->pools[i];
    if (pool->cell != NULL) {
      const uint32_t type = types_pool(&module->types, pool->cell->type, pool->cell->constructor);
      pool->step =
          builder_push(builder, (Step){.kind = STEP_POOL, .type = type, .index = pool->size, .name = &pool_name});
    }
    if (pooler->owners[i] != NONE) {
      step.kind = STEP_ALLOCATE;
      ARRAY_PUSH(module->arena, &step.operands, pooler->pools[pooler->owners[i]].step);
    }
    map[i] = builder_push(builder, step);
  }
  builder_finish(builder, routine);
}

void pass_pools(Module *module) {
  Pooler pooler = {.builder = {.module = module}};
  for (uint32_t i = 0; i < module->live.count; i++) {
    Routine *routine = module_routine(module, module->live.items[i]);
    if (!module->is_large && cells_are_few(module, routine->steps))
      pool_routine(&pooler, routine);
  }
}

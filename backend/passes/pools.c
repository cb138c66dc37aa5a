// A loop that only ever adds cells to one list takes them from a pool of its own, which allocates 2, 4, 8 ... 32 cells
// at a time. A live cell keeps the dead ones of its batch alive, and so whatever those point to. That is safe for space
// only on two conditions, under which a batch reaches nothing outside itself that its live cells do not:
//
//   - the cells are *flat*: they hold no pointer but the link;
//   - each points to its neighbour, because every cell that is added to the list is added at the same end.
#include "backend/code/builder.h"
#include "backend/code/cells.h"
#include "backend/passes/passes.h"

static bool may_pool(const Module *module, Steps steps, const Step *update) {
  const uint32_t cell = cells_extension(module, steps, update);
  return cell != NONE && cells_are_flat(module, steps.items[cell].type) &&
         !cells_has_source(module, &steps.items[cell]);
}

// By step: for a cell, the chain or variable from whose pool it comes; for one that has a pool, itself; else NONE.
static const uint32_t *find_owners(const Module *module, Steps steps) {
  uint32_t *owners = numbers_filled(module->scratch, steps.count, NONE).items;
  bool *is_refused = ARENA_NEW(module->scratch, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    if (step_traits[steps.items[i].kind].updates && !may_pool(module, steps, &steps.items[i]))
      is_refused[steps.items[i].operands.items[0]] = true;
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *update = &steps.items[i];
    if (!step_traits[update->kind].updates || is_refused[update->operands.items[0]])
      continue;
    const uint32_t list = update->operands.items[0];
    owners[list] = list;
    owners[cells_extension(module, steps, update)] = list;
  }
  return owners;
}

static void pool_routine(Builder *builder, Routine *routine) {
  static const Text pool_name = {"pool", 4};
  Module *module = builder->module;
  const Steps steps = routine->steps;
  const uint32_t *owners = find_owners(module, steps);
  uint32_t *map = ARENA_NEW(module->scratch, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    Step step = builder_translate(builder, &steps.items[i], map);
    if (owners[i] == i) {
      const uint32_t type = types_pool(&module->types, step.type, cells_constructor(module, step.type));
      builder_push(builder, (Step){.kind = STEP_POOL, .type = type, .name = &pool_name});
    } else if (owners[i] != NONE) {
      step.kind = STEP_ALLOCATE;
      ARRAY_PUSH(module->scratch, &step.operands, map[owners[i]] - 1);
    }
    map[i] = builder_push(builder, step);
  }
  builder_finish(builder, routine);
}

void pass_pools(Module *module, Routine *routine) {
  if (steps_have_kind(routine->steps, STEP_LOOP) && cells_are_few(module, routine->steps))
    pool_routine(&(Builder){.module = module}, routine);
}

#include "backend/code/module.h"

Routine *module_add_routine(Module *module, const Routine *model) {
  Routine *routine = ARENA_NEW(module->arena, Routine, 1);
  *routine = (Routine){.number = module->routines.count,
                       .name = model->name,
                       .origin = model->origin,
                       .place = model->place,
                       .is_hot = model->is_hot,
                       .is_total = model->is_total,
                       .result = model->result};
  ARRAY_PUSH(module->arena, &module->routines, routine);
  return routine;
}

uint32_t module_add_literal(Module *module, Literal literal) {
  ARRAY_PUSH(module->arena, &module->literals, literal);
  return module->literals.count - 1;
}

void module_visit(Module *module, void (*visit)(Module *module, Routine *routine)) {
  for (uint32_t i = 0; i < module->live.count; i++) {
    visit(module, module_routine(module, module->live.items[i]));
    arena_reset(module->scratch);
  }
}

void module_free(Module *module) {
  for (uint32_t i = 0; i < module->routines.count; i++)
    if (module_routine(module, i) != NULL)
      arena_free(&module_routine(module, i)->memory);
  arena_free(module->scratch);
}

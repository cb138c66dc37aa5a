#include "backend/code/module.h"

Routine *module_add_routine(Module *module, const Routine *model) {
  Routine *routine = ARENA_NEW(module->arena, Routine, 1);
  *routine = (Routine){.number = module->routines.count,
                       .name = model->name,
                       .origin = model->origin,
                       .place = model->place,
                       .is_hot = model->is_hot,
                       .result = model->result};
  ARRAY_PUSH(module->arena, &module->routines, routine);
  return routine;
}

uint32_t module_add_literal(Module *module, Literal literal) {
  ARRAY_PUSH(module->arena, &module->literals, literal);
  return module->literals.count - 1;
}

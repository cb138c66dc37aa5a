#include "backend/code/appliers.h"

#include "backend/code/builder.h"

uint32_t applier_add(Module *module, uint32_t type, uint32_t arity) {
  Builder builder = {.module = module};
  uint32_t value = builder_value(&builder, STEP_PARAMETER, type, 0, NO_OPERANDS);
  for (uint32_t i = 0, rest = type; i < arity; i++, rest = module_type(module, rest)->result)
    builder_value(&builder, STEP_PARAMETER, module_type(module, rest)->element, 0, NO_OPERANDS);
  for (uint32_t i = 1; i <= arity; i++) {
    type = module_type(module, type)->result;
    value = builder_value(&builder, STEP_APPLY, type, 0, OPERANDS(value, i));
  }
  builder_statement(&builder, STEP_RETURN, 0, OPERANDS(value));
  Routine *routine = module_add_routine(
      module, &(Routine){.name = TEXT("how Go calls a function value"), .origin = TEXT("apply"), .result = type});
  routine->arity = arity + 1;
  routine->pinned = true;
  builder_finish(&builder, routine);
  ARRAY_PUSH(module->arena, &module->live, routine->number);
  return routine->number;
}

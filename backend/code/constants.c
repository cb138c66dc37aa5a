#include "backend/code/constants.h"

enum { DEEPEST = 24 };

bool constants_may_hold(Steps steps, const uint32_t *uses, const uint8_t *depths, uint32_t step) {
  return depths[step] != 0 && depths[step] < DEEPEST && (uses[step] == 1 || step_is_immediate(&steps.items[step]));
}

uint8_t *constants_find(Arena *arena, const Module *module, Steps steps, const uint32_t *uses) {
  uint8_t *depths = ARENA_NEW(arena, uint8_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (!step_is_immediate(step) && step->kind != STEP_CONSTRUCT && step->kind != STEP_TABLE && step->kind != STEP_LIST)
      continue;
    depths[i] = step_is_immediate(step) || !module_type(module, step->type)->is_packed; // Packing is code.
    for (uint32_t k = 0; k < step->operands.count && depths[i] != 0; k++) {
      const uint32_t operand = step->operands.items[k];
      if (!constants_may_hold(steps, uses, depths, operand))
        depths[i] = 0;
      else if (depths[operand] >= depths[i])
        depths[i] = (uint8_t)(depths[operand] + 1);
    }
  }
  return depths;
}

// Values that can be written out whole, and so made once, before the program starts.
#ifndef BACKEND_CODE_CONSTANTS_H
#define BACKEND_CODE_CONSTANTS_H

#include "backend/code/module.h"

// For each step, 0 unless it is such a value. Then the depth of its expression, in which no step but an immediate one
// has a use elsewhere.
uint8_t *constants_find(Arena *arena, const Module *module, Steps steps, const uint32_t *uses);
// Whether the step can be a part of such a value.
bool constants_may_hold(Steps steps, const uint32_t *uses, const uint8_t *depths, uint32_t step);

#endif

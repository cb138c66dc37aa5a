// A *hand-over* is a node that gives a function value to code on another goroutine: to a new task, or to Go.
#ifndef BASE_CODE_HANDOVER_H
#define BASE_CODE_HANDOVER_H

#include "base/code/program.h"

// How deep functions lie in a type.
typedef enum {
  TYPE_ORDER_DATA,     // It holds no function.
  TYPE_ORDER_FUNCTION, // It holds functions, whose parameters hold none.
  TYPE_ORDER_HIGHER,
} TypeOrder;

// The TypeOrder of each type.
Numbers handover_orders(Arena *arena, GroundTypes types);
// For each type, whether it holds, at any depth, one that `is_held` is true of. The parts of a function type count.
const bool *handover_holders(Arena *arena, GroundTypes types, const bool *is_held);

bool handover_at(Numbers orders, Body body, uint32_t number);

#endif

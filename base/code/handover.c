#include "base/code/handover.h"

#include "base/code/primitive.h"
#include "base/components.h"

static void add_parts(Arena *arena, Arcs *arcs, uint32_t whole, Numbers parts) {
  for (uint32_t i = 0; i < parts.count; i++)
    ARRAY_PUSH(arena, arcs, (Arc){parts.items[i], whole});
}

const bool *handover_holders(Arena *arena, GroundTypes types, const bool *is_held) {
  Arcs arcs = {0};
  for (uint32_t i = 0; i < types.count; i++) {
    if (types.items[i].kind != GROUND_DATA)
      add_parts(arena, &arcs, i, types.items[i].children);
    for (uint32_t constructor = 0; constructor < types.items[i].layout.count; constructor++)
      add_parts(arena, &arcs, i, types.items[i].layout.items[constructor]);
  }
  const Digraph graph = digraph_make(arena, types.count, arcs);
  return digraph_reach(arena, &graph, is_held);
}

Numbers handover_orders(Arena *arena, GroundTypes types) {
  bool *is_held = ARENA_NEW(arena, bool, types.count);
  for (uint32_t i = 0; i < types.count; i++)
    is_held[i] = types.items[i].kind == GROUND_ARROW;
  const bool *holds_function = handover_holders(arena, types, is_held);
  for (uint32_t i = 0; i < types.count; i++)
    is_held[i] = is_held[i] && holds_function[types.items[i].children.items[0]];
  const bool *holds_higher = handover_holders(arena, types, is_held);
  const Numbers orders = numbers_filled(arena, types.count, TYPE_ORDER_DATA);
  for (uint32_t i = 0; i < types.count; i++)
    if (holds_function[i])
      orders.items[i] = holds_higher[i] ? TYPE_ORDER_HIGHER : TYPE_ORDER_FUNCTION;
  return orders;
}

bool handover_at(Numbers orders, Body body, uint32_t number) {
  const Node *node = &body.items[number];
  if (node->operation == NODE_PRIMITIVE)
    return node->index == PRIMITIVE_TASK_SPAWN;
  for (uint32_t i = 0; node->operation == NODE_EXTERN && i < node->operands.count; i++)
    if (orders.items[body.items[node->operands.items[i]].type] != TYPE_ORDER_DATA)
      return true;
  return false;
}

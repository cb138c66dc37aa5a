// A function is *isolated* when the only mutable data that it can reach is what it is given or makes itself, and it
// gives none of that away. Like purity, that is a greatest fixed point: each function is looked at for a hindrance of
// its own, and hindrances then pass from callee to caller. A hand-over runs in parallel if it gives away only closures
// of isolated functions, which hold only shareable values.
#include "mono/sharing.h"

#include "base/code/handover.h"
#include "base/code/images.h"
#include "base/components.h"

typedef struct {
  Arena *arena;
  const Specialization *specialization;
  Numbers running; // By function: the residue whose body runs for it.
  Numbers orders;
  const bool *is_unshareable; // By type.
  const bool *is_reached;     // By function.
  Hindrance *hindrances;      // By function.
} Judge;

static Body running_body(const Judge *judge, uint32_t function) {
  return judge->specialization->residues.items[judge->running.items[function]].body;
}

static uint32_t order_of(const Judge *judge, const Node *node) {
  return judge->orders.items[node->type];
}

// For each node of the function, why it is not shareable.
static const Hindrance *judge_nodes(const Judge *judge, uint32_t function) {
  const Body body = running_body(judge, function);
  Hindrance *found = ARENA_NEW(judge->arena, Hindrance, body.count);
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    if (node->operation == NODE_CLOSURE) {
      for (uint32_t k = 0; k < node->operands.count && found[i].kind == HINDRANCE_NONE; k++)
        found[i] = found[node->operands.items[k]];
      if (found[i].kind == HINDRANCE_NONE)
        found[i] = judge->hindrances[node->index];
    } else if (node_gives_value(node->operation) && judge->is_unshareable[node->type]) {
      const bool is_data = order_of(judge, node) == TYPE_ORDER_DATA;
      found[i] = (Hindrance){is_data ? HINDRANCE_MUTABLE_CAPTURE : HINDRANCE_UNKNOWN_FUNCTION,
                             judge->running.items[function], i};
    }
  }
  return found;
}

static bool passes_function(const Judge *judge, const Node *closure) {
  const uint32_t arity = body_arity(judge->specialization->residues.items[closure->index].body);
  uint32_t rest = closure->type;
  for (uint32_t i = closure->operands.count; i < arity; i++) {
    const Numbers parts = judge->specialization->types.items[rest].children;
    if (judge->orders.items[parts.items[0]] != TYPE_ORDER_DATA)
      return true;
    rest = parts.items[1];
  }
  return judge->orders.items[rest] != TYPE_ORDER_DATA;
}

static Hindrance judge_handover(const Judge *judge, uint32_t function, const Hindrance *nodes, const Node *handover) {
  const Body body = running_body(judge, function);
  for (uint32_t i = 0; i < handover->operands.count; i++) {
    const uint32_t operand = handover->operands.items[i];
    if (order_of(judge, &body.items[operand]) == TYPE_ORDER_DATA)
      continue;
    if (nodes[operand].kind != HINDRANCE_NONE)
      return nodes[operand];
    const bool gives_function = handover->operation == NODE_PRIMITIVE && order_of(judge, handover) != TYPE_ORDER_DATA;
    if (gives_function || passes_function(judge, &body.items[operand]))
      return (Hindrance){HINDRANCE_PASSES_FUNCTION, judge->running.items[function], operand};
  }
  return (Hindrance){0};
}

static void judge_handovers(const Judge *judge, uint32_t function, Arena *arena, Handovers *handovers) {
  const Body body = running_body(judge, function);
  const Hindrance *nodes = NULL;
  for (uint32_t i = 0; i < body.count; i++) {
    if (!handover_at(judge->orders, body, i))
      continue;
    if (nodes == NULL)
      nodes = judge_nodes(judge, function);
    const Hindrance hindrance = judge_handover(judge, function, nodes, &body.items[i]);
    ARRAY_PUSH(arena, handovers, (Handover){function, judge->running.items[function], i, hindrance});
  }
}

static HindranceKind judge_effect(const Judge *judge, const Node *node) {
  if (node->operation == NODE_CONSTANT && judge->is_unshareable[node->type])
    return HINDRANCE_MUTABLE_CONSTANT;
  if (node->operation == NODE_EXTERN && order_of(judge, node) == TYPE_ORDER_HIGHER)
    return HINDRANCE_GO_TAKES_FUNCTION;
  if (node->operation == NODE_MENTION && !judge->specialization->residues.items[node->index].pure)
    return HINDRANCE_GRAPH_EFFECT;
  return HINDRANCE_NONE;
}

static Hindrance own_hindrance(const Judge *judge, uint32_t function) {
  const Body body = running_body(judge, function);
  for (uint32_t i = 0; i < body.count; i++)
    if (judge_effect(judge, &body.items[i]) != HINDRANCE_NONE)
      return (Hindrance){judge_effect(judge, &body.items[i]), judge->running.items[function], i};
  Handovers handovers = {0};
  judge_handovers(judge, function, judge->arena, &handovers);
  for (uint32_t i = 0; i < handovers.count; i++)
    if (handovers.items[i].hindrance.kind != HINDRANCE_NONE)
      return handovers.items[i].hindrance;
  return (Hindrance){0};
}

static void find_hindrances(const Judge *judge) {
  Arcs uses = {0}; // From a function to each that calls it or makes a value of it.
  Numbers blocked = {0};
  for (uint32_t function = 0; function < judge->running.count; function++) {
    if (!judge->is_reached[function])
      continue;
    const Body body = running_body(judge, function);
    for (const Node *node = body.items; node < body.items + body.count; node++)
      if (node->operation == NODE_CALL || node->operation == NODE_CLOSURE)
        ARRAY_PUSH(judge->arena, &uses, (Arc){node->index, function});
    judge->hindrances[function] = own_hindrance(judge, function);
    if (judge->hindrances[function].kind != HINDRANCE_NONE)
      ARRAY_PUSH(judge->arena, &blocked, function);
  }
  const Digraph users = digraph_make(judge->arena, judge->running.count, uses);
  for (uint32_t next = 0; next < blocked.count; next++) {
    const uint32_t function = blocked.items[next];
    for (uint32_t at = users.first[function]; at < users.first[function + 1]; at++) {
      if (judge->hindrances[users.targets[at]].kind != HINDRANCE_NONE)
        continue;
      judge->hindrances[users.targets[at]] = judge->hindrances[function];
      ARRAY_PUSH(judge->arena, &blocked, users.targets[at]);
    }
  }
}

static Numbers find_running(Arena *arena, const Specialization *specialization) {
  const Numbers running = numbers_filled(arena, specialization->residues.count, 0);
  for (uint32_t i = 0; i < running.count; i++) {
    const Residue *residue = &specialization->residues.items[i];
    running.items[i] = i;
    if (residue->plain != NONE && residue->callbacks.count == 0)
      running.items[residue->plain] = i;
  }
  return running;
}

static void add_starts(bool *is_start, Numbers residues, Numbers definitions) {
  for (uint32_t i = 0; i < definitions.count; i++)
    if (residues.items[definitions.items[i]] != NONE)
      is_start[residues.items[definitions.items[i]]] = true;
}

static const bool *find_reached(const Judge *judge, const Core *core) {
  Arcs references = {0};
  for (uint32_t function = 0; function < judge->running.count; function++) {
    const Body body = running_body(judge, function);
    for (const Node *node = body.items; node < body.items + body.count; node++)
      if (node_is_reference(node->operation))
        ARRAY_PUSH(judge->arena, &references, (Arc){function, node->index});
  }
  const Numbers residues = images_ground_residues(judge->arena, core, judge->specialization);
  bool *is_start = ARENA_NEW(judge->arena, bool, judge->running.count);
  add_starts(is_start, residues, core->roots.functions);
  add_starts(is_start, residues, core->constants);
  const Digraph graph = digraph_make(judge->arena, judge->running.count, references);
  return digraph_reach(judge->arena, &graph, is_start);
}

static const bool *find_unshareable(Arena *arena, GroundTypes types) {
  bool *is_held = ARENA_NEW(arena, bool, types.count);
  for (uint32_t i = 0; i < types.count; i++) {
    const GroundKind kind = types.items[i].kind;
    is_held[i] = kind == GROUND_VEC || kind == GROUND_REF || kind == GROUND_BUFFER || kind == GROUND_ARROW;
  }
  return handover_holders(arena, types, is_held);
}

static bool may_hand_over(const Core *core, const Specialization *specialization) {
  for (uint32_t i = 0; i < specialization->types.count; i++)
    if (specialization->types.items[i].kind == GROUND_CHAN)
      return true;
  return core->externs.count > 0;
}

static Handovers judge_program(Judge *judge, const Core *core) {
  Arena *arena = judge->arena;
  Handovers handovers = {0};
  if (!may_hand_over(core, judge->specialization))
    return handovers;
  judge->running = find_running(arena, judge->specialization);
  judge->orders = handover_orders(arena, judge->specialization->types);
  judge->is_unshareable = find_unshareable(arena, judge->specialization->types);
  judge->is_reached = find_reached(judge, core);
  judge->hindrances = ARENA_NEW(arena, Hindrance, judge->running.count);
  find_hindrances(judge);
  for (uint32_t function = 0; function < judge->running.count; function++)
    if (judge->is_reached[function])
      judge_handovers(judge, function, arena, &handovers);
  return handovers;
}

Handovers sharing_judge(Arena *arena, const Core *core, const Specialization *specialization) {
  return judge_program(&(Judge){.arena = arena, .specialization = specialization}, core);
}

void sharing_mark(Arena *arena, const Core *core, Specialization *specialization) {
  Arena scratch = {0};
  Judge judge = {.arena = &scratch, .specialization = specialization};
  const Handovers handovers = judge_program(&judge, core);
  Sharing *sharing = &specialization->sharing;
  for (uint32_t i = 0; i < handovers.count; i++) {
    if (handovers.items[i].hindrance.kind == HINDRANCE_NONE) {
      ARRAY_PUSH(arena, &sharing->handovers, handovers.items[i].function);
      ARRAY_PUSH(arena, &sharing->handovers, handovers.items[i].node);
    }
  }
  if (sharing->handovers.count > 0) {
    sharing->orders = numbers_copy(arena, judge.orders.items, judge.orders.count);
    for (uint32_t type = 0; type < specialization->types.count; type++)
      if (!judge.is_unshareable[type])
        ARRAY_PUSH(arena, &sharing->shareable, type);
    for (uint32_t function = 0; function < judge.running.count; function++)
      if (judge.is_reached[function] && judge.hindrances[function].kind == HINDRANCE_NONE)
        ARRAY_PUSH(arena, &sharing->isolated, function);
  }
  arena_free(&scratch);
}

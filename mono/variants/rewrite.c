// One pass over the plain body tracks which nodes are *known*: a target with the values that it holds. With `f` fixed
// to `add` holding one argument, and `twice` asked for the same:
//
//   plain:    param f; param x; apply f x; call twice f 2; return
//   variant:  param k; param x; call add k x; call twice{0=add/1} k 2; return
//
// A known node of the body is still made where it stood, and a sweep afterwards drops those that nothing came to need.
// A fixed parameter is made again at each use that needs its value.
#include "mono/variants/rewrite.h"

// More would only multiply the variants.
enum { MAX_CALLBACKS = 8 };

// A plain node, or a slot of a fixed parameter, as the variant has it.
typedef struct {
  uint32_t node;   // The variant's node for it. NONE for a fixed parameter.
  uint32_t target; // NONE unless it is known.
  Numbers held;    // Other values.
} Value;

typedef struct {
  const RewriteSetting *setting;
  Arena *arena, *scratch;
  Body plain;
  ARRAY(Value) values; // The plain nodes, then the slots.
  Rewritten result;
} Rewriter;

static uint32_t emit(Rewriter *rewriter, uint32_t from, Node node) {
  ARRAY_PUSH(rewriter->arena, &rewriter->result.body, node);
  ARRAY_PUSH(rewriter->arena, &rewriter->result.from, from);
  return rewriter->result.body.count - 1;
}

static Numbers nodes_for(Rewriter *rewriter, Numbers values);

// Recurses once at most: a fixed parameter holds only slots, which always have a node.
static uint32_t rebuild(Rewriter *rewriter, uint32_t known) {
  const Value value = rewriter->values.items[known];
  const Numbers held = nodes_for(rewriter, value.held);
  return emit(rewriter, known, (Node){NODE_CLOSURE, rewriter->plain.items[known].type, value.target, held});
}

static Numbers nodes_for(Rewriter *rewriter, Numbers values) {
  const Numbers nodes = numbers_filled(rewriter->arena, values.count, 0);
  for (uint32_t i = 0; i < values.count; i++) {
    const uint32_t node = rewriter->values.items[values.items[i]].node;
    nodes.items[i] = node != NONE ? node : rebuild(rewriter, values.items[i]);
  }
  return nodes;
}

static void fix_parameter(Rewriter *rewriter, Callback callback) {
  const Body target = rewriter->setting->specialization->residues.items[callback.target].body;
  const Numbers slots = numbers_filled(rewriter->scratch, callback.held, 0);
  for (uint32_t i = 0; i < callback.held; i++) {
    const uint32_t node =
        emit(rewriter, callback.parameter, (Node){.operation = NODE_PARAM, .type = target.items[i].type});
    slots.items[i] = rewriter->values.count;
    ARRAY_PUSH(rewriter->scratch, &rewriter->values, (Value){node, NONE, {0}});
  }
  rewriter->values.items[callback.parameter] = (Value){NONE, callback.target, slots};
}

static void make_known(Rewriter *rewriter, uint32_t number, uint32_t target, Numbers held) {
  rewriter->values.items[number] = (Value){NONE, target, held};
  rewriter->values.items[number].node = rebuild(rewriter, number);
}

static Numbers spread_callbacks(Rewriter *rewriter, Numbers arguments, Callbacks callbacks) {
  Numbers spread = {0};
  for (uint32_t i = 0, next = 0; i < arguments.count; i++) {
    const bool fixed = next < callbacks.count && callbacks.items[next].parameter == i;
    const Numbers parts =
        fixed ? rewriter->values.items[arguments.items[i]].held : (Numbers){&arguments.items[i], 1, 0};
    for (uint32_t k = 0; k < parts.count; k++)
      ARRAY_PUSH(rewriter->scratch, &spread, parts.items[k]);
    next += fixed;
  }
  return spread;
}

static void rewrite_call(Rewriter *rewriter, uint32_t number, uint32_t callee, Numbers arguments) {
  const RewriteSetting *setting = rewriter->setting;
  Callback room[MAX_CALLBACKS];
  Callbacks callbacks = {room, 0, 0};
  for (uint32_t i = 0; i < arguments.count && callbacks.count < MAX_CALLBACKS; i++) {
    const Value *argument = &rewriter->values.items[arguments.items[i]];
    if (argument->target != NONE && setting->fixable->fixable[setting->fixable->first[callee] + i])
      room[callbacks.count++] = (Callback){i, argument->target, argument->held.count};
  }
  const uint32_t variant = callbacks.count == 0 ? NONE : setting->request(setting->context, callee, callbacks);
  if (variant != NONE) {
    callee = variant;
    arguments = spread_callbacks(rewriter, arguments, callbacks);
    rewriter->result.changed = true;
  }
  const Node call = {NODE_CALL, rewriter->plain.items[number].type, callee, nodes_for(rewriter, arguments)};
  rewriter->values.items[number] = (Value){emit(rewriter, number, call), NONE, {0}};
}

static void rewrite_known_apply(Rewriter *rewriter, uint32_t number, Value function, uint32_t argument) {
  Numbers held = {function.held.items, function.held.count, 0};
  ARRAY_PUSH(rewriter->scratch, &held, argument);
  if (held.count < fixable_arity(rewriter->setting->fixable, function.target))
    make_known(rewriter, number, function.target, held);
  else
    rewrite_call(rewriter, number, function.target, held);
  rewriter->result.changed = true;
}

static void rewrite_node(Rewriter *rewriter, uint32_t number) {
  Node node = rewriter->plain.items[number];
  if (node.operation == NODE_CLOSURE) {
    make_known(rewriter, number, node.index, node.operands);
  } else if (node.operation == NODE_CALL) {
    rewrite_call(rewriter, number, node.index, node.operands);
  } else if (node.operation == NODE_APPLY && rewriter->values.items[node.operands.items[0]].target != NONE) {
    rewrite_known_apply(rewriter, number, rewriter->values.items[node.operands.items[0]], node.operands.items[1]);
  } else {
    node.operands = nodes_for(rewriter, node.operands);
    rewriter->values.items[number] = (Value){emit(rewriter, number, node), NONE, {0}};
  }
}

static void drop_unused_closures(Arena *scratch, Rewritten *result) {
  Node *nodes = result->body.items;
  bool *kept = ARENA_NEW(scratch, bool, result->body.count);
  for (uint32_t i = result->body.count; i-- > 0;) {
    kept[i] |= nodes[i].operation != NODE_CLOSURE;
    for (uint32_t k = 0; kept[i] && k < nodes[i].operands.count; k++)
      kept[nodes[i].operands.items[k]] = true;
  }
  uint32_t *numbers = ARENA_NEW(scratch, uint32_t, result->body.count), count = 0;
  for (uint32_t i = 0; i < result->body.count; i++) {
    if (!kept[i])
      continue;
    for (uint32_t k = 0; k < nodes[i].operands.count; k++)
      nodes[i].operands.items[k] = numbers[nodes[i].operands.items[k]];
    nodes[count] = nodes[i];
    result->from.items[count] = result->from.items[i];
    numbers[i] = count++;
  }
  result->changed |= count < result->body.count;
  result->body.count = result->from.count = count;
}

Rewritten rewrite_body(Arena *arena, const RewriteSetting *setting, uint32_t plain, Callbacks callbacks) {
  Arena scratch = {0};
  const Body body = setting->specialization->residues.items[plain].body;
  Rewriter rewriter = {.setting = setting,
                       .arena = arena,
                       .scratch = &scratch,
                       .plain = body,
                       .values = {ARENA_NEW(&scratch, Value, body.count), body.count, 0}};
  for (uint32_t i = 0, next = 0; i < body.count; i++) {
    if (next < callbacks.count && callbacks.items[next].parameter == i)
      fix_parameter(&rewriter, callbacks.items[next++]);
    else
      rewrite_node(&rewriter, i);
  }
  drop_unused_closures(&scratch, &rewriter.result);
  arena_free(&scratch);
  return rewriter.result;
}

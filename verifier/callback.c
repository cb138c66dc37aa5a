// V_CALLBACK: a variant does what its plain residue does when given the callbacks that it names.
//
// The two bodies are walked side by side. A *value* is a node of the plain body or, numbered after those, a slot. Each
// node of the variant stands for one value, and its operands must stand for the values that the plain node takes.
// With parameter 0 fixed to residue 7 holding one slot:
//
//   plain:    param f; param x; apply 0 1;   return 2
//   variant:  param s; param x; call @7 0 1; return 2
#include "callback.h"

enum { LINE_CALLBACKS = 2, LINE_DEMANDED, LINE_VARIANT_BODY = 5 };

typedef struct {
  uint32_t target; // NONE unless the node is known
  uint32_t held;
  uint32_t first_slot; // of a fixed parameter
} Known;

typedef struct {
  const Residue *variant;
  const Body *plain;
  Known *known;               // for each plain node
  uint32_t *stands_for;       // for each node of the variant
  uint32_t *arguments, *held; // room for the values of one call, and of one known node
  uint32_t number, taken;     // the variant's node at hand, and how many of its operands have been matched
} Pair;

static void check_callbacks(Bundle *bundle, const Residue *variant) {
  const Body *plain = &bundle->residues[variant->plain].body;
  for (uint32_t i = 0; i < callback_count(variant); i++) {
    Callback callback = callback_at(variant, i);
    require(callback.parameter < plain->arity && (i == 0 || callback.parameter > callback_at(variant, i - 1).parameter),
            "the callbacks are not for rising parameters of the plain residue");
    require(callback.target < bundle->plain_count, "a callback's target is no plain residue");
    const Residue *target = &bundle->residues[callback.target];
    require(callback.held < target->body.arity, "a callback holds all of its target's arguments");
    spend(bundle, callback.held);
    uint32_t rest = target->signature;
    for (uint32_t j = 0; j < callback.held; j++)
      rest = bundle->ground.at[rest].children.at[1];
    require(rest == plain->nodes[callback.parameter].type, "a callback does not have its parameter's type");
  }
}

static void check_demand(Bundle *bundle, uint32_t number) {
  const Residue *variant = visit_residue(bundle, number, LINE_DEMANDED);
  require(!variant->repeated, "an earlier variant has the same key");
  const Node *cited = cited_node(bundle, variant); // V_CLOSED has shown that no plain residue calls a variant
  if (callback_count(variant) == 0)
    require(variant->demander == NONE, "a variant without callbacks cites a demand");
  else
    require(cited && cited->operation == OP_CALL && cited->index == number,
            "no earlier variant calls it at the node cited");
}

static void find_known(Bundle *bundle, Pair *pair) {
  const Body *plain = pair->plain;
  spend(bundle, plain->count);
  uint32_t callback = 0, slot = plain->count;
  for (uint32_t i = 0; i < plain->count; i++) {
    const Node *node = &plain->nodes[i];
    Known known = {.target = NONE};
    if (callback < callback_count(pair->variant) && callback_at(pair->variant, callback).parameter == i) {
      Callback fixed = callback_at(pair->variant, callback++);
      known = (Known){fixed.target, fixed.held, slot};
      slot += fixed.held;
    } else if (node->operation == OP_CLOSURE)
      known = (Known){node->index, node->operands.count, 0};
    else if (node->operation == OP_APPLY) {
      Known function = pair->known[node->operands.at[0]];
      if (function.target != NONE && function.held + 1 < bundle->residues[function.target].body.arity)
        known = (Known){function.target, function.held + 1, 0};
    }
    pair->known[i] = known;
  }
}

static bool is_known(const Pair *pair, uint32_t value) {
  return value < pair->plain->count && pair->known[value].target != NONE;
}

// Writes the values that a known node holds into `room`.
static List held_values(Bundle *bundle, const Pair *pair, uint32_t value, uint32_t *room) {
  List values = {room, pair->known[value].held};
  spend(bundle, values.count);
  const Node *node = &pair->plain->nodes[value];
  uint32_t count = values.count;
  for (; node->operation == OP_APPLY; node = &pair->plain->nodes[value]) {
    room[--count] = node->operands.at[1];
    value = node->operands.at[0];
  }
  for (uint32_t i = 0; i < count; i++)
    room[i] = node->operation == OP_CLOSURE ? node->operands.at[i] : pair->known[value].first_slot + i;
  return values;
}

// The next operands of the node at hand must stand for these values.
static void match_operands(Bundle *bundle, Pair *pair, List values) {
  List operands = pair->variant->body.nodes[pair->number].operands;
  for (uint32_t i = 0; i < values.count; i++, pair->taken++)
    require(pair->taken < operands.count && pair->stands_for[operands.at[pair->taken]] == values.at[i],
            "operand %u of node %u does not stand for the plain residue's value", pair->taken, pair->number);
}

static void finish_node(Bundle *bundle, Pair *pair, uint32_t value) {
  require(pair->taken == pair->variant->body.nodes[pair->number].operands.count, "node %u has too many operands",
          pair->number);
  pair->stands_for[pair->number++] = value;
  pair->taken = 0;
}

static void check_rebuilds(Bundle *bundle, Pair *pair) {
  const Body *body = &pair->variant->body;
  while (pair->number < body->count && body->nodes[pair->number].operation == OP_CLOSURE) {
    const Node *node = &body->nodes[pair->number];
    uint32_t value = pair->variant->from.at[pair->number];
    require(node->index == pair->known[value].target && node->type == pair->plain->nodes[value].type,
            "node %u rebuilds no known node of its target and type", pair->number);
    match_operands(bundle, pair, held_values(bundle, pair, value, pair->held));
    finish_node(bundle, pair, value);
  }
}

// Moves on to the next node that is no rebuild, which must come from this plain node.
static const Node *next_node(Bundle *bundle, Pair *pair, uint32_t from, Operation operation, uint32_t type) {
  check_rebuilds(bundle, pair);
  require(pair->number < pair->variant->body.count && pair->variant->from.at[pair->number] == from,
          "the plain residue's node %u is missing or out of order", from);
  const Node *node = &pair->variant->body.nodes[pair->number];
  require(node->operation == operation && node->type == type,
          "node %u has another operation or type than it stands for", pair->number);
  return node;
}

static void check_call(Bundle *bundle, Pair *pair, const Node *node, uint32_t target, List arguments) {
  const Residue *callee = &bundle->residues[node->index];
  require(node->index == target || (callback_count(callee) > 0 && callee->plain == target),
          "node %u calls neither its callee nor a variant of it with callbacks", pair->number);
  spend(bundle, arguments.count);
  for (uint32_t i = 0, position = 0; i < arguments.count; i++) {
    uint32_t value = arguments.at[i];
    if (position < callback_count(callee) && callback_at(callee, position).parameter == i) {
      Callback callback = callback_at(callee, position++);
      require(is_known(pair, value) && pair->known[value].target == callback.target &&
                  pair->known[value].held == callback.held,
              "argument %u of node %u is not known to be the callback", i, pair->number);
      match_operands(bundle, pair, held_values(bundle, pair, value, pair->held));
    } else
      match_operands(bundle, pair, (List){&value, 1});
  }
}

static void check_slots(Bundle *bundle, Pair *pair, uint32_t parameter) {
  Known known = pair->known[parameter];
  const Body *target = &bundle->residues[known.target].body;
  for (uint32_t i = 0; i < known.held; i++) {
    next_node(bundle, pair, parameter, OP_PARAM, target->nodes[i].type);
    finish_node(bundle, pair, known.first_slot + i);
  }
}

static void check_plain_node(Bundle *bundle, Pair *pair, uint32_t from) {
  const Node *plain = &pair->plain->nodes[from];
  bool completes = plain->operation == OP_APPLY && is_known(pair, plain->operands.at[0]);
  const Node *node = next_node(bundle, pair, from, completes ? OP_CALL : plain->operation, plain->type);
  if (completes) {
    List arguments = held_values(bundle, pair, plain->operands.at[0], pair->arguments);
    pair->arguments[arguments.count++] = plain->operands.at[1];
    check_call(bundle, pair, node, pair->known[plain->operands.at[0]].target, arguments);
  } else if (plain->operation == OP_CALL)
    check_call(bundle, pair, node, plain->index, plain->operands);
  else {
    require(node->index == plain->index, "node %u has another index than it stands for", pair->number);
    match_operands(bundle, pair, plain->operands);
  }
  finish_node(bundle, pair, from);
}

void check_callback(Bundle *bundle) {
  size_t longest = bundle->longest_body;
  Pair pair = {.known = ALLOCATE(longest, Known),
               .stands_for = ALLOCATE(longest, uint32_t),
               .arguments = ALLOCATE(longest, uint32_t),
               .held = ALLOCATE(longest, uint32_t)};
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++)
    check_callbacks(bundle, visit_residue(bundle, i, LINE_CALLBACKS));
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++) {
    check_demand(bundle, i);
    pair.variant = visit_residue(bundle, i, LINE_VARIANT_BODY);
    pair.plain = &bundle->residues[pair.variant->plain].body;
    pair.number = 0;
    find_known(bundle, &pair);
    // Nothing can be left over: the last plain node ends the body, and V_FORM lets no node follow the same in the
    // variant.
    for (uint32_t from = 0; from < pair.plain->count; from++)
      if (!is_known(&pair, from))
        check_plain_node(bundle, &pair, from);
      else if (from < pair.plain->arity)
        check_slots(bundle, &pair, from);
  }
}

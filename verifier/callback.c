// V_CALLBACK: a variant does what its plain residue does when given the callbacks that it names.
//
// The two bodies are walked side by side. A *value* is a node of the plain body or, numbered after those, a slot. Each
// node of the variant stands for one value, and its operands must stand for the values that the plain node takes.
// With parameter 0 fixed to residue 7 holding one slot:
//
//   plain:    param f; param x; apply 0 1;   return 2
//   variant:  param s; param x; call @7 0 1; return 2
#include "callback.h"

enum { LINE_CALLBACKS = 2, LINE_DEMANDED };

typedef struct {
  uint32_t target; // NONE unless the node is known
  uint32_t held;
  uint32_t first_slot; // of a fixed parameter
} Known;

typedef struct {
  Bundle *bundle;
  const Residue *variant;
  const Body *plain;
  Known *known;               // for each plain node
  uint32_t *stands_for;       // for each node of the variant
  uint32_t *arguments, *held; // room for the values of one call, and of one known node
  uint32_t number, taken;     // the variant's node at hand, and how many of its operands have been matched
} Walk;

static void check_callbacks(Bundle *bundle, const Residue *variant) {
  const Body *plain = &bundle->residues[variant->plain].body;
  for (uint32_t i = 0; i < callback_count(variant); i++) {
    Callback callback = callback_at(variant, i);
    require(bundle,
            callback.parameter < plain->arity && (i == 0 || callback.parameter > callback_at(variant, i - 1).parameter),
            "the callbacks are not for rising parameters of the plain residue");
    require(bundle, callback.target < bundle->plain_count, "a callback's target is no plain residue");
    const Residue *target = &bundle->residues[callback.target];
    require(bundle, callback.held < target->body.arity, "a callback holds all of its target's arguments");
    spend(bundle, callback.held);
    uint32_t rest = target->signature;
    for (uint32_t j = 0; j < callback.held; j++)
      rest = bundle->ground.at[rest].children.at[1];
    require(bundle, rest == plain->nodes[callback.parameter].type, "a callback does not have its parameter's type");
  }
}

static void check_demand(Bundle *bundle, uint32_t number) {
  const Residue *variant = visit_residue(bundle, number, LINE_DEMANDED);
  require(bundle, !variant->repeated, "an earlier variant has the same key");
  const Node *cited = cited_node(bundle, variant); // V_CLOSED has shown that no plain residue calls a variant
  if (callback_count(variant) == 0)
    require(bundle, variant->demander == NONE, "a variant without callbacks cites a demand");
  else
    require(bundle, cited && cited->operation == OP_CALL && cited->index == number,
            "no earlier variant calls it at the node cited");
}

static void find_known(Walk *walk) {
  const Body *plain = walk->plain;
  spend(walk->bundle, plain->count);
  uint32_t callback = 0, slot = plain->count;
  for (uint32_t i = 0; i < plain->count; i++) {
    const Node *node = &plain->nodes[i];
    Known known = {.target = NONE};
    if (callback < callback_count(walk->variant) && callback_at(walk->variant, callback).parameter == i) {
      Callback fixed = callback_at(walk->variant, callback++);
      known = (Known){fixed.target, fixed.held, slot};
      slot += fixed.held;
    } else if (node->operation == OP_CLOSURE)
      known = (Known){node->index, node->operands.count, 0};
    else if (node->operation == OP_APPLY) {
      Known function = walk->known[node->operands.at[0]];
      if (function.target != NONE && function.held + 1 < walk->bundle->residues[function.target].body.arity)
        known = (Known){function.target, function.held + 1, 0};
    }
    walk->known[i] = known;
  }
}

static bool is_known(const Walk *walk, uint32_t value) {
  return value < walk->plain->count && walk->known[value].target != NONE;
}

// Writes the values that a known node holds into `room`.
static List held_values(const Walk *walk, uint32_t value, uint32_t *room) {
  List values = {room, walk->known[value].held};
  spend(walk->bundle, values.count);
  const Node *node = &walk->plain->nodes[value];
  uint32_t count = values.count;
  for (; node->operation == OP_APPLY; node = &walk->plain->nodes[value]) {
    room[--count] = node->operands.at[1];
    value = node->operands.at[0];
  }
  for (uint32_t i = 0; i < count; i++)
    room[i] = node->operation == OP_CLOSURE ? node->operands.at[i] : walk->known[value].first_slot + i;
  return values;
}

// The next operands of the node at hand must stand for these values.
static void match_operands(Walk *walk, List values) {
  List operands = walk->variant->body.nodes[walk->number].operands;
  for (uint32_t i = 0; i < values.count; i++, walk->taken++)
    require(walk->bundle, walk->taken < operands.count && walk->stands_for[operands.at[walk->taken]] == values.at[i],
            "operand %u of node %u does not stand for the plain residue's value", walk->taken, walk->number);
}

static void finish_node(Walk *walk, uint32_t value) {
  require(walk->bundle, walk->taken == walk->variant->body.nodes[walk->number].operands.count,
          "node %u has too many operands", walk->number);
  walk->stands_for[walk->number++] = value;
  walk->taken = 0;
}

static void check_rebuilds(Walk *walk) {
  const Body *body = &walk->variant->body;
  while (walk->number < body->count && body->nodes[walk->number].operation == OP_CLOSURE) {
    const Node *node = &body->nodes[walk->number];
    uint32_t value = walk->variant->from.at[walk->number];
    require(walk->bundle, node->index == walk->known[value].target && node->type == walk->plain->nodes[value].type,
            "node %u rebuilds no known node of its target and type", walk->number);
    match_operands(walk, held_values(walk, value, walk->held));
    finish_node(walk, value);
  }
}

// Moves on to the next node that is no rebuild, which must come from this plain node.
static const Node *next_node(Walk *walk, uint32_t from, Operation operation, uint32_t type) {
  check_rebuilds(walk);
  require(walk->bundle, walk->number < walk->variant->body.count && walk->variant->from.at[walk->number] == from,
          "the plain residue's node %u is missing or out of order", from);
  const Node *node = &walk->variant->body.nodes[walk->number];
  require(walk->bundle, node->operation == operation && node->type == type,
          "node %u has another operation or type than it stands for", walk->number);
  return node;
}

static void check_call(Walk *walk, const Node *node, uint32_t target, List arguments) {
  Bundle *bundle = walk->bundle;
  const Residue *callee = &bundle->residues[node->index];
  require(bundle, node->index == target || (callback_count(callee) > 0 && callee->plain == target),
          "node %u calls neither its callee nor a variant of it with callbacks", walk->number);
  spend(bundle, arguments.count);
  for (uint32_t i = 0, position = 0; i < arguments.count; i++) {
    uint32_t value = arguments.at[i];
    if (position < callback_count(callee) && callback_at(callee, position).parameter == i) {
      Callback callback = callback_at(callee, position++);
      require(bundle,
              is_known(walk, value) && walk->known[value].target == callback.target &&
                  walk->known[value].held == callback.held,
              "argument %u of node %u is not known to be the callback", i, walk->number);
      match_operands(walk, held_values(walk, value, walk->held));
    } else
      match_operands(walk, (List){&value, 1});
  }
}

static void check_slots(Walk *walk, uint32_t parameter) {
  Known known = walk->known[parameter];
  const Body *target = &walk->bundle->residues[known.target].body;
  for (uint32_t i = 0; i < known.held; i++) {
    next_node(walk, parameter, OP_PARAM, target->nodes[i].type);
    finish_node(walk, known.first_slot + i);
  }
}

static void check_plain_node(Walk *walk, uint32_t from) {
  const Node *plain = &walk->plain->nodes[from];
  bool completes = plain->operation == OP_APPLY && is_known(walk, plain->operands.at[0]);
  const Node *node = next_node(walk, from, completes ? OP_CALL : plain->operation, plain->type);
  if (completes) {
    List arguments = held_values(walk, plain->operands.at[0], walk->arguments);
    walk->arguments[arguments.count++] = plain->operands.at[1];
    check_call(walk, node, walk->known[plain->operands.at[0]].target, arguments);
  } else if (plain->operation == OP_CALL)
    check_call(walk, node, plain->index, plain->operands);
  else {
    require(walk->bundle, node->index == plain->index, "node %u has another index than it stands for", walk->number);
    match_operands(walk, plain->operands);
  }
  finish_node(walk, from);
}

void check_callback(Bundle *bundle) {
  size_t longest = bundle->longest_body;
  Walk walk = {.bundle = bundle,
               .known = allocate(bundle, longest, sizeof(Known)),
               .stands_for = allocate(bundle, longest, sizeof(uint32_t)),
               .arguments = allocate(bundle, longest, sizeof(uint32_t)),
               .held = allocate(bundle, longest, sizeof(uint32_t))};
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++)
    check_callbacks(bundle, visit_residue(bundle, i, LINE_CALLBACKS));
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++) {
    check_demand(bundle, i);
    walk.variant = visit_body(bundle, i);
    walk.plain = &bundle->residues[walk.variant->plain].body;
    walk.number = 0;
    find_known(&walk);
    // Nothing can be left over: the last plain node ends the body, and V_FORM lets no node follow the same in the
    // variant.
    for (uint32_t from = 0; from < walk.plain->count; from++)
      if (!is_known(&walk, from))
        check_plain_node(&walk, from);
      else if (from < walk.plain->arity)
        check_slots(&walk, from);
  }
}

// V_CALLBACK: a variant does what its plain residue does when given the callbacks that it names.
//
// The two bodies are walked side by side. A *value* is a node of the plain body or, numbered after those, a slot. Each
// node of the variant stands for one value, and its operands must stand for the values that the plain node takes.
// With parameter 0 fixed to residue 7 holding one slot:
//
//   plain:    param f; param x; apply 0 1;   return 2
//   variant:  param s; param x; call @7 0 1; return 2
#include "rules.h"
#include "text.h"

typedef struct {
  uint32_t target; // NONE unless the node is known
  uint32_t held;
  uint32_t first_slot; // of a fixed parameter
} Known;

typedef struct {
  Check *check;
  const Residue *variant;
  const Body *plain;
  Known *known;               // for each plain node
  uint32_t *stands_for;       // for each node of the variant
  uint32_t *arguments, *held; // room for the values of one call, and of one known node
  uint32_t number, matched;   // the variant's node at hand, and how many of its operands have been matched
} Pair;

static void check_callbacks(Check *check, const Residue *variant) {
  const Bundle *bundle = check->bundle;
  const Body *plain = &bundle->residues[variant->plain].body;
  for (uint32_t i = 0; i < variant->callback_count; i++) {
    Callback callback = variant->callbacks[i];
    bool rises = i == 0 || callback.parameter > variant->callbacks[i - 1].parameter;
    require(check, "8.1", rises && callback.parameter < plain->arity,
            "the callbacks are not for rising parameters of the plain residue, which has %u", plain->arity);
    require(check, "8.1", callback.target < bundle->plain_count, "a callback's target is no plain residue: %u",
            callback.target);
    const Residue *target = &bundle->residues[callback.target];
    require(check, "8.1", callback.held < target->body.arity,
            "a callback holds all of its target's arguments: %u of %u", callback.held, target->body.arity);

    spend(check, callback.held);
    uint32_t rest = target->signature;
    for (uint32_t j = 0; j < callback.held; j++)
      rest = arrow_rest(&bundle->ground, rest);
    uint32_t expected = plain->nodes[callback.parameter].type;
    require(check, "8.1", rest == expected, "a callback does not have its parameter's type: expected %s, found %s",
            type_text(check, &bundle->ground, expected), type_text(check, &bundle->ground, rest));
  }
}

static void check_citation(Check *check, uint32_t number) {
  const Residue *variant = visit_residue(check, number, LINE_DEMANDED);
  const Node *cited = cited_node(check->bundle, variant); // V_CLOSED has shown that no plain residue calls a variant
  require(check, "8.6", !variant->repeats_key, "an earlier variant has the same key");
  if (variant->callback_count == 0)
    require(check, "8.6", variant->demander == NONE, "a variant without callbacks cites a demand");
  else
    require(check, "8.6", cited && cited->operation == OP_CALL && cited->index == number,
            "no earlier variant calls it at the node cited");
}

static Known known_value(const Pair *pair, const Node *node) {
  if (node->operation == OP_CLOSURE)
    return (Known){.target = node->index, .held = node->operands.count};
  if (node->operation == OP_APPLY) {
    Known function = pair->known[node->operands.at[0]];
    if (function.target != NONE && function.held + 1 < pair->check->bundle->residues[function.target].body.arity)
      return (Known){.target = function.target, .held = function.held + 1};
  }
  return (Known){.target = NONE};
}

static void find_known(Pair *pair) {
  spend(pair->check, pair->plain->count);
  uint32_t callback = 0;
  uint32_t slot = pair->plain->count;
  for (uint32_t i = 0; i < pair->plain->count; i++) {
    if (callback < pair->variant->callback_count && pair->variant->callbacks[callback].parameter == i) {
      Callback fixed = pair->variant->callbacks[callback++];
      pair->known[i] = (Known){fixed.target, fixed.held, slot};
      slot += fixed.held;
    } else
      pair->known[i] = known_value(pair, &pair->plain->nodes[i]);
  }
}

static bool is_known(const Pair *pair, uint32_t value) {
  return value < pair->plain->count && pair->known[value].target != NONE;
}

// Writes the values that a known node holds into `room`: first the closure's or the slots, then each one applied.
static List held_values(const Pair *pair, uint32_t value, uint32_t *room) {
  List values = {room, pair->known[value].held};
  spend(pair->check, values.count);
  uint32_t count = values.count;
  const Node *node = &pair->plain->nodes[value];
  while (node->operation == OP_APPLY) {
    room[--count] = node->operands.at[1];
    value = node->operands.at[0];
    node = &pair->plain->nodes[value];
  }
  for (uint32_t i = 0; i < count; i++)
    room[i] = node->operation == OP_CLOSURE ? node->operands.at[i] : pair->known[value].first_slot + i;
  return values;
}

// The next operands of the node at hand must stand for these values.
static void match_operands(Pair *pair, List values) {
  List operands = pair->variant->body.nodes[pair->number].operands;
  for (uint32_t i = 0; i < values.count; i++) {
    bool matches = pair->matched < operands.count && pair->stands_for[operands.at[pair->matched]] == values.at[i];
    require(pair->check, "8.3", matches, "operand %u of node %u does not stand for the plain residue's value %u",
            pair->matched, pair->number, values.at[i]);
    pair->matched++;
  }
}

static void finish_node(Pair *pair, uint32_t value) {
  uint32_t count = pair->variant->body.nodes[pair->number].operands.count;
  require(pair->check, "8.3", count == pair->matched, "node %u has too many operands: expected %u, found %u",
          pair->number, pair->matched, count);
  pair->stands_for[pair->number] = value;
  pair->number++;
  pair->matched = 0;
}

static void check_rebuilds(Pair *pair) {
  const Body *body = &pair->variant->body;
  while (pair->number < body->count && body->nodes[pair->number].operation == OP_CLOSURE) {
    const Node *node = &body->nodes[pair->number];
    uint32_t value = pair->variant->from.at[pair->number];
    require(pair->check, "8.2",
            node->index == pair->known[value].target && node->type == pair->plain->nodes[value].type,
            "node %u rebuilds no known node of its target and type: it says node %u", pair->number, value);
    match_operands(pair, held_values(pair, value, pair->held));
    finish_node(pair, value);
  }
}

// Moves on to the next node that is no rebuild, which must come from this plain node.
static const Node *next_node(Pair *pair, uint32_t from, Operation operation, uint32_t type) {
  check_rebuilds(pair);
  require(pair->check, "8.3", pair->number < pair->variant->body.count && pair->variant->from.at[pair->number] == from,
          "the plain residue's node %u is missing or out of order, at node %u", from, pair->number);
  const Node *node = &pair->variant->body.nodes[pair->number];
  require(pair->check, "8.3", node->operation == operation && node->type == type,
          "node %u has another operation or type than it stands for: expected `%s` as in node %u, found `%s`",
          pair->number, operation_name(operation), from, operation_name(node->operation));
  return node;
}

static void check_call(Pair *pair, const Node *node, uint32_t target, List arguments) {
  Check *check = pair->check;
  const Residue *callee = &check->bundle->residues[node->index];
  require(check, "8.4", node->index == target || (callee->callback_count > 0 && callee->plain == target),
          "node %u calls neither its callee nor a variant of it with callbacks: expected %s, found %s", pair->number,
          quoted(check, check->bundle->residues[target].name), quoted(check, callee->name));

  spend(check, arguments.count);
  uint32_t position = 0; // among the callee's callbacks
  for (uint32_t i = 0; i < arguments.count; i++) {
    uint32_t value = arguments.at[i];
    if (position == callee->callback_count || callee->callbacks[position].parameter != i) {
      match_operands(pair, (List){&value, 1});
      continue;
    }
    Callback callback = callee->callbacks[position++];
    bool is_callback = is_known(pair, value) && pair->known[value].target == callback.target &&
                       pair->known[value].held == callback.held;
    require(check, "8.4", is_callback, "argument %u of node %u is not known to be the callback, residue %u holding %u",
            i, pair->number, callback.target, callback.held);
    match_operands(pair, held_values(pair, value, pair->held));
  }
}

static void check_slots(Pair *pair, uint32_t parameter) {
  Known known = pair->known[parameter];
  const Body *target = &pair->check->bundle->residues[known.target].body;
  for (uint32_t i = 0; i < known.held; i++) {
    next_node(pair, parameter, OP_PARAM, target->nodes[i].type);
    finish_node(pair, known.first_slot + i);
  }
}

static bool returns_tail_call(const Body *body, uint32_t number) {
  if (body->nodes[number].operation != OP_RETURN || body->nodes[number].operands.at[0] != number - 1)
    return false;
  return body->nodes[number - 1].operation == OP_CALL || body->nodes[number - 1].operation == OP_APPLY;
}

static void check_plain_node(Pair *pair, uint32_t from) {
  const Node *plain = &pair->plain->nodes[from];
  bool completes = plain->operation == OP_APPLY && is_known(pair, plain->operands.at[0]);
  const Node *node = next_node(pair, from, completes ? OP_CALL : plain->operation, plain->type);
  if (completes) {
    List arguments = held_values(pair, plain->operands.at[0], pair->arguments);
    pair->arguments[arguments.count++] = plain->operands.at[1];
    check_call(pair, node, pair->known[plain->operands.at[0]].target, arguments);
  } else if (plain->operation == OP_CALL)
    check_call(pair, node, plain->index, plain->operands);
  else {
    require(pair->check, "8.3", node->index == plain->index, "node %u has another index than it stands for, node %u",
            pair->number, from);
    match_operands(pair, plain->operands);
  }

  if (returns_tail_call(pair->plain, from) && !is_known(pair, from - 1))
    require(pair->check, "8.5", returns_tail_call(&pair->variant->body, pair->number),
            "a closure stands between the tail call at node %u and its return", node->operands.at[0]);
  finish_node(pair, from);
}

void check_callback(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++)
    check_callbacks(check, visit_residue(check, i, LINE_CALLBACKS));

  Pair pair = {.check = check,
               .known = ALLOCATE(check, bundle->longest_body, Known),
               .stands_for = ALLOCATE(check, bundle->longest_body, uint32_t),
               .arguments = ALLOCATE(check, bundle->longest_body, uint32_t),
               .held = ALLOCATE(check, bundle->longest_body, uint32_t)};
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++) {
    check_citation(check, i);
    pair.variant = visit_residue(check, i, LINE_VARIANT_BODY);
    pair.plain = &bundle->residues[pair.variant->plain].body;
    pair.number = 0;
    find_known(&pair);
    // Nothing can be left over: the last plain node ends the body, and V_FORM lets no node follow the same in the
    // variant.
    for (uint32_t from = 0; from < pair.plain->count; from++) {
      if (!is_known(&pair, from))
        check_plain_node(&pair, from);
      else if (from < pair.plain->arity)
        check_slots(&pair, from);
    }
  }
}

// V_TOTAL: a call of a residue marked `total` ends, if the function values among its arguments are of such residues.
//
// Every call goes to a lower group; or makes the marked parameter a smaller value, or counts it up towards a fixed
// ceiling; or keeps it and goes to a lower rank. No function comes out of data or mutable state, where it could hide a
// loop.
#include "primitives.h"
#include "rules.h"
#include "text.h"

typedef struct {
  Check *check;
  const Body *body;
  Marks marks;
  bool *is_part;          // for each node, whether it is a field at any depth of the marked parameter
  uint32_t guarded_depth; // of the outermost open arm in which the counter is below its ceiling, or NONE
} Descent;

static bool is_function(const Bundle *bundle, uint32_t type) {
  return type != NONE && bundle->ground.at[type].keyword == TYPE_ARROW;
}

static bool scatters_functions(Check *check, const Graph *graph) {
  const Bundle *bundle = check->bundle;
  spend(check, graph->steps.count);
  for (uint32_t i = 0; i < graph->steps.count; i++) {
    const Kind *kind = step_kind(bundle, graph, i);
    if (kind->sort != KIND_SCATTER || kind->port_counts[INPUTS] == 0) // V_GRAPH refuses any count but one
      continue;
    if (is_function(bundle, list_element(bundle, image(bundle, 0, kind->ports[INPUTS]->type))))
      return true;
  }
  return false;
}

// Whether the node's value may have been stored somewhere. Of the primitives, only these two give none.
static bool fetches(const Node *node) {
  if (node->operation == OP_PRIMITIVE)
    return !primitive_is(node, "crash") && !primitive_is(node, "exit");
  return node->operation == OP_FIELD;
}

// Whether this is the `true` arm of a switch on `counter < ceiling`.
static bool opens_guarded_arm(const Descent *descent, const Node *node) {
  if (node->operation != OP_CASE || node->index != 1)
    return false;
  const Node *test = &descent->body->nodes[switched_value(descent->body, node)];
  return primitive_is(test, "less") && test->operands.at[0] == descent->marks.parameter &&
         test->operands.at[1] == descent->marks.ceiling;
}

static bool is_counter_plus_one(const Descent *descent, uint32_t value) {
  const Node *sum = &descent->body->nodes[value];
  if (!primitive_is(sum, "add") || sum->operands.at[0] != descent->marks.parameter)
    return false;
  const Node *step = &descent->body->nodes[sum->operands.at[1]];
  return step->operation == OP_LITERAL && span_is(descent->check->bundle->literals.at[step->index].value, "1");
}

static bool descends(const Descent *descent, const Node *call, Marks callee) {
  Marks own = descent->marks;
  if (callee.parameter == NONE || (callee.ceiling == NONE) != (own.ceiling == NONE))
    return false;
  if (callee.ceiling != NONE && call->operands.at[callee.ceiling] != own.ceiling)
    return false;
  uint32_t argument = call->operands.at[callee.parameter];
  if (argument == own.parameter)
    return callee.rank < own.rank;
  if (own.ceiling == NONE)
    return descent->is_part[argument];
  return descent->guarded_depth != NONE && is_counter_plus_one(descent, argument);
}

static void check_reference(const Descent *descent, uint32_t number) {
  Check *check = descent->check;
  const Node *node = &descent->body->nodes[number];
  const Residue *callee = &check->bundle->residues[node->index];
  require(check, "9.2", callee->marks.total, "node %u refers to a residue that is not marked total: %s", number,
          quoted(check, callee->name));
  if (callee->marks.group < descent->marks.group)
    return;
  require(check, "9.2", callee->marks.group == descent->marks.group && node->operation == OP_CALL,
          "node %u is neither a reference to a lower group nor a call within the group: it goes from %u to %u", number,
          descent->marks.group, callee->marks.group);
  require(check, "9.3", descends(descent, node, callee->marks), "the call at node %u does not descend to %s", number,
          quoted(check, callee->name));
}

// Brings what is known of the marked parameter up to this node.
static void advance(Descent *descent, uint32_t number) {
  const Node *node = &descent->body->nodes[number];
  bool is_next_arm = node->operation == OP_CASE && node->depth == descent->guarded_depth;
  if (node->depth < descent->guarded_depth || is_next_arm)
    descent->guarded_depth = opens_guarded_arm(descent, node) ? node->depth : NONE;

  descent->is_part[number] = false;
  if (node->operation == OP_FIELD) {
    uint32_t whole = node->operands.at[0];
    if (descent->body->nodes[whole].operation == OP_CASE)
      whole = switched_value(descent->body, &descent->body->nodes[whole]);
    descent->is_part[number] = whole == descent->marks.parameter || descent->is_part[whole];
  }
}

static void check_node(const Descent *descent, uint32_t number) {
  Check *check = descent->check;
  const Node *node = &descent->body->nodes[number];
  bool may_wait = node_effect(node) == EFFECT_INPUT || node_effect(node) == EFFECT_TASKS;
  require(check, "9.5", node->operation != OP_EXTERN && !may_wait, "node %u calls Go or reads input, or uses tasks",
          number);
  require(check, "9.4", !is_function(check->bundle, node->type) || !fetches(node),
          "node %u takes a function out of data or mutable state", number);
  if (node->operation == OP_GRAPH)
    require(check, "9.4", !scatters_functions(check, &check->bundle->graphs.at[node->index]),
            "node %u runs a graph that scatters functions", number);
  if (node->has_reference)
    check_reference(descent, number);
}

void check_total(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(check, i, LINE_MARKS);
    Marks marks = residue->marks;
    uint32_t arity = residue->body.arity;
    require(check, "9.1",
            (marks.parameter == NONE || marks.parameter < arity) && (marks.ceiling == NONE || marks.ceiling < arity),
            "the mark names no parameter of the residue, which has %u", arity);
  }

  bool *is_part = ALLOCATE(check, bundle->longest_body, bool);
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(check, i, LINE_MARKS);
    Descent descent = {check, &residue->body, residue->marks, is_part, NONE};
    for (uint32_t number = 0; residue->marks.total && number < residue->body.count; number++) {
      advance(&descent, number);
      check_node(&descent, number);
    }
  }
}

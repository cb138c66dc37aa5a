// V_TOTAL: a residue marked `total` ends whenever the function values given to it do.
//
// Every call goes to a lower group, or makes the marked parameter a smaller value, or keeps it and goes to a lower
// rank. No function comes out of data or mutable state, where it could hide a loop.
#include "graph.h"

static bool is_function(const Bundle *bundle, uint32_t type) {
  return type != NONE && bundle->ground.at[type].keyword == TYPE_ARROW;
}

static bool scatters_functions(Bundle *bundle, const Graph *graph) {
  bool found = false;
  spend(bundle, graph->steps.count);
  for (uint32_t i = 0; i < graph->steps.count; i++) {
    const Kind *kind = step_kind(bundle, graph, i);
    if (kind->sort == KIND_SCATTER && kind->port_counts[INPUTS] > 0) // V_GRAPH refuses any count but one
      found |= is_function(bundle, list_element(bundle, image(bundle, 0, kind->ports[INPUTS]->type)));
  }
  return found;
}

static void check_reference(Bundle *bundle, const Residue *residue, uint32_t number, const bool *smaller) {
  const Node *node = &residue->body.nodes[number];
  const Residue *callee = &bundle->residues[node->index];
  require(callee->total, "node %u refers to a residue that is not marked total", number);
  if (callee->group < residue->group)
    return;
  require(callee->group == residue->group && node->operation == OP_CALL,
          "node %u is neither a reference to a lower group nor a call within the group", number);
  uint32_t argument = callee->parameter == NONE ? NONE : node->operands.at[callee->parameter];
  require(argument != NONE && (smaller[argument] || (argument == residue->parameter && callee->rank < residue->rank)),
          "the call at node %u does not descend", number);
}

// `smaller` is room to note, for each node, whether it is a field at any depth of the marked parameter.
static void check_residue(Bundle *bundle, const Residue *residue, bool *smaller) {
  const Body *body = &residue->body;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    Effect effect = node->operation == OP_PRIMITIVE ? primitives[node->index].effect : EFFECT_NONE;
    require(node->operation != OP_EXTERN && effect != EFFECT_INPUT, "node %u calls Go or reads input", i);
    bool fetches = node->operation == OP_PRIMITIVE && primitives[node->index].operands[0] >= VEC_OF_ANY;
    require(!((node->operation == OP_FIELD || fetches) && is_function(bundle, node->type)),
            "node %u takes a function out of data or mutable state", i);
    require(node->operation != OP_GRAPH || !scatters_functions(bundle, &bundle->graphs.at[node->index]),
            "node %u runs a graph that scatters functions", i);
    if (has_reference(node))
      check_reference(bundle, residue, i, smaller);
    smaller[i] = false;
    if (node->operation == OP_FIELD) {
      uint32_t whole = node->operands.at[0];
      if (body->nodes[whole].operation == OP_CASE)
        whole = body->nodes[body->nodes[whole].opener].operands.at[0];
      smaller[i] = whole == residue->parameter || smaller[whole];
    }
  }
}

void check_total(Bundle *bundle) {
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_MARKS);
    require(!residue->total || residue->parameter == NONE || residue->parameter < residue->body.arity,
            "the mark names no parameter of the residue");
  }
  bool *smaller = ALLOCATE(bundle->longest_body, bool);
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    if (bundle->residues[i].total)
      check_residue(bundle, visit_residue(bundle, i, LINE_MARKS), smaller);
}

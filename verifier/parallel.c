// V_GRAPH: the nodes that may run in parallel. Such a node can reach no mutable state but what it makes itself, since
// its inputs and constants are inert, and every function value that it can get is of a pure residue.
#include "graph.h"

static const bool *check_inert(Bundle *bundle) {
  bool *inert = ALLOCATE(bundle->ground.count, bool);
  bundle->residue = span_of("");
  bundle->verdict.line = bundle->inert_line;
  for (uint32_t i = 0; i < bundle->inert.count; i++)
    inert[bundle->inert.at[i]] = true;
  for (uint32_t i = 0; i < bundle->inert.count; i++) {
    const Type *type = &bundle->ground.at[bundle->inert.at[i]];
    require(type->keyword <= TYPE_UNIT || type->keyword == TYPE_TUPLE || type->keyword == TYPE_DATA,
            "type %u is a Vec, Ref, Buffer, function or extern type", bundle->inert.at[i]);
    for (const List *fields = type->constructors; fields < type->constructors + type->constructor_count; fields++)
      for (uint32_t j = 0; j < fields->count; j++)
        require(inert[fields->at[j]], "a field of type %u is not listed as inert", bundle->inert.at[i]);
  }
  return inert;
}

static void check_pure(Bundle *bundle, const Body *body, const bool *inert) {
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    Effect effect = node->operation == OP_PRIMITIVE ? primitives[node->index].effect : EFFECT_NONE;
    require(node->operation != OP_EXTERN && effect != EFFECT_OUTPUT && effect != EFFECT_INPUT,
            "node %u of a pure residue calls Go, writes output or reads input", i);
    require(!has_reference(node) || bundle->residues[node->index].pure,
            "node %u refers to a residue that is not marked pure", i);
    require(node->operation != OP_CONSTANT || inert[node->type], "node %u reads a constant that is not inert", i);
  }
}

static bool is_independent(const Bundle *bundle, const Kind *kind, const bool *inert) {
  bool independent = kind->sort == KIND_COMPUTE;
  for (uint32_t i = 0; independent && i < kind->port_counts[INPUTS]; i++)
    independent = inert[image(bundle, 0, kind->ports[INPUTS][i].type)];
  for (uint32_t i = 0; independent && i < kind->port_counts[OUTPUTS]; i++) {
    uint32_t residue = bundle->definitions.at[kind->ports[OUTPUTS][i].definition].residue;
    independent = residue != NONE && bundle->residues[residue].pure;
  }
  return independent;
}

void check_parallel(Bundle *bundle) {
  const bool *inert = check_inert(bundle);
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    if (bundle->residues[i].pure)
      check_pure(bundle, &visit_residue(bundle, i, LINE_MARKS)->body, inert);
  bundle->residue = span_of("");
  bundle->verdict.line = bundle->inert_line + 1;
  for (uint32_t i = 0, position = 0; i < bundle->kinds.count; i++) {
    bool listed = position < bundle->parallel.count && bundle->parallel.at[position] == i;
    require(listed == is_independent(bundle, &bundle->kinds.at[i], inert),
            "kind %u must be listed exactly if it computes purely from inert inputs", i);
    position += listed;
  }
}

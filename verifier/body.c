// V_BODY: each layout and plain residue is its origin with the type arguments put in, and is well typed.
// V_B017 has typed the nodes with references, V_CORE the switches, and V_GRAPH will type the graphs.
#include "bundle.h"

// No well-nested body is the start of another, so two of different lengths differ at a node that both have.
static void check_copy(Bundle *bundle, const Residue *residue, const Body *origin) {
  for (uint32_t i = 0; i < origin->count; i++) {
    const Node *node = &residue->body.nodes[i], *model = &origin->nodes[i];
    require(node->operation == model->operation, "node %u has another operation than its origin's", i);
    require(lists_equal(node->operands, model->operands), "node %u has other operands than its origin's", i);
    require(has_reference(node) || node->index == model->index, "node %u has another index than its origin's", i);
    uint32_t type = model->type == NONE ? NONE : image(bundle, residue->instance, model->type);
    require(node->type == type, "the type of node %u is not the image of its origin's", i);
  }
}

// The type of the field that a `field` or `update` node names, or NONE.
static uint32_t field_type(const Bundle *bundle, const Body *body, const Node *node) {
  const Node *operand = &body->nodes[node->operands.at[0]];
  bool matched = operand->operation == OP_CASE;
  const Type *type = &bundle->ground.at[matched ? operand_type(body, &body->nodes[operand->opener], 0) : operand->type];
  bool known = matched ? type->keyword == TYPE_DATA : type->constructor_count == 1;
  List fields = known ? type->constructors[matched ? operand->index : 0] : (List){0};
  return node->index < fields.count ? fields.at[node->index] : NONE;
}

static bool is_list_of(const Bundle *bundle, uint32_t type, List elements) {
  bool fits = list_element(bundle, type) != NONE;
  for (uint32_t i = 0; i < elements.count; i++)
    fits &= elements.at[i] == list_element(bundle, type);
  return fits;
}

// `rest` is what is left of the signature after the parameters before this node.
static bool is_well_typed(const Bundle *bundle, const Body *body, const Node *node, uint32_t rest) {
  const Type *types = bundle->ground.at;
  uint32_t own = node->type;
  List given = operand_types(bundle, body, node);
  switch (node->operation) {
  case OP_PARAM: return own == types[rest].children.at[0];
  case OP_RETURN: return given.at[0] == rest;
  case OP_LITERAL: return types[own].keyword == bundle->literals.at[node->index];
  case OP_APPLY:
    return types[given.at[0]].keyword == TYPE_ARROW &&
           lists_equal(types[given.at[0]].children, (List){(uint32_t[]){given.at[1], own}, 2});
  case OP_PRIMITIVE: return primitive_fits(bundle, node, given);
  case OP_EXTERN:
    return are_images(bundle, 0, bundle->externs.at[node->index].parameters, given) &&
           image(bundle, 0, bundle->externs.at[node->index].result) == own;
  case OP_CONSTRUCT:
    return node->index < types[own].constructor_count && lists_equal(given, types[own].constructors[node->index]);
  case OP_LIST: return is_list_of(bundle, own, given);
  case OP_FIELD: return field_type(bundle, body, node) == own;
  case OP_UPDATE: return given.at[0] == own && field_type(bundle, body, node) == given.at[1];
  case OP_EXIT: return given.count == 2 ? given.at[1] == given.at[0] : types[given.at[0]].keyword == TYPE_UNIT;
  case OP_JOIN: return body->nodes[node->opener].type == own;
  default: return true;
  }
}

void check_body(Bundle *bundle) {
  foreach (i, layouts) {
    const Type *type = &bundle->ground.at[bundle->layouts.at[i]];
    for (uint32_t j = 0; j < type->constructor_count; j++)
      require(are_images(bundle, type->instance, bundle->data.at[type->index].constructors[j], type->constructors[j]),
              "the fields of constructor %u are not the images of Core's", j);
  }
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_SIGNATURE);
    const Definition *origin = &bundle->definitions.at[residue->origin];
    uint32_t rest = residue->signature;
    require(rest == image(bundle, residue->instance, origin->type), "the signature is not the image of the origin's");
    check_copy(bundle, visit_residue(bundle, i, LINE_BODY), &origin->body);
    for (uint32_t j = 0; j < residue->body.count; j++) {
      require(is_well_typed(bundle, &residue->body, &residue->body.nodes[j], rest), "node %u is not well typed", j);
      rest = j < residue->body.arity ? bundle->ground.at[rest].children.at[1] : rest;
    }
  }
}

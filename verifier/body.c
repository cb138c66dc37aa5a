// V_BODY: each layout and plain residue is its origin with the type arguments put in, and is well typed.
// V_B017 has typed the nodes with references, V_CORE the switches, and V_GRAPH will type the graphs.
#include "bundle.h"

static void check_layout(Bundle *bundle, const Layout *layout) {
  const Type *type = &bundle->ground.at[layout->type];
  for (uint32_t i = 0; i < type->constructor_count; i++)
    require(bundle,
            are_images(bundle, layout->instance, bundle->data.at[type->index].constructors[i], type->constructors[i]),
            "the fields of constructor %u are not the images of Core's", i);
}

static void check_copy(Bundle *bundle, const Residue *residue, const Body *origin) {
  require(bundle, residue->body.count == origin->count, "the body does not have as many nodes as its origin's");
  for (uint32_t i = 0; i < origin->count; i++) {
    const Node *node = &residue->body.nodes[i], *model = &origin->nodes[i];
    require(bundle, node->operation == model->operation, "node %u has another operation than its origin's", i);
    require(bundle, lists_equal(node->operands, model->operands), "node %u has other operands than its origin's", i);
    require(bundle, has_reference(node) || node->index == model->index, "node %u has another index than its origin's",
            i);
    require(bundle, node->type == NONE || node->type == image(bundle, residue->instance, model->type),
            "the type of node %u is not the image of its origin's", i);
  }
}

// The type of the field that a `field` or `update` node names, or NONE.
static uint32_t field_type(const Bundle *bundle, const Body *body, const Node *node) {
  const Node *operand = &body->nodes[node->operands.at[0]];
  bool matched = operand->operation == OP_CASE;
  const Type *type = &bundle->ground.at[matched ? operand_type(body, &body->nodes[operand->opener], 0) : operand->type];
  if (matched ? type->keyword != TYPE_DATA : type->constructor_count != 1)
    return NONE;
  List fields = type->constructors[matched ? operand->index : 0];
  return node->index < fields.count ? fields.at[node->index] : NONE;
}

static void check_value(Bundle *bundle, const Body *body, uint32_t number, List given) {
  const Node *node = &body->nodes[number];
  const Type *type = &bundle->ground.at[node->type];
  if (node->operation == OP_LITERAL)
    require(bundle, type->keyword == bundle->literals.at[node->index], "node %u does not have its literal's type",
            number);
  else if (node->operation == OP_APPLY) {
    const Type *arrow = &bundle->ground.at[given.at[0]];
    require(bundle,
            arrow->keyword == TYPE_ARROW && arrow->children.at[0] == given.at[1] && arrow->children.at[1] == node->type,
            "node %u applies no function from its argument's type to its own", number);
  } else if (node->operation == OP_PRIMITIVE)
    require(bundle, primitive_fits(bundle, node, given), "node %u does not fit its primitive's signature", number);
  else if (node->operation == OP_EXTERN) {
    const Declaration *function = &bundle->externs.at[node->index];
    require(bundle,
            are_images(bundle, 0, function->parameters, given) && image(bundle, 0, function->result) == node->type,
            "node %u does not fit its extern's signature", number);
  } else if (node->operation == OP_CONSTRUCT)
    require(bundle, node->index < type->constructor_count && lists_equal(given, type->constructors[node->index]),
            "node %u fits no constructor of its type", number);
  else if (node->operation == OP_LIST) {
    uint32_t element = list_element(bundle, node->type);
    bool fits = element != NONE;
    for (uint32_t i = 0; i < given.count; i++)
      fits &= given.at[i] == element;
    require(bundle, fits, "node %u is not a list of its operands' type", number);
  } else if (node->operation == OP_FIELD)
    require(bundle, field_type(bundle, body, node) == node->type, "node %u takes no field of its type", number);
  else if (node->operation == OP_UPDATE)
    require(bundle, given.at[0] == node->type && field_type(bundle, body, node) == given.at[1],
            "node %u replaces no field of its type with a value that fits", number);
  else if (node->operation == OP_JOIN)
    require(bundle, body->nodes[node->opener].type == node->type, "node %u does not have its block's type", number);
}

static void check_types(Bundle *bundle, const Residue *residue) {
  const Body *body = &residue->body;
  uint32_t rest = residue->signature;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    List given = operand_types(bundle, body, node);
    if (node->operation == OP_PARAM) {
      require(bundle, node->type == bundle->ground.at[rest].children.at[0], "parameter %u is not the signature's", i);
      rest = bundle->ground.at[rest].children.at[1];
    } else if (node->operation == OP_RETURN)
      require(bundle, given.at[0] == rest, "node %u does not return the signature's result", i);
    else if (node->operation == OP_EXIT)
      require(bundle,
              given.count == 2 ? given.at[1] == given.at[0] : bundle->ground.at[given.at[0]].keyword == TYPE_UNIT,
              "node %u does not pass a value of its block's type", i);
    else if (node->operation <= OP_JOIN)
      check_value(bundle, body, i, given);
  }
}

void check_body(Bundle *bundle) {
  for (uint32_t i = 0; i < bundle->layouts.count; i++)
    check_layout(bundle, VISIT(bundle, layouts, i));
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_SIGNATURE);
    const Definition *origin = &bundle->definitions.at[residue->origin];
    require(bundle, residue->signature == image(bundle, residue->instance, origin->type),
            "the signature is not the image of the origin's type");
    check_copy(bundle, visit_body(bundle, i), &origin->body);
    check_types(bundle, residue);
  }
}

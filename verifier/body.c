// V_BODY: each layout and plain residue is its origin with the type arguments put in, and is well typed.
// V_B017 has typed the nodes with references, V_CORE the switches, and V_GRAPH will type the graphs.
#include "rules.h"
#include "text.h"
#include "typing.h"

static void check_layout(Check *check, const Type *type) {
  const Bundle *bundle = check->bundle;
  const Data *data = &bundle->data.at[type->index];
  for (uint32_t i = 0; i < data->constructor_count; i++) {
    uint32_t wrong = first_wrong_image(bundle, type->instance, data->fields[i], type->fields[i]);
    require(check, "7.1", wrong == NONE,
            "the fields of constructor %u are not the images of Core's: expected %s, found %s", i,
            type_text(check, &bundle->ground, image(bundle, type->instance, data->fields[i].at[wrong])),
            type_text(check, &bundle->ground, type->fields[i].at[wrong]));
  }
}

// No well-nested body is the start of another, so two of different lengths differ at a node that both have.
static void check_copy(Check *check, const Residue *residue, const Body *origin) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < origin->count; i++) {
    const Node *node = &residue->body.nodes[i];
    const Node *model = &origin->nodes[i];
    require(check, "7.2", node->operation == model->operation,
            "node %u has another operation than its origin's: expected `%s`, found `%s`", i,
            operation_name(model->operation), operation_name(node->operation));
    require(check, "7.2", lists_equal(node->operands, model->operands),
            "node %u has other operands than its origin's, on line %u", i, origin->line);
    require(check, "7.2", node->has_reference || node->index == model->index,
            "node %u has another index than its origin's, on line %u", i, origin->line);
    if (model->type == NONE)
      continue;
    uint32_t expected = image(bundle, residue->instance, model->type);
    require(check, "7.2", node->type == expected,
            "the type of node %u is not the image of its origin's: expected %s, found %s", i,
            type_text(check, &bundle->ground, expected), type_text(check, &bundle->ground, node->type));
  }
}

void check_body(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->layouts.count; i++) {
    check->line = bundle->layouts.line + i;
    check_layout(check, &bundle->ground.at[bundle->layouts.at[i]]);
  }

  Typing typing = {.check = check, .types = &bundle->ground};
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(check, i, LINE_SIGNATURE);
    const Definition *origin = &bundle->definitions.at[residue->origin];
    uint32_t expected = image(bundle, residue->instance, origin->type);
    require(check, "7.1", residue->signature == expected,
            "the signature is not the image of the origin's: expected %s, found %s",
            type_text(check, &bundle->ground, expected), type_text(check, &bundle->ground, residue->signature));
    check->line = residue->body.line;
    check_copy(check, residue, &origin->body);
    check_node_types(&typing, &residue->body, residue->signature);
  }
}

// Small questions about a bundle that several rules ask.
#include "bundle.h"

Residue *visit_residue(Bundle *bundle, uint32_t number, uint32_t line) {
  Residue *residue = &bundle->residues[number];
  bundle->residue = residue->name;
  bundle->verdict.line = residue->line + line;
  return residue;
}

bool lists_equal(List left, List right) {
  return left.count == right.count && (left.count == 0 || memcmp(left.at, right.at, left.count * sizeof *left.at) == 0);
}

bool same_head(const Type *left, const Type *right) {
  return left->keyword == right->keyword && left->index == right->index &&
         left->children.count == right->children.count;
}

bool has_reference(const Node *node) {
  return (node->operation >= OP_CONSTANT && node->operation <= OP_CLOSURE) || node->operation == OP_MENTION;
}

uint32_t operand_type(const Body *body, const Node *node, uint32_t position) {
  return body->nodes[node->operands.at[position]].type;
}

List operand_types(const Bundle *bundle, const Body *body, const Node *node) {
  for (uint32_t i = 0; i < node->operands.count; i++)
    bundle->numbers[i] = operand_type(body, node, i);
  return (List){bundle->numbers, node->operands.count};
}

uint32_t image(const Bundle *bundle, uint32_t instance, uint32_t type) {
  const Type *open = &bundle->types.at[type];
  return bundle->instances.at[open->scope == 0 ? 0 : instance].images.at[open->rank];
}

uint32_t list_element(const Bundle *bundle, uint32_t type) {
  const List *constructors = bundle->ground.at[type].constructors;
  bool is_list = bundle->ground.at[type].constructor_count == 2 && constructors[0].count == 0 &&
                 constructors[1].count == 2 && constructors[1].at[1] == type;
  return is_list ? constructors[1].at[0] : NONE;
}

const Node *cited_node(const Bundle *bundle, const Residue *residue) {
  if (residue->demander >= residue - bundle->residues)
    return NULL;
  const Body *body = &bundle->residues[residue->demander].body;
  return residue->demand < body->count ? &body->nodes[residue->demand] : NULL;
}

bool are_images(const Bundle *bundle, uint32_t instance, List types, List images) {
  bool right = types.count == images.count;
  for (uint32_t i = 0; right && i < types.count; i++)
    right = image(bundle, instance, types.at[i]) == images.at[i];
  return right;
}

Span impl_key(uint32_t key[4], uint32_t trait, const Type *type) {
  uint32_t parts[] = {trait, type->keyword, type->index, type->children.count};
  return (Span){memcpy(key, parts, sizeof parts), sizeof parts};
}

// Small questions about a bundle that several rules ask.
#include "bundle.h"

const char *const type_keywords[] = {"Int", "Float", "Bool",  "Char", "Byte",   "Text",     "Unit", "Buffer", "Vec",
                                     "Ref", "tuple", "arrow", "data", "extern", "variable", "Chan", NULL};

bool same_head(const Type *left, const Type *right) {
  return left->keyword == right->keyword && left->index == right->index &&
         left->children.count == right->children.count;
}

uint32_t constructor_count(const Bundle *bundle, const Type *type) {
  switch (type->keyword) {
  case TYPE_DATA: return bundle->data.at[type->index].constructor_count;
  case TYPE_BOOL: return 2;
  case TYPE_UNIT:
  case TYPE_TUPLE: return 1;
  default: return 0;
  }
}

uint32_t image(const Bundle *bundle, uint32_t instance, uint32_t type) {
  const Type *open = &bundle->types.at[type];
  return bundle->instances.at[open->scope == 0 ? 0 : instance].images.at[open->position];
}

uint32_t first_wrong_image(const Bundle *bundle, uint32_t instance, List types, List images) {
  for (uint32_t i = 0; i < types.count; i++)
    if (image(bundle, instance, types.at[i]) != images.at[i])
      return i;
  return NONE;
}

const Kind *step_kind(const Bundle *bundle, const Graph *graph, uint32_t step) {
  const GraphNode *node = &bundle->nodes.at[graph->steps.at[step]];
  return &bundle->kinds.at[node->kind];
}

const Node *cited_node(const Bundle *bundle, const Residue *residue) {
  if (residue->demander >= residue - bundle->residues)
    return NULL;
  const Body *body = &bundle->residues[residue->demander].body;
  return residue->demand_at < body->count ? &body->nodes[residue->demand_at] : NULL;
}

const Types *body_types(const Bundle *bundle) {
  return bundle->kind == BUNDLE_CORE ? &bundle->types : &bundle->ground;
}

uint32_t as_body_type(const Bundle *bundle, uint32_t type) {
  return bundle->kind == BUNDLE_CORE ? type : image(bundle, 0, type);
}

// Core has no layouts, so this reads the declared fields: an element that is a variable or has none, and the type.
static uint32_t core_list_element(const Bundle *bundle, const Type *type, List declared) {
  const Type *head = &bundle->types.at[declared.at[0]];
  const Type *tail = &bundle->types.at[declared.at[1]];
  if (!same_head(tail, type) || !tail->is_over_variables)
    return NONE;
  if (head->keyword == TYPE_VARIABLE)
    return type->children.at[head->index];
  return head->scope == 0 ? declared.at[0] : NONE;
}

uint32_t list_element(const Bundle *bundle, uint32_t type) {
  const Type *list = &body_types(bundle)->at[type];
  if (list->keyword != TYPE_DATA)
    return NONE;
  const Data *data = &bundle->data.at[list->index];
  if (data->constructor_count != 2 || data->fields[0].count != 0 || data->fields[1].count != 2)
    return NONE;
  if (bundle->kind == BUNDLE_CORE)
    return core_list_element(bundle, list, data->fields[1]);
  List cell = list->fields[1];
  return cell.at[1] == type ? cell.at[0] : NONE;
}

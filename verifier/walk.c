// A definition reaches its nodes' uses; a use, its definition and rows; a row, its impl and premises; an impl, its
// methods; and a type with variables, its children.
#include "bundle.h"

Walk walk_start(Bundle *bundle) {
  uint32_t uses = bundle->definitions.count, rows = uses + bundle->uses.count, impls = rows + bundle->rows.count;
  uint32_t types = impls + bundle->impls.count, size = types + bundle->types.count;
  return (Walk){uses, rows, impls, types, ALLOCATE(size, uint32_t), 1, ALLOCATE(size, uint32_t), 0};
}

void walk_reach(Walk *walk, uint32_t start, List rows) {
  for (uint32_t i = 0; i < rows.count; i++)
    if (rows.at[i] != NONE && walk->marks[start + rows.at[i]] != walk->mark)
      walk->marks[walk->pending[walk->count++] = start + rows.at[i]] = walk->mark;
}

uint32_t walk_next(Bundle *bundle, Walk *walk) {
  if (walk->count == 0)
    return NONE;
  uint32_t place = walk->pending[--walk->count];
  if (place >= walk->types) {
    const Type *type = &bundle->types.at[place - walk->types];
    List children = type->scope == 0 ? (List){0} : type->children;
    spend(bundle, 1 + children.count); // only types are walked more than once
    walk_reach(walk, walk->types, children);
  } else if (place >= walk->impls)
    walk_reach(walk, 0, bundle->impls.at[place - walk->impls].methods);
  else if (place >= walk->rows) {
    walk_reach(walk, walk->impls, (List){&bundle->rows.at[place - walk->rows].impl, 1});
    walk_reach(walk, walk->rows, bundle->rows.at[place - walk->rows].premises);
  } else if (place >= walk->uses) {
    walk_reach(walk, 0, (List){&bundle->uses.at[place - walk->uses].definition, 1});
    walk_reach(walk, walk->rows, bundle->uses.at[place - walk->uses].rows);
  } else {
    const Body *body = &bundle->definitions.at[place].body;
    for (const Node *node = body->nodes; node < body->nodes + body->count; node++)
      walk_reach(walk, walk->uses, (List){&node->index, has_reference(node)});
  }
  return place;
}

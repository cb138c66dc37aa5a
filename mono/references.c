#include "mono/references.h"

Components references_find_groups(Arena *arena, const Specialization *specialization) {
  Arcs arcs = {0};
  for (uint32_t residue = 0; residue < specialization->plain_count; residue++) {
    const Body body = specialization->residues.items[residue].body;
    for (uint32_t i = 0; i < body.count; i++)
      if (node_is_reference(body.items[i].operation))
        ARRAY_PUSH(arena, &arcs, (Arc){residue, body.items[i].index});
  }
  const Digraph graph = digraph_make(arena, specialization->plain_count, arcs);
  return components_find(arena, &graph);
}

// Inert types and pure residues are both greatest fixed points: a cycle has the property unless one of its members,
// or something that it reaches, lacks it. So each is decided for whole components, those reached coming first.
#include "mono/purity.h"

#include "base/code/primitive.h"
#include "mono/references.h"

static bool is_opaque(GroundKind kind) {
  return kind == GROUND_VEC || kind == GROUND_REF || kind == GROUND_BUFFER || kind == GROUND_ARROW ||
         kind == GROUND_EXTERN;
}

static void add_parts(Arena *arena, Arcs *arcs, uint32_t type, Numbers parts) {
  for (uint32_t i = 0; i < parts.count; i++)
    ARRAY_PUSH(arena, arcs, (Arc){type, parts.items[i]});
}

static const bool *find_inert_types(Arena *arena, GroundTypes types) {
  Arcs arcs = {0};
  for (uint32_t i = 0; i < types.count; i++) {
    if (types.items[i].kind == GROUND_TUPLE)
      add_parts(arena, &arcs, i, types.items[i].children);
    for (uint32_t constructor = 0; constructor < types.items[i].layout.count; constructor++)
      add_parts(arena, &arcs, i, types.items[i].layout.items[constructor]);
  }
  const Digraph graph = digraph_make(arena, types.count, arcs);
  const Components components = components_find(arena, &graph);
  bool *tainted = ARENA_NEW(arena, bool, components.count);
  for (uint32_t i = 0; i < types.count; i++) {
    const uint32_t type = components.members[i];
    tainted[components.of[type]] |= is_opaque(types.items[type].kind);
    for (uint32_t at = graph.first[type]; at < graph.first[type + 1]; at++)
      tainted[components.of[type]] |= tainted[components.of[graph.targets[at]]];
  }
  bool *inert = ARENA_NEW(arena, bool, types.count);
  for (uint32_t i = 0; i < types.count; i++)
    inert[i] = !tainted[components.of[i]];
  return inert;
}

static bool is_impure(const Node *node, const bool *inert) {
  if (node->operation == NODE_PRIMITIVE) {
    const Effect effect = primitive_effect((Primitive)node->index);
    return effect == EFFECT_OUTPUT || effect == EFFECT_INPUT || effect == EFFECT_TASKS;
  }
  return node->operation == NODE_EXTERN || (node->operation == NODE_CONSTANT && !inert[node->type]);
}

static void mark_residues(Arena *scratch, const bool *inert, Specialization *specialization) {
  const Components groups = references_find_groups(scratch, specialization);
  bool *tainted = ARENA_NEW(scratch, bool, groups.count);
  for (uint32_t i = 0; i < specialization->plain_count; i++) {
    const uint32_t residue = groups.members[i];
    const Body body = specialization->residues.items[residue].body;
    for (const Node *node = body.items; node < body.items + body.count; node++)
      if (is_impure(node, inert) || (node_is_reference(node->operation) && tainted[groups.of[node->index]]))
        tainted[groups.of[residue]] = true;
  }
  for (uint32_t i = 0; i < specialization->plain_count; i++)
    specialization->residues.items[i].pure = !tainted[groups.of[i]];
}

void purity_mark(Arena *arena, const Images *images, Specialization *specialization) {
  Arena scratch = {0};
  const bool *inert = find_inert_types(&scratch, specialization->types);
  for (uint32_t i = 0; i < specialization->types.count; i++)
    if (inert[i])
      ARRAY_PUSH(arena, &specialization->inert, i);
  mark_residues(&scratch, inert, specialization);

  const Core *core = images->core;
  const Numbers residues = images_ground_residues(&scratch, core, specialization);
  for (uint32_t number = 0; number < core->graphs.kinds.count; number++) {
    const GraphKind *kind = &core->graphs.kinds.items[number];
    bool parallel = kind->sort == GRAPH_COMPUTE;
    for (uint32_t i = 0; parallel && i < kind->inputs.count; i++)
      parallel = inert[images_of(images, specialization, 0, kind->inputs.items[i].contract.type)];
    for (uint32_t i = 0; parallel && i < kind->outputs.count; i++) {
      const uint32_t residue = residues.items[kind->outputs.items[i].function];
      parallel = residue != NONE && specialization->residues.items[residue].pure;
    }
    if (parallel)
      ARRAY_PUSH(arena, &specialization->parallel, number);
  }
  arena_free(&scratch);
}

// Inert types and pure residues are both greatest fixed points: a cycle has the property unless one of its members,
// or something that it reaches, lacks it. mono/sharing.c has the weaker pair that tasks need.
#include "mono/purity.h"

#include "base/code/handover.h"
#include "base/code/primitive.h"
#include "mono/references.h"

static bool is_opaque(GroundKind kind) {
  return kind == GROUND_VEC || kind == GROUND_REF || kind == GROUND_BUFFER || kind == GROUND_ARROW ||
         kind == GROUND_CHAN || kind == GROUND_EXTERN;
}

static const bool *find_inert_types(Arena *arena, GroundTypes types) {
  bool *is_held = ARENA_NEW(arena, bool, types.count);
  for (uint32_t i = 0; i < types.count; i++)
    is_held[i] = is_opaque(types.items[i].kind);
  const bool *holds_opaque = handover_holders(arena, types, is_held);
  bool *inert = ARENA_NEW(arena, bool, types.count);
  for (uint32_t i = 0; i < types.count; i++)
    inert[i] = !holds_opaque[i];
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

// What the faults of faults.py call. It is included in the faulty copies of source files, and in nothing else.
#ifndef TESTS_FAULTS_INJECTED_H
#define TESTS_FAULTS_INJECTED_H

#include "base/code/primitive.h"
#include "base/table.h"
#include "certs/write/write.h"
#include "mono/variants/rewrite.h"

#include <stdlib.h>

static inline bool fault_is_on(const char *name) {
  const char *chosen = getenv("MONOCERT_FAULT");
  return chosen != NULL && strcmp(chosen, name) == 0;
}

static inline bool fault_is_lambda(Text name) {
  return memchr(name.bytes, '#', name.length) != NULL;
}

static inline uint32_t fault_intern_afresh(Table *table) {
  const uint32_t key = table->keys.count;
  return table_intern(table, table_key(&key, 1));
}

static inline uint32_t fault_first_instance(const Specialization *specialization, uint32_t scope) {
  uint32_t instance = 0;
  while (specialization->instances.items[instance].scope != scope)
    instance++;
  return instance;
}

static inline Numbers fault_add_root(Arena *arena, const Core *core, const char *name) {
  Numbers roots = numbers_copy(arena, core->roots.functions.items, core->roots.functions.count);
  for (uint32_t i = 0; i < core->definitions.count; i++)
    if (text_is(core->definitions.items[i].name, name))
      ARRAY_PUSH(arena, &roots, i);
  return roots;
}

static inline Node fault_swap_subtraction(Arena *arena, Node node) {
  if (node.operation == NODE_PRIMITIVE && node.index == PRIMITIVE_SUBTRACT)
    node.operands = numbers_copy(arena, (uint32_t[]){node.operands.items[1], node.operands.items[0]}, 2);
  return node;
}

static inline void fault_swap_subtractions(Arena *arena, Body body) {
  for (uint32_t i = 0; i < body.count; i++)
    body.items[i] = fault_swap_subtraction(arena, body.items[i]);
}

// Leaves a bundle that is right in itself, for another program.
static inline const Specialization *fault_rewrite_core(Buffer *out, const Bundle *bundle) {
  for (uint32_t i = 0; i < bundle->core.definitions.count; i++)
    fault_swap_subtractions(out->arena, bundle->core.definitions.items[i].body);
  for (uint32_t i = 0; i < bundle->specialization.residues.count; i++)
    fault_swap_subtractions(out->arena, bundle->specialization.residues.items[i].body);
  out->length = 0;
  bundle_write_core(out, (BundleHeader){BUNDLE_FORMAT, BUNDLE_CERTIFICATES}, &bundle->core);
  return &bundle->specialization;
}

// Exchanges the first two neighbouring calls of which the second does not use the first. All stays well typed.
static inline Rewritten fault_swap_calls(Rewritten rewritten) {
  Node *nodes = rewritten.body.items;
  for (uint32_t i = 0; i + 1 < rewritten.body.count; i++) {
    bool independent = nodes[i].operation == NODE_CALL && nodes[i + 1].operation == NODE_CALL;
    for (uint32_t k = 0; k < nodes[i + 1].operands.count; k++)
      independent &= nodes[i + 1].operands.items[k] != i;
    if (!independent)
      continue;
    const Node first = nodes[i];
    const uint32_t from = rewritten.from.items[i];
    nodes[i] = nodes[i + 1];
    nodes[i + 1] = first;
    rewritten.from.items[i] = rewritten.from.items[i + 1];
    rewritten.from.items[i + 1] = from;
    for (Node *node = nodes; node < nodes + rewritten.body.count; node++)
      for (uint32_t *operand = node->operands.items; operand < node->operands.items + node->operands.count; operand++)
        *operand = *operand == i ? i + 1 : *operand == i + 1 ? i : *operand;
    break;
  }
  return rewritten;
}

#endif

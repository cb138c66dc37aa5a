// Declarations and types are the vertices of one graph. Each has a label, which hashes its own structure, and ordered
// arcs to what it mentions. Components are hashed callees first. Within a cycle, hashes are passed along the arcs for a
// few rounds, to tell its members apart, and then each takes in the sum of all, so that no part of it goes unhashed.
#include "certs/audit/diff/shapes.h"

#include "base/code/go_use.h"
#include "base/components.h"
#include "base/table.h"

enum { CYCLE_ROUNDS = 6 };
// Starts a label, so that vertices of different sorts differ.
enum { LABEL_IDENTITY = 1, LABEL_DATA, LABEL_EXTERN_TYPE, LABEL_DEFINITION, LABEL_TYPE };

uint64_t shapes_mix(uint64_t hash, uint64_t value) {
  hash = (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9U + value + 1;
  return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15U;
}

uint64_t shapes_mix_text(uint64_t hash, Text text) {
  for (size_t i = 0; i < text.length; i++)
    hash = shapes_mix(hash, (unsigned char)text.bytes[i]);
  return shapes_mix(hash, text.length);
}

typedef struct {
  Arena *arena;
  const Core *core;
  uint32_t first_type; // The vertex of type 0.
  uint64_t *literals;  // The hash of each.
  Arcs arcs;
  // The vertex being described:
  uint32_t vertex;
  uint64_t label;
} Describer;

static void add_number(Describer *describer, uint64_t number) {
  describer->label = shapes_mix(describer->label, number);
}

static void add_arc(Describer *describer, uint32_t target) {
  ARRAY_PUSH(describer->arena, &describer->arcs, (Arc){describer->vertex, target});
}

static void add_types(Describer *describer, Numbers types) {
  add_number(describer, types.count);
  for (uint32_t i = 0; i < types.count; i++)
    add_arc(describer, describer->first_type + types.items[i]);
}

static void describe_type(Describer *describer, const CoreType *type) {
  describer->label = shapes_mix(LABEL_TYPE, type->kind);
  if (type->kind == CORE_DATA)
    add_arc(describer, type->index);
  else if (type->kind == CORE_EXTERN)
    add_arc(describer, shapes_extern_type(describer->core, type->index));
  else
    add_number(describer, type->index);
  add_types(describer, type->children);
}

static void describe_data(Describer *describer, const CoreData *data) {
  describer->label = shapes_mix(LABEL_DATA, describer->core->scopes.items[data->scope].variables.count);
  for (uint32_t i = 0; i < data->layout.count; i++)
    add_types(describer, data->layout.items[i]);
}

// The types of a use decide its evidence, so only a method's own row counts.
static void describe_use(Describer *describer, const CoreUse *use) {
  add_number(describer, use->kind);
  if (use->kind == CORE_USE_DEFINITION) {
    add_arc(describer, shapes_definition(describer->core, use->index));
    add_types(describer, use->arguments);
  } else {
    add_number(describer, use->index);
    add_arc(describer, describer->first_type + describer->core->rows.items[use->rows.items[0]].type);
  }
}

static bool is_matched_by_literals(const Core *core, const Node *value) {
  const CoreTypeKind kind = core->types.items[value->type].kind;
  return kind == CORE_INT || kind == CORE_CHAR || kind == CORE_TEXT;
}

// What a node's index means, without the numbering of Core's tables. `matched` is the innermost switch's operand.
static void describe_index(Describer *describer, const Node *node, const Node *matched) {
  const Core *core = describer->core;
  if (node_is_reference(node->operation))
    describe_use(describer, &core->uses.items[node->index]);
  else if (node->operation == NODE_LITERAL || (node->operation == NODE_CASE && is_matched_by_literals(core, matched)))
    add_number(describer, describer->literals[node->index]);
  else if (node->operation == NODE_EXTERN)
    add_number(describer, shapes_mix_text(0, extern_target(describer->arena, &core->externs.items[node->index])));
  else if (node->operation == NODE_GRAPH)
    add_number(describer, core->graphs.graphs.items[node->index].steps.count);
  else
    add_number(describer, node->index);
}

static void describe_definition(Describer *describer, const CoreDefinition *definition) {
  describer->label = shapes_mix(LABEL_DEFINITION, describer->core->scopes.items[definition->scope].variables.count);
  Numbers switches = {0};
  for (uint32_t i = 0; i < definition->body.count; i++) {
    const Node *node = &definition->body.items[i];
    if (node->operation == NODE_SWITCH)
      ARRAY_PUSH(describer->arena, &switches, node->operands.items[0]);
    if (node->operation == NODE_END || node->operation == NODE_OTHERWISE)
      switches.count--;
    add_number(describer, node->operation);
    describer->label = shapes_mix_text(describer->label, table_key(node->operands.items, node->operands.count));
    if (node_has_type(node->operation))
      add_arc(describer, describer->first_type + node->type);
    describe_index(describer, node,
                   &definition->body.items[switches.count > 0 ? switches.items[switches.count - 1] : i]);
  }
}

static void describe(Describer *describer, Numbers identities) {
  const Core *core = describer->core;
  const uint32_t vertex = describer->vertex;
  if (vertex >= describer->first_type)
    describe_type(describer, &core->types.items[vertex - describer->first_type]);
  else if (identities.items[vertex] != NONE)
    describer->label = shapes_mix(LABEL_IDENTITY, identities.items[vertex]);
  else if (vertex >= shapes_definition(core, 0))
    describe_definition(describer, &core->definitions.items[vertex - shapes_definition(core, 0)]);
  else if (vertex < core->data.count)
    describe_data(describer, &core->data.items[vertex]);
  else
    describer->label = shapes_mix_text(
        LABEL_EXTERN_TYPE, extern_type_text(describer->arena, &core->extern_types.items[vertex - core->data.count]));
}

// `hashes` holds the labels of the members, and the final hashes of all else that they mention.
static void hash_component(const Digraph *graph, Numbers members, uint64_t *hashes, uint64_t *next) {
  const uint32_t rounds = members.count > 1 ? CYCLE_ROUNDS : 1;
  uint64_t sum = 0;
  for (uint32_t round = 0; round < rounds; round++) {
    for (uint32_t i = 0; i < members.count; i++) {
      const uint32_t vertex = members.items[i];
      next[i] = hashes[vertex];
      for (uint32_t at = graph->first[vertex]; at < graph->first[vertex + 1]; at++)
        next[i] = shapes_mix(next[i], hashes[graph->targets[at]]);
      sum += next[i];
    }
    for (uint32_t i = 0; i < members.count; i++)
      hashes[members.items[i]] = round + 1 < rounds ? next[i] : shapes_mix(next[i], sum);
  }
}

Shapes shapes_hash(Arena *arena, const Core *core, Numbers identities) {
  Arena scratch = {0};
  Describer describer = {.arena = &scratch,
                         .core = core,
                         .first_type = identities.count,
                         .literals = ARENA_NEW(&scratch, uint64_t, core->literals.count)};
  for (uint32_t i = 0; i < core->literals.count; i++) {
    const Literal *literal = &core->literals.items[i];
    describer.literals[i] = literal->kind == LITERAL_TEXT ? shapes_mix_text(0, literal->text) : literal->bits;
  }
  const uint32_t count = identities.count + core->types.count;
  uint64_t *hashes = ARENA_NEW(arena, uint64_t, count);
  for (; describer.vertex < count; describer.vertex++) {
    describe(&describer, identities);
    hashes[describer.vertex] = describer.label;
  }
  const Digraph graph = digraph_make(&scratch, count, describer.arcs);
  const Components components = components_find(&scratch, &graph);
  const Numbers members = numbers_copy(&scratch, components.members, count);
  uint64_t *next = ARENA_NEW(&scratch, uint64_t, count);
  for (uint32_t i = 0; i < components.count; i++)
    hash_component(&graph,
                   (Numbers){members.items + components.first[i], components.first[i + 1] - components.first[i], 0},
                   hashes, next);
  arena_free(&scratch);
  return (Shapes){hashes, hashes + identities.count};
}

// Hash-consing over a graph with cycles. Its components are visited from the leaves up, and each is described as a
// list of numbers, in which a reference is a position in the component or else what stands for its target. Components
// with one description are merged, member by member. So `length` on `List(Point)` and on `List(Size)` may be one.
#include "backend/code/merge.h"

#include "base/components.h"
#include "base/table.h"
#include "base/threshold.h"

enum { MANY_FUNCTIONS = THRESHOLD(600, 0), MANY_TYPES = THRESHOLD(1000, 0) };

typedef struct {
  Arena *arena;
  const Program *program;
  const uint32_t *same_types;
  uint32_t *same;
  Numbers key;
  // The first round only collects the arcs; `components` is NULL then.
  Arcs arcs;
  const Components *components;
  uint32_t *positions; // In `components->members`.
} Merger;

typedef void Describer(Merger *merger, uint32_t vertex);

static bool is_large(const Program *program) {
  return program->functions.count > MANY_FUNCTIONS || program->types.count > MANY_TYPES;
}

bool merge_is_library(const Program *program, uint32_t file) {
  return file < program->files.count && place_is_library_name(program->files.items[file]);
}

static void describe_number(Merger *merger, uint32_t number) {
  if (merger->components != NULL)
    ARRAY_PUSH(merger->arena, &merger->key, number);
}

static void describe_reference(Merger *merger, uint32_t from, uint32_t to) {
  const Components *components = merger->components;
  if (components == NULL)
    ARRAY_PUSH(merger->arena, &merger->arcs, (Arc){from, to});
  else if (components->of[from] == components->of[to])
    describe_number(merger, ~(merger->positions[to] - components->first[components->of[to]]));
  else
    describe_number(merger, merger->same[to]);
}

static void describe_types(Merger *merger, uint32_t from, Numbers types) {
  describe_number(merger, types.count);
  for (uint32_t i = 0; i < types.count; i++)
    describe_reference(merger, from, types.items[i]);
}

static void describe_type(Merger *merger, uint32_t number) {
  const GroundType *type = &merger->program->types.items[number];
  describe_number(merger, type->kind);
  if (type->kind != GROUND_DATA) {
    describe_number(merger, type->index);
    describe_types(merger, number, type->children);
    return;
  }
  // A package's types keep their own names.
  describe_number(merger, merger->program->roots.kind == ROOTS_PACKAGE ? number : 0);
  describe_number(merger, type->layout.count);
  for (uint32_t i = 0; i < type->layout.count; i++)
    describe_types(merger, number, type->layout.items[i]);
}

// Places count, since a crash, a trace or a profile may show any of them.
static void describe_function(Merger *merger, uint32_t number) {
  const Function *function = &merger->program->functions.items[number];
  describe_number(merger, function->body.count);
  describe_number(merger, function->place.file);
  describe_number(merger, function->place.line);
  describe_number(merger, function->place.column);
  describe_number(merger, merger->same_types[function->result]);
  for (uint32_t i = 0; i < function->body.count; i++) {
    const Node *node = &function->body.items[i];
    if (node->operation == NODE_CALL || node->operation == NODE_CLOSURE)
      describe_reference(merger, number, node->index);
    else
      describe_number(merger, node->index);
    if (merger->components == NULL)
      continue;
    describe_number(merger, node->operation);
    describe_number(merger, node_has_type(node->operation) ? merger->same_types[node->type] : 0);
    describe_number(merger, node->operands.count);
    for (uint32_t k = 0; k < node->operands.count; k++)
      describe_number(merger, node->operands.items[k]);
    describe_number(merger, function->sources[i].line);
    describe_number(merger, function->sources[i].column);
  }
}

static void merge_components(Merger *merger, uint32_t count, Describer *describe) {
  for (uint32_t i = 0; i < count; i++)
    describe(merger, i);
  const Digraph graph = digraph_make(merger->arena, count, merger->arcs);
  const Components components = components_find(merger->arena, &graph);
  merger->components = &components;
  merger->positions = ARENA_NEW(merger->arena, uint32_t, count);
  for (uint32_t i = 0; i < count; i++)
    merger->positions[components.members[i]] = i;
  Table descriptions = {.arena = merger->arena};
  Numbers first_with = {0}; // By description: where its first component starts among the members.
  for (uint32_t c = 0; c < components.count; c++) {
    const uint32_t first = components.first[c], end = components.first[c + 1];
    merger->key.count = 0;
    for (uint32_t i = first; i < end; i++)
      describe(merger, components.members[i]);
    const uint32_t description = table_intern(&descriptions, table_key(merger->key.items, merger->key.count));
    if (description == first_with.count)
      ARRAY_PUSH(merger->arena, &first_with, first);
    for (uint32_t i = first; i < end; i++)
      merger->same[components.members[i]] = components.members[first_with.items[description] + i - first];
  }
  merger->components = NULL;
}

static const uint32_t *merge(Arena *arena, const Program *program, const uint32_t *same_types, uint32_t count,
                             Describer *describe) {
  uint32_t *same = ARENA_NEW(arena, uint32_t, count);
  for (uint32_t i = 0; i < count; i++)
    same[i] = i;
  if (is_large(program)) {
    Arena scratch = {0};
    merge_components(&(Merger){.arena = &scratch, .program = program, .same_types = same_types, .same = same}, count,
                     describe);
    arena_free(&scratch);
  }
  return same;
}

Merged merge_program(Arena *arena, const Program *program) {
  const uint32_t *types = merge(arena, program, NULL, program->types.count, describe_type);
  return (Merged){types, merge(arena, program, types, program->functions.count, describe_function)};
}

#include "certs/write/b017.h"

typedef struct {
  Arena *arena;
  const Core *core;
  uint32_t *visited; // By type: the definition that last reached it, plus one.
  Numbers waiting;
} Search;

// Parameters are searched in order and no type twice, so the first arrival at a variable is its first mention.
static void search_type(Search *search, uint32_t definition, uint32_t root, uint32_t position, Numbers positions) {
  ARRAY_PUSH(search->arena, &search->waiting, root);
  while (search->waiting.count > 0) {
    const uint32_t number = search->waiting.items[--search->waiting.count];
    const CoreType *type = &search->core->types.items[number];
    if (type->scope == CORE_GROUND_SCOPE || search->visited[number] == definition + 1)
      continue;
    search->visited[number] = definition + 1;
    if (type->kind == CORE_VARIABLE)
      positions.items[type->index] = position;
    for (uint32_t i = 0; i < type->children.count; i++)
      ARRAY_PUSH(search->arena, &search->waiting, type->children.items[i]);
  }
}

static const Numbers *find_positions(Arena *arena, const Core *core) {
  Numbers *positions = ARENA_NEW(arena, Numbers, core->definitions.count);
  Search search = {.arena = arena, .core = core, .visited = ARENA_NEW(arena, uint32_t, core->types.count)};
  for (uint32_t number = 0; number < core->definitions.count; number++) {
    const CoreDefinition *definition = &core->definitions.items[number];
    const uint32_t arity = body_arity(definition->body);
    positions[number] = numbers_filled(arena, core->scopes.items[definition->scope].variables.count, NONE);
    uint32_t rest = definition->type;
    for (uint32_t i = 0; i < arity; i++, rest = core->types.items[rest].children.items[1])
      search_type(&search, number, core->types.items[rest].children.items[0], i, positions[number]);
    search_type(&search, number, rest, arity, positions[number]);
  }
  return positions;
}

static const Numbers *find_given(Arena *arena, const Specialization *specialization) {
  const uint32_t count = specialization->plain_count;
  size_t *first = ARENA_NEW(arena, size_t, (size_t)count + 1);
  for (uint32_t i = 0; i < count; i++)
    first[i + 1] = first[i] + body_arity(specialization->residues.items[i].body) + 1;
  bool *used = ARENA_NEW(arena, bool, first[count]);
  for (uint32_t i = 0; i < count; i++) {
    const Body body = specialization->residues.items[i].body;
    for (const Node *node = body.items; node < body.items + body.count; node++)
      if (node_is_reference(node->operation) && node->operation != NODE_MENTION)
        used[first[node->index] + node->operands.count] = true;
  }
  Numbers *given = ARENA_NEW(arena, Numbers, count);
  for (uint32_t i = 0; i < count; i++)
    for (size_t at = first[i]; at < first[i + 1]; at++)
      if (used[at])
        ARRAY_PUSH(arena, &given[i], (uint32_t)(at - first[i]));
  return given;
}

B017Evidence b017_gather(Arena *arena, const Bundle *bundle) {
  return (B017Evidence){find_given(arena, &bundle->specialization), find_positions(arena, &bundle->core)};
}

// One graph holds every mention: a definition leads to its uses and to what was lifted out of it, a use to its
// definition and rows, a row to its impl and premises, and an impl to all its methods. A constant on a cycle needs
// itself. Otherwise a depth-first walk, which at each fork takes first the way to the constant that stands earliest in
// the source, leaves each constant after all that it needs.
#include "frontend/lower/constants.h"

#include <stdlib.h>

enum { MOST_NOTES = 8 };

typedef struct {
  Arena *arena;
  const Core *core;
  uint32_t uses, rows, impls, start; // The first vertex of each sort. Definitions come first; `start` is the last.
  Digraph graph;
  Components components;
} Mentions;

static void add_arcs(Arena *arena, Arcs *arcs, uint32_t from, uint32_t base, Numbers targets) {
  for (uint32_t i = 0; i < targets.count; i++)
    ARRAY_PUSH(arena, arcs, (Arc){from, base + targets.items[i]});
}

static Mentions find_mentions(const Lowering *lowering, Numbers constants) {
  Arena *arena = lowering->scratch;
  const Core *core = lowering->core;
  Mentions mentions = {.arena = arena, .core = core, .uses = core->definitions.count};
  mentions.rows = mentions.uses + core->uses.count;
  mentions.impls = mentions.rows + core->rows.count;
  mentions.start = mentions.impls + core->impls.count;
  Arcs arcs = {lowering->lifted.items, lowering->lifted.count, 0};
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const Body body = core->definitions.items[i].body;
    for (uint32_t j = 0; j < body.count; j++)
      if (node_is_reference(body.items[j].operation))
        ARRAY_PUSH(arena, &arcs, (Arc){i, mentions.uses + body.items[j].index});
  }
  for (uint32_t i = 0; i < core->uses.count; i++) {
    if (core->uses.items[i].kind == CORE_USE_DEFINITION)
      ARRAY_PUSH(arena, &arcs, (Arc){mentions.uses + i, core->uses.items[i].index});
    add_arcs(arena, &arcs, mentions.uses + i, mentions.rows, core->uses.items[i].rows);
  }
  for (uint32_t i = 0; i < core->rows.count; i++) {
    if (core->rows.items[i].kind == CORE_ROW_IMPL)
      ARRAY_PUSH(arena, &arcs, (Arc){mentions.rows + i, mentions.impls + core->rows.items[i].index});
    add_arcs(arena, &arcs, mentions.rows + i, mentions.rows, core->rows.items[i].premises);
  }
  for (uint32_t i = 0; i < core->impls.count; i++)
    add_arcs(arena, &arcs, mentions.impls + i, 0, core->impls.items[i].methods);
  add_arcs(arena, &arcs, mentions.start, 0, constants);
  mentions.graph = digraph_make(arena, mentions.start + 1, arcs);
  mentions.components = components_find(arena, &mentions.graph);
  return mentions;
}

// The definitions on a shortest cycle from `constant`, last first, without it. `before` is NONE in its component.
static Numbers find_cycle(const Mentions *mentions, uint32_t constant, uint32_t *before) {
  const Digraph *graph = &mentions->graph;
  Numbers queue = {0}, cycle = {0};
  ARRAY_PUSH(mentions->arena, &queue, constant);
  for (uint32_t i = 0; i < queue.count; i++)
    for (uint32_t at = graph->first[queue.items[i]]; at < graph->first[queue.items[i] + 1]; at++) {
      const uint32_t next = graph->targets[at];
      if (before[next] == NONE && mentions->components.of[next] == mentions->components.of[constant]) {
        before[next] = queue.items[i];
        ARRAY_PUSH(mentions->arena, &queue, next);
      }
    }
  for (uint32_t vertex = before[constant]; vertex != constant; vertex = before[vertex])
    if (vertex < mentions->uses)
      ARRAY_PUSH(mentions->arena, &cycle, vertex);
  return cycle;
}

static void report_cycle(const Core *core, Diagnostics *diagnostics, uint32_t constant, Numbers cycle) {
  const CoreDefinition *first = &core->definitions.items[constant], *from = first;
  diagnostic_report(diagnostics, "E_CYCLE", first->place, "the constant `%.*s` needs its own value",
                    TEXT_ARGUMENTS(first->name));
  for (uint32_t step = 0; step <= cycle.count && cycle.count > 0; step++) {
    const CoreDefinition *to =
        step == cycle.count ? first : &core->definitions.items[cycle.items[cycle.count - 1 - step]];
    if (step < MOST_NOTES || step == cycle.count)
      diagnostic_note(diagnostics, from->place, "`%.*s` needs `%.*s`", TEXT_ARGUMENTS(from->name),
                      TEXT_ARGUMENTS(to->name));
    else if (step == MOST_NOTES)
      diagnostic_note(diagnostics, (Place){0}, "and so on, through %u more", cycle.count - step);
    from = to;
  }
}

static bool check_cycles(const Mentions *mentions, Numbers constants, Diagnostics *diagnostics) {
  const Components *components = &mentions->components;
  uint32_t *before = numbers_filled(mentions->arena, mentions->graph.vertex_count, NONE).items;
  bool acyclic = true;
  for (uint32_t i = 0; i < constants.count; i++) {
    const uint32_t constant = constants.items[i], component = components->of[constant];
    if (components->first[component + 1] - components->first[component] > 1 && before[constant] == NONE) {
      report_cycle(mentions->core, diagnostics, constant, find_cycle(mentions, constant, before));
      acyclic = false;
    }
  }
  return acyclic;
}

// A way from a component to a constant, or to another component that leads to one.
typedef struct {
  uint32_t rank; // The source position of that constant, or of the earliest that the way leads to next.
  uint32_t component;
} Way;

typedef struct {
  ARRAY(Way) ways; // Those not yet taken, the earliest last.
  uint32_t rank, constant;
  bool entered;
} Junction;

static int compare_ways(const void *left_way, const void *right_way) {
  const Way *left = left_way, *right = right_way;
  const uint64_t left_key = map_pair(left->rank, left->component), right_key = map_pair(right->rank, right->component);
  return (left_key < right_key) - (left_key > right_key);
}

static Junction *find_ways(const Mentions *mentions, Numbers constants) {
  const Components *components = &mentions->components;
  Junction *junctions = ARENA_NEW(mentions->arena, Junction, components->count);
  for (uint32_t i = 0; i < components->count; i++)
    junctions[i] = (Junction){.rank = NONE, .constant = NONE};
  for (uint32_t i = 0; i < constants.count; i++)
    junctions[components->of[constants.items[i]]] = (Junction){.rank = i, .constant = constants.items[i]};
  for (uint32_t i = 0; i < components->count; i++) {
    Junction *junction = &junctions[i];
    for (uint32_t member = components->first[i]; member < components->first[i + 1]; member++) {
      const uint32_t vertex = components->members[member];
      for (uint32_t at = mentions->graph.first[vertex]; at < mentions->graph.first[vertex + 1]; at++) {
        const uint32_t next = components->of[mentions->graph.targets[at]];
        if (junctions[next].rank != NONE)
          ARRAY_PUSH(mentions->arena, &junction->ways, (Way){junctions[next].rank, next});
      }
    }
    if (junction->ways.count == 0)
      continue;
    qsort(junction->ways.items, junction->ways.count, sizeof(Way), compare_ways);
    if (junction->constant == NONE)
      junction->rank = junction->ways.items[junction->ways.count - 1].rank;
  }
  return junctions;
}

void constants_order(const Lowering *lowering, Diagnostics *diagnostics) {
  Numbers constants = {0}, stack = {0};
  for (uint32_t i = 0; i < lowering->program->constants.count; i++) {
    const uint32_t definition = lowering->function_definitions.items[lowering->program->constants.items[i]];
    if (definition != NONE)
      ARRAY_PUSH(lowering->scratch, &constants, definition);
  }
  if (constants.count == 0)
    return;
  const Mentions mentions = find_mentions(lowering, constants);
  if (!check_cycles(&mentions, constants, diagnostics))
    return;
  Junction *junctions = find_ways(&mentions, constants);
  ARRAY_PUSH(lowering->scratch, &stack, mentions.components.of[mentions.start]);
  while (stack.count > 0) {
    Junction *junction = &junctions[stack.items[stack.count - 1]];
    if (junction->ways.count > 0) {
      const uint32_t next = junction->ways.items[--junction->ways.count].component;
      if (!junctions[next].entered)
        ARRAY_PUSH(lowering->scratch, &stack, next);
      junctions[next].entered = true;
      continue;
    }
    if (junction->constant != NONE)
      ARRAY_PUSH(lowering->arena, &lowering->core->constants, junction->constant);
    stack.count--;
  }
}

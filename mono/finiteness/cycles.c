// A growing arc inside a component lies on a cycle. A breadth-first search within that component closes the shortest
// one, and the arcs of that are then read as steps: some growing arcs, and the level arc that passes the result on.
#include "base/code/spelling.h"
#include "base/table.h"
#include "mono/finiteness/flow.h"

// The first node or field that holds a use, row or type.
typedef struct {
  bool found;
  Place place;
  uint32_t definition, data;
} Holder;

typedef struct {
  Arena *arena, *scratch;
  const Flow *flow;
  const Core *core;
  Holder *uses, *rows, *types;
  uint32_t *scope_owners; // By scope: its first definition, or NONE.
  uint32_t *arrivals;     // By vertex: the arc by which a search reached it, or NONE.
} Finder;

static void hold_all(Holder *holders, Numbers held, Holder holder) {
  for (uint32_t i = 0; i < held.count; i++)
    if (!holders[held.items[i]].found)
      holders[held.items[i]] = holder;
}

static void find_use_holders(Finder *finder) {
  const Core *core = finder->core;
  for (uint32_t number = 0; number < core->definitions.count; number++) {
    const CoreDefinition *definition = &core->definitions.items[number];
    if (finder->scope_owners[definition->scope] == NONE)
      finder->scope_owners[definition->scope] = number;
    for (uint32_t i = 0; i < definition->body.count; i++) {
      const Node *node = &definition->body.items[i];
      if (!node_is_reference(node->operation) || finder->uses[node->index].found)
        continue;
      const NodeSource *source = &definition->sources[i];
      const Place place = {definition->place.file, source->line, source->column};
      finder->uses[node->index] = (Holder){true, source->line > 0 ? place : definition->place, number, NONE};
      hold_all(finder->rows, core->uses.items[node->index].rows, finder->uses[node->index]);
    }
  }
  for (uint32_t i = core->rows.count; i-- > 0;)
    hold_all(finder->rows, core->rows.items[i].premises, finder->rows[i]);
}

static void find_type_holders(Finder *finder) {
  const Core *core = finder->core;
  for (uint32_t number = 0; number < core->data.count; number++) {
    const CoreData *data = &core->data.items[number];
    for (uint32_t i = 0; i < data->layout.count; i++)
      hold_all(finder->types, data->layout.items[i], (Holder){true, data->names.place, NONE, number});
  }
  for (uint32_t i = core->types.count; i-- > 0;)
    hold_all(finder->types, core->types.items[i].children, finder->types[i]);
}

static Text scope_name(const Finder *finder, uint32_t scope) {
  const uint32_t owner = finder->scope_owners[scope];
  return owner == NONE ? TEXT("an inner function") : finder->core->definitions.items[owner].name;
}

static Text impl_name(const Finder *finder, const CoreImpl *impl) {
  const CoreType *type = &finder->core->types.items[impl->type];
  const Text head =
      type->kind == CORE_DATA ? finder->core->data.items[type->index].names.name : names_type_keyword(type->kind);
  return text_format(finder->arena, "impl %.*s for %.*s", TEXT_ARGUMENTS(finder->core->traits.items[impl->trait].name),
                     TEXT_ARGUMENTS(head));
}

static void describe_step(const Finder *finder, CycleStep *step) {
  const Core *core = finder->core;
  Holder holder = {false, {0}, NONE, NONE};
  switch (step->kind) {
  case STEP_USE:
    holder = finder->uses[step->index];
    step->to = core->definitions.items[core->uses.items[step->index].index].name;
    break;
  case STEP_ROW:
    holder = finder->rows[step->index];
    step->to = impl_name(finder, &core->impls.items[core->rows.items[step->index].index]);
    break;
  case STEP_TYPE:
    holder = finder->types[step->index];
    step->to = core->data.items[core->types.items[step->index].index].names.name;
    break;
  case STEP_SCOPE:
    step->to = scope_name(finder, step->scope);
    if (finder->scope_owners[step->scope] != NONE)
      holder.place = core->definitions.items[finder->scope_owners[step->scope]].place;
    break;
  }
  step->place = holder.place;
  step->definition = holder.found ? holder.definition : NONE;
  step->data = holder.found ? holder.data : NONE;
}

// Returns the arcs of a shortest cycle through `closing`, last first.
static Numbers search_cycle(const Finder *finder, uint32_t closing) {
  const Flow *flow = finder->flow;
  const Arc ends = flow->arcs.items[closing];
  Numbers queue = {0}, arcs = {0};
  ARRAY_PUSH(finder->scratch, &queue, ends.to);
  finder->arrivals[ends.to] = closing;
  for (uint32_t next = 0; finder->arrivals[ends.from] == NONE; next++) {
    const uint32_t vertex = queue.items[next];
    for (uint32_t at = flow->graph.first[vertex]; at < flow->graph.first[vertex + 1]; at++) {
      const uint32_t target = flow->graph.targets[at];
      if (flow->components.of[target] != flow->components.of[vertex] || finder->arrivals[target] != NONE)
        continue;
      finder->arrivals[target] = flow->graph.arcs[at];
      ARRAY_PUSH(finder->scratch, &queue, target);
    }
  }
  for (uint32_t arc = NONE, vertex = ends.from; arc != closing; vertex = flow->arcs.items[arc].from) {
    arc = finder->arrivals[vertex];
    ARRAY_PUSH(finder->scratch, &arcs, arc);
  }
  return arcs;
}

// `closing` passes a type that is no variable. Read backwards from it, the arcs give each step and then its path from
// the argument down.
static Cycle read_cycle(const Finder *finder, uint32_t closing) {
  const Numbers arcs = search_cycle(finder, closing);
  Cycle backwards = {0}, cycle = {0};
  for (uint32_t i = 0; i < arcs.count; i++) {
    const FlowArc *reason = &finder->flow->reasons.items[arcs.items[(i + arcs.count - 1) % arcs.count]];
    if (reason->grows && backwards.count > 0)
      ARRAY_PUSH(finder->arena, &backwards.items[backwards.count - 1].path, reason->position);
    else
      ARRAY_PUSH(
          finder->scratch, &backwards,
          (CycleStep){
              .kind = reason->kind, .index = reason->index, .scope = reason->scope, .parameter = reason->position});
  }
  for (uint32_t i = 0; i < backwards.count; i++) {
    ARRAY_PUSH(finder->arena, &cycle, backwards.items[(backwards.count - i) % backwards.count]);
    describe_step(finder, &cycle.items[i]);
  }
  for (uint32_t i = 0; i < cycle.count; i++) {
    const CycleStep *previous = &cycle.items[(i + cycle.count - 1) % cycle.count];
    CycleStep *step = &cycle.items[i];
    step->from = previous->to;
    step->label =
        cycle_step_label(finder->arena, finder->core, step, finder->core->scopes.items[previous->scope].variables);
  }
  return cycle;
}

static void prepare(Finder *finder) {
  const Core *core = finder->core;
  finder->uses = ARENA_NEW(finder->scratch, Holder, core->uses.count);
  finder->rows = ARENA_NEW(finder->scratch, Holder, core->rows.count);
  finder->types = ARENA_NEW(finder->scratch, Holder, core->types.count);
  finder->scope_owners = numbers_filled(finder->scratch, core->scopes.count, NONE).items;
  finder->arrivals = numbers_filled(finder->scratch, finder->flow->graph.vertex_count, NONE).items;
  find_use_holders(finder);
  find_type_holders(finder);
}

Cycles cycles_find(Arena *arena, const Flow *flow) {
  Arena scratch = {0};
  Finder finder = {.arena = arena, .scratch = &scratch, .flow = flow, .core = flow->core};
  bool *closed = ARENA_NEW(&scratch, bool, flow->components.count);
  Map reported = {.arena = &scratch}; // One use may grow several variables.
  Cycles cycles = {0};
  for (uint32_t i = 0; i < flow->arcs.count; i++) {
    const FlowArc *reason = &flow->reasons.items[i];
    const Arc arc = flow->arcs.items[i];
    const uint32_t component = flow->components.of[arc.from];
    if (reason->grows || arc.from >= flow->core->types.count || component != flow->components.of[arc.to] ||
        closed[component])
      continue;
    closed[component] = true;
    if (map_get(&reported, map_pair(reason->kind, reason->index)) != NONE)
      continue;
    map_set(&reported, map_pair(reason->kind, reason->index), i);
    if (cycles.count == 0)
      prepare(&finder);
    ARRAY_PUSH(arena, &cycles, read_cycle(&finder, i));
  }
  arena_free(&scratch);
  return cycles;
}

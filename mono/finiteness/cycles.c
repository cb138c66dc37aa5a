// A growing arc inside a component lies on a cycle. A breadth-first search within that component closes the shortest
// one, and the arcs of that are then read as steps: some growing arcs, and the level arc that passes the result on.
#include "base/table.h"
#include "mono/finiteness/flow.h"

typedef struct {
  Arena *arena, *scratch;
  const Flow *flow;
  const Core *core;
  Place *fields;      // By type: the first field that holds it, at any depth.
  uint32_t *arrivals; // By vertex: the arc by which a search reached it, or NONE.
} Finder;

static void hold_type(Place *fields, uint32_t type, Place place) {
  if (fields[type].line == 0)
    fields[type] = place;
}

// Core that was read from a bundle has no place for a field, so that of its data type serves.
static Place *find_fields(Arena *arena, const Core *core) {
  Place *fields = ARENA_NEW(arena, Place, core->types.count);
  for (const CoreData *data = core->data.items; data < core->data.items + core->data.count; data++) {
    for (uint32_t i = 0; i < data->layout.count; i++) {
      const Place *places = data->names.constructors.items[i].places;
      for (uint32_t k = 0; k < data->layout.items[i].count; k++)
        hold_type(fields, data->layout.items[i].items[k], places != NULL ? places[k] : data->names.place);
    }
  }
  for (uint32_t i = core->types.count; i-- > 0;)
    for (uint32_t k = 0; k < core->types.items[i].children.count; k++)
      hold_type(fields, core->types.items[i].children.items[k], fields[i]);
  return fields;
}

static void describe_node(const Core *core, uint32_t node, CycleStep *step) {
  const CoreDefinition *holder = &core->definitions.items[step->definition];
  const NodeSource *source = &holder->sources[node];
  step->place = source->line > 0 ? (Place){holder->place.file, source->line, source->column} : holder->place;
}

static CycleStep make_step(const Finder *finder, const FlowArc *reason) {
  const Core *core = finder->core;
  const FlowSite site = finder->flow->sites.items[reason->site];
  const uint32_t target = flow_target(finder->flow, site);
  CycleStep step = {.kind = site.kind,
                    .definition = site.definition,
                    .index = site.index,
                    .parameter = reason->position,
                    .arguments = flow_arguments(finder->flow, site)};
  if (site.kind == CYCLE_TYPE) {
    step.scope = core->data.items[target].scope;
    step.to = core->data.items[target].names.name;
    step.place = finder->fields[site.index];
    return step;
  }
  step.scope = core->definitions.items[target].scope;
  step.to = core->definitions.items[target].name;
  const MethodDemand *demand = site.kind == CYCLE_METHOD ? &finder->flow->demands.items[site.index] : NULL;
  describe_node(core, demand != NULL ? demand->node : site.index, &step);
  if (demand != NULL && demand->need != NONE)
    step.through = core->definitions.items[finder->flow->demands.items[demand->need].definition].name;
  return step;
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
      ARRAY_PUSH(finder->scratch, &backwards, make_step(finder, reason));
  }
  for (uint32_t i = 0; i < backwards.count; i++)
    ARRAY_PUSH(finder->arena, &cycle, backwards.items[(backwards.count - i) % backwards.count]);
  for (uint32_t i = 0; i < cycle.count; i++) {
    const CycleStep *previous = &cycle.items[(i + cycle.count - 1) % cycle.count];
    CycleStep *step = &cycle.items[i];
    step->from = previous->to;
    step->label =
        cycle_step_label(finder->arena, finder->core, step, finder->core->scopes.items[previous->scope].variables);
  }
  return cycle;
}

Cycles cycles_find(Arena *arena, const Flow *flow) {
  Arena scratch = {0};
  Finder finder = {.arena = arena, .scratch = &scratch, .flow = flow, .core = flow->core};
  bool *closed = ARENA_NEW(&scratch, bool, flow->components.count);
  Map reported = {.arena = &scratch}; // One use may grow several variables, or run several methods.
  Cycles cycles = {0};
  for (uint32_t i = 0; i < flow->arcs.count; i++) {
    const FlowArc *reason = &flow->reasons.items[i];
    const Arc arc = flow->arcs.items[i];
    const uint32_t component = flow->components.of[arc.from];
    if (reason->grows || arc.from < flow->first_type || component != flow->components.of[arc.to] || closed[component])
      continue;
    closed[component] = true;
    const FlowSite site = flow->sites.items[reason->site];
    const uint32_t use = site.kind == CYCLE_METHOD ? flow->demands.items[site.index].node : site.index;
    if (map_get(&reported, map_pair(site.definition, use)) != NONE)
      continue;
    map_set(&reported, map_pair(site.definition, use), i);
    if (cycles.count == 0) {
      finder.fields = find_fields(&scratch, flow->core);
      finder.arrivals = numbers_filled(&scratch, flow->graph.vertex_count, NONE).items;
    }
    ARRAY_PUSH(arena, &cycles, read_cycle(&finder, i));
  }
  arena_free(&scratch);
  return cycles;
}

// If no component of the flow has a growing arc, the least limit of a variable is the most growing arcs on any path to
// it, plus one. Types without variables are vertices too, which is how their heights enter.
#include "mono/finiteness/flow.h"

#include <stdlib.h>

// By component.
static const uint32_t *measure_heights(Arena *arena, const Flow *flow) {
  const Components *components = &flow->components;
  uint32_t *heights = numbers_filled(arena, components->count, 1).items;
  for (uint32_t i = flow->graph.vertex_count; i-- > 0;) {
    const uint32_t vertex = components->members[i];
    for (uint32_t at = flow->graph.first[vertex]; at < flow->graph.first[vertex + 1]; at++) {
      const uint32_t height = heights[components->of[vertex]] + flow->reasons.items[flow->graph.arcs[at]].grows;
      uint32_t *target = &heights[components->of[flow->graph.targets[at]]];
      *target = height > *target ? height : *target;
    }
  }
  return heights;
}

static Numbers limits_of(Arena *arena, const Flow *flow, const uint32_t *heights, uint32_t scope, uint32_t first) {
  const Numbers limits = numbers_filled(arena, flow->core->scopes.items[scope].variables.count, 0);
  for (uint32_t i = 0; i < limits.count; i++)
    limits.items[i] = heights[flow->components.of[first + i]];
  return limits;
}

static int compare_needs(const void *left, const void *right) {
  const uint32_t *one = left;
  const uint32_t *other = right;
  const size_t first_to_differ = one[0] == other[0];
  return (one[first_to_differ] > other[first_to_differ]) - (one[first_to_differ] < other[first_to_differ]);
}

static NumberRows list_needs(Arena *arena, const Core *core, MethodDemands demands) {
  const NumberRows needs = {ARENA_NEW(arena, Numbers, core->definitions.count), core->definitions.count, 0};
  for (uint32_t index = 0; index < demands.count; index++) {
    const MethodDemand *demand = &demands.items[index];
    const CoreRow *row = &core->rows.items[demand->row];
    if (row->kind != CORE_ROW_BOUND)
      continue;
    ARRAY_PUSH(arena, &needs.items[demand->definition], row->index);
    ARRAY_PUSH(arena, &needs.items[demand->definition], demand->method);
  }
  for (uint32_t i = 0; i < needs.count; i++)
    if (needs.items[i].count > 0)
      qsort(needs.items[i].items, needs.items[i].count / 2, 2 * sizeof(uint32_t), compare_needs);
  return needs;
}

static HeightLimits find_least_limits(Arena *arena, Arena *scratch, const Flow *flow) {
  const Core *core = flow->core;
  const uint32_t *heights = measure_heights(scratch, flow);
  HeightLimits limits = {.needs = list_needs(arena, core, flow->demands)};
  for (uint32_t i = 0; i < core->scopes.count; i++)
    ARRAY_PUSH(arena, &limits.scopes, limits_of(arena, flow, heights, i, flow->scope_variables[i]));
  for (uint32_t i = 0; i < core->definitions.count; i++)
    ARRAY_PUSH(arena, &limits.definitions,
               limits_of(arena, flow, heights, core->definitions.items[i].scope, flow->definition_variables[i]));
  return limits;
}

Finiteness finiteness_judge(Arena *arena, const Core *core) {
  Finiteness finiteness = {.demands = demands_find(arena, core)};
  if (finiteness.demands.count > DEMANDS_LIMIT) {
    finiteness.culprit = finiteness.demands.items[DEMANDS_LIMIT].definition;
    return finiteness;
  }
  Arena scratch = {0};
  Flow flow = flow_make(&scratch, core, finiteness.demands, false);
  finiteness.culprit = flow.culprit;
  if (flow.culprit == NONE) {
    finiteness.cycles = cycles_find(arena, &flow);
  } else {
    // The exact flow is too large. The cruder one cannot refute the program, but may show that it is finite.
    arena_free(&scratch);
    flow = flow_make(&scratch, core, finiteness.demands, true);
    if (flow.culprit == NONE && !flow_has_growing_cycle(&flow))
      finiteness.culprit = NONE;
  }
  if (finiteness_holds(&finiteness))
    finiteness.limits = find_least_limits(arena, &scratch, &flow);
  arena_free(&scratch);
  return finiteness;
}

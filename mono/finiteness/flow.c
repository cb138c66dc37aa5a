// The criterion draws an edge from `a` to `b` when an argument for `b` mentions `a`. Drawing those edges would cost the
// size of each argument as a tree, so the path goes through the shared types instead: `f[(a, Int)]` gives a growing arc
// from `a` to `(a, Int)`, and a level one from there to f's variable.
//
// If no component has a growing arc, the least bound of each variable is the most growing arcs on any path to it, plus
// one. Closed types are vertices too, which is how their heights enter.
#include "mono/finiteness/flow.h"

static uint32_t vertex_of(const Flow *flow, uint32_t number) {
  const CoreType *type = &flow->core->types.items[number];
  return type->kind == CORE_VARIABLE ? flow->first_variable[type->scope] + type->index : number;
}

static void add_arc(Arena *arena, Flow *flow, Arc arc, FlowArc reason) {
  ARRAY_PUSH(arena, &flow->arcs, arc);
  ARRAY_PUSH(arena, &flow->reasons, reason);
}

static void add_arguments(Arena *arena, Flow *flow, CycleStepKind kind, uint32_t index, uint32_t scope,
                          Numbers arguments) {
  for (uint32_t i = 0; i < arguments.count; i++)
    add_arc(arena, flow, (Arc){vertex_of(flow, arguments.items[i]), flow->first_variable[scope] + i},
            (FlowArc){false, kind, index, scope, i});
}

Flow flow_make(Arena *arena, const Core *core) {
  Flow flow = {.core = core, .first_variable = ARENA_NEW(arena, uint32_t, core->scopes.count)};
  uint32_t vertex_count = core->types.count;
  for (uint32_t i = 0; i < core->scopes.count; i++) {
    const CoreScope *scope = &core->scopes.items[i];
    flow.first_variable[i] = vertex_count;
    vertex_count += scope->variables.count;
    for (uint32_t k = 0; k < core->scopes.items[scope->parent].variables.count; k++)
      add_arc(arena, &flow, (Arc){flow.first_variable[scope->parent] + k, flow.first_variable[i] + k},
              (FlowArc){false, STEP_SCOPE, i, i, k});
  }
  for (uint32_t i = 0; i < core->types.count; i++) {
    const CoreType *type = &core->types.items[i];
    for (uint32_t k = 0; k < type->children.count; k++)
      add_arc(arena, &flow, (Arc){vertex_of(&flow, type->children.items[k]), i},
              (FlowArc){.grows = true, .position = k});
    if (type->kind == CORE_DATA)
      add_arguments(arena, &flow, STEP_TYPE, i, core->data.items[type->index].scope, type->children);
  }
  for (uint32_t i = 0; i < core->uses.count; i++) {
    const CoreUse *use = &core->uses.items[i];
    if (use->kind == CORE_USE_DEFINITION)
      add_arguments(arena, &flow, STEP_USE, i, core->definitions.items[use->index].scope, use->arguments);
  }
  for (uint32_t i = 0; i < core->rows.count; i++) {
    const CoreRow *row = &core->rows.items[i];
    if (row->kind == CORE_ROW_IMPL)
      add_arguments(arena, &flow, STEP_ROW, i, core->impls.items[row->index].scope,
                    core->types.items[row->type].children);
  }
  flow.graph = digraph_make(arena, vertex_count, flow.arcs);
  flow.components = components_find(arena, &flow.graph);
  return flow;
}

static NumberRows find_least_bounds(Arena *arena, Arena *scratch, const Flow *flow) {
  const Components *components = &flow->components;
  uint32_t *heights = numbers_filled(scratch, components->count, 1).items;
  for (uint32_t i = flow->graph.vertex_count; i-- > 0;) {
    const uint32_t vertex = components->members[i];
    for (uint32_t at = flow->graph.first[vertex]; at < flow->graph.first[vertex + 1]; at++) {
      const uint32_t height = heights[components->of[vertex]] + flow->reasons.items[flow->graph.arcs[at]].grows;
      uint32_t *target = &heights[components->of[flow->graph.targets[at]]];
      *target = height > *target ? height : *target;
    }
  }
  const NumberRows bounds = {ARENA_NEW(arena, Numbers, flow->core->scopes.count), flow->core->scopes.count, 0};
  for (uint32_t scope = 0; scope < bounds.count; scope++) {
    bounds.items[scope] = numbers_filled(arena, flow->core->scopes.items[scope].variables.count, 0);
    for (uint32_t i = 0; i < bounds.items[scope].count; i++)
      bounds.items[scope].items[i] = heights[components->of[flow->first_variable[scope] + i]];
  }
  return bounds;
}

Finiteness finiteness_judge(Arena *arena, const Core *core) {
  Arena scratch = {0};
  const Flow flow = flow_make(&scratch, core);
  Finiteness finiteness = {.cycles = cycles_find(arena, &flow)};
  if (finiteness.cycles.count > 0)
    finiteness.cycle = finiteness.cycles.items[0];
  else
    finiteness.bounds = find_least_bounds(arena, &scratch, &flow);
  arena_free(&scratch);
  return finiteness;
}

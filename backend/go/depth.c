#include "backend/go/depth.h"

#include "backend/go/foreign.h"
#include "backend/go/frames.h"
#include "base/components.h"
#include "base/threshold.h"

// Half of the 512 MB that Go allows a stack unless it is told otherwise. See also `stackShift` in runtime/stack.go.
enum { STACK_BYTES = THRESHOLD(1 << 28, 1), SHORTEST_PERIOD = 16, WINNERS_IN_STACK_BYTES = 16 };

uint32_t depths_callee(const Depths *depths, Steps steps, const Step *step) {
  switch (step->kind) {
  case STEP_CALL: return step->index;
  case STEP_INVOKE:
  case STEP_FINISH: return depths_of_type(depths, steps.items[step->operands.items[0]].type);
  case STEP_GRAPH: return depths_of_graph(depths, step->index);
  default: return NONE;
  }
}

const char *depths_argument(const Depths *depths, uint32_t caller, uint32_t callee) {
  if (!depths->takes_depth[callee])
    return NULL;
  return depths->component[caller] == depths->component[callee] ? "depth" : "0";
}

// A function type may run any routine that becomes a value of it. Go is taken to call the functions that it is given.
static void add_routine_arcs(const Module *module, const Depths *depths, const Routine *routine, Arcs *arcs) {
  const Steps steps = routine->steps;
  for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
    Arc arc = {routine->number, depths_callee(depths, steps, step)};
    if (step->kind == STEP_CLOSURE || step->kind == STEP_STAGE)
      arc = (Arc){depths_of_type(depths, step->type), step->index};
    if (step->kind == STEP_PARTIAL)
      arc =
          (Arc){depths_of_type(depths, step->type), depths_of_type(depths, steps.items[step->operands.items[0]].type)};
    if (step->kind == STEP_EXTERN && go_foreign_may_reenter(module->program, step->index))
      arc.to = depths->go;
    if (arc.to != NONE)
      ARRAY_PUSH(module->arena, arcs, arc);
    for (uint32_t i = 0; i < step->operands.count && step->kind == STEP_EXTERN; i++) {
      const uint32_t type = steps.items[step->operands.items[i]].type;
      if (module_type(module, type)->shape == SHAPE_FUNCTION)
        ARRAY_PUSH(module->arena, arcs, (Arc){routine->number, depths_of_type(depths, type)});
    }
  }
}

static void add_border_arcs(Arena *arena, const Depths *depths, DepthsBorder border, Arcs *arcs) {
  for (uint32_t i = 0; i < border.entries.count; i++)
    ARRAY_PUSH(arena, arcs, (Arc){depths->go, border.entries.items[i]});
  for (uint32_t i = 0; i < border.foreign_types.count; i++)
    ARRAY_PUSH(arena, arcs, (Arc){depths_of_type(depths, border.foreign_types.items[i]), depths->go});
}

static bool is_graph(const Depths *depths, uint32_t callee) {
  return callee >= depths->first_graph && callee < depths->go;
}

// Only a graph that some routine runs is sure to have functions for its nodes.
static void add_graph_arcs(const Module *module, const Depths *depths, Arcs *arcs) {
  const GraphTable *table = &module->program->graphs;
  uint32_t *last_graph = ARENA_NEW(module->arena, uint32_t, table->kinds.count); // By kind: 1 + the latest that has it.
  bool *is_run = ARENA_NEW(module->arena, bool, table->graphs.count);
  for (uint32_t i = 0; i < arcs->count; i++)
    if (is_graph(depths, arcs->items[i].to))
      is_run[arcs->items[i].to - depths->first_graph] = true;
  for (uint32_t graph = 0; graph < table->graphs.count; graph++) {
    const Numbers nodes = is_run[graph] ? table->graphs.items[graph].steps : (Numbers){0};
    for (uint32_t i = 0; i < nodes.count; i++) {
      const uint32_t number = table->nodes.items[nodes.items[i]].kind;
      const GraphKind *kind = &table->kinds.items[number];
      if (kind->sort != GRAPH_COMPUTE || last_graph[number] == graph + 1)
        continue;
      last_graph[number] = graph + 1;
      for (uint32_t k = 0; k < kind->outputs.count; k++)
        ARRAY_PUSH(module->arena, arcs,
                   (Arc){depths_of_graph(depths, graph), module->same[kind->outputs.items[k].function]});
    }
  }
}

// By component: the most cycles that one chain of calls through it can enter. They share a stack.
static uint32_t *count_nested_cycles(Arena *arena, const Digraph *graph, const Components *components,
                                     const bool *is_cycle) {
  uint32_t *below = ARENA_NEW(arena, uint32_t, components->count);
  uint32_t *above = ARENA_NEW(arena, uint32_t, components->count);
  for (uint32_t i = 0; i < graph->vertex_count; i++) {
    const uint32_t vertex = components->members[i], from = components->of[vertex];
    for (uint32_t k = graph->first[vertex]; k < graph->first[vertex + 1]; k++) {
      const uint32_t to = components->of[graph->targets[k]];
      if (to != from && below[to] + is_cycle[to] > below[from])
        below[from] = below[to] + is_cycle[to];
    }
  }
  for (uint32_t i = graph->vertex_count; i-- > 0;) {
    const uint32_t vertex = components->members[i], from = components->of[vertex];
    for (uint32_t k = graph->first[vertex]; k < graph->first[vertex + 1]; k++) {
      const uint32_t to = components->of[graph->targets[k]];
      if (to != from && above[from] + is_cycle[from] > above[to])
        above[to] = above[from] + is_cycle[from];
    }
  }
  for (uint32_t i = 0; i < components->count; i++)
    below[i] += is_cycle[i] + above[i];
  return below;
}

// At least what one counted call of a member of the component adds to the stack: a routine, and what it calls through.
static uint64_t largest_level(const Module *module, const Depths *depths, Numbers members) {
  uint64_t largest_routine = 0, largest_graph = 0;
  for (uint32_t i = 0; i < members.count; i++) {
    const uint32_t member = members.items[i];
    const uint64_t routine =
        member < depths->first_type ? frames_of_routine(module, module_routine(module, member)) : 0;
    const uint64_t graph = is_graph(depths, member) ? frames_of_graph(module, member - depths->first_graph) : 0;
    largest_routine = routine > largest_routine ? routine : largest_routine;
    largest_graph = graph > largest_graph ? graph : largest_graph;
  }
  return largest_routine + largest_graph;
}

// For a component that may take so many bytes of one stack.
static uint32_t choose_period(const Module *module, const Depths *depths, Numbers members, uint64_t bytes) {
  const bool is_sampled = depths_is_sampled(depths, members.items[0]);
  const uint64_t level = largest_level(module, depths, members);
  const uint64_t between_draws = DEPTHS_CALLS_PER_DRAW * level + FRAMES_OF_GO;
  const uint64_t fitting = is_sampled ? bytes / between_draws / WINNERS_IN_STACK_BYTES : bytes / level;
  uint32_t period = is_sampled ? 1 : SHORTEST_PERIOD;
  while (2 * (uint64_t)period <= fitting)
    period *= 2;
  return period;
}

// An applier has no place for a crash, so it leaves the draw to the function that it calls.
static bool only_relays(const Module *module, const Depths *depths, uint32_t callee) {
  return depths_is_sampled(depths, callee) && callee < depths->first_type &&
         module_routine(module, callee)->place.line == 0;
}

static void choose_periods(const Module *module, Depths *depths, Arcs arcs, uint32_t count) {
  Arena *arena = module->arena;
  const Digraph graph = digraph_make(arena, count, arcs);
  const Components components = components_find(arena, &graph);
  bool *is_cycle = ARENA_NEW(arena, bool, components.count);
  for (uint32_t i = 0; i < arcs.count; i++)
    is_cycle[components.of[arcs.items[i].to]] |= components.of[arcs.items[i].from] == components.of[arcs.items[i].to];
  const uint32_t *nested = count_nested_cycles(arena, &graph, &components, is_cycle);
  depths->component = components.of;
  for (uint32_t c = 0; c < components.count; c++) {
    if (!is_cycle[c])
      continue;
    const Numbers members =
        numbers_copy(arena, &components.members[components.first[c]], components.first[c + 1] - components.first[c]);
    const uint32_t period = choose_period(module, depths, members, STACK_BYTES / nested[c]);
    for (uint32_t i = 0; i < members.count; i++) {
      depths->periods[members.items[i]] = only_relays(module, depths, members.items[i]) ? 0 : period;
      depths->takes_depth[members.items[i]] = true;
    }
  }
}

Depths depths_plan(const Module *module, DepthsBorder border) {
  Arena *arena = module->arena;
  Depths depths = {.first_type = module->routines.count};
  depths.first_graph = depths.first_type + module->types.list.count;
  depths.go = depths.first_graph + module->program->graphs.graphs.count;
  const uint32_t count = depths.go + 1;
  depths.takes_depth = ARENA_NEW(arena, bool, count);
  depths.periods = ARENA_NEW(arena, uint32_t, count);
  Arcs arcs = {0};
  for (uint32_t i = 0; i < module->live.count; i++)
    add_routine_arcs(module, &depths, module_routine(module, module->live.items[i]), &arcs);
  add_graph_arcs(module, &depths, &arcs);
  add_border_arcs(arena, &depths, border, &arcs);
  choose_periods(module, &depths, arcs, count);
  // A function value has the signature of its type, whether or not it has a use for the depth.
  for (uint32_t i = 0; i < arcs.count; i++) {
    const Arc arc = arcs.items[i];
    const bool is_value = arc.from >= depths.first_type && arc.from < depths.first_graph && arc.to < depths.first_type;
    if (is_value && depths.takes_depth[arc.from])
      depths.takes_depth[arc.to] = true;
  }
  return depths;
}

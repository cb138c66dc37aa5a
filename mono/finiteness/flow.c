// The criterion draws an edge from `a` to `b` when an argument for `b` mentions `a`. Drawing those edges would cost the
// size of each argument as a tree, so the path goes through the shared types instead: `f[(a, Int)]` gives a growing arc
// from `a` to `(a, Int)`, and a level one from there to f's variable.
//
// Definitions that share a scope, such as the methods of an impl, each have variables of their own. So a type with
// variables has a vertex for each *holder* that passes it: a definition, or its scope, for the sake of data types.
#include "mono/finiteness/flow.h"

typedef struct {
  uint32_t first_variable; // Of the holder for which `vertex` was made, or NONE.
  uint32_t vertex;
} Placed;

typedef struct {
  Arena *arena;
  Flow flow;
  uint32_t vertex_count;
  Placed *placed;  // By type.
  Numbers waiting; // Types that have a vertex, and as yet no arcs from their children.
} Builder;

static const CoreUse *use_at(const Core *core, FlowSite site) {
  return &core->uses.items[core->definitions.items[site.definition].body.items[site.index].index];
}

Numbers flow_arguments(const Flow *flow, FlowSite site) {
  const Core *core = flow->core;
  if (site.kind == CYCLE_USE)
    return use_at(core, site)->arguments;
  const uint32_t type =
      site.kind == CYCLE_TYPE ? site.index : core->rows.items[flow->demands.items[site.index].row].type;
  return core->types.items[type].children;
}

uint32_t flow_target(const Flow *flow, FlowSite site) {
  if (site.kind == CYCLE_USE)
    return use_at(flow->core, site)->index;
  if (site.kind == CYCLE_METHOD)
    return demand_target(flow->core, &flow->demands.items[site.index]);
  return flow->core->types.items[site.index].index;
}

static void add_arc(Builder *builder, Arc arc, FlowArc reason) {
  ARRAY_PUSH(builder->arena, &builder->flow.arcs, arc);
  ARRAY_PUSH(builder->arena, &builder->flow.reasons, reason);
}

// A holder goes by the vertex of its first variable. A type without variables has one vertex for all holders.
static uint32_t place_type(Builder *builder, uint32_t first_variable, uint32_t number) {
  const CoreType *type = &builder->flow.core->types.items[number];
  if (type->kind == CORE_VARIABLE)
    return first_variable + type->index;
  Placed *placed = &builder->placed[number];
  if (placed->first_variable == NONE ||
      (type->scope != CORE_GROUND_SCOPE && placed->first_variable != first_variable)) {
    *placed = (Placed){first_variable, builder->vertex_count++};
    ARRAY_PUSH(builder->arena, &builder->waiting, number);
  }
  return placed->vertex;
}

static void add_site(Builder *builder, FlowSite site, uint32_t first_variable) {
  Flow *flow = &builder->flow;
  const Numbers arguments = flow_arguments(flow, site);
  if (arguments.count == 0)
    return;
  const uint32_t target = flow_target(flow, site);
  const uint32_t first_parameter = site.kind == CYCLE_TYPE ? flow->scope_variables[flow->core->data.items[target].scope]
                                                           : flow->definition_variables[target];
  for (uint32_t i = 0; i < arguments.count; i++) {
    const uint32_t argument = place_type(builder, first_variable, arguments.items[i]);
    add_arc(builder, (Arc){argument, first_parameter + i}, (FlowArc){false, flow->sites.count, i});
  }
  ARRAY_PUSH(builder->arena, &flow->sites, site);
  while (builder->waiting.count > 0) {
    const uint32_t type = builder->waiting.items[--builder->waiting.count];
    const Numbers children = flow->core->types.items[type].children;
    for (uint32_t i = 0; i < children.count; i++) {
      const uint32_t child = place_type(builder, first_variable, children.items[i]);
      add_arc(builder, (Arc){child, builder->placed[type].vertex}, (FlowArc){true, NONE, i});
    }
  }
}

static void add_data_types(Builder *builder) {
  const Core *core = builder->flow.core;
  for (uint32_t i = 0; i < core->types.count; i++)
    if (core->types.items[i].kind == CORE_DATA)
      add_site(builder, (FlowSite){CYCLE_TYPE, NONE, i}, builder->flow.scope_variables[core->types.items[i].scope]);
}

// `holders` has, by use, the last definition that was seen to hold it.
static void add_definition(Builder *builder, uint32_t number, const Digraph *runs, Numbers holders) {
  const Core *core = builder->flow.core;
  const CoreDefinition *definition = &core->definitions.items[number];
  const uint32_t first = builder->flow.definition_variables[number];
  const uint32_t first_of_scope = builder->flow.scope_variables[definition->scope];
  for (uint32_t i = 0; i < core->scopes.items[definition->scope].variables.count; i++)
    add_arc(builder, (Arc){first + i, first_of_scope + i}, (FlowArc){false, NONE, i});
  for (uint32_t i = 0; i < definition->body.count; i++) {
    const Node *node = &definition->body.items[i];
    if (!node_is_reference(node->operation) || holders.items[node->index] == number)
      continue;
    holders.items[node->index] = number;
    if (core->uses.items[node->index].kind == CORE_USE_DEFINITION)
      add_site(builder, (FlowSite){CYCLE_USE, number, i}, first);
  }
  for (uint32_t at = runs->first[number]; at < runs->first[number + 1]; at++)
    add_site(builder, (FlowSite){CYCLE_METHOD, number, runs->targets[at]}, first);
}

static void add_definitions(Builder *builder) {
  const Core *core = builder->flow.core;
  const MethodDemands demands = builder->flow.demands;
  Arcs running = {0};
  for (uint32_t i = 0; i < demands.count; i++)
    if (demand_target(core, &demands.items[i]) != NONE)
      ARRAY_PUSH(builder->arena, &running, (Arc){demands.items[i].definition, i});
  const Digraph runs = digraph_make(builder->arena, core->definitions.count, running);
  const Numbers holders = numbers_filled(builder->arena, core->uses.count, NONE);
  for (uint32_t i = 0; i < core->definitions.count && builder->flow.culprit == NONE; i++) {
    add_definition(builder, i, &runs, holders);
    if (builder->flow.arcs.count > FLOW_ARC_LIMIT)
      builder->flow.culprit = i;
  }
}

static uint32_t take_variables(Builder *builder, uint32_t scope) {
  const uint32_t first = builder->vertex_count;
  builder->vertex_count += builder->flow.core->scopes.items[scope].variables.count;
  return first;
}

Flow flow_make(Arena *arena, const Core *core, MethodDemands demands, bool by_scope) {
  Builder builder = {.arena = arena,
                     .flow = {.core = core,
                              .demands = demands,
                              .culprit = NONE,
                              .scope_variables = ARENA_NEW(arena, uint32_t, core->scopes.count),
                              .definition_variables = ARENA_NEW(arena, uint32_t, core->definitions.count)},
                     .placed = ARENA_NEW(arena, Placed, core->types.count)};
  Flow *flow = &builder.flow;
  for (uint32_t i = 0; i < core->types.count; i++)
    builder.placed[i].first_variable = NONE;
  for (uint32_t i = 0; i < core->scopes.count; i++)
    flow->scope_variables[i] = take_variables(&builder, i);
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const uint32_t scope = core->definitions.items[i].scope;
    flow->definition_variables[i] = by_scope ? flow->scope_variables[scope] : take_variables(&builder, scope);
  }
  flow->first_type = builder.vertex_count;
  add_data_types(&builder);
  add_definitions(&builder);
  if (flow->culprit != NONE)
    return *flow;
  flow->graph = digraph_make(arena, builder.vertex_count, flow->arcs);
  flow->components = components_find(arena, &flow->graph);
  return *flow;
}

bool flow_has_growing_cycle(const Flow *flow) {
  for (uint32_t i = 0; i < flow->arcs.count; i++) {
    const Arc arc = flow->arcs.items[i];
    if (flow->reasons.items[i].grows && flow->components.of[arc.from] == flow->components.of[arc.to])
      return true;
  }
  return false;
}

// Wiring. Each graph and instance is wired once, after those that it contains, whose steps and edges it copies.
//
// In a chain `a => b => c`, the outputs that are still open are indexed by label and contract as they arrive, and each
// operand looks up its own inputs. So a chain costs as much as its operands have ports, however many stay open.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/symbols.h"
#include "frontend/graph/wiring.h"

#include <stdlib.h>

// In the index of a chain, which otherwise holds a position on the stack of outputs.
enum { SEVERAL = INT32_MAX };

static bool wire(Wirer *wirer, const Wiring *wiring);

static bool spend(const Wirer *wirer, uint64_t effort) {
  return graphs_spend(wirer->graphs, effort, wirer->whole->scope, wirer->whole->name);
}

void wire_edge(Wirer *wirer, OpenPort *from, OpenPort *to) {
  from->joined = to->joined = true;
  ARRAY_PUSH(wirer->graphs->arena, &wirer->fragment.graph.edges,
             (GraphEdge){from->step, from->port, to->step, to->port});
}

// ---- Parts

static bool take_step(Wirer *wirer, uint32_t node, Place place) {
  Graphs *graphs = wirer->graphs;
  NodeFacts *facts = &graphs->nodes.items[node];
  if (facts->user == wirer->number) {
    diagnostic_report(graphs->checker->diagnostics, "E_PORT", place, "the node `%.*s` is used twice in `%.*s`",
                      TEXT_ARGUMENTS(graphs->table->nodes.items[node].name),
                      NAME_ARGUMENTS(graphs->checker, wirer->whole->name.name));
    diagnostic_note(graphs->checker->diagnostics, facts->used_at, "it is first used here");
    diagnostic_note(
        graphs->checker->diagnostics, (Place){0},
        "a node runs once, and each of its ports joins at most one other; a kind or a form gives fresh nodes");
    note_instance(graphs, wirer->whole->whole.scope);
    return false;
  }
  facts->user = wirer->number;
  facts->used_at = place;
  ARRAY_PUSH(graphs->arena, &wirer->fragment.graph.steps, node);
  return true;
}

static void open_ports(Wirer *wirer, OpenPorts *stack, Ports ports, Numbers labels, Name own_label) {
  for (uint32_t i = 0; i < ports.count; i++)
    ARRAY_PUSH(wirer->graphs->arena, stack,
               (OpenPort){wirer->fragment.graph.steps.count - 1, i,
                          labels.items[i] == NONE ? own_label : labels.items[i], ports.items[i].contract, false});
}

// For a crowded node, which is the latest step. Several graphs may have that node, and each has its own second half.
static void add_second_half(Wirer *wirer, uint32_t node, uint32_t kind) {
  Graphs *graphs = wirer->graphs;
  const uint32_t step = wirer->fragment.graph.steps.count;
  const Text name = text_format(graphs->arena, "%.*s#%u", TEXT_ARGUMENTS(graphs->table->nodes.items[node].name),
                                ++graphs->nodes.items[node].second_halves);
  ARRAY_PUSH(graphs->arena, &wirer->fragment.graph.steps, node_add(graphs, name, kind, NONE));
  wire_edge(wirer, &(OpenPort){.step = step - 1}, &(OpenPort){.step = step});
}

static bool take_nodes(Wirer *wirer, uint32_t first, uint32_t count, Place place) {
  const Graphs *graphs = wirer->graphs;
  for (uint32_t node = first; node < first + count; node++) {
    const uint32_t number = graphs->table->nodes.items[node].kind;
    const GraphKind *kind = &graphs->table->kinds.items[number];
    if (!spend(wirer, 1 + (uint64_t)kind->inputs.count + kind->outputs.count) || !take_step(wirer, node, place))
      return false;
    open_ports(wirer, &wirer->fragment.inputs, kind->inputs, graphs->kinds.items[number].inputs,
               graphs->nodes.items[node].label);
    if (graphs->kinds.items[number].is_crowded) {
      kind = &graphs->table->kinds.items[number - 1];
      if (!spend(wirer, kind->outputs.count))
        return false;
      add_second_half(wirer, node, number - 1);
    }
    open_ports(wirer, &wirer->fragment.outputs, kind->outputs, graphs->kinds.items[number].outputs,
               graphs->nodes.items[node].label);
  }
  return true;
}

static void copy_ports(Arena *arena, OpenPorts *stack, OpenPorts ports, uint32_t first_step) {
  for (uint32_t i = 0; i < ports.count; i++) {
    ARRAY_PUSH(arena, stack, ports.items[i]);
    stack->items[stack->count - 1].step += first_step;
  }
}

static bool take_fragment(Wirer *wirer, const Fragment *part, Place place) {
  Arena *arena = wirer->graphs->arena;
  Fragment *fragment = &wirer->fragment;
  const uint32_t first = fragment->graph.steps.count;
  if (!spend(wirer,
             (uint64_t)part->graph.steps.count + part->graph.edges.count + part->inputs.count + part->outputs.count))
    return false;
  for (uint32_t i = 0; i < part->graph.steps.count; i++)
    if (!take_step(wirer, part->graph.steps.items[i], place))
      return false;
  for (uint32_t i = 0; i < part->graph.edges.count; i++) {
    const GraphEdge edge = part->graph.edges.items[i];
    ARRAY_PUSH(arena, &fragment->graph.edges,
               (GraphEdge){first + edge.from_step, edge.from_port, first + edge.to_step, edge.to_port});
  }
  copy_ports(arena, &fragment->inputs, part->inputs, first);
  copy_ports(arena, &fragment->outputs, part->outputs, first);
  return true;
}

static bool take_member(Wirer *wirer, const Part *part, const Wiring *member) {
  Checker *checker = wirer->graphs->checker;
  if (part->sort == PART_FAMILY && member->index < part->nodes.count)
    return take_nodes(wirer, part->nodes.first + (uint32_t)member->index, 1, member->place);
  const Text why = part->sort == PART_FAMILY
                       ? text_format(checker->arena, "it has %u, counted from 0", part->nodes.count)
                       : text_format(checker->arena, "it is %s, and only a `make` has members", part_description(part));
  diagnostic_report(checker->diagnostics, "E_UNBOUND", member->place, "`%.*s` has no member %llu: %s",
                    NAME_ARGUMENTS(checker, member->name), (unsigned long long)member->index, why.bytes);
  diagnostic_note(checker->diagnostics, part->name.place, "it is declared here");
  note_instance(wirer->graphs, wirer->whole->whole.scope);
  return false;
}

// A family or an instance that was refused has not made its nodes, so their names are no news.
static bool may_be_unmade(Graphs *graphs, const GraphScope *scope, Text name) {
  for (size_t end = 1; end < name.length; end++) {
    const Name stem = name.bytes[end] == '_' ? table_find(&graphs->checker->names, text_slice(name, 0, end)) : NONE;
    const Part *part = stem == NONE ? NULL : scope_lookup(graphs, scope, stem);
    if (part != NULL)
      return part->broken;
  }
  return false;
}

static bool take_named(Wirer *wirer, const Wiring *wiring) {
  Graphs *graphs = wirer->graphs;
  Checker *checker = graphs->checker;
  const GraphScope *scope = wirer->whole->whole.scope;
  const Part *part = scope_use(graphs, scope, (Identifier){wiring->name, wiring->place});
  if (part == NULL && !names_may_be_lost(checker, scope->module) &&
      !may_be_unmade(graphs, scope, name_text(checker, wiring->name))) {
    diagnostic_report(checker->diagnostics, "E_UNBOUND", wiring->place, "unknown node or graph `%.*s`",
                      NAME_ARGUMENTS(checker, wiring->name));
    note_near_part(graphs, scope, wiring->name, ~0U << PART_NODE);
  }
  if (part == NULL || part->broken)
    return false;
  if (wiring->kind == WIRING_MEMBER)
    return take_member(wirer, part, wiring);
  if (part->sort == PART_NODE || part->sort == PART_FAMILY)
    return take_nodes(wirer, part->nodes.first, part->nodes.count, wiring->place);
  if (part->sort == PART_INSTANCE || part->sort == PART_GRAPH)
    return take_fragment(wirer, part->whole.fragment, wiring->place);
  report_misplaced(graphs, part, wiring->place, "a node or a graph");
  return false;
}

static bool refuse_application(const Wirer *wirer, const Wiring *application) {
  Checker *checker = wirer->graphs->checker;
  const Part *part = scope_lookup(wirer->graphs, wirer->whole->whole.scope, application->name);
  diagnostic_report(checker->diagnostics, "E_MAKE", application->place,
                    "`%.*s(...)` cannot stand in a wiring, as its nodes would have no names",
                    NAME_ARGUMENTS(checker, application->name));
  diagnostic_note(checker->diagnostics, (Place){0}, "bind it first, with `%s name = %.*s(...);`, and wire `name`",
                  part != NULL && part->sort == PART_KIND ? "node" : "let", NAME_ARGUMENTS(checker, application->name));
  return false;
}

// ---- Chains

// Drops the joined ports from `start` up to `end`, moves down what is above, and returns the new `end`.
static uint32_t drop_joined(OpenPorts *stack, uint32_t start, uint32_t end) {
  uint32_t kept = start;
  for (uint32_t i = start; i < end; i++)
    if (!stack->items[i].joined)
      stack->items[kept++] = stack->items[i];
  if (end < stack->count)
    memmove(stack->items + kept, stack->items + end, (stack->count - end) * sizeof *stack->items);
  stack->count -= end - kept;
  return kept;
}

static PortRun port_run(const OpenPorts *stack, uint32_t start, uint32_t end) {
  return (PortRun){start == end ? NULL : stack->items + start, end - start};
}

static uint64_t port_key(const Wirer *wirer, const OpenPort *port) {
  return checker_key(wirer->graphs->checker, port->contract.type, port->contract.count, port->label);
}

static void index_outputs(const Wirer *wirer, Map *index, uint32_t start, uint32_t end) {
  for (uint32_t i = start; i < end; i++) {
    const uint64_t key = port_key(wirer, &wirer->fragment.outputs.items[i]);
    map_set(index, key, map_get(index, key) == NONE ? i : SEVERAL);
  }
}

// `=>`. The index forgets an output only afterwards, so that a second input for it is seen.
static bool join(Wirer *wirer, Seam *seam, Map *index) {
  const PortRun inputs = port_run(&wirer->fragment.inputs, seam->inputs, wirer->fragment.inputs.count);
  const uint32_t open_before = seam->open_outputs;
  for (uint32_t i = 0; i < inputs.count; i++) {
    const uint32_t found = map_get(index, port_key(wirer, &inputs.items[i]));
    if (found == NONE)
      continue;
    if (found == SEVERAL || wirer->fragment.outputs.items[found].joined) {
      for (uint32_t j = 0; j < i; j++)
        inputs.items[j].joined = false;
      if (found != SEVERAL)
        wirer->fragment.outputs.items[found].joined = false;
      report_clash(wirer, seam, &inputs.items[i]);
      return false;
    }
    wire_edge(wirer, &wirer->fragment.outputs.items[found], &inputs.items[i]);
    seam->open_outputs--;
  }
  for (uint32_t i = 0; i < inputs.count; i++)
    if (inputs.items[i].joined)
      map_set(index, port_key(wirer, &inputs.items[i]), NONE);
  if (seam->open_outputs == open_before)
    warn_if_unjoined(wirer, seam);
  return true;
}

// `*`, which leaves none of the left side's outputs open.
static bool join_by_adapter(Wirer *wirer, Seam *seam, uint32_t step) {
  Fragment *fragment = &wirer->fragment;
  const uint32_t end = drop_joined(&fragment->outputs, seam->outputs, seam->outputs_end);
  if (!adapt(wirer, seam->link, step, port_run(&fragment->outputs, seam->outputs, end),
             port_run(&fragment->inputs, seam->inputs, fragment->inputs.count)))
    return false;
  seam->outputs_end = drop_joined(&fragment->outputs, seam->outputs, end);
  seam->open_outputs = 0;
  return true;
}

// Like every wiring, it leaves only open ports on the stacks.
static bool wire_sequence(Wirer *wirer, const Wiring *chain) {
  Arena *arena = wirer->graphs->arena;
  Fragment *fragment = &wirer->fragment;
  Seam seam = {.left = chain->first, .outputs = fragment->outputs.count, .outputs_end = fragment->outputs.count};
  Map index = {.arena = arena};
  if (!wire(wirer, chain->first))
    return false;
  for (uint32_t i = 0; i < chain->links.count; i++) {
    seam.link = &chain->links.items[i];
    const bool adapts = seam.link->operation == WIRE_ADAPT;
    const uint32_t fresh = seam.outputs_end, step = fragment->graph.steps.count;
    seam.outputs_end = fragment->outputs.count;
    seam.open_outputs += seam.outputs_end - fresh;
    seam.inputs = fragment->inputs.count;
    if (adapts) {
      ARRAY_PUSH(arena, &fragment->graph.steps, NONE);
      index = (Map){.arena = arena};
    } else {
      index_outputs(wirer, &index, fresh, seam.outputs_end);
    }
    if (!wire(wirer, seam.link->operand) ||
        !spend(wirer, (uint64_t)fragment->outputs.count - fresh + fragment->inputs.count - seam.inputs) ||
        !(adapts ? join_by_adapter(wirer, &seam, step) : join(wirer, &seam, &index)))
      return false;
    drop_joined(&fragment->inputs, seam.inputs, fragment->inputs.count);
    seam.left = seam.link->operand;
  }
  drop_joined(&fragment->outputs, seam.outputs, fragment->outputs.count);
  return true;
}

static bool wire(Wirer *wirer, const Wiring *wiring) {
  if (!spend(wirer, 1))
    return false;
  switch (wiring->kind) {
  case WIRING_EMPTY: return true;
  case WIRING_NAME:
  case WIRING_MEMBER: return take_named(wirer, wiring);
  case WIRING_APPLICATION: return refuse_application(wirer, wiring);
  case WIRING_CHAIN: break;
  }
  if (wiring->links.items[0].operation != WIRE_BESIDE)
    return wire_sequence(wirer, wiring);
  bool sound = wire(wirer, wiring->first);
  for (uint32_t i = 0; i < wiring->links.count && sound; i++)
    sound = wire(wirer, wiring->links.items[i].operand);
  return sound;
}

// ---- Graphs

static int compare_edges(const void *left_edge, const void *right_edge) {
  const GraphEdge *left = left_edge, *right = right_edge;
  const uint64_t one = map_pair(left->to_step, left->to_port), other = map_pair(right->to_step, right->to_port);
  return (one > other) - (one < other);
}

// Returns where they start on the table's stack.
static uint32_t push_types(TypeTable *types, OpenPorts ports) {
  const uint32_t base = types->stack.count;
  for (uint32_t i = 0; i < ports.count; i++)
    type_push(types, ports.items[i].contract.type);
  return base;
}

static uint32_t graph_type(TypeTable *types, const Fragment *fragment) {
  const OpenPorts outputs = fragment->outputs;
  uint32_t result = outputs.count == 1 ? outputs.items[0].contract.type : CORE_UNIT;
  if (outputs.count > 1)
    result = type_make_from_stack(types, CORE_TUPLE, 0, push_types(types, outputs));
  return type_arrows_from_stack(types, push_types(types, fragment->inputs), result);
}

static void define_graph(Graphs *graphs, const Part *part) {
  Checker *checker = graphs->checker;
  Symbol *symbol = symbol_find(checker, part->scope->module, SPACE_VALUE, part->name.name);
  Graph graph = part->whole.fragment->graph;
  graph.name = text_joined(graphs->arena, part->scope->function_prefix, name_text(checker, part->name.name));
  const uint32_t type = graph_type(&checker->types, part->whole.fragment);
  if (checker_report_limit(checker, part->name.place, graph.name))
    return;
  if (graph.edges.count > 1)
    qsort(graph.edges.items, graph.edges.count, sizeof *graph.edges.items, compare_edges);
  symbol->kind = SYMBOL_FUNCTION;
  symbol->index = function_add(checker, part->scope->module, part->declaration, NULL, graph.name);
  Definition *definition = checker->definitions.items[symbol->index];
  definition->progress = PROGRESS_CHECKED;
  definition->function.kind = FUNCTION_GRAPH;
  definition->function.index = graphs->table->graphs.count;
  definition->function.type = type;
  definition->function.arity = part->whole.fragment->inputs.count;
  ARRAY_PUSH(graphs->arena, &graphs->table->graphs, graph);
}

// A part that is already wired is another file's.
static void find_needs(Graphs *graphs, const Part *whole, const Wiring *wiring, Arcs *needs) {
  if (!graphs_spend(graphs, 1, whole->scope, whole->name))
    return;
  if (wiring->kind == WIRING_CHAIN) {
    find_needs(graphs, whole, wiring->first, needs);
    for (uint32_t i = 0; i < wiring->links.count; i++)
      find_needs(graphs, whole, wiring->links.items[i].operand, needs);
  }
  const Part *part = wiring->kind == WIRING_NAME
                         ? scope_use(graphs, whole->whole.scope, (Identifier){wiring->name, wiring->place})
                         : NULL;
  if (part != NULL && !part->broken && (part->sort == PART_INSTANCE || part->sort == PART_GRAPH) &&
      part->whole.fragment == NULL)
    ARRAY_PUSH(graphs->arena, needs, (Arc){whole->whole.vertex, part->whole.vertex});
}

void wire_all(Graphs *graphs) {
  const Parts parts = graphs->unwired;
  for (uint32_t i = 0; i < parts.count; i++) {
    parts.items[i]->whole.vertex = i;
    parts.items[i]->whole.fragment = NULL;
  }
  Arcs needs = {0};
  for (uint32_t i = 0; i < parts.count; i++)
    find_needs(graphs, parts.items[i], parts.items[i]->whole.wiring, &needs);
  const Numbers order = order_parts(graphs, parts, needs);
  for (uint32_t i = 0; i < order.count; i++) {
    Part *part = parts.items[order.items[i]];
    Wirer wirer = {.graphs = graphs, .whole = part, .number = ++graphs->wirings};
    part->broken = part->broken || !wire(&wirer, part->whole.wiring);
    if (part->broken)
      continue;
    part->whole.fragment = arena_copy(graphs->arena, &wirer.fragment, sizeof wirer.fragment);
    if (part->sort == PART_GRAPH)
      define_graph(graphs, part);
  }
}

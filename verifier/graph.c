// V_GRAPH: families, kinds, edges, and the nodes that run graphs. sharing.c has the rest of the rule.
#include "rules.h"
#include "text.h"

typedef struct {
  uint32_t type, count; // a body type
} Contract;

// The ports on one side of a graph's steps, by step and then port.
typedef struct {
  size_t *starts; // of each step's
  bool *is_joined;
  size_t free_count;
} Ports;

typedef struct {
  Ports sides[2];
} Wiring;

// Whether this side of the kind has the n unlisted ports of a scatter or gather.
static bool is_unlisted(const Kind *kind, Side side) {
  return kind->sort == (side == INPUTS ? KIND_GATHER : KIND_SCATTER);
}

// A scatter or gather lists one port, which is thus the first of all its ports.
static const Port *only_port(const Kind *kind) {
  return kind->ports[INPUTS];
}

static uint32_t port_count(const Kind *kind, Side side) {
  return is_unlisted(kind, side) ? only_port(kind)->count : kind->port_counts[side];
}

static Contract contract(const Bundle *bundle, const Kind *kind, Side side, uint32_t port) {
  if (is_unlisted(kind, side))
    return (Contract){list_element(bundle, as_body_type(bundle, only_port(kind)->type)), NONE};
  return (Contract){as_body_type(bundle, kind->ports[side][port].type), kind->ports[side][port].count};
}

static void check_family(Check *check, const Family *family, uint32_t least_first) {
  const Bundle *bundle = check->bundle;
  require(check, "10.1", family->first >= least_first, "the family starts before the previous one ends, at node %u",
          least_first);
  require(check, "10.1", family->count > 0 && family->count <= bundle->nodes.count - family->first,
          "the family is empty, or has members that do not exist");
  for (uint32_t i = 0; i < family->count; i++) {
    const GraphNode *member = &bundle->nodes.at[family->first + i];
    require(check, "10.1", member->kind == family->kind, "member %u is not of the family's kind, %u, but of %u", i,
            family->kind, member->kind);
    Claim name = claim_of(check, member->word);
    claim_span(&name, family->word);
    claim_text(&name, "_");
    claim_number(&name, i);
    require(check, "10.1", claim_holds(&name), "member %u is not named after its family: %s", i,
            claim_difference(&name));
  }
}

static bool computes(const Types *types, const Definition *definition, const Kind *kind, const Port *output) {
  if (definition->body.arity != kind->port_counts[INPUTS])
    return false;
  uint32_t rest = definition->type;
  for (uint32_t i = 0; i < definition->body.arity; i++) {
    if (arrow_parameter(types, rest) != kind->ports[INPUTS][i].type)
      return false;
    rest = arrow_rest(types, rest);
  }
  return rest == output->type;
}

static void check_kind(Check *check, const Kind *kind) {
  const Bundle *bundle = check->bundle;
  uint32_t count = kind->port_counts[INPUTS] + kind->port_counts[OUTPUTS];
  for (const Port *port = kind->ports[INPUTS]; port < kind->ports[INPUTS] + count; port++)
    require(check, "10.2", port->count == NONE || list_element(bundle, as_body_type(bundle, port->type)) != NONE,
            "a port with a count is no list, but %s", type_text(check, &bundle->types, port->type));

  if (kind->sort != KIND_COMPUTE) {
    bool has_one = count == 1 && kind->port_counts[kind->sort == KIND_SCATTER ? INPUTS : OUTPUTS] == 1;
    require(check, "10.2", has_one && only_port(kind)->count != NONE && only_port(kind)->definition == NONE,
            "a scatter or gather lists other than its one port, with a count and no definition");
    return;
  }
  for (uint32_t i = 0; i < kind->port_counts[OUTPUTS]; i++) {
    const Port *output = &kind->ports[OUTPUTS][i];
    require(check, "10.2", output->definition != NONE && bundle->definitions.at[output->definition].scope == 0,
            "an output has no definition in scope 0");
    const Definition *definition = &bundle->definitions.at[output->definition];
    spend(check, kind->port_counts[INPUTS]);
    require(check, "10.2", computes(&bundle->types, definition, kind, output),
            "an output's definition is not from the kind's inputs to its type: it is %s",
            type_text(check, &bundle->types, definition->type));
  }
}

static Ports number_ports(Check *check, const Graph *graph, Side side) {
  size_t *starts = ALLOCATE(check, graph->steps.count, size_t);
  size_t count = 0;
  for (uint32_t i = 0; i < graph->steps.count; i++) {
    uint32_t own = port_count(step_kind(check->bundle, graph, i), side);
    spend(check, own);
    starts[i] = count;
    count += own;
  }
  return (Ports){starts, ALLOCATE(check, count, bool), count - graph->edge_count}; // if no port has two edges
}

static Wiring check_edges(Check *check, const Graph *graph) {
  const Bundle *bundle = check->bundle;
  Ports inputs = number_ports(check, graph, INPUTS);
  Ports outputs = number_ports(check, graph, OUTPUTS);
  size_t least_input = 0;
  for (uint32_t i = 0; i < graph->edge_count; i++) {
    Edge edge = graph->edges[i];
    const Kind *source = step_kind(bundle, graph, edge.from.step);
    const Kind *sink = step_kind(bundle, graph, edge.to.step);
    require(check, "10.3", edge.from.step < edge.to.step, "edge %u does not go forward, but from step %u to %u", i,
            edge.from.step, edge.to.step);
    require(check, "10.3", edge.from.port < port_count(source, OUTPUTS) && edge.to.port < port_count(sink, INPUTS),
            "edge %u names no port", i);

    Contract given = contract(bundle, source, OUTPUTS, edge.from.port);
    Contract taken = contract(bundle, sink, INPUTS, edge.to.port);
    require(check, "10.3", given.type == taken.type && given.count == taken.count,
            "edge %u joins two contracts, in type or count: %s and %s", i,
            type_text(check, body_types(bundle), given.type), type_text(check, body_types(bundle), taken.type));

    size_t input = inputs.starts[edge.to.step] + edge.to.port;
    size_t output = outputs.starts[edge.from.step] + edge.from.port;
    require(check, "10.3", input >= least_input, "the input of edge %u is not after that of the one before", i);
    require(check, "10.3", !outputs.is_joined[output], "the output of edge %u already has an edge", i);
    inputs.is_joined[input] = true;
    outputs.is_joined[output] = true;
    least_input = input + 1;
  }
  return (Wiring){{[INPUTS] = inputs, [OUTPUTS] = outputs}};
}

static const Wiring *check_tables(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->nodes.count; i++) {
    check->line = bundle->nodes.line + i;
    uint32_t first = keys_add(check, KEYS_NODES, bundle->nodes.at[i].word, i);
    require(check, "10.1", first == i, "an earlier node has the same name: node %u", first);
  }
  uint32_t least_first = 0;
  for (uint32_t i = 0; i < bundle->families.count; i++) {
    check->line = bundle->families.line + i;
    check_family(check, &bundle->families.at[i], least_first);
    least_first = bundle->families.at[i].first + bundle->families.at[i].count;
  }
  for (uint32_t i = 0; i < bundle->kinds.count; i++) {
    check->line = bundle->kinds.line + i;
    check_kind(check, &bundle->kinds.at[i]);
  }

  Wiring *wirings = ALLOCATE(check, bundle->graphs.count, Wiring);
  Search nodes = search_new(check, bundle->nodes.count);
  for (uint32_t i = 0; i < bundle->graphs.count; i++) {
    const Graph *graph = &bundle->graphs.at[i];
    check->line = bundle->graphs.line + i;
    search_restart(&nodes);
    for (uint32_t step = 0; step < graph->steps.count; step++) {
      bool is_new = search_add(&nodes, graph->steps.at[step]);
      require(check, "10.3", is_new, "the graph has a node twice: %u", graph->steps.at[step]);
    }
    wirings[i] = check_edges(check, graph);
  }
  return wirings;
}

typedef struct {
  Check *check;
  const Wiring *wirings;
  const Body **mentioners; // for each definition, the last body that mentioned it
} Runs;

// Whether these are the types of the side's ports that no edge joins.
static bool are_free_ports(const Runs *runs, uint32_t graph_number, Side side, List types) {
  const Bundle *bundle = runs->check->bundle;
  const Graph *graph = &bundle->graphs.at[graph_number];
  const Ports *ports = &runs->wirings[graph_number].sides[side];
  if (types.count != ports->free_count)
    return false;
  uint32_t position = 0;
  for (uint32_t step = 0; step < graph->steps.count; step++) {
    const Kind *kind = step_kind(bundle, graph, step);
    spend(runs->check, 1 + (uint64_t)port_count(kind, side));
    for (uint32_t port = 0; port < port_count(kind, side); port++) {
      if (ports->is_joined[ports->starts[step] + port])
        continue;
      if (contract(bundle, kind, side, port).type != types.at[position++])
        return false;
    }
  }
  return true;
}

static bool is_free_outputs(const Runs *runs, const Node *node) {
  const Type *type = &body_types(runs->check->bundle)->at[node->type];
  size_t count = runs->wirings[node->index].sides[OUTPUTS].free_count;
  if (count == 1)
    return are_free_ports(runs, node->index, OUTPUTS, (List){&node->type, 1});
  return type->keyword == (count == 0 ? TYPE_UNIT : TYPE_TUPLE) &&
         are_free_ports(runs, node->index, OUTPUTS, type->children);
}

static void check_run(const Runs *runs, const Body *body, uint32_t number) {
  Check *check = runs->check;
  const Bundle *bundle = check->bundle;
  const Node *node = &body->nodes[number];
  uint32_t *given = ALLOCATE(check, node->operands.count, uint32_t);
  for (uint32_t i = 0; i < node->operands.count; i++)
    given[i] = operand_type(body, node, i);
  require(check, "10.4", are_free_ports(runs, node->index, INPUTS, (List){given, node->operands.count}),
          "the operands of node %u are not its graph's free inputs, of which there are %zu", number,
          runs->wirings[node->index].sides[INPUTS].free_count);
  require(check, "10.4", is_free_outputs(runs, node), "the type of node %u is not that of its graph's free outputs: %s",
          number, type_text(check, body_types(bundle), node->type));

  const Graph *graph = &bundle->graphs.at[node->index];
  for (uint32_t step = 0; step < graph->steps.count; step++) {
    const Kind *kind = step_kind(bundle, graph, step);
    for (uint32_t i = 0; kind->sort == KIND_COMPUTE && i < kind->port_counts[OUTPUTS]; i++) {
      uint32_t definition = kind->ports[OUTPUTS][i].definition;
      require(check, "10.4", runs->mentioners[definition] == body,
              "node %u runs a definition that no earlier node mentions: %s", number,
              quoted(check, bundle->definitions.at[definition].word));
    }
  }
}

static void check_runs(Runs *runs, const Body *body, Span name) {
  const Bundle *bundle = runs->check->bundle;
  runs->check->subject = name;
  runs->check->line = body->line;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    if (node->operation == OP_GRAPH)
      check_run(runs, body, i);
    if (node->operation != OP_MENTION)
      continue;
    bool in_core = bundle->kind == BUNDLE_CORE;
    uint32_t definition = in_core ? bundle->uses.at[node->index].definition : bundle->residues[node->index].origin;
    if (definition != NONE)
      runs->mentioners[definition] = body;
  }
}

void check_graph(Check *check) {
  const Bundle *bundle = check->bundle;
  Runs runs = {.check = check,
               .wirings = check_tables(check),
               .mentioners = ALLOCATE(check, bundle->definitions.count, const Body *)};
  if (bundle->kind == BUNDLE_CORE) {
    for (uint32_t i = 0; i < bundle->definitions.count; i++)
      check_runs(&runs, &bundle->definitions.at[i].body, bundle->definitions.at[i].word);
    return;
  }
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    check_runs(&runs, &bundle->residues[i].body, bundle->residues[i].name);
  check_parallel(check);
}

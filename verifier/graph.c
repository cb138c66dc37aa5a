// V_GRAPH: families, kinds, edges, and the nodes that run graphs. parallel.c has the rest of the rule.
// Ports are compared by the images of their types in instance 0.
#include "graph.h"

typedef struct {
  uint32_t type, count;
} Contract;

// Whether this side of the kind has the n unlisted ports of a scatter or gather.
static bool is_unlisted(const Kind *kind, Side side) {
  return kind->sort == (side == INPUTS ? KIND_GATHER : KIND_SCATTER);
}

static uint32_t port_count(const Kind *kind, Side side) {
  return is_unlisted(kind, side) ? kind->ports[!side]->count : kind->port_counts[side];
}

static Contract contract(const Bundle *bundle, const Kind *kind, Side side, uint32_t port) {
  if (is_unlisted(kind, side))
    return (Contract){list_element(bundle, image(bundle, 0, kind->ports[!side]->type)), NONE};
  return (Contract){image(bundle, 0, kind->ports[side][port].type), kind->ports[side][port].count};
}

static void check_family(Bundle *bundle, uint32_t number) {
  const Member *family = &bundle->families.at[number];
  require(number == 0 || family->first >= family[-1].first + family[-1].count,
          "the family starts before the previous one ends");
  require(family->count > 0 && family->count <= bundle->nodes.count - family->first,
          "the family is empty, or has members that do not exist");
  for (uint32_t i = 0; i < family->count; i++) {
    const Member *member = &bundle->nodes.at[family->first + i];
    Span name = member->word;
    require(member->kind == family->kind, "member %u is not of the family's kind", i);
    require(take(bundle, &name, "$_#", family->word, i) && name.length == 0, "member %u is not named after its family",
            i);
  }
}

static void check_output(Bundle *bundle, const Kind *kind, const Port *output) {
  require(output->definition != NONE && bundle->definitions.at[output->definition].scope == 0,
          "an output has no definition in scope 0");
  const Definition *definition = &bundle->definitions.at[output->definition];
  uint32_t rest = definition->type, input_count = kind->port_counts[INPUTS];
  bool fits = definition->body.arity == input_count;
  spend(bundle, input_count);
  for (uint32_t i = 0; fits && i < input_count; i++) {
    fits = bundle->types.at[rest].children.at[0] == kind->ports[INPUTS][i].type;
    rest = bundle->types.at[rest].children.at[1];
  }
  require(fits && rest == output->type, "an output's definition is not from the kind's inputs to its type");
}

static void check_kind(Bundle *bundle, const Kind *kind) {
  const Port *ports = kind->ports[INPUTS]; // the outputs follow them
  uint32_t count = kind->port_counts[INPUTS] + kind->port_counts[OUTPUTS];
  for (uint32_t i = 0; i < count; i++)
    require(ports[i].count == NONE || list_element(bundle, image(bundle, 0, ports[i].type)) != NONE,
            "a port with a count is no list");
  if (kind->sort == KIND_COMPUTE)
    for (uint32_t i = 0; i < kind->port_counts[OUTPUTS]; i++)
      check_output(bundle, kind, &kind->ports[OUTPUTS][i]);
  else
    require(count == 1 && kind->port_counts[kind->sort == KIND_SCATTER ? INPUTS : OUTPUTS] == 1 &&
                ports->count != NONE && ports->definition == NONE,
            "a scatter or gather lists other than its one port, with a count and no definition");
}

// Makes the `joined` marks of one side, and returns where each step's ports start among them.
static const size_t *number_ports(Bundle *bundle, Graph *graph, Side side) {
  size_t *starts = allocate(bundle, graph->steps.count, sizeof *starts), count = 0;
  for (uint32_t i = 0; i < graph->steps.count; i++) {
    starts[i] = count;
    spend(bundle, port_count(step_kind(bundle, graph, i), side));
    count += port_count(step_kind(bundle, graph, i), side);
  }
  graph->joined[side] = ALLOCATE(count, bool);
  graph->free_counts[side] = count - graph->edges.count / 4;
  return starts;
}

static void check_edges(Bundle *bundle, Graph *graph) {
  const size_t *inputs = number_ports(bundle, graph, INPUTS), *outputs = number_ports(bundle, graph, OUTPUTS);
  size_t least_input = 0;
  for (uint32_t i = 0; i < graph->edges.count / 4; i++) {
    const uint32_t *from = &graph->edges.at[4 * i], *to = from + 2; // each a step and a port
    const Kind *source = step_kind(bundle, graph, from[0]), *sink = step_kind(bundle, graph, to[0]);
    require(from[0] < to[0], "edge %u does not go forward", i);
    require(from[1] < port_count(source, OUTPUTS) && to[1] < port_count(sink, INPUTS), "edge %u names no port", i);
    Contract given = contract(bundle, source, OUTPUTS, from[1]), taken = contract(bundle, sink, INPUTS, to[1]);
    require(given.type == taken.type && given.count == taken.count, "edge %u joins two contracts", i);
    size_t input = inputs[to[0]] + to[1], output = outputs[from[0]] + from[1];
    require(input >= least_input, "the input of edge %u is not after that of the one before", i);
    require(!graph->joined[OUTPUTS][output], "the output of edge %u already has an edge", i);
    graph->joined[INPUTS][input] = graph->joined[OUTPUTS][output] = true;
    least_input = input + 1;
  }
}

// Whether these are the types of the side's ports that no edge joins.
static bool are_free_ports(Bundle *bundle, const Graph *graph, Side side, List types) {
  const bool *joined = graph->joined[side];
  bool right = types.count == graph->free_counts[side];
  for (uint32_t step = 0, position = 0; right && step < graph->steps.count; step++) {
    const Kind *kind = step_kind(bundle, graph, step);
    spend(bundle, 1 + (uint64_t)port_count(kind, side));
    for (uint32_t port = 0; port < port_count(kind, side); port++)
      if (!*joined++)
        right &= contract(bundle, kind, side, port).type == types.at[position++];
  }
  return right;
}

// `mentioned_by` has, for each definition, 1 + the last residue that mentioned it.
static void check_run(Bundle *bundle, uint32_t residue, uint32_t number, const uint32_t *mentioned_by) {
  const Body *body = &bundle->residues[residue].body;
  const Node *node = &body->nodes[number];
  const Graph *graph = &bundle->graphs.at[node->index];
  require(are_free_ports(bundle, graph, INPUTS, operand_types(bundle, body, node)),
          "the operands of node %u are not its graph's free inputs", number);
  const Type *type = &bundle->ground.at[node->type];
  size_t output_count = graph->free_counts[OUTPUTS];
  require((output_count == 1 || type->keyword == (output_count == 0 ? TYPE_UNIT : TYPE_TUPLE)) &&
              are_free_ports(bundle, graph, OUTPUTS, output_count == 1 ? (List){&node->type, 1} : type->children),
          "the type of node %u is not that of its graph's free outputs", number);
  for (uint32_t step = 0; step < graph->steps.count; step++) {
    const Kind *kind = step_kind(bundle, graph, step);
    for (uint32_t i = 0; kind->sort == KIND_COMPUTE && i < kind->port_counts[OUTPUTS]; i++)
      require(mentioned_by[kind->ports[OUTPUTS][i].definition] == residue + 1,
              "node %u runs a definition that no earlier node mentions", number);
  }
}

static void check_tables(Bundle *bundle) {
  foreach (i, nodes)
    require(keys_add(bundle, &bundle->nodes, bundle->nodes.at[i].word, i) == i, "an earlier node has the same name");
  foreach (i, families)
    check_family(bundle, i);
  foreach (i, kinds)
    check_kind(bundle, &bundle->kinds.at[i]);
  uint32_t *last_graphs = ALLOCATE(bundle->nodes.count, uint32_t); // 1 + the last that has the node
  foreach (i, graphs) {
    Graph *graph = &bundle->graphs.at[i];
    for (uint32_t step = 0; step < graph->steps.count; step++) {
      require(last_graphs[graph->steps.at[step]] != i + 1, "the graph has a node twice");
      last_graphs[graph->steps.at[step]] = i + 1;
    }
    check_edges(bundle, graph);
  }
}

void check_graph(Bundle *bundle) {
  check_tables(bundle);
  uint32_t *mentioned_by = ALLOCATE(bundle->definitions.count, uint32_t);
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Body *body = &visit_residue(bundle, i, LINE_BODY)->body;
    for (uint32_t number = 0; number < body->count; number++)
      if (body->nodes[number].operation == OP_MENTION)
        mentioned_by[bundle->residues[body->nodes[number].index].origin] = i + 1;
      else if (body->nodes[number].operation == OP_GRAPH)
        check_run(bundle, i, number, mentioned_by);
  }
  check_parallel(bundle);
}

// V_FORM: Core's tables of graphs.
#include "form.h"

static void read_kind(Reader *reader, Kind *kind) {
  kind->sort = READ_CHOICE(reader, "compute", "scatter", "gather");
  read_word(reader);
  read_place(reader);

  kind->ports[INPUTS] = ALLOCATE(reader->check, count_ahead(reader, ';'), Port);
  for (Port *port = kind->ports[INPUTS]; accept_group(reader); port++) {
    Side side = READ_CHOICE(reader, "in", "out");
    require(reader->check, "1.4", side == OUTPUTS || kind->port_counts[OUTPUTS] == 0, "an input follows an output");
    kind->port_counts[side]++;
    read_word(reader);
    port->type = read_type_in_scope(reader, 0);
    port->count = accept_token(reader, "-") ? NONE : read_number(reader);
    bool has_definition = side == OUTPUTS && !accept_token(reader, "-");
    port->definition = has_definition ? read_index(reader, reader->bundle->definitions.count, "definitions") : NONE;
  }
  kind->ports[OUTPUTS] = kind->ports[INPUTS] + kind->port_counts[INPUTS];
}

static EdgeEnd read_edge_end(Reader *reader, const Graph *graph) {
  uint32_t step = read_index(reader, graph->steps.count, "steps");
  return (EdgeEnd){step, read_number(reader)};
}

static void read_graph(Reader *reader, Graph *graph) {
  read_word(reader);
  graph->steps = read_group(reader, reader->bundle->nodes.count, "nodes");
  graph->edges = ALLOCATE(reader->check, count_ahead(reader, ';'), Edge);
  while (accept_group(reader)) {
    Edge *edge = &graph->edges[graph->edge_count++];
    edge->from = read_edge_end(reader, graph);
    edge->to = read_edge_end(reader, graph);
  }
}

void read_graph_tables(Reader *reader) {
  Bundle *bundle = reader->bundle;
  OPEN_TABLE(reader, bundle->kinds, "kinds", ANY_COUNT);
  while (next_row(reader))
    read_kind(reader, &bundle->kinds.at[reader->row]);

  OPEN_TABLE(reader, bundle->nodes, "nodes", ANY_COUNT);
  while (next_row(reader)) {
    GraphNode *node = &bundle->nodes.at[reader->row];
    node->word = read_word(reader);
    node->kind = read_index(reader, bundle->kinds.count, "kinds");
  }

  OPEN_TABLE(reader, bundle->families, "families", ANY_COUNT);
  while (next_row(reader)) {
    Family *family = &bundle->families.at[reader->row];
    family->word = read_word(reader);
    family->kind = read_index(reader, bundle->kinds.count, "kinds");
    family->first = read_index(reader, bundle->nodes.count, "nodes");
    family->count = read_number(reader);
  }

  OPEN_TABLE(reader, bundle->graphs, "graphs", ANY_COUNT);
  while (next_row(reader))
    read_graph(reader, &bundle->graphs.at[reader->row]);
}

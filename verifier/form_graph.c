// V_FORM: Core's tables of graphs.
#include "form.h"
#include "graph.h"

static void read_kind(Bundle *bundle, uint32_t number) {
  Kind *kind = &bundle->kinds.at[number];
  kind->sort = read_choice(bundle, (const char *const[]){"compute", "scatter", "gather", NULL});
  read_word(bundle);
  read_place(bundle);
  Port *port = kind->ports[INPUTS] = allocate(bundle, count_ahead(bundle, ';'), sizeof(Port));
  for (; accept_semicolon(bundle); port++) {
    Side side = read_choice(bundle, (const char *const[]){"in", "out", NULL});
    require(bundle, side == OUTPUTS || kind->port_counts[OUTPUTS] == 0, "an input follows an output");
    kind->port_counts[side]++;
    read_word(bundle);
    port->type = read_type_in_scope(bundle, 0);
    port->count = read_optional_number(bundle);
    bool defined = side == OUTPUTS && !accept(bundle, "-");
    port->definition = defined ? read_index(bundle, bundle->definitions.count, "definition") : NONE;
  }
  kind->ports[OUTPUTS] = kind->ports[INPUTS] + kind->port_counts[INPUTS];
}

static void read_member(Bundle *bundle, Member *member) {
  member->word = read_word(bundle);
  member->kind = read_index(bundle, bundle->kinds.count, "kind");
}

static void read_node(Bundle *bundle, uint32_t number) {
  read_member(bundle, &bundle->nodes.at[number]);
}

static void read_family(Bundle *bundle, uint32_t number) {
  Member *family = &bundle->families.at[number];
  read_member(bundle, family);
  family->first = read_index(bundle, bundle->nodes.count, "node");
  family->count = read_number(bundle);
}

static void read_graph(Bundle *bundle, uint32_t number) {
  Graph *graph = &bundle->graphs.at[number];
  read_word(bundle);
  expect_semicolon(bundle);
  graph->steps = read_indices(bundle, bundle->nodes.count, "node");
  while (accept_semicolon(bundle))
    for (int end = 0; end < 2; end++) {
      append(bundle, &graph->edges, read_index(bundle, graph->steps.count, "step"));
      append(bundle, &graph->edges, read_number(bundle));
    }
}

void prepare_graphs(Bundle *bundle) {
  PREPARE(bundle, graphs, "graphs");
}

void read_graph_tables(Bundle *bundle) {
  READ_TABLE(bundle, kinds, "kinds", read_kind);
  READ_TABLE(bundle, nodes, "nodes", read_node);
  READ_TABLE(bundle, families, "families", read_family);
  read_table(bundle, "graphs", bundle->graphs.count, read_graph);
}

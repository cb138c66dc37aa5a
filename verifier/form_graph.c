// V_FORM: Core's tables of graphs.
#include "form.h"
#include "graph.h"

static void read_kind(Bundle *bundle, Kind *kind) {
  kind->sort = CHOICE("compute", "scatter", "gather");
  read_word(bundle);
  read_place(bundle, false);
  for (Port *port = kind->ports[INPUTS] = ALLOCATE(count_ahead(bundle, ';'), Port); accept_token(bundle, ";"); port++) {
    Side side = CHOICE("in", "out");
    require(side == OUTPUTS || kind->port_counts[OUTPUTS] == 0, "an input follows an output");
    kind->port_counts[side]++;
    read_word(bundle);
    port->type = read_type_in_scope(bundle, 0);
    port->count = accept_token(bundle, "-") ? NONE : read_number(bundle);
    port->definition = side == INPUTS || accept_token(bundle, "-") ? NONE : INDEX(definitions);
  }
  kind->ports[OUTPUTS] = kind->ports[INPUTS] + kind->port_counts[INPUTS];
}

void read_graph_tables(Bundle *bundle) {
  for (Kind *kind = OPEN(kinds, "kinds", NONE); next_row(bundle); kind++)
    read_kind(bundle, kind);
  for (Member *node = OPEN(nodes, "nodes", NONE); next_row(bundle); node++) {
    node->word = read_word(bundle);
    node->kind = INDEX(kinds);
  }
  for (Member *family = OPEN(families, "families", NONE); next_row(bundle); family++) {
    family->word = read_word(bundle);
    family->kind = INDEX(kinds);
    family->first = INDEX(nodes);
    family->count = read_number(bundle);
  }
  for (Graph *graph = OPEN(graphs, "graphs", NONE); next_row(bundle); graph++) {
    read_word(bundle);
    graph->steps = LIST(";", nodes);
    while (accept_token(bundle, ";"))
      for (int end = 0; end < 2; end++) {
        append(bundle, &graph->edges, read_index(bundle, "", graph->steps.count, "steps"));
        append(bundle, &graph->edges, read_number(bundle));
      }
  }
}

// Core's tables of graphs.
#pragma once
#include "bundle.h"

typedef enum { INPUTS, OUTPUTS } Side;

typedef struct {
  uint32_t type, count, definition; // the last two may be NONE
} Port;

typedef struct Kind {
  enum { KIND_COMPUTE, KIND_SCATTER, KIND_GATHER } sort;
  Port *ports[2]; // the listed ones, by side
  uint32_t port_counts[2];
} Kind;

typedef struct Member { // a node, or a family of nodes
  Span word;
  uint32_t kind, first, count; // V_GRAPH checks a family's count
} Member;

typedef struct Graph {
  List steps;
  List edges;            // fours of step, port, step and port; V_GRAPH checks the ports
  bool *joined[2];       // from V_GRAPH on: for each port of a side, by step and then port, whether an edge joins it
  size_t free_counts[2]; // and how many no edge joins
} Graph;

static inline const Kind *step_kind(const Bundle *bundle, const Graph *graph, uint32_t step) {
  return &bundle->kinds.at[bundle->nodes.at[graph->steps.at[step]].kind];
}

void check_parallel(Bundle *bundle); // the last part of V_GRAPH

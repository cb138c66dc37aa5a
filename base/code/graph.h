// The table of static graphs, fully expanded. Type and function numbers index the tables of whichever of Core and the
// monomorphic program holds it.
#ifndef BASE_CODE_GRAPH_H
#define BASE_CODE_GRAPH_H

#include "base/place.h"

typedef struct {
  uint32_t type;  // Of the value: for `[T; n]`, List(T).
  uint32_t count; // n, or NONE.
} Contract;

typedef struct {
  Text label; // As declared: in a kind, the name of its label parameter may stand here.
  Contract contract;
  uint32_t function; // For an output of a GRAPH_COMPUTE kind: takes every input, in order. Else NONE.
} Port;

typedef ARRAY(Port) Ports;

typedef enum {
  GRAPH_COMPUTE, // Calls each output's function, in order. Adapters for records are of this sort too.
  GRAPH_SCATTER, // One input `[T; n]`, and n unlisted outputs of contract T. Crashes at another length.
  GRAPH_GATHER,  // n unlisted inputs of contract T, and one output `[T; n]`.
} GraphKindSort;

// What a node does. A node written by hand, and an adapter, has a kind of its own.
typedef struct {
  GraphKindSort sort;
  Text name;
  Place place;
  Ports inputs, outputs;
} GraphKind;

typedef struct {
  Text name; // Distinct from every other node's.
  uint32_t kind;
} GraphNode;

// `let name = make(count, kind);`: the nodes from `first` on, named `name_0`, `name_1`, ...
typedef struct {
  Text name;
  uint32_t kind, first, count;
} GraphFamily;

// From an output of one step to an input of a later one.
typedef struct {
  uint32_t from_step, from_port, to_step, to_port;
} GraphEdge;

// The inputs that no edge joins, by step and then by port, are the graph's arguments. The outputs that none joins are
// its result: Unit for none, the value for one, else a tuple.
typedef struct {
  Text name;
  Numbers steps;          // Distinct nodes, in the order in which they run.
  ARRAY(GraphEdge) edges; // Sorted by `to_step`, then `to_port`.
} Graph;

typedef struct {
  ARRAY(GraphKind) kinds;
  ARRAY(GraphNode) nodes;
  ARRAY(GraphFamily) families; // Sorted by `first`. None is empty.
  ARRAY(Graph) graphs;
} GraphTable;

#endif

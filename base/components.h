// Directed graphs on numbered vertices, and their strongly connected components.
#ifndef BASE_COMPONENTS_H
#define BASE_COMPONENTS_H

#include "base/arena.h"

#include <stdbool.h>

typedef struct {
  uint32_t from, to;
} Arc;

typedef ARRAY(Arc) Arcs;

// The arcs that leave each vertex, in the order in which they were given.
typedef struct {
  uint32_t vertex_count;
  const uint32_t *first;   // Vertex v has the positions from first[v] up to first[v + 1].
  const uint32_t *targets; // By position.
  const uint32_t *arcs;    // By position: the arc's index in the given list.
} Digraph;

Digraph digraph_make(Arena *arena, uint32_t vertex_count, Arcs arcs);
// By vertex: whether a path leads to it from one of the starts, which count as reached.
const bool *digraph_reach(Arena *arena, const Digraph *graph, const bool *is_start);

// An arc never leads to a component of a higher number: callees come before their callers.
typedef struct {
  uint32_t count;
  const uint32_t *of;      // By vertex.
  const uint32_t *first;   // Component c has the members from first[c] up to first[c + 1].
  const uint32_t *members; // Every vertex, grouped by component.
} Components;

// Linear, and uses no recursion.
Components components_find(Arena *arena, const Digraph *graph);

#endif

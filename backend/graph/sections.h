// Finds the *sections* of a graph: the stretches of pure tasks that are worth offering to other cores.
#ifndef BACKEND_GRAPH_SECTIONS_H
#define BACKEND_GRAPH_SECTIONS_H

#include "backend/graph/circuit.h"

typedef struct {
  uint32_t first, end; // Tasks.
} Section;

typedef struct {
  ARRAY(Section) list; // In order.
  bool *is_spread;     // By task: whether its nodes are offered one by one, and not as a whole.
} Sections;

// By routine: roughly how many steps a call takes. Whatever may loop has one and the same large cost.
const uint32_t *sections_find_costs(const Module *module);
Sections sections_find(Arena *arena, const Module *module, const uint32_t *costs, const Circuit *circuit);

#endif

// Go ends a program whose stack passes a limit, and nothing can catch that. So each routine on a cycle of calls counts
// the depth in a last parameter, and at every multiple of a power of two goes on in a new goroutine, for which the old
// one waits:
//
//   func sum_f3d(xs_0 *list_t5, depth int) int64 {
//   	if depth++; depth&(262143>>stackShift) == 0 {
//   		return sum_f3deeper(xs_0, depth)
//   	}
//
// A cycle may also pass through a function type, whose `func`s then take the depth too, through the stage of a wide
// function, through a graph, or through Go, which is then given a function that holds the depth. The routines, types
// and graphs are the *callees*. The count is in a register, so goroutines share nothing, and a call that returns or
// panics has nothing to undo.
#ifndef BACKEND_GO_DEPTH_H
#define BACKEND_GO_DEPTH_H

#include "backend/code/module.h"

typedef struct {
  uint32_t first_type, first_graph; // The callees are numbered: routines, then types, then graphs.
  // By callee:
  const uint32_t *component;
  bool *takes_depth;
  uint32_t *periods; // How many calls fit on one stack; 0 if it lies on no cycle.
} Depths;

Depths depths_plan(const Module *module);

static inline uint32_t depths_of_type(const Depths *depths, uint32_t type) {
  return depths->first_type + type;
}

static inline uint32_t depths_of_graph(const Depths *depths, uint32_t graph) {
  return depths->first_graph + graph;
}

// The callee that a step runs, or NONE.
uint32_t depths_callee(const Depths *depths, Steps steps, const Step *step);
// The last argument of a call: "depth" within a cycle, "0" into one, and NULL if the callee takes none.
const char *depths_argument(const Depths *depths, uint32_t caller, uint32_t callee);

#endif

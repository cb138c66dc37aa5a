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
//
// Go may also call a function that it has stored, or an exported one, and then no count comes through. So Go itself is
// a callee, and on the cycles through it the stack is *sampled*: the first call after Go, and every eighth from there,
// draws lots, and the winner looks at how deep its stack really is.
//
//   	if depth++; depth&7 == 1 && stackIsDeep(511) {
//
// The odds are such that 32 winners are expected before a stack is full, so the chance of none is below 1e-13. A shared
// counter in place of chance could pass over one goroutine for ever, and Go has no variable of a goroutine's own.
#ifndef BACKEND_GO_DEPTH_H
#define BACKEND_GO_DEPTH_H

#include "backend/code/module.h"

enum { DEPTHS_CALLS_PER_DRAW = 8 };

// How control passes between the program and Go, other than by externs.
typedef struct {
  Numbers entries;       // The routines that Go may call.
  Numbers foreign_types; // The function types of which a value may be Go's.
} DepthsBorder;

typedef struct {
  uint32_t first_type, first_graph, go; // The callees are numbered: routines, then types, then graphs, then Go.
  // By callee:
  const uint32_t *component;
  bool *takes_depth;
  uint32_t *periods; // How many calls fit on one stack, or the odds if it is sampled; 0 if it tests nothing.
} Depths;

Depths depths_plan(const Module *module, DepthsBorder border);

static inline bool depths_is_sampled(const Depths *depths, uint32_t callee) {
  return depths->component[callee] == depths->component[depths->go];
}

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

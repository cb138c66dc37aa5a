// A graph, arranged for writing. Every value that flows in it has a *slot* in an array of its type, and its steps are
// folded into *tasks*: runs of one kind whose slots advance evenly, so that a family is one loop whatever its size.
//
//   seeds * workers * total      task 0: lists[0] = seeds()              task 3: lists[1] = gather(ints[4:8])
//                                task 1: scatter(lists[0], ints[0:4])    task 4: ints[8] = total(lists[1])
//                                task 2: ints[4+i] = sample(ints[i]), for i below 4
#ifndef BACKEND_GRAPH_CIRCUIT_H
#define BACKEND_GRAPH_CIRCUIT_H

#include "backend/code/module.h"

// For a task's node i, the element `first + stride * i` of the array of this type.
typedef struct {
  uint32_t type, first;
  int32_t stride;
} Slot;

typedef ARRAY(Slot) Slots;

typedef struct {
  const GraphKind *kind;
  uint32_t count;  // Of its nodes. A scatter or a gather stands alone.
  bool is_chained; // Whether its nodes feed one another. If not, none does.
  bool is_pure;    // Whether it has no effect but to crash or not end, and touches no shared mutable state.
  Slots inputs, outputs;
  Numbers sources; // The other tasks that feed it, each once.
} Task;

typedef struct {
  uint32_t type, length;
} SlotArray;

typedef struct {
  ARRAY(SlotArray) arrays;
  ARRAY(Task) tasks; // In the order in which they seem to run.
  Slots arguments;   // Those of one type are adjacent, and in order.
  Slots results;
} Circuit;

Circuit circuit_arrange(Arena *arena, const Module *module, const Graph *graph);

// The routine that computes an output of a `compute` kind.
static inline const Routine *circuit_routine(const Module *module, const GraphKind *kind, uint32_t output) {
  return module_routine(module, module->same[kind->outputs.items[output].function]);
}

#endif

// The graph along which type arguments flow.
#ifndef MONO_FINITENESS_FLOW_H
#define MONO_FINITENESS_FLOW_H

#include "base/components.h"
#include "mono/finiteness.h"

// Why an arc is there: a type stands in a larger one, or is passed for a variable.
typedef struct {
  bool grows;
  CycleStepKind kind; // Unless it grows.
  uint32_t index;     // Likewise.
  uint32_t scope;     // Likewise.
  uint32_t position;  // The child's, or the variable's.
} FlowArc;

// The vertices are Core's types, then the variables of each scope. A type that is a variable uses the latter's vertex.
typedef struct {
  const Core *core;
  uint32_t *first_variable; // By scope.
  Arcs arcs;
  ARRAY(FlowArc) reasons; // By arc.
  Digraph graph;
  Components components;
} Flow;

Flow flow_make(Arena *arena, const Core *core);

// One cycle for each component that has a growing arc, with each step's facts for people filled in.
Cycles cycles_find(Arena *arena, const Flow *flow);

// `name[...]` with the types that the step passes, in which each variable is printed as the text at its position.
Text cycle_step_label(Arena *arena, const Core *core, const CycleStep *step, Texts variables);

#endif

// The graph along which type arguments flow.
#ifndef MONO_FINITENESS_FLOW_H
#define MONO_FINITENESS_FLOW_H

#include "base/components.h"
#include "mono/finiteness.h"

// Where types are passed for the variables of a generic.
typedef struct {
  CycleStepKind kind;
  uint32_t definition, index; // As in a CycleStep.
} FlowSite;

// Why an arc is there: a type stands in a larger one, or is passed for a variable.
typedef struct {
  bool grows;
  uint32_t site;     // NONE if it grows, or leads from a definition to its scope.
  uint32_t position; // The child's, or the variable's.
} FlowArc;

// A type counts once for each definition that passes it, so arcs too can far outnumber the nodes of Core.
enum { FLOW_ARC_LIMIT = 30000000 };

// The vertices are the variables of each scope, those of each definition, and from `first_type` on, types.
typedef struct {
  const Core *core;
  MethodDemands demands;
  uint32_t *scope_variables, *definition_variables; // The vertex of the first of each.
  uint32_t first_type;
  ARRAY(FlowSite) sites;
  Arcs arcs;
  ARRAY(FlowArc) reasons; // By arc.
  uint32_t culprit;       // The definition at which the arcs passed their limit, or NONE. The rest is then empty.
  Digraph graph;
  Components components;
} Flow;

// With `by_scope`, each definition has its scope's vertices, so a type counts once. That flow has all the paths of the
// exact one and perhaps more: its limits are true, and its cycles need not be.
Flow flow_make(Arena *arena, const Core *core, MethodDemands demands, bool by_scope);
bool flow_has_growing_cycle(const Flow *flow);

// What a site passes, and to whom: a definition, or for CYCLE_TYPE a data type.
Numbers flow_arguments(const Flow *flow, FlowSite site);
uint32_t flow_target(const Flow *flow, FlowSite site);

// One cycle for each component that has a growing arc, with each step's facts for people filled in.
Cycles cycles_find(Arena *arena, const Flow *flow);

// `name[...]` with the types that the step passes, in which each variable is printed as the text at its position.
Text cycle_step_label(Arena *arena, const Core *core, const CycleStep *step, Texts variables);

#endif

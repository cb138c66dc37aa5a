// Which methods each definition demands of which evidence. No type plays a part, so this is the same for all its
// copies.
#ifndef MONO_FINITENESS_DEMANDS_H
#define MONO_FINITENESS_DEMANDS_H

#include "base/code/core.h"

typedef enum {
  DEMAND_CALL,    // The node uses the method itself.
  DEMAND_PASS,    // The node passes the evidence to a definition that has the demand `need` on that bound.
  DEMAND_PREMISE, // The evidence is a premise of the demand `parent`, whose method has the demand `need` on it.
} DemandReason;

typedef struct {
  uint32_t definition, row, method;
  DemandReason reason;
  uint32_t node;         // In the definition's body. A premise has its parent's.
  uint32_t parent, need; // Earlier demands, or NONE.
} MethodDemand;

typedef ARRAY(MethodDemand) MethodDemands;

// Demands can number the definitions times the methods times the pieces of evidence. This many take about a gigabyte.
enum { DEMANDS_LIMIT = 10000000 };

// The least set, or as much of it as is one more than the limit.
MethodDemands demands_find(Arena *arena, const Core *core);

// The definition that a demand runs, or NONE if its evidence is a bound.
uint32_t demand_target(const Core *core, const MethodDemand *demand);

#endif

// Decides whether Core has finitely many residues, and says why. specs/polymorphic-recursion.md has the criterion.
#ifndef MONO_FINITENESS_H
#define MONO_FINITENESS_H

#include "base/code/specialization.h"
#include "base/diagnostic.h"
#include "mono/finiteness/demands.h"

typedef enum {
  CYCLE_USE,    // index: a node of `definition` that uses a definition.
  CYCLE_METHOD, // index: a demand of `definition` that runs a method of an impl.
  CYCLE_TYPE,   // index: a data type applied to arguments, which a field holds.
} CycleStepKind;

// One edge of a cycle: it passes a type that mentions the previous step's variable for `parameter` of `scope`.
typedef struct {
  CycleStepKind kind;
  uint32_t definition; // NONE for a type.
  uint32_t index, scope, parameter;
  Numbers arguments; // All the types that it passes.
  Numbers path;      // Child positions from the argument down to that variable. The step grows unless this is empty.
  // For people:
  Place place;
  Text from, to; // The generic that holds the use, and the one that it needs.
  Text through;  // For a method that is not called on the spot: the generic that is given its evidence.
  Text label;    // The use as written in `from`: `grow[List(a)]`.
} CycleStep;

typedef ARRAY(CycleStep) Cycle;

typedef ARRAY(Cycle) Cycles;

// It has limits, or cycles, or a culprit.
typedef struct {
  MethodDemands demands;
  HeightLimits limits; // The least ones.
  Cycles cycles;       // One for each separate fault. The first step of each grows.
  uint32_t culprit;    // If the question is too large to decide, the definition at which that showed; else NONE.
} Finiteness;

static inline bool finiteness_holds(const Finiteness *finiteness) {
  return finiteness->cycles.count == 0 && finiteness->culprit == NONE;
}

Finiteness finiteness_judge(Arena *arena, const Core *core);
// Reports E_POLYREC for each cycle, or E_LIMIT.
void finiteness_report(const Core *core, const Finiteness *finiteness, Diagnostics *diagnostics);

#endif

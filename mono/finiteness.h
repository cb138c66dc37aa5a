// Decides whether Core has finitely many residues, and says why.
#ifndef MONO_FINITENESS_H
#define MONO_FINITENESS_H

#include "base/code/core.h"
#include "base/code/specialization.h"
#include "base/diagnostic.h"

typedef enum {
  STEP_USE,   // index: a use of a definition.
  STEP_ROW,   // index: a row that names an impl.
  STEP_TYPE,  // index: a data type applied to arguments.
  STEP_SCOPE, // index: an inner scope, which copies its parent's variables.
} CycleStepKind;

// One edge of a cycle: it passes a type that mentions the previous step's variable for `parameter` of `scope`.
typedef struct {
  CycleStepKind kind;
  uint32_t index, scope, parameter;
  Numbers path; // Child positions from the argument down to that variable. The step grows unless this is empty.
  // For people:
  Place place;
  Text from, to;       // The generic that holds the use, and the one that it names.
  Text label;          // The use as written in `from`: `grow[List(a)]`.
  uint32_t definition; // The definition that holds the use, or NONE.
  uint32_t data;       // The data type that holds the use, or NONE.
} CycleStep;

typedef ARRAY(CycleStep) Cycle;

typedef ARRAY(Cycle) Cycles;

// Either it has bounds, or it has cycles.
typedef struct {
  NumberRows bounds; // The least ones.
  Cycle cycle;       // The first of `cycles`.
  Cycles cycles;     // One for each separate fault. The first step of each grows.
} Finiteness;

Finiteness finiteness_judge(Arena *arena, const Core *core);
// Reports E_POLYREC.
void finiteness_report(const Core *core, Cycle cycle, Diagnostics *diagnostics);

#endif

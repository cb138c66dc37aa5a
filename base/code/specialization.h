// What the monomorphizer claims about one Core: all that a bundle holds besides that Core.
#ifndef BASE_CODE_SPECIALIZATION_H
#define BASE_CODE_SPECIALIZATION_H

#include "base/code/program.h"

// A scope at type arguments. Instance 0 is the ground scope's.
typedef struct {
  uint32_t scope;
  Numbers arguments;
  Numbers images; // The ground type of each Core type of that scope, in the order of Core's table.
} Instance;

// The node that first referred to a residue. For a root, and a variant without callbacks, `residue` is NONE.
typedef struct {
  uint32_t residue, node;
} Demand;

// The witness for the mark `total` (V_TOTAL in specs/rules.md).
typedef struct {
  bool marked;
  uint32_t group, rank;
  uint32_t parameter; // The one on which its group descends, or counts up; or NONE.
  uint32_t below;     // If it counts up, the parameter that it stays below; else NONE.
} Totality;

// A parameter fixed to the plain residue `target`, holding that many arguments.
typedef struct {
  uint32_t parameter, target, held;
} Callback;

typedef ARRAY(Callback) Callbacks;

typedef struct {
  Text name; // As the bundle spells it; `word_decode` gives it for people.
  uint32_t origin, instance;
  Demand demand;
  uint32_t type; // Curried, like its origin's. A variant has its plain residue's.
  Body body;
  Totality totality;
  bool pure; // It has no extern, input, output or mutable constant. It may change and call what its arguments reach.
  // The rest is for variants. One without callbacks takes the place of its plain residue wherever that is named.
  uint32_t plain;      // NONE in a plain residue.
  Callbacks callbacks; // By rising parameter.
  Numbers from;        // For each node, the node of the plain residue that it stands for.
} Residue;

typedef ARRAY(Numbers) NumberRows;

// The witness that specialization ends.
typedef struct {
  NumberRows scopes;      // By scope, then by variable: how high a type may fill it.
  NumberRows definitions; // Likewise by definition. In format 1 each has its scope's.
  NumberRows needs;       // By definition: a bound and a method for each need, rising. Format 1 has no rows.
} HeightLimits;

// The witness that some tasks and callbacks share nothing mutable. It is empty if that is said of none.
typedef struct {
  Numbers shareable; // Rising: ground types that hold no Vec, Ref, Buffer or function.
  Numbers orders;    // By ground type: see base/code/handover.h.
  Numbers isolated;  // Rising: functions that reach only the mutable data that they are given or make.
  Numbers handovers; // Rising pairs of a function and a node: those that run in parallel.
} Sharing;

typedef struct {
  HeightLimits limits;
  GroundTypes types;
  ARRAY(Instance) instances;
  Numbers data_instances;  // By ground type: the instance that its layout comes from, or NONE.
  ARRAY(Residue) residues; // The plain ones in the order of demand, then the variants.
  uint32_t plain_count;
  Numbers inert;    // Rising: ground types that hold no Vec, Ref, Buffer, function or extern type at any depth.
  Numbers parallel; // Rising: graph kinds whose nodes may run at the same time as any others.
  Sharing sharing;
} Specialization;

// A variant as yet without its own name, demand and body. A mark is conditional on the functions that a residue is
// given, and a variant has taken some in, so it keeps only the marks that its callbacks have too.
Residue specialization_start_variant(const Specialization *specialization, uint32_t plain, Callbacks callbacks);

#endif

// The facts on which the pass `trees` rests, and their check. They are about routines that it has not yet changed.
#ifndef BACKEND_CHECK_TREES_H
#define BACKEND_CHECK_TREES_H

#include "backend/check/check.h"

// As a `node`: the dead node that the routine was passed.
enum { SPARE_NODE = INT32_MAX };

// Some links of a node, which are made empty. Sets of fields and of parameters are bit masks.
typedef struct {
  uint32_t node, links;
} Clearing;

typedef struct {
  bool is_owned;   // No other tree shares a node with its value, and only this routine can reach one.
  uint32_t callee; // Of a call: the contract that it relies on, or NONE.
  // Of a `construct`: the value whose node it is written over. Of a call: the one that it passes as a spare. Else NONE.
  uint32_t node;
  uint32_t unchanged;        // The fields that `node` holds already, which are not written.
  ARRAY(Clearing) clearings; // Done just before the step.
} TreeFact;

// What one version of a routine asks of its callers and promises them, and why it can.
typedef struct {
  uint32_t routine;
  uint64_t given;     // The parameters that it owns. The others are *lent*.
  uint64_t kept;      // The lent ones whose nodes it may leave anywhere but in its result.
  bool has_spare;     // It is passed a dead node of its result's type.
  bool shares_result; // Its result is not owned.
  TreeFact *facts;    // By step. NULL if nothing is claimed or changed.
} TreeContract;

typedef struct {
  // By type: those whose nodes may be written over, and those through which they are followed. Any choice is safe.
  const bool *is_tree, *is_holder;
  ARRAY(TreeContract) contracts;
} TreeFacts;

// Confirms one contract of a well-formed routine, assuming those that it calls. So all must be confirmed.
Flaw check_trees(Arena *scratch, const Module *module, const TreeFacts *all, uint32_t contract);

#endif

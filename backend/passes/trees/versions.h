// The trees of a module, and what is known of each routine that handles one.
#ifndef BACKEND_PASSES_TREES_VERSIONS_H
#define BACKEND_PASSES_TREES_VERSIONS_H

#include "backend/code/module.h"

// A routine, for callers that *give* it certain arguments: nothing else can reach their nodes, then or later.
typedef struct {
  uint32_t routine;
  uint64_t given; // Sets of parameters are bit masks.
  bool has_spare; // It takes one more argument: a dead node of its result's type.
} VersionKey;

// What is known of a version starts as false or empty, and only grows.
typedef struct {
  VersionKey key;
  uint64_t kept;      // The other parameters, if it may leave a reference to their nodes anywhere but in its result.
  bool shares_result; // Something else may reach a node of its result.
  bool gains;         // It writes over a node, or calls a version that does.
  bool uses_spare;
  bool is_refused; // The checker did not confirm its facts.
  bool is_pending;
  Numbers callers;  // The versions whose plans rest on the above.
  Routine *written; // Its code, once that is asked for.
} Version;

typedef struct {
  Module *module;
  Arena *arena;
  // By type. A tree has one constructor with fields, two or more of which are *links* to its own type, and some routine
  // makes a node from the fields of another. A holder is a tree, or a value that has one in it without a box.
  bool *is_tree, *is_holder;
  ARRAY(Version *) versions;
  Numbers *of_routine; // By routine: its versions.
  Numbers pending;     // Those that must be planned, or planned again.
} Forest;

// Fills in the first four members, and returns whether there is any tree.
bool forest_start(Forest *forest, Module *module, Arena *arena);
// The version, which is added if it is new; or NONE if the routine has too many. An original always
// exists. `caller` is a version to plan again whenever this one changes, or NONE.
uint32_t forest_find_version(Forest *forest, VersionKey key, uint32_t caller);
void forest_plan_again(Forest *forest, uint32_t version);

static inline bool version_is_original(VersionKey key) {
  return key.given == 0 && !key.has_spare;
}

#endif

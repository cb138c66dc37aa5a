// The passes over a module. Each works on the live routines. specs/passes.md says what each needs and gives.
#ifndef BACKEND_PASSES_PASSES_H
#define BACKEND_PASSES_PASSES_H

#include "backend/code/module.h"
#include "base/buffer.h"

typedef enum { PASS_NEEDED, PASS_OPTIONAL } PassNeed;

typedef struct {
  const char *name;
  // It works on the whole module, or on one routine at a time. The import, which has made the module, has neither.
  void (*run)(Module *module);
  void (*visit)(Module *module, Routine *routine);
  PassNeed need;     // `--plain` skips the optional ones.
  unsigned promises; // See check/check.h.
  const char *summary;
} Pass;

// In the order in which they run. The last entry has no name.
extern const Pass passes[];

typedef enum {
  PASSES_DONE,
  PASSES_DUMPED, // They stopped after the pass that the options name, and `out` has the routines in words.
  PASSES_FAULTY, // The checker refused what a pass made, and `out` says why.
} PassesOutcome;

PassesOutcome passes_run(Module *module, Buffer *out);

// Turns cycles of tail calls, and of calls under a constructor, into loops.
void pass_loops(Module *module);
// Inlines, folds and removes dead code, from the pinned routines down. Only what they still reach stays live. From here
// on, no step is unreachable, no Unit is computed for its value, and a narrow closure's routine has its `held`.
void pass_simplify(Module *module);
// Turns the Refs that do not escape into variables.
void pass_variables(Module *module, Routine *routine);
// Leaves out the checks of a loop's counter that its own test makes needless.
void pass_bounds(Module *module, Routine *routine);
// Makes one loop of a loop that builds a list and one that walks it.
void pass_fuse(Module *module);
// Lets the exits of a block go straight to the arms of the switch that follows it.
void pass_threads(Module *module, Routine *routine);
// Leaves out Texts and Buffers that are made only to be copied.
void pass_texts(Module *module, Routine *routine);
// Lets a part of a Text that is only read share the bytes of its whole.
void pass_cuts(Module *module);
// Lets a loop that consumes a list which nothing else can see make its own from the same cells.
void pass_reuse(Module *module, Routine *routine);
// Lets the loops that build lists of flat cells allocate several at a time.
void pass_pools(Module *module, Routine *routine);
// Replaces chains by Refs.
void pass_chains(Module *module, Routine *routine);
// Handles large records field by field.
void pass_explode(Module *module, Routine *routine);
// Writes over the nodes of a persistent tree that nothing else can see.
void pass_trees(Module *module);
// Decides the arities of each function type, and replaces `apply`.
void pass_applies(Module *module);
// Opens each block just before its first test, and removes those of its variables that all jumps set alike.
void pass_blocks(Module *module, Routine *routine);
// Copies the first round of a loop that reads the same element in each.
void pass_peel(Module *module, Routine *routine);
// Leaves out the reads and the checks of indexes that repeat earlier ones.
void pass_repeats(Module *module, Routine *routine);
// Reads the slices of Vecs before the loops that index them.
void pass_hoist(Module *module, Routine *routine);
// Replaces long rows of tests that only choose a constant by tables.
void pass_lookups(Module *module, Routine *routine);
// Breaks up steps with very many operands or cases.
void pass_bulk(Module *module, Routine *routine);

// For a pass that has changed one routine. The first folds and sweeps it, and inlines nothing. The second turns its
// Refs into variables, and returns whether there were any.
void simplify_again(Module *module, Routine *routine);
bool variables_promote(Module *module, Routine *routine);

#endif

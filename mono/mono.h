// The monomorphizer. Nothing here is trusted: the verifier checks all that it gives.
#ifndef MONO_MONO_H
#define MONO_MONO_H

#include "mono/finiteness.h"

enum { MONO_DEFAULT_MAX_RESIDUES = 1000000 };

typedef struct {
  uint32_t max_residues;
  bool without_witnesses; // Leaves out what only a bundle needs. The back end's input is the same.
} MonoOptions;

// Makes the residues, marks and variants of a pruned Core that has no growing cycle. Returns false after reporting
// E_LIMIT, at a place that indexes `core->files`.
bool mono_specialize(Arena *arena, const Core *core, MonoOptions options, Diagnostics *diagnostics,
                     Specialization *specialization);

#endif

// The monomorphizer. Nothing here is trusted: the verifier checks all that it gives.
#ifndef MONO_MONO_H
#define MONO_MONO_H

#include "mono/finiteness.h"

enum { MONO_DEFAULT_MAX_RESIDUES = 1000000 };

// Makes the residues, marks and variants of a pruned Core that has no growing cycle. Returns false after reporting
// E_LIMIT, at a place that indexes `core->files`.
bool mono_specialize(Arena *arena, const Core *core, uint32_t max_residues, Diagnostics *diagnostics,
                     Specialization *specialization);

#endif

// How much a program may instantiate.
#ifndef MONO_LIMITS_H
#define MONO_LIMITS_H

#include "base/diagnostic.h"
#include "mono/instances.h"

// By definition: the size of one copy, in nodes.
const uint64_t *limits_measure(Arena *arena, const Core *core);
// `size` is the size of all residues so far. Returns false after reporting E_LIMIT at the generic most to blame.
bool limits_hold(const Instances *instances, uint32_t max_residues, uint64_t size, Diagnostics *diagnostics);

#endif

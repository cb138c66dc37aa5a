// Callback variants: copies of plain residues in which known functions are called directly (V_CALLBACK).
#ifndef MONO_VARIANTS_VARIANTS_H
#define MONO_VARIANTS_VARIANTS_H

#include "base/code/core.h"
#include "base/code/specialization.h"

// Appends the variants that the roots and constants come to use. It cannot fail: where a variant would cost too much,
// or pass `max_residues`, the plain call stays.
void variants_make(Arena *arena, const Core *core, uint32_t max_residues, Specialization *specialization);

#endif

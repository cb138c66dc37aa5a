// Finds the graph nodes that cannot tell whether they run in turn or at once (V_GRAPH in specs/rules.md).
#ifndef MONO_PURITY_H
#define MONO_PURITY_H

#include "base/code/images.h"

// Sets `inert`, `parallel`, and `pure` on each plain residue.
void purity_mark(Arena *arena, const Images *images, Specialization *specialization);

#endif

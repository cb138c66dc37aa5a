// Cuts Core down to what its roots reach.
#ifndef FRONTEND_CORE_PRUNE_H
#define FRONTEND_CORE_PRUNE_H

#include "base/code/core.h"

// Keeps what `core->roots` reach, and renumbers it, keeping every table's order. An impl is kept whole, as is a family
// of graph nodes and a scope's parent. Every extern and extern type is kept, so that Go can be asked about each. Files
// that no kept place names are dropped, except the main file. The result shares no memory with `core`.
Core core_prune(Arena *arena, const Core *core);

#endif

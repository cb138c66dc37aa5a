// Cuts Core down to what some definitions and data types reach.
#ifndef FRONTEND_CORE_PRUNE_H
#define FRONTEND_CORE_PRUNE_H

#include "base/code/core.h"

// Keeps what `core->roots`, `definitions` and `data` reach, and renumbers it, keeping every table's order. An impl is
// kept whole, as is a family of graph nodes and a scope's parent. Every extern and extern type is kept, so that Go can
// be asked about each. Files that no kept place names are dropped, except the main file.
Core core_prune(Arena *arena, const Core *core, Numbers definitions, Numbers data);

#endif

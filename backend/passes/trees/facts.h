// Plans every version, and states the plans as facts that backend/check/trees.c confirms.
#ifndef BACKEND_PASSES_TREES_FACTS_H
#define BACKEND_PASSES_TREES_FACTS_H

#include "backend/check/trees.h"
#include "backend/passes/trees/versions.h"

// A confirmed contract for each version, under its number and in the forest's arena; or none, if no version gains.
TreeFacts forest_find_facts(Forest *forest);

#endif

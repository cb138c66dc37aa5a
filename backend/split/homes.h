// Which package holds each declaration.
#ifndef BACKEND_SPLIT_HOMES_H
#define BACKEND_SPLIT_HOMES_H

#include "backend/split/declarations.h"

// The package of the program's entry, its variables, and whatever else must be in one place with those.
enum { HOME_SHARED = 0 };

// The arrays are by declaration.
typedef struct {
  Texts names;        // By package: what it holds. They are distinct.
  uint32_t *packages; // NONE for one of which each package that needs it has a copy.
  Text *symbols;      // For one with a package: its name in the executable, which no other edit changes.
  bool *is_linked;    // Whether another package needs it.
} Homes;

Homes homes_choose(Arena *arena, Declarations declarations);

#endif

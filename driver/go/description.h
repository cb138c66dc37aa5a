// Reads what probe/probe.go writes. Its opening comment has the format.
#ifndef DRIVER_GO_DESCRIPTION_H
#define DRIVER_GO_DESCRIPTION_H

#include "base/go/types.h"

// Whether every file that it depends on is as it was.
bool description_is_current(Arena *arena, Text description);
// Adds its types to the index. The package and the index keep parts of `description`.
GoPackage description_read(GoIndex *index, Text path, Text description);

#endif

// The source files that some paths stand for.
#ifndef DRIVER_SYSTEM_SOURCES_H
#define DRIVER_SYSTEM_SOURCES_H

#include "base/arena.h"
#include "driver/status.h"

typedef ARRAY(const char *) SourcePaths;

// Adds each of `operands`, which ends with NULL; or for a folder, the `.mc` files under it in the order of their names.
// Inside a folder it passes over symbolic links and names that start with a dot. It reports a folder that cannot be
// read, and goes on.
Status sources_find(Arena *arena, char *const *operands, SourcePaths *paths);

#endif

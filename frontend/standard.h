// The standard modules: the files of frontend/library, which are built into the compiler.
#ifndef FRONTEND_STANDARD_H
#define FRONTEND_STANDARD_H

#include "base/place.h"

// The name of the one at this position, counting from 0; empty past the last.
Text module_standard_name(uint32_t position);
bool module_is_standard(Text name);
// There must be one of this name.
SourceFile module_standard_file(Arena *arena, Text name);

#endif

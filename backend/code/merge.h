// Finds the types, and then the functions, whose Go would be the same but for names.
#ifndef BACKEND_CODE_MERGE_H
#define BACKEND_CODE_MERGE_H

#include "base/code/program.h"

// By type and by function: the one that stands for it, which stands for itself.
typedef struct {
  const uint32_t *types, *functions;
} Merged;

// Merging saves Go's time and costs its reader some names, so a small program is left as it is.
Merged merge_program(Arena *arena, const Program *program);
// Whether the file is the library's. Its code takes the place of the call into which it is inlined.
bool merge_is_library(const Program *program, uint32_t file);

#endif

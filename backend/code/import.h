// From the monomorphic program to routines.
#ifndef BACKEND_CODE_IMPORT_H
#define BACKEND_CODE_IMPORT_H

#include "backend/code/module.h"

// Imports what the roots and the constants reach. A package's roots, and the functions of graph nodes, are pinned
// under their own numbers.
Module import_program(Arena *arena, const Program *program, BackendOptions options);

#endif

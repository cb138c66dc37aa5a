// Source to the checked program.
#ifndef FRONTEND_CHECK_CHECK_H
#define FRONTEND_CHECK_CHECK_H

#include "frontend/check/program.h"
#include "frontend/frontend.h"

// Checks all of the program's own files, and what they reach of the library. After errors, `program` still holds the
// declarations that have none.
void check_program(Arena *arena, const FrontendInput *input, Diagnostics *diagnostics, CheckedProgram *program);
// Checks every declaration of the library, as no program does.
void check_whole_library(Arena *arena, Diagnostics *diagnostics, CheckedProgram *program);

#endif

// From the checked program to Core.
#ifndef FRONTEND_LOWER_LOWER_H
#define FRONTEND_LOWER_LOWER_H

#include "base/diagnostic.h"
#include "frontend/check/program.h"

// Reports patterns that miss a value and arms that cannot be reached, in every function that has a body. It may be
// given a program with errors. Returns false if it reported any.
bool lower_check_patterns(Arena *arena, const CheckedProgram *program, Diagnostics *diagnostics);

// Lowers the program's own declarations and what they use of the library. The program has no errors, in its patterns
// either. Returns false after reporting constants that need themselves.
bool lower_program(Arena *arena, const CheckedProgram *program, Diagnostics *diagnostics, Core *core);

#endif

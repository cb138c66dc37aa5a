// From the checked program to Core.
#ifndef FRONTEND_LOWER_LOWER_H
#define FRONTEND_LOWER_LOWER_H

#include "base/diagnostic.h"
#include "frontend/check/program.h"

// Reports patterns that miss a value and arms that cannot be reached, in every function that has a body. It may be
// given a program with errors. A function that it refuses loses its body.
void lower_check_patterns(Arena *arena, CheckedProgram *program, Diagnostics *diagnostics);

// Lowers the program's own declarations and what they use of the library. The program is `declared`, and its patterns
// are checked. A function that has lost its body to an error gets one that uses nothing. Reports constants that need
// themselves.
void lower_program(Arena *arena, const CheckedProgram *program, Diagnostics *diagnostics, Core *core);

#endif

// Lists, in a wide sense: types with one constructor that has fields, just one of which, the *link*, is of that type.
#ifndef BACKEND_CODE_CELLS_H
#define BACKEND_CODE_CELLS_H

#include "backend/code/module.h"

// If the step makes a cell of a list, its link; else NONE.
uint32_t cells_link(const Module *module, const Step *step);
// Whether the step, which makes a cell, has been told where to take it from.
bool cells_has_source(const Module *module, const Step *cell);
// The cell by which a `set` extends its loop variable, at the front or through a hole at the back; or NONE.
uint32_t cells_extension(const Module *module, Steps steps, const Step *set);
// Whether the step is a Ref that passes/loops.c has made, as opposed to one of the program's own.
bool cells_is_hole(const Module *module, const Step *step);
// Whether the steps make cells, yet so few that Go can afford to compile each as several statements.
bool cells_are_few(const Module *module, Steps steps);

#endif

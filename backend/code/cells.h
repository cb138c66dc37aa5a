// Lists, in a wide sense: types with one constructor that has fields, just one of which, the *link*, is of that type.
#ifndef BACKEND_CODE_CELLS_H
#define BACKEND_CODE_CELLS_H

#include "backend/code/module.h"

// If the type is a list, its link; else NONE.
uint32_t cells_type_link(const Module *module, uint32_t type);
// The constructor of a list that has fields.
uint32_t cells_constructor(const Module *module, uint32_t list);
// Whether a cell of this list points to nothing but the next.
bool cells_are_flat(const Module *module, uint32_t list);

// If the step makes a cell of a list, its link; else NONE.
uint32_t cells_link(const Module *module, const Step *step);
// Whether the step reads the link of a cell.
bool cells_is_tail(const Module *module, Steps steps, const Step *step);
// The cell by which a `link` extends its chain, or a `set` its loop's variable; or NONE.
uint32_t cells_extension(const Module *module, Steps steps, const Step *update);
// Whether the step, which makes a cell, has been told where to take it from.
bool cells_has_source(const Module *module, const Step *cell);
// Whether that operand of the step is a dead cell, which the step writes over.
bool cells_is_overwritten(const Module *module, Steps steps, const Step *step, uint32_t operand);
// Whether the steps make cells, yet so few that Go can afford to compile each as several statements.
bool cells_are_few(const Module *module, Steps steps);

#endif

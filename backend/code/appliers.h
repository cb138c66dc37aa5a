// How a function value is called depends on the whole program. So Go that no step describes calls one through a
// routine, which the passes then see.
#ifndef BACKEND_CODE_APPLIERS_H
#define BACKEND_CODE_APPLIERS_H

#include "backend/code/module.h"

// Adds a pinned routine that takes a function value of the type and so many arguments, and gives its number.
uint32_t applier_add(Module *module, uint32_t type, uint32_t arity);

#endif

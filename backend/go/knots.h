// Go's escape analysis takes all the functions of a recursion together, in time that grows as the square of their
// size. So a very large recursion is cut into numbered *knots*, and a call into an earlier one goes through a variable,
// which Go does not follow.
#ifndef BACKEND_GO_KNOTS_H
#define BACKEND_GO_KNOTS_H

#include "backend/code/module.h"

// By routine. Outside such a recursion, no call leads to a lower number.
const uint32_t *knots_number(const Module *module);

#endif

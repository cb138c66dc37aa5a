// The order in which constants are evaluated.
#ifndef FRONTEND_LOWER_CONSTANTS_H
#define FRONTEND_LOWER_CONSTANTS_H

#include "base/diagnostic.h"
#include "frontend/lower/lowering.h"

// Fills `core->constants`, once every definition has its body, or else reports their cycles.
void constants_order(const Lowering *lowering, Diagnostics *diagnostics);

#endif

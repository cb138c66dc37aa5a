// Dead code.
#ifndef BACKEND_PASSES_SWEEP_H
#define BACKEND_PASSES_SWEEP_H

#include "backend/code/module.h"

// Turns every step that has no effect, and that nothing with an effect needs, into STEP_NOTHING. Parameters stay.
void sweep_steps(Arena *scratch, Steps steps);

#endif

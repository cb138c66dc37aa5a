// The compiler recurses on nesting, up to its limit. That needs more stack than `ulimit -s` may allow.
#ifndef DRIVER_SYSTEM_STACK_H
#define DRIVER_SYSTEM_STACK_H

#include "driver/status.h"

typedef Status MainFunction(int count, char **words);

// Calls the function on a thread with enough stack. That thread alone receives signals.
Status stack_run(MainFunction *function, int count, char **words);

#endif

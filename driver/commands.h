// The commands that compile. Those that report are in driver/audit.
#ifndef DRIVER_COMMANDS_H
#define DRIVER_COMMANDS_H

#include "driver/options/options.h"

// Does `run`, `build`, `emit`, `check` or `certify`. A `run` that succeeds becomes the program, and does not return.
Status compile_command(Arena *arena, const Options *options);

#endif

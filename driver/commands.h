// The commands that compile. Those that report are in driver/audit.
#ifndef DRIVER_COMMANDS_H
#define DRIVER_COMMANDS_H

#include "driver/go/toolchain.h"

// Does `run`, `build`, `emit`, `check` or `certify`. A `run` that succeeds becomes the program, and does not return.
Status compile_command(Arena *arena, const Options *options);
// Certifies and builds the input, and gives an open descriptor of the executable.
Status compile_executable(Compilation *compilation, int *executable);
// Gives the bytes that `emit` or `build`, whichever the options name, would write for a certified compilation.
Status compile_product(Compilation *compilation, Toolchain *toolchain, Text *product);

#endif

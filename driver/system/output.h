// Writing results so that a failed or killed run leaves the old file whole.
#ifndef DRIVER_SYSTEM_OUTPUT_H
#define DRIVER_SYSTEM_OUTPUT_H

#include "base/text.h"
#include "driver/status.h"

// Replaces a file in one step, or says why it cannot. NULL and "-" are standard output. A symbolic link is followed,
// and a device or a pipe is simply written to.
Status output_write(const char *path, Text contents);
Status output_write_executable(const char *path, Text contents);
// For text that a person reads, perhaps through `head`: it is no failure if the reader closes the pipe early.
Status output_write_report(const char *path, Text contents);

#endif

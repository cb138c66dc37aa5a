// `monocert fmt`.
#ifndef DRIVER_FORMAT_FORMAT_H
#define DRIVER_FORMAT_FORMAT_H

#include "driver/options/options.h"

// Goes on after a file that it cannot format, and returns the worst status.
Status format_command(const Options *options);

#endif

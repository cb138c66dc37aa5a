// What standard error can show.
#ifndef DRIVER_SYSTEM_TERMINAL_H
#define DRIVER_SYSTEM_TERMINAL_H

#include <stdbool.h>

// Whether it is a terminal that understands escape sequences.
bool terminal_is_capable(void);
// Likewise, and NO_COLOR is not set.
bool terminal_has_colour(void);

#endif

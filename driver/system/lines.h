// Reading what other programs print.
#ifndef DRIVER_SYSTEM_LINES_H
#define DRIVER_SYSTEM_LINES_H

#include "base/text.h"

// Takes the next line, without its newline, off the front of `rest`. Returns false when there is none.
bool lines_next(Text *rest, Text *line);
// Likewise up to any separator.
bool lines_next_part(Text *rest, char separator, Text *part);
// The first lines, without a last newline: as much as belongs in a message.
Text lines_excerpt(Text text);

#endif

// `monocert doc`.
#ifndef DRIVER_DOC_DOC_H
#define DRIVER_DOC_DOC_H

#include "driver/options/options.h"

// Prints the public signatures and comments of a name or a module of the library, of a file, or of the whole library.
Status doc_command(Arena *arena, const Options *options);

#endif

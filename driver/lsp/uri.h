// Between `file:` URIs and paths.
#ifndef DRIVER_LSP_URI_H
#define DRIVER_LSP_URI_H

#include "base/text.h"

// NULL if the URI names no file of this machine.
const char *uri_to_path(Arena *arena, Text uri);
// The path is absolute.
const char *uri_from_path(Arena *arena, const char *path);

#endif

// `--dump PASS`: the program in words, as Core, as residues, or after one of the back end's passes.
#ifndef DRIVER_DUMP_H
#define DRIVER_DUMP_H

#include "certs/bundle.h"
#include "driver/status.h"

// Fails, with a message, unless the name is `list` or one that the list has.
Status dump_check_name(const char *name);
// Prints the names, each with what it shows.
Status dump_list(Arena *arena);
// If the name is of something that comes before the back end, appends that and returns true.
bool dump_bundle(Buffer *out, const char *name, const Bundle *bundle);

#endif

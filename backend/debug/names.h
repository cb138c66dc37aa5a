// With `--debug`, functions and locals have their names from the source, wherever Go can tell them from all others.
// The rest keep their suffixes.
#ifndef BACKEND_DEBUG_NAMES_H
#define BACKEND_DEBUG_NAMES_H

#include "backend/go/file.h"
#include "backend/go/plan.h"

// Sets `file->routine_names`.
void debug_name_routines(GoFile *file);
// Sets `has_source_name` for the routine's steps.
void debug_name_locals(const GoFile *file, Arena *scratch, const Routine *routine, Plan *plan);

#endif

// The Go that takes values of the program's types to and from the runtime's tasks and channels.
#ifndef BACKEND_TASKS_HELPERS_H
#define BACKEND_TASKS_HELPERS_H

#include "backend/go/file.h"

// Before the passes. Gives, by function type, the routine through which a task calls its function.
Map tasks_plan(Module *module);
// Declares the helpers that the live routines' primitives name.
void tasks_write(GoFile *file, const Map *appliers);

#endif

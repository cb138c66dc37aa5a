// Decides, before anything else in the back end, which code holds the turn. specs/tasks.md has the model.
#ifndef BACKEND_TASKS_TURNS_H
#define BACKEND_TASKS_TURNS_H

#include "backend/interop/signatures.h"
#include "base/code/program.h"

// Leaves a program without tasks, channels and callbacks as it is. In any other it sets `is_concurrent`, `takes_turns`
// and the externs' flags, and gives each primitive that may wait a last operand, a Bool: whether it is in turn. For
// `taskSpawn` that is said of the new task. What the two arguments pointed to is not changed.
void turns_assign(Arena *arena, Program *program, GoSignatures *signatures);

#endif

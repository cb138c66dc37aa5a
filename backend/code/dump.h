// Routines in words, for `--dump` and for the report of a fault. specs/passes.md explains the notation.
#ifndef BACKEND_CODE_DUMP_H
#define BACKEND_CODE_DUMP_H

#include "backend/code/module.h"
#include "base/buffer.h"

// Safe on routines that the checker refuses, as long as their operands and types exist.
void dump_routine(Buffer *out, const Module *module, const Routine *routine);
void dump_type(Buffer *out, const Module *module, uint32_t type);

#endif

// Residues to Go.
#ifndef BACKEND_BACKEND_H
#define BACKEND_BACKEND_H

#include "base/buffer.h"
#include "mono/program.h"

// Appends one Go file: `package main` for a program, or the package that the roots name. The bytes depend on the
// program alone.
void backend_emit(Buffer *out, const Program *program);

#endif

// Residues to Go.
#ifndef BACKEND_BACKEND_H
#define BACKEND_BACKEND_H

#include "backend/interop/signatures.h"
#include "backend/options.h"
#include "base/buffer.h"

// Appends one Go file: `package main` for a program, or the package that the roots name. The bytes depend on the
// program alone, and on the signatures of its externs, each of which `match_extern` must have accepted.
// If the back end finds a fault in its own work, it appends a description of that instead, and returns false.
bool backend_emit(Buffer *out, const Program *program, const GoSignatures *signatures, BackendOptions options);

#endif

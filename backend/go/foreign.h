// How a file writes Go's own types. Each must have a spelling.
#ifndef BACKEND_GO_FOREIGN_H
#define BACKEND_GO_FOREIGN_H

#include "backend/go/file.h"

const char *go_foreign_type(GoFile *file, uint32_t go_type);
// The type's underlying type, unless that is a scalar.
const char *go_foreign_literal(GoFile *file, uint32_t go_type);
// "(a A, b B) R". `names` may be NULL.
const char *go_foreign_signature(GoFile *file, const GoType *function, const Text *names);

#endif

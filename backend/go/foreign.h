// What a file needs to know of Go's own functions and types.
#ifndef BACKEND_GO_FOREIGN_H
#define BACKEND_GO_FOREIGN_H

#include "backend/go/file.h"

// Whether the extern runs code of a Go package, or may wait.
bool go_foreign_runs_go(const Extern *use);
// Whether the program's output must be flushed before the extern is called.
bool go_foreign_may_print(const Program *program, uint32_t index);
// Whether the extern may call into the program by any other way than a function that it is given.
bool go_foreign_may_reenter(const Program *program, uint32_t index);
// The functions that call the extern from this place. backend/interop/ declares them.
GoCall go_extern(GoFile *file, uint32_t index, Place place);

// Each of these types must have a spelling.
const char *go_foreign_type(GoFile *file, uint32_t go_type);
// The type's underlying type, unless that is a scalar.
const char *go_foreign_literal(GoFile *file, uint32_t go_type);
// "(a A, b B) R". `names` may be NULL.
const char *go_foreign_signature(GoFile *file, const GoType *function, const Text *names);

#endif

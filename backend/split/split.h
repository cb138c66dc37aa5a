// Cuts the Go file of a large program into packages, so that Go compiles them side by side, and after an edit only
// those that it changed.
//
// Go compiles a package again whenever one that it imports has changed, so these import none of one another. Each
// declares what it needs of the others under a `//go:linkname`, and the linker joins them:
//
//   //go:linkname total_f0 main.total_f9c41d07e          //go:linkname total_f4 main.total_f9c41d07e
//   func total_f0(xs_0 *list_t1) int64 { ... }           func total_f4(xs_0 *list_t2) int64
//
// The numbers in a package's names count only its own declarations, so its text depends on nothing else.
#ifndef BACKEND_SPLIT_SPLIT_H
#define BACKEND_SPLIT_SPLIT_H

#include "base/buffer.h"

typedef struct {
  const char *name; // Letters, digits and underscores, for its folder.
  Text source;
} SplitPackage;

typedef ARRAY(SplitPackage) SplitPackages;

// Gives none if the program is better left whole.
SplitPackages split_program(Arena *arena, Text go);
// Adds `package main`, which only imports the others and starts the program. Their folders lie in `import_path`.
void split_write_main(Buffer *out, SplitPackages packages, Text import_path);

#endif

// The facts behind a residue's `b017` line: how it is used, and where each use learns each type variable.
#ifndef CERTS_WRITE_B017_H
#define CERTS_WRITE_B017_H

#include "certs/bundle.h"

typedef struct {
  const Numbers *given;     // By plain residue: the numbers of arguments that it is used with, rising.
  const Numbers *positions; // By definition, then variable: the first parameter that mentions it, the arity if only
                            // the result does, else NONE.
} B017Evidence;

B017Evidence b017_gather(Arena *arena, const Bundle *bundle);

#endif

// What Go has under the names that a program's externs give. The driver asks Go; the back end only reads the answer.
#ifndef BACKEND_INTEROP_SIGNATURES_H
#define BACKEND_INTEROP_SIGNATURES_H

#include "base/code/program.h"
#include "base/go/uses.h"

// All zero for a program without externs and extern types.
typedef struct {
  GoIndex *index;
  ARRAY(GoBinding) externs; // For each extern.
  Numbers extern_types;     // For each extern type, its Go type, which has a spelling.
} GoSignatures;

static inline const GoType *signatures_type(const GoSignatures *go, uint32_t go_type) {
  return go_index_type(go->index, go_type);
}

#endif

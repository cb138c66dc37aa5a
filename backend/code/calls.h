// The graph of references between the live routines.
#ifndef BACKEND_CODE_CALLS_H
#define BACKEND_CODE_CALLS_H

#include "backend/code/module.h"
#include "base/components.h"

// All by routine.
typedef struct {
  Components components;
  uint32_t *references; // How many steps name it.
  bool *recursive;      // Whether it lies on a cycle.
} CallGraph;

// With `calls_only`, function values do not count.
CallGraph calls_find(const Module *module, bool calls_only);

#endif

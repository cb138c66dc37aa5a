// What the user may ask of the back end.
#ifndef BACKEND_OPTIONS_H
#define BACKEND_OPTIONS_H

#include <stdbool.h>

typedef struct {
  bool is_plain;         // Only the passes that the language's promises need, and no `unsafe`.
  bool checks_each_pass; // The form is always checked after the last one.
  const char *dump;      // NULL, or the pass after which to print the routines in place of Go.
} BackendOptions;

#endif

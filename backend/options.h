// What the user may ask of the back end.
#ifndef BACKEND_OPTIONS_H
#define BACKEND_OPTIONS_H

#include <stdbool.h>

typedef struct {
  bool is_plain;      // Only the passes that the language's promises need, and no `unsafe`.
  bool lists_callers; // A crash lists its callers, so nothing is inlined for speed.
  // NULL, or the absolute folder of the main file, with a last slash. It asks for Go that a debugger can follow: with
  // the source's names, a variable for each, and whole paths.
  const char *debug_folder;
  const char *profile;   // NULL, or the file to which the program writes a CPU profile.
  bool checks_each_pass; // The form is always checked after the last one.
  const char *dump;      // NULL, or the pass after which to print the routines in place of Go.
} BackendOptions;

#endif

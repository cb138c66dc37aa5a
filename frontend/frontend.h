// Source to Core.
#ifndef FRONTEND_FRONTEND_H
#define FRONTEND_FRONTEND_H

#include "base/code/core.h"
#include "base/diagnostic.h"
#include "frontend/survey.h"

typedef struct {
  Text path;     // Of the main file. Imports are read from beside it.
  Text contents; // Its bytes, as read.
  RootsKind roots;
  Text package;  // For ROOTS_PACKAGE.
  GoIndex *go;   // What `go:` imports are looked up in; NULL if there is no Go.
  bool marshals; // For ROOTS_PACKAGE: the exported types get JSON codecs.
  // For ROOTS_PROGRAM: it runs one of the main file's tests, in place of `main`. Otherwise tests are checked only for
  // ROOTS_NONE, and are no part of a program or a package.
  bool runs_tests;
  SourceFiles unsaved; // An editor's buffers, by their paths. An import reads one in place of its file, if it has any.
  Survey *survey;      // Or NULL.
} FrontendInput;

// Gives the Core of every declaration in the program's own files, reached or not, and of what they use of the library.
// Fills `diagnostics->files`, which `core->files` follows. Returns false after reporting errors. If they
// all lie inside bodies, `core` has the rest, which is fit only to be judged for finiteness; else it has no scopes.
bool frontend_compile(Arena *arena, const FrontendInput *input, Diagnostics *diagnostics, Core *core);
// Stops after names and types, which is all that `input->survey` needs.
void frontend_survey(Arena *arena, const FrontendInput *input, Diagnostics *diagnostics);

#endif

// `go:` imports, and the Monocert types that stand for Go's. A Go type that has no counterpart becomes an extern type,
// a *handle*, when it is first met.
#ifndef FRONTEND_CHECK_GO_TYPES_H
#define FRONTEND_CHECK_GO_TYPES_H

#include "base/go/uses.h"
#include "frontend/check/checker.h"

typedef struct GoImports {
  GoIndex *index;
  ARRAY(const Declaration *) imports;
  Map handles;       // By a Go type's identity: the type of its handles.
  Map go_types;      // By extern type: its Go type, once that is known.
  Table uses;        // Each distinct use of Go.
  Numbers functions; // Beside `uses`.
  Table use_names;
  Numbers name_counts; // Beside `use_names`.
} GoImports;

// Starts the target of each function that frontend/library/Go.mc leaves to the compiler.
#define GO_OPERATION_PREFIX "go:"

// `index` may be NULL, and then no package can be imported.
void go_imports_start(Checker *checker, GoIndex *index);
// Whether the import is of a Go package.
bool go_import_is(const Declaration *import);
// Enters its name, as broken after an error.
void go_import_enter(Checker *checker, uint32_t module, const Declaration *import);
// Records each import that nothing has come to name, so that its package is linked all the same, as by Go's `import _`.
void go_imports_link_unused(Checker *checker);
// The path of the Go package that the module knows by this name, or the empty text.
Text go_import_path(const Checker *checker, uint32_t module, Name name);
// What the standard module `Go` declares under the path, if it is `Go.name` and means that module; or NULL.
const Symbol *go_library_symbol(Checker *checker, uint32_t module, Space space, const Path *path);
// The source file, from the working directory.
Text go_file_at(const Checker *checker, Place place);
void go_report_unbound(Checker *checker, Place place, uint32_t width, GoBinding binding);

// The type that a value of the Go type has in a program. A new handle is declared at `place`.
uint32_t go_natural_type(Checker *checker, uint32_t go_type, Place place);
// Likewise for a function's results. With `as_values`, a last `error` or `bool` means nothing special.
uint32_t go_natural_results(Checker *checker, Numbers results, bool as_values, Place place);
uint32_t go_handle(Checker *checker, uint32_t go_type, Place place);
// The Go type of an extern type; NONE, after an error, if Go has none.
uint32_t go_type_of_handle(Checker *checker, uint32_t extern_type);
// As the module would write the type of its handles.
const char *go_type_print(Checker *checker, uint32_t module, uint32_t go_type);

// If the written type is a Go package's, or `Go.Map(...)` or its kin, gives it or TYPE_BROKEN; else NONE.
uint32_t go_written_type(Checker *checker, TypeNames *names, const TypeSyntax *syntax);

#endif

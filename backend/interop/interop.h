// The Go on the border: wrappers around externs, what a package exports, and the conversions that both need.
#ifndef BACKEND_INTEROP_INTEROP_H
#define BACKEND_INTEROP_INTEROP_H

#include "backend/go/file.h"
#include "backend/interop/match.h"
#include "backend/interop/surface.h"

typedef struct {
  Direction direction;
  uint32_t type, go_type;
} Conversion;

// Types here are the program's own, not those that `types.same` puts for them.
typedef struct {
  Arena *arena;
  Module *module;
  const Program *program;
  GoSignatures go;
  uint32_t probed_count; // The Go types after so many are the surface's.
  Surface surface;       // Empty for a program.
  Map appliers;          // From a function type and an arity, to the routine that applies it to so many arguments.
  // While writing:
  GoFile *file;
  Table conversion_numbers;
  ARRAY(Conversion) conversions; // Those that need a function.
} Interop;

// Prepares for the function values that cross the border. It comes before the passes.
Interop interop_plan(Module *module, const GoSignatures *signatures);
// Writes the exports into `exports`, and the rest among the file's helpers. It comes after the routines.
void interop_write(Interop *interop, GoFile *file, Buffer *exports);

// externs.c
void interop_write_extern(Interop *interop, Buffer *out, uint32_t index);

// exports.c
void interop_write_exports(Interop *interop, Buffer *out);
// The statements that convert `value` to or from a type that the package declares.
void interop_write_declared_conversion(Interop *interop, Buffer *out, Conversion conversion);

// convert.c. Values are given and returned as Go expressions. One of type Unit is never looked at.
const char *interop_convert(Interop *interop, Direction direction, uint32_t type, uint32_t go_type, const char *value);
// Writes the function of one of `conversions`.
void interop_write_conversion(Interop *interop, Buffer *out, uint32_t number);

// calls.c. `indent` is a run of tabs. `afterwards` is whole lines, which run between the call and the return.
// Makes a call to Go, and returns its results as a value of `type`.
void interop_write_call_to_go(Interop *interop, Buffer *out, const char *indent, const char *call,
                              const char *afterwards, uint32_t type, Numbers results);
// Makes a call that gives a value of `type`, and returns it as Go's results.
void interop_write_call_from_go(Interop *interop, Buffer *out, const char *indent, const char *call,
                                const char *afterwards, uint32_t type, Numbers results);
// The body of the conversion of a function, `value`.
void interop_write_function_conversion(Interop *interop, Buffer *out, Conversion conversion);
// Gives `original` the changes that a call has made to the elements of `copy`, which it was converted to.
void interop_write_copy_back(Interop *interop, Buffer *out, Conversion conversion, const char *original,
                             const char *copy);

// spelling.c
const char *interop_format(const Interop *interop, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *interop_type(const Interop *interop, uint32_t type);
const char *interop_go_type(const Interop *interop, uint32_t go_type);
// "(a A, b B) R". `names` may be NULL.
const char *interop_go_signature(const Interop *interop, const GoType *function, const Text *names);
const char *interop_routine(const Interop *interop, uint32_t number);
const char *interop_construct(const Interop *interop, uint32_t type, uint32_t constructor, const Text *fields);
const char *interop_field(const Interop *interop, uint32_t type, uint32_t constructor, uint32_t field,
                          const char *value);
const char *interop_test(const Interop *interop, uint32_t type, uint32_t constructor, const char *value);

static inline const GroundType *interop_ground(const Interop *interop, uint32_t type) {
  return &interop->program->types.items[type];
}

static inline bool interop_is_unit(const Interop *interop, uint32_t type) {
  return interop_ground(interop, type)->kind == GROUND_UNIT;
}

#endif

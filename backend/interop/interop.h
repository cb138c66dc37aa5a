// The Go on the border: wrappers around externs, what a package exports, and the conversions that both need.
#ifndef BACKEND_INTEROP_INTEROP_H
#define BACKEND_INTEROP_INTEROP_H

#include "backend/go/foreign.h"
#include "backend/interop/match.h"
#include "backend/interop/surface.h"

// How the names start of the conversions of an extern's functions, by which a panic in one is recognized.
#define INTEROP_CALLBACK "callbackToGo_b"
#define INTEROP_FUNCTION_FROM_GO "functionFromGo_b"

// Where on the border a value crosses. The conversions of its parts inherit this.
typedef struct {
  bool in_turn;  // Its functions belong to code that takes turns.
  bool exported; // It crosses in a package's own signature, and not in an extern's.
} Border;

typedef struct {
  Direction direction;
  uint32_t type, go_type;
  Border border;
} Conversion;

// The arguments of one call, as they cross.
typedef struct {
  const char *indent;
  Buffer before, afterwards; // Whole lines, which run before the call, and between it and the return.
  Texts vec_names;           // The Vecs or slices that have been copied so far.
  ARRAY(Conversion) vecs;    // Beside those.
} Passage;

// Types here are the program's own, not those that `types.same` puts for them.
typedef struct {
  Arena *arena;
  Module *module;
  const Program *program;
  GoSignatures go;
  Surface surface;   // Empty for a program.
  Map appliers;      // From a function type and an arity, to the routine that applies it to so many arguments.
  DepthsBorder ways; // By which a recursion may pass through Go.
  // While writing:
  GoFile *file;
  Border border; // Of what is being written.
  Table conversion_numbers;
  bool texts_are_valid;          // Those that Go gives need no check, for now.
  Buffer call_list;              // The rows of `callsOfGo`: see calling/calling.go.
  ARRAY(Conversion) conversions; // Those that need a function.
} Interop;

// Prepares for the function values that cross the border. It comes before the passes.
Interop interop_plan(Module *module, const GoSignatures *signatures);
// Writes the exports into `exports`, and the rest among the file's helpers. It comes after the routines.
void interop_write(Interop *interop, GoFile *file, Buffer *exports);

// externs.c
// Writes the wrappers, and then the conversions that anything has asked for.
void interop_write_externs(Interop *interop, Buffer *out);

// uses.c
// The Go expression or statement for what the extern does. It may add lines to `passage`, and declarations to `out`.
const char *interop_use(Interop *interop, Buffer *out, Passage *passage, GoCall site, Texts arguments);

// passage.c
Passage interop_passage(const Interop *interop, const char *indent);
// Converts the variable `name`, as an argument. What the call does to the elements of a Vec shows in the original.
const char *interop_pass(Interop *interop, Passage *passage, Direction direction, uint32_t type, uint32_t go_type,
                         const char *name);

// comments.c
// Starts a declaration: a blank line, then the comment, or if that is empty `fallback`, without a last line end.
void interop_write_comment(const Interop *interop, Buffer *out, Text comment, const char *fallback);

// exports.c
void interop_write_exports(Interop *interop, Buffer *out);
// The statements that convert `value` to or from a type that the package declares.
void interop_write_declared_conversion(Interop *interop, Buffer *out, Conversion conversion);

// convert.c. Values are given and returned as Go expressions. One of type Unit is never looked at.
const char *interop_convert(Interop *interop, Direction direction, uint32_t type, uint32_t go_type, const char *value);
// Writes the function of one of `conversions`.
void interop_write_conversion(Interop *interop, Buffer *out, uint32_t number);

// calls.c
// Makes a call to Go, and returns its results as a value of `type`.
void interop_write_call_to_go(Interop *interop, Buffer *out, Passage *passage, const char *call, uint32_t type,
                              Numbers results);
// Makes a call that gives a value of `type`, and returns it as Go's results.
void interop_write_call_from_go(Interop *interop, Buffer *out, Passage *passage, const char *call, uint32_t type,
                                Numbers results);
// The Go `error` in `result_v`, an Err of this type.
const char *interop_error_to_go(Interop *interop, uint32_t result);
// The body of the conversion of a function, `value`.
void interop_write_function_conversion(Interop *interop, Buffer *out, Conversion conversion);
// Adds what lets others take a turn during the call. The arguments must have been passed.
void interop_leave_turn(Passage *passage);

// spelling.c
const char *interop_format(const Interop *interop, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *interop_type(const Interop *interop, uint32_t type);
const char *interop_go_type(const Interop *interop, uint32_t go_type);
const char *interop_routine(const Interop *interop, uint32_t number);
const char *interop_construct(const Interop *interop, uint32_t type, uint32_t constructor, const Text *fields);
const char *interop_field(const Interop *interop, uint32_t type, uint32_t constructor, uint32_t field,
                          const char *value);
const char *interop_test(const Interop *interop, uint32_t type, uint32_t constructor, const char *value);

static inline const GroundType *interop_ground(const Interop *interop, uint32_t type) {
  return &interop->program->types.items[type];
}

static inline const GoType *interop_go(const Interop *interop, uint32_t go_type) {
  return signatures_type(&interop->go, go_type);
}

static inline bool interop_is_unit(const Interop *interop, uint32_t type) {
  return interop_ground(interop, type)->kind == GROUND_UNIT;
}

#endif

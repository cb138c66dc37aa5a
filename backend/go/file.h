// The Go file that is being written, and how it spells names, literals and types.
//
// A name is a word from the source, for the reader, and then a suffix that makes it unique: `length_f3` is routine 3,
// `list_t5` type 5, `cons_t5k1` its constructor 1, and `rest_7` step 7 of the routine at hand. All start in lower case.
#ifndef BACKEND_GO_FILE_H
#define BACKEND_GO_FILE_H

#include "backend/code/module.h"
#include "backend/go/depth.h"
#include "backend/go/runtime.h"
#include "backend/interop/signatures.h"

// A place that calls an extern.
typedef struct {
  uint32_t index;
  Place place;
  Text wrapper;
  Text finisher; // Empty, or a second function, which is given the wrapper's results to convert.
  Text stem; // The start of that name, which says what is called from where, and which cutting the file into packages
             // keeps.
} GoCall;

typedef struct {
  Arena *arena;
  Module *module;
  Runtime runtime;
  Depths depths;
  const uint32_t *knots; // See knots.h.
  Buffer links;          // The statements that set their variables, before anything else runs.
  const GoSignatures *signatures;
  // The parts of the file. Each declaration starts with a blank line and ends with a line end.
  Buffer types, helpers, functions;
  Texts type_spellings; // By type, once known.
  Numbers undeclared;   // Types that have been spelt by name.
  Table declared;       // See `go_first_mention`.
  Table packages;       // The paths that `go_foreign` has imported.
  Table long_texts;     // The literals that have been declared as constants.
  Table literal_types;  // The keys of Go's own types that have been declared under aliases.
  Text *routine_names;  // NULL, or by routine: its name for a debugger, or empty. See debug/names.h.
  Table call_keys;      // Beside `calls`.
  ARRAY(GoCall) calls;
  uint32_t data_count;
} GoFile;

// Whether this is the first time that it is asked of that name, which the caller must then declare.
bool go_first_mention(GoFile *file, Text name);

// Adds the identifier that is nearest to some bytes, or `fallback`.
void go_add_word(Buffer *out, Text name, const char *fallback);
// Adds bytes as a part of a comment or a line directive.
void go_add_remark(Buffer *out, Text text);
void go_add_string(Buffer *out, Text text);
// Adds "file:line:column" as a Go string.
void go_add_place(const GoFile *file, Buffer *out, Place place);
void go_add_literal(GoFile *file, Buffer *out, const Literal *literal);
// For Go that passes no depth, the routine must be pinned or be given to `go_helper_entry`.
void go_add_routine(Buffer *out, const Routine *routine);
// The routine's own function, whose last parameter may be the depth. See depth.h.
void go_add_callee(const GoFile *file, Buffer *out, const Routine *routine);
// Adds the depth's parameter to a list of named ones, if the callee takes it.
void go_add_depth_parameter(const GoFile *file, Buffer *list, uint32_t callee);
// Adds the depth to a list of arguments, if the callee takes it.
void go_add_depth_argument(const GoFile *file, Buffer *list, uint32_t caller, uint32_t callee);
// The function that a `graph` step calls. backend/graph/ declares it.
void go_add_graph(const GoFile *file, Buffer *out, Steps steps, const Step *step);
void go_add_local(Buffer *out, const Step *step, uint32_t position, bool has_source_name);
// The variable of the constant that the program's function computes. Declares it.
void go_add_global(GoFile *file, Buffer *out, uint32_t function);

// A member of a Go package, which it imports under a name of its own: `strings_p0.Repeat`.
const char *go_foreign(GoFile *file, GoName name);

// These declare what they name. The strings live as long as the file.
const char *go_type(GoFile *file, uint32_t type);
// The struct that holds a constructor's fields.
const char *go_cell_type(GoFile *file, uint32_t type, uint32_t constructor);
// The constant for a constructor of an enumeration, or for its tag.
const char *go_tag(GoFile *file, uint32_t type, uint32_t constructor);
// Adds the `func` type for values of a function type that have this arity.
void go_add_signature(GoFile *file, Buffer *out, uint32_t type, uint32_t arity);
// Adds " T", or nothing for Unit.
void go_add_result(GoFile *file, Buffer *out, uint32_t type);
void go_add_member(Buffer *out, const Type *type, uint32_t constructor, uint32_t member);
// Adds a member as a key in the composite literal that `out` ends with, after a comma if need be.
void go_add_key(Buffer *out, const Type *type, uint32_t constructor, uint32_t member);
const char *go_tag_type(const Type *type);
// Adds what takes a function value to its `func` of this arity, or to its stage for 0: nothing if it has one arity.
void go_add_arity_selector(Buffer *out, const Type *type, uint32_t arity);
// Declares a struct, aligned as gofmt would. Each line is a name, a space and a type.
void go_declare_struct(Buffer *out, const char *name, Texts lines);
// Declares the types that have been named so far, and those that they name.
void go_declare_types(GoFile *file);

static inline bool go_has_one_arity(const Type *type) {
  return (type->arities & (type->arities - 1)) == 0;
}

#endif

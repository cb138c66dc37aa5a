// Every use of Go is treated as the call of a function, whose Go signature is worked out here: reading `u.Host` is a
// `func(*url.URL) string`. The front end chooses Monocert types from it, and the back end converts between the two.
#ifndef BASE_GO_USES_H
#define BASE_GO_USES_H

#include "base/code/core.h"
#include "base/go/types.h"

// No function value with more parameters than this crosses the border.
enum { GO_ARITY_LIMIT = 32 };

// The functions of the module `Go`. frontend/library/Go.mc describes them.
typedef enum {
  GO_OPERATION_OPTION,
  GO_OPERATION_EQUAL,
  GO_OPERATION_ERROR,
  GO_OPERATION_MESSAGE,
  GO_OPERATION_WRAP,
  GO_OPERATION_ERROR_AS,
  GO_OPERATION_ANY,
  GO_OPERATION_CAST,
  GO_OPERATION_NEW,
  GO_OPERATION_SIZE,
  GO_OPERATION_GET,
  GO_OPERATION_SET,
  GO_OPERATION_DELETE,
  GO_OPERATION_KEYS,
  GO_OPERATION_ITEMS,
  GO_OPERATION_POINTER,
  GO_OPERATION_LOAD,
  GO_OPERATION_STORE,
  GO_OPERATION_CHANNEL,
  GO_OPERATION_SEND,
  GO_OPERATION_RECEIVE,
  GO_OPERATION_POLL,
  GO_OPERATION_CLOSE,
  GO_OPERATION_COMPLEX,
  GO_OPERATION_PARTS,
  GO_OPERATION_WIDEN,  // Gives a handle as an interface that it implements.
  GO_OPERATION_INVOKE, // Calls a value of a function type that has methods.
  GO_OPERATION_NONE,
} GoOperation;

// Which of a use's own types says what Go type it works on.
typedef enum {
  GO_SUBJECT_NONE,
  GO_SUBJECT_FIRST, // Its first parameter.
  GO_SUBJECT_LAST,
  GO_SUBJECT_RESULT, // Or what the Option that it gives holds.
} GoSubject;

typedef struct {
  uint32_t function; // A Go function type; NONE if the use cannot be bound.
  Text declaration;  // As Go's documentation has it, or empty.
  bool gives_values; // An `error` among its results is a value like any other, and no sign of failure.
  bool by_address;   // It gives a pointer to the struct that it reads or makes.
  // If it cannot be bound:
  Text problem, detail; // The problem is empty if Go could not be asked, which has been reported.
  bool is_unknown;      // Go has no such name.
  Text near;            // What may have been meant in place of the last name, or empty.
} GoBinding;

// GO_OPERATION_NONE for any other name.
GoOperation go_operation_named(Text name);
// Of any but GO_OPERATION_INVOKE.
uint32_t go_operation_arity(GoOperation operation);
GoSubject go_use_subject(const Extern *use);
// The name under which a use records a method or a field of the type.
GoName go_use_owner(const GoIndex *index, uint32_t type);

// Of `use`, it reads the form, the names and how many parameters there are. `subject` is the Go type that
// `go_use_subject` asks for, or NONE if that is no extern type and so has none of its own.
GoBinding go_use_bind(GoIndex *index, Text file, const Extern *use, uint32_t subject);
// Why a package has no member of this name, of any kind.
GoBinding go_use_bind_unknown(GoIndex *index, Text file, GoName name);
// Finds a type by its name, which it gives as the `function`.
GoBinding go_use_bind_type(GoIndex *index, Text file, GoName name);

// The Go type that stands for a Monocert scalar or Unit where Go asks for no particular one; NONE for any other kind.
uint32_t go_use_scalar(GoIndex *index, CoreTypeKind kind);
// Whether a Monocert scalar converts to and from such a Go type.
bool go_use_scalar_fits(CoreTypeKind kind, const GoType *type);
// The Go type that the argument at `position` is converted to. With `spreads`, the last one is a variadic's slice.
uint32_t go_use_parameter(const GoIndex *index, const GoType *function, uint32_t position, bool spreads);

#endif

// What Go has under the names that a program's externs give. The driver asks Go; the back end only reads the answer.
#ifndef BACKEND_INTEROP_SIGNATURES_H
#define BACKEND_INTEROP_SIGNATURES_H

#include "base/code/program.h"

// By the underlying type.
typedef enum {
  GO_BYTE,
  GO_RUNE,
  GO_INTEGER, // Any other.
  GO_FLOAT,
  GO_BOOL,
  GO_STRING,
  GO_ERROR,
  GO_ANY,      // An interface without methods.
  GO_SLICE,    // One part.
  GO_ARRAY,    // One part.
  GO_POINTER,  // One part.
  GO_FUNCTION, // Parts: its parameters.
  GO_OTHER,
} GoKind;

typedef struct {
  GoKind kind;
  GoName name;   // Empty for a type literal. The path is empty for a predeclared type.
  bool hidden;   // It has a name that other packages cannot spell.
  bool variadic; // Its last part is the slice that `...` makes.
  Numbers parts, results;
  Numbers accepts; // The extern types whose values can be assigned to it.
  Numbers fits;    // The extern types to which its values can be assigned.
  Text display;    // For messages.
} GoType;

typedef struct {
  ARRAY(GoType) types; // A type may be a part of itself.
  Numbers externs;     // For each extern, the type of its function.
} GoSignatures;

#endif

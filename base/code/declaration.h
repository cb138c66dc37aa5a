// What Core and the monomorphic program state alike. Type and function numbers here index the tables of whichever of
// the two holds the declaration. Names that come from a bundle may be any bytes, except where a comment says more.
#ifndef BASE_CODE_DECLARATION_H
#define BASE_CODE_DECLARATION_H

#include "base/place.h"

typedef enum { LITERAL_INT, LITERAL_FLOAT, LITERAL_CHAR, LITERAL_TEXT } LiteralKind;

typedef struct {
  LiteralKind kind;
  union {
    uint64_t bits; // An Int in two's complement, a Float in IEEE 754, or a Char's scalar value.
    Text text;
  };
} Literal;

typedef ARRAY(Literal) Literals;

typedef struct {
  Text name;
  Texts labels;        // One for each field, or none.
  const Place *places; // One for each field, for messages. NULL once Core is pruned or loaded.
} ConstructorNames;

typedef struct {
  Text name; // As residue names print it: distinct from every other type's, the built-in ones included.
  Place place;
  ARRAY(ConstructorNames) constructors;
  Text comment; // In a package, its doc comment.
} DataNames;

// For each constructor, the types of its fields.
typedef ARRAY(Numbers) Layout;

// A member of a Go package. The verifier has checked that these are an import path and an identifier.
typedef struct {
  Text path, name;
} GoName;

typedef ARRAY(GoName) GoNames;

typedef struct {
  Text name; // Like a data type's.
  Place place;
  bool pointer;
  GoName go;
  Text literal; // In place of those two, any other type, as in `map[string]*net/url.URL`. From a bundle, any bytes.
} ExternType;

typedef ARRAY(ExternType) ExternTypes;

// What an extern does with its Go name. With a member, the name is a type's, and the first parameter has the member.
typedef enum {
  GO_FORM_CALL,  // Calls a function, or a method.
  GO_FORM_READ,  // Gives a variable or a constant, or a field.
  GO_FORM_WRITE, // Assigns its last parameter to a variable, or to a field.
  GO_FORM_MAKE,  // Makes a value of a type: zero, by conversion, or from a parameter for each member.
  GO_FORM_COUNT,
} GoForm;

typedef struct {
  Text name;
  Place place;
  GoName go;
  Numbers parameters;
  uint32_t result;
  GoForm form;
  Texts members; // Exported identifiers. Only GO_FORM_MAKE has more than one.
  // The back end works these out: whether its caller takes turns, and whether the functions that it passes do.
  bool in_turn, callbacks_in_turn;
} Extern;

typedef ARRAY(Extern) Externs;

typedef enum {
  ROOTS_NONE,    // For `check`, and in a refutation.
  ROOTS_PROGRAM, // `main`, then, unless its result is Unit, a function that prints that result.
  ROOTS_PACKAGE, // The main file's monomorphic `pub` functions.
} RootsKind;

// A root of a package whose name is this, a Go name, `#` and a number, is a method of an exported type.
#define ROOT_METHOD_PREFIX "method:"
// The method, an identity function, that marks its type as `opaque`. Go is shown neither it nor the type's parts.
#define ROOT_OPAQUE_METHOD "Opaque"

typedef struct {
  RootsKind kind;
  Text package; // For ROOTS_PACKAGE: a lower-case letter, then letters, digits and `_`.
  Numbers functions;
  Texts comments; // For ROOTS_PACKAGE: the doc comments of the first so many functions.
} Roots;

#endif

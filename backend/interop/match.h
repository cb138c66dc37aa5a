// Decides which Monocert types convert to and from which Go types. specs/go.md has the table.
#ifndef BACKEND_INTEROP_MATCH_H
#define BACKEND_INTEROP_MATCH_H

#include "backend/interop/signatures.h"

typedef enum { TO_GO, FROM_GO } Direction;

// A function value of the type `type` that crosses the border, and is called there with `arity` arguments at once.
typedef struct {
  Direction direction;
  uint32_t type, arity;
} Crossing;

typedef ARRAY(Crossing) Crossings;

// No function value with more parameters than this crosses.
enum { MATCH_ARITY_LIMIT = 32 };

// How the results of a Go function make up one Monocert value.
typedef struct {
  bool fails;     // The last result is an `error`, and the value a result.
  uint32_t type;  // Of the value, or of what its Ok holds.
  Numbers values; // The Go types that make that up: none for Unit, several for a tuple.
} Outcome;

// The element of a Vec or a list, or NONE for any other type.
uint32_t match_element(const Program *program, uint32_t type);
// What the Ok of a result holds, or NONE for any other type.
uint32_t match_success(const Program *program, uint32_t type);
Outcome match_outcome(const Program *program, const GoSignatures *go, uint32_t type, Numbers results);
// Whether a call passes its last argument with `...`, and not one argument for each of the variadic values.
bool match_spreads(const Program *program, const GoSignatures *go, Numbers arguments, const GoType *function);
// The Go type that the argument at `position` is converted to.
uint32_t match_parameter(const GoSignatures *go, const GoType *function, uint32_t position, bool spreads);

// A Go function of n parameters takes up n arrows, and one of none an arrow from Unit.
uint32_t match_arity(const GoType *function);

bool match_type(const Program *program, const GoSignatures *go, Direction direction, uint32_t type, uint32_t go_type);
// Why the Go function cannot be called as the extern is declared; empty if it can. `crossings` may be NULL.
Text match_extern(Arena *arena, const Program *program, const GoSignatures *go, uint32_t index, Crossings *crossings);

#endif

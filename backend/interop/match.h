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

typedef enum {
  OUTCOME_PLAIN,
  OUTCOME_FAILS,    // The last result is an `error`, and the value a Result.
  OUTCOME_OPTIONAL, // The last of two results is a `bool`, and the value an Option.
} OutcomeKind;

// How the results of a Go function make up one Monocert value.
typedef struct {
  OutcomeKind kind;
  uint32_t type;  // Of the value, or of what its Ok or Some holds.
  Numbers values; // The Go types that make that up: none for Unit, several for a tuple.
} Outcome;

// These three go by a type's shape, and give NONE for any other type.
// The element of a Vec or a list.
uint32_t match_element(const Program *program, uint32_t type);
// What the Ok of a result holds, if its Err holds a Text or a Go `error`.
uint32_t match_success(const Program *program, uint32_t type);
// What the Some of an option holds.
uint32_t match_optional(const Program *program, uint32_t type);

Outcome match_outcome(const Program *program, const GoSignatures *go, uint32_t type, Numbers results);
// Whether a call passes its last argument with `...`, and not one argument for each of the variadic values.
bool match_spreads(const Program *program, const GoSignatures *go, Numbers arguments, const GoType *function);
// A Go function of n parameters takes up n arrows, and one of none an arrow from Unit.
uint32_t match_arity(const GoType *function);
// Whether an option of this element stands for a pointer to a copy of it, and not for the element or nil.
bool match_points_to(const Program *program, const GoType *go, uint32_t element);

// The Go type that `go_use_bind` is to take as the extern's subject, or NONE.
uint32_t match_subject(const Program *program, const GoSignatures *go, const Extern *use);
bool match_type(const Program *program, const GoSignatures *go, Direction direction, uint32_t type, uint32_t go_type);
// Why the Go function cannot be called as the extern is declared; empty if it can. `crossings` may be NULL.
Text match_extern(Arena *arena, const Program *program, const GoSignatures *go, uint32_t index, Crossings *crossings);

#endif

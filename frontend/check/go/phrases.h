// The expressions that use Go: `Pkg.Name`, `Go.operation`, `.Member`, a call of a Go function value, and assignments.
#ifndef FRONTEND_CHECK_GO_PHRASES_H
#define FRONTEND_CHECK_GO_PHRASES_H

#include "frontend/check/go/sites.h"

// The suffixes that have not been checked yet, and the value of a pipe that no call has taken.
typedef struct {
  const Suffix *next, *end;
  const Operand *piped; // Or NULL.
  const Expression *whole;
} GoRest;

// In `Os.Stderr.Name()` the parser sees one path. Gives the expression with all after `Os.Stderr` as suffixes.
const Expression *go_split_path(Inference *inference, const Expression *syntax);
// Whether it is a name in a Go package, or an operation of the module `Go`.
bool go_is_head(Inference *inference, const Expression *head);
// Checks it, with what it takes of `rest`. Leaves the type in `out` unset.
Found go_infer_head(Inference *inference, const Expression *head, GoRest *rest, TypedExpression *out);

// Whether the suffix, after a value of that type, is a use of Go.
bool go_is_suffix(const Inference *inference, const Suffix *suffix, Term *subject);
// Checks it, with what else it takes of `rest`. `origin` is the use of Go that gave the subject, or NULL.
Found go_infer_suffix(Inference *inference, Found subject, const TypedGo *origin, GoRest *rest, TypedSuffix *out);

// If the target is a Go variable or field, checks the assignment. Returns whether it is.
bool go_infer_assignment(Inference *inference, const Expression *syntax, TypedExpression *out);

#endif

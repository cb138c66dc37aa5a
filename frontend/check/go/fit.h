// Whether a type that is being inferred converts to or from a Go type. backend/interop/match.c decides the same of
// finished types, and must accept all that is accepted here.
#ifndef FRONTEND_CHECK_GO_FIT_H
#define FRONTEND_CHECK_GO_FIT_H

#include "frontend/check/bodies/body.h"
#include "frontend/check/go/types.h"

// In rising order, so that the fit of a whole is the greatest of its parts'.
typedef enum { FIT_YES, FIT_LATER, FIT_NO } Fit;

// Which unknowns are given the natural type of their Go type. Each level includes those before it.
typedef enum {
  SETTLE_FORCED,     // Those that could have no other, and those that come from Go.
  SETTLE_CONCRETE,   // Those whose Go type is no interface.
  SETTLE_INTERFACES, // Those whose Go type is no `any`.
  SETTLE_ALL,
} Settling;

typedef struct {
  Inference *inference;
  Span span;
  Settling settling;
  uint32_t depth;
} Fitter;

Fit go_fit(Fitter *fitter, Term *term, uint32_t go_type, bool to_go);
Fit go_fit_results(Fitter *fitter, Term *term, Numbers results, bool to_go);

// The element of a term that is a List or a Vec, or NULL.
Term *go_element_of(Inference *inference, Term *term);
// The Go type that a value has where Go asks for no particular one, or NONE. Sets `*waits` if that is yet to be known.
uint32_t go_own_type(Inference *inference, Term *term, bool *waits);

#endif

// A *site* is one use of Go in a body: a call, a field, a literal, an operation of the module `Go`. It becomes a call
// of an extern whose parameters have the types of the arguments at that very site, so that one parameter of Go's can
// take a List here and a Vec there. That happens in three steps, each as soon as enough has been inferred:
//
//   1. *Binding* finds the Go signature, which for `x.Name()` needs the type of `x`. The result's type follows from it.
//   2. *Fitting* checks each operand against its parameter. What is unknown at the end gets the natural type.
//   3. *Finishing* declares the extern.
#ifndef FRONTEND_CHECK_GO_SITES_H
#define FRONTEND_CHECK_GO_SITES_H

#include "frontend/check/go/fit.h"
#include "frontend/check/types/freeze.h"

typedef struct {
  Term *term;
  Span span;
  TypedExpression *value; // NULL for a receiver, and for a parameter that a partial application leaves open.
  const TypedGo *origin;  // The use of Go whose result it is, or NULL.
  uint32_t conversion;    // The Go type that the value is given on its way into an interface, or NONE.
  bool fits;
} Operand;

typedef enum {
  RESULT_NATURAL,
  RESULT_RAW,      // Directly inside `Go.results`.
  RESULT_OPTIONAL, // Directly inside `Go.option`, so that even a nil slice or function can be told.
  RESULT_RELAYED,  // An argument of another use of Go. If it is a function, that gets its results whole, nil included.
} ResultForm;

// Asks that the use of Go in which an expression ends give its result in this form.
typedef struct GoMark {
  const Expression *expression;
  ResultForm form;
  bool is_taken;
} GoMark;

typedef struct GoSite {
  Inference *inference;
  Extern use; // The form and the names. For a member of a receiver, binding adds the owner's name.
  Text title; // For messages.
  Span span;
  bool has_receiver; // Its first operand is what stands before its dot.
  bool is_called;    // Else a function is wanted as a value, and a field is read.
  ResultForm result_form;
  ARRAY(Operand) operands;
  Term *type; // Of the expression.
  TypedGo *out;
  // Once it is bound:
  bool is_bound;
  GoBinding binding; // Without a function after an error.
  uint32_t given;    // How many of the operands the expression gives.
  Term *result;      // After all of them.
} GoSite;

// Fills `out`, apart from its type.
GoSite *go_site_start(Inference *inference, Extern use, Text title, Span span, TypedExpression *out);
void go_site_add(GoSite *site, Term *term, Span span, TypedExpression *value, const TypedGo *origin);
// Checks the arguments, and returns the type of the site. `last` is NULL, or one more operand.
Term *go_site_infer(GoSite *site, const Argument *arguments, uint32_t count, const Operand *last);

// If `value` is a handle and a Go interface that it implements is expected, converts it in place and gives that type.
// Else gives `found`.
Found go_widen(Inference *inference, Found found, const Expected *expected, TypedExpression *value);

// For pending.c and finish.c:
// Its subject has become known.
void go_site_wake(GoSite *site);
void go_site_hold_back(GoSite *site, uint32_t boundary);
// Settles the unknowns of all the body's sites, up to this level.
void go_sites_settle(Inference *inference, Settling settling);
// Settles all that is left, or reports it as ambiguous.
void go_sites_conclude(Inference *inference);
void go_site_finish(GoSite *site, Freezer *freezer);

#endif

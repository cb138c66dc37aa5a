// What a body asks of a type beyond equality with another: operators, fields, indexes, loops, splices and bounds.
#ifndef FRONTEND_CHECK_BODIES_PENDING_H
#define FRONTEND_CHECK_BODIES_PENDING_H

#include "frontend/check/bodies/body.h"

typedef enum {
  // These are settled as soon as the subject's constructor is known.
  PENDING_ARITHMETIC, // operation
  PENDING_APPEND,     // operation
  PENDING_GO,         // go
  PENDING_INDEX,      // selection
  PENDING_ITERATION,  // selection
  PENDING_TRY,        // selection
  PENDING_FIELD,      // selection
  // These wait for the end of the declaration.
  PENDING_COMPARISON, // operation
  PENDING_SPLICE,     // splice
  PENDING_USE,        // use. It has no subject.
  PENDING_DISCARD,
} PendingKind;

struct Pending {
  Waiter waiter;
  PendingKind kind;
  bool settled;
  Span span;
  const BodyScope *scope;
  Found subject;
  union {
    struct {
      const char *spelling;
      Step *step; // NULL for a negation.
    } operation;
    struct {
      Term *result; // Starts NULL.
      Name field;
      TypedSuffix *suffix;
      Loop *loop;
      const Expected *left; // The result of the function that a `?` leaves; NULL in a test.
    } selection;
    Splice *splice;
    struct GoSite *go;
    struct {
      Text name;
      const Scheme *scheme;
      const TermArguments *arguments; // NULL if the scheme has no variables.
      Use *out;
    } use;
  };
};

// Settles it now if it can be. For a selection, returns the type selected.
Term *pending_add(Inference *inference, const Pending *given);
// Settles those whose subjects have become known.
void pending_wake(Inference *inference);
// Keeps every unknown that the pendings from `first` on still wait for from being generalized past `boundary`.
void pending_hold_back(Inference *inference, uint32_t first, uint32_t boundary);
// Settles what is left by default, or reports it as ambiguous.
void pending_default(Inference *inference);
// Whether the impls that give the term the trait depend on an unknown.
bool demand_meets_unknown(Inference *inference, uint32_t trait, Term *term);
// Eq or Ord.
uint32_t comparison_trait(const Inference *inference, const Step *step);

// ---- control.c

// These two take a subject that is neither unknown nor broken, and return the type selected.
Term *settle_iteration(Inference *inference, const Pending *pending, Term *subject);
Term *settle_try(Inference *inference, const Pending *pending, Term *subject);
// What a `?` follows if nothing else says.
Term *default_for_try(Inference *inference, const Pending *pending);
// `type` is the subject's.
void finish_iteration(Inference *inference, const Pending *pending, uint32_t type);

#endif

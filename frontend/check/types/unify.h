// Making two terms equal.
#ifndef FRONTEND_CHECK_TYPES_UNIFY_H
#define FRONTEND_CHECK_TYPES_UNIFY_H

#include "frontend/check/types/term.h"

// What gave one variable of a generic its type.
typedef struct {
  Place place;
  const char *source; // "this argument"
} Evidence;

struct Site {
  Text name;          // Of the generic, as the use spells it.
  const Text *names;  // Of its variables, by position.
  Evidence *evidence; // By position.
  Evidence current;   // What a variable that is bound now takes its type from.
  const TermArguments *arguments;
};

typedef enum {
  UNIFY_AGREED,
  UNIFY_CLASH,
  UNIFY_INFINITE, // An unknown would contain itself.
  UNIFY_ESCAPE,   // A rigid variable would enter something older than itself.
  UNIFY_LIMIT,
} UnifyOutcome;

typedef struct {
  Terms *terms;
  Site *sites[2]; // The uses at whose variables a clash is conflicting evidence. Either may be NULL.
  // After a failure:
  Term *variable; // The unknown of one of `sites` under which it lies, or NULL.
  Term *other;    // What that variable met.
  Term *escaped;  // For UNIFY_ESCAPE.
} Unification;

// What was bound before a failure stays bound. Moves the waiters of each unknown that it binds to `terms->woken`.
UnifyOutcome term_unify(Unification *unification, Term *expected, Term *found);
// Makes every unknown in the term at most as young as `rank`.
void term_age(Terms *terms, Term *term, uint32_t rank);

#endif

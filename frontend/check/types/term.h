// Terms: types while they are being inferred. Two devices keep inference linear.
//
// An *instance* is a finished type with a term for each of its variables, unfolded one level at a time and only where
// unification looks. So a use of a generic costs as much as it has variables, however wide its signature is.
//
// Every unknown and rigid variable has a *rank*, its time of birth, and every term an upper bound of the ranks in it.
// An unknown may only stand for a term of its own rank or less, so binding one lowers ranks, and skips each part that
// is already older. The one walk is the occurs check, keeps a rigid variable from escaping into something older, and
// leaves young exactly those unknowns that a `let` may generalize.
#ifndef FRONTEND_CHECK_TYPES_TERM_H
#define FRONTEND_CHECK_TYPES_TERM_H

#include "frontend/check/types/table.h"

typedef struct Term Term;
typedef ARRAY(Term *) TermList;

// What the variables of an instance stand for.
typedef struct {
  uint32_t identity;
  uint32_t rank;
  uint32_t count;
  Term **terms;
} TermArguments;

// One use of a generic. Its unknowns point here, so that a clash at one of them can be told from any other.
typedef struct Site Site;

// Something to be settled once an unknown is bound. It starts a larger struct.
typedef struct Waiter {
  struct Waiter *next;
} Waiter;

typedef struct {
  Waiter *first, *last;
} Waiters;

typedef enum {
  TERM_UNKNOWN,
  TERM_RIGID,
  TERM_APPLIED,
  TERM_BROKEN, // Agrees with everything.
} TermSort;

struct Term {
  TermSort sort;
  uint32_t rank; // 0 if nothing in it is unknown or rigid.
  uint32_t identity;
  uint32_t stamp;  // The last walk that came here.
  uint32_t frozen; // What that walk found, if it was making a type.
  bool has_hole;   // Likewise.
  Term *link;      // The term that this one was found equal to, or NULL.
  union {
    struct {
      CoreTypeKind kind;
      uint32_t index, count;
      uint32_t type;                  // Of an instance; else NONE.
      const TermArguments *arguments; // Of an instance, unless `type` is ground.
      Term **children;                // Read them with `term_children`.
    } applied;
    struct {
      Waiters waiters;
      Site *site;        // Or NULL.
      uint32_t position; // Among the variables of that generic.
    } unknown;
    struct {
      Text name;
      uint32_t position; // In its scope, which is known only once the whole declaration has been inferred.
    } rigid;
  };
};

typedef struct {
  TypeTable *types;
  Arena scratch;    // Holds every term that is not ground, and whatever else lasts for one declaration.
  TermList grounds; // By type; NULL until it is needed.
  Map unfolded;     // By arguments and large type: a position in `instances`. It keeps what a type shares shared.
  TermList instances;
  TermList stack;
  Waiters woken;
  uint32_t clock, stamp;
  uint32_t count; // Of what `scratch` has numbered.
} Terms;

// Ends the life of every term that is not ground.
void terms_forget(Terms *terms);
// A rank above every earlier one.
uint32_t terms_tick(Terms *terms);
bool terms_exhausted(const Terms *terms);

Term *term_unknown(Terms *terms);
Term *term_rigid(Terms *terms, Text name);
// Keeps `children`, which must be from `term_array`.
Term *term_applied(Terms *terms, CoreTypeKind kind, uint32_t index, Term **children, uint32_t count);
Term *term_applied_to(Terms *terms, CoreTypeKind kind, uint32_t index, Term *child);
Term *term_arrow(Terms *terms, Term *parameter, Term *result);
Term *term_ground(Terms *terms, uint32_t type);
// `arguments` may be NULL for a ground type.
Term *term_instance(Terms *terms, uint32_t number, const TermArguments *arguments);
Term **term_array(Terms *terms, uint32_t count);
// Keeps `items`.
const TermArguments *term_arguments(Terms *terms, Term **items, uint32_t count);
Term **term_children(Terms *terms, Term *term);
// The children of a term that is known to have this constructor, with one child or more; else NULL.
Term **term_parts(Terms *terms, Term *term, CoreTypeKind kind, uint32_t index, uint32_t count);
// The variables of an instance, as bits, if a walk may go straight to their terms in place of its children; else 0.
uint64_t term_shortcut(const Terms *terms, const Term *term);
void waiters_append(Waiters *waiters, Waiters more);

// The term that stands for all that were found equal to this one.
static inline Term *term_find(Term *term) {
  Term *root = term;
  while (root->link != NULL)
    root = root->link;
  while (term != root) {
    Term *next = term->link;
    term->link = root;
    term = next;
  }
  return root;
}

// Of a term that `term_find` gave.
static inline bool term_is(const Term *term, CoreTypeKind kind) {
  return term->sort == TERM_APPLIED && term->applied.kind == kind;
}

static inline bool term_is_ground_type(const Term *term) {
  return term->sort == TERM_APPLIED && term->applied.type != NONE && term->applied.arguments == NULL;
}

static inline void term_push(Terms *terms, Term *term) {
  ARRAY_PUSH(terms->types->arena, &terms->stack, term);
}

#endif

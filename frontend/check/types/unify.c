#include "frontend/check/types/unify.h"

// ---- Lowering ranks

typedef struct {
  Terms *terms;
  uint32_t rank;
  const Term *unknown; // The one that is being bound, or NULL.
  Term *escaped;
} Aging;

static UnifyOutcome age(Aging *aging, Term *term, uint32_t depth);

static UnifyOutcome age_variable(Aging *aging, Term *term) {
  if (term == aging->unknown)
    return UNIFY_INFINITE;
  if (term->sort == TERM_UNKNOWN)
    term->rank = aging->rank;
  else if (aging->unknown != NULL && term->rank > aging->rank)
    aging->escaped = term;
  return aging->escaped == NULL ? UNIFY_AGREED : UNIFY_ESCAPE;
}

// Ages a part, and raises `highest` to the rank that it is left with.
static UnifyOutcome age_part(Aging *aging, Term *part, uint32_t depth, uint32_t *highest) {
  const UnifyOutcome outcome = age(aging, part, depth + 1);
  if (term_find(part)->rank > *highest)
    *highest = term_find(part)->rank;
  return outcome;
}

static UnifyOutcome age_parts(Aging *aging, Term *term, uint32_t depth) {
  UnifyOutcome outcome = UNIFY_AGREED;
  uint32_t highest = 0;
  uint64_t variables = term_shortcut(aging->terms, term);
  if (variables == 0)
    for (uint32_t i = 0; i < term->applied.count && outcome == UNIFY_AGREED; i++)
      outcome = age_part(aging, term_children(aging->terms, term)[i], depth, &highest);
  for (; variables != 0 && outcome == UNIFY_AGREED; variables &= variables - 1)
    outcome = age_part(aging, term->applied.arguments->terms[__builtin_ctzll(variables)], depth, &highest);
  if (outcome == UNIFY_AGREED)
    term->rank = highest;
  return outcome;
}

static bool needs_aging(const Aging *aging, const Term *term) {
  return term->rank >= aging->rank && term->stamp != aging->terms->stamp;
}

// The depth allows for the result of an arrow, which `age_parts` comes to after the loop here has dealt with it.
static UnifyOutcome age(Aging *aging, Term *term, uint32_t depth) {
  Terms *terms = aging->terms;
  term = term_find(term);
  if (!needs_aging(aging, term))
    return UNIFY_AGREED;
  if (term->sort != TERM_APPLIED)
    return age_variable(aging, term);
  if (depth > 2 * TYPE_MAX_DEPTH) {
    terms->types->too_deep = true;
    return UNIFY_LIMIT;
  }
  const uint32_t spine = terms->stack.count;
  for (;;) {
    term_push(terms, term);
    term->stamp = terms->stamp;
    if (term->applied.kind != CORE_ARROW || term_shortcut(terms, term) != 0)
      break;
    term = term_find(term_children(terms, term)[1]);
    if (term->sort != TERM_APPLIED || !needs_aging(aging, term))
      break;
  }
  UnifyOutcome outcome = UNIFY_AGREED;
  while (terms->stack.count > spine && outcome == UNIFY_AGREED)
    outcome = age_parts(aging, terms->stack.items[--terms->stack.count], depth);
  terms->stack.count = spine;
  return outcome;
}

void term_age(Terms *terms, Term *term, uint32_t rank) {
  terms->stamp++;
  age(&(Aging){.terms = terms, .rank = rank}, term, 0);
}

// ---- Unifying

static UnifyOutcome bind(Unification *unification, Term *unknown, Term *term) {
  Terms *terms = unification->terms;
  Aging aging = {.terms = terms, .rank = unknown->rank, .unknown = unknown};
  terms->stamp++;
  const UnifyOutcome outcome = age(&aging, term, 0);
  unification->escaped = aging.escaped;
  if (outcome == UNIFY_AGREED) {
    unknown->link = term;
    waiters_append(term->sort == TERM_UNKNOWN ? &term->unknown.waiters : &terms->woken, unknown->unknown.waiters);
  }
  return outcome;
}

// Whether the term is itself a variable of one of the sites. If nothing is known of it yet, notes its evidence.
static bool meet_variable(const Unification *unification, Term *term) {
  Site *site = term->sort == TERM_UNKNOWN ? term->unknown.site : NULL;
  if (site == NULL || (site != unification->sites[0] && site != unification->sites[1]))
    return false;
  if (term_find(term)->sort == TERM_UNKNOWN)
    site->evidence[term->unknown.position] = site->current;
  return true;
}

// Whether a large instance, whose arguments have all become ground, is this ground type. It costs one walk for each
// distinct list of arguments.
static bool instance_is(Terms *terms, const Term *instance, const Term *ground) {
  uint32_t arguments[TYPE_LAST_BIT];
  uint32_t count = 0;
  uint64_t variables = term_shortcut(terms, instance);
  if (variables == 0 || !term_is_ground_type(ground) ||
      type_get(terms->types, instance->applied.type)->size <= TYPE_SMALL)
    return false;
  for (; variables != 0; variables >>= 1, count++) {
    const Term *argument = variables & 1 ? term_find(instance->applied.arguments->terms[count]) : NULL;
    if (argument != NULL && !term_is_ground_type(argument))
      return false;
    arguments[count] = argument == NULL ? NONE : argument->applied.type;
  }
  return type_substitute(terms->types, instance->applied.type, arguments, count) == ground->applied.type;
}

// Records that two applied terms were found equal. The one that is cheaper to walk stands for both.
static void merge(Term *left, Term *right) {
  left = term_find(left);
  right = term_find(right);
  if (left == right)
    return;
  const bool keep_left = term_is_ground_type(left) || (!term_is_ground_type(right) && left->applied.type != NONE);
  Term *kept = keep_left ? left : right;
  Term *dropped = keep_left ? right : left;
  dropped->link = kept;
  if (dropped->rank < kept->rank)
    kept->rank = dropped->rank;
}

static UnifyOutcome unify(Unification *unification, Term *left, Term *right, uint32_t depth);

// Unifies the parts of two terms of one constructor, but leaves the results of arrows in `rest`.
static UnifyOutcome unify_parts(Unification *unification, Term *left, Term *right, uint32_t depth, Term *rest[2]) {
  Terms *terms = unification->terms;
  UnifyOutcome outcome = UNIFY_AGREED;
  uint64_t variables = left->applied.type == right->applied.type ? term_shortcut(terms, left) : 0;
  if (variables != 0) {
    for (; variables != 0 && outcome == UNIFY_AGREED; variables &= variables - 1) {
      const int at = __builtin_ctzll(variables);
      outcome = unify(unification, left->applied.arguments->terms[at], right->applied.arguments->terms[at], depth + 1);
    }
    return outcome;
  }
  if (instance_is(terms, left, right) || instance_is(terms, right, left))
    return UNIFY_AGREED;
  Term **lefts = term_children(terms, left);
  Term **rights = term_children(terms, right);
  uint32_t count = left->applied.count;
  if (left->applied.kind == CORE_ARROW) {
    rest[0] = lefts[--count];
    rest[1] = rights[count];
  }
  for (uint32_t i = 0; i < count && outcome == UNIFY_AGREED; i++)
    outcome = unify(unification, lefts[i], rights[i], depth + 1);
  return outcome;
}

// Unifies two terms that `term_find` gave. Two applied ones are left on the stack, to be merged.
static UnifyOutcome unify_roots(Unification *unification, Term *left, Term *right, uint32_t depth, Term *rest[2]) {
  Terms *terms = unification->terms;
  if (left == right)
    return UNIFY_AGREED;
  if (left->sort == TERM_UNKNOWN && (right->sort != TERM_UNKNOWN || left->rank >= right->rank))
    return bind(unification, left, right);
  if (right->sort == TERM_UNKNOWN)
    return bind(unification, right, left);
  if (left->sort == TERM_BROKEN || right->sort == TERM_BROKEN)
    return UNIFY_AGREED;
  if (left->sort != TERM_APPLIED || !term_is(right, left->applied.kind) ||
      left->applied.index != right->applied.index || left->applied.count != right->applied.count)
    return UNIFY_CLASH;
  if (term_is_ground_type(left) && term_is_ground_type(right)) {
    const bool broken =
        type_get(terms->types, left->applied.type)->broken || type_get(terms->types, right->applied.type)->broken;
    return broken ? UNIFY_AGREED : UNIFY_CLASH;
  }
  terms->types->too_deep |= depth > TYPE_MAX_DEPTH;
  if (terms_exhausted(terms))
    return UNIFY_LIMIT;
  term_push(terms, left);
  term_push(terms, right);
  return unify_parts(unification, left, right, depth, rest);
}

static UnifyOutcome unify(Unification *unification, Term *left, Term *right, uint32_t depth) {
  Terms *terms = unification->terms;
  const uint32_t spine = terms->stack.count;
  Term *variable = NULL;
  Term *other = NULL;
  UnifyOutcome outcome = UNIFY_AGREED;
  while (left != NULL && outcome == UNIFY_AGREED) {
    const bool at_left = meet_variable(unification, left);
    if ((meet_variable(unification, right) || at_left) && variable == NULL) {
      variable = at_left ? left : right;
      other = at_left ? right : left;
    }
    Term *rest[2] = {NULL, NULL};
    outcome = unify_roots(unification, term_find(left), term_find(right), depth, rest);
    left = rest[0];
    right = rest[1];
  }
  if (outcome == UNIFY_AGREED) {
    for (uint32_t i = spine; i < terms->stack.count; i += 2)
      merge(terms->stack.items[i], terms->stack.items[i + 1]);
  } else if (variable != NULL) {
    unification->variable = variable;
    unification->other = other;
  }
  terms->stack.count = spine;
  return outcome;
}

UnifyOutcome term_unify(Unification *unification, Term *expected, Term *found) {
  return unify(unification, expected, found, 0);
}

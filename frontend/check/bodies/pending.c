#include "frontend/check/bodies/pending.h"

#include "base/code/primitive.h"
#include "frontend/check/go/sites.h"
#include "frontend/check/traits/evidence.h"

// ---- Settling

static bool is_sequence(const Inference *inference, const Term *term) {
  return term_is(term, CORE_TEXT) || body_is_list(inference, term);
}

static void settle_arithmetic(Inference *inference, const Pending *pending, Term *subject) {
  if (term_is(subject, CORE_INT) || term_is(subject, CORE_FLOAT))
    return;
  body_report(inference, "E_TYPE", pending->span, "`%s` takes `Int` or `Float`, not `%s`%s",
              pending->operation.spelling, body_print(inference, subject),
              missing_hint(inference, pending->subject.partial));
  if (pending->operation.spelling[0] == '+' && is_sequence(inference, subject))
    diagnostic_note(inference->checker->diagnostics, (Place){0}, "texts and lists are joined with `++`");
  else if (term_is(subject, CORE_BYTE) || term_is(subject, CORE_CHAR))
    diagnostic_note(inference->checker->diagnostics, (Place){0}, "`Byte.toInt` and `Char.code` give an `Int`");
  else
    advise_on_found(inference, subject);
}

static void settle_append(Inference *inference, const Pending *pending, Term *subject) {
  if (!is_sequence(inference, subject))
    body_report(inference, "E_TYPE", pending->span, "`++` takes `Text` or a `List`, not `%s`%s",
                body_print(inference, subject), missing_hint(inference, pending->subject.partial));
}

static Term *settle_index(Inference *inference, const Pending *pending, Term *subject) {
  if (term_is(subject, CORE_VEC))
    return term_children(inference->terms, subject)[0];
  body_report(inference, "E_TYPE", pending->span, "only a `Vec` can be indexed, and this is `%s`%s",
              body_print(inference, subject), missing_hint(inference, pending->subject.partial));
  if (is_sequence(inference, subject))
    diagnostic_note(inference->checker->diagnostics, (Place){0}, "`Vec.of(%s)` makes one",
                    term_is(subject, CORE_TEXT) ? "Text.chars(t)" : "xs");
  return body_broken(inference);
}

static bool is_selection(const Pending *pending) {
  return pending->kind >= PENDING_INDEX && pending->kind <= PENDING_FIELD;
}

static void settle(Inference *inference, Pending *pending) {
  Term *subject = term_find(pending->subject.term);
  Term *selected = NULL;
  pending->settled = true;
  if (pending->kind == PENDING_GO)
    go_site_wake(pending->go);
  else if (subject->sort == TERM_BROKEN)
    selected = body_broken(inference);
  else if (pending->kind == PENDING_ARITHMETIC)
    settle_arithmetic(inference, pending, subject);
  else if (pending->kind == PENDING_APPEND)
    settle_append(inference, pending, subject);
  else if (pending->kind == PENDING_INDEX)
    selected = settle_index(inference, pending, subject);
  else if (pending->kind == PENDING_ITERATION)
    selected = settle_iteration(inference, pending, subject);
  else if (pending->kind == PENDING_TRY)
    selected = settle_try(inference, pending, subject);
  else
    selected = field_select(inference, pending->subject, pending->selection.field, pending->selection.suffix);
  if (!is_selection(pending))
    return;
  if (pending->selection.result == NULL)
    pending->selection.result = selected;
  else
    expect(inference, (Found){.term = selected}, &(Expected){.term = pending->selection.result}, pending->span);
}

Term *pending_add(Inference *inference, const Pending *given) {
  Pending *pending = arena_copy(inference->scratch, given, sizeof *given);
  pending->scope = inference->scope;
  ARRAY_PUSH(inference->scratch, &inference->pendings, pending);
  if (pending->kind > PENDING_FIELD)
    return NULL;
  const bool selects = is_selection(pending);
  Term *subject = term_find(pending->subject.term);
  if (subject->sort != TERM_UNKNOWN) {
    settle(inference, pending);
  } else {
    waiters_append(&subject->unknown.waiters, (Waiters){&pending->waiter, &pending->waiter});
    if (selects)
      pending->selection.result = term_unknown(inference->terms);
  }
  return selects ? pending->selection.result : NULL;
}

void pending_wake(Inference *inference) {
  Waiters *woken = &inference->terms->woken;
  if (inference->waking)
    return;
  inference->waking = true;
  while (woken->first != NULL) {
    Waiter *waiter = woken->first;
    woken->first = waiter->next;
    settle(inference, (Pending *)waiter);
  }
  inference->waking = false;
}

// The type for a subject that nothing has settled.
static Term *default_subject(Inference *inference, const Pending *pending) {
  Terms *terms = inference->terms;
  switch (pending->kind) {
  case PENDING_INDEX: return term_applied_to(terms, CORE_VEC, 0, term_unknown(terms));
  case PENDING_ITERATION:
    return term_applied_to(terms, CORE_DATA, inference->checker->program->prelude.list, term_unknown(terms));
  case PENDING_TRY: return default_for_try(inference, pending);
  case PENDING_APPEND: return term_ground(terms, CORE_TEXT);
  default: return term_ground(terms, CORE_INT);
  }
}

static void default_all(Inference *inference, PendingKind kind) {
  for (uint32_t i = 0; i < inference->pendings.count && !inference->broken; i++) {
    const Pending *pending = inference->pendings.items[i];
    if (pending->kind != kind || pending->settled)
      continue;
    if (kind == PENDING_FIELD) {
      body_report(inference, "E_AMBIGUOUS", pending->span, "cannot tell which type has this field `%.*s`",
                  NAME_ARGUMENTS(inference->checker, pending->selection.field));
      diagnostic_note(inference->checker->diagnostics, (Place){0}, "annotate the value, as in `fn(p: Point) => p.%.*s`",
                      NAME_ARGUMENTS(inference->checker, pending->selection.field));
      return;
    }
    Term *fallback = default_subject(inference, pending);
    expect(inference, (Found){.term = fallback}, &(Expected){.term = pending->subject.term}, pending->span);
  }
}

void pending_default(Inference *inference) {
  go_sites_settle(inference, SETTLE_CONCRETE);
  go_sites_settle(inference, SETTLE_INTERFACES);
  default_all(inference, PENDING_INDEX);
  default_all(inference, PENDING_TRY);
  default_all(inference, PENDING_ITERATION);
  default_all(inference, PENDING_FIELD);
  default_all(inference, PENDING_APPEND);
  default_all(inference, PENDING_ARITHMETIC);
  go_sites_conclude(inference);
}

// ---- What a trait waits on

// Follows the premises of impls down to unknowns younger than `boundary`, and returns whether there is one. Unless the
// boundary is 0, makes each of them that old.
static bool follow_demand(Inference *inference, uint32_t trait, Term *term, uint32_t boundary, uint32_t depth) {
  Checker *checker = inference->checker;
  term = term_find(term);
  if (term->rank <= boundary || term->sort == TERM_RIGID || depth > TYPE_MAX_NESTING)
    return false;
  if (term->sort == TERM_UNKNOWN) {
    if (boundary != 0)
      term->rank = boundary;
    return true;
  }
  const uint64_t key = map_pair(term->identity, trait);
  if (map_get(&inference->demands_seen, key) == inference->demand_pass)
    return false;
  map_set(&inference->demands_seen, key, inference->demand_pass);
  const uint32_t generic = type_generic(&checker->types, term->applied.kind, term->applied.index, term->applied.count);
  const uint32_t impl = impl_find(checker, trait, generic, &(Lack){0});
  if (impl == NONE)
    return false;
  const CoreScope scope = checker->program->scopes.items[checker->program->impls.items[impl].scope];
  bool found = false;
  for (uint32_t i = 0; i < scope.bounds.count; i++) {
    Term *argument = term_children(inference->terms, term)[scope.bounds.items[i].variable];
    found |= follow_demand(inference, scope.bounds.items[i].trait, argument, boundary, depth + 1);
  }
  return found;
}

bool demand_meets_unknown(Inference *inference, uint32_t trait, Term *term) {
  return follow_demand(inference, trait, term, 0, 0);
}

uint32_t comparison_trait(const Inference *inference, const Step *step) {
  const CheckedProgram *program = inference->checker->program;
  return step->index == PRIMITIVE_EQUAL || step->index == PRIMITIVE_UNEQUAL ? program->prelude.eq
                                                                            : program->prelude.ord;
}

static void hold_back(Inference *inference, const Pending *pending, uint32_t boundary) {
  switch (pending->kind) {
  case PENDING_INDEX:
  case PENDING_ITERATION:
  case PENDING_TRY:
  case PENDING_FIELD:
    if (pending->kind == PENDING_TRY && pending->selection.left != NULL)
      term_age(inference->terms, pending->selection.left->term, boundary);
    term_age(inference->terms, pending->selection.result, boundary);
    term_age(inference->terms, pending->subject.term, boundary);
    break;
  case PENDING_ARITHMETIC:
  case PENDING_APPEND: term_age(inference->terms, pending->subject.term, boundary); break;
  case PENDING_COMPARISON:
    follow_demand(inference, comparison_trait(inference, pending->operation.step), pending->subject.term, boundary, 0);
    break;
  case PENDING_SPLICE:
    follow_demand(inference, inference->checker->program->prelude.show, pending->subject.term, boundary, 0);
    break;
  case PENDING_USE:
    for (uint32_t i = 0; i < pending->use.scheme->bound_count; i++) {
      const CoreBound bound = pending->use.scheme->bounds[i];
      follow_demand(inference, bound.trait, pending->use.arguments->terms[bound.variable], boundary, 0);
    }
    break;
  case PENDING_GO: go_site_hold_back(pending->go, boundary); break;
  case PENDING_DISCARD: break;
  }
}

void pending_hold_back(Inference *inference, uint32_t first, uint32_t boundary) {
  for (uint32_t i = first; i < inference->pendings.count; i++)
    // A use of Go has no generic form, even once its subject is known.
    if (!inference->pendings.items[i]->settled || inference->pendings.items[i]->kind == PENDING_GO)
      hold_back(inference, inference->pendings.items[i], boundary);
  inference->demand_pass++;
}

#include "frontend/check/go/fit.h"

// A Go type may hold itself.
enum { DEPTH_LIMIT = 50 };

static GoIndex *index_of(const Fitter *fitter) {
  return fitter->inference->checker->go->index;
}

static Fit fit_if(bool fits) {
  return fits ? FIT_YES : FIT_NO;
}

static Fit worse(Fit left, Fit right) {
  return left > right ? left : right;
}

static void decide(const Fitter *fitter, Term *unknown, Term *term) {
  expect(fitter->inference, (Found){.term = term}, &(Expected){.term = unknown}, fitter->span);
}

static Term *natural_term(const Fitter *fitter, uint32_t go_type) {
  Inference *inference = fitter->inference;
  return body_instance(inference, go_natural_type(inference->checker, go_type, fitter->span.place), NULL);
}

Term *go_element_of(Inference *inference, Term *term) {
  term = term_find(term);
  return term_is(term, CORE_VEC) || body_is_list(inference, term) ? term_children(inference->terms, term)[0] : NULL;
}

uint32_t go_own_type(Inference *inference, Term *term, bool *waits) {
  GoIndex *index = inference->checker->go->index;
  uint32_t depth = 0;
  for (; go_element_of(inference, term) != NULL && depth < DEPTH_LIMIT; depth++)
    term = go_element_of(inference, term);
  term = term_find(term);
  *waits = term->sort == TERM_UNKNOWN;
  if (term->sort != TERM_APPLIED)
    return NONE;
  uint32_t own = term_is(term, CORE_EXTERN) ? go_type_of_handle(inference->checker, term->applied.index)
                                            : go_use_scalar(index, term->applied.kind);
  for (; depth > 0 && own != NONE; depth--)
    own = go_index_slice(index, own);
  return own;
}

// Whether only one type converts to it.
static bool is_forced(const GoType *type) {
  return (go_type_is_scalar(type) && type->kind != GO_BYTE && type->kind != GO_RUNE) || go_type_is_unit(type);
}

static bool may_settle(const Fitter *fitter, const GoType *type, bool to_go) {
  if (!to_go || is_forced(type))
    return true;
  while (type->kind == GO_SLICE && !type->named)
    type = go_index_type(index_of(fitter), type->parts.items[0]);
  if (go_type_is_interface(type))
    return fitter->settling >= (type->kind == GO_ANY ? SETTLE_ALL : SETTLE_INTERFACES);
  return fitter->settling >= SETTLE_CONCRETE;
}

static Fit fit_values(Fitter *fitter, Term *term, Numbers values, bool to_go) {
  Terms *terms = fitter->inference->terms;
  if (values.count == 1)
    return go_fit(fitter, term, values.items[0], to_go);
  if (term_find(term)->sort == TERM_UNKNOWN) {
    Term **parts = term_array(terms, values.count);
    for (uint32_t i = 0; i < values.count; i++)
      parts[i] = term_unknown(terms);
    decide(fitter, term,
           values.count == 0 ? term_ground(terms, CORE_UNIT) : term_applied(terms, CORE_TUPLE, 0, parts, values.count));
  }
  if (values.count == 0)
    return fit_if(term_is(term_find(term), CORE_UNIT));
  Term **parts = term_parts(terms, term, CORE_TUPLE, 0, values.count);
  Fit fit = fit_if(parts != NULL);
  for (uint32_t i = 0; i < values.count && parts != NULL; i++)
    fit = worse(fit, go_fit(fitter, parts[i], values.items[i], to_go));
  return fit;
}

static Fit fit_error(Fitter *fitter, Term *error) {
  Term *wanted = natural_term(fitter, GO_TYPE_ERROR);
  if (term_find(error)->sort == TERM_UNKNOWN)
    decide(fitter, error, wanted);
  error = term_find(error);
  return fit_if(term_is(error, CORE_TEXT) ||
                (term_is(error, CORE_EXTERN) && error->applied.index == term_find(wanted)->applied.index));
}

Fit go_fit_results(Fitter *fitter, Term *term, Numbers results, bool to_go) {
  Terms *terms = fitter->inference->terms;
  const CheckedProgram *program = fitter->inference->checker->program;
  const GoKind last =
      results.count > 0 ? go_index_type(index_of(fitter), results.items[results.count - 1])->kind : GO_OTHER;
  const bool fails = last == GO_ERROR;
  if (term_find(term)->sort == TERM_BROKEN)
    return FIT_YES;
  if (!fails && (last != GO_BOOL || results.count != 2))
    return fit_values(fitter, term, results, to_go);
  const uint32_t data = fails ? program->prelude.result : program->prelude.option;
  const uint32_t count = fails ? 2 : 1;
  if (term_find(term)->sort == TERM_UNKNOWN) {
    Term **unknowns = term_array(terms, count);
    for (uint32_t i = 0; i < count; i++)
      unknowns[i] = term_unknown(terms);
    decide(fitter, term, term_applied(terms, CORE_DATA, data, unknowns, count));
  }
  Term **parts = term_parts(terms, term, CORE_DATA, data, count);
  if (parts == NULL)
    return fit_values(fitter, term, results, to_go);
  const Fit values = fit_values(fitter, parts[0], (Numbers){results.items, results.count - 1, 0}, to_go);
  return fails ? worse(values, fit_error(fitter, parts[1])) : values;
}

static Fit fit_function(Fitter *fitter, Term *term, const GoType *function, bool to_go) {
  Terms *terms = fitter->inference->terms;
  const uint32_t arity = function->parts.count > 0 ? function->parts.count : 1;
  Fit fit = FIT_YES;
  for (uint32_t i = 0; i < arity; i++) {
    if (term_find(term)->sort == TERM_UNKNOWN)
      decide(fitter, term, term_arrow(terms, term_unknown(terms), term_unknown(terms)));
    Term **arrow = term_parts(terms, term, CORE_ARROW, 0, 2);
    if (arrow == NULL)
      return fit_if(term_find(term)->sort == TERM_BROKEN);
    fit = worse(fit, function->parts.count == 0 ? fit_values(fitter, arrow[0], function->parts, to_go)
                                                : go_fit(fitter, arrow[0], function->parts.items[i], !to_go));
    term = arrow[1];
  }
  return worse(fit, go_fit_results(fitter, term, function->results, to_go));
}

static Fit fit_option(Fitter *fitter, Term *held, uint32_t go_type, bool to_go) {
  const GoType *type = go_index_type(index_of(fitter), go_type);
  const uint32_t option = fitter->inference->checker->program->prelude.option;
  held = term_find(held);
  if (!go_type_can_be_nil(type) || type->spelling.length == 0 ||
      (term_is(held, CORE_DATA) && held->applied.index == option))
    return FIT_NO;
  if (held->sort != TERM_APPLIED || held->applied.kind > CORE_TEXT)
    return go_fit(fitter, held, go_type, to_go);
  const bool points = type->kind == GO_POINTER && go_index_spells_all(index_of(fitter), type->parts);
  return points ? go_fit(fitter, held, type->parts.items[0], to_go) : FIT_NO;
}

static Fit fit_handle(const Fitter *fitter, uint32_t extern_type, uint32_t go_type, bool to_go) {
  const GoIndex *index = index_of(fitter);
  const uint32_t handle = go_type_of_handle(fitter->inference->checker, extern_type);
  fitter->inference->broken |= handle == NONE;
  if (handle == NONE || go_index_holds_by_pointer(index, handle, go_type))
    return FIT_YES;
  return fit_if(to_go ? go_index_assignable(index, handle, go_type) : go_index_assignable(index, go_type, handle));
}

static Fit fit_applied(Fitter *fitter, Term *term, uint32_t go_type, bool to_go) {
  Inference *inference = fitter->inference;
  const GoType *type = go_index_type(index_of(fitter), go_type);
  const CoreTypeKind kind = term->applied.kind;
  if (kind <= CORE_TEXT) {
    const bool fits = go_use_scalar_fits(kind, type);
    return fit_if(to_go ? type->kind == GO_ANY || (fits && type->spelling.length > 0) : fits);
  }
  if (kind == CORE_UNIT)
    return fit_if(go_type_is_unit(type));
  if (kind == CORE_EXTERN)
    return fit_handle(fitter, term->applied.index, go_type, to_go);
  if (kind == CORE_DATA && term->applied.index == inference->checker->program->prelude.option)
    return fit_option(fitter, term_children(inference->terms, term)[0], go_type, to_go);
  if (!go_index_spells_all(index_of(fitter), type->parts) || !go_index_spells_all(index_of(fitter), type->results))
    return FIT_NO;
  if (kind == CORE_ARROW && type->kind == GO_FUNCTION && type->parts.count <= GO_ARITY_LIMIT)
    return fit_function(fitter, term, type, to_go);
  Term *element = go_element_of(inference, term);
  if (element == NULL || (type->kind != GO_SLICE && type->kind != GO_ARRAY))
    return FIT_NO;
  return go_fit(fitter, element, type->parts.items[0], to_go);
}

Fit go_fit(Fitter *fitter, Term *term, uint32_t go_type, bool to_go) {
  if (term_find(term)->sort == TERM_UNKNOWN && may_settle(fitter, go_index_type(index_of(fitter), go_type), to_go))
    decide(fitter, term, natural_term(fitter, go_type));
  term = term_find(term);
  if (term->sort != TERM_APPLIED)
    return term->sort == TERM_UNKNOWN ? FIT_LATER : fit_if(term->sort == TERM_BROKEN);
  fitter->depth++;
  const Fit fit = fitter->depth > DEPTH_LIMIT ? FIT_NO : fit_applied(fitter, term, go_type, to_go);
  fitter->depth--;
  return fit;
}

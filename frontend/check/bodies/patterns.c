// The types of patterns, and the names that they bind. Whether they cover every value is judged on the typed tree.
#include "frontend/check/bodies/body.h"
#include "frontend/check/names/resolve.h"

Binder binder_start(const Inference *inference) {
  return (Binder){.first = inference->bindings.count};
}

static void infer_variable(Inference *inference, Identifier name, Term *subject, Binder *binder, TypedPattern *out) {
  Checker *checker = inference->checker;
  Binding *binding = body_find(inference, name.name);
  const bool is_own = binding != NULL && (uint32_t)(binding - inference->bindings.items) >= binder->first;
  out->kind = TYPED_PATTERN_BIND;
  if (is_own && binding->alternative == binder->alternative) {
    body_report(inference, "E_DUPLICATE", (Span){name.place, 0}, "`%.*s` is bound twice",
                NAME_ARGUMENTS(checker, name.name));
    diagnostic_note(checker->diagnostics, binding->name.place, "it is first bound here");
  } else if (binder->alternative == 0) {
    out->local = body_bind(inference, name, subject, NULL);
  } else if (is_own) {
    binding->alternative = binder->alternative;
    binder->bound++;
    out->local = binding->local;
    const Expected first = {inference->local_terms.items[binding->local], "the first alternative binds it here",
                            binding->name.place, NULL};
    expect(inference, (Found){.term = subject}, &first, (Span){name.place, 0});
  } else {
    body_report(inference, "E_UNBOUND", (Span){name.place, 0}, "`%.*s` is not bound by the first alternative",
                NAME_ARGUMENTS(checker, name.name));
    body_bind(inference, name, subject, NULL);
    body_find(inference, name.name)->alternative = binder->alternative;
    binder->bound++;
  }
}

// The parts of the subject, which must have this constructor. They are broken if it has not.
static Term **take_apart(Inference *inference, Found subject, CoreTypeKind kind, uint32_t index, uint32_t count,
                         Place place) {
  Terms *terms = inference->terms;
  Term *term = term_find(subject.term);
  if (term_is(term, kind) && term->applied.index == index && term->applied.count == count)
    return term_children(terms, term);
  Term **parts = term_array(terms, count);
  for (uint32_t i = 0; i < count; i++)
    parts[i] = term_unknown(terms);
  Term *pattern = count == 0 ? term_ground(terms, type_make(terms->types, kind, index, NULL, 0))
                             : term_applied(terms, kind, index, parts, count);
  if (!expect_pattern(inference, pattern, subject, place))
    for (uint32_t i = 0; i < count; i++)
      parts[i] = body_broken(inference);
  return parts;
}

static void infer_part(Inference *inference, const Pattern *syntax, Term *subject, Binder *binder, TypedPattern *out) {
  infer_pattern(inference, syntax, (Found){.term = subject}, binder, out);
}

// The written fields, sorted by the field that each matches. That is NONE for all if their number is wrong.
static Label *match_fields(Inference *inference, const Pattern *syntax, const Symbol *constructor) {
  const uint32_t count = syntax->constructor.fields.count;
  Label *labels = ARENA_NEW(inference->scratch, Label, count);
  for (uint32_t i = 0; i < count; i++)
    labels[i] = (Label){syntax->constructor.fields.items[i].label, i, NONE};
  if (constructor == NULL)
    return labels;
  const uint32_t arity =
      inference->checker->program->data.items[constructor->index].layout.items[constructor->member].count;
  if (syntax->constructor.open || (count > 0 && labels[0].label.name != NONE)) {
    labels_resolve(inference, constructor, labels, count, syntax->constructor.open, syntax->place);
  } else if (count != arity) {
    body_report(inference, "E_ARITY", (Span){syntax->place, 0}, "`%.*s` has %u field%s, but this pattern has %u",
                NAME_ARGUMENTS(inference->checker, constructor->name.name), arity, plural(arity), count);
    diagnostic_note(inference->checker->diagnostics, constructor->name.place, "the constructor is declared here");
  } else {
    for (uint32_t i = 0; i < count; i++)
      labels[i].field = i;
  }
  return labels;
}

static void infer_constructor(Inference *inference, const Pattern *syntax, Found subject, Binder *binder,
                              TypedPattern *out) {
  Checker *checker = inference->checker;
  const Symbol *constructor =
      resolve_path(checker, inference->module, SPACE_CONSTRUCTOR, &syntax->constructor.path, syntax->place, NULL);
  const uint32_t count = syntax->constructor.fields.count;
  const Label *labels = match_fields(inference, syntax, constructor);
  const TermArguments *arguments = NULL;
  const uint32_t *types = NULL;
  inference->broken |= constructor == NULL;
  if (constructor != NULL) {
    const uint32_t variables = type_get(&checker->types, checker->data.items[constructor->index].type)->child_count;
    Term **parts = take_apart(inference, subject, CORE_DATA, constructor->index, variables, syntax->place);
    arguments = term_arguments(inference->terms, parts, variables);
    types = checker->program->data.items[constructor->index].layout.items[constructor->member].items;
    out->construct.constructor = constructor->member;
  }
  uint32_t *fields = syntax->constructor.open ? ARENA_NEW(checker->arena, uint32_t, count) : NULL;
  out->construct.fields = fields;
  out->construct.parts = new_patterns(inference, count);
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t type = types == NULL || labels[i].field == NONE ? TYPE_BROKEN : types[labels[i].field];
    infer_part(inference, syntax->constructor.fields.items[labels[i].position].pattern,
               body_instance(inference, type, arguments), binder, &out->construct.parts.items[i]);
    if (fields != NULL)
      fields[i] = labels[i].field;
  }
}

static void infer_tuple(Inference *inference, const Pattern *syntax, Found subject, Binder *binder, TypedPattern *out) {
  Term **parts = take_apart(inference, subject, CORE_TUPLE, 0, syntax->tuple.count, syntax->place);
  out->construct.parts = new_patterns(inference, syntax->tuple.count);
  for (uint32_t i = 0; i < syntax->tuple.count; i++)
    infer_part(inference, syntax->tuple.items[i], parts[i], binder, &out->construct.parts.items[i]);
}

static void infer_list(Inference *inference, const Pattern *syntax, Found subject, Binder *binder, TypedPattern *out) {
  Term *element =
      take_apart(inference, subject, CORE_DATA, inference->checker->program->prelude.list, 1, syntax->place)[0];
  out->kind = TYPED_PATTERN_LIST;
  out->list.elements = new_patterns(inference, syntax->list.elements.count);
  for (uint32_t i = 0; i < syntax->list.elements.count; i++)
    infer_part(inference, syntax->list.elements.items[i], element, binder, &out->list.elements.items[i]);
  if (syntax->list.rest != NULL) {
    out->list.rest = new_patterns(inference, 1).items;
    infer_part(inference, syntax->list.rest, element->sort == TERM_BROKEN ? element : subject.term, binder,
               out->list.rest);
  }
}

void infer_pattern(Inference *inference, const Pattern *syntax, Found subject, Binder *binder, TypedPattern *out) {
  out->kind = TYPED_PATTERN_CONSTRUCT;
  out->place = syntax->place;
  switch (syntax->kind) {
  case PATTERN_WILDCARD: out->kind = TYPED_PATTERN_ANY; break;
  case PATTERN_VARIABLE:
    infer_variable(inference, (Identifier){syntax->variable, syntax->place}, subject.term, binder, out);
    break;
  case PATTERN_LITERAL:
    out->kind = TYPED_PATTERN_LITERAL;
    out->literal = syntax->literal;
    expect_pattern(inference, literal_term(inference, syntax->literal), subject, syntax->place);
    break;
  case PATTERN_BOOL:
    out->construct.constructor = syntax->truth;
    take_apart(inference, subject, CORE_BOOL, 0, 0, syntax->place);
    break;
  case PATTERN_UNIT: take_apart(inference, subject, CORE_UNIT, 0, 0, syntax->place); break;
  case PATTERN_CONSTRUCTOR: infer_constructor(inference, syntax, subject, binder, out); break;
  case PATTERN_TUPLE: infer_tuple(inference, syntax, subject, binder, out); break;
  case PATTERN_LIST: infer_list(inference, syntax, subject, binder, out); break;
  }
  body_set_type(inference, &out->type, subject.term, &out->place);
}

// Reports the first name that an earlier alternative binds and this one does not.
static void report_uneven(Inference *inference, const Binder *binder, const Pattern *alternative) {
  const Binding *binding = &inference->bindings.items[binder->first];
  while (binding->alternative == binder->alternative)
    binding++;
  body_report(inference, "E_UNBOUND", (Span){alternative->place, 0}, "this alternative does not bind `%.*s`",
              NAME_ARGUMENTS(inference->checker, binding->name.name));
  diagnostic_note(inference->checker->diagnostics, binding->name.place,
                  "it is bound here, and all alternatives must bind the same names");
}

TypedPatterns infer_alternatives(Inference *inference, Patterns syntax, Found subject) {
  const TypedPatterns patterns = new_patterns(inference, syntax.count);
  const uint32_t first = inference->bindings.count;
  bool uneven = false;
  for (uint32_t i = 0; i < syntax.count; i++) {
    Binder binder = {.first = first, .alternative = i};
    infer_pattern(inference, syntax.items[i], subject, &binder, &patterns.items[i]);
    if (i > 0 && !uneven && binder.bound < inference->bindings.count - first) {
      report_uneven(inference, &binder, syntax.items[i]);
      uneven = true;
    }
  }
  return patterns;
}

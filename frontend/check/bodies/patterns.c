// The types of patterns, and the names that they bind. Whether they cover every value is judged on the typed tree.
#include "frontend/check/bodies/body.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/survey/surveyor.h"

static uint32_t bind_variable(Inference *inference, Identifier name, Term *subject, uint32_t first) {
  const Binding *earlier = body_find(inference, name.name);
  if (earlier == NULL || (uint32_t)(earlier - inference->bindings.items) < first)
    return body_bind(inference, name, subject, NULL);
  body_report(inference, "E_DUPLICATE", (Span){name.place, 0}, "`%.*s` is bound twice",
              NAME_ARGUMENTS(inference->checker, name.name));
  diagnostic_note(inference->checker->diagnostics, earlier->name.place, "it is first bound here");
  return earlier->local;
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

static void infer_part(Inference *inference, const Pattern *syntax, Term *subject, uint32_t first, TypedPattern *out) {
  infer_pattern(inference, syntax, (Found){.term = subject}, first, out);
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

static void infer_constructor(Inference *inference, const Pattern *syntax, Found subject, uint32_t first,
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
               body_instance(inference, type, arguments), first, &out->construct.parts.items[i]);
    if (fields != NULL)
      fields[i] = labels[i].field;
  }
}

static void infer_tuple(Inference *inference, const Pattern *syntax, Found subject, uint32_t first, TypedPattern *out) {
  Term **parts = take_apart(inference, subject, CORE_TUPLE, 0, syntax->tuple.count, syntax->place);
  out->construct.parts = new_patterns(inference, syntax->tuple.count);
  for (uint32_t i = 0; i < syntax->tuple.count; i++)
    infer_part(inference, syntax->tuple.items[i], parts[i], first, &out->construct.parts.items[i]);
}

static void infer_list(Inference *inference, const Pattern *syntax, Found subject, uint32_t first, TypedPattern *out) {
  Term *element =
      take_apart(inference, subject, CORE_DATA, inference->checker->program->prelude.list, 1, syntax->place)[0];
  out->kind = TYPED_PATTERN_LIST;
  out->list.elements = new_patterns(inference, syntax->list.elements.count);
  for (uint32_t i = 0; i < syntax->list.elements.count; i++)
    infer_part(inference, syntax->list.elements.items[i], element, first, &out->list.elements.items[i]);
  if (syntax->list.rest != NULL) {
    out->list.rest = new_patterns(inference, 1).items;
    infer_part(inference, syntax->list.rest, element->sort == TERM_BROKEN ? element : subject.term, first,
               out->list.rest);
  }
}

// ---- Alternatives
//
// Each one after the first is checked on its own, so that its names hide the first one's. Then each of its locals is
// replaced by the one that it hides.

// Some neighbouring bindings.
typedef struct {
  uint32_t start, end;
} Bindings;

static void replace_local(const Map *replacements, uint32_t *local) {
  const uint32_t replacement = map_get(replacements, *local);
  if (replacement != NONE)
    *local = replacement;
}

static void replace_locals(const Map *replacements, TypedPattern *pattern) {
  if (pattern->kind == TYPED_PATTERN_BIND)
    replace_local(replacements, &pattern->local);
  if (pattern->kind == TYPED_PATTERN_NAMED)
    replace_local(replacements, &pattern->named.local);
  for (uint32_t i = 0; typed_pattern_part(pattern, i) != NULL; i++)
    replace_locals(replacements, typed_pattern_part(pattern, i));
}

// Reports the first name that the first alternative binds and this one does not.
static void report_uneven(Inference *inference, Bindings shared, const Pattern *alternative) {
  const Binding *binding = &inference->bindings.items[shared.start];
  while (body_find(inference, binding->name.name) != binding)
    binding++;
  body_report(inference, "E_UNBOUND", (Span){alternative->place, 0}, "this alternative does not bind `%.*s`",
              NAME_ARGUMENTS(inference->checker, binding->name.name));
  diagnostic_note(inference->checker->diagnostics, binding->name.place,
                  "it is bound here, and all alternatives must bind the same names");
}

// The bindings after `shared` are those of the alternative that has just been checked as `typed`. Returns how many
// of them hide one of `shared`.
static uint32_t share_locals(Inference *inference, Bindings shared, TypedPattern *typed) {
  Map replacements = {.arena = inference->scratch};
  for (uint32_t i = shared.end; i < inference->bindings.count; i++) {
    const Binding own = inference->bindings.items[i];
    const Span span = {own.name.place, 0};
    if (own.hidden < shared.start || own.hidden == NONE) {
      body_report(inference, "E_UNBOUND", span, "`%.*s` is not bound by the first alternative",
                  NAME_ARGUMENTS(inference->checker, own.name.name));
      continue;
    }
    const Binding original = inference->bindings.items[own.hidden];
    const Expected type = {inference->local_terms.items[original.local], "the first alternative binds it here",
                           original.name.place, NULL};
    expect(inference, (Found){.term = inference->local_terms.items[own.local]}, &type, span);
    map_set(&replacements, own.local, original.local);
    survey_local(inference, own.name.place, &original);
  }
  if (replacements.count > 0)
    replace_locals(&replacements, typed);
  return replacements.count;
}

static void infer_alternatives(Inference *inference, Patterns syntax, Found subject, uint32_t first,
                               TypedPattern *out) {
  out->kind = TYPED_PATTERN_CHOICE;
  out->alternatives = new_patterns(inference, syntax.count);
  Bindings shared = {.start = inference->bindings.count};
  infer_pattern(inference, syntax.items[0], subject, first, &out->alternatives.items[0]);
  shared.end = inference->bindings.count;
  ARRAY(Identifier) strays = {0};
  bool uneven = false;
  for (uint32_t i = 1; i < syntax.count; i++) {
    infer_pattern(inference, syntax.items[i], subject, shared.end, &out->alternatives.items[i]);
    const uint32_t count = share_locals(inference, shared, &out->alternatives.items[i]);
    if (count < shared.end - shared.start && !uneven) {
      report_uneven(inference, shared, syntax.items[i]);
      uneven = true;
    }
    for (uint32_t j = shared.end; j < inference->bindings.count; j++) {
      const Binding *own = &inference->bindings.items[j];
      if (own->hidden < shared.start || own->hidden == NONE)
        ARRAY_PUSH(inference->scratch, &strays, own->name);
    }
    body_unbind(inference, shared.end);
  }
  // A name that was refused comes into scope all the same, so that its uses cause no more errors.
  for (uint32_t i = 0; i < strays.count; i++)
    body_bind(inference, strays.items[i], body_broken(inference), NULL);
}

void infer_pattern(Inference *inference, const Pattern *syntax, Found subject, uint32_t first, TypedPattern *out) {
  out->kind = TYPED_PATTERN_CONSTRUCT;
  out->place = syntax->place;
  switch (syntax->kind) {
  case PATTERN_WILDCARD: out->kind = TYPED_PATTERN_ANY; break;
  case PATTERN_VARIABLE:
    out->kind = TYPED_PATTERN_BIND;
    out->local = bind_variable(inference, (Identifier){syntax->variable, syntax->place}, subject.term, first);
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
  case PATTERN_CONSTRUCTOR: infer_constructor(inference, syntax, subject, first, out); break;
  case PATTERN_TUPLE: infer_tuple(inference, syntax, subject, first, out); break;
  case PATTERN_LIST: infer_list(inference, syntax, subject, first, out); break;
  case PATTERN_RANGE:
    out->kind = TYPED_PATTERN_RANGE;
    out->range.least = (int64_t)syntax->range.least.bits;
    out->range.greatest = (int64_t)syntax->range.greatest.bits;
    expect_pattern(inference, literal_term(inference, syntax->range.least), subject, syntax->place);
    break;
  case PATTERN_ALTERNATIVES: infer_alternatives(inference, syntax->alternatives, subject, first, out); break;
  case PATTERN_NAMED:
    out->kind = TYPED_PATTERN_NAMED;
    out->named.pattern = new_patterns(inference, 1).items;
    infer_pattern(inference, syntax->named.pattern, subject, first, out->named.pattern);
    out->named.place = syntax->named.name.place;
    out->named.local = bind_variable(inference, syntax->named.name, subject.term, first);
    break;
  }
  body_set_type(inference, &out->type, subject.term, &out->place);
}

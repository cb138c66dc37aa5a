// Labels: in constructions, in patterns, and after a dot.
#include "frontend/check/bodies/body.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/check/types/print.h"

#include <stdlib.h>

static uint32_t find_label(Checker *checker, uint32_t data, uint32_t constructor, Name label) {
  return map_get(&checker->label_index, checker_key(checker, data, constructor, label));
}

static void report_unknown_label(Inference *inference, const char *owner, Texts labels, Identifier label) {
  Checker *checker = inference->checker;
  Near near = {.wanted = name_text(checker, label.name)};
  for (uint32_t i = 0; i < labels.count && near_consider_name(checker, &near, labels.items[i]);)
    i++;
  body_report(inference, "E_UNBOUND", (Span){label.place, 0}, "`%s` has no field `%.*s`", owner,
              TEXT_ARGUMENTS(near.wanted));
  near_suggest(checker, &near);
}

static int compare_labels(const void *left, const void *right) {
  const Label *one = left;
  const Label *other = right;
  const uint64_t first = map_pair(one->field, one->position);
  const uint64_t second = map_pair(other->field, other->position);
  return (first > second) - (first < second);
}

static void report_missing_label(Inference *inference, const Symbol *constructor, const Label *labels, uint32_t count,
                                 Place place) {
  const CoreData *data = &inference->checker->program->data.items[constructor->index];
  const ConstructorNames *names = &data->names.constructors.items[constructor->member];
  uint32_t field = 0;
  while (field < count && labels[field].field == field)
    field++;
  const uint32_t more = names->labels.count - count - 1;
  body_report(inference, "E_ARITY", (Span){place, 0}, "`%.*s` lacks the field `%.*s`%s", TEXT_ARGUMENTS(names->name),
              TEXT_ARGUMENTS(names->labels.items[field]),
              more == 0 ? "" : text_format(inference->scratch, " and %u more", more).bytes);
  diagnostic_note(inference->checker->diagnostics, constructor->name.place, "its fields are declared here");
}

void labels_resolve(Inference *inference, const Symbol *constructor, Label *labels, uint32_t count, bool open,
                    Place place) {
  Checker *checker = inference->checker;
  const ConstructorNames names =
      checker->program->data.items[constructor->index].names.constructors.items[constructor->member];
  bool refused = false;
  for (uint32_t i = 0; i < count; i++) {
    labels[i].field = find_label(checker, constructor->index, constructor->member, labels[i].label.name);
    survey_label(checker, labels[i].label.place, constructor->index, constructor->member, labels[i].field);
    if (labels[i].field == NONE)
      report_unknown_label(inference, text_to_string(inference->scratch, names.name), names.labels, labels[i].label);
    refused |= labels[i].field == NONE;
  }
  qsort(labels, count, sizeof *labels, compare_labels);
  for (uint32_t i = 1; i < count; i++)
    if (labels[i].field != NONE && labels[i].field == labels[i - 1].field) {
      body_report(inference, "E_DUPLICATE", (Span){labels[i].label.place, 0}, "the field `%.*s` is given twice",
                  NAME_ARGUMENTS(checker, labels[i].label.name));
      diagnostic_note(checker->diagnostics, labels[i - 1].label.place, "it is first given here");
      refused = true;
    }
  if (!refused && !open && count < names.labels.count)
    report_missing_label(inference, constructor, labels, count, place);
}

// The field of each labelled argument, in the order in which they are written.
static Numbers resolve_arguments(Inference *inference, const Symbol *constructor, const Suffix *call, Place place) {
  Label *labels = ARENA_NEW(inference->scratch, Label, call->arguments.count);
  uint32_t count = 0;
  for (uint32_t i = 0; i < call->arguments.count; i++)
    if (!call->arguments.items[i].spread) {
      labels[count] = (Label){call->arguments.items[i].label, count, NONE};
      count++;
    }
  if (constructor != NULL)
    labels_resolve(inference, constructor, labels, count, count < call->arguments.count, place);
  const Numbers fields = numbers_filled(inference->checker->arena, count, NONE);
  for (uint32_t i = 0; i < count; i++)
    fields.items[labels[i].position] = labels[i].field;
  return fields;
}

static void check_updatable(Inference *inference, const Symbol *constructor, const Expression *base) {
  Checker *checker = inference->checker;
  if (checker->program->data.items[constructor->index].layout.count > 1)
    body_report(inference, "E_TYPE", span_of(base), "`..` needs a type with one constructor, and `%s` has several",
                print_symbol(checker, inference->module, checker->data.items[constructor->index].symbol));
}

Found infer_labelled(Inference *inference, const Expression *head, const Suffix *call, TypedExpression *out) {
  Checker *checker = inference->checker;
  const Symbol *constructor =
      resolve_path(checker, inference->module, SPACE_CONSTRUCTOR, &head->path, head->place, NULL);
  const Numbers fields = resolve_arguments(inference, constructor, call, head->place);
  if (constructor == NULL) {
    for (uint32_t i = 0; i < call->arguments.count; i++)
      infer(inference, call->arguments.items[i].value, NULL, new_expression(inference));
    return (Found){.term = body_broken(inference)};
  }
  Site *site = instantiate_constructor(inference, constructor, path_text(checker, &head->path)).site;
  const TermArguments *variables = site == NULL ? NULL : site->arguments;
  if (terms_exhausted(inference->terms))
    return (Found){.term = body_broken(inference)};
  const Numbers types = checker->program->data.items[constructor->index].layout.items[constructor->member];
  Term *result = body_instance(inference, checker->data.items[constructor->index].type, variables);
  out->kind = TYPED_CONSTRUCT;
  out->construct.constructor = constructor->member;
  out->construct.data = constructor->index;
  out->construct.values = new_expressions(inference, fields.count);
  out->construct.fields = fields.items;
  for (uint32_t i = 0, given = 0; i < call->arguments.count; i++) {
    const Argument *argument = &call->arguments.items[i];
    Expected expected = {result, "the constructor is declared here", constructor->name.place, site};
    if (argument->spread) {
      check_updatable(inference, constructor, argument->value);
      out->construct.base = new_expression(inference);
      out->construct.base_position = given;
      infer_argument(inference, argument->value, &expected, out->construct.base);
      continue;
    }
    const uint32_t field = fields.items[given];
    expected.term = body_instance(inference, field == NONE ? TYPE_BROKEN : types.items[field], variables);
    infer_argument(inference, argument->value, &expected, &out->construct.values.items[given++]);
  }
  return (Found){.term = result, .site = site};
}

static void report_no_field(Inference *inference, Found subject, Identifier label) {
  Checker *checker = inference->checker;
  Term *term = term_find(subject.term);
  const char *type = body_print(inference, term);
  const Span span = {label.place, 0};
  if (term_is(term, CORE_ARROW) && subject.partial != NULL) {
    body_report(inference, "E_TYPE", span, "expected a record with the field `%.*s`, found `%s`%s",
                NAME_ARGUMENTS(checker, label.name), type, missing_hint(inference, subject.partial));
    return;
  }
  const CoreData *data = term_is(term, CORE_DATA) ? &checker->program->data.items[term->applied.index] : NULL;
  if (data != NULL && !data_is_open_to(checker, term->applied.index, inference->module)) {
    body_report(inference, "E_UNBOUND", span, "the fields of `%s` are private", type);
    if (!checker->modules.items[checker->data.items[term->applied.index].module]->in_library)
      diagnostic_note(checker->diagnostics, data->names.place, "%s",
                      checker->data.items[term->applied.index].symbol->is_public
                          ? "this type is `opaque`"
                          : "this declaration is not marked `pub`");
    return;
  }
  const bool is_record = data != NULL && data->layout.count == 1;
  for (uint32_t i = 0; data != NULL && i < data->layout.count; i++) {
    if (find_label(checker, term->applied.index, i, label.name) == NONE)
      continue;
    const Text name = name_text(checker, label.name);
    body_report(inference, "E_UNBOUND", span, "`.%.*s` needs a type with one constructor, and `%s` has several",
                TEXT_ARGUMENTS(name), type);
    diagnostic_note(checker->diagnostics, (Place){0}, "`match` on it, with an arm such as `%.*s(%.*s: x, ..) => x`",
                    TEXT_ARGUMENTS(data->names.constructors.items[i].name), TEXT_ARGUMENTS(name));
    return;
  }
  report_unknown_label(inference, type, is_record ? data->names.constructors.items[0].labels : (Texts){0}, label);
  const Symbol *function = resolve_bare(checker, inference->module, SPACE_VALUE, label.name);
  const bool of_library =
      data == NULL || checker->modules.items[checker->data.items[term->applied.index].module]->in_library;
  if (function != NULL || (of_library && !term_is(term, CORE_TUPLE) && term->sort != TERM_RIGID))
    diagnostic_note(checker->diagnostics, (Place){0},
                    "a value has no methods: a function is called as `f(a, x)` or `x |> f(a)`");
  else if (data != NULL && !is_record)
    diagnostic_note(checker->diagnostics, (Place){0},
                    "it has several constructors, so it takes a `match` to look inside");
}

Term *field_select(Inference *inference, Found subject, Name name, TypedSuffix *out) {
  Checker *checker = inference->checker;
  Terms *terms = inference->terms;
  Term *term = term_find(subject.term);
  const uint32_t data = term_is(term, CORE_DATA) ? term->applied.index : NONE;
  const bool is_record = data != NONE && checker->program->data.items[data].layout.count == 1 &&
                         data_is_open_to(checker, data, inference->module);
  out->field = is_record ? find_label(checker, data, 0, name) : NONE;
  survey_label(checker, out->place, data, 0, out->field);
  if (out->field == NONE) {
    report_no_field(inference, subject, (Identifier){name, out->place});
    return body_broken(inference);
  }
  const uint32_t type = checker->program->data.items[data].layout.items[0].items[out->field];
  return body_instance(inference, type, term_arguments(terms, term_children(terms, term), term->applied.count));
}

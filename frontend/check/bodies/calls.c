// Calls, suffixes and pipes.
//
// Each argument of a generic gives its evidence on its own. It is checked against the *shape* of its parameter, which
// has a fresh unknown wherever the generic has a variable, and only then against the parameter itself. So in
// `map(fn(x) => x + 1, ["a"])` the list is not blamed for a type that the lambda chose: the two meet at the variable
// `a` of `map`, which is B017.
#include "frontend/check/bodies/pending.h"
#include "frontend/check/go/phrases.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/syntax/parser.h"

// A shape stops at this many parts, so that a use costs the same however large a parameter's type is.
enum { SHAPE_BUDGET = 32 };

// A value that `|>` hands to the next stage as its last argument.
typedef struct {
  Found found;
  Span span;
  uint32_t local;
} Piped;

// A head and the suffixes that it has been given so far.
typedef struct {
  Inference *inference;
  const Expression *head;
  Callee callee; // Named only as long as every suffix has been a call.
  Found found;
  uint32_t applied; // Arguments so far.
  uint32_t written; // Arguments in all.
  TypedExpression *out;
} Call;

static bool is_variable_of(const Site *site, const Term *term) {
  return term->sort == TERM_UNKNOWN && term->unknown.site == site;
}

static Term *shape_of(Terms *terms, const Site *site, Term *term, uint32_t *budget) {
  if (is_variable_of(site, term))
    return term_unknown(terms);
  if (term->sort != TERM_APPLIED || term->applied.arguments != site->arguments)
    return term;
  if (term->applied.count > *budget)
    return term_unknown(terms);
  *budget -= term->applied.count;
  Term **parts = term_array(terms, term->applied.count);
  for (uint32_t i = 0; i < term->applied.count; i++)
    parts[i] = shape_of(terms, site, term_children(terms, term)[i], budget);
  return term_applied(terms, term->applied.kind, term->applied.index, parts, term->applied.count);
}

void infer_argument(Inference *inference, const Expression *syntax, const Expected *parameter, TypedExpression *out) {
  if (parameter == NULL || parameter->site == NULL) {
    infer(inference, syntax, parameter, out);
    return;
  }
  // A name or a literal has no parts to hand a shape down to.
  const bool shapeless = is_variable_of(parameter->site, parameter->term) || syntax->kind == EXPRESSION_LITERAL ||
                         syntax->kind == EXPRESSION_VARIABLE;
  uint32_t budget = SHAPE_BUDGET;
  const Expected shape = expected_part(
      parameter, shapeless ? NULL : shape_of(inference->terms, parameter->site, parameter->term, &budget));
  const Found found = infer(inference, syntax, shapeless ? NULL : &shape, out);
  expect(inference, go_widen(inference, found, parameter, out), parameter, span_of(syntax));
}

// ---- Errors

static void note_declaration(const Call *call) {
  diagnostic_note(call->inference->checker->diagnostics, call->callee.declared, "`%.*s` is declared here",
                  TEXT_ARGUMENTS(call->callee.name));
}

static void report_not_callable(Call *call, Span span) {
  Inference *inference = call->inference;
  const Callee *callee = &call->callee;
  if (callee->named && call->applied == callee->arity) {
    body_report(inference, "E_ARITY", span, "`%.*s` takes %u argument%s, but is given %u", TEXT_ARGUMENTS(callee->name),
                callee->arity, plural(callee->arity), call->written);
    note_declaration(call);
  } else if (call->applied == 0) {
    body_report(inference, "E_TYPE", span_of(call->head), "this is `%s`, not a function",
                body_print(inference, call->found.term));
  } else {
    body_report(inference, "E_TYPE", span, "too many arguments: the result before this one is `%s`, not a function",
                body_print(inference, call->found.term));
  }
  call->found = (Found){.term = body_broken(inference)};
}

static void report_empty_call(Call *call, Place place) {
  Inference *inference = call->inference;
  const Callee *callee = &call->callee;
  const Span span = {place, 2};
  Term *term = term_find(call->found.term);
  if (callee->named && callee->arity == 0 && callee->is_constructor) {
    body_report(inference, "E_ARITY", span, "`%.*s` has no fields: write it without `()`",
                TEXT_ARGUMENTS(callee->name));
  } else if (callee->named && call->applied == 0 && callee->arity > 0) {
    body_report(inference, "E_ARITY", span, "`%.*s` takes %u argument%s, but is given none",
                TEXT_ARGUMENTS(callee->name), callee->arity, plural(callee->arity));
    note_declaration(call);
  } else if (term_is(term, CORE_ARROW)) {
    body_report(inference, "E_ARITY", span, "this function takes `%s`, but is given nothing",
                body_print(inference, term_children(inference->terms, term)[0]));
  } else if (term->sort != TERM_BROKEN) {
    body_report(inference, "E_TYPE", span, "this is `%s`, not a function", body_print(inference, term));
  }
  call->found = (Found){.term = body_broken(inference)};
}

static bool lacks_parameters(const Callee *callee) {
  return callee->named && callee->arity == 0 && !callee->is_constructor;
}

static Found refuse_as_value(Inference *inference, const Expression *syntax, const Callee *callee) {
  body_report(inference, "E_ARITY", span_of(syntax),
              "`%.*s` has no parameters, so it is not a value: call it as `%.*s()`", TEXT_ARGUMENTS(callee->name),
              TEXT_ARGUMENTS(callee->name));
  diagnostic_note(inference->checker->diagnostics, (Place){0}, "to pass it on, write `fn() => %.*s()`",
                  TEXT_ARGUMENTS(callee->name));
  return (Found){.term = body_broken(inference)};
}

Found infer_reference(Inference *inference, const Expression *syntax, TypedExpression *out) {
  if (go_is_head(inference, syntax))
    return infer_postfix(inference, syntax, out);
  Callee callee;
  const Found found = infer_name(inference, syntax, &callee, out);
  return lacks_parameters(&callee) ? refuse_as_value(inference, syntax, &callee) : found;
}

// ---- Suffixes

static TypedSuffix *add_suffix(Call *call, TypedSuffixKind kind, Place place) {
  TypedSuffix *suffix = &call->out->postfix.suffixes[call->out->postfix.count++];
  suffix->kind = kind;
  suffix->place = place;
  if (kind == TYPED_SUFFIX_APPLY || kind == TYPED_SUFFIX_INDEX)
    suffix->operand = new_expression(call->inference);
  return suffix;
}

// Moves on past one parameter, and returns what is expected of it.
static Expected take_parameter(Call *call, Span span) {
  Inference *inference = call->inference;
  Terms *terms = inference->terms;
  if (term_find(call->found.term)->sort == TERM_UNKNOWN) {
    Term *arrow = term_arrow(terms, term_unknown(terms), term_unknown(terms));
    expect(inference, (Found){.term = arrow}, &(Expected){.term = call->found.term}, span);
  }
  Term **parts = term_parts(terms, call->found.term, CORE_ARROW, 0, 2);
  if (parts == NULL && term_find(call->found.term)->sort != TERM_BROKEN && !inference->at_limit)
    report_not_callable(call, span);
  Expected parameter = {.term = parts == NULL ? body_broken(inference) : parts[0], .site = call->found.site};
  if (call->callee.named && call->applied < call->callee.arity) {
    parameter.reason =
        call->callee.is_constructor ? "the constructor is declared here" : "the function is declared here";
    parameter.place = call->callee.declared;
  }
  call->found = (Found){.term = parts == NULL ? parameter.term : parts[1], .site = call->found.site};
  call->applied++;
  return parameter;
}

// Whether `f()` can mean `f(())`. A named function's own parameter must say so: `id()` is surely a mistake.
static bool takes_unit(const Call *call) {
  Term *term = term_find(call->found.term);
  if (!term_is(term, CORE_ARROW))
    return term->sort == TERM_UNKNOWN;
  const Term *parameter = term_find(term_children(call->inference->terms, term)[0]);
  const bool is_declared = call->callee.named && call->applied < call->callee.arity;
  return term_is(parameter, CORE_UNIT) || (parameter->sort == TERM_UNKNOWN && !is_declared);
}

static void apply_argument(Call *call, const Expression *argument) {
  const Expected parameter = take_parameter(call, span_of(argument));
  TypedSuffix *suffix = add_suffix(call, TYPED_SUFFIX_APPLY, call->head->place);
  infer_argument(call->inference, argument, &parameter, suffix->operand);
  body_set_type(call->inference, &suffix->type, call->found.term, &suffix->place);
}

static void apply_arguments(Call *call, const Suffix *syntax) {
  Inference *inference = call->inference;
  if (syntax->labelled) {
    body_report(inference, "E_SYNTAX", (Span){syntax->place, 0}, "only a constructor takes labels and `..`");
    call->found = (Found){.term = body_broken(inference)};
  }
  if (syntax->arguments.count == 0 && takes_unit(call))
    apply_argument(call, &(Expression){.kind = EXPRESSION_UNIT, .place = syntax->place, .end = syntax->place});
  else if (syntax->arguments.count == 0)
    report_empty_call(call, syntax->place);
  for (uint32_t i = 0; i < syntax->arguments.count; i++)
    apply_argument(call, syntax->arguments.items[i].value);
}

static void apply_piped(Call *call, const Piped *piped) {
  Inference *inference = call->inference;
  const Expected parameter = take_parameter(call, span_of(call->head));
  TypedSuffix *suffix = add_suffix(call, TYPED_SUFFIX_APPLY, call->head->place);
  *suffix->operand = (TypedExpression){.kind = TYPED_LOCAL, .place = piped->span.place, .local = piped->local};
  const Found found = go_widen(inference, piped->found, &parameter, suffix->operand);
  expect(inference, found, &parameter, piped->span);
  body_set_type(inference, &suffix->operand->type, found.term, &suffix->place);
  body_set_type(inference, &suffix->type, call->found.term, &suffix->place);
}

// Notes in the result that a named callee still lacks arguments.
static void mark_partial(Call *call, bool single) {
  const Callee *callee = &call->callee;
  if (callee->named && call->applied < callee->arity && call->applied > 0) {
    const Partial partial = {callee->name, callee->arity - call->applied, single};
    call->found.partial = arena_copy(call->inference->scratch, &partial, sizeof partial);
  }
}

static void select_part(Call *call, const Suffix *syntax) {
  Inference *inference = call->inference;
  static const TypedSuffixKind KINDS[] = {
      [SUFFIX_INDEX] = TYPED_SUFFIX_INDEX, [SUFFIX_FIELD] = TYPED_SUFFIX_FIELD, [SUFFIX_TRY] = TYPED_SUFFIX_TRY};
  TypedSuffix *suffix = add_suffix(call, KINDS[syntax->kind], syntax->place);
  const Span span = {syntax->place, 0};
  Term *term = NULL;
  if (syntax->kind == SUFFIX_INDEX)
    term = infer_index(inference, call->found, span, syntax->index, suffix->operand);
  else if (syntax->kind == SUFFIX_TRY)
    term = infer_try(inference, call->found, span, suffix);
  else
    term = pending_add(inference, &(Pending){.kind = PENDING_FIELD,
                                             .span = span,
                                             .subject = call->found,
                                             .selection = {.field = syntax->field, .suffix = suffix}});
  body_set_type(inference, &suffix->type, term, &suffix->place);
  survey_value(inference, syntax->place, term);
  call->found = (Found){.term = term};
  call->callee.named = false;
}

static bool is_name(const Expression *head) {
  return head->kind == EXPRESSION_VARIABLE || head->kind == EXPRESSION_CONSTRUCTOR;
}

// Checks the head, with the first suffix where the two make one thing: `f()` and `P(x: 1)`. Returns how many suffixes
// that took. For a name, it leaves the type in `out` unset, so that `out` can still move.
static uint32_t infer_head(Call *call, const Suffix *first, TypedExpression *out) {
  Inference *inference = call->inference;
  const Expression *head = call->head;
  if (!is_name(head)) {
    call->found = infer(inference, head, NULL, out);
    return 0;
  }
  const bool called = first != NULL && first->kind == SUFFIX_CALL;
  bool taken = called && first->labelled && head->kind == EXPRESSION_CONSTRUCTOR;
  out->place = head->place;
  call->found = taken ? infer_labelled(inference, head, first, out) : infer_name(inference, head, &call->callee, out);
  if (lacks_parameters(&call->callee)) {
    taken = called && first->arguments.count == 0;
    if (first != NULL && !called)
      call->found = refuse_as_value(inference, head, &call->callee);
  }
  return taken;
}

// For a use of Go to take as its last argument.
static const Operand *piped_operand(Inference *inference, const Piped *piped) {
  if (piped == NULL)
    return NULL;
  Operand *operand = ARENA_NEW(inference->scratch, Operand, 1);
  *operand = (Operand){.term = piped->found.term, .span = piped->span, .value = new_expression(inference)};
  *operand->value = (TypedExpression){.kind = TYPED_LOCAL, .place = piped->span.place, .local = piped->local};
  body_set_type(inference, &operand->value->type, operand->term, &operand->value->place);
  return operand;
}

static void apply_suffix(Call *call, GoRest *rest, const Suffix *first) {
  const Suffix *suffix = rest->next;
  survey_subject(call->inference, suffix->place, call->found.term);
  if (go_is_suffix(call->inference, suffix, call->found.term)) {
    const TypedGo *origin = typed_go_result(call->out);
    call->found =
        go_infer_suffix(call->inference, call->found, origin, rest, add_suffix(call, TYPED_SUFFIX_GO, suffix->place));
    call->callee.named = false;
    return;
  }
  if (suffix->kind == SUFFIX_CALL)
    apply_arguments(call, suffix);
  else
    select_part(call, suffix);
  mark_partial(call, suffix == first);
  rest->next++;
}

// Any expression, as a head with suffixes or with none, and then applied to `piped` unless that is NULL.
static Found infer_call(Inference *inference, const Expression *syntax, const Piped *piped, TypedExpression *out) {
  const Expression *written = syntax;
  syntax = go_split_path(inference, written);
  const bool is_postfix = syntax->kind == EXPRESSION_POSTFIX;
  const Suffix *suffixes = is_postfix ? syntax->postfix.suffixes.items : NULL;
  GoRest rest = {suffixes, is_postfix ? suffixes + syntax->postfix.suffixes.count : NULL,
                 piped_operand(inference, piped), written};
  Call call = {inference, is_postfix ? syntax->postfix.subject : syntax, .out = out};
  TypedExpression *head = new_expression(inference);
  if (go_is_head(inference, call.head))
    call.found = go_infer_head(inference, call.head, &rest, head);
  else if (infer_head(&call, suffixes, head) > 0)
    rest.next++;
  if (rest.piped == NULL && rest.next == rest.end) {
    *out = *head;
    return call.found;
  }
  if (is_name(call.head))
    body_set_type(inference, &head->type, call.found.term, &head->place);
  call.written = rest.piped != NULL;
  uint32_t others = 0; // Suffixes that have no written argument.
  for (const Suffix *suffix = rest.next; suffix != rest.end; suffix++)
    if (suffix->kind == SUFFIX_CALL && suffix->arguments.count > 0)
      call.written += suffix->arguments.count;
    else
      others++;
  *out = (TypedExpression){.kind = TYPED_POSTFIX, .place = syntax->place, .postfix.head = head};
  out->postfix.suffixes = ARENA_NEW(inference->checker->arena, TypedSuffix, call.written + others);
  while (rest.next != rest.end)
    apply_suffix(&call, &rest, suffixes);
  if (rest.piped != NULL) {
    apply_piped(&call, piped);
    mark_partial(&call, false);
  }
  return call.found;
}

Found infer_postfix(Inference *inference, const Expression *syntax, TypedExpression *out) {
  return infer_call(inference, syntax, NULL, out);
}

// No operator gives a function, so a stage with one at its top was meant to end before it.
static bool refuse_operator_stage(Inference *inference, const Expression *stage) {
  if (stage->kind != EXPRESSION_CHAIN || stage->parenthesized)
    return false;
  while (stage->chain.first->kind == EXPRESSION_CHAIN && !stage->chain.first->parenthesized)
    stage = stage->chain.first;
  const char *sign = operator_spelling(stage->chain.links.items[0].operation);
  body_report(inference, "E_TYPE", (Span){stage->chain.links.items[0].place, 0},
              "`%s` binds tighter than `|>`, so it is part of this stage, which is then no function", sign);
  diagnostic_note(inference->checker->diagnostics, (Place){0}, "put the pipeline in parentheses: `(x |> f) %s y`",
                  sign);
  return true;
}

Found infer_pipe(Inference *inference, const Expression *syntax, TypedExpression *out) {
  out->kind = TYPED_BLOCK;
  out->block.count = syntax->chain.links.count;
  out->block.items = ARENA_NEW(inference->checker->arena, TypedItem, out->block.count);
  TypedExpression *value = new_expression(inference);
  Piped piped = {infer(inference, syntax->chain.first, NULL, value), span_of(syntax->chain.first), 0};
  for (uint32_t i = 0; i < out->block.count; i++) {
    const Expression *stage = syntax->chain.links.items[i].operand;
    piped.local = bind_temporary(inference, value, piped.found.term, &out->block.items[i]);
    value = new_expression(inference);
    if (refuse_operator_stage(inference, stage))
      piped.found = (Found){.term = body_broken(inference)};
    else
      piped.found = infer_call(inference, stage, &piped, value);
    piped.span = span_of(stage);
    body_set_type(inference, &value->type, piped.found.term, &value->place);
  }
  out->block.result = value;
  return piped.found;
}

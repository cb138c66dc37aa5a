// Loops, jumps and `?`. What a `for` goes over, and what a `?` follows, may be settled later in the declaration.
#include "frontend/check/bodies/pending.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"

// ---- What a `for` goes over

// The library's module for the type, or NONE.
static uint32_t home_module(Checker *checker, const Term *type) {
  if (term_is(type, CORE_VEC) || term_is(type, CORE_TEXT))
    return module_standard(checker, table_intern(&checker->names, text_of(built_in_name(type->applied.kind))));
  const uint32_t module = term_is(type, CORE_DATA) ? checker->data.items[type->applied.index].module : NONE;
  return module != NONE && checker->modules.items[module]->in_library ? module : NONE;
}

// The type of its first parameter. A module may declare more types than the one that it walks.
static const Type *walked_type(const Checker *checker, const Function *function) {
  return type_get(&checker->types, type_get(&checker->types, function->type)->children[0]);
}

// Fills `loop->walk`, but for the type arguments. Returns `loopAt`, or NULL if the type has none.
static const Function *find_walk(Checker *checker, const Term *type, Loop *loop) {
  static const char *const NAMES[WALK_COUNT] = {"loopLimit", "loopHas", "loopAt", "loopNext"};
  const uint32_t module = home_module(checker, type);
  for (uint32_t i = 0; i < WALK_COUNT && module != NONE; i++) {
    const Symbol *symbol = symbol_find(checker, module, SPACE_VALUE, table_intern(&checker->names, text_of(NAMES[i])));
    if (symbol == NULL)
      continue;
    const Type *walked = walked_type(checker, &function_signed(checker, symbol->index)->function);
    if (walked->kind != type->applied.kind || walked->index != type->applied.index)
      return NULL;
    function_reach(checker, symbol->index);
    loop->walk[i] = ARENA_NEW(checker->arena, Use, 1);
    loop->walk[i]->index = symbol->index;
  }
  return loop->walk[WALK_AT] == NULL ? NULL : checker->program->functions.items[loop->walk[WALK_AT]->index];
}

Term *settle_iteration(Inference *inference, const Pending *pending, Term *subject) {
  Checker *checker = inference->checker;
  Loop *loop = pending->selection.loop;
  loop->kind = body_is_list(inference, subject) ? LOOP_LIST : LOOP_INDEXED;
  if (loop->kind == LOOP_LIST)
    return term_children(inference->terms, subject)[0];
  const Function *at = find_walk(checker, subject, loop);
  if (at != NULL) {
    const uint32_t after_collection = type_get(&checker->types, at->type)->children[1];
    const uint32_t count = subject->applied.count;
    return body_instance(
        inference, type_get(&checker->types, after_collection)->children[1],
        count == 0 ? NULL : term_arguments(inference->terms, term_children(inference->terms, subject), count));
  }
  body_report(inference, "E_TYPE", pending->span,
              "`for` takes a range, List, Vec, Text, Set, Map, HashSet or HashMap, not `%s`%s",
              body_print(inference, subject), missing_hint(inference, pending->subject.partial));
  if (term_is(subject, CORE_INT))
    diagnostic_note(checker->diagnostics, (Place){0}, "`for i in 0..n` counts");
  else
    advise_on_found(inference, subject);
  return body_broken(inference);
}

void finish_iteration(Inference *inference, const Pending *pending, uint32_t type) {
  Checker *checker = inference->checker;
  const Type *collection = type_get(&checker->types, type);
  Numbers holes = {0};
  for (uint32_t i = 0; i < collection->child_count; i++)
    if (term_find(term_children(inference->terms, term_find(pending->subject.term))[i])->sort == TERM_UNKNOWN)
      ARRAY_PUSH(checker->arena, &holes, i);
  for (uint32_t i = 0; i < WALK_COUNT; i++) {
    Use *use = pending->selection.loop->walk[i];
    if (use == NULL || collection->child_count == 0)
      continue;
    use->arguments = numbers_copy(checker->arena, collection->children, collection->child_count);
    use->defaulted = holes;
  }
}

// ---- Loops

// Returns the type of the elements.
static Term *infer_sequence(Inference *inference, const Expression *syntax, Loop *loop) {
  if (syntax->loop.limit == NULL) {
    const Found subject = infer(inference, syntax->loop.subject, NULL, loop->subject);
    return pending_add(inference, &(Pending){.kind = PENDING_ITERATION,
                                             .span = span_of(syntax->loop.subject),
                                             .subject = subject,
                                             .selection = {.loop = loop}});
  }
  const Expected end = {.term = term_ground(inference->terms, CORE_INT), .reason = "a range is of `Int`"};
  loop->kind = LOOP_RANGE;
  loop->inclusive = syntax->loop.inclusive;
  loop->limit = new_expression(inference);
  infer(inference, syntax->loop.subject, &end, loop->subject);
  infer(inference, syntax->loop.limit, &end, loop->limit);
  return end.term;
}

Found infer_loop(Inference *inference, const Expression *syntax, TypedExpression *out) {
  Loop *loop = ARENA_NEW(inference->checker->arena, Loop, 1);
  *loop = (Loop){.kind = LOOP_WHILE, .subject = new_expression(inference), .body = new_expression(inference)};
  out->kind = TYPED_LOOP;
  out->loop = loop;
  const uint32_t first = inference->bindings.count;
  if (syntax->kind == EXPRESSION_FOR) {
    const Found element = {.term = infer_sequence(inference, syntax, loop)};
    loop->pattern = new_patterns(inference, 1).items;
    infer_pattern(inference, syntax->loop.pattern, element, first, loop->pattern);
  }

  const Exits outer = inference->exits;
  inference->exits.in_loop = true;
  inference->exits.has_break = false;
  if (syntax->kind == EXPRESSION_WHILE)
    infer_condition(inference, syntax->loop.subject, loop->subject);
  const Expected unit = {.term = term_ground(inference->terms, CORE_UNIT),
                         .reason = "a loop's body is `Unit`; a `;` after its last expression drops the value"};
  infer(inference, syntax->loop.body, &unit, loop->body);
  body_unbind(inference, first);

  const Expression *subject = syntax->loop.subject;
  const bool always = syntax->kind == EXPRESSION_WHILE && subject->kind == EXPRESSION_BOOL && subject->truth;
  out->leaves = always && !inference->exits.has_break;
  loop->returns = inference->exits.return_count > outer.return_count;
  inference->exits.in_loop = outer.in_loop;
  inference->exits.has_break = outer.has_break;
  return (Found){.term = out->leaves ? term_unknown(inference->terms) : unit.term};
}

// ---- Jumps

// What the nearest function or lambda gives. Counts one more way out of it.
static Expected leave_function(Inference *inference, Place place) {
  Exits *exits = &inference->exits;
  exits->return_count++;
  if (exits->result.term == NULL)
    exits->result =
        (Expected){term_unknown(inference->terms), "the lambda's result takes its type from this", place, NULL};
  return exits->result;
}

static void infer_return(Inference *inference, const Expression *syntax, TypedExpression *out) {
  if (!inference->exits.in_function)
    body_report(inference, "E_SYNTAX", span_of(syntax), "`return` stands only in a function or a lambda");
  const Expression unit = {.kind = EXPRESSION_UNIT, .place = syntax->place, .end = syntax->end};
  const Expected result = leave_function(inference, syntax->place);
  out->kind = TYPED_RETURN;
  out->returned = new_expression(inference);
  infer(inference, syntax->operand == NULL ? &unit : syntax->operand, &result, out->returned);
}

Found infer_jump(Inference *inference, const Expression *syntax, TypedExpression *out) {
  out->leaves = true;
  if (syntax->kind == EXPRESSION_RETURN) {
    infer_return(inference, syntax, out);
    return (Found){.term = term_unknown(inference->terms)};
  }
  const bool breaks = syntax->kind == EXPRESSION_BREAK;
  out->kind = breaks ? TYPED_BREAK : TYPED_CONTINUE;
  inference->exits.has_break |= breaks;
  if (!inference->exits.in_loop) {
    body_report(inference, "E_SYNTAX", span_of(syntax), "`%s` stands only in a `for` or a `while`",
                breaks ? "break" : "continue");
    diagnostic_note(inference->checker->diagnostics, (Place){0},
                    "it cannot leave a lambda or an inner function; `return` does that");
  }
  return (Found){.term = term_unknown(inference->terms)};
}

// ---- `?`

Term *infer_try(Inference *inference, Found subject, Span span, TypedSuffix *out) {
  if (!inference->exits.in_function) {
    body_report(inference, "E_TYPE", span, "`?` needs a function or a lambda to leave, and a constant is neither");
    return body_broken(inference);
  }
  Pending pending = {.kind = PENDING_TRY, .span = span, .subject = subject, .selection = {.suffix = out}};
  out->crashes = inference->exits.in_test;
  if (!out->crashes) {
    const Expected result = leave_function(inference, span.place);
    pending.selection.left = arena_copy(inference->scratch, &result, sizeof result);
  }
  return pending_add(inference, &pending);
}

static bool is_data(const Term *term, uint32_t data) {
  return term_is(term, CORE_DATA) && term->applied.index == data;
}

// `Option(_)`, or with an `error` that is not NULL, `Result(_, error)`.
static Term *failure_type(Inference *inference, Term *error) {
  const CheckedProgram *program = inference->checker->program;
  Terms *terms = inference->terms;
  if (error == NULL)
    return term_applied_to(terms, CORE_DATA, program->prelude.option, term_unknown(terms));
  Term **parts = term_array(terms, 2);
  parts[0] = term_unknown(terms);
  parts[1] = error;
  return term_applied(terms, CORE_DATA, program->prelude.result, parts, 2);
}

Term *default_for_try(Inference *inference, const Pending *pending) {
  const Expected *left = pending->selection.left;
  const bool gives_option = left != NULL && is_data(term_find(left->term), inference->checker->program->prelude.option);
  return failure_type(inference, gives_option ? NULL : term_unknown(inference->terms));
}

static const char *advice_on_passing(const Inference *inference, const Term *result, bool from_option) {
  const CheckedProgram *program = inference->checker->program;
  if (is_data(result, program->prelude.result))
    return from_option ? "`Option.toResult(error, x)?` gives `None` an error"
                       : "`Result.mapError(f, x)?` converts the error";
  if (is_data(result, program->prelude.option))
    return "`Result.toOption(x)?` drops the error";
  return from_option ? "give the function an `Option` for its result, or use `match` or `withDefault`"
                     : "give the function a `Result` for its result, or use `match` or `Result.expect`";
}

Term *settle_try(Inference *inference, const Pending *pending, Term *subject) {
  const CheckedProgram *program = inference->checker->program;
  const bool is_option = is_data(subject, program->prelude.option);
  if (!is_option && !is_data(subject, program->prelude.result)) {
    body_report(inference, "E_TYPE", pending->span, "`?` takes a `Result` or an `Option`, not `%s`%s",
                body_print(inference, subject), missing_hint(inference, pending->subject.partial));
    return body_broken(inference);
  }
  Term **parts = term_children(inference->terms, subject);
  const Expected *left = pending->selection.left;
  if (left == NULL)
    return parts[0];
  Term *failure = failure_type(inference, is_option ? NULL : parts[1]);
  if (inference->at_limit)
    return body_broken(inference);
  Unification unification = {.terms = inference->terms};
  const UnifyOutcome outcome = term_unify(&unification, left->term, failure);
  if (terms_exhausted(inference->terms)) {
    meet_limit(inference, pending->span.place);
  } else if (outcome != UNIFY_AGREED) {
    Diagnostics *diagnostics = inference->checker->diagnostics;
    body_report(inference, "E_TYPE", pending->span, "this `?` leaves with `%s`, but the result here is `%s`",
                body_print(inference, failure), body_print(inference, left->term));
    if (left->reason != NULL)
      diagnostic_note(diagnostics, left->place, "%s", left->reason);
    diagnostic_note(diagnostics, (Place){0}, "%s", advice_on_passing(inference, term_find(left->term), is_option));
  }
  pending_wake(inference);
  return parts[0];
}

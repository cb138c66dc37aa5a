// Lambdas, inner functions, and the generalization of `let f = fn(x) => e;`.
#include "frontend/check/bodies/pending.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/types/freeze.h"

BodyScope *scope_enter(Inference *inference, Function *function, Texts variables) {
  Terms *terms = inference->terms;
  BodyScope *parent = inference->scope;
  BodyScope *scope = ARENA_NEW(inference->scratch, BodyScope, 1);
  *scope = (BodyScope){.parent = parent, .function = function, .named = parent == NULL ? NULL : parent->named};
  if (variables.count > 0 || parent == NULL) {
    const uint32_t inherited = parent == NULL ? 0 : parent->named->count;
    Term **named = term_array(terms, inherited + variables.count);
    for (uint32_t i = 0; i < inherited; i++)
      named[i] = parent->named->terms[i];
    for (uint32_t i = 0; i < variables.count; i++)
      named[inherited + i] = term_rigid(terms, variables.items[i]);
    scope->rigids = (TermList){named + inherited, variables.count, 0};
    scope->named = term_arguments(terms, named, inherited + variables.count);
  }
  ARRAY_PUSH(inference->scratch, &inference->scopes, scope);
  inference->scope = scope;
  return scope;
}

// The type of a parameter, of which `given` may be NULL: nothing is known beside its annotation.
static Term *parameter_type(Inference *inference, const Parameter *parameter, const Expected *given) {
  if (parameter->type == NULL)
    return given != NULL ? given->term : term_unknown(inference->terms);
  const Found annotation = {.term = annotation_expects(inference, parameter->type).term};
  return expect(inference, annotation, given, (Span){parameter->type->place, 0}).term;
}

static Term *curry(Terms *terms, Term **parameters, uint32_t count, Term *result) {
  for (uint32_t i = count; i-- > 0;)
    result = term_arrow(terms, parameters[i], result);
  return result;
}

// Checks what a `return` would leave. The term of `result` may be NULL, for any type.
static Term *infer_function_body(Inference *inference, const Expression *syntax, const Expected *result,
                                 TypedExpression *out) {
  const Exits outer = inference->exits;
  const bool is_test = !outer.in_function && inference->definition->declaration->kind == DECLARATION_TEST;
  inference->exits = (Exits){.result = *result, .in_function = true, .in_test = is_test};
  Found found = infer(inference, syntax, result->term == NULL ? NULL : result, out);
  if (result->term == NULL && inference->exits.result.term != NULL) {
    const bool has_last = syntax->kind == EXPRESSION_BLOCK && syntax->block.result != NULL;
    found = expect(inference, found, &inference->exits.result, span_of(has_last ? syntax->block.result : syntax));
  }
  inference->exits = outer;
  return found.term;
}

Found infer_lambda(Inference *inference, const Expression *syntax, const Expected *expected, TypedExpression *out) {
  Terms *terms = inference->terms;
  const Parameters parameters = syntax->lambda.parameters;
  Term **types = term_array(terms, parameters.count);
  const uint32_t first = inference->bindings.count;
  Term *rest = expected == NULL ? NULL : expected->term;
  out->kind = TYPED_LAMBDA;
  out->lambda.parameters = new_patterns(inference, parameters.count);
  out->lambda.body = new_expression(inference);
  for (uint32_t i = 0; i < parameters.count; i++) {
    Term **arrow = rest == NULL ? NULL : term_parts(terms, rest, CORE_ARROW, 0, 2);
    const Expected given = arrow == NULL ? (Expected){0} : expected_part(expected, arrow[0]);
    types[i] = parameter_type(inference, &parameters.items[i], arrow == NULL ? NULL : &given);
    infer_pattern(inference, parameters.items[i].pattern, (Found){.term = types[i]}, first,
                  &out->lambda.parameters.items[i]);
    rest = arrow == NULL ? NULL : arrow[1];
  }
  const Expected wanted = rest == NULL ? (Expected){0} : expected_part(expected, rest);
  Term *result = infer_function_body(inference, syntax->lambda.body, &wanted, out->lambda.body);
  body_unbind(inference, first);
  return (Found){.term = rest != NULL ? expected->term : curry(terms, types, parameters.count, result)};
}

void infer_function(Inference *inference, const FunctionSyntax *syntax, Term *type, Function *out) {
  const TypeSyntax *written = syntax->signature != NULL ? syntax->signature : syntax->result;
  Expected expected = {.term = type};
  if (written != NULL)
    expected = (Expected){type, "expected because of this signature", written->place, NULL};
  else if (syntax == inference->definition->syntax && inference->definition->declaration->kind == DECLARATION_TEST)
    expected.reason = "a test gives no value: `assert(c)` and `assertEqual(got, wanted)` check one";
  const uint32_t first = inference->bindings.count;
  out->parameters = new_patterns(inference, syntax->parameters.count);
  out->body = new_expression(inference);
  for (uint32_t i = 0; i < syntax->parameters.count; i++) {
    Term **arrow = term_parts(inference->terms, expected.term, CORE_ARROW, 0, 2);
    const Expected given = expected_part(&expected, arrow == NULL ? body_broken(inference) : arrow[0]);
    if (syntax->signature != NULL)
      parameter_type(inference, &syntax->parameters.items[i], &given);
    infer_pattern(inference, syntax->parameters.items[i].pattern, (Found){.term = given.term}, first,
                  &out->parameters.items[i]);
    expected.term = arrow == NULL ? given.term : arrow[1];
  }
  infer_function_body(inference, syntax->body, &expected, out->body);
  body_unbind(inference, first);
}

// ---- Inner functions

typedef struct {
  TypeNames names;
  Bounds bounds;
  Scheme scheme;
  Term *inferred; // Its one type, if its signature is not full.
} Inner;

static void sign_full(Inference *inference, const FunctionSyntax *syntax, Inner *inner) {
  const TermArguments *outer = inference->scope->named;
  Scheme *scheme = &inner->scheme;
  scheme->type = written_signature(inference->checker, &inner->names, syntax);
  scheme->count = outer->count + inner->names.own.count;
  scheme->fixed = term_array(inference->terms, scheme->count);
  Text *names = ARENA_NEW(inference->scratch, Text, scheme->count);
  for (uint32_t i = 0; i < outer->count; i++)
    scheme->fixed[i] = outer->terms[i];
  for (uint32_t i = outer->count; i < scheme->count; i++)
    names[i] = inner->names.own.items[i - outer->count];
  scheme->names = names;
}

// The scheme is a last variable, fixed to the function's one type. Those before it are there for bounds to name.
static void sign_partial(Inference *inference, const FunctionSyntax *syntax, Inner *inner) {
  Terms *terms = inference->terms;
  const TermArguments *outer = inference->scope->named;
  Term **parameters = term_array(terms, syntax->parameters.count);
  for (uint32_t i = 0; i < syntax->parameters.count; i++)
    parameters[i] = parameter_type(inference, &syntax->parameters.items[i], NULL);
  Term *result = syntax->result == NULL ? term_unknown(terms) : annotation_expects(inference, syntax->result).term;
  inner->inferred = curry(terms, parameters, syntax->parameters.count, result);
  inner->scheme.type = type_variable(terms->types, outer->count);
  inner->scheme.count = outer->count + 1;
  inner->scheme.fixed = term_array(terms, inner->scheme.count);
  for (uint32_t i = 0; i < outer->count; i++)
    inner->scheme.fixed[i] = outer->terms[i];
  inner->scheme.fixed[outer->count] = inner->inferred;
}

static void sign_inner(Inference *inference, const FunctionSyntax *syntax, uint32_t first, Inner *inner,
                       Function *out) {
  Checker *checker = inference->checker;
  *out = (Function){.name = name_text(checker, syntax->name.name),
                    .place = syntax->name.place,
                    .in_library = inference->definition->function.in_library,
                    .arity = syntax->parameters.count};
  inner->names = type_names_start(checker, inference->module, inference->names);
  if (signature_is_full(syntax))
    sign_full(inference, syntax, inner);
  else
    sign_partial(inference, syntax, inner);
  inner->bounds = written_bounds(checker, &inner->names, syntax->bounds);
  inner->scheme.bounds = inner->bounds.items;
  inner->scheme.bound_count = inner->bounds.count;
  inner->scheme.function = out;
  const Binding *earlier = body_find(inference, syntax->name.name);
  if (earlier != NULL && (uint32_t)(earlier - inference->bindings.items) >= first)
    report_duplicate(checker, "", syntax->name, earlier->name.place);
  out->local = body_bind(inference, syntax->name, NULL, &inner->scheme);
}

void infer_inner_functions(Inference *inference, const Item *items, uint32_t count, TypedItem *out) {
  Inner *inners = ARENA_NEW(inference->scratch, Inner, count);
  TypeNames *outer = inference->names;
  const uint32_t first = inference->bindings.count;
  *out = (TypedItem){.kind = TYPED_ITEM_FUNCTIONS,
                     .functions = ARENA_NEW(inference->checker->arena, Function, count),
                     .function_count = count};
  // Every unknown of a signature is thus older than every rigid variable of the group, and cannot come to hold one.
  for (uint32_t i = 0; i < count; i++)
    sign_inner(inference, items[i].function, first, &inners[i], &out->functions[i]);
  for (uint32_t i = 0; i < count; i++) {
    Function *function = &out->functions[i];
    BodyScope *scope = scope_enter(inference, function, inners[i].names.own);
    scope->bounds = inners[i].bounds;
    inference->names = &inners[i].names;
    Term *type = inners[i].inferred;
    if (type == NULL)
      type = body_instance(inference, inners[i].scheme.type, scope->named);
    inference->local_terms.items[function->local] = type;
    body_set_type(inference, &function->type, type, &function->place);
    infer_function(inference, items[i].function, type, function);
    inference->names = outer;
    inference->scope = scope->parent;
  }
}

// ---- Generalization

// Turns the unknowns of `type` that are younger than `boundary` into the variables of the scope.
static Scheme *generalize(Inference *inference, Term *type, uint32_t boundary, BodyScope *scope) {
  Freezer freezer = freezer_start(inference->terms, boundary);
  Scheme *scheme = ARENA_NEW(inference->scratch, Scheme, 1);
  scheme->type = inference->at_limit ? TYPE_BROKEN : term_freeze(&freezer, type);
  if (terms_exhausted(inference->terms)) {
    meet_limit(inference, scope->function->place);
    scheme->type = TYPE_BROKEN;
  }
  Text *names = ARENA_NEW(inference->scratch, Text, freezer.variables.count);
  scheme->count = freezer.variables.count;
  scheme->fixed = freezer.variables.items;
  scheme->names = names;
  scheme->function = scope->function;
  for (uint32_t i = 0; i < scheme->count; i++) {
    Term *term = scheme->fixed[i];
    if (term->sort != TERM_UNKNOWN || term->rank <= boundary)
      continue;
    names[i] = made_up_variable(inference->checker, scope->rigids.count);
    term->sort = TERM_RIGID;
    term->rigid.name = names[i];
    ARRAY_PUSH(inference->scratch, &scope->rigids, term);
    scheme->fixed[i] = NULL;
  }
  return scheme;
}

void infer_let_lambda(Inference *inference, const Item *item, TypedItem *out) {
  const Identifier name = {item->let.pattern->variable, item->let.pattern->place};
  Function *function = ARENA_NEW(inference->checker->arena, Function, 1);
  *function = (Function){.name = name_text(inference->checker, name.name),
                         .place = name.place,
                         .in_library = inference->definition->function.in_library,
                         .is_lambda = true,
                         .arity = item->let.value->lambda.parameters.count};
  *out = (TypedItem){.kind = TYPED_ITEM_FUNCTIONS, .functions = function, .function_count = 1};
  const Expected annotation = item->let.type == NULL ? (Expected){0} : annotation_expects(inference, item->let.type);
  const uint32_t boundary = terms_tick(inference->terms);
  const uint32_t first_pending = inference->pendings.count;
  BodyScope *scope = scope_enter(inference, function, (Texts){0});
  TypedExpression *lambda = new_expression(inference);
  Term *type = infer(inference, item->let.value, item->let.type == NULL ? NULL : &annotation, lambda).term;
  inference->scope = scope->parent;
  function->parameters = lambda->lambda.parameters;
  function->body = lambda->lambda.body;
  body_set_type(inference, &function->type, type, &function->place);
  pending_hold_back(inference, first_pending, boundary);
  function->local = body_bind(inference, name, type, generalize(inference, type, boundary, scope));
}

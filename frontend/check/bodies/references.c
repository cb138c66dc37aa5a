// Names in expressions. Each use of a generic takes fresh unknowns, and a Site that remembers their evidence.
#include "frontend/check/bodies/pending.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/graph/graph.h"

// Sets `*given` to the terms of the scheme's variables, or NULL if it has none.
static Found instantiate(Inference *inference, const Scheme *scheme, Text name, const TermArguments **given) {
  Terms *terms = inference->terms;
  Site *site = NULL;
  *given = NULL;
  if (scheme->count == 0)
    return (Found){.term = body_instance(inference, scheme->type, NULL)};
  if (terms_exhausted(terms))
    return (Found){.term = body_broken(inference)};
  Term **arguments = term_array(terms, scheme->count);
  for (uint32_t i = 0; i < scheme->count; i++) {
    arguments[i] = scheme->fixed == NULL ? NULL : scheme->fixed[i];
    if (arguments[i] != NULL)
      continue;
    if (site == NULL)
      site = ARENA_NEW(inference->scratch, Site, 1);
    arguments[i] = term_unknown(terms);
    arguments[i]->unknown.site = site;
    arguments[i]->unknown.position = i;
  }
  *given = term_arguments(terms, arguments, scheme->count);
  if (site != NULL)
    *site = (Site){.name = name,
                   .names = scheme->names,
                   .evidence = ARENA_NEW(inference->scratch, Evidence, scheme->count),
                   .arguments = *given};
  return (Found){.term = body_instance(inference, scheme->type, *given), .site = site};
}

// `scheme` must last as long as the body.
static Found use_scheme(Inference *inference, const Expression *syntax, const Scheme *scheme, Text name, Use *use) {
  Pending pending = {.kind = PENDING_USE, .span = span_of(syntax), .use = {.name = name, .scheme = scheme, .out = use}};
  const Found found = instantiate(inference, scheme, name, &pending.use.arguments);
  if (!terms_exhausted(inference->terms))
    pending_add(inference, &pending);
  return found;
}

static Use *start_use(Inference *inference, TypedExpressionKind kind, uint32_t index, TypedExpression *out) {
  out->kind = kind;
  out->use = ARENA_NEW(inference->checker->arena, Use, 1);
  out->use->kind = kind == TYPED_METHOD ? CORE_USE_METHOD : CORE_USE_DEFINITION;
  out->use->index = index;
  return out->use;
}

static Found use_local(Inference *inference, const Expression *syntax, const Binding *binding, Callee *callee,
                       TypedExpression *out) {
  if (binding->scheme == NULL) {
    out->kind = TYPED_LOCAL;
    out->local = binding->local;
    return (Found){.term = inference->local_terms.items[binding->local]};
  }
  const Function *function = binding->scheme->function;
  *callee = (Callee){!function->is_lambda, function->name, function->place, function->arity, false};
  return use_scheme(inference, syntax, binding->scheme, function->name,
                    start_use(inference, TYPED_INNER, binding->local, out));
}

// A constant whose type is yet to be inferred. If its check has begun, it is waiting for the one at hand.
static Found use_untyped_constant(Inference *inference, const Expression *syntax, uint32_t number) {
  const Definition *constant = inference->checker->definitions.items[number];
  if (constant->progress != PROGRESS_WAITING) {
    ARRAY_PUSH(inference->checker->arena, inference->missing, number);
  } else {
    body_report(inference, "E_CYCLE", span_of(syntax), "the constant `%.*s` needs itself",
                TEXT_ARGUMENTS(constant->function.name));
    if (constant != inference->definition)
      diagnostic_note(inference->checker->diagnostics, constant->function.place, "`%.*s` needs `%.*s`",
                      TEXT_ARGUMENTS(constant->function.name), TEXT_ARGUMENTS(inference->definition->function.name));
  }
  return (Found){.term = body_broken(inference)};
}

static Found use_function(Inference *inference, const Expression *syntax, uint32_t number, Callee *callee,
                          TypedExpression *out) {
  Checker *checker = inference->checker;
  function_reach(checker, number);
  const Function *function = checker->program->functions.items[number];
  Use *use = start_use(inference, TYPED_FUNCTION, number, out);
  if (function->type == NONE)
    return use_untyped_constant(inference, syntax, number);
  *callee = (Callee){function->kind != FUNCTION_CONSTANT, path_text(checker, &syntax->path), function->place,
                     function->arity, false};
  if (function->scope == CORE_GROUND_SCOPE)
    return (Found){.term = body_instance(inference, function->type, NULL)};
  const CoreScope *scope = &checker->program->scopes.items[function->scope];
  const Scheme scheme = {function->type,      scope->variables.count, NULL,    scope->variables.items,
                         scope->bounds.items, scope->bounds.count,    function};
  return use_scheme(inference, syntax, arena_copy(inference->scratch, &scheme, sizeof scheme), callee->name, use);
}

static Found use_method(Inference *inference, const Expression *syntax, const Symbol *method, Callee *callee,
                        TypedExpression *out) {
  static const Text SELF = {"Self", sizeof "Self" - 1};
  const Trait *trait = &inference->checker->program->traits.items[method->index];
  const CoreBound bound = {method->index, 0};
  const Scheme scheme = {.type = trait->types.items[method->member],
                         .count = 1,
                         .names = &SELF,
                         .bounds = arena_copy(inference->scratch, &bound, sizeof bound),
                         .bound_count = 1};
  *callee = (Callee){true, path_text(inference->checker, &syntax->path), method->name.place,
                     trait->arities.items[method->member], false};
  return use_scheme(inference, syntax, arena_copy(inference->scratch, &scheme, sizeof scheme), callee->name,
                    start_use(inference, TYPED_METHOD, method->member, out));
}

Found instantiate_constructor(Inference *inference, const Symbol *constructor, Text name) {
  const Checker *checker = inference->checker;
  const Texts variables =
      checker->program->scopes.items[checker->program->data.items[constructor->index].scope].variables;
  const Scheme scheme = {.type = checker->data.items[constructor->index].builders.items[constructor->member],
                         .count = variables.count,
                         .names = variables.items};
  const TermArguments *arguments = NULL;
  return instantiate(inference, &scheme, name, &arguments);
}

static Found use_constructor(Inference *inference, const Expression *syntax, const Symbol *constructor, Callee *callee,
                             TypedExpression *out) {
  Checker *checker = inference->checker;
  const uint32_t arity = checker->program->data.items[constructor->index].layout.items[constructor->member].count;
  *callee = (Callee){true, path_text(checker, &syntax->path), constructor->name.place, arity, true};
  out->kind = arity == 0 ? TYPED_CONSTRUCT : TYPED_CONSTRUCTOR;
  out->construct.constructor = constructor->member;
  out->construct.data = constructor->index;
  return instantiate_constructor(inference, constructor, callee->name);
}

static void note_if_recursive(Inference *inference, Text name) {
  for (const BodyScope *scope = inference->scope; scope != NULL; scope = scope->parent)
    if (scope->function->is_lambda && text_equal(scope->function->name, name)) {
      diagnostic_note(inference->checker->diagnostics, scope->function->place,
                      "a `let` does not see itself; to recur, write `fn %.*s(x) = ...;`", TEXT_ARGUMENTS(name));
      return;
    }
}

static const Symbol *resolve_value(Inference *inference, const Expression *syntax) {
  Checker *checker = inference->checker;
  const Path *path = &syntax->path;
  Near near = {.wanted = name_text(checker, path->name)};
  if (path->qualifier_count == 0) {
    const Symbol *symbol = NULL;
    const struct GraphScope *form = inference->definition->form;
    if (form != NULL && graph_resolve_in_form(checker, form, path->name, syntax->place, &symbol))
      return symbol;
    symbol = resolve_bare(checker, inference->module, SPACE_VALUE, path->name);
    survey_symbol(checker, path->place, symbol);
    if (symbol != NULL && symbol->kind != SYMBOL_BROKEN)
      return symbol;
    if (graph_report_misuse(checker, inference->module, path->name, syntax->place) || symbol != NULL)
      return NULL;
    if (inference->lacks_locals)
      return NULL;
    for (uint32_t i = inference->bindings.count; i-- > 0;)
      if (!near_consider_name(checker, &near, name_text(checker, inference->bindings.items[i].name.name)))
        break;
  }
  const uint32_t errors = checker->diagnostics->error_count;
  const Symbol *symbol = resolve_path(checker, inference->module, SPACE_VALUE, path, syntax->place, &near);
  if (path->qualifier_count == 0 && checker->diagnostics->error_count > errors)
    note_if_recursive(inference, near.wanted);
  return symbol;
}

static Found use_name(Inference *inference, const Expression *syntax, Callee *callee, TypedExpression *out) {
  const Path *path = &syntax->path;
  *callee = (Callee){0};
  const Binding *binding = path->qualifier_count == 0 ? body_find(inference, path->name) : NULL;
  if (binding != NULL) {
    survey_local(inference, path->place, binding);
    return use_local(inference, syntax, binding, callee, out);
  }
  const Symbol *symbol =
      syntax->kind == EXPRESSION_VARIABLE
          ? resolve_value(inference, syntax)
          : resolve_path(inference->checker, inference->module, SPACE_CONSTRUCTOR, path, syntax->place, NULL);
  if (symbol == NULL)
    return (Found){.term = body_broken(inference)};
  if (symbol->kind == SYMBOL_CONSTRUCTOR)
    return use_constructor(inference, syntax, symbol, callee, out);
  if (symbol->kind == SYMBOL_METHOD)
    return use_method(inference, syntax, symbol, callee, out);
  const Found found = use_function(inference, syntax, symbol->index, callee, out);
  // Only now is it known whether a function of the library is generic.
  survey_symbol(inference->checker, path->place, symbol);
  return found;
}

Found infer_name(Inference *inference, const Expression *syntax, Callee *callee, TypedExpression *out) {
  const Found found = use_name(inference, syntax, callee, out);
  survey_value(inference, syntax->path.place, found.term);
  return found;
}

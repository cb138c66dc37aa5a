// The end of a body's check, when nothing is left to unify: scopes get their numbers, the tree its types, and each
// use its type arguments and evidence.
#include "base/code/primitive.h"
#include "frontend/check/bodies/pending.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/go/sites.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/traits/evidence.h"
#include "frontend/check/types/freeze.h"
#include "frontend/check/types/print.h"

typedef struct {
  Inference *inference;
  Checker *checker;
  Freezer freezer;
} Finish;

// ---- Scopes

// Gives an inner function's scope its parent's variables and bounds, and then its own.
static uint32_t extend_scope(Checker *checker, const BodyScope *inner) {
  const uint32_t parent = inner->parent->function->scope;
  CoreScope scope = checker->program->scopes.items[parent];
  scope.parent = parent;
  scope.variables.capacity = 0;
  scope.bounds.capacity = 0;
  for (uint32_t i = 0; i < inner->rigids.count; i++) {
    Term *rigid = inner->rigids.items[i];
    rigid->rigid.position = scope.variables.count;
    // What a `let` generalizes has no name in the source. The `_` keeps the one it gets apart from those that have.
    if (inner->function->is_lambda)
      rigid->rigid.name =
          text_format(checker->arena, "_%.*s", TEXT_ARGUMENTS(made_up_variable(checker, rigid->rigid.position)));
    ARRAY_PUSH(checker->arena, &scope.variables, rigid->rigid.name);
  }
  const uint32_t inherited = scope.bounds.count;
  for (uint32_t i = 0; i < inner->bounds.count; i++) {
    const CoreBound bound = {inner->bounds.items[i].trait,
                             inner->named->terms[inner->bounds.items[i].variable]->rigid.position};
    const Demand demand = {NONE, parent, bound.trait, type_variable(&checker->types, bound.variable)};
    if (row_find(checker, demand, &(Lack){0}) == NONE)
      ARRAY_PUSH(checker->arena, &scope.bounds, bound);
  }
  return inner->rigids.count == 0 && scope.bounds.count == inherited ? parent : checker_add_scope(checker, scope);
}

static void number_scopes(Inference *inference) {
  const BodyScope *outermost = inference->scopes.items[0];
  for (uint32_t i = 0; i < outermost->rigids.count; i++)
    outermost->rigids.items[i]->rigid.position = i;
  for (uint32_t i = 1; i < inference->scopes.count; i++)
    inference->scopes.items[i]->function->scope = extend_scope(inference->checker, inference->scopes.items[i]);
}

// ---- Evidence

// How a message names what asked for a trait.
static const char *asker(const Finish *finish, const Pending *pending) {
  if (pending->kind == PENDING_SPLICE)
    return "a splice";
  if (pending->kind == PENDING_TRY)
    return "a `?` in a test";
  const Text name = pending->kind == PENDING_USE ? pending->use.name : text_of(pending->operation.spelling);
  return text_format(finish->inference->scratch, "`%.*s`", TEXT_ARGUMENTS(name)).bytes;
}

// Whether the term, which is frozen, has a hole where the trait needs a type. The first such is reported.
static bool is_ambiguous(Finish *finish, const Pending *pending, uint32_t trait, Term *term) {
  Inference *inference = finish->inference;
  if (!term_find(term)->has_hole)
    return false;
  if (inference->broken)
    return true;
  if (!demand_meets_unknown(inference, trait, term))
    return false;
  const char *trait_name = print_symbol(finish->checker, inference->module, finish->checker->traits.items[trait]);
  if (term_find(term)->sort == TERM_UNKNOWN)
    body_report(inference, "E_AMBIGUOUS", pending->span, "%s needs `%s` of a type that nothing here determines",
                asker(finish, pending), trait_name);
  else
    body_report(inference, "E_AMBIGUOUS", pending->span, "%s needs `%s` of `%s`, but nothing determines the `_`",
                asker(finish, pending), trait_name, body_print(inference, term));
  diagnostic_note(finish->checker->diagnostics, (Place){0}, "give the type in an annotation: `([] : List(Int))`");
  return true;
}

static uint32_t require_row(Finish *finish, const Pending *pending, uint32_t trait, uint32_t type) {
  Checker *checker = finish->checker;
  Inference *inference = finish->inference;
  const Demand demand = {inference->module, pending->scope->function->scope, trait, type};
  Lack lack;
  const uint32_t row = row_find(checker, demand, &lack);
  if (row == NONE && lack_is_news(checker, lack)) {
    body_report(inference, "E_TRAIT", pending->span, "`%s` does not implement `%s`, which %s needs%s",
                print_type(checker, demand.module, type, checker->program->scopes.items[demand.scope].variables),
                print_symbol(checker, demand.module, checker->traits.items[trait]), asker(finish, pending),
                missing_hint(inference, pending->subject.partial));
    lack_explain(checker, demand, lack);
  }
  inference->broken |= row == NONE;
  return row;
}

// The one row for the pending's subject.
static Numbers subject_rows(Finish *finish, const Pending *pending, uint32_t trait, uint32_t type) {
  const bool ambiguous = is_ambiguous(finish, pending, trait, pending->subject.term);
  return numbers_filled(finish->checker->arena, 1, ambiguous ? NONE : require_row(finish, pending, trait, type));
}

// ---- Uses

// An inner function's inherited variables stand for themselves; then come those that the use took fresh.
static Numbers freeze_arguments(Finish *finish, const Pending *pending, uint32_t count, Numbers *defaulted) {
  const Scheme *scheme = pending->use.scheme;
  const Numbers arguments = numbers_filled(finish->checker->arena, count, NONE);
  uint32_t position = count;
  for (uint32_t i = 0; i < scheme->count; i++)
    position -= scheme->fixed == NULL || scheme->fixed[i] == NULL;
  for (uint32_t i = 0; i < position; i++)
    arguments.items[i] = type_variable(&finish->checker->types, i);
  for (uint32_t i = 0; i < scheme->count; i++) {
    if (scheme->fixed != NULL && scheme->fixed[i] != NULL)
      continue;
    Term *term = pending->use.arguments->terms[i];
    if (term_find(term)->sort == TERM_UNKNOWN)
      ARRAY_PUSH(finish->checker->arena, defaulted, position);
    arguments.items[position++] = term_freeze(&finish->freezer, term);
  }
  return arguments;
}

static void finish_use(Finish *finish, const Pending *pending) {
  const Scheme *scheme = pending->use.scheme;
  Use *use = pending->use.out;
  const CoreBound *bounds = scheme->bounds;
  uint32_t variable_count = scheme->count;
  uint32_t bound_count = scheme->bound_count;
  if (scheme->function != NULL) {
    const CoreScope *scope = &finish->checker->program->scopes.items[scheme->function->scope];
    bounds = scope->bounds.items;
    variable_count = scope->variables.count;
    bound_count = scope->bounds.count;
  }
  Numbers defaulted = {0};
  const Numbers arguments = freeze_arguments(finish, pending, variable_count, &defaulted);
  for (uint32_t i = 0; i < scheme->bound_count; i++)
    if (is_ambiguous(finish, pending, scheme->bounds[i].trait,
                     pending->use.arguments->terms[scheme->bounds[i].variable]))
      return;
  use->rows = numbers_filled(finish->checker->arena, bound_count, NONE);
  for (uint32_t i = 0; i < bound_count; i++) {
    use->rows.items[i] = require_row(finish, pending, bounds[i].trait, arguments.items[bounds[i].variable]);
    if (use->rows.items[i] == NONE)
      return;
  }
  if (scheme->function != NULL) {
    use->arguments = arguments;
    use->defaulted = defaulted;
  }
}

static Use *use_prelude(Checker *checker, const char *name, uint32_t argument) {
  Use *use = ARENA_NEW(checker->arena, Use, 1);
  use->index = symbol_of_prelude(checker, SPACE_VALUE, name)->index;
  use->arguments = numbers_filled(checker->arena, 1, argument);
  function_reach(checker, use->index);
  return use;
}

// ---- Operators, splices and discarded values

static void finish_append(Finish *finish, const Pending *pending, uint32_t type) {
  Step *step = pending->operation.step;
  if (type == CORE_TEXT)
    return;
  step->kind = STEP_APPEND;
  step->use = use_prelude(finish->checker, "append", type_get(&finish->checker->types, type)->children[0]);
  Term *element = term_children(finish->inference->terms, term_find(pending->subject.term))[0];
  if (term_find(element)->sort == TERM_UNKNOWN)
    step->use->defaulted = numbers_filled(finish->checker->arena, 1, 0);
}

static void finish_comparison(Finish *finish, const Pending *pending, uint32_t type) {
  Step *step = pending->operation.step;
  if (type == CORE_INT || type == CORE_FLOAT || type == CORE_CHAR || type == CORE_BYTE || type == CORE_TEXT)
    return;
  step->kind = STEP_COMPARE;
  step->use = ARENA_NEW(finish->checker->arena, Use, 1);
  step->use->kind = CORE_USE_METHOD;
  step->use->rows = subject_rows(finish, pending, comparison_trait(finish->inference, step), type);
}

static void finish_splice(Finish *finish, const Pending *pending, uint32_t type) {
  if (type == CORE_TEXT || type == CORE_CHAR)
    return;
  pending->splice->show = use_prelude(finish->checker, "show", type);
  pending->splice->show->rows = subject_rows(finish, pending, finish->checker->program->prelude.show, type);
}

static void finish_try(Finish *finish, const Pending *pending, uint32_t type) {
  Checker *checker = finish->checker;
  TypedSuffix *suffix = pending->selection.suffix;
  if (!suffix->crashes || type_get(&checker->types, type)->index != checker->program->prelude.result)
    return;
  const uint32_t error = type_get(&checker->types, type)->children[1];
  suffix->show = use_prelude(checker, "show", error);
  suffix->show->rows =
      numbers_filled(checker->arena, 1, require_row(finish, pending, checker->program->prelude.show, error));
}

static void finish_discard(Finish *finish, const Pending *pending, uint32_t number) {
  Inference *inference = finish->inference;
  Diagnostics *diagnostics = finish->checker->diagnostics;
  const Type *type = type_get(&finish->checker->types, number);
  if (type->kind == CORE_ARROW) {
    body_report(inference, "E_TYPE", pending->span, "this discards a function, of type `%s`%s",
                body_print(inference, pending->subject.term), missing_hint(inference, pending->subject.partial));
  } else if (type->kind == CORE_DATA && type->index == finish->checker->program->prelude.result) {
    diagnostic_report(diagnostics, "W_UNUSED_RESULT", pending->span.place,
                      "this `Result` is discarded, and with it any error")
        ->width = pending->span.width;
    diagnostic_note(diagnostics, (Place){0}, "match on it, or write `let _ = ...;` if the error does not matter");
  }
}

static void finish_pending(Finish *finish, const Pending *pending) {
  if (pending->kind == PENDING_USE) {
    finish_use(finish, pending);
    return;
  }
  const uint32_t type = term_freeze(&finish->freezer, pending->subject.term);
  if (type == TYPE_BROKEN)
    return;
  switch (pending->kind) {
  case PENDING_ARITHMETIC:
    if (type == CORE_FLOAT && pending->operation.step != NULL && pending->operation.step->index == PRIMITIVE_DIVIDE)
      pending->operation.step->index = PRIMITIVE_FLOAT_DIVIDE;
    break;
  case PENDING_APPEND: finish_append(finish, pending, type); break;
  case PENDING_COMPARISON: finish_comparison(finish, pending, type); break;
  case PENDING_SPLICE: finish_splice(finish, pending, type); break;
  case PENDING_GO: go_site_finish(pending->go, &finish->freezer); break;
  case PENDING_DISCARD: finish_discard(finish, pending, type); break;
  case PENDING_ITERATION: finish_iteration(finish->inference, pending, type); break;
  case PENDING_TRY: finish_try(finish, pending, type); break;
  case PENDING_INDEX:
  case PENDING_FIELD:
  case PENDING_USE: break;
  }
}

static void settle_constant(Finish *finish, Term *type) {
  Inference *inference = finish->inference;
  Function *constant = &inference->definition->function;
  const uint32_t frozen = term_freeze(&finish->freezer, type);
  if (!term_find(type)->has_hole) {
    constant->type = frozen;
    return;
  }
  body_report(inference, "E_AMBIGUOUS", (Span){constant->place, 0},
              "the constant `%.*s` has the type `%s`, and its own declaration does not settle the `_`",
              TEXT_ARGUMENTS(constant->name), body_print(inference, type));
  diagnostic_note(finish->checker->diagnostics, (Place){0},
                  "a constant has one type: give it an annotation, or make it a generic function with `fn`");
}

void body_finish(Inference *inference, Term *type) {
  Function *function = &inference->definition->function;
  number_scopes(inference);
  Finish finish = {inference, inference->checker, freezer_start(inference->terms, 0)};
  for (uint32_t i = 0; i < inference->slots.count; i++) {
    const Slot slot = inference->slots.items[i];
    *slot.type = term_freeze(&finish.freezer, slot.term);
    if (terms_exhausted(inference->terms)) {
      meet_limit(inference, *slot.place);
      return;
    }
  }
  for (uint32_t i = 0; i < function->locals.count; i++)
    function->locals.items[i].type = term_freeze(&finish.freezer, inference->local_terms.items[i]);
  if (function->type == NONE)
    settle_constant(&finish, type);
  for (uint32_t i = 0; i < inference->pendings.count; i++)
    finish_pending(&finish, inference->pendings.items[i]);
}

// Unused locals and discarded values, which take one walk of each body.
#include "frontend/warnings/unused.h"

#include "frontend/lower/walk.h"
#include "frontend/warnings/warnings.h"

typedef struct {
  Place place; // Where it is declared, unless it is a parameter, which need not be used.
  int32_t reads;
  bool is_being_defined; // It is an inner function, and the walk is inside it.
} LocalUse;

typedef struct {
  Checker *checker;
  Effects effects;
  LocalUse *locals; // Of the body at hand.
} Finder;

static void declare(const Finder *finder, const TypedPattern *pattern) {
  if (pattern->kind == TYPED_PATTERN_BIND)
    finder->locals[pattern->local].place = pattern->place;
  if (pattern->kind == TYPED_PATTERN_NAMED)
    finder->locals[pattern->named.local].place = pattern->named.place;
  const uint32_t most = pattern->kind == TYPED_PATTERN_CHOICE ? 1 : NONE;
  for (uint32_t i = 0; i < most && typed_pattern_part(pattern, i) != NULL; i++)
    declare(finder, typed_pattern_part(pattern, i));
}

// A Result has a warning of its own.
static void judge_discarded(Finder *finder, const TypedExpression *value) {
  const CheckedProgram *program = finder->checker->program;
  const Type *type = &program->types.items[value->type];
  if (type->kind == CORE_UNIT || (type->kind == CORE_DATA && type->index == program->prelude.result) ||
      effects_are_possible(&finder->effects, value))
    return;
  Diagnostics *diagnostics = finder->checker->diagnostics;
  diagnostic_report(diagnostics, "W_UNUSED_VALUE", value->place,
                    "this value is discarded, and computing it changes nothing");
  const bool compares = value->kind == TYPED_CHAIN && type->kind == CORE_BOOL;
  diagnostic_note(diagnostics, (Place){0}, "%s, or write `let _ = ...;`",
                  compares ? "`=` assigns and `==` compares: use the value"
                           : "a changed copy must be kept, as in `m = Map.insert(k, v, m);`: use the value");
}

static bool visit(void *context, const TypedExpression *expression);

static void visit_item(Finder *finder, const TypedItem *item) {
  if (item->kind == TYPED_ITEM_LET)
    declare(finder, item->pattern);
  if (item->kind == TYPED_ITEM_DISCARD)
    judge_discarded(finder, item->value);
  walk_expression(item->value, visit, finder);
  for (uint32_t i = 0; i < item->function_count; i++) {
    LocalUse *function = &finder->locals[item->functions[i].local];
    function->place = item->functions[i].place;
    function->is_being_defined = true;
    walk_expression(item->functions[i].body, visit, finder);
    function->is_being_defined = false;
  }
}

// As in `n += 1`, which is no use of `n`.
static bool only_updates(const TypedExpression *assignment) {
  const TypedExpression *value = assignment->assign.value;
  return value->kind == TYPED_CHAIN && value->chain.steps[0].kind != STEP_AND &&
         value->chain.steps[0].kind != STEP_OR && value->chain.first->kind == TYPED_LOCAL &&
         value->chain.first->local == assignment->assign.local;
}

static bool visit(void *context, const TypedExpression *expression) {
  Finder *finder = context;
  if (expression->kind == TYPED_LOCAL)
    finder->locals[expression->local].reads++;
  if (expression->kind == TYPED_INNER && !finder->locals[expression->use->index].is_being_defined)
    finder->locals[expression->use->index].reads++;
  if (expression->kind == TYPED_ASSIGN && only_updates(expression))
    finder->locals[expression->assign.local].reads--;
  if (expression->kind == TYPED_LOOP && expression->loop->pattern != NULL)
    declare(finder, expression->loop->pattern);
  for (uint32_t i = 0; expression->kind == TYPED_MATCH && i < expression->match.count; i++)
    declare(finder, &expression->match.arms[i].alternatives.items[0]);
  if (expression->kind != TYPED_BLOCK)
    return true;
  for (uint32_t i = 0; i < expression->block.count; i++)
    visit_item(finder, &expression->block.items[i]);
  walk_expression(expression->block.result, visit, finder);
  return false;
}

static void report_body(Finder *finder, const Function *function) {
  Diagnostics *diagnostics = finder->checker->diagnostics;
  finder->locals = ARENA_NEW(finder->effects.arena, LocalUse, function->locals.count);
  walk_expression(function->body, visit, finder);
  for (uint32_t i = 0; i < function->locals.count; i++) {
    const Local *local = &function->locals.items[i];
    if (finder->locals[i].place.line == 0 || finder->locals[i].reads > 0 || unused_is_meant(local->name))
      continue;
    diagnostic_report(diagnostics, "W_UNUSED_LOCAL", finder->locals[i].place, "`%.*s` is %s",
                      TEXT_ARGUMENTS(local->name), local->assigned ? "assigned to, but never read" : "never used");
    diagnostic_note(diagnostics, (Place){0}, "remove it, or name it `_%.*s`", TEXT_ARGUMENTS(local->name));
  }
}

// A form's constants include some that the compiler writes, to take its arguments apart.
static bool is_written_by_user(const Definition *definition) {
  const Function *function = &definition->function;
  return !function->in_library && function->body != NULL &&
         (definition->form == NULL || function->kind != FUNCTION_CONSTANT);
}

void unused_report(Checker *checker) {
  Arena scratch = {0};
  for (uint32_t i = 0; i < checker->modules.count; i++)
    if (!checker->modules.items[i]->in_library)
      unused_report_declarations(checker, &scratch, i);
  Finder finder = {.checker = checker, .effects = {checker->program, &scratch, NULL}};
  for (uint32_t i = 0; i < checker->definitions.count; i++)
    if (is_written_by_user(checker->definitions.items[i]))
      report_body(&finder, &checker->definitions.items[i]->function);
  arena_free(&scratch);
}

void warnings_withdraw_on_error(Diagnostics *diagnostics) {
  static const char CODES[] = "W_UNUSED_LOCAL W_UNUSED_IMPORT W_UNUSED_FUNCTION W_UNUSED_VALUE";
  if (diagnostics->error_count == 0)
    return;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < diagnostics->list.count; i++)
    if (!text_is_among(text_of(diagnostics->list.items[i].code), CODES))
      diagnostics->list.items[kept++] = diagnostics->list.items[i];
  diagnostics->list.count = kept;
}

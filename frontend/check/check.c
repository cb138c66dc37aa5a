#include "frontend/check/check.h"

#include "frontend/check/bodies/body.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/declarations/tests.h"
#include "frontend/check/go/types.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/check/traits/evidence.h"
#include "frontend/graph/graph.h"
#include "frontend/warnings/unused.h"

// Enough for a hundred unknown names in a program of ten thousand declarations.
enum { NEAR_BUDGET = 1000 * 1000 };

// Loads the program's files and declares them. Returns its modules, each after those that it imports.
static Numbers start(Checker *checker, Arena *arena, const FrontendInput *input, Diagnostics *diagnostics,
                     CheckedProgram *program) {
  const Map empty = {.arena = arena};
  *program = (CheckedProgram){0};
  *checker = (Checker){.arena = arena,
                       .diagnostics = diagnostics,
                       .program = program,
                       .survey = input->survey,
                       .names = {.arena = arena},
                       .terms = {.types = &checker->types},
                       .pairs = empty,
                       .standard_modules = empty,
                       .symbol_index = empty,
                       .bare_imports = empty,
                       .import_names = empty,
                       .near_budget = NEAR_BUDGET,
                       .constructor_index = empty,
                       .label_index = empty,
                       .impl_index = empty,
                       .structure_index = empty,
                       .row_index = empty,
                       .reached_impls = empty};
  if (input->survey != NULL)
    input->survey->places.arena = arena;
  type_table_start(&checker->types, arena);
  terms_forget(&checker->terms);
  checker_add_scope(checker, (CoreScope){0});
  go_imports_start(checker, input->go);
  const Numbers order = modules_load_program(checker, input);
  modules_load_prelude(checker);
  for (uint32_t i = 0; i < order.count; i++)
    declare_module(checker, order.items[i]);
  return order;
}

// A body may mention constants whose types are yet to be inferred. It is then checked again after them, which costs it
// a second pass and keeps a long chain of constants off the call stack.
static void check_after_constants(Checker *checker, uint32_t function, Numbers *stack) {
  Diagnostics *diagnostics = checker->diagnostics;
  ARRAY_PUSH(checker->arena, stack, function);
  while (stack->count > 0 && !checker->gave_up) {
    const uint32_t height = stack->count;
    Definition *definition = checker->definitions.items[stack->items[height - 1]];
    if (definition->progress != PROGRESS_CHECKED) {
      const uint32_t reports = diagnostics->list.count;
      const uint32_t errors = diagnostics->error_count;
      definition->progress = PROGRESS_WAITING;
      body_check(checker, definition, stack);
      if (stack->count > height && !checker->gave_up) {
        diagnostics->list.count = reports;
        diagnostics->error_count = errors;
        continue;
      }
      definition->progress = PROGRESS_CHECKED;
    }
    stack->count--;
  }
}

// Checks all that is queued, and all that that reaches.
static void check_reached(Checker *checker) {
  Numbers stack = {0};
  for (uint32_t i = 0; i < checker->queued_functions.count; i++)
    if (checker->definitions.items[checker->queued_functions.items[i]]->function.type == NONE)
      check_after_constants(checker, checker->queued_functions.items[i], &stack);
  for (uint32_t next = 0; next < checker->queued_functions.count || checker->queued_impls.count > 0;) {
    if (checker->queued_impls.count > 0)
      impl_complete(checker, checker->queued_impls.items[--checker->queued_impls.count]);
    else
      check_after_constants(checker, checker->queued_functions.items[next++], &stack);
  }
}

static void list_constants(Checker *checker, uint32_t module) {
  const Numbers symbols = checker->modules.items[module]->symbols;
  for (uint32_t i = 0; i < symbols.count; i++) {
    const Symbol *symbol = checker->symbols.items[symbols.items[i]];
    const Function *function =
        symbol->kind == SYMBOL_FUNCTION ? checker->program->functions.items[symbol->index] : NULL;
    if (function != NULL && function->kind == FUNCTION_CONSTANT && function->body != NULL)
      ARRAY_PUSH(checker->arena, &checker->program->constants, symbol->index);
    if (symbol->kind == SYMBOL_BROKEN)
      graph_list_constants(checker, symbol);
  }
}

static void finish(Checker *checker, Numbers order) {
  check_reached(checker);
  survey_conclude(checker);
  for (uint32_t module = checker->prelude; module < checker->modules.count; module++)
    list_constants(checker, module);
  for (uint32_t i = 0; i < order.count; i++)
    list_constants(checker, order.items[i]);
  checker->program->types = checker->types.list;
  if (checker->diagnostics->error_count == 0)
    unused_report(checker);
  graph_drop_repeats(checker);
  data_name_all(checker);
  go_imports_link_unused(checker);
  arena_free(&checker->terms.scratch);
}

static void start_at_tests(Checker *checker) {
  const Numbers tests = tests_declare(checker, MAIN_MODULE);
  checker->program->roots.kind = ROOTS_PROGRAM;
  if (tests.count > 0)
    tests_add_root(checker, tests);
}

void check_program(Arena *arena, const FrontendInput *input, Diagnostics *diagnostics, CheckedProgram *program) {
  Checker checker;
  const Numbers order = start(&checker, arena, input, diagnostics, program);
  const bool sound = diagnostics->error_count == 0;
  roots_find(&checker, input->runs_tests ? ROOTS_NONE : input->roots, input->package);
  for (uint32_t i = 0; i < order.count && input->roots == ROOTS_NONE; i++)
    tests_declare(&checker, order.items[i]);
  if (input->runs_tests)
    start_at_tests(&checker);
  if (input->roots == ROOTS_PACKAGE && diagnostics->error_count == 0)
    roots_add_methods(&checker, input->marshals);
  finish(&checker, order);
  program->declared = sound && !checker.gave_up;
}

void check_whole_library(Arena *arena, Diagnostics *diagnostics, CheckedProgram *program) {
  Checker checker;
  const FrontendInput nothing = {.path = TEXT(""), .contents = TEXT("")};
  const Numbers order = start(&checker, arena, &nothing, diagnostics, program);
  for (uint32_t i = 0; module_standard_name(i).length > 0; i++)
    module_standard(&checker, table_intern(&checker.names, module_standard_name(i)));
  for (uint32_t i = 0; i < checker.definitions.count; i++)
    function_reach(&checker, i);
  finish(&checker, order);
}

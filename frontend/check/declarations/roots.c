// Where a program starts: `main`, or the functions that a Go package exports.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/traits/evidence.h"
#include "frontend/check/types/print.h"
#include "frontend/syntax/comments.h"

static const Place START = {.file = 0, .line = 1, .column = 1};

// The call of a function of the prelude on one argument, which gives a value of type `result`.
static TypedExpression *call_prelude(Checker *checker, const char *name, Use use, TypedExpression *argument,
                                     uint32_t result) {
  Arena *arena = checker->arena;
  use.index = symbol_of_prelude(checker, SPACE_VALUE, name)->index;
  function_reach(checker, use.index);
  TypedExpression *head = ARENA_NEW(arena, TypedExpression, 1);
  *head = (TypedExpression){TYPED_FUNCTION, type_arrow(&checker->types, argument->type, result), argument->place,
                            .use = arena_copy(arena, &use, sizeof use)};
  const TypedSuffix suffix = {TYPED_SUFFIX_APPLY, result, argument->place, .operand = argument};
  const TypedExpression call = {TYPED_POSTFIX, result, argument->place,
                                .postfix = {head, arena_copy(arena, &suffix, sizeof suffix), 1}};
  return arena_copy(arena, &call, sizeof call);
}

// `fn print(result: T): Unit = println(show(result));`, without the `show` if `row` is NONE.
static uint32_t add_printer(Checker *checker, const Definition *main, uint32_t row) {
  Arena *arena = checker->arena;
  const uint32_t type = main->function.type;
  const Place place = main->function.place;
  TypedExpression *value = ARENA_NEW(arena, TypedExpression, 1);
  *value = (TypedExpression){TYPED_LOCAL, type, place, .local = 0};
  if (row != NONE) {
    const Use show = {.arguments = numbers_copy(arena, &type, 1), .rows = numbers_copy(arena, &row, 1)};
    value = call_prelude(checker, "show", show, value, CORE_TEXT);
  }
  const uint32_t number = function_add(checker, MAIN_MODULE, main->declaration, main->syntax, TEXT("main.print"));
  checker->definitions.items[number]->progress = PROGRESS_CHECKED;
  Function *printer = checker->program->functions.items[number];
  const TypedPattern parameter = {TYPED_PATTERN_BIND, type, place, .local = 0};
  printer->type = type_arrow(&checker->types, type, CORE_UNIT);
  printer->arity = 1;
  printer->parameters = (TypedPatterns){arena_copy(arena, &parameter, sizeof parameter), 1};
  printer->body = call_prelude(checker, "println", (Use){0}, value, CORE_UNIT);
  ARRAY_PUSH(arena, &printer->locals, (Local){TEXT("result"), type, false});
  return number;
}

// What is wrong with the declaration as an entry, or NULL.
static const char *entry_fault(const Checker *checker, const Symbol *symbol) {
  const Function *function = symbol->kind == SYMBOL_FUNCTION ? checker->program->functions.items[symbol->index] : NULL;
  if (function == NULL || function->kind == FUNCTION_CONSTANT || function->kind == FUNCTION_EXTERN)
    return "`main` must be a function with a body: `fn main(): Unit = ...;`";
  if (function->arity > 0)
    return "`main` cannot have parameters; `IO.args()` gives the program's arguments";
  return function->scope != CORE_GROUND_SCOPE ? "`main` cannot have type variables" : NULL;
}

static void find_entry(Checker *checker, bool needed) {
  CheckedProgram *program = checker->program;
  const Symbol *symbol = symbol_find(checker, MAIN_MODULE, SPACE_VALUE, table_intern(&checker->names, TEXT("main")));
  if (symbol == NULL && needed && checker->modules.items[MAIN_MODULE]->syntax.whole) {
    diagnostic_report(checker->diagnostics, "E_ENTRY", START, "this program has no `main`");
    diagnostic_note(checker->diagnostics, (Place){0}, "a program starts at `fn main(): Unit = ...;`");
    diagnostic_note(checker->diagnostics, (Place){0},
                    "for a library, give `--package NAME` to `emit`, `certify` or `audit`");
  }
  if (symbol == NULL || symbol->kind == SYMBOL_BROKEN)
    return;
  const char *fault = entry_fault(checker, symbol);
  if (fault != NULL) {
    diagnostic_report(checker->diagnostics, "E_ENTRY", symbol->name.place, "%s", fault);
    return;
  }
  const Definition *main = checker->definitions.items[symbol->index];
  const uint32_t type = main->function.type;
  const Demand demand = {MAIN_MODULE, CORE_GROUND_SCOPE, program->prelude.show, type};
  uint32_t row = NONE;
  if (type != CORE_UNIT && type != CORE_TEXT) {
    Lack lack;
    row = row_find(checker, demand, &lack);
    if (row == NONE && lack_is_news(checker, lack)) {
      diagnostic_report(checker->diagnostics, "E_ENTRY", symbol->name.place,
                        "the result of `main` is printed, but `%s` does not implement `Show`",
                        print_type(checker, MAIN_MODULE, type, (Texts){0}));
      lack_explain(checker, demand, lack);
    }
  }
  if (!needed || checker->diagnostics->error_count > 0)
    return;
  ARRAY_PUSH(checker->arena, &program->roots.functions, symbol->index);
  if (type != CORE_UNIT) {
    const uint32_t printer = add_printer(checker, main, row);
    ARRAY_PUSH(checker->arena, &program->roots.functions, printer);
  }
}

static Text comment_of(Checker *checker, const Symbol *symbol) {
  const Module *module = checker->modules.items[symbol->module];
  if (module->in_library || symbol->declaration == NULL)
    return TEXT("");
  return comments_above(checker->arena, &module->syntax, symbol->declaration->place.line);
}

static void find_exports(Checker *checker) {
  CheckedProgram *program = checker->program;
  const Numbers symbols = checker->modules.items[MAIN_MODULE]->symbols;
  for (uint32_t i = 0; i < symbols.count; i++) {
    const Symbol *symbol = checker->symbols.items[symbols.items[i]];
    if (symbol->kind != SYMBOL_FUNCTION || !symbol->is_public)
      continue;
    const Function *function = program->functions.items[symbol->index];
    if (function->kind == FUNCTION_CONSTANT || function->scope != CORE_GROUND_SCOPE)
      continue;
    ARRAY_PUSH(checker->arena, &program->roots.functions, symbol->index);
    ARRAY_PUSH(checker->arena, &program->roots.comments, comment_of(checker, symbol));
  }
  for (uint32_t i = 0; i < checker->data.count; i++)
    program->data.items[i].names.comment = comment_of(checker, checker->data.items[i].symbol);
  if (program->roots.functions.count == 0 && checker->diagnostics->error_count == 0) {
    diagnostic_report(checker->diagnostics, "E_ENTRY", START, "this package would export nothing");
    diagnostic_note(checker->diagnostics, (Place){0}, "it exports each `pub fn` that has no type variables");
  }
}

void roots_find(Checker *checker, RootsKind kind, Text package) {
  checker->program->roots = (Roots){.kind = kind, .package = package};
  if (kind == ROOTS_PACKAGE)
    find_exports(checker);
  else
    find_entry(checker, kind == ROOTS_PROGRAM);
}

#include "frontend/check/declarations/tests.h"

#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"

// Adds `fn test#N(): Unit`, with its signature settled. No name of the source has a `#`.
static Definition *add_function(Checker *checker, uint32_t module, const Declaration *test, uint32_t number) {
  FunctionSyntax *syntax = ARENA_NEW(checker->arena, FunctionSyntax, 1);
  syntax->name = (Identifier){table_intern(&checker->names, TEXT("test")), test->name.place};
  syntax->body = test->test.body;
  const Text prefix = checker->modules.items[module]->prefix;
  const Text name = text_format(checker->arena, "%.*stest#%u", TEXT_ARGUMENTS(prefix), number);
  const uint32_t function = function_add(checker, module, test, syntax, name);
  Definition *definition = checker->definitions.items[function];
  definition->function.type = CORE_UNIT;
  definition->progress = PROGRESS_SIGNED;
  return definition;
}

Numbers tests_declare(Checker *checker, uint32_t module) {
  const Declarations declarations = checker->modules.items[module]->syntax.declarations;
  Numbers tests = {0};
  for (uint32_t i = 0; i < declarations.count; i++) {
    if (declarations.items[i]->kind != DECLARATION_TEST)
      continue;
    const uint32_t function = checker->definitions.count;
    add_function(checker, module, declarations.items[i], tests.count + 1);
    function_reach(checker, function);
    ARRAY_PUSH(checker->arena, &tests, function);
  }
  return tests;
}

// Of a function without parameters.
static TypedExpression *call_of(Checker *checker, uint32_t function, Place place) {
  function_reach(checker, function);
  TypedExpression *call = ARENA_NEW(checker->arena, TypedExpression, 1);
  *call = (TypedExpression){TYPED_FUNCTION, checker->program->functions.items[function]->type, place,
                            .use = ARENA_NEW(checker->arena, Use, 1)};
  call->use->index = function;
  return call;
}

// `{ match chosenTest() { 1 => test#1(), ..., _ => test#N() }; finishTest() }`. Its place is in the library, so
// that it can be told from the callers that matter.
void tests_add_root(Checker *checker, Numbers tests) {
  Arena *arena = checker->arena;
  const Symbol *chooser = symbol_of_prelude(checker, SPACE_VALUE, "chosenTest");
  const Place place = chooser->name.place;
  Arm *arms = ARENA_NEW(arena, Arm, tests.count);
  for (uint32_t i = 0; i < tests.count; i++) {
    const TypedPattern pattern = {i + 1 < tests.count ? TYPED_PATTERN_LITERAL : TYPED_PATTERN_ANY, CORE_INT, place,
                                  .literal = {.kind = LITERAL_INT, .bits = i + 1}};
    arms[i].alternatives = (TypedPatterns){arena_copy(arena, &pattern, sizeof pattern), 1};
    arms[i].body = call_of(checker, tests.items[i], place);
  }
  const TypedExpression match = {TYPED_MATCH, CORE_UNIT, place,
                                 .match = {call_of(checker, chooser->index, place), arms, tests.count}};
  const TypedItem item = {.kind = TYPED_ITEM_DISCARD, .value = arena_copy(arena, &match, sizeof match)};
  TypedExpression *finish = call_of(checker, symbol_of_prelude(checker, SPACE_VALUE, "finishTest")->index, place);
  const TypedExpression body = {TYPED_BLOCK, CORE_UNIT, place,
                                .block = {arena_copy(arena, &item, sizeof item), 1, finish}};

  ARRAY_PUSH(arena, &checker->program->roots.functions, checker->definitions.count);
  Definition *root = add_function(checker, MAIN_MODULE, checker->definitions.items[tests.items[0]]->declaration, 0);
  root->progress = PROGRESS_CHECKED;
  root->function.place = place;
  root->function.body = arena_copy(arena, &body, sizeof body);
}

// The form of `extern` declarations. Whether Go has the name, at that signature, is asked when Go is built.
#include "base/code/primitive.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/go/types.h"
#include "frontend/check/names/symbols.h"

static bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') || byte == '_';
}

// Reads `path.Name`, or reports E_EXTERN.
static GoName read_go_name(Checker *checker, Text target, Place place, const char *example) {
  size_t start = target.length;
  while (start > 0 && is_word_byte(target.bytes[start - 1]))
    start--;
  const GoName go = {text_slice(target, 0, start > 0 ? start - 1 : 0), text_slice(target, start, target.length)};
  if (start == 0 || target.bytes[start - 1] != '.' || go.name.length == 0 || !go_is_import_path(go.path))
    diagnostic_report(checker->diagnostics, "E_EXTERN", place,
                      "this must be a Go import path, a dot and a name, such as \"%s\", and nothing else", example);
  else if (text_is(go.path, GO_BUILTIN_PATH))
    diagnostic_report(checker->diagnostics, "E_EXTERN", place, "`builtin` is no package that Go can import");
  else if (text_is(go.path, "C"))
    diagnostic_report(checker->diagnostics, "E_EXTERN", place, "`C` is no Go package: call it from one, and bind that");
  else if (go.name.bytes[0] < 'A' || go.name.bytes[0] > 'Z')
    diagnostic_report(checker->diagnostics, "E_EXTERN", place,
                      "Go does not export `%.*s`: an exported name starts with a capital", TEXT_ARGUMENTS(go.name));
  return go;
}

void extern_type_enter(Checker *checker, uint32_t module, const Declaration *declaration) {
  const Text target = declaration->external.target;
  const bool pointer = text_starts_with(target, TEXT("*"));
  ExternType type = {.place = declaration->name.place, .pointer = pointer};
  if (checker->modules.items[module]->in_library)
    type.literal = target;
  else
    type.go =
        read_go_name(checker, text_slice(target, pointer, target.length), declaration->external.place, "*os.File");
  Symbol *symbol = symbol_add(checker, declared_symbol(module, declaration, SYMBOL_TYPE, SPACE_TYPE));
  symbol->index = type_make(&checker->types, CORE_EXTERN, checker->extern_types.count, NULL, 0);
  ARRAY_PUSH(checker->arena, &checker->extern_types, symbol);
  ARRAY_PUSH(checker->arena, &checker->program->extern_types, type);
}

void extern_bind(Checker *checker, Definition *definition) {
  Function *function = &definition->function;
  const Text target = definition->declaration->external.target;
  if (function->in_library && text_starts_with(target, TEXT("%"))) {
    function->kind = FUNCTION_PRIMITIVE;
    function->index = primitive_find(text_slice(target, 1, target.length));
    if (function->index == NONE)
      diagnostic_report(checker->diagnostics, "E_EXTERN", function->place, "there is no such primitive");
    return;
  }
  // Each use of an operation of the module `Go` gets an extern of its own.
  if (function->in_library && text_starts_with(target, TEXT(GO_OPERATION_PREFIX))) {
    function->kind = FUNCTION_EXTERN;
    function->index = NONE;
    return;
  }
  if (definition->names.own.count > 0)
    diagnostic_report(checker->diagnostics, "E_EXTERN", function->place,
                      "an extern cannot be generic, and `%.*s` has the type variable `%.*s`",
                      NAME_ARGUMENTS(checker, definition->syntax->name.name),
                      TEXT_ARGUMENTS(definition->names.own.items[0]));
  Extern bound = {.name = function->name,
                  .place = function->place,
                  .go = read_go_name(checker, target, definition->declaration->external.place, "strings.ToUpper"),
                  .result = function->type};
  for (uint32_t i = 0; i < function->arity && bound.result != TYPE_BROKEN; i++) {
    const uint32_t *children = type_get(&checker->types, bound.result)->children;
    ARRAY_PUSH(checker->arena, &bound.parameters, children[0]);
    bound.result = children[1];
  }
  function->kind = FUNCTION_EXTERN;
  function->index = checker->program->externs.count;
  ARRAY_PUSH(checker->arena, &checker->program->externs, bound);
}

// The signatures of top-level functions and constants. The library's are resolved only when they are used.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/written.h"

uint32_t function_add(Checker *checker, uint32_t module, const Declaration *declaration, const FunctionSyntax *syntax,
                      Text name) {
  Definition *definition = ARENA_NEW(checker->arena, Definition, 1);
  definition->module = module;
  definition->declaration = declaration;
  definition->syntax = syntax;
  definition->names = type_names_start(checker, module, NULL);
  definition->function = (Function){.kind = syntax == NULL ? FUNCTION_CONSTANT : FUNCTION_PLAIN,
                                    .name = name,
                                    .place = syntax == NULL ? declaration->name.place : syntax->name.place,
                                    .in_library = checker->modules.items[module]->in_library,
                                    .arity = syntax == NULL ? 0 : syntax->parameters.count};
  ARRAY_PUSH(checker->arena, &checker->definitions, definition);
  ARRAY_PUSH(checker->arena, &checker->program->functions, &definition->function);
  return checker->definitions.count - 1;
}

Definition *function_signed(Checker *checker, uint32_t number) {
  Definition *definition = checker->definitions.items[number];
  if (definition->progress != PROGRESS_NAMED)
    return definition;
  definition->progress = PROGRESS_SIGNED;
  Function *function = &definition->function;
  const uint32_t errors = checker->diagnostics->error_count;
  if (definition->syntax == NULL) {
    const TypeSyntax *annotation = definition->declaration->constant.type;
    function->type = annotation == NULL ? NONE : written_type(checker, &definition->names, annotation);
  } else {
    function->type = written_signature(checker, &definition->names, definition->syntax);
    function->scope = written_scope(checker, &definition->names, definition->syntax->bounds);
  }
  definition->refused = checker->diagnostics->error_count > errors;
  if (definition->declaration->kind == DECLARATION_EXTERN_FUNCTION)
    extern_bind(checker, definition);
  return definition;
}

void function_reach(Checker *checker, uint32_t function) {
  Definition *definition = function_signed(checker, function);
  if (definition->progress != PROGRESS_SIGNED)
    return;
  // The errors of a body whose signature is refused would be noise, but an editor still wants its names.
  const bool is_wanted = !definition->refused || checker->survey != NULL;
  const bool has_body = definition->syntax == NULL || (definition->syntax->body != NULL && is_wanted);
  definition->progress = has_body ? PROGRESS_QUEUED : PROGRESS_CHECKED;
  if (has_body)
    ARRAY_PUSH(checker->arena, &checker->queued_functions, function);
}

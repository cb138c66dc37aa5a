#include "frontend/check/declarations/declare.h"

#include "frontend/check/names/imports.h"
#include "frontend/check/names/symbols.h"
#include "frontend/graph/graph.h"

Symbol declared_symbol(uint32_t module, const Declaration *declaration, SymbolKind kind, Space space) {
  return (Symbol){.kind = kind,
                  .space = space,
                  .name = declaration->name,
                  .module = module,
                  .is_public = declaration->is_public,
                  .index = TYPE_BROKEN,
                  .declaration = declaration};
}

static Space space_of(DeclarationKind kind) {
  if (kind == DECLARATION_DATA || kind == DECLARATION_ALIAS || kind == DECLARATION_EXTERN_TYPE)
    return SPACE_TYPE;
  return kind == DECLARATION_TRAIT ? SPACE_TRAIT : SPACE_VALUE;
}

static void enter_function(Checker *checker, uint32_t module, const Declaration *declaration,
                           const FunctionSyntax *syntax) {
  const Text prefix = checker->modules.items[module]->prefix;
  Text name = name_text(checker, declaration->name.name);
  if (prefix.length > 0) {
    char *joined = arena_allocate(checker->arena, prefix.length + name.length);
    memcpy(joined, prefix.bytes, prefix.length);
    memcpy(joined + prefix.length, name.bytes, name.length);
    name = (Text){joined, prefix.length + name.length};
  }
  Symbol symbol = declared_symbol(module, declaration, SYMBOL_FUNCTION, SPACE_VALUE);
  symbol.index = function_add(checker, module, declaration, syntax, name);
  symbol_add(checker, symbol);
}

// Reports a type that takes the name of one of the seven that no program may declare again.
static bool takes_primitive_name(Checker *checker, const Declaration *declaration) {
  const Symbol *symbol = symbol_find(checker, checker->prelude, SPACE_TYPE, declaration->name.name);
  if (symbol == NULL || symbol->declaration != NULL || symbol->index > CORE_UNIT)
    return false;
  diagnostic_report(checker->diagnostics, "E_DUPLICATE", declaration->name.place,
                    "`%.*s` is a built-in type, and cannot be declared again",
                    NAME_ARGUMENTS(checker, declaration->name.name));
  return true;
}

static void enter(Checker *checker, uint32_t module, const Declaration *declaration) {
  if (declaration->kind == DECLARATION_IMPORT || declaration->kind == DECLARATION_IMPL ||
      declaration->name.name == NONE)
    return;
  const Space space = space_of(declaration->kind);
  if (space == SPACE_TYPE && takes_primitive_name(checker, declaration)) {
    checker->modules.items[module]->lacks_names[SPACE_CONSTRUCTOR] = true;
    return;
  }
  if ((declaration->broken && declaration->kind != DECLARATION_FUNCTION) ||
      graph_claims(checker, module, declaration)) {
    symbol_add(checker, declared_symbol(module, declaration, SYMBOL_BROKEN, space));
    return;
  }
  switch (declaration->kind) {
  case DECLARATION_DATA: data_enter(checker, module, declaration); break;
  case DECLARATION_ALIAS:
    symbol_add(checker, declared_symbol(module, declaration, SYMBOL_ALIAS, space))->member =
        declaration->alias.variables.count;
    break;
  case DECLARATION_FUNCTION: enter_function(checker, module, declaration, declaration->function); break;
  case DECLARATION_CONSTANT: enter_function(checker, module, declaration, NULL); break;
  case DECLARATION_TRAIT: trait_enter(checker, module, declaration); break;
  case DECLARATION_EXTERN_FUNCTION: enter_function(checker, module, declaration, declaration->external.function); break;
  case DECLARATION_EXTERN_TYPE: extern_type_enter(checker, module, declaration); break;
  default: symbol_add(checker, declared_symbol(module, declaration, SYMBOL_BROKEN, space)); break;
  }
}

static uint32_t prelude_data(const Checker *checker, const char *name) {
  return type_get(&checker->types, symbol_of_prelude(checker, SPACE_TYPE, name)->index)->index;
}

static void mark_assertion(Checker *checker, const char *name, const char *complaint) {
  Function *assertion = checker->program->functions.items[symbol_of_prelude(checker, SPACE_VALUE, name)->index];
  assertion->is_assertion = true;
  assertion->complaint = symbol_of_prelude(checker, SPACE_VALUE, complaint)->index;
}

static void find_prelude_names(Checker *checker) {
  CheckedProgram *program = checker->program;
  program->prelude.list = prelude_data(checker, "List");
  program->prelude.option = prelude_data(checker, "Option");
  program->prelude.result = prelude_data(checker, "Result");
  program->prelude.eq = symbol_of_prelude(checker, SPACE_TRAIT, "Eq")->index;
  program->prelude.ord = symbol_of_prelude(checker, SPACE_TRAIT, "Ord")->index;
  program->prelude.show = symbol_of_prelude(checker, SPACE_TRAIT, "Show")->index;
  mark_assertion(checker, "assert", "unlessTrue");
  mark_assertion(checker, "assertEqual", "unlessEqual");
}

void declare_module(Checker *checker, uint32_t number) {
  const Module *module = checker->modules.items[number];
  if (module->in_library && text_is(module->prefix, "Chan."))
    symbols_add_built_in_type(checker, number, CORE_CHAN);
  for (uint32_t i = 0; i < module->syntax.declarations.count; i++)
    enter(checker, number, module->syntax.declarations.items[i]);
  for (uint32_t i = 0; i < module->syntax.declarations.count; i++)
    if (module->syntax.declarations.items[i]->kind == DECLARATION_IMPORT)
      symbols_import_bare(checker, number, module->syntax.declarations.items[i]);
  if (number == checker->prelude)
    find_prelude_names(checker);
  aliases_resolve(checker, number);
  for (uint32_t i = 0; i < module->symbols.count; i++) {
    const Symbol *symbol = checker->symbols.items[module->symbols.items[i]];
    if (symbol->kind == SYMBOL_TYPE && type_get(&checker->types, symbol->index)->kind == CORE_DATA)
      data_resolve(checker, symbol);
    else if (symbol->kind == SYMBOL_TRAIT)
      trait_resolve(checker, symbol);
    else if (symbol->kind == SYMBOL_FUNCTION && !module->in_library)
      function_reach(checker, symbol->index);
  }
  impls_declare(checker, number);
  graph_expand_module(checker, number);
}

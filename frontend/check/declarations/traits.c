// Trait declarations.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"
#include "frontend/check/traits/derivations.h"

void trait_enter(Checker *checker, uint32_t module, const Declaration *declaration) {
  Symbol *symbol = symbol_add(checker, declared_symbol(module, declaration, SYMBOL_TRAIT, SPACE_TRAIT));
  symbol->index = checker->traits.count;
  const FunctionSyntaxes methods = declaration->trait.methods;
  Trait trait = {.types = numbers_filled(checker->arena, methods.count, TYPE_BROKEN)};
  for (uint32_t i = 0; i < methods.count; i++) {
    Symbol method = declared_symbol(module, declaration, SYMBOL_METHOD, SPACE_VALUE);
    method.name = methods.items[i]->name;
    method.index = symbol->index;
    method.member = i;
    symbol_add(checker, method);
    ARRAY_PUSH(checker->arena, &trait.names.methods, name_text(checker, method.name.name));
    ARRAY_PUSH(checker->arena, &trait.arities, methods.items[i]->parameters.count);
  }
  derivation_recognize(checker, symbol, &trait);
  ARRAY_PUSH(checker->arena, &checker->traits, symbol);
  ARRAY_PUSH(checker->arena, &checker->program->traits, trait);
}

static uint32_t method_type(Checker *checker, uint32_t module, const FunctionSyntax *method) {
  TypeNames names = type_names_start(checker, module, NULL);
  names.inherited = 1;
  names.self = type_variable(&checker->types, 0);
  const uint32_t type = written_signature(checker, &names, method);
  if (names.own.count > 0)
    diagnostic_report(checker->diagnostics, "E_TRAIT", method->name.place,
                      "a method cannot have type variables of its own, and `%.*s` has `%.*s`",
                      NAME_ARGUMENTS(checker, method->name.name), TEXT_ARGUMENTS(names.own.items[0]));
  else if (type_get(&checker->types, type)->variables == 0 && !type_get(&checker->types, type)->broken)
    diagnostic_report(checker->diagnostics, "E_TRAIT", method->name.place,
                      "the method `%.*s` does not mention `Self`, so no use of it could choose an impl",
                      NAME_ARGUMENTS(checker, method->name.name));
  else
    return type;
  return TYPE_BROKEN;
}

void trait_resolve(Checker *checker, const Symbol *symbol) {
  const FunctionSyntaxes methods = symbol->declaration->trait.methods;
  const Numbers types = checker->program->traits.items[symbol->index].types;
  for (uint32_t i = 0; i < methods.count; i++)
    types.items[i] = method_type(checker, symbol->module, methods.items[i]);
}

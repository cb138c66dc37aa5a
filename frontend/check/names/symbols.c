#include "frontend/check/names/symbols.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t symbol_key(uint32_t module, Space space, Name name) {
  return map_pair(module * SPACE_COUNT + space, name);
}

void report_duplicate(Checker *checker, const char *what, Identifier name, Place first) {
  diagnostic_report(checker->diagnostics, "E_DUPLICATE", name.place, "%s`%.*s` is defined twice", what,
                    NAME_ARGUMENTS(checker, name.name));
  diagnostic_note(checker->diagnostics, first, "it is first defined here");
}

Symbol *symbol_find(const Checker *checker, uint32_t module, Space space, Name name) {
  const uint32_t found = map_get(&checker->symbol_index, symbol_key(module, space, name));
  return found == NONE ? NULL : checker->symbols.items[found];
}

Symbol *symbol_add(Checker *checker, Symbol symbol) {
  static const char *const WHAT[SPACE_COUNT] = {"", "", "the type ", "the trait ", "the module name "};
  Symbol *added = arena_copy(checker->arena, &symbol, sizeof symbol);
  Symbol *earlier = symbol_find(checker, symbol.module, symbol.space, symbol.name.name);
  if (earlier == NULL) {
    map_set(&checker->symbol_index, symbol_key(symbol.module, symbol.space, symbol.name.name), checker->symbols.count);
  } else if (symbol.space == SPACE_CONSTRUCTOR) {
    added->namesake = earlier->namesake;
    earlier->namesake = added;
  } else {
    report_duplicate(checker, WHAT[symbol.space], symbol.name, earlier->name.place);
  }
  ARRAY_PUSH(checker->arena, &checker->modules.items[symbol.module]->symbols, checker->symbols.count);
  ARRAY_PUSH(checker->arena, &checker->symbols, added);
  return added;
}

Symbol *symbol_of_prelude(const Checker *checker, Space space, const char *name) {
  Symbol *symbol = symbol_find(checker, checker->prelude, space, table_find(&checker->names, text_of(name)));
  if (symbol == NULL) {
    fprintf(stderr, "monocert: internal fault: the prelude lacks `%s`\n", name);
    exit(3);
  }
  return symbol;
}

const Symbol *symbol_of_constructor(const Checker *checker, CoreTypeKind kind, uint32_t index) {
  if (kind == CORE_DATA)
    return checker->data.items[index].symbol;
  if (kind == CORE_EXTERN)
    return checker->extern_types.items[index];
  if (kind == CORE_CHAN) {
    const Name name = table_find(&checker->names, TEXT("Chan"));
    return symbol_find(checker, map_get(&checker->standard_modules, name), SPACE_TYPE, name);
  }
  return kind <= CORE_REF ? symbol_of_prelude(checker, SPACE_TYPE, built_in_name(kind)) : NULL;
}

const Symbol *symbol_of_type(const Checker *checker, uint32_t type) {
  return symbol_of_constructor(checker, type_get(&checker->types, type)->kind, type_get(&checker->types, type)->index);
}

bool is_later_container_name(Text name) {
  return text_is(name, "HashMap") || text_is(name, "HashSet") || text_is(name, "Task") || text_is(name, "Chan");
}

bool is_container_name(Text name) {
  return text_is(name, "Map") || text_is(name, "Set") || is_later_container_name(name);
}

bool symbol_is_of_prelude(const Checker *checker, const Symbol *symbol) {
  return symbol->module == checker->prelude || (checker->modules.items[symbol->module]->in_library &&
                                                is_container_name(name_text(checker, symbol->name.name)));
}

bool symbol_is_shadowed(const Checker *checker, uint32_t module, const Symbol *symbol) {
  const Symbol *own = symbol_find(checker, module, symbol->space, symbol->name.name);
  return own != NULL && own->index != symbol->index;
}

const char *built_in_name(CoreTypeKind kind) {
  static const char *const NAMES[] = {"Int",  "Float",  "Bool", "Char", "Byte", "Text",
                                      "Unit", "Buffer", "Vec",  "Ref",  "Chan"};
  return NAMES[kind];
}

void symbols_add_built_in_type(Checker *checker, uint32_t module, CoreTypeKind kind) {
  const uint32_t arity = kind >= CORE_VEC;
  symbol_add(checker, (Symbol){.kind = SYMBOL_TYPE,
                               .space = SPACE_TYPE,
                               .name.name = table_intern(&checker->names, text_of(built_in_name(kind))),
                               .module = module,
                               .is_public = true,
                               .index = type_generic(&checker->types, kind, 0, arity),
                               .member = arity});
}

void symbols_add_built_in_types(Checker *checker) {
  for (CoreTypeKind kind = CORE_INT; kind <= CORE_REF; kind++)
    symbols_add_built_in_type(checker, checker->prelude, kind);
}

#include "frontend/check/names/imports.h"

#include "frontend/check/names/resolve.h"
#include "frontend/check/names/symbols.h"

static uint64_t import_key(uint32_t module, Space space, Name name) {
  return map_pair(module * SPACE_COUNT + space, name);
}

static Symbol *find_imported(const Checker *checker, uint32_t module, Space space, Name name) {
  const uint32_t found = map_get(&checker->bare_imports, import_key(module, space, name));
  return found == NONE ? NULL : checker->symbols.items[found];
}

Symbol *symbol_in_sight(const Checker *checker, uint32_t module, Space space, Name name) {
  Symbol *own = symbol_find(checker, module, space, name);
  return own != NULL ? own : find_imported(checker, module, space, name);
}

Symbol *symbol_imported_constructor(const Checker *checker, uint32_t module, Name name) {
  return find_imported(checker, module, SPACE_CONSTRUCTOR, name);
}

static void add_imported(Checker *checker, uint32_t module, Symbol *symbol) {
  map_set(&checker->bare_imports, import_key(module, symbol->space, symbol->name.name), checker->symbols.count);
  ARRAY_PUSH(checker->arena, &checker->symbols, symbol);
}

// Adds a copy, since the namesakes that it has here are not those that it has at home.
static void import_constructor(Checker *checker, uint32_t module, const Symbol *constructor) {
  Symbol *earlier = symbol_imported_constructor(checker, module, constructor->name.name);
  for (const Symbol *other = earlier; other != NULL; other = other->namesake)
    if (other->index == constructor->index)
      return;
  Symbol *copy = arena_copy(checker->arena, constructor, sizeof *constructor);
  copy->namesake = earlier;
  add_imported(checker, module, copy);
}

static void import_constructors_of(Checker *checker, uint32_t module, const Symbol *type) {
  if (type->kind != SYMBOL_TYPE || type->declaration == NULL || type->declaration->kind != DECLARATION_DATA)
    return;
  const Declaration *declaration = type->declaration;
  const uint32_t data = type_get(&checker->types, type->index)->index;
  for (uint32_t i = 0; i < declaration->data.constructors.count; i++) {
    const Name name = declaration->data.constructors.items[i].name.name;
    const uint32_t constructor = map_get(&checker->constructor_index, map_pair(data, name));
    if (constructor != NONE)
      import_constructor(checker, module, checker->symbols.items[constructor]);
  }
}

static void import_symbol(Checker *checker, uint32_t module, Identifier listed, const Symbol *symbol) {
  if (symbol->space == SPACE_CONSTRUCTOR) {
    import_constructor(checker, module, symbol);
    return;
  }
  const Symbol *earlier = symbol_in_sight(checker, module, symbol->space, listed.name);
  if (earlier == NULL) {
    add_imported(checker, module, symbol_find(checker, symbol->module, symbol->space, listed.name));
    import_constructors_of(checker, module, symbol);
  } else if (earlier != symbol) {
    diagnostic_report(checker->diagnostics, "E_DUPLICATE", listed.place, "this file already has a `%.*s`",
                      NAME_ARGUMENTS(checker, listed.name));
    diagnostic_note(checker->diagnostics, earlier->name.place, "it is declared here; leave this one qualified");
  }
}

// The space in which to look for a listed name, when nothing is known but that it is not a trait's.
static Space likely_space(const Checker *checker, uint32_t home, Name name) {
  const char first = name_text(checker, name).bytes[0];
  if (first < 'A' || first > 'Z')
    return SPACE_VALUE;
  if (symbol_find(checker, home, SPACE_TYPE, name) == NULL &&
      symbol_find(checker, home, SPACE_CONSTRUCTOR, name) != NULL)
    return SPACE_CONSTRUCTOR;
  return SPACE_TYPE;
}

// Returns false after an error.
static bool import_name(Checker *checker, uint32_t module, const Symbol *import, Identifier listed) {
  const Path path = {&import->name, 1, listed.name, listed.place};
  const Space space = likely_space(checker, import->index, listed.name);
  const bool is_trait = symbol_find(checker, import->index, SPACE_TRAIT, listed.name) != NULL;
  const bool is_other = !is_trait || symbol_find(checker, import->index, space, listed.name) != NULL;
  const Symbol *trait = is_trait ? resolve_path(checker, module, SPACE_TRAIT, &path, listed.place, NULL) : NULL;
  const Symbol *other = is_other ? resolve_path(checker, module, space, &path, listed.place, NULL) : NULL;
  if (trait != NULL)
    import_symbol(checker, module, listed, trait);
  if (other != NULL)
    import_symbol(checker, module, listed, other);
  return trait != NULL || other != NULL;
}

void symbols_import_bare(Checker *checker, uint32_t module, const Declaration *import) {
  const Symbol *symbol = symbol_find(checker, module, SPACE_MODULE, import->name.name);
  const bool sound = symbol != NULL && symbol->kind == SYMBOL_IMPORT && symbol->declaration == import;
  bool complete = sound || import->import.names.count == 0;
  for (uint32_t i = 0; sound && i < import->import.names.count; i++)
    complete &= import_name(checker, module, symbol, import->import.names.items[i]);
  for (Space space = SPACE_VALUE; space < SPACE_MODULE && !complete; space++)
    checker->modules.items[module]->lacks_names[space] = true;
}

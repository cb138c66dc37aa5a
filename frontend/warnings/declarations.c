// Unused imports and private functions. This goes by the names that each declaration mentions, so that it also sees the
// uses in tests and in forms, which a build may never check. A local with a function's name thus counts as a use of it.
#include "frontend/check/names/imports.h"
#include "frontend/warnings/unused.h"

static bool has_name(const Map *names, Name name) {
  return map_get(names, name) != NONE;
}

// ---- Imports

static bool is_listed_name_used(const Checker *checker, uint32_t module, const Map *mentioned, Name name) {
  const Symbol *type = symbol_in_sight(checker, module, SPACE_TYPE, name);
  const Declaration *declaration = type == NULL ? NULL : type->declaration;
  if (declaration != NULL && declaration->kind == DECLARATION_DATA)
    for (uint32_t i = 0; i < declaration->data.constructors.count; i++)
      if (has_name(mentioned, declaration->data.constructors.items[i].name.name))
        return true;
  return has_name(mentioned, name);
}

static void report_import(Checker *checker, uint32_t module, const Map *mentioned, const Declaration *import) {
  Diagnostics *diagnostics = checker->diagnostics;
  const Identifiers listed = import->import.names;
  if (unused_is_meant(name_text(checker, import->name.name)))
    return;
  if (listed.count == 0 && !has_name(mentioned, import->name.name)) {
    diagnostic_report(diagnostics, "W_UNUSED_IMPORT", import->name.place, "nothing of `%.*s` is used",
                      NAME_ARGUMENTS(checker, import->name.name));
    diagnostic_note(diagnostics, (Place){0}, "remove the import, or name it `_%.*s` to keep it",
                    NAME_ARGUMENTS(checker, import->name.name));
  }
  for (uint32_t i = 0; i < listed.count; i++)
    if (!is_listed_name_used(checker, module, mentioned, listed.items[i].name)) {
      diagnostic_report(diagnostics, "W_UNUSED_IMPORT", listed.items[i].place, "`%.*s` is never used bare",
                        NAME_ARGUMENTS(checker, listed.items[i].name));
      diagnostic_note(diagnostics, (Place){0}, "remove it from the list");
    }
}

static void report_imports(Checker *checker, Arena *scratch, uint32_t module) {
  const Declarations declarations = checker->modules.items[module]->syntax.declarations;
  bool has_imports = false;
  for (uint32_t i = 0; i < declarations.count; i++)
    has_imports |= declarations.items[i]->kind == DECLARATION_IMPORT;
  Map mentioned = {.arena = scratch};
  for (uint32_t i = 0; i < declarations.count && has_imports; i++)
    for (uint32_t j = 0; j < declarations.items[i]->mentions.count; j++)
      map_set(&mentioned, declarations.items[i]->mentions.items[j], 0);
  for (uint32_t i = 0; i < declarations.count; i++)
    if (declarations.items[i]->kind == DECLARATION_IMPORT)
      report_import(checker, module, &mentioned, declarations.items[i]);
}

// ---- Functions

static bool needs_a_use(const Checker *checker, const Declaration *declaration) {
  if (declaration->kind != DECLARATION_FUNCTION && declaration->kind != DECLARATION_EXTERN_FUNCTION)
    return false;
  const Text name = name_text(checker, declaration->name.name);
  return !declaration->is_public && !unused_is_meant(name) && !text_is(name, "main");
}

// A function is used if some other declaration mentions it, directly or through functions. Recursion alone is no use.
static void report_functions(Checker *checker, Arena *scratch, uint32_t module) {
  const Declarations declarations = checker->modules.items[module]->syntax.declarations;
  Map functions = {.arena = scratch}; // By Name: a position among the declarations.
  bool *is_used = ARENA_NEW(scratch, bool, declarations.count);
  Numbers pending = {0};
  for (uint32_t i = 0; i < declarations.count; i++) {
    is_used[i] = !needs_a_use(checker, declarations.items[i]);
    if (is_used[i])
      ARRAY_PUSH(scratch, &pending, i);
    else
      map_set(&functions, declarations.items[i]->name.name, i);
  }
  while (pending.count > 0) {
    const Numbers mentions = declarations.items[pending.items[--pending.count]]->mentions;
    for (uint32_t i = 0; i < mentions.count; i++) {
      const uint32_t function = map_get(&functions, mentions.items[i]);
      if (function == NONE || is_used[function])
        continue;
      is_used[function] = true;
      ARRAY_PUSH(scratch, &pending, function);
    }
  }
  for (uint32_t i = 0; i < declarations.count; i++) {
    const Identifier name = declarations.items[i]->name;
    if (is_used[i])
      continue;
    diagnostic_report(checker->diagnostics, "W_UNUSED_FUNCTION", name.place, "the function `%.*s` is never used",
                      NAME_ARGUMENTS(checker, name.name));
    diagnostic_note(checker->diagnostics, (Place){0}, "remove it, mark it `pub`, or name it `_%.*s`",
                    NAME_ARGUMENTS(checker, name.name));
  }
}

// A file without one is a sketch, and it is no news that nothing in it is used.
static bool has_way_in(const Checker *checker, uint32_t module) {
  const Declarations declarations = checker->modules.items[module]->syntax.declarations;
  for (uint32_t i = 0; i < declarations.count; i++) {
    const Declaration *declaration = declarations.items[i];
    if (declaration->is_public || declaration->kind == DECLARATION_TEST ||
        (declaration->kind == DECLARATION_FUNCTION && text_is(name_text(checker, declaration->name.name), "main")))
      return true;
  }
  return false;
}

void unused_report_declarations(Checker *checker, Arena *scratch, uint32_t module) {
  report_imports(checker, scratch, module);
  if (has_way_in(checker, module))
    report_functions(checker, scratch, module);
}

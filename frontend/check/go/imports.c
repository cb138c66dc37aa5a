#include "frontend/check/names/imports.h"
#include "frontend/check/go/types.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/survey/surveyor.h"

#define IMPORT_PREFIX "go:"

void go_imports_start(Checker *checker, GoIndex *index) {
  Arena *arena = checker->arena;
  const GoImports imports = {.index = index != NULL ? index : go_index_new(arena),
                             .handles = {.arena = arena},
                             .go_types = {.arena = arena},
                             .uses = {.arena = arena},
                             .use_names = {.arena = arena}};
  checker->go = arena_copy(arena, &imports, sizeof imports);
}

bool go_import_is(const Declaration *import) {
  return !import->broken && text_starts_with(import->import.path, TEXT(IMPORT_PREFIX)) &&
         !text_ends_with(import->import.path, TEXT(".mc"));
}

static Text path_of(const Declaration *import) {
  return text_slice(import->import.path, strlen(IMPORT_PREFIX), import->import.path.length);
}

Text go_file_at(const Checker *checker, Place place) {
  const SourceFiles files = checker->diagnostics->files;
  return files.items[place_is_library_name(files.items[place.file].name) ? 0 : place.file].path;
}

static bool can_import(Checker *checker, const Declaration *import) {
  Diagnostics *diagnostics = checker->diagnostics;
  const Place place = import->import.place;
  if (!go_is_import_path(path_of(import))) {
    diagnostic_report(diagnostics, "E_IMPORT", place, "a Go import path must follow `go:`, as in \"go:net/http\"");
    return false;
  }
  if (import->import.names.count > 0) {
    diagnostic_report(diagnostics, "E_IMPORT", import->import.names.items[0].place,
                      "the names of a Go package are always written with their qualifier");
    return false;
  }
  const GoPackage *package =
      go_index_package(checker->go->index, go_file_at(checker, place), path_of(import), TEXT(""));
  if (package == NULL) {
    diagnostic_report(diagnostics, "E_IMPORT", place, "this import needs Go, which could not be asked");
    return false;
  }
  if (package->problem.length > 0)
    diagnostic_report(diagnostics, "E_IMPORT", place, "%.*s", TEXT_ARGUMENTS(package->problem));
  if (package->detail.length > 0)
    diagnostic_note(diagnostics, (Place){0}, "%.*s", TEXT_ARGUMENTS(package->detail));
  return package->problem.length == 0;
}

void go_import_enter(Checker *checker, uint32_t module, const Declaration *import) {
  const bool exists = can_import(checker, import);
  if (exists)
    ARRAY_PUSH(checker->arena, &checker->go->imports, import);
  symbol_add(checker, (Symbol){.kind = exists ? SYMBOL_GO_IMPORT : SYMBOL_BROKEN,
                               .space = SPACE_MODULE,
                               .name = import->name,
                               .module = module,
                               .index = NONE,
                               .declaration = import});
}

void go_imports_link_unused(Checker *checker) {
  Arena *arena = checker->arena;
  CheckedProgram *program = checker->program;
  Table named = {.arena = arena};
  for (uint32_t i = 0; i < program->externs.count; i++)
    table_intern(&named, program->externs.items[i].go.path);
  for (uint32_t i = 0; i < checker->go->imports.count; i++) {
    const Declaration *import = checker->go->imports.items[i];
    const uint32_t count = named.keys.count;
    if (table_intern(&named, path_of(import)) < count)
      continue;
    const Text literal = text_format(arena, "%.*s._", TEXT_ARGUMENTS(path_of(import)));
    const Text name = text_format(arena, IMPORT_PREFIX "%s", literal.bytes);
    ARRAY_PUSH(arena, &program->extern_types,
               (ExternType){.name = name, .place = import->import.place, .literal = literal});
  }
}

Text go_import_path(const Checker *checker, uint32_t module, Name name) {
  const Symbol *import = symbol_find(checker, module, SPACE_MODULE, name);
  return import != NULL && import->kind == SYMBOL_GO_IMPORT ? path_of(import->declaration) : TEXT("");
}

const Symbol *go_library_symbol(Checker *checker, uint32_t module, Space space, const Path *path) {
  if (path->qualifier_count == 0 || path->qualifier_count > 2)
    return NULL;
  const Name first = path->qualifiers[0].name;
  const Name last = path->qualifiers[path->qualifier_count - 1].name;
  if (!text_is(name_text(checker, last), "Go") ||
      (path->qualifier_count == 2 && !text_is(name_text(checker, first), "Prelude")))
    return NULL;
  if (symbol_find(checker, module, SPACE_MODULE, first) != NULL ||
      symbol_in_sight(checker, module, SPACE_TYPE, first) != NULL)
    return NULL;
  const Symbol *symbol = symbol_find(checker, module_standard(checker, last), space, path->name);
  survey_standard_module(checker, path->qualifiers[path->qualifier_count - 1]);
  survey_symbol(checker, path->place, symbol);
  return symbol;
}

void go_report_unbound(Checker *checker, Place place, uint32_t width, GoBinding binding) {
  Diagnostics *diagnostics = checker->diagnostics;
  const Text problem = binding.problem.length > 0 ? binding.problem : TEXT("this needs Go, which could not be asked");
  diagnostic_report(diagnostics, binding.is_unknown ? "E_UNBOUND" : "E_EXTERN", place, "%.*s", TEXT_ARGUMENTS(problem))
      ->width = width;
  if (binding.detail.length > 0)
    diagnostic_note(diagnostics, (Place){0}, "%.*s", TEXT_ARGUMENTS(binding.detail));
  if (binding.near.length > 0)
    diagnostic_suggest(diagnostics, TEXT(""), binding.near);
}

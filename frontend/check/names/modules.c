#include "frontend/check/names/modules.h"

#include "base/file.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/go/types.h"
#include "frontend/check/names/symbols.h"
#include "frontend/syntax/parser.h"

#include <errno.h>
#include <sys/stat.h>

static Text without_extension(Text name) {
  return text_ends_with(name, TEXT(".mc")) ? text_slice(name, 0, name.length - strlen(".mc")) : name;
}

// A broken declaration keeps its own name, but loses its constructors or methods.
static void mark_lost_names(Module *module) {
  for (uint32_t i = 0; i < module->syntax.declarations.count; i++) {
    const Declaration *declaration = module->syntax.declarations.items[i];
    if (!declaration->broken)
      continue;
    module->lacks_names[SPACE_CONSTRUCTOR] |= declaration->kind == DECLARATION_DATA;
    module->lacks_names[SPACE_VALUE] |= declaration->kind == DECLARATION_TRAIT;
  }
  for (Space space = SPACE_VALUE; space < SPACE_COUNT; space++)
    module->lacks_names[space] |= module->syntax.lacks_declarations;
}

static uint32_t add_module(Checker *checker, SourceFile file, Text prefix, bool in_library) {
  Diagnostics *diagnostics = checker->diagnostics;
  Module *module = ARENA_NEW(checker->arena, Module, 1);
  *module = (Module){.file = diagnostics->files.count, .prefix = prefix, .in_library = in_library};
  ARRAY_PUSH(diagnostics->arena, &diagnostics->files, file);
  if (!in_library && checker->types.most_parts < TYPE_MAX_COUNT)
    checker->types.most_parts += (uint32_t)file.contents.length;
  module->syntax = syntax_parse(checker->arena, &checker->names, diagnostics, module->file);
  mark_lost_names(module);
  ARRAY_PUSH(checker->arena, &checker->modules, module);
  return checker->modules.count - 1;
}

// ---- The library

static uint32_t add_library_module(Checker *checker, Text name) {
  return add_module(checker, module_standard_file(checker->arena, name),
                    text_format(checker->arena, "%.*s.", TEXT_ARGUMENTS(name)), true);
}

void modules_load_prelude(Checker *checker) {
  checker->prelude = add_library_module(checker, TEXT("Prelude"));
  map_set(&checker->standard_modules, table_intern(&checker->names, TEXT("Prelude")), checker->prelude);
  symbols_add_built_in_types(checker);
  declare_module(checker, checker->prelude);
}

uint32_t module_standard(Checker *checker, Name name) {
  uint32_t module = map_get(&checker->standard_modules, name);
  if (module == NONE && module_is_standard(name_text(checker, name))) {
    module = add_library_module(checker, name_text(checker, name));
    map_set(&checker->standard_modules, name, module);
    declare_module(checker, module);
  }
  return module;
}

// ---- Paths

// With its closing slash; empty if the path has none.
static Text folder_of(Text path) {
  while (path.length > 0 && path.bytes[path.length - 1] != '/')
    path.length--;
  return path;
}

// `relative` as seen from beside the file `origin`, without `.` and with as few `..` as can be. Ends in a NUL.
static Text path_beside(Arena *arena, Text origin, Text relative) {
  Buffer path = {.arena = arena};
  buffer_add(&path, text_starts_with(relative, TEXT("/")) ? TEXT("/") : folder_of(origin));
  for (size_t start = 0, end = 0; start < relative.length; start = end + 1) {
    for (end = start; end < relative.length && relative.bytes[end] != '/';)
      end++;
    const Text part = text_slice(relative, start, end);
    const Text so_far = {path.bytes, path.length};
    const Text above = path.length > 0 ? folder_of(text_slice(so_far, 0, path.length - 1)) : so_far;
    const Text last = path.length > 0 ? text_slice(so_far, above.length, path.length) : so_far;
    if (text_is(part, "..") && last.length > 1 && !text_is(last, "../") && !text_is(last, "./"))
      path.length = above.length;
    else if (part.length > 0 && !text_is(part, "."))
      buffer_format(&path, "%.*s%s", TEXT_ARGUMENTS(part), end < relative.length ? "/" : "");
  }
  return buffer_text(&path);
}

// ---- Imports

typedef struct {
  uint32_t module;
  uint32_t next; // The declaration to look at next; the one before it is the import that is being followed.
} Visit;

typedef struct {
  Checker *checker;
  Table identities; // Of files: their device and inode, or the path of a buffer that has no file.
  Texts unsaved;    // For the first identities: a buffer's contents.
  Numbers modules;  // By identity: a module, or NONE.
  Numbers depths;   // By module: its position in `visits`, or NONE once it is finished.
  ARRAY(Visit) visits;
} Loader;

// The file's number among the identities. Unless `is_buffer`, NONE with `errno` set if there is no such file or buffer.
static uint32_t identify(Loader *loader, Text path, bool is_buffer) {
  struct stat status;
  uint32_t number = NONE;
  if (stat(text_to_string(loader->checker->arena, path), &status) == 0) {
    const uint64_t identity[] = {status.st_dev, status.st_ino};
    number = table_intern(&loader->identities, (Text){(const char *)identity, sizeof identity});
  } else {
    number = is_buffer ? table_intern(&loader->identities, path) : table_find(&loader->identities, path);
  }
  if (number == loader->modules.count)
    ARRAY_PUSH(loader->checker->arena, &loader->modules, NONE);
  return number;
}

// Returns 0, or an `errno` value.
static int read_identified(const Loader *loader, uint32_t identity, SourceFile *file) {
  if (identity >= loader->unsaved.count)
    return file_read(loader->checker->arena, file->path.bytes, FILE_SOURCE_LIMIT, &file->contents);
  file->contents = loader->unsaved.items[identity];
  return 0;
}

static uint32_t start_visit(Loader *loader, SourceFile file, Text prefix) {
  const uint32_t module = add_module(loader->checker, file, prefix, false);
  ARRAY_PUSH(loader->checker->arena, &loader->depths, loader->visits.count);
  ARRAY_PUSH(loader->checker->arena, &loader->visits, (Visit){module, 0});
  return module;
}

static const SourceFile *file_of(const Checker *checker, uint32_t module) {
  return &checker->diagnostics->files.items[checker->modules.items[module]->file];
}

static void report_cycle(const Loader *loader, const Declaration *import, uint32_t first) {
  enum { MOST_NOTES = 8 };
  Checker *checker = loader->checker;
  diagnostic_report(checker->diagnostics, "E_CYCLE", import->import.place, "`%.*s` imports itself",
                    TEXT_ARGUMENTS(file_of(checker, loader->visits.items[first].module)->name));
  for (uint32_t i = first; i + 1 < loader->visits.count && i < first + MOST_NOTES; i++) {
    const Visit visit = loader->visits.items[i];
    const Declaration *step = checker->modules.items[visit.module]->syntax.declarations.items[visit.next - 1];
    diagnostic_note(checker->diagnostics, step->import.place, "`%.*s` imports `%.*s` here",
                    TEXT_ARGUMENTS(file_of(checker, visit.module)->name),
                    TEXT_ARGUMENTS(file_of(checker, loader->visits.items[i + 1].module)->name));
  }
}

static void report_unreadable(Checker *checker, const Declaration *import, Text path, int error) {
  if (error == EFBIG)
    diagnostic_report(checker->diagnostics, "E_LIMIT", import->import.place,
                      "`%s` is larger than the limit of 256 MB for a file", path.bytes);
  else
    diagnostic_report(checker->diagnostics, "E_IMPORT", import->import.place, "cannot read `%s`: %s", path.bytes,
                      strerror(error));
}

// The module that the import names, or NONE after an error.
static uint32_t follow_import(Loader *loader, uint32_t importer, const Declaration *import) {
  Checker *checker = loader->checker;
  const Text relative = import->import.path;
  if (relative.length == 0 || memchr(relative.bytes, '\0', relative.length) != NULL) {
    diagnostic_report(checker->diagnostics, "E_IMPORT", import->import.place, "this is not the path of a file");
    return NONE;
  }
  SourceFile file = {.path = path_beside(checker->arena, file_of(checker, importer)->path, relative),
                     .name = path_beside(checker->arena, file_of(checker, importer)->name, relative)};
  const uint32_t identity = identify(loader, file.path, false);
  uint32_t *slot = identity == NONE ? NULL : &loader->modules.items[identity];
  if (slot != NULL && *slot != NONE) {
    if (loader->depths.items[*slot] == NONE)
      return *slot;
    report_cycle(loader, import, loader->depths.items[*slot]);
    return NONE;
  }
  const int error = slot == NULL ? errno : read_identified(loader, identity, &file);
  if (slot == NULL || error != 0) {
    report_unreadable(checker, import, file.path, error);
    return NONE;
  }
  // Neither the prefix nor the file's name may be one that the library or another file could have.
  if (place_is_library_name(file.name))
    file.name = text_format(checker->arena, "./%s", file.name.bytes);
  const Text stem = without_extension(file.name);
  const bool plain = stem.length < file.name.length && !module_is_standard(stem) && !text_is(stem, "Main");
  const Text prefix = plain ? text_format(checker->arena, "%.*s.", TEXT_ARGUMENTS(stem))
                            : text_format(checker->arena, "./%s.", file.name.bytes);
  *slot = start_visit(loader, file, prefix);
  return *slot;
}

static void add_import(Loader *loader, uint32_t importer, const Declaration *import) {
  Checker *checker = loader->checker;
  if (go_import_is(import)) {
    go_import_enter(checker, importer, import);
    return;
  }
  const uint32_t module = import->broken ? NONE : follow_import(loader, importer, import);
  if (import->name.name == NONE)
    return;
  symbol_add(checker, (Symbol){.kind = module == NONE ? SYMBOL_BROKEN : SYMBOL_IMPORT,
                               .space = SPACE_MODULE,
                               .name = import->name,
                               .module = importer,
                               .index = module,
                               .declaration = import});
  map_set(&checker->import_names, map_pair(importer, module), import->name.name);
}

Numbers modules_load_program(Checker *checker, const FrontendInput *input) {
  Loader loader = {.checker = checker, .identities = {.arena = checker->arena}};
  for (uint32_t i = 0; i < input->unsaved.count; i++)
    if (identify(&loader, input->unsaved.items[i].path, true) == loader.unsaved.count)
      ARRAY_PUSH(checker->arena, &loader.unsaved, input->unsaved.items[i].contents);
  const Text path = input->path;
  start_visit(&loader, (SourceFile){path, text_slice(path, folder_of(path).length, path.length), input->contents},
              TEXT(""));
  const uint32_t identity = identify(&loader, path, false);
  if (identity != NONE)
    loader.modules.items[identity] = MAIN_MODULE;
  Numbers order = {0};
  while (loader.visits.count > 0) {
    Visit *visit = &loader.visits.items[loader.visits.count - 1];
    const Declarations declarations = checker->modules.items[visit->module]->syntax.declarations;
    if (visit->next == declarations.count) {
      loader.depths.items[visit->module] = NONE;
      ARRAY_PUSH(checker->arena, &order, visit->module);
      loader.visits.count--;
    } else if (declarations.items[visit->next++]->kind == DECLARATION_IMPORT) {
      add_import(&loader, visit->module, declarations.items[visit->next - 1]);
    }
  }
  return order;
}

#include "driver/go/externs.h"

#include "backend/interop/match.h"
#include "driver/system/path.h"

// A package that the program uses, and that was found in a module.
typedef struct {
  const GoPackage *package;
  Place place;
} Need;

typedef struct {
  Compilation *compilation;
  Arena *arena;
  const Program *program;
  GoSignatures *go;
  ARRAY(Need) needs;
} Resolver;

// A bundle names its files from the main file's folder, which is taken to be its own.
static Text file_of(const Resolver *resolver, Place place) {
  const Text name = resolver->program->files.items[place.file];
  const char *input = resolver->compilation->path;
  if (place.file == 0 || place_is_library_name(name))
    return text_of(input);
  if (text_starts_with(name, TEXT("/")))
    return name;
  return text_of(
      path_join(resolver->arena, path_folder(resolver->arena, input), text_to_string(resolver->arena, name)));
}

static void report(const Resolver *resolver, Place place, Text problem, Text detail) {
  Compilation *compilation = resolver->compilation;
  diagnostic_report(&compilation->diagnostics, "E_EXTERN", pipeline_place(compilation, place), "%.*s",
                    TEXT_ARGUMENTS(problem));
  if (detail.length > 0)
    diagnostic_note(&compilation->diagnostics, (Place){0}, "%.*s", TEXT_ARGUMENTS(detail));
}

static void report_unbound(const Resolver *resolver, Place place, Text owner, GoBinding binding) {
  if (binding.problem.length == 0)
    return;
  report(resolver, place, binding.problem, binding.detail);
  if (binding.near.length > 0)
    diagnostic_note(&resolver->compilation->diagnostics, (Place){0}, "did you mean `%.*s.%.*s`?", TEXT_ARGUMENTS(owner),
                    TEXT_ARGUMENTS(binding.near));
}

// ---- Packages

static bool is_being_generated(const Resolver *resolver, const GoPackage *package) {
  const char *folder = path_resolve(resolver->arena, path_folder(resolver->arena, resolver->compilation->path));
  return text_equal(package->name, resolver->program->roots.package) && folder != NULL &&
         text_is(package->folder, folder);
}

static void need_package(Resolver *resolver, Place place, GoName name) {
  if (text_is(name.path, GO_BUILTIN_PATH))
    return;
  const Text wanted = text_is(name.name, "_") ? TEXT("") : name.name;
  const GoPackage *package = go_index_package(resolver->go->index, file_of(resolver, place), name.path, wanted);
  if (package == NULL || package->problem.length > 0 || packages_found_from(package) == NULL)
    return;
  for (uint32_t i = 0; i < resolver->needs.count; i++)
    if (resolver->needs.items[i].package == package)
      return;
  ARRAY_PUSH(resolver->arena, &resolver->needs, (Need){package, place});
  if (is_being_generated(resolver, package))
    report(resolver, place,
           text_format(resolver->arena, "`%s` is the package being generated, which cannot import itself",
                       package->path.bytes),
           TEXT("move the Go code that it calls into a package of its own"));
}

static void need_type(Resolver *resolver, Place place, const ExternType *type) {
  const GoNames names = extern_type_names(resolver->arena, type);
  for (uint32_t i = 0; i < names.count; i++)
    need_package(resolver, place, names.items[i]);
}

static bool is_internal(Text path) {
  return strstr(path.bytes, "/internal/") != NULL || text_ends_with(path, TEXT("/internal"));
}

// The first need that a Go file in the folder could not import, or NULL.
static const Need *out_of_reach(const Resolver *resolver, const char *folder, bool only_internal) {
  for (const Need *need = resolver->needs.items; need < resolver->needs.items + resolver->needs.count; need++) {
    if (strcmp(packages_found_from(need->package), folder) == 0 || (only_internal && !is_internal(need->package->path)))
      continue;
    const GoPackage *seen = packages_describe_in(resolver->compilation, folder, need->package->path);
    if (seen == NULL || !text_equal(seen->folder, need->package->folder))
      return need;
  }
  return NULL;
}

static void join_modules(const Resolver *resolver, Toolchain *toolchain) {
  Table roots = {.arena = resolver->arena};
  for (uint32_t i = 0; i < resolver->needs.count; i++) {
    const char *folder = packages_found_from(resolver->needs.items[i].package);
    table_intern(&roots, text_of(packages_module_root(resolver->arena, folder)));
  }
  toolchain->joined_modules = roots.keys;
}

// The program is built in the folder of one of the files that use Go. If none of those sees every package, their
// modules are joined in a workspace, which leaves only the internal packages to be seen.
static void choose_folder(const Resolver *resolver, Toolchain *toolchain) {
  const Need *unseen = NULL;
  for (int joins = 0; joins <= 1; joins++)
    for (uint32_t i = 0; i < resolver->needs.count; i++) {
      toolchain->module_folder = packages_found_from(resolver->needs.items[i].package);
      unseen = out_of_reach(resolver, toolchain->module_folder, joins);
      if (unseen == NULL && joins)
        join_modules(resolver, toolchain);
      if (unseen == NULL)
        return;
    }
  if (unseen != NULL)
    report(resolver, unseen->place,
           text_format(resolver->arena, "no one folder may import both `%s` and the program's other internal packages",
                       unseen->package->path.bytes),
           TEXT("a program is one Go package: move one of them out of `internal`"));
}

// ---- Types and signatures

// Nothing has such a type, so any will do.
static uint32_t resolve_linked(Resolver *resolver, const ExternType *type) {
  const GoPackage *package =
      go_index_package(resolver->go->index, file_of(resolver, type->place), extern_type_linked_path(type), TEXT(""));
  if (package != NULL && package->problem.length > 0)
    report(resolver, type->place, package->problem, package->detail);
  return package != NULL && package->problem.length == 0 ? GO_TYPE_ANY : NONE;
}

static uint32_t resolve_type(Resolver *resolver, const ExternType *type) {
  GoIndex *index = resolver->go->index;
  const Text file = file_of(resolver, type->place);
  if (extern_type_linked_path(type).length > 0)
    return resolve_linked(resolver, type);
  if (type->literal.length > 0) {
    const uint32_t found = go_index_read(index, file, type->literal);
    if (found == NONE && packages_status(resolver->compilation) == STATUS_OK)
      report(resolver, type->place,
             text_format(resolver->arena, "Go has no type `%.*s` here", TEXT_ARGUMENTS(type->literal)), TEXT(""));
    return found;
  }
  const GoBinding binding = go_use_bind_type(index, file, type->go);
  if (binding.function == NONE)
    report_unbound(resolver, type->place, type->go.path, binding);
  return binding.function != NONE && type->pointer ? go_index_pointer(index, binding.function) : binding.function;
}

static void check_signature(Resolver *resolver, uint32_t number) {
  const Extern *declared = &resolver->program->externs.items[number];
  const GoBinding binding = resolver->go->externs.items[number];
  const GoType *function = signatures_type(resolver->go, binding.function);
  const Text problem = match_extern(resolver->arena, resolver->program, resolver->go, number, NULL);
  const Text in_go = binding.declaration.length > 0 ? binding.declaration : go_type_display(resolver->arena, function);
  if (problem.length > 0)
    report(resolver, declared->place,
           text_format(resolver->arena, "`%s` does not have this signature: %.*s",
                       extern_target(resolver->arena, declared).bytes, TEXT_ARGUMENTS(problem)),
           text_format(resolver->arena, "in Go it is `%.*s`", TEXT_ARGUMENTS(in_go)));
}

// A missing type would make every signature that mentions it wrong as well.
static void resolve_extern(Resolver *resolver, uint32_t number, bool has_types) {
  const Extern *declared = &resolver->program->externs.items[number];
  if (!has_types && go_use_subject(declared) != GO_SUBJECT_NONE)
    return;
  const uint32_t subject = match_subject(resolver->program, resolver->go, declared);
  const GoBinding binding = go_use_bind(resolver->go->index, file_of(resolver, declared->place), declared, subject);
  resolver->go->externs.items[number] = binding;
  if (binding.function == NONE)
    report_unbound(resolver, declared->place, declared->members.count > 0 ? declared->go.name : declared->go.path,
                   binding);
  else if (has_types)
    check_signature(resolver, number);
}

Status externs_resolve(Compilation *compilation, const Program *program, Toolchain *toolchain,
                       GoSignatures *signatures) {
  Resolver resolver = {.compilation = compilation, .arena = compilation->arena, .program = program, .go = signatures};
  *signatures = (GoSignatures){.index = packages_index(compilation)};
  // A literal type is known only from the packages that mention it, so they are all described first.
  for (uint32_t i = 0; i < program->externs.count; i++) {
    need_package(&resolver, program->externs.items[i].place, program->externs.items[i].go);
    ARRAY_PUSH(resolver.arena, &signatures->externs, (GoBinding){.function = NONE});
  }
  for (uint32_t i = 0; i < program->extern_types.count; i++)
    need_type(&resolver, program->extern_types.items[i].place, &program->extern_types.items[i]);
  bool has_types = true;
  for (uint32_t i = 0; i < program->extern_types.count; i++) {
    const uint32_t type = resolve_type(&resolver, &program->extern_types.items[i]);
    ARRAY_PUSH(resolver.arena, &signatures->extern_types, type);
    has_types &= type != NONE;
  }
  for (uint32_t i = 0; i < program->externs.count; i++)
    resolve_extern(&resolver, i, has_types);
  if (compilation->diagnostics.error_count == 0 && program->roots.kind == ROOTS_PROGRAM)
    choose_folder(&resolver, toolchain);
  progress_leave(&compilation->progress);
  if (packages_status(compilation) != STATUS_OK)
    return packages_status(compilation);
  return compilation->diagnostics.error_count > 0 ? STATUS_REFUSED : STATUS_OK;
}

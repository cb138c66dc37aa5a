// A small Go program, probe/probe.go, describes one package at a time; it is built once and then comes from the cache,
// as do its descriptions. A package is looked for outside any module first, where only Go's release matters, then in
// the module of the file that names it, and last in that of the main file. A description from a module lists the files
// that it depends on, and is used for as long as those are unchanged.
#include "driver/go/packages.h"

#include "base/embedded.h"
#include "base/file.h"
#include "driver/go/description.h"
#include "driver/system/lines.h"
#include "driver/system/path.h"

#include <unistd.h>

extern const EmbeddedFile embedded_probe[];

typedef struct {
  GoPackage package; // First, so that a package leads back here.
  const char *folder;
} Described;

typedef struct {
  Compilation *compilation;
  bool is_open;
  Status status;
  Toolchain toolchain;
  Table questions; // A path, and a folder.
  ARRAY(const Described *) answers;
  Table files;
  ARRAY(const char *) folders; // Beside `files`: its folder if that lies in a module, else NULL.
} Packages;

static Packages *packages_of(Compilation *compilation) {
  return packages_index(compilation)->describer;
}

Status packages_status(Compilation *compilation) {
  return packages_of(compilation)->status;
}

Status packages_toolchain(Compilation *compilation, Toolchain *toolchain) {
  Packages *packages = packages_of(compilation);
  if (!packages->is_open)
    packages->status = toolchain_open(compilation, &packages->toolchain);
  packages->is_open = true;
  *toolchain = packages->toolchain;
  return packages->status;
}

// ---- The probe

// A module may select another release of Go, and the probe must be of the release whose export data it reads.
static Status build_probe(const Toolchain *toolchain, const Workspace *workspace, int *probe) {
  Toolchain builder = *toolchain;
  builder.module_folder = NULL;
  builder.for_this_machine = true;
  builder.purpose = PURPOSE_TOOL;
  if (toolchain->module_folder != NULL) {
    Text output, root = TEXT("");
    const char *const words[] = {toolchain->program, "env", "GOROOT", NULL};
    if (toolchain_ask(toolchain, workspace, words, TEXT(""), &output) != STATUS_OK)
      return STATUS_ENVIRONMENT;
    lines_next(&output, &root);
    builder.program = path_join(toolchain->arena, text_to_string(toolchain->arena, root), "bin/go");
  }
  return toolchain_executable(&builder, embedded_probe[0].contents, probe);
}

// Leaves the description in the workspace's file `result` too.
static Status run_probe(const Toolchain *toolchain, const Workspace *workspace, Text path, Text *description) {
  Arena *arena = toolchain->arena;
  int probe = -1;
  Status status = build_probe(toolchain, workspace, &probe);
  if (status != STATUS_OK)
    return status;
  const char *result = path_join(arena, workspace->folder, "result");
  const char *const words[] = {text_format(arena, "/proc/self/fd/%d", probe).bytes, toolchain->program,
                               text_to_string(arena, path), result, NULL};
  Text output;
  status = toolchain_ask(toolchain, workspace, words, TEXT(""), &output);
  close(probe);
  const int error = status == STATUS_OK ? file_read(arena, result, SIZE_MAX, description) : 0;
  return error == 0 ? status : status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", result, strerror(error));
}

static bool find_cached(const Toolchain *toolchain, Text key, Text *description) {
  const int cached = cache_find(&toolchain->cache, key);
  if (cached < 0)
    return false;
  const int error = file_read_descriptor(toolchain->arena, cached, SIZE_MAX, description);
  close(cached);
  return error == 0 && description_is_current(toolchain->arena, *description);
}

static Status ask(const Toolchain *toolchain, Text question, Text path, Text *description) {
  const Text key = toolchain_cache_key(
      toolchain, text_format(toolchain->arena, "%s%s", embedded_probe[0].contents.bytes, question.bytes));
  if (find_cached(toolchain, key, description))
    return STATUS_OK;
  Workspace workspace;
  if (workspace_open(&toolchain->cache, &workspace) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Status status = run_probe(toolchain, &workspace, path, description);
  // A package that is missing from a module may yet be fetched, and one that does not compile may have met a full disk.
  const bool is_lasting =
      status == STATUS_OK &&
      (!text_starts_with(*description, TEXT("missing")) ||
       (toolchain->module_folder == NULL && strstr(description->bytes, "does not compile") == NULL));
  if (is_lasting)
    cache_store(&toolchain->cache, &workspace, key);
  workspace_close(&workspace);
  return status;
}

// ---- Where to look

const GoPackage *packages_describe_in(Compilation *compilation, const char *folder, Text path) {
  Packages *packages = packages_of(compilation);
  Arena *arena = compilation->arena;
  const Text question = text_format(arena, "%.*s\n%s", TEXT_ARGUMENTS(path), folder != NULL ? folder : "");
  const uint32_t known = table_find(&packages->questions, question);
  if (known != NONE)
    return &packages->answers.items[known]->package;
  Toolchain toolchain;
  if (packages_toolchain(compilation, &toolchain) != STATUS_OK)
    return NULL;
  toolchain.module_folder = folder;
  toolchain.purpose = PURPOSE_TOOL;
  Text description = TEXT("");
  packages->status = ask(&toolchain, question, path, &description);
  if (packages->status != STATUS_OK)
    return NULL;
  Described *described = ARENA_NEW(arena, Described, 1);
  *described = (Described){description_read(compilation->go, path, description), folder};
  table_intern(&packages->questions, question);
  ARRAY_PUSH(arena, &packages->answers, described);
  return &described->package;
}

const char *packages_found_from(const GoPackage *package) {
  return ((const Described *)package)->folder;
}

const char *packages_module_root(Arena *arena, const char *folder) {
  while (access(path_join(arena, folder, "go.mod"), F_OK) != 0) {
    if (strcmp(folder, "/") == 0)
      return NULL;
    folder = path_folder(arena, folder);
  }
  return folder;
}

// The file's folder, if that lies in a module; else NULL.
static const char *folder_in_module(Packages *packages, Text file) {
  Arena *arena = packages->compilation->arena;
  const uint32_t number = table_intern(&packages->files, file);
  if (number == packages->folders.count) {
    const char *folder = path_resolve(arena, path_folder(arena, text_to_string(arena, file)));
    ARRAY_PUSH(arena, &packages->folders,
               folder != NULL && packages_module_root(arena, folder) != NULL ? folder : NULL);
  }
  return packages->folders.items[number];
}

// No path of the standard library has a dot in its first element.
static bool may_be_standard(Text path) {
  Text first = TEXT("");
  lines_next_part(&path, '/', &first);
  return memchr(first.bytes, '.', first.length) == NULL;
}

// A module may select a later release of Go, whose standard library has more.
static const GoPackage *describe(GoIndex *index, Text file, Text path, Text wanted) {
  Packages *packages = index->describer;
  const char *own = folder_in_module(packages, file);
  const char *main = folder_in_module(packages, text_of(packages->compilation->path));
  const GoPackage *best = NULL;
  const char *const folders[] = {NULL, own, main};
  for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
    const bool is_outside = i == 0 && (may_be_standard(path) || (own == NULL && main == NULL));
    if (folders[i] == NULL && !is_outside)
      continue;
    const GoPackage *package = packages_describe_in(packages->compilation, folders[i], path);
    if (package == NULL)
      return NULL;
    if (package->problem.length == 0 && (wanted.length == 0 || go_member_find(package->members, wanted) != NULL))
      return package;
    if (best == NULL ||
        (best->problem.length > 0 && (package->problem.length == 0 || packages_found_from(best) == NULL)))
      best = package;
  }
  return best;
}

GoIndex *packages_index(Compilation *compilation) {
  Arena *arena = compilation->arena;
  if (compilation->go != NULL)
    return compilation->go;
  const Packages packages = {.compilation = compilation, .questions = {.arena = arena}, .files = {.arena = arena}};
  compilation->go = go_index_new(arena);
  compilation->go->describe = describe;
  compilation->go->describer = arena_copy(arena, &packages, sizeof packages);
  return compilation->go;
}

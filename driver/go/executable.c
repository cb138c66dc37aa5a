// `go build`, of one file or of the packages that a large one is cut into.
#include "backend/split/split.h"
#include "base/json.h"
#include "driver/go/toolchain.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"

#include <fcntl.h>
#include <sys/stat.h>

#define FILE_NAME "monocert_main.go"

// In bytes of Go: beyond these, the compiler or the linker may need more memory than a fixed limit should allow.
enum { HUGE_PACKAGE = 1000 * 1000, HUGE_PROGRAM = 30 * HUGE_PACKAGE };

typedef ARRAY(const char *) Strings;

// Go gives status 1 for everything. A complaint about our file has a place in it, or follows the name of its package.
static bool blames_file(const char *log) {
  static const char *const troubles[] = {"no space left", "file too large", "disk quota", "signal: ", "out of memory"};
  for (size_t i = 0; i < sizeof troubles / sizeof *troubles; i++)
    if (strstr(log, troubles[i]) != NULL)
      return false;
  return strstr(log, FILE_NAME ":") != NULL || strstr(log, "# command-line-arguments") != NULL ||
         strstr(log, "# " TOOLCHAIN_MODULE "/") != NULL;
}

// A source lies in the workspace. In a module, an entry of the overlay puts it into the source's folder.
static Status write_source(const Toolchain *toolchain, const Workspace *workspace, const char *name, Text source,
                           Buffer *overlay) {
  const char *path = path_join(toolchain->arena, workspace->folder, name);
  if (toolchain->module_folder != NULL) {
    buffer_add_string(overlay, overlay->length > 0 ? ", " : "");
    json_add_string(overlay, text_of(path_join(toolchain->arena, toolchain->module_folder, name)));
    buffer_add_string(overlay, ": ");
    json_add_string(overlay, text_of(path));
  }
  mkdir(path_folder(toolchain->arena, path), 0700);
  return output_write(path, source);
}

// Gives the flag that names it, or NULL after a message.
static const char *write_overlay(const Toolchain *toolchain, const Workspace *workspace, Buffer *entries) {
  const char *path = path_join(toolchain->arena, workspace->folder, "overlay.json");
  const Text json = text_format(toolchain->arena, "{\"Replace\": {%s}}\n", buffer_text(entries).bytes);
  return output_write(path, json) == STATUS_OK ? text_format(toolchain->arena, "-overlay=%s", path).bytes : NULL;
}

// That of the folder in which the packages seem to lie. In a module, Go tells it from one of them. It is
// empty if the folder can hold no package that another imports, as when its name has a space.
static Status find_import_path(const Toolchain *toolchain, const Workspace *workspace, const char *package,
                               Buffer *overlay, Text *import_path) {
  *import_path = TEXT(TOOLCHAIN_MODULE);
  if (toolchain->module_folder == NULL)
    return STATUS_OK;
  const char *flag = write_overlay(toolchain, workspace, overlay);
  const char *const words[] = {toolchain->program,
                               "list",
                               flag,
                               "-find",
                               "-e",
                               "-f={{if not .Error}}{{.ImportPath}}{{end}}",
                               path_join(toolchain->arena, ".", package),
                               NULL};
  Text output;
  if (flag == NULL || toolchain_ask(toolchain, workspace, words, TEXT(""), &output) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Text ending = text_format(toolchain->arena, "/%s\n", package);
  *import_path = text_slice(output, 0, text_ends_with(output, ending) ? output.length - ending.length : 0);
  return STATUS_OK;
}

// Writes the file, or else the packages that it has been cut into and a file that joins them.
static Status write_sources(const Toolchain *toolchain, const Workspace *workspace, Text file, SplitPackages packages,
                            Buffer *overlay) {
  Arena *arena = toolchain->arena;
  if (packages.count == 0)
    return write_source(toolchain, workspace, FILE_NAME, file, overlay);
  for (uint32_t i = 0; i < packages.count; i++) {
    const char *name = path_join(arena, packages.items[i].name, FILE_NAME);
    if (write_source(toolchain, workspace, name, packages.items[i].source, overlay) != STATUS_OK)
      return STATUS_ENVIRONMENT;
  }
  Text import_path;
  if (find_import_path(toolchain, workspace, packages.items[0].name, overlay, &import_path) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (import_path.length == 0)
    return write_source(toolchain, workspace, FILE_NAME, file, overlay);
  Buffer joiner = {.arena = arena};
  split_write_main(&joiner, packages, import_path);
  return write_source(toolchain, workspace, FILE_NAME, buffer_text(&joiner), overlay);
}

// `-trimpath` keeps the workspace's name out of the executable, and out of the keys of Go's cache. It also makes
// Go 1.19 compile its library once more, which a small program that is only run can do without.
static Strings build_words(const Toolchain *toolchain, const char *result, bool is_split) {
  Arena *arena = toolchain->arena;
  Strings words = {0};
  const char *const common[] = {toolchain->program, "build", "-buildvcs=false", "-o", result};
  for (size_t i = 0; i < sizeof common / sizeof *common; i++)
    ARRAY_PUSH(arena, &words, common[i]);
  if (toolchain->purpose == PURPOSE_DEBUG) {
    ARRAY_PUSH(arena, &words, "-gcflags=-N -l");
    return words;
  }
  if (toolchain->purpose == PURPOSE_KEEP || is_split)
    ARRAY_PUSH(arena, &words, "-trimpath");
  if (toolchain->purpose == PURPOSE_KEEP) {
    // Compressing the debug information would take most of the time of a build after a small edit.
    ARRAY_PUSH(arena, &words, "-ldflags=-compressdwarf=false");
    return words;
  }
  ARRAY_PUSH(arena, &words, is_split ? "-gcflags=./...=-dwarf=false" : "-gcflags=-dwarf=false");
  ARRAY_PUSH(arena, &words, "-ldflags=-s -w");
  return words;
}

// Go writes the go.work itself, since it must name a release that suits every module.
static Status join_modules(const Toolchain *toolchain, const Workspace *workspace) {
  Strings words = {.items = (const char *[]){toolchain->program, "work", "init"}, .count = 3};
  for (uint32_t i = 0; i < toolchain->joined_modules.count; i++)
    ARRAY_PUSH(toolchain->arena, &words, text_to_string(toolchain->arena, toolchain->joined_modules.items[i]));
  ARRAY_PUSH(toolchain->arena, &words, NULL);
  Text output;
  return toolchain_ask(toolchain, workspace, words.items, TEXT(""), &output);
}

static Status build_executable(const Toolchain *toolchain, const Workspace *workspace, Text file, int *executable) {
  Arena *arena = toolchain->arena;
  const char *result = path_join(arena, workspace->folder, "result");
  const bool may_split = toolchain->may_split && toolchain->purpose != PURPOSE_TOOL;
  const SplitPackages packages = may_split ? split_program(arena, file) : (SplitPackages){0};
  Buffer overlay = {.arena = arena};
  if (toolchain->joined_modules.count > 0 && join_modules(toolchain, workspace) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (write_sources(toolchain, workspace, file, packages, &overlay) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  Strings words = build_words(toolchain, result, packages.count > 0);
  if (toolchain->module_folder != NULL) {
    const char *flag = write_overlay(toolchain, workspace, &overlay);
    if (flag == NULL)
      return STATUS_ENVIRONMENT;
    ARRAY_PUSH(arena, &words, flag);
  }
  ARRAY_PUSH(arena, &words, FILE_NAME);
  ARRAY_PUSH(arena, &words, NULL);
  Process go;
  Toolchain builder = *toolchain;
  builder.is_huge = file.length > (packages.count > 0 ? HUGE_PROGRAM : HUGE_PACKAGE);
  for (uint32_t i = 0; i < packages.count; i++)
    builder.is_huge |= packages.items[i].source.length > HUGE_PACKAGE;
  if (toolchain_run(&builder, workspace, words.items, TEXT(""), &go) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Text log = buffer_text(&go.log);
  if (go.exit_status != 0 && !blames_file(log.bytes))
    return toolchain_report_failure(toolchain, &go);
  *executable = go.exit_status == 0 ? open(result, O_RDONLY | O_CLOEXEC) : -1;
  if (*executable >= 0)
    return STATUS_OK;
  progress_leave(toolchain->progress);
  if (go.exit_status == 0)
    return status_fail(STATUS_ENVIRONMENT, "%s made no executable", toolchain->program);
  return status_fail(STATUS_FAULT, "Go refused the generated code, which `monocert emit` shows\n%.*s",
                     TEXT_ARGUMENTS(lines_excerpt(log)));
}

Status toolchain_executable(const Toolchain *toolchain, Text file, int *executable) {
  // Only Go knows when a module's sources have changed.
  const bool cacheable = toolchain->module_folder == NULL;
  const Text key = cacheable ? toolchain_cache_key(toolchain, file) : TEXT("");
  *executable = cacheable ? cache_find(&toolchain->cache, key) : -1;
  if (*executable >= 0)
    return STATUS_OK;
  Workspace workspace;
  if (workspace_open(&toolchain->cache, &workspace) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Status status = build_executable(toolchain, &workspace, file, executable);
  if (status == STATUS_OK && cacheable)
    cache_store(&toolchain->cache, &workspace, key);
  workspace_close(&workspace);
  return status;
}

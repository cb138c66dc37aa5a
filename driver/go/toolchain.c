#include "driver/go/toolchain.h"

#include "base/json.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "driver/system/process.h"
#include "driver/system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "monocert_main.go"

extern char **environ;

typedef ARRAY(const char *) Strings;

static bool lies_in_module(Arena *arena, const char *folder) {
  while (access(path_join(arena, folder, "go.mod"), F_OK) != 0) {
    if (strcmp(folder, "/") == 0)
      return false;
    folder = path_folder(arena, folder);
  }
  return true;
}

// The standard library has no reserved prefix, so any extern at all may need the module.
static const char *module_folder(const Compilation *compilation) {
  const Core *core = &compilation->bundle.core;
  if (core->externs.count == 0 && core->extern_types.count == 0)
    return NULL;
  const char *folder = path_resolve(compilation->arena, path_folder(compilation->arena, compilation->path));
  return folder != NULL && lies_in_module(compilation->arena, folder) ? folder : NULL;
}

Status toolchain_open(Compilation *compilation, Toolchain *toolchain) {
  Arena *arena = compilation->arena;
  const char *program = path_find_program(arena, "go");
  if (program == NULL)
    return status_fail(STATUS_ENVIRONMENT, "cannot find `go` on PATH; install Go 1.19 or later\n"
                                           "  note: `check`, `certify` and `audit` need no Go");
  const bool running = compilation->options->command == COMMAND_RUN;
  *toolchain = (Toolchain){.arena = arena,
                           .progress = &compilation->progress,
                           .cache = cache_open(arena),
                           .program = program,
                           .module_folder = module_folder(compilation),
                           .for_this_machine = running,
                           .debug_information = compilation->options->command == COMMAND_BUILD};
  return STATUS_OK;
}

static bool sets_same_variable(const char *setting, const char *other) {
  return strncmp(setting, other, strcspn(setting, "=") + 1) == 0;
}

// The user's environment, with our own settings in place of theirs.
static Strings make_environment(const Toolchain *toolchain, Strings own) {
  Arena *arena = toolchain->arena;
  static const char *const isolation[] = {"GOFLAGS=", "GOENV=off", "GOWORK=off", "GOTOOLCHAIN=local"};
  for (size_t i = 0; i < sizeof isolation / sizeof *isolation && toolchain->module_folder == NULL; i++)
    ARRAY_PUSH(arena, &own, isolation[i]);
  ARRAY_PUSH(arena, &own, "GO111MODULE=on");
  if (toolchain->for_this_machine) {
    ARRAY_PUSH(arena, &own, "GOOS=");
    ARRAY_PUSH(arena, &own, "GOARCH=");
  }
  const uint32_t own_count = own.count;
  for (char **setting = environ; *setting != NULL; setting++) {
    uint32_t i = 0;
    while (i < own_count && !sets_same_variable(own.items[i], *setting))
      i++;
    if (i == own_count)
      ARRAY_PUSH(arena, &own, *setting);
  }
  ARRAY_PUSH(arena, &own, NULL);
  return own;
}

Text toolchain_cache_key(const Toolchain *toolchain, Text file) {
  // These tune a running program or say where files go; no other Go variable is assumed to be harmless.
  static const char harmless[] = " GOGC GOMEMLIMIT GOMAXPROCS GOTRACEBACK GOTMPDIR GOCACHE GOPATH ";
  Buffer key = {.arena = toolchain->arena};
  struct stat status = {0};
  stat(toolchain->program, &status);
  buffer_format(&key, "monocert " MONOCERT_VERSION "\n%s %ju %jd %jd\ndebug %d\n", toolchain->program,
                (uintmax_t)status.st_ino, (intmax_t)status.st_size, (intmax_t)status.st_mtime,
                toolchain->debug_information);
  for (const char **setting = make_environment(toolchain, (Strings){0}).items; *setting != NULL; setting++) {
    const Text name = text_format(toolchain->arena, " %.*s ", (int)strcspn(*setting, "="), *setting);
    const bool for_go = text_starts_with(name, TEXT(" GO")) && strchr(name.bytes, '_') == NULL;
    if ((for_go || text_starts_with(name, TEXT(" CGO_"))) && strstr(harmless, name.bytes) == NULL)
      buffer_format(&key, "%s\n", *setting);
  }
  buffer_add(&key, file);
  return buffer_text(&key);
}

// Go refuses to build without a cache of its own, which an account without a writable home lacks.
static bool go_has_cache(Arena *arena) {
  const char *chosen = getenv("GOCACHE");
  if (chosen != NULL && *chosen != '\0')
    return strcmp(chosen, "off") != 0;
  const char *caches = cache_user_folder(arena);
  if (caches == NULL)
    return false;
  const char *folder = path_join(arena, caches, "go-build");
  mkdir(caches, 0700);
  mkdir(folder, 0777);
  return access(folder, W_OK) == 0;
}

static Strings workspace_settings(const Toolchain *toolchain, const Workspace *workspace, const char *folder) {
  Arena *arena = toolchain->arena;
  Strings settings = {0};
  ARRAY_PUSH(arena, &settings, text_format(arena, "PWD=%s", folder).bytes);
  ARRAY_PUSH(arena, &settings, text_format(arena, "GOTMPDIR=%s", workspace->folder).bytes);
  ARRAY_PUSH(arena, &settings, text_format(arena, "TMPDIR=%s", workspace->folder).bytes);
  // The compiler is short-lived, and otherwise spends much of its time collecting.
  ARRAY_PUSH(arena, &settings, "GOGC=400");
  if (!go_has_cache(arena))
    ARRAY_PUSH(arena, &settings, text_format(arena, "GOCACHE=%s/go-build", workspace->folder).bytes);
  return settings;
}

// Writes the file, and beside it a go.mod or the overlay that puts it into the user's module.
static Status prepare(const Toolchain *toolchain, const Workspace *workspace, Text file, Strings *words) {
  Arena *arena = toolchain->arena;
  const char *path = path_join(arena, workspace->folder, FILE_NAME);
  if (output_write(path, file) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (toolchain->module_folder == NULL)
    return output_write(path_join(arena, workspace->folder, "go.mod"), TEXT("module monocert\n\ngo 1.19\n"));
  Buffer overlay = {.arena = arena};
  buffer_add_string(&overlay, "{\"Replace\": {");
  json_add_string(&overlay, text_of(path_join(arena, toolchain->module_folder, FILE_NAME)));
  buffer_add_string(&overlay, ": ");
  json_add_string(&overlay, text_of(path));
  buffer_add_string(&overlay, "}}\n");
  const char *overlay_path = path_join(arena, workspace->folder, "overlay.json");
  ARRAY_PUSH(arena, words, "-overlay");
  ARRAY_PUSH(arena, words, overlay_path);
  return output_write(overlay_path, buffer_text(&overlay));
}

// Go gives status 1 for everything. A complaint about our file has a place in it, or follows the name of its package.
static bool blames_file(const char *log) {
  static const char *const troubles[] = {"no space left", "file too large", "disk quota", "signal: ", "out of memory"};
  for (size_t i = 0; i < sizeof troubles / sizeof *troubles; i++)
    if (strstr(log, troubles[i]) != NULL)
      return false;
  return strstr(log, FILE_NAME ":") != NULL || strstr(log, "# command-line-arguments") != NULL;
}

static Status run_go(const Toolchain *toolchain, const ProcessRequest *request, Text *complaints) {
  Process go;
  const int error = process_start(toolchain->arena, request, &go);
  while (error == 0 && !process_wait_briefly(&go)) {
    progress_tick(toolchain->progress);
    if (signals_are_waiting()) {
      process_stop(&go);
      progress_leave(toolchain->progress);
      return STATUS_ENVIRONMENT;
    }
  }
  if (error == 0 && go.exit_status == 0)
    return STATUS_OK;
  *complaints = buffer_text(&go.log);
  if (error == 0 && blames_file(complaints->bytes))
    return STATUS_REFUSED;
  progress_leave(toolchain->progress);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot start %s: %s", toolchain->program, strerror(error));
  return status_fail(STATUS_ENVIRONMENT, "`%s build` %s%s%.*s", toolchain->program,
                     process_describe_end(toolchain->arena, &go), complaints->length > 0 ? "\n" : "",
                     TEXT_ARGUMENTS(lines_excerpt(*complaints)));
}

Status toolchain_build(const Toolchain *toolchain, const Workspace *workspace, Text file, Text *complaints) {
  Arena *arena = toolchain->arena;
  const char *common[] = {toolchain->program, "build", "-buildvcs=false", "-o",
                          path_join(arena, workspace->folder, "result")};
  Strings words = {.items = common, .count = sizeof common / sizeof *common};
  ARRAY_PUSH(arena, &words, toolchain->debug_information ? "-gcflags=-e" : "-gcflags=-e -dwarf=false");
  if (!toolchain->debug_information)
    ARRAY_PUSH(arena, &words, "-ldflags=-s -w");
  if (prepare(toolchain, workspace, file, &words) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  ARRAY_PUSH(arena, &words, FILE_NAME);
  ARRAY_PUSH(arena, &words, NULL);
  const char *folder = toolchain->module_folder != NULL ? toolchain->module_folder : workspace->folder;
  const Strings environment = make_environment(toolchain, workspace_settings(toolchain, workspace, folder));
  return run_go(toolchain, &(ProcessRequest){words.items, environment.items, folder, .own_group = true}, complaints);
}

static Status build_executable(const Toolchain *toolchain, const Workspace *workspace, Text file, int *executable) {
  Text complaints;
  const Status status = toolchain_build(toolchain, workspace, file, &complaints);
  progress_leave(toolchain->progress);
  if (status == STATUS_REFUSED)
    return status_fail(STATUS_FAULT, "Go refused the generated code, which `monocert emit` shows\n%.*s",
                       TEXT_ARGUMENTS(lines_excerpt(complaints)));
  if (status != STATUS_OK)
    return status;
  *executable = open(path_join(toolchain->arena, workspace->folder, "result"), O_RDONLY | O_CLOEXEC);
  if (*executable < 0)
    return status_fail(STATUS_ENVIRONMENT, "`%s build` made no executable: %s", toolchain->program, strerror(errno));
  return STATUS_OK;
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

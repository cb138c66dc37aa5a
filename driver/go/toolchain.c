#include "driver/go/toolchain.h"

#include "backend/split/split.h"
#include "base/json.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "driver/system/process.h"
#include "driver/system/signals.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FILE_NAME "monocert_main.go"
#define OWN_MODULE "monocert"

// In bytes of Go: beyond these, the compiler or the linker may need more memory than a fixed limit should allow.
enum { HUGE_PACKAGE = 1000 * 1000, HUGE_PROGRAM = 30 * HUGE_PACKAGE };

extern char **environ;

typedef ARRAY(const char *) Strings;

// The variables that choose the machine for which Go builds, from `go help environment`.
static const char *const machine_variables[] = {"GOOS",   "GOARCH",   "GO386",   "GOAMD64",   "GOARM", "GOARM64",
                                                "GOMIPS", "GOMIPS64", "GOPPC64", "GORISCV64", "GOWASM"};
enum { MACHINE_VARIABLE_COUNT = sizeof machine_variables / sizeof *machine_variables };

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
  // An empty variable would leave the choice to `go env -w`, so each is given the value that Go has by itself.
  Text values = toolchain->identity;
  for (size_t i = 0; i < MACHINE_VARIABLE_COUNT && toolchain->for_this_machine; i++) {
    Text value = TEXT("");
    lines_next(&values, &value);
    ARRAY_PUSH(arena, &own, text_format(arena, "%s=%.*s", machine_variables[i], TEXT_ARGUMENTS(value)).bytes);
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

// The file on PATH may be a version manager's shim, which stays the same while the release behind it changes. So Go
// itself is asked, from where builds run. If it fails here it will fail again when it is needed, and is reported then.
static Text ask_identity(const Toolchain *toolchain) {
  Arena *arena = toolchain->arena;
  Strings words = {.items = (const char *[]){toolchain->program, "env"}, .count = 2};
  for (size_t i = 0; i < MACHINE_VARIABLE_COUNT; i++)
    ARRAY_PUSH(arena, &words, machine_variables[i]);
  ARRAY_PUSH(arena, &words, "GOVERSION");
  ARRAY_PUSH(arena, &words, "GOROOT");
  ARRAY_PUSH(arena, &words, NULL);
  Toolchain native = *toolchain;
  native.for_this_machine = true;
  const ProcessRequest request = {.words = words.items,
                                  .environment = make_environment(&native, (Strings){0}).items,
                                  .folder = toolchain->cache.folder != NULL ? toolchain->cache.folder : "/"};
  Process go;
  if (process_start(arena, &request, &go) != 0)
    return TEXT("");
  while (!process_wait_briefly(&go))
    progress_tick(toolchain->progress);
  return go.exit_status == 0 ? buffer_text(&go.output) : TEXT("");
}

static Purpose choose_purpose(const Options *options) {
  if (options->backend.debug_folder != NULL)
    return PURPOSE_DEBUG;
  return options->command == COMMAND_BUILD ? PURPOSE_KEEP : PURPOSE_RUN;
}

Status toolchain_open(Compilation *compilation, Toolchain *toolchain) {
  Arena *arena = compilation->arena;
  const char *program = path_find_program(arena, "go");
  if (program == NULL)
    return status_fail(STATUS_ENVIRONMENT,
                       "cannot find `go` on PATH; install Go 1.19 or later\n"
                       "  note: `check`, `certify`, `audit` and `why` need it only for a `go:` import");
  const bool running = compilation->options->command == COMMAND_RUN;
  *toolchain = (Toolchain){.arena = arena,
                           .progress = &compilation->progress,
                           .cache = cache_open(arena),
                           .program = program,
                           .identity = TEXT(""),
                           .for_this_machine = running,
                           .purpose = choose_purpose(compilation->options),
                           .may_split = !compilation->options->backend.is_plain};
  toolchain->identity = ask_identity(toolchain);
  if (toolchain->identity.length == 0)
    toolchain->cache.folder = NULL;
  return STATUS_OK;
}

Text toolchain_cache_key(const Toolchain *toolchain, Text file) {
  // These tune a running program or say where files go; no other Go variable is assumed to be harmless.
  static const char harmless[] = "GOGC GOMEMLIMIT GOMAXPROCS GOTRACEBACK GOTMPDIR GOCACHE GOPATH";
  Buffer key = {.arena = toolchain->arena};
  struct stat status = {0};
  stat(toolchain->program, &status);
  buffer_format(&key, "monocert " MONOCERT_VERSION "\n%ju %jd %jd\npurpose %d\n", (uintmax_t)status.st_ino,
                (intmax_t)status.st_size, (intmax_t)status.st_mtime, (int)toolchain->purpose);
  buffer_add(&key, toolchain->identity);
  for (const char **setting = make_environment(toolchain, (Strings){0}).items; *setting != NULL; setting++) {
    const Text name = {*setting, strcspn(*setting, "=")};
    const bool for_go = text_starts_with(name, TEXT("GO")) && memchr(name.bytes, '_', name.length) == NULL;
    if ((for_go || text_starts_with(name, TEXT("CGO_"))) && !text_is_among(name, harmless))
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
  // Not the workspace itself: Go ignores a go.mod that lies in the temporary folder.
  const char *temporary = path_join(arena, workspace->folder, "tmp");
  mkdir(temporary, 0700);
  ARRAY_PUSH(arena, &settings, text_format(arena, "GOTMPDIR=%s", temporary).bytes);
  ARRAY_PUSH(arena, &settings, text_format(arena, "TMPDIR=%s", temporary).bytes);
  // The compiler is short-lived, and otherwise spends much of its time collecting.
  ARRAY_PUSH(arena, &settings, toolchain->is_huge ? "GOGC=400" : "GOGC=off");
  ARRAY_PUSH(arena, &settings, toolchain->is_huge ? "GOMEMLIMIT=off" : "GOMEMLIMIT=400MiB");
  if (toolchain->joined_modules.count > 0) {
    ARRAY_PUSH(arena, &settings, text_format(arena, "GOWORK=%s/go.work", workspace->folder).bytes);
    // A workspace allows no other `-mod`.
    const char *flags = getenv("GOFLAGS");
    ARRAY_PUSH(arena, &settings, text_format(arena, "GOFLAGS=%s -mod=readonly", flags != NULL ? flags : "").bytes);
  }
  if (!go_has_cache(arena))
    ARRAY_PUSH(arena, &settings, text_format(arena, "GOCACHE=%s/go-build", workspace->folder).bytes);
  return settings;
}

// Go gives status 1 for everything. A complaint about our file has a place in it, or follows the name of its package.
static bool blames_file(const char *log) {
  static const char *const troubles[] = {"no space left", "file too large", "disk quota", "signal: ", "out of memory"};
  for (size_t i = 0; i < sizeof troubles / sizeof *troubles; i++)
    if (strstr(log, troubles[i]) != NULL)
      return false;
  return strstr(log, FILE_NAME ":") != NULL || strstr(log, "# command-line-arguments") != NULL ||
         strstr(log, "# " OWN_MODULE "/") != NULL;
}

// Runs a program to its end in the module's folder, or else in the workspace, which is made a module of its own.
static Status run(const Toolchain *toolchain, const Workspace *workspace, const char *const *words, Text input,
                  Process *process) {
  const char *folder = toolchain->module_folder != NULL ? toolchain->module_folder : workspace->folder;
  const char *own_module = path_join(toolchain->arena, workspace->folder, "go.mod");
  if (output_write(own_module, TEXT("module " OWN_MODULE "\n\ngo 1.19\n")) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Strings environment = make_environment(toolchain, workspace_settings(toolchain, workspace, folder));
  const int error =
      process_start(toolchain->arena, &(ProcessRequest){words, environment.items, folder, .own_group = true}, process);
  if (error != 0) {
    progress_leave(toolchain->progress);
    return status_fail(STATUS_ENVIRONMENT, "cannot start %s: %s", words[0], strerror(error));
  }
  process_feed(process, input);
  while (!process_wait_briefly(process)) {
    progress_tick(toolchain->progress);
    if (signals_are_waiting()) {
      process_stop(process);
      progress_leave(toolchain->progress);
      return STATUS_ENVIRONMENT;
    }
  }
  return STATUS_OK;
}

static Status report_failure(const Toolchain *toolchain, Process *process) {
  const Text log = lines_excerpt(buffer_text(&process->log));
  progress_leave(toolchain->progress);
  return status_fail(STATUS_ENVIRONMENT, "%s %s%s%.*s", toolchain->program,
                     process_describe_end(toolchain->arena, process), log.length > 0 ? "\n" : "", TEXT_ARGUMENTS(log));
}

Status toolchain_ask(const Toolchain *toolchain, const Workspace *workspace, const char *const *words, Text input,
                     Text *output) {
  Process process;
  if (run(toolchain, workspace, words, input, &process) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  *output = buffer_text(&process.output);
  return process.exit_status == 0 ? STATUS_OK : report_failure(toolchain, &process);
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

// That of the folder in which the packages seem to lie. In a module, Go tells it from one of them.
static Status find_import_path(const Toolchain *toolchain, const Workspace *workspace, const char *package,
                               Buffer *overlay, Text *import_path) {
  *import_path = TEXT(OWN_MODULE);
  if (toolchain->module_folder == NULL)
    return STATUS_OK;
  const char *flag = write_overlay(toolchain, workspace, overlay);
  const char *const words[] = {
      toolchain->program, "list", flag, "-find", path_join(toolchain->arena, ".", package), NULL};
  Text output;
  if (flag == NULL || toolchain_ask(toolchain, workspace, words, TEXT(""), &output) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Text ending = text_format(toolchain->arena, "/%s\n", package);
  if (!text_ends_with(output, ending))
    return status_fail(STATUS_ENVIRONMENT, "%s gave no import path for %s", toolchain->program,
                       toolchain->module_folder);
  *import_path = text_slice(output, 0, output.length - ending.length);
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
  if (run(&builder, workspace, words.items, TEXT(""), &go) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Text log = buffer_text(&go.log);
  if (go.exit_status != 0 && !blames_file(log.bytes))
    return report_failure(toolchain, &go);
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

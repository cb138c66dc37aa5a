#include "driver/go/toolchain.h"

#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "driver/system/process.h"
#include "driver/system/signals.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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

Status toolchain_run(const Toolchain *toolchain, const Workspace *workspace, const char *const *words, Text input,
                     Process *process) {
  const char *folder = toolchain->module_folder != NULL ? toolchain->module_folder : workspace->folder;
  const char *own_module = path_join(toolchain->arena, workspace->folder, "go.mod");
  if (output_write(own_module, TEXT("module " TOOLCHAIN_MODULE "\n\ngo 1.19\n")) != STATUS_OK)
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

Status toolchain_report_failure(const Toolchain *toolchain, Process *process) {
  const Text log = lines_excerpt(buffer_text(&process->log));
  progress_leave(toolchain->progress);
  return status_fail(STATUS_ENVIRONMENT, "%s %s%s%.*s", toolchain->program,
                     process_describe_end(toolchain->arena, process), log.length > 0 ? "\n" : "", TEXT_ARGUMENTS(log));
}

Status toolchain_ask(const Toolchain *toolchain, const Workspace *workspace, const char *const *words, Text input,
                     Text *output) {
  Process process;
  if (toolchain_run(toolchain, workspace, words, input, &process) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  *output = buffer_text(&process.output);
  return process.exit_status == 0 ? STATUS_OK : toolchain_report_failure(toolchain, &process);
}

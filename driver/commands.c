#include "driver/commands.h"

#include "backend/backend.h"
#include "base/file.h"
#include "driver/dump.h"
#include "driver/go/externs.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "driver/system/signals.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

extern char **environ;

// Writes a verified bundle, if it has a path, and prints the verifier's counts where they cannot mix with it.
static Status deliver_bundle(const Compilation *compilation, const char *path) {
  if (path != NULL && output_write(path, compilation->bytes) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (path == NULL || !path_is_standard(path))
    return output_write(NULL, compilation->verdict);
  fputs(compilation->verdict.bytes, stderr);
  return STATUS_OK;
}

static Status check(Compilation *compilation) {
  const Options *options = compilation->options;
  if (options->output == NULL)
    return pipeline_check(compilation);
  const Text package = text_of(options->package != NULL ? options->package : "");
  Text core;
  const Status status = pipeline_core_bytes(compilation, (BundleHeader){BUNDLE_FORMAT, BUNDLE_CORE}, package, &core);
  return status == STATUS_OK ? output_write(options->output, core) : status;
}

static Status certify(Compilation *compilation) {
  Status status = pipeline_certify(compilation);
  pipeline_print_diagnostics(compilation);
  if (status == STATUS_OK)
    return deliver_bundle(compilation, compilation->options->output);
  if (status != STATUS_REFUSED || compilation->cycle.count == 0)
    return status;
  status = pipeline_refute(compilation);
  if (status == STATUS_OK)
    status = deliver_bundle(compilation, compilation->options->refutation);
  return status == STATUS_OK ? STATUS_REFUSED : status;
}

// A verified bundle to the text of a Go file, or of what `--dump` names. The toolchain is opened only if the command or
// an extern needs it.
static Status translate_verified(Compilation *compilation, Toolchain *toolchain, Text *go) {
  const Options *options = compilation->options;
  Status status = STATUS_OK;
  Buffer out = {.arena = compilation->arena};
  if (options->backend.dump != NULL && dump_bundle(&out, options->backend.dump, &compilation->bundle)) {
    *go = buffer_text(&out);
    return STATUS_OK;
  }
  if (options->command == COMMAND_EMIT && options->marshals && compilation->from_bundle)
    return status_fail(STATUS_ENVIRONMENT, "a bundle has its codecs or lacks them: give `--marshal` when it is made");
  const bool builds = options->command != COMMAND_EMIT && options->backend.dump == NULL;
  if (builds && compilation->bundle.core.roots.kind != ROOTS_PROGRAM) {
    diagnostic_report(&compilation->diagnostics, "E_ENTRY", (Place){.line = 1, .column = 1},
                      "this is the bundle of a package, which has no `main`; `monocert emit` gives its Go");
    return STATUS_REFUSED;
  }
  progress_enter(&compilation->progress, "link");
  const Program program = bundle_link(compilation->arena, &compilation->bundle);
  progress_leave(&compilation->progress);
  const bool has_externs = program.externs.count > 0 || program.extern_types.count > 0;
  if (has_externs || builds)
    status = packages_toolchain(compilation, toolchain);
  GoSignatures signatures = {0};
  if (status == STATUS_OK && has_externs) {
    progress_enter(&compilation->progress, "externs");
    status = externs_resolve(compilation, &program, toolchain, &signatures);
  }
  if (status != STATUS_OK)
    return status;
  progress_enter(&compilation->progress, "backend");
  const bool is_sound = backend_emit(&out, &program, &signatures, options->backend);
  *go = buffer_text(&out);
  progress_leave(&compilation->progress);
  return is_sound ? STATUS_OK : status_fail(STATUS_FAULT, "%s", go->bytes);
}

static Status translate(Compilation *compilation, Toolchain *toolchain, Text *go) {
  const Status status = pipeline_certify(compilation);
  pipeline_print_diagnostics(compilation);
  return status == STATUS_OK ? translate_verified(compilation, toolchain, go) : status;
}

static Status keep_bundle(const Compilation *compilation) {
  const char *path = compilation->options->cert;
  return path != NULL ? output_write(path, compilation->bytes) : STATUS_OK;
}

static Status emit(Compilation *compilation) {
  Text go;
  Toolchain toolchain;
  Status status = translate(compilation, &toolchain, &go);
  if (status == STATUS_OK)
    status = keep_bundle(compilation);
  return status == STATUS_OK ? output_write(compilation->options->output, go) : status;
}

static Status read_executable(Arena *arena, int executable, Text *bytes) {
  const int error = file_read_descriptor(arena, executable, SIZE_MAX, bytes);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read the executable that Go made: %s", strerror(error));
  return STATUS_OK;
}

static Status copy_executable(Compilation *compilation, int executable) {
  Text bytes;
  const Status status = read_executable(compilation->arena, executable, &bytes);
  return status == STATUS_OK ? output_write_executable(compilation->options->output, bytes) : status;
}

// The program takes over this process, and with it the standard streams, the signals and the exit status.
static Status become_executable(Compilation *compilation, int executable) {
  ARRAY(char *) words = {0};
  ARRAY_PUSH(compilation->arena, &words, text_to_string(compilation->arena, path_stem(compilation->path)));
  for (char **argument = compilation->options->arguments; *argument != NULL; argument++)
    ARRAY_PUSH(compilation->arena, &words, *argument);
  ARRAY_PUSH(compilation->arena, &words, NULL);
  progress_finish(&compilation->progress);
  signals_ignore_failed_writes(false);
  fexecve(executable, words.items, environ);
  return status_fail(STATUS_ENVIRONMENT,
                     "cannot start the program: %s\n  note: MONOCERT_CACHE names the folder that it is built in",
                     strerror(errno));
}

Status compile_executable(Compilation *compilation, int *executable) {
  Text go;
  Toolchain toolchain;
  Status status = translate(compilation, &toolchain, &go);
  if (status != STATUS_OK)
    return status;
  progress_enter(&compilation->progress, "go-build");
  status = toolchain_executable(&toolchain, go, executable);
  progress_leave(&compilation->progress);
  return status;
}

static Status build_or_run(Compilation *compilation) {
  int executable = -1;
  Status status = compile_executable(compilation, &executable);
  if (status != STATUS_OK)
    return status;
  status = keep_bundle(compilation);
  if (status == STATUS_OK)
    status = compilation->options->command == COMMAND_RUN ? become_executable(compilation, executable)
                                                          : copy_executable(compilation, executable);
  close(executable);
  return status;
}

Status compile_product(Compilation *compilation, Toolchain *toolchain, Text *product) {
  Status status = translate_verified(compilation, toolchain, product);
  if (status != STATUS_OK || compilation->options->command == COMMAND_EMIT)
    return status;
  int executable = -1;
  progress_enter(&compilation->progress, "go-build");
  status = toolchain_executable(toolchain, *product, &executable);
  progress_leave(&compilation->progress);
  if (status != STATUS_OK)
    return status;
  status = read_executable(compilation->arena, executable, product);
  close(executable);
  return status;
}

Status compile_command(Arena *arena, const Options *options) {
  if (options->input == NULL)
    return dump_list(arena);
  Compilation compilation = pipeline_start(arena, options, options->input);
  const bool only_prints = options->command == COMMAND_EMIT || options->backend.dump != NULL;
  const Status status = options->command == COMMAND_CHECK     ? check(&compilation)
                        : options->command == COMMAND_CERTIFY ? certify(&compilation)
                        : only_prints                         ? emit(&compilation)
                                                              : build_or_run(&compilation);
  pipeline_print_diagnostics(&compilation);
  progress_finish(&compilation.progress);
  return status;
}

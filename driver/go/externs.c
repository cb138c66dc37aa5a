// The questions are put by a small Go program, probe/probe.go, which is built once and then comes from the cache. It
// is asked first outside any module, where its answer depends on Go's version alone and is cached too. Only if
// something is missing there is it asked again from the source's folder.
#include "driver/go/externs.h"

#include "backend/interop/match.h"
#include "base/embedded.h"
#include "base/file.h"
#include "base/near.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"

#include <stdlib.h>
#include <unistd.h>

extern const EmbeddedFile embedded_probe[];

static void add_request(Buffer *requests, const char *kind, GoName name) {
  buffer_format(requests, "%s %.*s %.*s\n", kind, TEXT_ARGUMENTS(name.path), TEXT_ARGUMENTS(name.name));
}

static Text write_requests(Arena *arena, const Program *program) {
  Buffer requests = {.arena = arena};
  for (uint32_t i = 0; i < program->extern_types.count; i++)
    add_request(&requests, program->extern_types.items[i].pointer ? "pointer" : "value",
                program->extern_types.items[i].go);
  for (uint32_t i = 0; i < program->externs.count; i++)
    add_request(&requests, "function", program->externs.items[i].go);
  return buffer_text(&requests);
}

// A module may select another release of Go, and the probe must be of the release whose export data it reads.
static Status build_probe(const Toolchain *toolchain, const Workspace *workspace, int *probe) {
  Toolchain builder = *toolchain;
  builder.module_folder = NULL;
  builder.for_this_machine = true;
  builder.debug_information = false;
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

static Status run_probe(const Toolchain *toolchain, const Workspace *workspace, Text package, Text requests,
                        Text *answer) {
  int probe = -1;
  Status status = build_probe(toolchain, workspace, &probe);
  if (status != STATUS_OK)
    return status;
  const char *const words[] = {text_format(toolchain->arena, "/proc/self/fd/%d", probe).bytes, toolchain->program,
                               text_to_string(toolchain->arena, package), NULL};
  status = toolchain_ask(toolchain, workspace, words, requests, answer);
  close(probe);
  return status;
}

static Status ask(const Toolchain *toolchain, Text package, Text requests, Text *answer) {
  Arena *arena = toolchain->arena;
  const bool cacheable = toolchain->module_folder == NULL;
  const Text key =
      toolchain_cache_key(toolchain, text_format(arena, "%s%s", embedded_probe[0].contents.bytes, requests.bytes));
  const int cached = cacheable ? cache_find(&toolchain->cache, key) : -1;
  if (cached >= 0) {
    const int error = file_read_descriptor(arena, cached, SIZE_MAX, answer);
    close(cached);
    if (error == 0)
      return STATUS_OK;
  }
  Workspace workspace;
  if (workspace_open(&toolchain->cache, &workspace) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  Status status = run_probe(toolchain, &workspace, package, requests, answer);
  // A package that "does not compile" may only have met a full disk.
  if (status == STATUS_OK && cacheable && strstr(answer->bytes, "does not compile") == NULL) {
    status = output_write(path_join(arena, workspace.folder, "result"), *answer);
    if (status == STATUS_OK)
      cache_store(&toolchain->cache, &workspace, key);
  }
  workspace_close(&workspace);
  return status;
}

static Text next_field(Text *line) {
  Text field = TEXT("");
  lines_next_part(line, '\t', &field);
  return field;
}

static Numbers next_numbers(Arena *arena, Text *line) {
  Numbers numbers = {0};
  for (Text field = next_field(line), word; lines_next_part(&field, ' ', &word);)
    ARRAY_PUSH(arena, &numbers, (uint32_t)strtoul(word.bytes, NULL, 10));
  return numbers;
}

static GoType read_type(Arena *arena, Text line) {
  static const char *const kinds[GO_OTHER] = {"byte",  "rune", "integer", "float", "bool",    "string",
                                              "error", "any",  "slice",   "array", "pointer", "function"};
  GoType type = {0};
  for (const Text kind = next_field(&line); type.kind < GO_OTHER && !text_is(kind, kinds[type.kind]);)
    type.kind++;
  type.name.path = next_field(&line);
  type.name.name = next_field(&line);
  const Text flags = next_field(&line);
  type.hidden = text_starts_with(flags, TEXT("h"));
  type.variadic = text_ends_with(flags, TEXT("v"));
  type.parts = next_numbers(arena, &line);
  type.results = next_numbers(arena, &line);
  type.accepts = next_numbers(arena, &line);
  type.fits = next_numbers(arena, &line);
  type.display = next_field(&line);
  return type;
}

static void report_missing(Compilation *compilation, Place place, GoName name, Text line) {
  Diagnostics *diagnostics = &compilation->diagnostics;
  const Text message = next_field(&line), detail = next_field(&line);
  Near near = {.wanted = name.name};
  for (Text candidate; lines_next_part(&line, ' ', &candidate);)
    near_consider(&near, candidate);
  diagnostic_report(diagnostics, "E_EXTERN", pipeline_place(compilation, place), "%.*s", TEXT_ARGUMENTS(message));
  if (detail.length > 0)
    diagnostic_note(diagnostics, (Place){0}, "%.*s", TEXT_ARGUMENTS(detail));
  if (near.best.length > 0)
    diagnostic_note(diagnostics, (Place){0}, "did you mean `%.*s.%.*s`?", TEXT_ARGUMENTS(name.path),
                    TEXT_ARGUMENTS(near.best));
}

static void check_signature(Compilation *compilation, const Program *program, const GoSignatures *go, uint32_t index) {
  const Extern *declared = &program->externs.items[index];
  const Text problem = match_extern(compilation->arena, program, go, index, NULL);
  if (problem.length == 0)
    return;
  diagnostic_report(&compilation->diagnostics, "E_EXTERN", pipeline_place(compilation, declared->place),
                    "`%.*s.%.*s` does not have this signature: %.*s", TEXT_ARGUMENTS(declared->go.path),
                    TEXT_ARGUMENTS(declared->go.name), TEXT_ARGUMENTS(problem));
  diagnostic_note(&compilation->diagnostics, (Place){0}, "in Go it is `%.*s`",
                  TEXT_ARGUMENTS(go->types.items[go->externs.items[index]].display));
}

static Status read_answer(Compilation *compilation, const Program *program, Text answer, GoSignatures *go) {
  Arena *arena = compilation->arena;
  Texts verdicts = {0};
  for (Text line; lines_next(&answer, &line);)
    if (text_starts_with(line, TEXT("type\t")))
      ARRAY_PUSH(arena, &go->types, read_type(arena, text_slice(line, strlen("type\t"), line.length)));
    else
      ARRAY_PUSH(arena, &verdicts, line);
  const ExternTypes types = program->extern_types;
  if (verdicts.count != types.count + program->externs.count)
    return status_fail(STATUS_FAULT, "Go did not answer for every extern");
  for (uint32_t i = 0; i < types.count; i++)
    if (!text_is(next_field(&verdicts.items[i]), "found"))
      report_missing(compilation, types.items[i].place, types.items[i].go, verdicts.items[i]);
  // A missing type would make every signature that mentions it wrong as well.
  const bool types_found = compilation->diagnostics.error_count == 0;
  go->externs = numbers_filled(arena, program->externs.count, NONE);
  for (uint32_t i = 0; i < program->externs.count; i++) {
    Text verdict = verdicts.items[types.count + i];
    if (!text_is(next_field(&verdict), "found")) {
      report_missing(compilation, program->externs.items[i].place, program->externs.items[i].go, verdict);
    } else if (types_found) {
      go->externs.items[i] = next_numbers(arena, &verdict).items[0];
      check_signature(compilation, program, go, i);
    }
  }
  return compilation->diagnostics.error_count > 0 ? STATUS_REFUSED : STATUS_OK;
}

// The input's folder, if there is a go.mod in it or above it; else NULL.
static const char *folder_in_module(Arena *arena, const char *input) {
  const char *start = path_resolve(arena, path_folder(arena, input));
  for (const char *folder = start; folder != NULL;
       folder = strcmp(folder, "/") != 0 ? path_folder(arena, folder) : NULL)
    if (access(path_join(arena, folder, "go.mod"), F_OK) == 0)
      return start;
  return NULL;
}

Status externs_resolve(Compilation *compilation, const Program *program, Toolchain *toolchain,
                       GoSignatures *signatures) {
  const Text requests = write_requests(compilation->arena, program);
  const char *folder = folder_in_module(compilation->arena, compilation->path);
  Text answer;
  Status status = ask(toolchain, program->roots.package, requests, &answer);
  if (status == STATUS_OK && folder != NULL && strstr(answer.bytes, "missing\t") != NULL) {
    toolchain->module_folder = folder;
    status = ask(toolchain, program->roots.package, requests, &answer);
  }
  progress_leave(&compilation->progress);
  return status == STATUS_OK ? read_answer(compilation, program, answer, signatures) : status;
}

// The file is only ever read and compared, and never run. Go's tools say how an executable was made, and how large its
// functions are.
#include "driver/audit/built.h"

#include "base/file.h"
#include "base/table.h"
#include "certs/audit/wording.h"
#include "driver/commands.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/path.h"

#include <stdlib.h>

enum { NOTE_LIMIT = 6 };

// The back end names the Go for residue 12 `NAME_f12`, with letters after that for its further forms.
static void charge(const Compilation *build, ReportBuilt *built, Text function, uint64_t size) {
  const Bundle *bundle = &build->bundle;
  size_t start = function.length;
  while (start > 0 && function.bytes[start - 1] != '_')
    start--;
  const char *tag = text_to_string(build->arena, text_slice(function, start, function.length));
  if (start == 0 || tag[0] != 'f' || tag[1] < '0' || tag[1] > '9')
    return;
  const unsigned long residue = strtoul(tag + 1, NULL, 10);
  if (residue >= bundle->specialization.residues.count)
    return;
  built->code_sizes[bundle->specialization.residues.items[residue].origin] += size;
  built->code_size += size;
}

// A function runs from `func NAME(` to a line that is only `}`.
static void measure_go(const Compilation *build, Text file, ReportBuilt *built) {
  const Text keyword = TEXT("func ");
  Text line, name = TEXT("");
  uint64_t size = 0;
  while (lines_next(&file, &line)) {
    if (text_starts_with(line, keyword)) {
      Text rest = text_slice(line, keyword.length, line.length);
      lines_next_part(&rest, '(', &name);
      size = 0;
    }
    size += line.length + 1;
    if (text_is(line, "}")) {
      charge(build, built, name, size);
      name = TEXT("");
    }
  }
}

// Has Go list the symbols of an executable, or else say how it was made.
static Status ask_about(const Toolchain *toolchain, Text executable, bool symbols, Text *answer) {
  Workspace workspace;
  if (workspace_open(&toolchain->cache, &workspace) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const char *path = path_join(toolchain->arena, workspace.folder, "executable");
  const char *const nm[] = {toolchain->program, "tool", "nm", "-size", path, NULL};
  const char *const version[] = {toolchain->program, "version", "-m", path, NULL};
  Status status = output_write_executable(path, executable);
  if (status == STATUS_OK)
    status = toolchain_ask(toolchain, &workspace, symbols ? nm : version, TEXT(""), answer);
  workspace_close(&workspace);
  if (status == STATUS_OK && text_starts_with(*answer, text_of(path)))
    *answer = text_slice(*answer, strlen(path) + strlen(": "), answer->length);
  return status;
}

// A line of `nm` has an address, a size, `T` for code, and a name, with spaces between them.
static Status measure_executable(const Compilation *build, const Toolchain *toolchain, Text executable,
                                 ReportBuilt *built) {
  Text symbols, line;
  if (ask_about(toolchain, executable, true, &symbols) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  while (lines_next(&symbols, &line)) {
    char *rest = text_to_string(build->arena, line);
    if (strtoull(rest, &rest, 16) == 0)
      continue;
    const uint64_t size = strtoull(rest, &rest, 10);
    if (strncmp(rest, " T ", 3) == 0 || strncmp(rest, " t ", 3) == 0)
      charge(build, built, text_of(rest + 3), size);
  }
  return STATUS_OK;
}

// Go starts its record of how it made an executable with these bytes, as its package debug/buildinfo says.
static bool has_build_record(Text executable) {
  const Text magic = TEXT("\xff Go buildinf:");
  for (size_t at = 0; at < executable.length; at += 16)
    if (text_starts_with(text_slice(executable, at, executable.length), magic))
      return true;
  return false;
}

// Notes the lines of `go version -m` that only the given executable has. The first is Go's release.
static void explain_executable(Compilation *build, const Toolchain *toolchain, Text given, Text made) {
  Diagnostics *diagnostics = &build->diagnostics;
  Text theirs, ours, their_release = TEXT(""), our_release = TEXT(""), line;
  if (!has_build_record(given)) {
    diagnostic_note(diagnostics, (Place){0}, "Go did not make it");
    return;
  }
  if (ask_about(toolchain, given, false, &theirs) != STATUS_OK || ask_about(toolchain, made, false, &ours) != STATUS_OK)
    return;
  if (!lines_next(&theirs, &their_release) || !lines_next(&ours, &our_release))
    return;
  if (!text_equal(their_release, our_release)) {
    diagnostic_note(diagnostics, (Place){0},
                    "another Go release made it: %.*s, and the one here is %.*s; put that `go` first on PATH",
                    TEXT_ARGUMENTS(wording_printable(build->arena, their_release)), TEXT_ARGUMENTS(our_release));
    return;
  }
  Table settings = {.arena = build->arena};
  while (lines_next(&ours, &line))
    table_intern(&settings, line);
  uint32_t count = 0;
  while (count < NOTE_LIMIT && lines_next(&theirs, &line)) {
    if (!table_add(&settings, line))
      continue;
    Buffer words = {.arena = build->arena};
    for (Text word; lines_next_part(&line, '\t', &word);)
      buffer_format(&words, "%s%.*s", words.length > 0 ? " " : "", TEXT_ARGUMENTS(word));
    diagnostic_note(diagnostics, (Place){0}, "Go records `%.*s` in it, and not in the one made here",
                    TEXT_ARGUMENTS(wording_printable(build->arena, buffer_text(&words))));
    count++;
  }
  if (count == 0)
    diagnostic_note(diagnostics, (Place){0}, "the same Go release made it, with the same settings");
}

static void explain_go(Compilation *build, Text given, Text made) {
  uint32_t line = 1;
  for (size_t i = 0; i < given.length && i < made.length && given.bytes[i] == made.bytes[i]; i++)
    line += given.bytes[i] == '\n';
  diagnostic_note(&build->diagnostics, (Place){0}, "it first differs at line %u from what `monocert emit` writes",
                  line);
}

static Status compare(Compilation *build, Text given, ReportBuilt *built) {
  Toolchain toolchain;
  Text made;
  const Status status = compile_product(build, &toolchain, &made);
  if (status != STATUS_OK)
    return status;
  if (text_equal(given, made)) {
    built->code_sizes = ARENA_NEW(build->arena, uint64_t, build->bundle.core.definitions.count);
    if (built->executable)
      return measure_executable(build, &toolchain, made, built);
    measure_go(build, made, built);
    return STATUS_OK;
  }
  diagnostic_report(&build->diagnostics, "E_BUILT", (Place){0, 1, 1}, "%.*s is not what this builds",
                    TEXT_ARGUMENTS(wording_printable(build->arena, built->path)));
  if (built->executable)
    explain_executable(build, &toolchain, given, made);
  else
    explain_go(build, given, made);
  diagnostic_note(&build->diagnostics, (Place){0},
                  "this is monocert " MONOCERT_VERSION "; what another release or other flags built is different too");
  return STATUS_REFUSED;
}

Status built_check(Compilation *input, ReportBuilt *built) {
  const Options *options = input->options;
  Text given;
  const int error = file_read(input->arena, options->built, INT32_MAX, &given);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", options->built, strerror(error));
  *built = (ReportBuilt){.path = text_of(options->built),
                         .executable = memchr(given.bytes, 0, given.length) != NULL,
                         .size = given.length};
  // It is made as that command would make it, and in the source's Go module if the source is at hand.
  Options command = *options;
  command.command = built->executable ? COMMAND_BUILD : COMMAND_EMIT;
  Compilation build = *input;
  build.options = &command;
  build.path = options->source != NULL ? options->source : input->path;
  const Status status = compare(&build, given, built);
  input->diagnostics = build.diagnostics;
  input->progress = build.progress;
  return status;
}

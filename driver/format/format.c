#include "driver/format/format.h"

#include "base/diagnostic_print.h"
#include "base/file.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "driver/system/sources.h"
#include "driver/system/terminal.h"
#include "frontend/format/format.h"

#include <stdio.h>
#include <unistd.h>

static void print_diagnostics(const Options *options, const Diagnostics *diagnostics) {
  Buffer out = {.arena = diagnostics->arena};
  if (options->json)
    diagnostics_print_json(&out, diagnostics);
  else
    diagnostics_print_text(&out, diagnostics, terminal_has_colour());
  const Text text = buffer_text(&out);
  fwrite(text.bytes, 1, text.length, stderr);
}

static Status format_file(Arena *arena, const Options *options, const char *path) {
  const bool is_standard = path_is_standard(path);
  const Text name = text_of(is_standard ? "<stdin>" : path);
  Text contents;
  const int error = is_standard ? file_read_descriptor(arena, STDIN_FILENO, FILE_SOURCE_LIMIT, &contents)
                                : file_read(arena, path, FILE_SOURCE_LIMIT, &contents);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", name.bytes, strerror(error));

  Diagnostics diagnostics = {.arena = arena};
  ARRAY_PUSH(arena, &diagnostics.files, (SourceFile){name, name, contents});
  Text formatted;
  const FormatOutcome outcome = format_source(arena, &diagnostics, 0, &formatted);
  print_diagnostics(options, &diagnostics);
  if (outcome == FORMAT_REFUSED)
    return STATUS_REFUSED;
  if (outcome == FORMAT_FAULT)
    return status_fail(STATUS_FAULT, "the formatter would damage %s, which is left as it is", name.bytes);

  const bool changes = !text_equal(formatted, contents);
  if (!options->only_checks)
    return changes || is_standard ? output_write(path, formatted) : STATUS_OK;
  if (!changes)
    return STATUS_OK;
  const Status listed = output_write_report(NULL, text_format(arena, "%s\n", name.bytes));
  return listed == STATUS_OK ? STATUS_REFUSED : listed;
}

Status format_command(const Options *options) {
  Arena arena = {0};
  SourcePaths paths = {0};
  Status worst = sources_find(&arena, options->arguments, &paths);
  for (uint32_t i = 0; i < paths.count; i++) {
    Arena scratch = {0};
    const Status status = format_file(&scratch, options, paths.items[i]);
    arena_free(&scratch);
    worst = status > worst ? status : worst;
  }
  arena_free(&arena);
  return worst;
}

#include "driver/pipeline/input.h"

#include "base/file.h"
#include "base/table.h"
#include "driver/go/packages.h"
#include "driver/pipeline/verifier.h"
#include "driver/system/path.h"
#include "frontend/frontend.h"

#include <errno.h>
#include <unistd.h>

// libfyaml counts in 32 bits.
static const size_t BUNDLE_LIMIT = INT32_MAX;

static Text shown_path(const Compilation *compilation) {
  return path_is_standard(compilation->path) ? TEXT("<stdin>") : text_of(compilation->path);
}

static Text kept_text(const Compilation *compilation, Text text) {
  return (Text){text_to_string(compilation->arena, text), text.length};
}

static void add_file_without_contents(Compilation *compilation, Text path) {
  const Text kept = kept_text(compilation, path);
  ARRAY_PUSH(compilation->arena, &compilation->diagnostics.files, (SourceFile){kept, kept, TEXT("")});
}

// A file named like a bundle is taken for one even if its header is damaged, so that the verifier says what is wrong.
static Status read_contents(Compilation *compilation, Text *contents) {
  const Text path = shown_path(compilation);
  const bool yaml = text_ends_with(path, TEXT(".yaml")) || text_ends_with(path, TEXT(".yml"));
  const size_t limit = text_ends_with(path, TEXT(".mc")) ? FILE_SOURCE_LIMIT : BUNDLE_LIMIT;
  const int error = path_is_standard(compilation->path)
                        ? file_read_descriptor(compilation->arena, STDIN_FILENO, limit, contents)
                        : file_read(compilation->arena, compilation->path, limit, contents);
  if (error != 0 && error != EFBIG)
    return status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", path.bytes, strerror(error));
  compilation->from_bundle = yaml || bundle_recognize(*contents);
  if (error == 0 && (compilation->from_bundle || contents->length <= FILE_SOURCE_LIMIT))
    return STATUS_OK;
  add_file_without_contents(compilation, path);
  diagnostic_report(&compilation->diagnostics, "E_LIMIT", (Place){.line = 1, .column = 1}, "%s",
                    compilation->from_bundle ? "the bundle is larger than the limit of 2 GB"
                                             : "the file is larger than the limit of 256 MB");
  return STATUS_REFUSED;
}

Status pipeline_read(Compilation *compilation) {
  if (compilation->input.bytes != NULL)
    return STATUS_OK;
  Text contents = TEXT("");
  const Status status = read_contents(compilation, &contents);
  if (status != STATUS_OK)
    return status;
  compilation->input = contents;
  if (compilation->from_bundle) {
    add_file_without_contents(compilation, shown_path(compilation));
    compilation->input = bundle_normalize(compilation->arena, contents);
    compilation->header = bundle_header(compilation->input);
  }
  return STATUS_OK;
}

Status input_read_program(Compilation *compilation) {
  const Status status = pipeline_read(compilation);
  if (status != STATUS_OK || !compilation->from_bundle || compilation->header.kind == BUNDLE_CORE)
    return status;
  return status_fail(STATUS_ENVIRONMENT,
                     "%s is a bundle, and a source file is needed, or Core with the line `kind: core`; "
                     "`monocert-verify` checks bundles",
                     compilation->path);
}

static Status protect_imports(const Compilation *compilation) {
  const SourceFiles files = compilation->diagnostics.files;
  Status status = STATUS_OK;
  for (uint32_t i = 1; i < files.count && status == STATUS_OK; i++)
    status = options_protect_input(compilation->options, text_to_string(compilation->arena, files.items[i].path));
  return status;
}

static Status compile_source(Compilation *compilation, Arena *arena, Roots roots, Core *whole) {
  const FrontendInput input = {.path = shown_path(compilation),
                               .contents = compilation->input,
                               .roots = roots.kind,
                               .package = roots.package,
                               .go = packages_index(compilation),
                               .marshals = compilation->options->marshals,
                               .runs_tests = compilation->options->builds_tests};
  progress_enter(&compilation->progress, "frontend");
  const bool sound = frontend_compile(arena, &input, &compilation->diagnostics, whole);
  progress_leave(&compilation->progress);
  const SourceFiles files = compilation->diagnostics.files;
  for (SourceFile *file = files.items; file < files.items + files.count; file++) {
    file->path = kept_text(compilation, file->path);
    file->name = kept_text(compilation, file->name);
    file->contents = kept_text(compilation, file->contents);
  }
  if (protect_imports(compilation) != STATUS_OK || packages_status(compilation) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  return sound ? STATUS_OK : STATUS_REFUSED;
}

static Status load_core(Compilation *compilation, Arena *arena, Core *whole) {
  const Status status = verifier_run(compilation, BUNDLE_CORE, compilation->input);
  if (status != STATUS_OK)
    return status;
  progress_enter(&compilation->progress, "load");
  Text problem = TEXT("");
  const bool readable = bundle_load_core(arena, compilation->input, whole, &problem);
  progress_leave(&compilation->progress);
  if (readable)
    return STATUS_OK;
  return status_fail(STATUS_FAULT, "the verifier accepted Core that cannot be loaded: %.*s", TEXT_ARGUMENTS(problem));
}

Status input_make_core(Compilation *compilation, Arena *arena, Roots roots, Core *whole) {
  *whole = (Core){0};
  return compilation->from_bundle ? load_core(compilation, arena, whole)
                                  : compile_source(compilation, arena, roots, whole);
}

void input_number_files(Compilation *compilation, Texts files) {
  const SourceFiles known = compilation->diagnostics.files;
  Table names = {.arena = compilation->arena};
  Numbers owners = {0};
  for (uint32_t i = 0; i < known.count && !compilation->from_bundle; i++)
    if (table_intern(&names, known.items[i].name) == owners.count)
      ARRAY_PUSH(compilation->arena, &owners, i);
  compilation->file_numbers = numbers_filled(compilation->arena, files.count, 0);
  for (uint32_t i = 0; i < files.count; i++) {
    const uint32_t found = table_find(&names, files.items[i]);
    compilation->file_numbers.items[i] =
        found < owners.count ? owners.items[found] : compilation->diagnostics.files.count;
    if (found == NONE)
      add_file_without_contents(compilation, files.items[i]);
  }
}

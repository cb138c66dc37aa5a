#include "driver/pipeline/pipeline.h"

#include "base/diagnostic_print.h"
#include "base/file.h"
#include "base/table.h"
#include "certs/write/write.h"
#include "driver/pipeline/verifier.h"
#include "driver/system/path.h"
#include "driver/system/terminal.h"
#include "frontend/core/prune.h"
#include "frontend/frontend.h"
#include "mono/mono.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

// libfyaml counts in 32 bits.
static const size_t BUNDLE_LIMIT = INT32_MAX;

Compilation pipeline_start(Arena *arena, const Options *options, const char *path) {
  return (Compilation){.arena = arena,
                       .options = options,
                       .path = path,
                       .progress = progress_start(options->timings, options->json),
                       .diagnostics = {.arena = arena}};
}

static Text shown_path(const Compilation *compilation) {
  return path_is_standard(compilation->path) ? TEXT("<stdin>") : text_of(compilation->path);
}

static void add_file_without_contents(Compilation *compilation, Text path) {
  ARRAY_PUSH(compilation->arena, &compilation->diagnostics.files, (SourceFile){path, path, TEXT("")});
}

// A file named like a bundle is taken for one even if its header is damaged, so that the verifier says what is wrong.
static Status read_input(Compilation *compilation, Text *contents) {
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

static Status read_source(Compilation *compilation, Text *contents) {
  const Status status = read_input(compilation, contents);
  if (status != STATUS_OK || !compilation->from_bundle)
    return status;
  return status_fail(STATUS_ENVIRONMENT,
                     "%s is a bundle, and a source file is needed; `monocert-verify` checks bundles",
                     compilation->path);
}

static Status protect_imports(const Compilation *compilation) {
  const SourceFiles files = compilation->diagnostics.files;
  Status status = STATUS_OK;
  for (uint32_t i = 1; i < files.count && status == STATUS_OK; i++)
    status = options_protect_input(compilation->options, text_to_string(compilation->arena, files.items[i].path));
  return status;
}

// Source to the whole Core, judged finite.
static Status analyze(Compilation *compilation, Text contents, RootsKind roots, Text package) {
  const FrontendInput input = {shown_path(compilation), contents, roots, package};
  progress_enter(&compilation->progress, "frontend");
  const bool sound = frontend_compile(compilation->arena, &input, &compilation->diagnostics, &compilation->whole);
  if (compilation->whole.scopes.count > 0) {
    progress_enter(&compilation->progress, "finiteness");
    const Finiteness finiteness = finiteness_judge(compilation->arena, &compilation->whole);
    if (sound)
      compilation->cycle = finiteness.cycle;
    for (uint32_t i = 0; i < finiteness.cycles.count; i++)
      finiteness_report(&compilation->whole, finiteness.cycles.items[i], &compilation->diagnostics);
  }
  progress_leave(&compilation->progress);
  if (protect_imports(compilation) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  return compilation->diagnostics.error_count > 0 ? STATUS_REFUSED : STATUS_OK;
}

// Pruning renumbers files, and a bundle has only their names.
static void number_files(Compilation *compilation) {
  const SourceFiles known = compilation->diagnostics.files;
  Table names = {.arena = compilation->arena};
  Numbers owners = {0};
  for (uint32_t i = 0; i < known.count && !compilation->from_bundle; i++)
    if (table_intern(&names, known.items[i].name) == owners.count)
      ARRAY_PUSH(compilation->arena, &owners, i);
  const Texts files = compilation->bundle.core.files;
  compilation->file_numbers = numbers_filled(compilation->arena, files.count, 0);
  for (uint32_t i = 0; i < files.count; i++) {
    const uint32_t found = table_find(&names, files.items[i]);
    compilation->file_numbers.items[i] =
        found < owners.count ? owners.items[found] : compilation->diagnostics.files.count;
    if (found == NONE)
      add_file_without_contents(compilation, files.items[i]);
  }
}

// Source to the pruned Core, in `bundle.core`.
static Status make_core(Compilation *compilation, Text contents, Text package) {
  const Status status = analyze(compilation, contents, package.length > 0 ? ROOTS_PACKAGE : ROOTS_PROGRAM, package);
  if (status != STATUS_OK)
    return status;
  progress_enter(&compilation->progress, "prune");
  compilation->bundle.core = core_prune(compilation->arena, &compilation->whole, (Numbers){0}, (Numbers){0});
  number_files(compilation);
  progress_leave(&compilation->progress);
  return STATUS_OK;
}

static Status specialize(Compilation *compilation) {
  Diagnostics *diagnostics = &compilation->diagnostics;
  const uint32_t earlier = diagnostics->list.count;
  progress_enter(&compilation->progress, "mono");
  const bool done = mono_specialize(compilation->arena, &compilation->bundle.core,
                                    (MonoOptions){compilation->options->max_residues, compilation->options->no_certs},
                                    diagnostics, &compilation->bundle.specialization);
  progress_leave(&compilation->progress);
  for (uint32_t i = earlier; i < diagnostics->list.count; i++) {
    Diagnostic *diagnostic = &diagnostics->list.items[i];
    diagnostic->place = pipeline_place(compilation, diagnostic->place);
    for (uint32_t note = 0; note < diagnostic->notes.count; note++)
      diagnostic->notes.items[note].place = pipeline_place(compilation, diagnostic->notes.items[note].place);
  }
  return done ? STATUS_OK : STATUS_REFUSED;
}

// Core is written down, and handed to the verifier, before the untrusted monomorphizer can touch it.
static Status write_bundle(Compilation *compilation, Process *verifier) {
  progress_enter(&compilation->progress, "core");
  Buffer out = {.arena = compilation->arena};
  bundle_write_core(&out, &compilation->bundle.core);
  const Text kept = {arena_copy(compilation->arena, out.bytes, out.length), out.length};
  process_feed(verifier, kept);
  if (specialize(compilation) != STATUS_OK)
    return STATUS_REFUSED;
  progress_enter(&compilation->progress, "certificates");
  bundle_write_certificates(&out, &compilation->bundle);
  compilation->bytes = buffer_text(&out);
  progress_leave(&compilation->progress);
  if (!text_starts_with(compilation->bytes, kept))
    return status_fail(STATUS_FAULT, "the bundle's Core is not the one that the front end made");
  process_feed(verifier, text_slice(compilation->bytes, kept.length, compilation->bytes.length));
  return STATUS_OK;
}

// The loader runs while the verifier does. What it gives is dropped unless the verifier accepts.
static Status load_once_verified(Compilation *compilation, Process *verifier) {
  process_close_input(verifier);
  Bundle loaded = {0};
  Text problem = TEXT("");
  bool readable = true;
  if (compilation->options->command != COMMAND_CERTIFY) {
    progress_enter(&compilation->progress, "load");
    readable = bundle_load(compilation->arena, compilation->bytes, &loaded, &problem);
  }
  progress_enter(&compilation->progress, "verify");
  const Status status = verifier_await(compilation, verifier);
  if (status != STATUS_OK)
    return status;
  if (!readable)
    return status_fail(STATUS_FAULT, "the verifier accepted a bundle that cannot be loaded: %.*s",
                       TEXT_ARGUMENTS(problem));
  compilation->bundle = loaded;
  number_files(compilation);
  return STATUS_OK;
}

static Status certify_source(Compilation *compilation, Text contents) {
  const char *package = compilation->options->package;
  Status status = make_core(compilation, contents, text_of(package != NULL ? package : ""));
  if (status != STATUS_OK || compilation->options->no_certs)
    return status != STATUS_OK ? status : specialize(compilation);
  Process verifier;
  if (verifier_start(compilation, false, &verifier) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  status = write_bundle(compilation, &verifier);
  if (status == STATUS_OK)
    return load_once_verified(compilation, &verifier);
  process_stop(&verifier);
  return status;
}

static Status certify_bundle(Compilation *compilation, Text contents) {
  add_file_without_contents(compilation, shown_path(compilation));
  compilation->bytes = bundle_normalize(compilation->arena, contents);
  Process verifier;
  if (verifier_start(compilation, false, &verifier) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  process_feed(&verifier, compilation->bytes);
  const Status status = load_once_verified(compilation, &verifier);
  const Roots *roots = &compilation->bundle.core.roots;
  const char *package = compilation->options->package;
  if (status != STATUS_OK || package == NULL || (roots->kind == ROOTS_PACKAGE && text_is(roots->package, package)))
    return status;
  return status_fail(STATUS_ENVIRONMENT, "%s is not a bundle of the package `%s`; `certify --package %s` makes one",
                     compilation->path, package, package);
}

Status pipeline_certify(Compilation *compilation) {
  Text contents;
  const Status status = compilation->options->command == COMMAND_CERTIFY ? read_source(compilation, &contents)
                                                                         : read_input(compilation, &contents);
  if (status != STATUS_OK)
    return status;
  return compilation->from_bundle ? certify_bundle(compilation, contents) : certify_source(compilation, contents);
}

Status pipeline_check(Compilation *compilation) {
  Text contents;
  const Status status = read_source(compilation, &contents);
  return status != STATUS_OK ? status : analyze(compilation, contents, ROOTS_NONE, TEXT(""));
}

Status pipeline_core_bytes(Compilation *compilation, Text package, Text *bytes) {
  Text contents;
  Status status = read_source(compilation, &contents);
  if (status == STATUS_OK)
    status = make_core(compilation, contents, package);
  Buffer out = {.arena = compilation->arena};
  if (status == STATUS_OK)
    bundle_write_core(&out, &compilation->bundle.core);
  *bytes = buffer_text(&out);
  return status;
}

Status pipeline_refute(Compilation *compilation) {
  Process verifier;
  if (verifier_start(compilation, true, &verifier) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  progress_enter(&compilation->progress, "refutation");
  Buffer out = {.arena = compilation->arena};
  bundle_write_refutation(&out, &compilation->whole, compilation->cycle);
  compilation->bytes = buffer_text(&out);
  progress_enter(&compilation->progress, "verify");
  process_feed(&verifier, compilation->bytes);
  return verifier_await(compilation, &verifier);
}

Place pipeline_place(const Compilation *compilation, Place place) {
  if (place.line == 0 || place.file >= compilation->file_numbers.count)
    return (Place){0};
  return (Place){compilation->file_numbers.items[place.file], place.line, place.column};
}

void pipeline_print_diagnostics(Compilation *compilation) {
  progress_leave(&compilation->progress);
  Buffer out = {.arena = compilation->arena};
  if (compilation->options->json)
    diagnostics_print_json(&out, &compilation->diagnostics);
  else
    diagnostics_print_text(&out, &compilation->diagnostics, terminal_has_colour());
  const Text text = buffer_text(&out);
  fwrite(text.bytes, 1, text.length, stderr);
  compilation->diagnostics.list.count = 0;
}

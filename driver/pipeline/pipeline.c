// The order of the phases. Nothing untrusted is given a Core until its bytes are written:
//
//   front end, or Core from outside -> pruned copy -> its bytes | finiteness -> mono -> certificates | verifier, loader
//
// Each stretch has an arena of its own, which is freed as the next begins.
#include "driver/pipeline/pipeline.h"

#include "base/diagnostic_print.h"
#include "certs/write/write.h"
#include "driver/pipeline/input.h"
#include "driver/pipeline/verifier.h"
#include "driver/system/terminal.h"
#include "frontend/core/prune.h"
#include "frontend/warnings/warnings.h"
#include "mono/mono.h"

#include <stdio.h>

Compilation pipeline_start(Arena *arena, const Options *options, const char *path) {
  return (Compilation){.arena = arena,
                       .options = options,
                       .path = path,
                       .progress = progress_start(options->timings, options->json),
                       .diagnostics = {.arena = arena}};
}

static Roots roots_of_package(Text package) {
  return (Roots){.kind = package.length > 0 ? ROOTS_PACKAGE : ROOTS_PROGRAM, .package = package};
}

// For the diagnostics from `first` on, whose places index the files of the Core that was last numbered.
static void move_places(Compilation *compilation, uint32_t first) {
  for (uint32_t i = first; i < compilation->diagnostics.list.count; i++) {
    Diagnostic *diagnostic = &compilation->diagnostics.list.items[i];
    diagnostic->place = pipeline_place(compilation, diagnostic->place);
    for (uint32_t note = 0; note < diagnostic->notes.count; note++)
      diagnostic->notes.items[note].place = pipeline_place(compilation, diagnostic->notes.items[note].place);
  }
}

// Takes the status of making `whole`, and the arena that holds it, which is kept only for the sake of a cycle.
static Status judge_finiteness(Compilation *compilation, Status status, Arena *arena, const Core *whole) {
  Finiteness finiteness = {.culprit = NONE};
  if (status <= STATUS_REFUSED && whole->scopes.count > 0) {
    progress_enter(&compilation->progress, "finiteness");
    finiteness = finiteness_judge(arena, whole);
    progress_leave(&compilation->progress);
  }
  if (finiteness_holds(&finiteness)) {
    arena_free(arena);
    return status;
  }
  const uint32_t earlier = compilation->diagnostics.list.count;
  finiteness_report(whole, &finiteness, &compilation->diagnostics);
  input_number_files(compilation, whole->files);
  move_places(compilation, earlier);
  const Cycle first = finiteness.cycles.count > 0 ? finiteness.cycles.items[0] : (Cycle){0};
  for (uint32_t i = 0; i < first.count; i++)
    first.items[i].place = pipeline_place(compilation, first.items[i].place);
  if (status == STATUS_OK) {
    compilation->whole = *whole;
    compilation->cycle = first;
  }
  arena_adopt(compilation->arena, arena);
  return STATUS_REFUSED;
}

// The input to its pruned Core, judged finite, in `bundle.core` and `arena`. Unless `out` is NULL, it is written there.
static Status make_core(Compilation *compilation, Arena *arena, Roots roots, BundleHeader header, Buffer *out) {
  Arena front = {0};
  Core whole;
  Status status = input_make_core(compilation, &front, roots, &whole);
  if (status == STATUS_OK) {
    progress_enter(&compilation->progress, "prune");
    compilation->bundle.core = core_prune(arena, &whole);
  }
  if (status == STATUS_OK && out != NULL) {
    progress_enter(&compilation->progress, "core");
    bundle_write_core(out, header, &compilation->bundle.core);
  }
  status = judge_finiteness(compilation, status, &front, &whole);
  if (status == STATUS_OK)
    input_number_files(compilation, compilation->bundle.core.files);
  return status;
}

// Source is compiled for the package that is asked for, but a bundle has its roots already.
static Status check_package(const Compilation *compilation) {
  const Roots *roots = &compilation->bundle.core.roots;
  const char *package = compilation->options->package;
  if (package == NULL || (roots->kind == ROOTS_PACKAGE && text_is(roots->package, package)))
    return STATUS_OK;
  return status_fail(STATUS_ENVIRONMENT, "%s is not a bundle of the package `%s`; `%s --package %s` makes one",
                     compilation->path, package, compilation->header.kind == BUNDLE_CORE ? "check --core" : "certify",
                     package);
}

static Status specialize(Compilation *compilation, Arena *arena) {
  const MonoOptions options = {compilation->options->max_residues, compilation->options->no_certs};
  const uint32_t earlier = compilation->diagnostics.list.count;
  progress_enter(&compilation->progress, "mono");
  const bool done = mono_specialize(arena, &compilation->bundle.core, options, &compilation->diagnostics,
                                    &compilation->bundle.specialization);
  progress_leave(&compilation->progress);
  move_places(compilation, earlier);
  return done ? STATUS_OK : STATUS_REFUSED;
}

// Appends the certificates to Core's bytes, which the untrusted writer could change, and gives both to the verifier.
static Status write_certificates(Compilation *compilation, Arena *arena, Buffer *out, Process *verifier) {
  const Text kept = {arena_copy(arena, out->bytes, out->length), out->length};
  process_feed(verifier, kept);
  if (specialize(compilation, arena) != STATUS_OK)
    return STATUS_REFUSED;
  progress_enter(&compilation->progress, "certificates");
  bundle_write_certificates(out, &compilation->bundle);
  compilation->bytes = buffer_text(out);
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
  const Status status = verifier_await(compilation, BUNDLE_CERTIFICATES, verifier);
  if (status != STATUS_OK)
    return status;
  if (!readable)
    return status_fail(STATUS_FAULT, "the verifier accepted a bundle that cannot be loaded: %.*s",
                       TEXT_ARGUMENTS(problem));
  compilation->bundle = loaded;
  input_number_files(compilation, loaded.core.files);
  return STATUS_OK;
}

// Whether anything reads `bytes` once they are loaded.
static bool needs_bytes(const Options *options) {
  const Command command = options->command;
  return options->cert != NULL || (command != COMMAND_RUN && command != COMMAND_BUILD && command != COMMAND_EMIT);
}

static Status certify_program(Compilation *compilation, Roots roots) {
  Arena copies = {0};
  Arena written = {0};
  Buffer out = {.arena = &written};
  Status status = make_core(compilation, &copies, roots, (BundleHeader){BUNDLE_FORMAT, BUNDLE_CERTIFICATES}, &out);
  if (status == STATUS_OK)
    status = check_package(compilation);
  Process verifier = {0};
  if (status == STATUS_OK)
    status = verifier_start(compilation, BUNDLE_CERTIFICATES, &verifier);
  if (status == STATUS_OK) {
    status = write_certificates(compilation, &copies, &out, &verifier);
    if (status != STATUS_OK)
      process_stop(&verifier);
  }
  compilation->bundle = (Bundle){0};
  arena_free(&copies);
  if (status == STATUS_OK)
    status = load_once_verified(compilation, &verifier);
  if (needs_bytes(compilation->options))
    arena_adopt(compilation->arena, &written);
  else
    compilation->bytes = TEXT("");
  arena_free(&written);
  return status;
}

static Status specialize_unchecked(Compilation *compilation, Roots roots) {
  Status status = make_core(compilation, compilation->arena, roots, (BundleHeader){0}, NULL);
  if (status == STATUS_OK)
    status = check_package(compilation);
  return status == STATUS_OK ? specialize(compilation, compilation->arena) : status;
}

static Status certify_bundle(Compilation *compilation) {
  compilation->bytes = compilation->input;
  Process verifier;
  if (verifier_start(compilation, BUNDLE_CERTIFICATES, &verifier) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  process_feed(&verifier, compilation->bytes);
  const Status status = load_once_verified(compilation, &verifier);
  return status == STATUS_OK ? check_package(compilation) : status;
}

Status pipeline_certify(Compilation *compilation) {
  const Options *options = compilation->options;
  const Status status =
      options->command == COMMAND_CERTIFY ? input_read_program(compilation) : pipeline_read(compilation);
  if (status != STATUS_OK)
    return status;
  if (compilation->from_bundle && compilation->header.kind != BUNDLE_CORE)
    return certify_bundle(compilation);
  const Roots roots = roots_of_package(text_of(options->package != NULL ? options->package : ""));
  return options->no_certs ? specialize_unchecked(compilation, roots) : certify_program(compilation, roots);
}

Status pipeline_check(Compilation *compilation) {
  Status status = input_read_program(compilation);
  if (status != STATUS_OK)
    return status;
  Arena front = {0};
  Core whole;
  status = input_make_core(compilation, &front, (Roots){.kind = ROOTS_NONE}, &whole);
  return judge_finiteness(compilation, status, &front, &whole);
}

Status pipeline_core_bytes(Compilation *compilation, BundleHeader header, Text package, Text *bytes) {
  Buffer out = {.arena = compilation->arena};
  Status status = input_read_program(compilation);
  if (status == STATUS_OK && header.kind == BUNDLE_REFUTATION) {
    // A cycle may lie in code that no root reaches, so nothing is pruned.
    status = input_make_core(compilation, compilation->arena, (Roots){.kind = ROOTS_NONE}, &compilation->whole);
    if (status == STATUS_OK)
      bundle_write_core(&out, header, &compilation->whole);
  } else if (status == STATUS_OK) {
    status = make_core(compilation, compilation->arena, roots_of_package(package), header, &out);
  }
  if (status == STATUS_OK && header.kind == BUNDLE_CORE)
    status = check_package(compilation);
  *bytes = buffer_text(&out);
  return status;
}

// The search for cycles has had `whole`, and is not trusted. So Core is made afresh, and written before it is searched.
Status pipeline_refute(Compilation *compilation) {
  progress_enter(&compilation->progress, "refutation");
  Compilation afresh = pipeline_start(compilation->arena, compilation->options, compilation->path);
  afresh.progress = progress_start(false, true);
  afresh.from_bundle = compilation->from_bundle;
  afresh.header = compilation->header;
  afresh.input = compilation->input;
  Text start;
  if (pipeline_core_bytes(&afresh, (BundleHeader){BUNDLE_FORMAT, BUNDLE_REFUTATION}, TEXT(""), &start) != STATUS_OK)
    return status_fail(STATUS_ENVIRONMENT, "%s no longer compiles: a file changed while it was read", afresh.path);
  Buffer rest = {.arena = compilation->arena};
  bundle_write_refutation(&rest, &afresh.whole);
  Buffer out = {.arena = compilation->arena};
  buffer_add(&out, start);
  buffer_add(&out, buffer_text(&rest));
  compilation->bytes = buffer_text(&out);
  return verifier_run(compilation, BUNDLE_REFUTATION, compilation->bytes);
}

Status pipeline_verify_refutation(Compilation *compilation) {
  compilation->bytes = compilation->input;
  return verifier_run(compilation, BUNDLE_REFUTATION, compilation->bytes);
}

Place pipeline_place(const Compilation *compilation, Place place) {
  if (place.line == 0 || place.file >= compilation->file_numbers.count)
    return (Place){0};
  return (Place){compilation->file_numbers.items[place.file], place.line, place.column};
}

void pipeline_print_diagnostics(Compilation *compilation) {
  progress_leave(&compilation->progress);
  warnings_withdraw_on_error(&compilation->diagnostics);
  Buffer out = {.arena = compilation->arena};
  if (compilation->options->json)
    diagnostics_print_json(&out, &compilation->diagnostics);
  else
    diagnostics_print_text(&out, &compilation->diagnostics, terminal_has_colour());
  const Text text = buffer_text(&out);
  fwrite(text.bytes, 1, text.length, stderr);
  compilation->diagnostics.list.count = 0;
}

// From INPUT, a source file, Core or a bundle of certificates, to a verified and loaded bundle.
//
//   Compilation compilation = pipeline_start(arena, options, options->input);
//   const Status status = pipeline_certify(&compilation);
//   pipeline_print_diagnostics(&compilation);
//
// A step that gives STATUS_REFUSED has put the reasons in `diagnostics` and printed nothing. One that gives a higher
// status has printed why.
#ifndef DRIVER_PIPELINE_PIPELINE_H
#define DRIVER_PIPELINE_PIPELINE_H

#include "certs/bundle.h"
#include "driver/options/options.h"
#include "driver/pipeline/progress.h"
#include "mono/finiteness.h"

typedef struct {
  Arena *arena;
  const Options *options;
  const char *path;
  Progress progress;
  // Errors and warnings. The verifier's refusal of a bundle is one too, with its rule as the code.
  Diagnostics diagnostics;
  struct GoIndex *go; // See `packages_index`.
  // Once the input is read:
  Text input;          // Its bytes. A bundle's are normalized, here and nowhere else.
  bool from_bundle;    // It is a bundle of any kind, Core included, so only the names of source files are at hand.
  BundleHeader header; // If so.
  // After E_POLYREC:
  Core whole;  // Core before pruning.
  Cycle cycle; // The growing cycle in it. Its places index `diagnostics.files`.
  // After success:
  Text bytes;           // The bundle, exactly as accepted. `run`, `build` and `emit` keep it only for `--cert`.
  Text verdict;         // The verifier's line of counts, with its newline.
  Bundle bundle;        // Loaded from `bytes`.
  Numbers file_numbers; // For each file of the bundle's Core, its index in `diagnostics.files`.
} Compilation;

Compilation pipeline_start(Arena *arena, const Options *options, const char *path);

// Reads the input, unless that is done. Each step below starts with this.
Status pipeline_read(Compilation *compilation);
// Parses and types a source file, or has Core checked, and judges its finiteness.
Status pipeline_check(Compilation *compilation);
// Gives what `bundle_write_core` writes for this source file or Core. `package` is empty for a program.
Status pipeline_core_bytes(Compilation *compilation, BundleHeader header, Text package, Text *bytes);
// Compiles a source file or reads a bundle, has the bundle verified, and loads it. For `monocert certify` it does not
// load; with `--no-certs`, a source file's `bundle` is the monomorphizer's own result, and there are no `bytes`.
Status pipeline_certify(Compilation *compilation);
// After E_POLYREC: writes the refutation into `bytes`, and has it verified.
Status pipeline_refute(Compilation *compilation);
// For an input that is a refutation, and has been read: has it verified.
Status pipeline_verify_refutation(Compilation *compilation);

// Turns a place in `bundle` into one that indexes `diagnostics.files`.
Place pipeline_place(const Compilation *compilation, Place place);
// Prints the diagnostics on standard error, as text or as `--json` asks, and empties their list.
void pipeline_print_diagnostics(Compilation *compilation);

#endif

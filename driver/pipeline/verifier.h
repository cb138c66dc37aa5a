// The verifier, as a process of its own that reads a bundle from standard input.
#ifndef DRIVER_PIPELINE_VERIFIER_H
#define DRIVER_PIPELINE_VERIFIER_H

#include "driver/pipeline/pipeline.h"
#include "driver/system/process.h"

// Starts the program that MONOCERT_VERIFIER names, or the `monocert-verify` beside this one.
Status verifier_start(Compilation *compilation, BundleKind kind, Process *verifier);
// Waits for it. STATUS_OK, with `verdict` set, means that it both exited with 0 and printed a line `verified: ...`.
// Its refusal is the input's fault if that is a bundle of this kind, and the compiler's otherwise.
Status verifier_await(Compilation *compilation, BundleKind kind, Process *verifier);
// Both, with the bytes given in between.
Status verifier_run(Compilation *compilation, BundleKind kind, Text bytes);

#endif

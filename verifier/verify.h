// The verifier as a function: bytes in, verdict out. specs/bundle.md gives the format, and specs/rules.md the rules.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BUNDLE_SIZE_LIMIT ((size_t)1 << 31)

typedef enum { BUNDLE_CERTIFICATES, BUNDLE_REFUTATION, BUNDLE_CORE } BundleKind;

typedef struct {
  const char *rule, *clause;
  uint32_t line;     // from 1
  char subject[256]; // the start of the name of the residue or definition at fault, or empty
  char message[512];
} Refusal;

typedef struct {
  uint32_t format, definitions, residues, variants, types, steps;
} Counts;

typedef struct {
  enum { VERDICT_REFUSED, VERDICT_VERIFIED, VERDICT_NO_MEMORY } outcome;
  Refusal refusal;
  Counts counts; // of a verified bundle
} Verdict;

// Checks that exactly these bytes are a bundle of this kind. Prints nothing, keeps no state and frees all that it took.
Verdict verify_bundle(const char *bytes, size_t size, BundleKind kind);

// The verifier as a function: bytes in, verdict out. specs/bundle.md gives the format, and specs/rules.md the rules.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BUNDLE_SIZE_LIMIT ((size_t)1 << 31)

typedef struct {
  enum { VERDICT_REFUSED, VERDICT_VERIFIED, VERDICT_NO_MEMORY } outcome;
  const char *rule;                                       // of a refusal, like the next three
  uint32_t line;                                          // from 1
  char residue[256], message[128];                        // the start of the residue's name, or empty
  uint32_t definitions, residues, variants, types, steps; // the counts of a verified bundle
} Verdict;

// Checks a bundle of certificates, or else a refutation. Prints nothing, keeps no state and frees all that it took.
Verdict verify_bundle(const char *bytes, size_t size, bool refutation);

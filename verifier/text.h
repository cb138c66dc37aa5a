// Types in words, for the names and claims of a bundle and for messages.
#pragma once
#include "check.h"

void print_ground_types(Check *check);

// A claim in words is checked by taking the expected pieces from its front, which never costs more than its length.
// After the first piece that is not there, the others are ignored.
typedef struct {
  Check *check;
  Span rest;
  const char *missing; // that first piece, or NULL
} Claim;

static inline Claim claim_of(Check *check, Span text) {
  return (Claim){check, text, NULL};
}

void claim_span(Claim *claim, Span piece);
void claim_text(Claim *claim, const char *piece);
void claim_number(Claim *claim, uint32_t number);
void claim_types(Claim *claim, List types); // the TEXT of these ground types
bool claim_holds(const Claim *claim);       // every piece was there, and nothing is left

// For messages only, since each takes memory, and a type takes time for its whole table.
const char *claim_difference(const Claim *claim);
const char *quoted(Check *check, Span text);
const char *type_text(Check *check, const Types *types, uint32_t type);

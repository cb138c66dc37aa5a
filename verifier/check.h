// One run of the verifier, and what every rule uses: guards, memory, the step budget, a map and a search.
#pragma once
#include "bundle.h"
#include <setjmp.h>

typedef struct {
  const Bundle *bundle;
  // What a refusal would report. A rule keeps the last two up to date as it goes.
  const char *rule;
  uint32_t line;
  Span subject;

  Verdict verdict;
  jmp_buf stop;
  uint64_t steps_left;
  union Allocation *allocations;
  struct Keys *keys;
  const struct Printed *printed; // the TEXT of each ground type
} Check;

// A guard: unless the condition holds, the bundle is refused under this clause of specs/rules.md, and the check stops.
// The message and its arguments are as for printf, and are evaluated only then.
#ifndef require
#define require(check, clause, condition, ...) ((condition) ? (void)0 : refuse(check, clause, __VA_ARGS__))
#endif
_Noreturn void refuse(Check *check, const char *clause, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

// Makes a refusal name this residue, and this line of its document.
const Residue *visit_residue(Check *check, uint32_t number, uint32_t line);

// Zeroed memory that lasts as long as the check.
#define ALLOCATE(check, count, Element) ((Element *)allocate(check, count, sizeof(Element))) // NOLINT: a type
void *allocate(Check *check, size_t count, size_t size);
void *need_memory(Check *check, void *memory); // stops the check on NULL
void free_allocations(Check *check);

// Charges the budget for work that no text of the bundle pays for.
enum { STEPS_FOR_EACH_BYTE = 64 };
void spend(Check *check, uint64_t steps);

// A search of numbered things, which meets each at most once until it is restarted.
typedef struct {
  uint32_t *rounds; // for each thing, the last round in which it was met
  uint32_t round;
  uint32_t *pending, pending_count;
} Search;
Search search_new(Check *check, uint32_t size);
void search_restart(Search *search);
bool search_add(Search *search, uint32_t thing); // whether it is new
void search_add_all(Search *search, List things);
uint32_t search_next(Search *search); // a thing that was added and not yet given, or NONE

// keys.c: one map for all that must be unique or is found by key. A key's text must last.
typedef enum {
  KEYS_PRIMITIVES,
  KEYS_LITERALS,
  KEYS_TYPES,
  KEYS_TYPE_NAMES,
  KEYS_IMPLS,
  KEYS_EVIDENCE,
  KEYS_USES,
  KEYS_DEFINITIONS,
  KEYS_NODES,
  KEYS_GROUND_TYPES,
  KEYS_INSTANCES,
  KEYS_RESIDUES,
} KeySpace;
void keys_prepare(Check *check, uint32_t capacity);
uint32_t keys_add(Check *check, KeySpace space, Span key, uint32_t value); // gives the key's first value
uint32_t keys_find(const Check *check, KeySpace space, Span key);          // NONE if it is absent

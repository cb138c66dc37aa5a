// Refusals, memory, the step budget and searches.
#include "check.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef union Allocation {
  union Allocation *previous;
  max_align_t alignment;
} Allocation;

void refuse(Check *check, const char *clause, const char *format, ...) {
  Refusal *refusal = &check->verdict.refusal;
  *refusal = (Refusal){.rule = check->rule, .clause = clause, .line = check->line};
  snprintf(refusal->subject, sizeof refusal->subject, "%.*s", (int)check->subject.length, check->subject.at);

  va_list arguments;
  va_start(arguments, format);
  vsnprintf(refusal->message, sizeof refusal->message, format, arguments);
  va_end(arguments);
  longjmp(check->stop, 1);
}

const Residue *visit_residue(Check *check, uint32_t number, uint32_t line) {
  const Residue *residue = &check->bundle->residues[number];
  check->subject = residue->name;
  check->line = residue->line + line;
  return residue;
}

void *need_memory(Check *check, void *memory) {
  if (memory)
    return memory;
  check->verdict.outcome = VERDICT_NO_MEMORY;
  longjmp(check->stop, 1);
}

void *allocate(Check *check, size_t count, size_t size) {
  bool fits = count < SIZE_MAX / 2 / size;
  Allocation *block = need_memory(check, fits ? calloc(1, sizeof *block + count * size) : NULL);
  block->previous = check->allocations;
  check->allocations = block;
  return block + 1;
}

void free_allocations(Check *check) {
  while (check->allocations) {
    Allocation *block = check->allocations;
    check->allocations = block->previous;
    free(block);
  }
}

void spend(Check *check, uint64_t steps) {
  require(check, "0.1", steps <= check->steps_left, "the bundle needs more than 64 steps for each byte");
  check->steps_left -= steps;
}

Search search_new(Check *check, uint32_t size) {
  return (Search){.rounds = ALLOCATE(check, size, uint32_t), .round = 1, .pending = ALLOCATE(check, size, uint32_t)};
}

void search_restart(Search *search) {
  search->round++;
  search->pending_count = 0;
}

bool search_add(Search *search, uint32_t thing) {
  if (search->rounds[thing] == search->round)
    return false;
  search->rounds[thing] = search->round;
  search->pending[search->pending_count++] = thing;
  return true;
}

void search_add_all(Search *search, List things) {
  for (uint32_t i = 0; i < things.count; i++)
    search_add(search, things.at[i]);
}

uint32_t search_next(Search *search) {
  return search->pending_count > 0 ? search->pending[--search->pending_count] : NONE;
}

#include "frontend/frontend.h"

#include "frontend/check/check.h"
#include "frontend/lower/lower.h"
#include "frontend/warnings/warnings.h"

#include <stdlib.h>

typedef struct {
  Diagnostic diagnostic;
  uint32_t position;
} Numbered;

static int compare_reports(const void *left, const void *right) {
  const Numbered *one = left;
  const Numbered *other = right;
  const uint32_t first[] = {one->diagnostic.place.file, one->diagnostic.place.line, one->position};
  const uint32_t second[] = {other->diagnostic.place.file, other->diagnostic.place.line, other->position};
  for (size_t i = 0; i < sizeof first / sizeof *first; i++)
    if (first[i] != second[i])
      return first[i] < second[i] ? -1 : 1;
  return 0;
}

// The phases find faults in an order of their own; a reader wants them by file and line.
static void sort_reports(Arena *arena, Diagnostics *diagnostics) {
  const uint32_t count = diagnostics->list.count;
  Numbered *reports = ARENA_NEW(arena, Numbered, count);
  for (uint32_t i = 0; i < count; i++)
    reports[i] = (Numbered){diagnostics->list.items[i], i};
  qsort(reports, count, sizeof *reports, compare_reports);
  for (uint32_t i = 0; i < count; i++)
    diagnostics->list.items[i] = reports[i].diagnostic;
}

bool frontend_compile(Arena *arena, const FrontendInput *input, Diagnostics *diagnostics, Core *core) {
  CheckedProgram program;
  check_program(arena, input, diagnostics, &program);
  lower_check_patterns(arena, &program, diagnostics);
  *core = (Core){0};
  if (program.declared)
    lower_program(arena, &program, diagnostics, core);
  warnings_withdraw_on_error(diagnostics);
  sort_reports(arena, diagnostics);
  return diagnostics->error_count == 0;
}

void frontend_survey(Arena *arena, const FrontendInput *input, Diagnostics *diagnostics) {
  CheckedProgram program;
  check_program(arena, input, diagnostics, &program);
}

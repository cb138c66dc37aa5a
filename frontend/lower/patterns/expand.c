// First, nested alternatives are multiplied out. Then each part that some range matches is cut wherever a range or a
// literal starts or ends. The intervals count as its constructors, and each range as the choice of those within it:
//
//   0..=9, 5      intervals: below 0, 0 to 4, 5, 6 to 9, above 9      clauses: the second, third and fourth; the third
//
// Both steps can multiply the clauses, so they work within a budget. The code for a match is written without them.
#include "frontend/lower/patterns/expand.h"

#include <stdlib.h>

enum { FIRST_SURROGATE = 0xd800, SURROGATE_COUNT = 0x800, LAST_CHAR = 0x10ffff };

// In tests that are copied.
enum { MATCH_BUDGET = 4000000, BUDGET_PER_TEST = 16 };

typedef ARRAY(int64_t) Cuts;

typedef struct {
  Parts *parts;
  Arena *arena;
  int64_t budget;
  uint64_t written;
} Expander;

static bool is_char(const Parts *parts, uint32_t part) {
  return parts->list.items[part].type == CORE_CHAR;
}

static int64_t cut_of(const Parts *parts, uint32_t part, int64_t value) {
  return is_char(parts, part) && value > FIRST_SURROGATE ? value - SURROGATE_COUNT : value;
}

int64_t cut_value(const Parts *parts, uint32_t part, int64_t cut) {
  return is_char(parts, part) && cut >= FIRST_SURROGATE ? cut + SURROGATE_COUNT : cut;
}

// A clause with the tests and nested patterns of both. Bindings do not matter here.
static Clause combine(Expander *expander, const Clause *first, const Clause *second) {
  Clause both = {0};
  const Clause *const halves[] = {first, second};
  for (uint32_t half = 0; half < 2; half++) {
    for (uint32_t i = 0; i < halves[half]->tests.count; i++)
      ARRAY_PUSH(expander->arena, &both.tests, halves[half]->tests.items[i]);
    for (uint32_t i = 0; i < halves[half]->nested.count; i++)
      ARRAY_PUSH(expander->arena, &both.nested, halves[half]->nested.items[i]);
  }
  expander->budget -= BUDGET_PER_TEST + both.tests.count + both.nested.count;
  return both;
}

// Every combination of one clause of each, as far as the budget goes.
static Clauses multiply(Expander *expander, Clauses left, Clauses right) {
  if (left.count == 1 && left.items->tests.count == 0 && left.items->nested.count == 0) {
    expander->budget -= right.count;
    return right;
  }
  Clauses product = {0};
  for (uint32_t i = 0; i < left.count && expander->budget >= 0; i++)
    for (uint32_t j = 0; j < right.count && expander->budget >= 0; j++) {
      const Clause both = combine(expander, &left.items[i], &right.items[j]);
      ARRAY_PUSH(expander->arena, &product, both);
    }
  return product;
}

// ---- Alternatives

// Adds clauses in which only ranges are nested.
static void add_alternatives(Expander *expander, uint32_t part, TypedPatterns alternatives, Clauses *out) {
  for (uint32_t i = 0; i < alternatives.count && expander->budget >= 0; i++) {
    const Clause written = clause_make(expander->parts, part, &alternatives.items[i]);
    const uint32_t size = 1 + written.tests.count + written.nested.count;
    expander->written += size;
    expander->budget += (int64_t)size * BUDGET_PER_TEST * 2;
    Clause common = {.tests = written.tests};
    for (uint32_t j = 0; j < written.nested.count; j++)
      if (written.nested.items[j].pattern->kind == TYPED_PATTERN_RANGE)
        ARRAY_PUSH(expander->arena, &common.nested, written.nested.items[j]);
    Clauses product = {&common, 1, 0};
    for (uint32_t j = 0; j < written.nested.count; j++) {
      const Nested nested = written.nested.items[j];
      if (nested.pattern->kind != TYPED_PATTERN_CHOICE)
        continue;
      Clauses choices = {0};
      add_alternatives(expander, nested.part, nested.pattern->alternatives, &choices);
      product = multiply(expander, product, choices);
    }
    for (uint32_t j = 0; j < product.count; j++)
      ARRAY_PUSH(expander->arena, out, product.items[j]);
  }
}

// ---- Ranges

static int64_t literal_of(const Expander *expander, Test test) {
  return (int64_t)expander->parts->literals->core->literals.items[test.tag].bits;
}

static void cut_around(const Expander *expander, Cuts *cuts, uint32_t part, int64_t least, int64_t greatest) {
  const bool of_chars = is_char(expander->parts, part);
  if (cuts->count == 0)
    ARRAY_PUSH(expander->arena, cuts, of_chars ? 0 : INT64_MIN);
  ARRAY_PUSH(expander->arena, cuts, cut_of(expander->parts, part, least));
  if (greatest < (of_chars ? LAST_CHAR : INT64_MAX))
    ARRAY_PUSH(expander->arena, cuts, cut_of(expander->parts, part, greatest) + 1);
}

static int compare_cuts(const void *left, const void *right) {
  const int64_t first = *(const int64_t *)left;
  const int64_t second = *(const int64_t *)right;
  return (first > second) - (first < second);
}

static void set_cuts(Part *part, Cuts cuts) {
  qsort(cuts.items, cuts.count, sizeof *cuts.items, compare_cuts);
  uint32_t distinct = 1;
  for (uint32_t i = 1; i < cuts.count; i++)
    if (cuts.items[i] != cuts.items[distinct - 1])
      cuts.items[distinct++] = cuts.items[i];
  part->cuts = cuts.items;
  part->constructor_count = distinct;
}

static void cut_parts(const Expander *expander, Clauses clauses) {
  Parts *parts = expander->parts;
  Cuts *cuts = ARENA_NEW(expander->arena, Cuts, parts->list.count);
  for (const Clause *clause = clauses.items; clause < clauses.items + clauses.count; clause++)
    for (uint32_t i = 0; i < clause->nested.count; i++) {
      const Nested range = clause->nested.items[i];
      cut_around(expander, &cuts[range.part], range.part, range.pattern->range.least, range.pattern->range.greatest);
    }
  for (const Clause *clause = clauses.items; clause < clauses.items + clauses.count; clause++)
    for (uint32_t i = 0; i < clause->tests.count; i++) {
      const Test test = clause->tests.items[i];
      if (cuts[test.part].count > 0)
        cut_around(expander, &cuts[test.part], test.part, literal_of(expander, test), literal_of(expander, test));
    }
  for (uint32_t i = 0; i < parts->list.count; i++)
    if (cuts[i].count > 0)
      set_cuts(&parts->list.items[i], cuts[i]);
}

// The interval that holds the value.
static uint32_t interval_of(const Parts *parts, uint32_t number, int64_t value) {
  const Part *part = &parts->list.items[number];
  const int64_t cut = cut_of(parts, number, value);
  uint32_t low = 0, high = part->constructor_count;
  while (high - low > 1) {
    const uint32_t middle = low + (high - low) / 2;
    if (part->cuts[middle] <= cut)
      low = middle;
    else
      high = middle;
  }
  return low;
}

// A clause for each interval of the range.
static Clauses intervals_of(Expander *expander, Nested range) {
  const uint32_t last = interval_of(expander->parts, range.part, range.pattern->range.greatest);
  Clauses intervals = {0};
  for (uint32_t tag = interval_of(expander->parts, range.part, range.pattern->range.least); tag <= last; tag++) {
    const Test test = {range.part, tag};
    ARRAY_PUSH(expander->arena, &intervals, (Clause){.tests = {arena_copy(expander->arena, &test, sizeof test), 1, 0}});
  }
  return intervals;
}

// Adds clauses in which nothing is nested.
static void add_intervals(Expander *expander, const Clause *clause, Clauses *out) {
  Clause common = {.tests = clause->tests};
  for (uint32_t i = 0; i < common.tests.count; i++) {
    Test *test = &common.tests.items[i];
    if (expander->parts->list.items[test->part].cuts != NULL)
      test->tag = interval_of(expander->parts, test->part, literal_of(expander, *test));
  }
  Clauses product = {&common, 1, 0};
  for (uint32_t i = 0; i < clause->nested.count && expander->budget >= 0; i++)
    product = multiply(expander, product, intervals_of(expander, clause->nested.items[i]));
  for (uint32_t i = 0; i < product.count; i++) {
    clause_sort_tests(&product.items[i]);
    ARRAY_PUSH(expander->arena, out, product.items[i]);
  }
}

bool expand_arms(Parts *parts, const Arm *arms, uint32_t count, Expansion *out) {
  Expander expander = {.parts = parts, .arena = parts->arena, .budget = MATCH_BUDGET};
  Clauses with_ranges = {0};
  *out = (Expansion){.ends = numbers_filled(parts->arena, count, 0)};
  for (uint32_t i = 0; i < count; i++) {
    add_alternatives(&expander, 0, arms[i].alternatives, &with_ranges);
    out->ends.items[i] = with_ranges.count;
  }
  if (expander.budget < 0)
    return false;
  cut_parts(&expander, with_ranges);
  for (uint32_t i = 0, next = 0; i < count; i++) {
    for (; next < out->ends.items[i]; next++)
      add_intervals(&expander, &with_ranges.items[next], &out->clauses);
    out->ends.items[i] = out->clauses.count;
  }
  out->written = expander.written;
  return expander.budget >= 0;
}

// Finds every pattern in a program, and reports what `coverage.h` says of it.
#include "frontend/lower/lower.h"
#include "frontend/lower/patterns/coverage.h"
#include "frontend/lower/patterns/expand.h"
#include "frontend/lower/patterns/witness.h"
#include "frontend/lower/walk.h"

// The program has a common store of fuel, to which each match adds in proportion to its size.
enum { PROGRAM_FUEL = 150000000, MATCH_FUEL = 100000, FUEL_PER_TEST = 1000, MATCHES_PER_ARENA = 16 };

typedef struct {
  const CheckedProgram *program;
  Diagnostics *diagnostics;
  CoreBuilder literals;
  Arena scratch;
  uint32_t match_count;
  int64_t fuel;
} PatternChecker;

typedef struct {
  Parts parts;
  Expansion expansion;
  Coverage *coverage;
} Matrix;

// Returns false if the patterns stand for too many clauses.
static bool matrix_start(PatternChecker *checker, Matrix *matrix, const Arm *arms, uint32_t count) {
  if (++checker->match_count % MATCHES_PER_ARENA == 0 || checker->fuel < 0)
    arena_free(&checker->scratch);
  checker->fuel = (checker->fuel < 0 ? 0 : checker->fuel) + MATCH_FUEL;
  const uint32_t type = arms[0].alternatives.items[0].type;
  *matrix = (Matrix){.parts = parts_start(&checker->scratch, checker->program, &checker->literals, type)};
  if (!expand_arms(&matrix->parts, arms, count, &matrix->expansion)) {
    checker->fuel = -1;
    return false;
  }
  const Clauses clauses = matrix->expansion.clauses;
  checker->fuel += (int64_t)matrix->expansion.written * FUEL_PER_TEST;
  matrix->coverage = coverage_start(&matrix->parts, clauses.items, clauses.count, &checker->fuel);
  return true;
}

// `binder` is an earlier arm's pattern that is only a name, or NULL.
static void report_redundant(const PatternChecker *checker, const Arm *arm, const TypedPattern *binder) {
  diagnostic_report(checker->diagnostics, "E_REDUNDANT", arm->alternatives.items[0].place,
                    "this arm is never reached: the arms before it match everything that it does");
  if (binder != NULL)
    diagnostic_note(checker->diagnostics, binder->place,
                    "a lower-case name binds any value; to compare with one, use a guard: `x if x == limit`");
}

// Adds the arms in turn, and reports each that earlier ones cover. Returns false if the fuel ran out.
static bool add_arms(const PatternChecker *checker, const Matrix *matrix, const Arm *arms, uint32_t count) {
  const Clause *clauses = matrix->expansion.clauses.items;
  const uint32_t *ends = matrix->expansion.ends.items;
  const TypedPattern *binder = NULL;
  for (uint32_t i = 0, start = 0; i < count; start = ends[i++]) {
    CoverageVerdict verdict = COVERED;
    for (uint32_t j = start; j < ends[i] && verdict == COVERED; j++)
      verdict = coverage_of_clause(matrix->coverage, &clauses[j]);
    if (verdict == COVERAGE_TOO_COSTLY)
      return false;
    if (verdict == COVERED)
      report_redundant(checker, &arms[i], binder);
    if (binder == NULL && arms[i].guard == NULL && arms[i].alternatives.items[0].kind == TYPED_PATTERN_BIND)
      binder = &arms[i].alternatives.items[0];
    for (uint32_t j = start; j < ends[i] && arms[i].guard == NULL; j++)
      coverage_add(matrix->coverage, &clauses[j]);
  }
  return true;
}

// Returns a pattern that the arms miss, or the empty text.
static Text find_missing(PatternChecker *checker, Place place, const Arm *arms, uint32_t count) {
  Matrix matrix;
  Clause missing;
  const bool fits = matrix_start(checker, &matrix, arms, count) && add_arms(checker, &matrix, arms, count);
  const CoverageVerdict verdict = fits ? coverage_of_all(matrix.coverage, &missing) : COVERAGE_TOO_COSTLY;
  if (verdict == COVERAGE_TOO_COSTLY) {
    diagnostic_report(checker->diagnostics, "E_LIMIT", place,
                      "this match has too many combinations of patterns to check that it is exhaustive");
    diagnostic_note(checker->diagnostics, (Place){0}, "split it into nested matches on fewer values");
  }
  if (verdict != NOT_COVERED)
    return TEXT("");
  return witness_text(&matrix.parts, matrix.expansion.clauses.items, matrix.expansion.clauses.count, &missing);
}

static void check_binding(PatternChecker *checker, TypedPattern *pattern, const char *role) {
  if (pattern->kind == TYPED_PATTERN_ANY || pattern->kind == TYPED_PATTERN_BIND)
    return;
  const Text missing = find_missing(checker, pattern->place, &(Arm){.alternatives = {pattern, 1}}, 1);
  if (missing.length == 0)
    return;
  diagnostic_report(checker->diagnostics, "E_NON_EXHAUSTIVE", pattern->place,
                    "the pattern of %s must not fail, and this one misses `%.*s`", role, TEXT_ARGUMENTS(missing));
  diagnostic_note(checker->diagnostics, (Place){0}, "use `match` to handle the other values");
}

static void check_parameters(PatternChecker *checker, TypedPatterns parameters) {
  for (uint32_t i = 0; i < parameters.count; i++)
    check_binding(checker, &parameters.items[i], "a parameter");
}

static void check_match(PatternChecker *checker, const TypedExpression *match) {
  const Arm *arms = match->match.arms;
  const Text missing = find_missing(checker, match->place, arms, match->match.count);
  if (missing.length == 0)
    return;
  diagnostic_report(checker->diagnostics, "E_NON_EXHAUSTIVE", match->place, "this match has no arm for `%.*s`",
                    TEXT_ARGUMENTS(missing));
  uint32_t guarded = 0;
  while (guarded < match->match.count && arms[guarded].guard == NULL)
    guarded++;
  if (guarded < match->match.count)
    diagnostic_note(checker->diagnostics, arms[guarded].guard->place, "an arm with a guard covers nothing");
}

static void check_item(PatternChecker *checker, const TypedItem *item) {
  if (item->kind == TYPED_ITEM_LET)
    check_binding(checker, item->pattern, "a `let`");
  for (uint32_t i = 0; item->kind == TYPED_ITEM_FUNCTIONS && i < item->function_count; i++)
    check_parameters(checker, item->functions[i].parameters);
}

static bool check_own_patterns(void *checker, const TypedExpression *expression) {
  if (expression->kind == TYPED_MATCH)
    check_match(checker, expression);
  if (expression->kind == TYPED_LOOP && expression->loop->pattern != NULL)
    check_binding(checker, expression->loop->pattern, "a `for`");
  if (expression->kind == TYPED_LAMBDA)
    check_parameters(checker, expression->lambda.parameters);
  for (uint32_t i = 0; expression->kind == TYPED_BLOCK && i < expression->block.count; i++)
    check_item(checker, &expression->block.items[i]);
  return true;
}

void lower_check_patterns(Arena *arena, CheckedProgram *program, Diagnostics *diagnostics) {
  Core literals;
  PatternChecker checker = {.program = program,
                            .diagnostics = diagnostics,
                            .literals = core_builder_start(arena, arena, &literals),
                            .fuel = PROGRAM_FUEL};
  for (uint32_t i = 0; i < program->functions.count; i++) {
    Function *function = program->functions.items[i];
    const uint32_t errors = diagnostics->error_count;
    if (function->body != NULL)
      check_parameters(&checker, function->parameters);
    walk_expression(function->body, check_own_patterns, &checker);
    if (diagnostics->error_count > errors)
      function->body = NULL;
  }
  arena_free(&checker.scratch);
}

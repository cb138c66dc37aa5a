#include "frontend/check/checker.h"

uint64_t checker_key(Checker *checker, uint32_t first, uint32_t second, uint32_t third) {
  uint32_t pair = map_get(&checker->pairs, map_pair(first, second));
  if (pair == NONE) {
    pair = checker->pairs.count;
    map_set(&checker->pairs, map_pair(first, second), pair);
  }
  return map_pair(pair, third);
}

bool checker_report_limit(Checker *checker, Place place, Text owner) {
  if (!terms_exhausted(&checker->terms))
    return false;
  if (checker->gave_up)
    return true;
  const char *subject =
      owner.length == 0 ? "this type" : text_format(checker->arena, "a type in `%.*s`", TEXT_ARGUMENTS(owner)).bytes;
  if (checker->types.too_deep) {
    diagnostic_report(checker->diagnostics, "E_LIMIT", place, "%s passes the nesting limit of 1,000", subject);
    checker->types.too_deep = false;
  } else {
    const bool alone = checker->types.too_many && checker->types.list.count < TYPE_MAX_COUNT;
    diagnostic_report(checker->diagnostics, "E_LIMIT", place, "%s passes the limit of %s", subject,
                      alone ? "500,000 distinct parts in one type" : "10,000,000 distinct types");
    checker->gave_up = true;
  }
  diagnostic_note(checker->diagnostics, (Place){0},
                  "a type can double at each `let` or alias that applies the one before it twice");
  return true;
}

Text made_up_variable(Checker *checker, uint32_t position) {
  static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
  const uint32_t count = sizeof LETTERS - 1;
  if (position < count)
    return (Text){LETTERS + position, 1};
  return text_format(checker->arena, "%c%u", LETTERS[position % count], position / count);
}

Texts made_up_variables(Checker *checker, uint32_t count) {
  Texts names = {0};
  for (uint32_t i = 0; i < count; i++)
    ARRAY_PUSH(checker->arena, &names, made_up_variable(checker, i));
  return names;
}

uint32_t checker_add_scope(Checker *checker, CoreScope scope) {
  CheckedProgram *program = checker->program;
  const uint32_t number = program->scopes.count;
  ARRAY_PUSH(checker->arena, &program->scopes, scope);
  for (uint32_t i = 0; i < scope.bounds.count; i++) {
    const uint32_t variable = type_variable(&checker->types, scope.bounds.items[i].variable);
    map_set(&checker->row_index, checker_key(checker, number, scope.bounds.items[i].trait, variable),
            program->rows.count);
    ARRAY_PUSH(checker->arena, &program->rows, (CoreRow){.kind = CORE_ROW_BOUND, .type = variable, .index = i});
  }
  return number;
}

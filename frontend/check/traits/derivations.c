#include "frontend/check/traits/derivations.h"

#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/symbols.h"

// No two of the library's traits have one name.
static const struct {
  const char *name;
  Derivation derivation;
  bool includes_equality;
  const char *helpers[DECODE_HELPER_COUNT]; // Functions of the trait's module.
} DERIVED[] = {
    {"Eq", DERIVATION_EQUAL, false, {NULL}},
    {"Ord", DERIVATION_COMPARE, true, {NULL}},
    {"Hash", DERIVATION_HASH, true, {NULL}},
    {"Show", DERIVATION_SHOW, false, {NULL}},
    {"Encode", DERIVATION_ENCODE, false, {NULL}},
    {"Decode",
     DERIVATION_DECODE,
     false,
     {[DECODE_MEMBERS] = "readMembers",
      [DECODE_FIELD] = "readField",
      [DECODE_SKIP] = "skip",
      [DECODE_FILLED] = "filled",
      [DECODE_PART] = "readPart",
      [DECODE_ONLY_FIELD] = "readOnlyField",
      [DECODE_CASE] = "readCase",
      [DECODE_NO_CASE] = "noCase"}},
};

enum { DERIVED_COUNT = sizeof DERIVED / sizeof *DERIVED };

// Its row, or DERIVED_COUNT.
static uint32_t find_row(const Checker *checker, const Symbol *trait) {
  if (!checker->modules.items[trait->module]->in_library)
    return DERIVED_COUNT;
  uint32_t row = 0;
  while (row < DERIVED_COUNT && !text_is(name_text(checker, trait->name.name), DERIVED[row].name))
    row++;
  return row;
}

void derivation_recognize(const Checker *checker, const Symbol *symbol, Trait *trait) {
  const uint32_t row = find_row(checker, symbol);
  if (row == DERIVED_COUNT)
    return;
  trait->derivation = DERIVED[row].derivation;
  trait->includes_equality = DERIVED[row].includes_equality;
}

void derivation_reach_helpers(Checker *checker, uint32_t trait) {
  if (checker->program->traits.items[trait].helpers.count > 0)
    return;
  const Symbol *symbol = checker->traits.items[trait];
  const char *const *names = DERIVED[find_row(checker, symbol)].helpers;
  Numbers helpers = {0};
  for (uint32_t i = 0; i < DECODE_HELPER_COUNT && names[i] != NULL; i++) {
    const Name name = table_find(&checker->names, text_of(names[i]));
    const uint32_t function = symbol_find(checker, symbol->module, SPACE_VALUE, name)->index;
    function_reach(checker, function);
    ARRAY_PUSH(checker->arena, &helpers, function);
  }
  checker->program->traits.items[trait].helpers = helpers;
}

// Writes all that follows Core in a refutation.
#include "certs/core/spell.h"
#include "certs/write/write.h"

void bundle_write_refutation(Buffer *out, const Core *core) {
  static const char *const keywords[] = {
      [STEP_USE] = "use", [STEP_ROW] = "row", [STEP_TYPE] = "type", [STEP_SCOPE] = "scope"};
  Arena scratch = {0};
  const Cycle steps = finiteness_judge(&scratch, core).cycle;
  spell_table(out, "cycle", steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    spell_row(out, i);
    spell_keyword(out, keywords[steps.items[i].kind]);
    spell_number(out, steps.items[i].index);
    spell_number(out, steps.items[i].parameter);
    spell_numbers(out, steps.items[i].path);
  }
  spell_end(out, steps.count);
  arena_free(&scratch);
}

// Writes a refutation. Core is first cut down to what holds the cycle, which renumbers it, so a cycle is then found
// again in what is left.
#include "certs/core/spell.h"
#include "certs/write/write.h"
#include "frontend/core/prune.h"

static Core prune_to_cycle(Arena *arena, const Core *core, Cycle cycle) {
  Numbers definitions = {0}, data = {0};
  for (uint32_t i = 0; i < cycle.count; i++) {
    if (cycle.items[i].definition != NONE)
      ARRAY_PUSH(arena, &definitions, cycle.items[i].definition);
    if (cycle.items[i].data != NONE)
      ARRAY_PUSH(arena, &data, cycle.items[i].data);
  }
  Core rootless = *core;
  rootless.roots = (Roots){.kind = ROOTS_NONE};
  return core_prune(arena, &rootless, definitions, data);
}

void bundle_write_refutation(Buffer *out, const Core *core, Cycle cycle) {
  static const char *const keywords[] = {
      [STEP_USE] = "use", [STEP_ROW] = "row", [STEP_TYPE] = "type", [STEP_SCOPE] = "scope"};
  Arena scratch = {0};
  const Core pruned = prune_to_cycle(&scratch, core, cycle);
  const Cycle steps = finiteness_judge(&scratch, &pruned).cycle;
  spell_core(out, "refutation", &pruned);
  spell_table(out, "cycle", steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    spell_row(out, i);
    spell_keyword(out, keywords[steps.items[i].kind]);
    spell_number(out, steps.items[i].index);
    spell_number(out, steps.items[i].parameter);
    spell_numbers(out, steps.items[i].path);
  }
  spell_key(out, "end");
  spell_number(out, steps.count);
  buffer_add_byte(out, '\n');
  arena_free(&scratch);
}

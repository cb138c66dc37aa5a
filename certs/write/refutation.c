// Writes all that follows Core in a refutation: one growing cycle, and the demands that its steps rest on.
#include "certs/core/spell.h"
#include "certs/write/write.h"

// By demand: its row in the refutation, or NONE. A demand cites only earlier ones, so one sweep down finds them all.
static Numbers number_demands(Arena *arena, MethodDemands demands, Cycle cycle, uint32_t *count) {
  bool *cited = ARENA_NEW(arena, bool, demands.count);
  for (uint32_t i = 0; i < cycle.count; i++)
    if (cycle.items[i].kind == CYCLE_METHOD)
      cited[cycle.items[i].index] = true;
  for (uint32_t i = demands.count; i-- > 0;) {
    if (cited[i] && demands.items[i].parent != NONE)
      cited[demands.items[i].parent] = true;
    if (cited[i] && demands.items[i].need != NONE)
      cited[demands.items[i].need] = true;
  }
  const Numbers rows = numbers_filled(arena, demands.count, NONE);
  for (uint32_t i = 0; i < demands.count; i++)
    if (cited[i])
      rows.items[i] = (*count)++;
  return rows;
}

static void write_demand(Buffer *out, const MethodDemand *demand, Numbers rows) {
  static const char *const keywords[] = {[DEMAND_CALL] = "call", [DEMAND_PASS] = "pass", [DEMAND_PREMISE] = "premise"};
  spell_number(out, demand->definition);
  spell_number(out, demand->row);
  spell_number(out, demand->method);
  spell_keyword(out, keywords[demand->reason]);
  spell_number(out, demand->reason == DEMAND_PREMISE ? rows.items[demand->parent] : demand->node);
  if (demand->reason != DEMAND_CALL)
    spell_number(out, rows.items[demand->need]);
}

static void write_step(Buffer *out, const CycleStep *step, Numbers rows) {
  static const char *const keywords[] = {[CYCLE_USE] = "use", [CYCLE_METHOD] = "method", [CYCLE_TYPE] = "type"};
  spell_keyword(out, keywords[step->kind]);
  if (step->kind == CYCLE_USE)
    spell_number(out, step->definition);
  spell_number(out, step->kind == CYCLE_METHOD ? rows.items[step->index] : step->index);
  spell_number(out, step->parameter);
  spell_numbers(out, step->path);
}

void bundle_write_refutation(Buffer *out, const Core *core) {
  Arena scratch = {0};
  const Finiteness finiteness = finiteness_judge(&scratch, core);
  const Cycle cycle = finiteness.cycles.count > 0 ? finiteness.cycles.items[0] : (Cycle){0};
  uint32_t count = 0;
  const Numbers rows = number_demands(&scratch, finiteness.demands, cycle, &count);
  spell_table(out, "demands", count);
  for (uint32_t i = 0; i < rows.count; i++) {
    if (rows.items[i] == NONE)
      continue;
    spell_row(out, rows.items[i]);
    write_demand(out, &finiteness.demands.items[i], rows);
  }
  spell_table(out, "cycle", cycle.count);
  for (uint32_t i = 0; i < cycle.count; i++) {
    spell_row(out, i);
    write_step(out, &cycle.items[i], rows);
  }
  spell_end(out, cycle.count);
  arena_free(&scratch);
}

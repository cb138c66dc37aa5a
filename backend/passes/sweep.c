// A `set` is needed only if its variable is, and a `link` only if its chain is, so a counter that feeds nothing but
// itself goes too.
#include "backend/passes/sweep.h"

typedef struct {
  bool *needed;
  uint32_t *pending;
  uint32_t pending_count;
} Sweeper;

static void need(Sweeper *sweeper, uint32_t step) {
  if (!sweeper->needed[step]) {
    sweeper->needed[step] = true;
    sweeper->pending[sweeper->pending_count++] = step;
  }
}

void sweep_steps(Arena *scratch, Steps steps) {
  Sweeper sweeper = {ARENA_NEW(scratch, bool, steps.count), ARENA_NEW(scratch, uint32_t, steps.count), 0};
  // Chains each variable to its sets. Step 0 is never a set, so 0 ends a chain.
  uint32_t *next_set = ARENA_NEW(scratch, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step_traits[step->kind].updates) {
      next_set[i] = next_set[step->operands.items[0]];
      next_set[step->operands.items[0]] = i;
    } else if (step->kind == STEP_PARAMETER || step_has_effect(step)) {
      need(&sweeper, i);
    }
  }
  while (sweeper.pending_count > 0) {
    const uint32_t position = sweeper.pending[--sweeper.pending_count];
    const Numbers operands = steps.items[position].operands;
    for (uint32_t i = 0; i < operands.count; i++)
      need(&sweeper, operands.items[i]);
    if (next_set[position] != 0)
      need(&sweeper, next_set[position]);
  }
  for (uint32_t i = 0; i < steps.count; i++)
    if (!sweeper.needed[i])
      steps.items[i].kind = STEP_NOTHING;
}

// An innermost loop often reads the same element in every round, as `grid[i][j]` reads the row `grid[i]` for each `j`.
// The read cannot simply move before the loop, for its check may crash, and must do so only when it is reached. So the
// first round is copied in front of the loop, which then stands where that copy would have jumped back:
//
//   loop { if j >= n: leave;  check grid, i;  row = grid[i];  ...;  again }      becomes
//
//   if j >= n: leave;  check grid, i;  row = grid[i];  ...;  loop { the same }
//
// The reads in the loop are now repeats, and repeats.c removes them.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/reads/memory.h"

enum { LONGEST_LOOP = 200, MOST_COPIED = 600 }; // In steps; the second for a whole routine.

typedef struct {
  Builder builder;
  Steps steps;
  Memory memory;
  const uint32_t *targets;
  bool *is_fixed; // By step of a loop: whether it gives the same in each round.
  uint32_t *map;
} Peeler;

// The only jump back, if there is just one, and the loop has no other loop in it and no value that may be unset.
static uint32_t find_only_jump(const Peeler *peeler, uint32_t loop) {
  const Step *steps = peeler->steps.items;
  uint32_t jump = NONE;
  for (uint32_t i = loop + 1; i < steps[loop].next; i++) {
    const bool jumps_back = steps[i].kind == STEP_JUMP && steps[i].operands.items[0] == loop;
    if (steps[i].kind == STEP_LOOP || steps[i].kind == STEP_PRESENT || (jumps_back && jump != NONE))
      return NONE;
    jump = jumps_back ? i : jump;
  }
  return jump;
}

static bool gives_the_same(const Peeler *peeler, uint32_t loop, uint32_t position) {
  const Step *step = &peeler->steps.items[position];
  const uint32_t area = peeler->memory.reads[position];
  bool is_fixed = area != NONE ? !memory_may_write(peeler->memory, loop, area)
                               : step_role(step->kind) == ROLE_VALUE && step_order(step) == ORDER_PURE;
  for (uint32_t i = 0; i < step->operands.count; i++) {
    const uint32_t operand = step->operands.items[i];
    is_fixed &= operand < loop ? peeler->targets[operand] != loop : peeler->is_fixed[operand];
  }
  return is_fixed;
}

// Whether every round reads some one element on its way to the jump. Regions that end before the jump are passed over.
static bool reads_same_element(Peeler *peeler, uint32_t loop, uint32_t jump) {
  const Step *steps = peeler->steps.items;
  for (uint32_t i = loop + 1; i < jump; i++) {
    while ((step_opens(steps[i].kind) || steps[i].kind == STEP_CASE) && steps[i].next < jump)
      i = steps[i].next;
    peeler->is_fixed[i] = gives_the_same(peeler, loop, i);
    if (peeler->is_fixed[i] && step_is_primitive(&steps[i], PRIMITIVE_VEC_GET))
      return true;
  }
  return false;
}

static void copy_steps(Peeler *peeler, uint32_t first, uint32_t end) {
  Builder *builder = &peeler->builder;
  for (uint32_t i = first; i < end; i++)
    peeler->map[i] = builder_push(builder, builder_translate(builder, &peeler->steps.items[i], peeler->map));
}

// With one jump back, its sets name all the loop's variables. The first round keeps them, though it sets none, so
// that no operand becomes a constant after the last folding.
static void add_peeled(Peeler *peeler, uint32_t loop, uint32_t jump) {
  Builder *builder = &peeler->builder;
  Arena *scratch = builder->module->scratch;
  const Step *steps = peeler->steps.items;
  uint32_t *map = peeler->map;
  const uint32_t close = steps[loop].next;
  uint32_t sets = jump;
  while (steps[sets - 1].kind == STEP_SET)
    sets--;
  Numbers firsts = {0}, seconds = {0};
  for (uint32_t i = sets; i < jump; i++)
    ARRAY_PUSH(scratch, &firsts, map[steps[i].operands.items[0]]);
  copy_steps(peeler, loop + 1, sets);
  const Numbers first_round = numbers_copy(scratch, &map[loop], sets - loop);

  for (uint32_t i = sets; i < jump; i++)
    ARRAY_PUSH(scratch, &seconds, map[steps[i].operands.items[1]]);
  for (uint32_t i = sets; i < jump; i++) {
    Step variable = builder_translate(builder, &steps[steps[i].operands.items[0]], map);
    variable.operands.items[0] = seconds.items[i - sets];
    map[steps[i].operands.items[0]] = builder_push(builder, variable);
  }
  copy_steps(peeler, loop, close + 1);

  // The first round's remaining regions follow.
  memcpy(&map[loop], first_round.items, first_round.count * sizeof *map);
  for (uint32_t i = sets; i < jump; i++)
    map[steps[i].operands.items[0]] = firsts.items[i - sets];
  copy_steps(peeler, jump + 1, close);
}

void pass_peel(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!steps_have_kind(steps, STEP_LOOP) || !steps_have_primitive(steps, PRIMITIVE_VEC_GET))
    return;
  Peeler peeler = {.builder = {.module = module},
                   .steps = steps,
                   .memory = memory_survey(module, steps),
                   .targets = steps_find_targets(module->scratch, steps),
                   .is_fixed = ARENA_NEW(module->scratch, bool, steps.count),
                   .map = ARENA_NEW(module->scratch, uint32_t, steps.count)};
  uint32_t done = 0, copied = 0;
  for (uint32_t i = 0; i < steps.count; i++) {
    const uint32_t length = steps.items[i].next - i;
    if (steps.items[i].kind != STEP_LOOP || length > LONGEST_LOOP || copied + length > MOST_COPIED)
      continue;
    const uint32_t jump = find_only_jump(&peeler, i);
    if (jump == NONE || !reads_same_element(&peeler, i, jump))
      continue;
    copy_steps(&peeler, done, i);
    add_peeled(&peeler, i, jump);
    done = steps.items[i].next + 1;
    copied += length;
  }
  if (done == 0)
    return;
  copy_steps(&peeler, done, steps.count);
  builder_finish(&peeler.builder, routine);
}

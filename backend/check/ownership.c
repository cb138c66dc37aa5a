// Confirms that a cell is written over only when nothing else can see it.
//
// A step with `is_owned` claims that its value is the only reference to each cell of its list. The claim is checked as
// linear types are. An owned list is made only from owned lists, and each is spent by its first use, other than a test
// or a load. An owned value has two parts, which are spent apart: its first cell, and the rest. So in
//
//   x = load xs head;   rest = load xs tail;   cell = allocate x done, over xs;   set xs rest;   set done cell
//
// the second load spends the rest of `xs`, and the `allocate` spends its cell and all of `done`. The walk keeps, as bit
// masks, what is spent on some path to the step at hand.
#include "backend/check/check.h"
#include "backend/code/cells.h"

typedef struct {
  uint64_t cells, rests;
} Spent;

typedef struct {
  const Module *module;
  Steps steps;
  uint64_t *bits; // By step: its own bit if it is owned, else 0.
  // By opener: what is spent on entry to a switch or a loop, or at any jump to a block.
  Spent *saved;
  uint64_t *older; // By loop: the owned values that are made before it.
  uint64_t made;
  Spent spent;
} Auditor;

static bool is_owned_or_bare(const Auditor *auditor, uint32_t value) {
  const Step *step = &auditor->steps.items[value];
  return step->is_owned || (step->kind == STEP_CONSTRUCT && step->operands.count == 0);
}

// Whether the step, which claims to be owned, makes its list only of owned ones.
static bool is_made_of_owned(const Auditor *auditor, const Step *step) {
  const uint32_t *operands = step->operands.items;
  switch (step->kind) {
  case STEP_CHAIN: return true;                                                                   // See `link`.
  case STEP_VARIABLE: return step->operands.count == 0 || is_owned_or_bare(auditor, operands[0]); // See also `set`.
  case STEP_SEAL: return auditor->steps.items[operands[0]].is_owned && is_owned_or_bare(auditor, operands[1]);
  case STEP_LOAD:
    return auditor->steps.items[operands[0]].is_owned && auditor->steps.items[operands[0]].type == step->type;
  case STEP_CONSTRUCT: return false; // A constant one would be shared.
  default: {
    const uint32_t link = cells_link(auditor->module, step);
    return link != NONE &&
           (is_owned_or_bare(auditor, operands[link]) || auditor->steps.items[operands[link]].kind == STEP_ZERO);
  }
  }
}

static bool has_hole(const Auditor *auditor, const Step *step) {
  const uint32_t link = cells_link(auditor->module, step);
  return link != NONE && auditor->steps.items[step->operands.items[link]].kind == STEP_ZERO;
}

static const char *check_claims(const Auditor *auditor, const Step *step) {
  const Step *steps = auditor->steps.items;
  const uint32_t *operands = step->operands.items;
  if (step->is_owned && (cells_type_link(auditor->module, step->type) == NONE || !is_made_of_owned(auditor, step)))
    return "a list is claimed to be owned, and may be shared";
  if (step->kind == STEP_SET && steps[operands[0]].is_owned && !is_owned_or_bare(auditor, operands[1]))
    return "an owned variable is set to a list that may be shared";
  if (step->kind == STEP_LINK && steps[operands[0]].is_owned &&
      (operands[1] != operands[2] || !steps[operands[1]].is_owned))
    return "an owned chain gets a cell that may be shared";
  return NULL;
}

// What the step spends of that operand, and in `needed` what must not have been spent.
static Spent spent_by(const Auditor *auditor, const Step *step, uint32_t operand, Spent *needed) {
  const uint64_t bit = auditor->bits[step->operands.items[operand]];
  const bool is_tail = step->type == auditor->steps.items[step->operands.items[operand]].type;
  *needed = (Spent){bit, bit};
  if ((step->kind == STEP_SET && operand == 0) || (step->kind == STEP_LINK && operand == 2)) {
    *needed = (Spent){0};
    return (Spent){0};
  }
  if (step->kind == STEP_LINK && operand == 0)
    return (Spent){0};
  if (step->kind == STEP_LOAD && is_tail)
    return (Spent){.rests = bit};
  if (step->kind == STEP_SWITCH || step->kind == STEP_LOAD) {
    needed->rests = 0;
    return (Spent){0};
  }
  if (cells_is_overwritten(auditor->module, auditor->steps, step, operand))
    needed->rests = 0;
  return (Spent){bit, bit};
}

static const char *spend_operands(Auditor *auditor, const Step *step) {
  for (uint32_t i = 0; i < step->operands.count; i++) {
    const Step *operand = &auditor->steps.items[step->operands.items[i]];
    if (!operand->is_owned && cells_is_overwritten(auditor->module, auditor->steps, step, i))
      return "a cell that is not owned is written over";
    if (operand->is_owned && step->kind != STEP_LINK && has_hole(auditor, operand))
      return "an owned cell with a hole is not linked";
    Spent needed;
    const Spent spent = spent_by(auditor, step, i, &needed);
    if ((auditor->spent.cells & needed.cells) != 0 || (auditor->spent.rests & needed.rests) != 0)
      return "an owned list is used after it has been given away or written over";
    auditor->spent.cells |= spent.cells;
    auditor->spent.rests |= spent.rests;
  }
  return NULL;
}

static void renew(Auditor *auditor, uint32_t value) {
  auditor->spent.cells &= ~auditor->bits[value];
  auditor->spent.rests &= ~auditor->bits[value];
}

// A loop is walked once, so it must start each round with no more spent than in the first.
static const char *follow_jump(Auditor *auditor, uint32_t position) {
  const Step *steps = auditor->steps.items;
  const uint32_t target = steps[position].operands.items[0];
  for (uint32_t i = position - 1; steps[i].kind == STEP_SET; i--)
    renew(auditor, steps[i].operands.items[0]);
  Spent *saved = &auditor->saved[target];
  if (steps[target].kind == STEP_BLOCK) {
    saved->cells |= auditor->spent.cells;
    saved->rests |= auditor->spent.rests;
    return NULL;
  }
  const uint64_t newly_spent = (auditor->spent.cells & ~saved->cells) | (auditor->spent.rests & ~saved->rests);
  return (newly_spent & auditor->older[target]) == 0 ? NULL : "a loop spends an owned list that its next round may use";
}

static const char *audit_step(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps.items[position];
  const char *rule = check_claims(auditor, step);
  if (rule == NULL)
    rule = spend_operands(auditor, step);
  if (rule != NULL)
    return rule;
  if (step->is_owned) {
    if (auditor->made == UINT64_MAX)
      return "too many lists are claimed to be owned";
    auditor->bits[position] = auditor->made + 1;
    auditor->made |= auditor->bits[position];
  }
  if (step->kind == STEP_SWITCH || step->kind == STEP_LOOP) {
    auditor->saved[position] = auditor->spent;
    auditor->older[position] = auditor->made;
  }
  if (step_ends_region(step->kind))
    auditor->spent = auditor->saved[step->opener];
  return step->kind == STEP_JUMP ? follow_jump(auditor, position) : NULL;
}

Flaw check_ownership(Arena *scratch, const Module *module, Steps steps) {
  bool is_concerned = false;
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    is_concerned |= step->is_owned || cells_is_overwritten(module, steps, step, step->operands.count - 1);
  }
  if (!is_concerned)
    return (Flaw){0};
  Auditor auditor = {.module = module,
                     .steps = steps,
                     .bits = ARENA_NEW(scratch, uint64_t, steps.count),
                     .saved = ARENA_NEW(scratch, Spent, steps.count),
                     .older = ARENA_NEW(scratch, uint64_t, steps.count)};
  for (uint32_t i = 0; i < steps.count; i++) {
    const char *rule = audit_step(&auditor, i);
    if (rule != NULL)
      return (Flaw){rule, i};
  }
  return (Flaw){0};
}

#include "backend/passes/tails.h"

enum { LARGEST_APPENDER = 40 };

static uint32_t find_operand(const Step *step, uint32_t value) {
  for (uint32_t i = 0; i < step->operands.count; i++)
    if (step->operands.items[i] == value)
      return i;
  return NONE;
}

static uint32_t inner_step(TailCall site, uint32_t index) {
  return index == 0 ? site.call : site.path.items[index - 1];
}

uint32_t tails_operand(const Routine *routine, TailCall site, uint32_t index) {
  return find_operand(&routine->steps.items[site.path.items[index]], inner_step(site, index));
}

bool tails_has_hole(const Module *module, const Routine *routine, TailCall site, uint32_t index) {
  const Step *steps = routine->steps.items, *step = &steps[site.path.items[index]];
  return steps[inner_step(site, index)].type == routine->result &&
         (step->kind == STEP_CALL || type_is_boxed(module_type(module, step->type)));
}

static bool calls_appender(const Tails *tails, const Step *step) {
  return step->kind == STEP_CALL && tails[step->index].tail != NONE;
}

// Follows a call's result to the return. What a call gives must go into a hole.
static bool find_path(const Module *module, const Tails *tails, const Routine *routine, const uint32_t *uses,
                      TailCall *site) {
  const Step *steps = routine->steps.items;
  uint32_t holder = site->call;
  for (uint32_t i = site->call + 1; i < site->exit; i++) {
    const uint32_t operand = find_operand(&steps[i], holder);
    if (operand == NONE)
      continue;
    const bool carries = steps[i].kind == STEP_CALL
                             ? operand == tails[steps[i].index].tail
                             : steps[i].kind == STEP_CONSTRUCT && steps[i].operands.count <= WIDE;
    if (!carries || uses[holder] != 1)
      return false;
    ARRAY_PUSH(module->arena, &site->path, i);
    const bool needs_hole = steps[holder].kind == STEP_CALL || steps[i].kind == STEP_CALL;
    if (needs_hole && !tails_has_hole(module, routine, *site, site->path.count - 1))
      return false;
    holder = i;
  }
  return site->path.count > 0 && steps[site->exit].operands.items[0] == holder;
}

// Only pure steps and appenders may stand between the call and the return, so no effect changes its order.
static TailCalls find_tail_calls(const Module *module, const Tails *tails, const Routine *routine) {
  TailCalls calls = {0};
  const Steps steps = routine->steps;
  const uint32_t *uses = NULL;
  uint32_t call = NONE;
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_RETURN && call != NONE && steps.items[call].type == routine->result) {
      TailCall site = {.call = call, .exit = i};
      const bool is_bare = call + 1 == i && step->operands.items[0] == call;
      if (!is_bare && uses == NULL)
        uses = steps_count_uses(module->scratch, steps);
      if (is_bare || find_path(module, tails, routine, uses, &site))
        ARRAY_PUSH(module->arena, &calls, site);
    }
    if (step_order(step) != ORDER_PURE && !calls_appender(tails, step))
      call = step->kind == STEP_CALL ? i : NONE;
  }
  arena_reset(module->scratch);
  return calls;
}

// Whether every call passes, as that parameter, the parameter itself, or with `descends` a field of it.
static bool always_passes(const Routine *routine, TailCalls calls, uint32_t parameter, bool descends) {
  const Step *steps = routine->steps.items;
  for (uint32_t i = 0; i < calls.count; i++) {
    uint32_t argument = steps[calls.items[i].call].operands.items[parameter];
    if (descends)
      argument = steps[argument].kind == STEP_FIELD ? steps[argument].operands.items[0] : NONE;
    if (argument != parameter)
      return false;
  }
  return true;
}

// The parameter that makes the routine an appender, or NONE.
static uint32_t find_tail(const Module *module, const Routine *routine, TailCalls calls) {
  const Steps steps = routine->steps;
  if (calls.count == 0 || steps.count > LARGEST_APPENDER || !type_is_boxed(module_type(module, routine->result)))
    return NONE;
  uint32_t tail = NONE, ends = 0;
  for (uint32_t i = 0, next = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (next < calls.count && i == calls.items[next].call) {
      if (step->index != routine->number)
        return NONE;
    } else if (next < calls.count && i == calls.items[next].exit) {
      next++;
    } else if (step->kind == STEP_RETURN) {
      if (step->operands.items[0] >= routine->arity || (ends++ > 0 && step->operands.items[0] != tail))
        return NONE;
      tail = step->operands.items[0];
    } else if (step->kind == STEP_CRASH || (step_order(step) != ORDER_PURE && !step_steers(step->kind))) {
      return NONE;
    }
  }
  if (tail == NONE || !always_passes(routine, calls, tail, false) ||
      steps_count_uses(module->scratch, steps)[tail] != ends + calls.count)
    return NONE;
  for (uint32_t i = 0; i < routine->arity; i++)
    if (always_passes(routine, calls, i, true))
      return tail;
  return NONE;
}

static Routine copy_routine(Arena *arena, const Routine *routine) {
  Routine copy = *routine;
  copy.steps.items = arena_copy(arena, routine->steps.items, routine->steps.count * sizeof(Step));
  for (uint32_t i = 0; i < copy.steps.count; i++) {
    Numbers *operands = &copy.steps.items[i].operands;
    *operands = numbers_copy(arena, operands->items, operands->count);
  }
  return copy;
}

Tails *tails_find(const Module *module) {
  Tails *tails = ARENA_NEW(module->arena, Tails, module->routines.count);
  for (uint32_t i = 0; i < module->routines.count; i++)
    tails[i].tail = NONE;
  for (uint32_t i = 0; i < module->live.count; i++)
    tails[module->live.items[i]].calls = find_tail_calls(module, tails, module_routine(module, module->live.items[i]));
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    Tails *own = &tails[routine->number];
    own->tail = find_tail(module, routine, own->calls);
    if (own->tail != NONE)
      own->before = copy_routine(module->arena, routine);
  }
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    if (tails[routine->number].tail == NONE && type_is_boxed(module_type(module, routine->result)))
      tails[routine->number].calls = find_tail_calls(module, tails, routine);
  }
  return tails;
}

// A part of a Text is copied so that it does not keep its whole alive. One that is only read needs no copy, and becomes
// a *cut*, which shares the whole's bytes:
//
//   w = textPart t, lo, hi, 255;  equal w, "if"        w = textBetween t, lo, hi;  equal w, "if"
//
// The whole then lives until the last reading. So nothing may *linger* before that: a recursion could hold a whole at
// every level, and a wait could hold one in every task.
#include "backend/code/calls.h"
#include "backend/passes/passes.h"

// What a call of a routine does with the Texts that it is given.
typedef struct {
  bool is_brief;  // No step of it `may_linger`, and it does not recur.
  bool *may_keep; // If so, by parameter: whether it does more than read it.
} Reader;

// Whether any number of other frames or tasks may start before the step ends. `readers` is by routine.
static bool may_linger(const Reader *readers, const Step *step) {
  return step->kind == STEP_CALL ? !readers[step->index].is_brief : step_may_wait(step);
}

// A join gives an operand itself if all the others are empty.
static bool is_sure_to_copy(const Module *module, Steps steps, const Step *join) {
  for (uint32_t i = 0; i < join->operands.count; i++) {
    const Step *operand = &steps.items[join->operands.items[i]];
    if (operand->kind == STEP_LITERAL && module->literals.items[operand->index].text.length > 0)
      return true;
  }
  return false;
}

// Whether nothing that the step gives or stores can share the bytes of its operands. Calls are judged by their Reader.
static bool only_reads(const Module *module, Steps steps, const Step *step) {
  if (step->kind != STEP_PRIMITIVE)
    return step->kind == STEP_CHECK || step->kind == STEP_SWITCH;
  switch (step->index) {
  case PRIMITIVE_TEXT_JOIN: return is_sure_to_copy(module, steps, step);
  case PRIMITIVE_TEXT_BYTE:
  case PRIMITIVE_TEXT_CHAR:
  case PRIMITIVE_BUFFER_ADD:
  case PRIMITIVE_BUFFER_ADD_JSON:
  case PRIMITIVE_PRINT:
  case PRIMITIVE_PRINT_LINE: return true;
  default:
    return primitive_effect((Primitive)step->index) == EFFECT_NONE && !module_type(module, step->type)->has_pointers;
  }
}

static bool call_only_reads(const Reader *readers, const Step *step, uint32_t operand) {
  return step->kind == STEP_CALL && readers[step->index].is_brief && !readers[step->index].may_keep[operand];
}

static Reader find_reader(const Module *module, const Reader *readers, const Routine *routine) {
  const Steps steps = routine->steps;
  const Reader reader = {.is_brief = true, .may_keep = ARENA_NEW(module->arena, bool, routine->arity)};
  for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
    if (may_linger(readers, step))
      return (Reader){.is_brief = false};
    const bool reads = only_reads(module, steps, step);
    for (uint32_t i = 0; i < step->operands.count && !reads; i++)
      if (step->operands.items[i] < routine->arity && !call_only_reads(readers, step, i))
        reader.may_keep[step->operands.items[i]] = true;
  }
  return reader;
}

// For each step, a position at or after every lingering one that can run before it; or 0. A loop stands for those in
// it.
static const uint32_t *find_lingerings(Arena *scratch, const Reader *readers, Steps steps) {
  uint32_t *latest = ARENA_NEW(scratch, uint32_t, steps.count); // On any path or none.
  for (uint32_t i = 1; i < steps.count; i++)
    latest[i] = may_linger(readers, &steps.items[i - 1]) ? i - 1 : latest[i - 1];
  uint32_t *lingerings = ARENA_NEW(scratch, uint32_t, steps.count);
  for (uint32_t i = 1; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_CASE || step->kind == STEP_OTHERWISE)
      lingerings[i] = lingerings[step->opener];
    else if (step->kind == STEP_LOOP && latest[step->next] > i)
      lingerings[i] = i;
    else if (step->kind == STEP_CLOSE)
      lingerings[i] = latest[i] > step->opener ? latest[i] : lingerings[step->opener];
    else
      lingerings[i] = latest[i] == i - 1 ? latest[i] : lingerings[i - 1];
  }
  return lingerings;
}

static void read_parts_in_place(Module *module, const Reader *readers, Routine *routine) {
  const Steps steps = routine->steps;
  const uint32_t *lingerings = find_lingerings(module->scratch, readers, steps);
  bool *is_kept = ARENA_NEW(module->scratch, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    const bool reads = only_reads(module, steps, step);
    for (uint32_t k = 0; k < step->operands.count; k++) {
      const uint32_t value = step->operands.items[k];
      is_kept[value] |= lingerings[i] > value || !(reads || call_only_reads(readers, step, k));
    }
  }
  bool has_changed = false;
  for (uint32_t i = 0; i < steps.count; i++) {
    if (step_is_primitive(&steps.items[i], PRIMITIVE_TEXT_PART) && !is_kept[i]) {
      steps.items[i].index = PRIMITIVE_TEXT_BETWEEN;
      steps.items[i].operands.count--; // The longest copy.
      has_changed = true;
    }
  }
  if (has_changed)
    simplify_again(module, routine);
}

static bool has_parts(const Module *module) {
  for (uint32_t i = 0; i < module->live.count; i++)
    if (steps_have_primitive(module_routine(module, module->live.items[i])->steps, PRIMITIVE_TEXT_PART))
      return true;
  return false;
}

void pass_cuts(Module *module) {
  if (!has_parts(module))
    return;
  const CallGraph calls = calls_find(module, true);
  Reader *readers = ARENA_NEW(module->arena, Reader, module->routines.count);
  bool *is_live = ARENA_NEW(module->arena, bool, module->routines.count);
  for (uint32_t i = 0; i < module->live.count; i++)
    is_live[module->live.items[i]] = true;
  // Callees come first. A recursion calls a routine that has no Reader yet, and so is not brief.
  for (uint32_t i = 0; i < module->routines.count; i++) {
    Routine *routine = module_routine(module, calls.components.members[i]);
    if (!is_live[calls.components.members[i]])
      continue;
    if (steps_have_primitive(routine->steps, PRIMITIVE_TEXT_PART))
      read_parts_in_place(module, readers, routine);
    readers[routine->number] = find_reader(module, readers, routine);
    arena_reset(module->scratch);
  }
}

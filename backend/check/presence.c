// Confirms that the operand of each `present` is set. There are two ways to know that.
//
// An unset function value has no arity. So a value is set in the arm where `has-arity` has said yes.
//
// The slots of a mutual loop (see passes/loops.c) have a *guard*: the parameter or variable just before them that says
// which member runs. Its type lists the slots of each member, and the invariant is that those of the guard's member are
// set. It is established wherever a guard or a slot gets a value: at a call, at a variable's first value, and at a
// jump.
//
//   member = variable f;  v? = variable unset                     f does not list v
//   loop { switch member {
//     case f:  set member, g;  set v, w;  jump                    g lists v, and w is set
//     case g:  present v;  set member, g;  jump } }               v is set here, and so is still set after the jump
//
// A member lists at most WIDE slots, so each step takes a bounded time.
#include "backend/check/check.h"

typedef struct {
  uint32_t guard;  // Of a slot, or of a tuple of slots. A guard is its own. Else NONE.
  uint32_t member; // Of the subject of a switch: the case that control is in, or NONE.
  bool is_set;     // For certain, at this point of the walk.
  bool has_slots;  // Of a guard: whether some variable that may be unset depends on it.
  // Of a variable: the latest jump before which it is set, and to what.
  uint32_t jump, value;
  uint32_t checked_jump; // Of a guard: the latest jump at which its invariant has been confirmed.
} Facts;

typedef struct {
  const Module *module;
  const Step *steps;
  Facts *facts;
  Map variables;           // From a guard and a slot to the slot's variable.
  Map stores;              // Has a tuple and a slot, once that has been stored.
  uint32_t straight_start; // Control has run straight on since this step.
  uint32_t latest_guard;   // Since then, or NONE.
} Walk;

static bool is_guard(const Walk *walk, const Step *declaration) {
  return module_type(walk->module, declaration->type)->is_guard && !declaration->may_be_unset;
}

// `guard` is any step of a guard's type.
static Numbers slots_of(const Walk *walk, const Step *guard, uint32_t member) {
  return module_type(walk->module, guard->type)->constructors.items[member].slots;
}

static bool lists_slot(const Walk *walk, const Step *guard, uint32_t member, uint32_t slot) {
  const Numbers slots = member != NONE ? slots_of(walk, guard, member) : (Numbers){0};
  for (uint32_t i = 0; i < slots.count; i++)
    if (slots.items[i] == slot)
      return true;
  return false;
}

// Whether control is in the case of a member that has this slot.
static bool is_running(const Walk *walk, uint32_t slot) {
  const uint32_t guard = walk->facts[slot].guard;
  return guard != NONE && lists_slot(walk, &walk->steps[guard], walk->facts[guard].member, walk->steps[slot].index);
}

static bool is_set(const Walk *walk, uint32_t value) {
  return walk->facts[value].is_set || is_running(walk, value);
}

// Whether that field of a tuple of slots has been stored, or needs no value.
static bool is_stored(const Walk *walk, uint32_t tuple, uint32_t slot) {
  const Numbers fields = module_type(walk->module, walk->steps[tuple].type)->constructors.items[0].fields;
  const bool is_unit = slot < fields.count && fields.items[slot] == walk->module->types.unit;
  return is_unit || map_get(&walk->stores, map_pair(tuple, slot)) != NONE;
}

// Whether the invariant holds for a new guard and slot whose first values are `member` and `value`.
static bool may_start(const Walk *walk, uint32_t member, uint32_t slot, uint32_t value) {
  const Step *chosen = &walk->steps[member];
  if (is_set(walk, value))
    return true;
  if (chosen->kind != STEP_CONSTRUCT)
    return walk->facts[value].guard == member && walk->steps[value].index == slot;
  if (slot != ALL_SLOTS)
    return !lists_slot(walk, chosen, chosen->constructor, slot);
  const Numbers slots = slots_of(walk, chosen, chosen->constructor);
  bool is_filled = walk->steps[value].kind == STEP_CLONE;
  for (uint32_t i = 0; i < slots.count && is_filled; i++)
    is_filled = is_stored(walk, value, slots.items[i]);
  return is_filled;
}

static const char *check_declaration(Walk *walk, uint32_t position) {
  const Step *step = &walk->steps[position];
  if (step->kind == STEP_VARIABLE && step->operands.count == 0)
    return NULL;
  if (is_guard(walk, step)) {
    walk->latest_guard = position;
    walk->facts[position].guard = position;
    return NULL;
  }
  const uint32_t guard = walk->latest_guard;
  if (!step->may_be_unset || guard == NONE || walk->steps[guard].kind != step->kind)
    return NULL;
  walk->facts[position].guard = guard;
  if (step->kind == STEP_PARAMETER)
    return NULL;
  if (map_get(&walk->variables, map_pair(guard, step->index)) != NONE)
    return "a slot has two variables";
  map_set(&walk->variables, map_pair(guard, step->index), position);
  walk->facts[guard].has_slots = true;
  const bool holds = may_start(walk, walk->steps[guard].operands.items[0], step->index, step->operands.items[0]);
  return holds ? NULL : "a loop starts without a slot of its member";
}

static const char *check_call(const Walk *walk, const Step *call) {
  const Step *parameters = module_routine(walk->module, call->index)->steps.items;
  for (uint32_t i = 0, member = NONE; i < call->operands.count; i++) {
    const uint32_t argument = call->operands.items[i];
    if (is_guard(walk, &parameters[i]))
      member = argument;
    else if (parameters[i].may_be_unset && member != NONE && !may_start(walk, member, parameters[i].index, argument))
      return "a call lacks a slot of its member";
  }
  return NULL;
}

// What the variable holds after the jump.
static uint32_t value_after(const Walk *walk, uint32_t variable, uint32_t jump) {
  return walk->facts[variable].jump == jump ? walk->facts[variable].value : variable;
}

static const char *check_next_member(const Walk *walk, uint32_t guard, uint32_t jump) {
  const uint32_t next = value_after(walk, guard, jump);
  const Step *chosen = &walk->steps[next];
  const uint32_t member = chosen->kind == STEP_CONSTRUCT ? chosen->constructor : walk->facts[next].member;
  if (member == NONE)
    return "a jump is to a member that is not known";
  const Numbers slots = slots_of(walk, chosen, member);
  for (uint32_t i = 0; i < slots.count; i++) {
    const uint32_t variable = map_get(&walk->variables, map_pair(guard, slots.items[i]));
    if (variable != NONE && !is_set(walk, value_after(walk, variable, jump)))
      return "a jump lacks a slot of its member";
  }
  return NULL;
}

static const char *check_jump(const Walk *walk, uint32_t jump) {
  uint32_t first = jump;
  for (; walk->steps[first - 1].kind == STEP_SET; first--) {
    const uint32_t *operands = walk->steps[first - 1].operands.items;
    walk->facts[operands[0]].jump = jump;
    walk->facts[operands[0]].value = operands[1];
  }
  const char *rule = NULL;
  for (uint32_t i = first; i < jump && rule == NULL; i++) {
    const uint32_t guard = walk->facts[walk->steps[i].operands.items[0]].guard;
    if (guard == NONE || !walk->facts[guard].has_slots || walk->facts[guard].checked_jump == jump)
      continue;
    walk->facts[guard].checked_jump = jump;
    rule = check_next_member(walk, guard, jump);
  }
  return rule;
}

static bool is_common(const Walk *walk, uint32_t guard, uint32_t slot) {
  const Step *step = &walk->steps[guard];
  for (uint32_t member = 0; member < module_type(walk->module, step->type)->constructors.count; member++)
    if (!lists_slot(walk, step, member, slot))
      return false;
  return true;
}

// A field of a tuple of slots is a slot with the tuple's guard.
static const char *check_selection(const Walk *walk, uint32_t position) {
  const Step *step = &walk->steps[position];
  const uint32_t tuple = step->operands.items[0], guard = walk->facts[tuple].guard;
  if (!walk->steps[tuple].may_be_unset)
    return NULL;
  if (is_stored(walk, tuple, step->index)) {
    walk->facts[position].is_set = true;
    return NULL;
  }
  if (step->kind == STEP_FIELD && step->may_be_unset) {
    walk->facts[position].guard = guard;
    return NULL;
  }
  return guard != NONE && is_common(walk, guard, step->index) ? NULL : "a slot that may be unset is read as set";
}

// What one case has learnt ends at the next part of its switch.
static void enter_part(const Walk *walk, const Step *part) {
  const Step *opener = &walk->steps[part->opener];
  const uint32_t subject = opener->operands.items[0];
  walk->facts[subject].member = part->kind == STEP_CASE ? part->index : NONE;
  if (walk->steps[subject].kind != STEP_HAS_ARITY)
    return;
  const uint32_t function = walk->steps[subject].operands.items[0];
  if (walk->steps[function].may_be_unset)
    walk->facts[function].is_set = walk->facts[subject].member == 1;
}

static const char *check_step(Walk *walk, uint32_t position) {
  const Step *step = &walk->steps[position];
  const uint32_t *operands = step->operands.items;
  const bool is_blank = step->kind == STEP_ZERO || step->may_be_unset;
  walk->facts[position] =
      (Facts){.guard = NONE, .member = NONE, .is_set = !is_blank || step->type == walk->module->types.unit};
  if (step_steers(step->kind)) {
    walk->straight_start = position;
    walk->latest_guard = NONE;
  }
  switch (step->kind) {
  case STEP_PARAMETER:
  case STEP_VARIABLE: return check_declaration(walk, position);
  case STEP_CALL: return check_call(walk, step);
  case STEP_JUMP: return check_jump(walk, position);
  case STEP_FIELD:
  case STEP_ADDRESS: return check_selection(walk, position);
  case STEP_PRESENT: return is_set(walk, operands[0]) ? NULL : "a value is taken as present where it may not be";
  case STEP_CLONE: return step->operands.count > 0 || is_blank ? NULL : "a blank tuple is taken as set";
  case STEP_STORE:
    if (walk->steps[operands[0]].may_be_unset && operands[0] >= walk->straight_start)
      map_set(&walk->stores, map_pair(operands[0], step->index), position);
    return NULL;
  case STEP_CASE:
  case STEP_OTHERWISE:
  case STEP_END: enter_part(walk, step); return NULL;
  default: return NULL;
  }
}

Flaw check_presence(Arena *scratch, const Module *module, Steps steps) {
  Walk walk = {.module = module,
               .steps = steps.items,
               .facts = ARENA_NEW(scratch, Facts, steps.count),
               .variables = {.arena = scratch},
               .stores = {.arena = scratch},
               .latest_guard = NONE};
  Flaw flaw = {0};
  for (uint32_t i = 0; i < steps.count && flaw.rule == NULL; i++)
    flaw = (Flaw){check_step(&walk, i), i};
  return flaw;
}

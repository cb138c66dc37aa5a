// One walk over a routine, with a stack of the open regions. A region is named by the position of the step that starts
// it, plus one; the routine's body is region 0. A value is in scope, and what a `case` has learnt of one holds, for as
// long as the region in which it arose is open.
#include "backend/check/check.h"

typedef struct {
  uint32_t region;
  uint32_t target;        // Of a variable: the block or loop before whose jumps it is set, or NONE.
  uint32_t last_run;      // Of a variable: where the latest run of sets that had it starts.
  uint32_t results;       // Of a block: how many variables each jump to it must set.
  bool is_open;           // Of a block or a loop.
  bool has_closed_region; // Whether the region with this number has ended.
} Facts;

typedef struct {
  const Checker *checker;
  const Module *module;
  const Routine *routine;
  Steps steps;
  Facts *facts;
  Arena *scratch;
  Numbers regions;
  Map matches;    // From a value and a constructor to the region in which the one is known to have the other.
  bool has_ended; // Whether control cannot run on from the last step.
} Walk;

static uint32_t current_region(const Walk *walk) {
  return walk->regions.items[walk->regions.count - 1];
}

static bool is_unit(const Walk *walk, const Step *step) {
  return step->type == walk->module->types.unit;
}

// The jump that follows the run of sets at `position`, or NULL.
static const Step *jump_after(Steps steps, uint32_t position) {
  while (position < steps.count && steps.items[position].kind == STEP_SET)
    position++;
  return position < steps.count && steps.items[position].kind == STEP_JUMP ? &steps.items[position] : NULL;
}

// Every operand comes earlier, and each variable belongs to one block or loop.
static Flaw find_targets(Walk *walk) {
  const Steps steps = walk->steps;
  const Step *jump = NULL;
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    walk->facts[i].target = NONE;
    for (uint32_t k = 0; k < step->operands.count; k++)
      if (step->operands.items[k] >= i)
        return (Flaw){"an operand comes after its use", i};
    if (step->kind != STEP_SET)
      continue;
    if (steps.items[i - 1].kind != STEP_SET)
      jump = jump_after(steps, i);
    if (jump == NULL || jump->operands.count != 1 || jump->operands.items[0] >= i)
      return (Flaw){"a set is not just before a jump", i};
    if (step->operands.count != 2 || steps.items[step->operands.items[0]].kind != STEP_VARIABLE)
      return (Flaw){"a set is not of a variable", i};
    const Step *variable = &steps.items[step->operands.items[0]];
    Facts *facts = &walk->facts[step->operands.items[0]];
    const uint32_t target = jump->operands.items[0];
    if (facts->target != NONE && facts->target != target)
      return (Flaw){"a variable is set before jumps to two places", i};
    if ((variable->operands.count > 0) != (steps.items[target].kind == STEP_LOOP))
      return (Flaw){"a loop's variable needs a first value, and a block's has none", i};
    walk->facts[target].results += facts->target == NONE && variable->operands.count == 0 && !is_unit(walk, variable);
    facts->target = target;
  }
  return (Flaw){0};
}

// Whether the variable has its value here. That of a block to which nothing jumps is used only by unreachable steps.
static bool has_value(const Walk *walk, uint32_t variable, uint32_t position) {
  const Step *steps = walk->steps.items;
  const uint32_t target = walk->facts[variable].target;
  if (steps[variable].operands.count > 0)
    return target == NONE || target < position;
  if (target != NONE)
    return target < position && !walk->facts[target].is_open;
  const bool is_simplified = (walk->checker->promises & PROMISE_BARE_UNITS) != 0;
  return !is_simplified && steps[variable + 1].kind == STEP_BLOCK && !walk->facts[variable + 1].is_open;
}

static bool is_slot_tuple(const Step *step) {
  return (step->kind == STEP_PARAMETER || step->kind == STEP_CLONE) && step->index == ALL_SLOTS;
}

// Whether the step only hands that operand on, to a place that is known to hold values that may be unset, or is one
// that presence.c looks into.
static bool takes_unset(const Walk *walk, const Step *step, uint32_t operand) {
  const Step *steps = walk->steps.items;
  const bool is_placeholder = steps[step->operands.items[operand]].kind == STEP_ZERO;
  switch (step->kind) {
  case STEP_PRESENT:
  case STEP_HAS_ARITY: return true;
  case STEP_VARIABLE: return step->may_be_unset;
  case STEP_SET: return steps[step->operands.items[0]].may_be_unset;
  case STEP_FIELD:
  case STEP_ADDRESS:
  case STEP_STORE: return operand == 0 && is_slot_tuple(&steps[step->operands.items[0]]);
  case STEP_CALL: {
    const Routine *callee = module_routine(walk->module, step->index);
    return operand < callee->arity && callee->steps.items[operand].may_be_unset;
  }
  case STEP_ALLOCATE: return is_placeholder; // A hole.
  case STEP_CONSTRUCT:
  case STEP_TABLE: return is_placeholder && step->operands.count > WIDE; // What a `store` into a clone will replace.
  default:
    return is_placeholder && step_is_primitive(step, PRIMITIVE_REF_NEW) &&
           step->type >= walk->module->program->types.count; // The start of a chain.
  }
}

static const char *check_operand(const Walk *walk, uint32_t position, uint32_t operand) {
  const Step *step = &walk->steps.items[position];
  const uint32_t value = step->operands.items[operand];
  const Step *source = &walk->steps.items[value];
  if (step->kind == STEP_JUMP)
    return walk->facts[value].is_open ? NULL : "a jump is not to an open block or loop";
  if (!step_gives_value(source->kind))
    return "an operand has no value";
  if (walk->facts[walk->facts[value].region].has_closed_region)
    return "an operand is out of scope";
  if (step->kind == STEP_SET && operand == 0)
    return walk->facts[value].region == walk->facts[walk->facts[value].target].region
               ? NULL
               : "a variable does not stand beside its block or loop";
  if (is_unit(walk, source) && (walk->checker->promises & PROMISE_BARE_UNITS) != 0 && source->kind != STEP_CONSTRUCT)
    return "a Unit is used for its value";
  if (source->kind == STEP_VARIABLE && !has_value(walk, value, position))
    return "a variable is used where it has no value";
  if ((source->kind == STEP_ZERO || source->may_be_unset) && !takes_unset(walk, step, operand))
    return "a value that may be unset is used";
  const bool is_linked = operand == 0 && (step->kind == STEP_LINK || step->kind == STEP_SEAL);
  return is_linked == (source->kind == STEP_CHAIN) ? NULL : "a chain and a value are mixed up";
}

static const char *check_jump(Walk *walk, uint32_t position) {
  const Step *steps = walk->steps.items;
  if (steps[position].operands.count != 1)
    return "a jump has no target";
  uint32_t results = 0;
  for (uint32_t i = position - 1; steps[i].kind == STEP_SET; i--) {
    const uint32_t variable = steps[i].operands.items[0];
    if (walk->facts[variable].last_run == position)
      return "a variable is set twice at once";
    walk->facts[variable].last_run = position;
    results += steps[variable].operands.count == 0 && !is_unit(walk, &steps[variable]);
  }
  return results == walk->facts[steps[position].operands.items[0]].results ? NULL : "a jump leaves a variable unset";
}

static bool is_matched(const Walk *walk, uint32_t value, uint32_t constructor) {
  const uint32_t region = map_get(&walk->matches, map_pair(value, constructor));
  return region != NONE && !walk->facts[region].has_closed_region;
}

// Go takes a tagged or packed value for one of a given constructor without a test, so it must be known to be one.
static const char *check_view(const Walk *walk, const Step *step) {
  if (step->operands.count == 0)
    return "a view has no operand";
  const uint32_t value = step->operands.items[0];
  const Step *whole = &walk->steps.items[value];
  const Type *type = module_type(walk->module, whole->type);
  const bool is_made = whole->kind == STEP_CONSTRUCT || whole->kind == STEP_ALLOCATE || whole->kind == STEP_CLONE;
  if (type->constructors.count <= 1 || (is_made && whole->constructor == step->constructor))
    return NULL;
  return is_matched(walk, value, step->constructor) ? NULL : "a value is viewed as a constructor that it may not have";
}

static void open_region(Walk *walk, uint32_t position) {
  ARRAY_PUSH(walk->scratch, &walk->regions, position + 1);
  walk->has_ended = false;
}

static const char *check_part(Walk *walk, uint32_t position) {
  const Step *step = &walk->steps.items[position];
  if (walk->regions.count == 1)
    return "a region ends that has not started";
  const uint32_t start = current_region(walk) - 1;
  const Step *previous = &walk->steps.items[start], *opener = &walk->steps.items[previous->opener];
  if (previous->next != position || step->opener != previous->opener)
    return "the parts of a block, loop or switch are not linked";
  if ((step->kind == STEP_CLOSE) == (opener->kind == STEP_SWITCH))
    return "a region ends with the wrong kind of step";
  const bool is_first_case = previous->kind == STEP_SWITCH && step->kind == STEP_CASE && start + 1 == position;
  if (previous->kind == STEP_SWITCH ? !is_first_case : !walk->has_ended)
    return "control runs off the end of a region";
  walk->facts[current_region(walk)].has_closed_region = true;
  walk->regions.count--;
  walk->facts[step->opener].is_open = false;
  walk->has_ended = step->kind == STEP_END || opener->kind == STEP_LOOP;
  if (step->kind != STEP_CASE)
    return NULL;
  open_region(walk, position);
  const uint32_t subject = opener->operands.items[0];
  const bool is_sum = type_has_constructors(module_type(walk->module, walk->steps.items[subject].type));
  if (is_sum && !is_matched(walk, subject, step->index))
    map_set(&walk->matches, map_pair(subject, step->index), current_region(walk));
  return NULL;
}

static const char *check_kind(const Walk *walk, uint32_t position) {
  const StepKind kind = walk->steps.items[position].kind;
  const unsigned promises = walk->checker->promises;
  if ((kind == STEP_PARAMETER) != (position < walk->routine->arity))
    return "the parameters are not the first steps";
  const bool is_gone = kind == STEP_NOTHING || (kind == STEP_APPLY && (promises & PROMISE_NO_APPLIES) != 0) ||
                       (kind == STEP_CHAIN && (promises & PROMISE_NO_CHAINS) != 0);
  return is_gone ? "a step should have been removed" : NULL;
}

static const char *check_step(Walk *walk, uint32_t position) {
  const Step *step = &walk->steps.items[position];
  if (step_ends_region(step->kind))
    return check_part(walk, position);
  if (walk->has_ended)
    return "a step follows the end of its region";
  if (step_names_routine(step->kind) &&
      (step->index >= walk->module->routines.count || module_routine(walk->module, step->index) == NULL))
    return "a step names no routine";
  const char *rule = check_kind(walk, position);
  for (uint32_t k = 0; k < step->operands.count && rule == NULL; k++)
    rule = check_operand(walk, position, k);
  if (rule != NULL)
    return rule;
  walk->facts[position].region = current_region(walk);
  walk->has_ended = step_role(step->kind) == ROLE_EXIT;
  if (step_opens(step->kind)) {
    walk->facts[position].is_open = step->kind != STEP_SWITCH;
    open_region(walk, position);
  }
  switch (step->kind) {
  case STEP_JUMP: return check_jump(walk, position);
  case STEP_SWITCH: return step->operands.count == 1 ? NULL : "a switch has no subject";
  case STEP_FIELD:
  case STEP_LOAD:
  case STEP_STORE:
  case STEP_ADDRESS: return check_view(walk, step);
  case STEP_CLONE: return step->operands.count > 0 ? check_view(walk, step) : NULL;
  default: return NULL;
  }
}

Flaw check_routine(Arena *scratch, const Checker *checker, const Routine *routine) {
  const Steps steps = routine->steps;
  Walk walk = {.checker = checker,
               .module = checker->module,
               .routine = routine,
               .steps = steps,
               .facts = ARENA_NEW(scratch, Facts, steps.count + 1),
               .scratch = scratch,
               .matches = {.arena = scratch}};
  ARRAY_PUSH(scratch, &walk.regions, 0);
  Flaw flaw = find_targets(&walk);
  for (uint32_t i = 0; i < steps.count && flaw.rule == NULL; i++)
    flaw = (Flaw){check_step(&walk, i), i};
  if (flaw.rule == NULL && (walk.regions.count != 1 || !walk.has_ended))
    flaw.rule = "control runs off the end of the routine";
  if (flaw.rule == NULL)
    flaw = check_types(checker, routine);
  if (flaw.rule == NULL)
    flaw = check_presence(scratch, checker->module, steps);
  if (flaw.rule == NULL && (checker->promises & PROMISE_NO_CHAINS) == 0)
    flaw = check_ownership(scratch, checker->module, steps);
  return flaw;
}

// An owned part may be *spent*: put in a new holder, a variable or the result, given to a callee, or, for its top node,
// written over. That needs it to have no later use, and not to be *gone*: spent before, or put where this routine
// cannot see what becomes of it, such as in a list, a Ref or a closure.
//
// Every variable, new holder and result of a call is first claimed to be owned, and every argument to be given. A walk
// from the start gives up each claim whose operands cannot be spent. That changes what the values reach, so the routine
// is surveyed again, until a walk gives up nothing.
//
// A node that waits for a call or a loop before it is written over must keep nothing alive meanwhile. So each of its
// links is either still needed or is cleared, and each other pointer in it must go into the new node.
#include "backend/passes/trees/plan.h"

#include "backend/code/cells.h"
#include "backend/code/constants.h"

enum { LARGEST_ROUTINE = 4000, MOST_SURVEYS = 24 };

// What holds on some path to a step.
typedef struct {
  Parts gone, waited;
} History;

typedef struct {
  Forest *forest;
  uint32_t version;
  uint32_t spare_type; // NONE if it has no spare.
  const Step *steps;
  const Survey *survey;
  TreePlan *plan;
  Claim *claims;
  History now;
  History *saved; // By opener: on entry to a switch, or at any jump to a block or a loop.
  Parts escaped;
  bool has_given_up, must_walk_again;
} Planner;

static void escape(Planner *planner, Parts parts) {
  planner->now.gone |= parts;
  planner->escaped |= parts;
}

static void give_up(Planner *planner, uint32_t root) {
  planner->claims[root].is_shared = true;
  planner->has_given_up = true;
}

// What the step's other operands reach. The sets before a jump count as one step.
static Parts reach_beside(const Planner *planner, uint32_t position, uint32_t operand) {
  const Step *steps = planner->steps, *step = &steps[position];
  Parts beside = 0;
  for (uint32_t k = 0; k < step->operands.count && step->kind != STEP_SET; k++)
    beside |= k != operand ? planner->survey->reach[step->operands.items[k]] : 0;
  for (uint32_t set = position; step->kind == STEP_SET && steps[set - 1].kind == STEP_SET; set--)
    beside |= planner->survey->reach[steps[set - 1].operands.items[1]];
  return beside;
}

static bool is_owned(const Planner *planner, uint32_t value) {
  const uint32_t part = planner->survey->part[value];
  return part != NONE && !planner->claims[planner->survey->parts[part].root].is_shared;
}

// Spends the operand if it can be.
static bool spend(Planner *planner, uint32_t position, uint32_t operand) {
  const uint32_t value = planner->steps[position].operands.items[operand];
  if (step_is_immediate(&planner->steps[value]))
    return true;
  const Parts parts = planner->survey->reach[value];
  const Parts barred = planner->now.gone | planner->survey->needed[position];
  if (!is_owned(planner, value) || (parts & (barred | reach_beside(planner, position, operand))) != 0)
    return false;
  planner->now.gone |= parts;
  return true;
}

// The root has just got a new value.
static void renew(Planner *planner, uint32_t value) {
  const Survey *survey = planner->survey;
  if (survey->part[value] == NONE || survey->parts[survey->part[value]].root != value)
    return;
  planner->now.gone &= ~survey->reach[value];
  planner->now.waited &= ~survey->reach[value];
}

// For a `variable` or a `set`, whose last operand is the value.
static void assign(Planner *planner, uint32_t position, uint32_t variable) {
  const Survey *survey = planner->survey;
  const Numbers operands = planner->steps[position].operands;
  if (survey->part[variable] == NONE)
    escape(planner, survey->reach[operands.items[operands.count - 1]] & ~survey->visible[variable]);
  else if (!spend(planner, position, operands.count - 1))
    give_up(planner, variable);
}

bool tree_plan_is_field(const Survey *survey, uint32_t value, uint32_t node, uint32_t field) {
  const Step *step = &survey->steps.items[value];
  return step->kind == STEP_FIELD && step->index == field &&
         survey->part[step->operands.items[0]] == survey->part[node];
}

// Whether the step takes that field of the node: a `construct` in the same place, and a call anywhere.
static bool takes_field(const Planner *planner, const Step *step, uint32_t node, uint32_t field) {
  for (uint32_t k = 0; k < step->operands.count; k++)
    if ((step->kind == STEP_CALL || k == field) &&
        tree_plan_is_field(planner->survey, step->operands.items[k], node, field))
      return true;
  return false;
}

static Numbers node_fields(const Module *module, uint32_t tree) {
  return module_type(module, tree)->constructors.items[cells_constructor(module, tree)].fields;
}

// How many fields of the node the step takes, or NONE if its value may not be written over the node.
static uint32_t count_taken(const Planner *planner, uint32_t position, uint32_t node) {
  const Module *module = planner->forest->module;
  const Step *step = &planner->steps[position];
  if (planner->steps[node].type != step->type || !is_owned(planner, node))
    return NONE;
  const Parts own = survey_bit(planner->survey->part[node]);
  if ((own & (planner->now.gone | planner->survey->needed[position] | reach_beside(planner, position, NONE))) != 0)
    return NONE;
  const Numbers fields = node_fields(module, step->type);
  uint32_t taken = 0;
  for (uint32_t field = 0; field < fields.count; field++) {
    const bool holds_memory =
        fields.items[field] != step->type && module_type(module, fields.items[field])->has_pointers;
    if (takes_field(planner, step, node, field))
      taken++;
    else if (holds_memory && (planner->now.waited & own) != 0)
      return NONE;
  }
  return taken;
}

// The dead node from which the step takes the most fields, and at least so many; else the spare; else NONE. Only a
// value that supplies an operand is considered, since that shows it to be in scope and to be a node.
static uint32_t choose_node(const Planner *planner, uint32_t position, uint32_t least) {
  const Step *step = &planner->steps[position];
  if (!planner->forest->is_tree[step->type] || step_is_immediate(step))
    return NONE;
  const bool has_spare = step->type == planner->spare_type && (planner->now.gone & survey_bit(SPARE_PART)) == 0;
  uint32_t best = has_spare ? SPARE_NODE : NONE;
  for (uint32_t k = 0; k < step->operands.count; k++) {
    const Step *operand = &planner->steps[step->operands.items[k]];
    const uint32_t node = operand->kind == STEP_FIELD ? operand->operands.items[0] : NONE;
    const uint32_t taken = node != NONE ? count_taken(planner, position, node) : NONE;
    if (taken != NONE && taken >= least) {
      best = node;
      least = taken + 1;
    }
  }
  return best;
}

static void take_node(Planner *planner, uint32_t position, uint32_t node) {
  planner->plan->actions[position].node = node;
  if (node == NONE)
    return;
  const Parts own = survey_bit(node == SPARE_NODE ? SPARE_PART : planner->survey->part[node]);
  planner->now.gone |= own;
  planner->plan->overwritten |= own;
  planner->plan->gains = true;
}

static void plan_construct(Planner *planner, uint32_t position) {
  const Step *step = &planner->steps[position];
  for (uint32_t k = 0; k < step->operands.count; k++) {
    if (!survey_follows(planner->survey, step, k))
      escape(planner, planner->survey->reach[step->operands.items[k]]);
    else if (planner->survey->part[position] != NONE && !spend(planner, position, k))
      give_up(planner, position);
  }
  take_node(planner, position, choose_node(planner, position, 0));
}

// Links are cleared before the step, so that must not read the node. None can be between a loop and its variables.
static bool can_wait(const Planner *planner, uint32_t position, uint32_t node) {
  const bool is_operand = (reach_beside(planner, position, NONE) & survey_bit(node)) != 0;
  if (is_operand || survey_find_node(planner->survey, node, position) == NONE)
    return false;
  return planner->steps[position].kind != STEP_LOOP || survey_dead_links(planner->survey, node, position) == 0;
}

// A spare never waits, since nothing is known of what it holds.
static void wait_for(Planner *planner, uint32_t position) {
  const Survey *survey = planner->survey;
  planner->now.gone |= survey_bit(SPARE_PART);
  for (uint32_t i = 0; i < survey->count; i++) {
    const bool is_dead = (survey_bit(i) & (survey->needed[position] | planner->now.gone)) == 0;
    if (!is_dead || !planner->forest->is_tree[survey->parts[i].type])
      continue;
    if (can_wait(planner, position, i))
      planner->plan->actions[position].waiting |= survey_bit(i);
    else
      planner->now.gone |= survey_bit(i);
  }
  planner->now.waited |= planner->plan->actions[position].waiting;
}

static void lend(Planner *planner, uint32_t position, uint64_t arguments) {
  planner->claims[position].lent |= arguments;
  planner->has_given_up = true;
}

// A call that takes several fields of a dead node, as `balance(left, key, right)` does, is likely to make one like it.
// It is passed that node as a spare, if it is known to have a use for one.
static uint32_t choose_callee(Planner *planner, uint32_t position, uint64_t given) {
  Forest *forest = planner->forest;
  const Step *call = &planner->steps[position];
  const uint32_t node = call->operands.count < WIDE ? choose_node(planner, position, 2) : NONE;
  const uint32_t with_spare =
      node != NONE ? forest_find_version(forest, (VersionKey){call->index, given, true}, planner->version) : NONE;
  if (with_spare == NONE || !forest->versions.items[with_spare]->uses_spare)
    return forest_find_version(forest, (VersionKey){call->index, given, false}, planner->version);
  take_node(planner, position, node);
  return with_spare;
}

static void plan_call(Planner *planner, uint32_t position) {
  Forest *forest = planner->forest;
  const Step *step = &planner->steps[position];
  bool is_concerned = forest->is_holder[step->type];
  uint64_t given = 0;
  for (uint32_t k = 0; k < step->operands.count; k++) {
    if (!forest->is_holder[planner->steps[step->operands.items[k]].type])
      continue;
    is_concerned = true;
    if ((planner->claims[position].lent & survey_bit(k)) != 0)
      continue;
    if (spend(planner, position, k))
      given |= survey_bit(k);
    else
      lend(planner, position, survey_bit(k));
  }
  if (!is_concerned)
    return;
  const uint32_t number = choose_callee(planner, position, given);
  planner->plan->actions[position].callee = number;
  if (number == NONE) {
    lend(planner, position, given);
    return;
  }
  const Version *callee = forest->versions.items[number];
  for (uint32_t k = 0; k < step->operands.count; k++)
    if ((callee->kept & ~given & survey_bit(k)) != 0)
      escape(planner, planner->survey->reach[step->operands.items[k]]);
  if (callee->shares_result && planner->survey->part[position] != NONE)
    give_up(planner, position);
  planner->plan->gains |= callee->gains && given != 0;
}

static bool add_history(History *to, History more) {
  const bool is_new = (more.gone & ~to->gone) != 0 || (more.waited & ~to->waited) != 0;
  to->gone |= more.gone;
  to->waited |= more.waited;
  return is_new;
}

static void plan_jump(Planner *planner, uint32_t position) {
  const Step *steps = planner->steps;
  const uint32_t target = steps[position].operands.items[0];
  for (uint32_t set = position - 1; steps[set].kind == STEP_SET; set--)
    renew(planner, steps[set].operands.items[0]);
  const bool is_new = add_history(&planner->saved[target], planner->now);
  planner->must_walk_again |= is_new && steps[target].kind == STEP_LOOP;
}

static void plan_step(Planner *planner, uint32_t position) {
  const Step *step = &planner->steps[position];
  planner->plan->actions[position] = (TreeAction){.callee = NONE, .node = NONE};
  switch (step->kind) {
  case STEP_FIELD:
  case STEP_PRESENT: break;
  case STEP_VARIABLE:
    if (step->operands.count > 0)
      assign(planner, position, position);
    break;
  case STEP_SET: assign(planner, position, step->operands.items[0]); break;
  case STEP_CONSTRUCT: plan_construct(planner, position); break;
  case STEP_CALL: plan_call(planner, position); break;
  case STEP_RETURN:
    if (planner->forest->is_holder[planner->steps[step->operands.items[0]].type])
      planner->plan->shares_result |= !spend(planner, position, 0);
    break;
  case STEP_JUMP: plan_jump(planner, position); break;
  case STEP_SWITCH: planner->saved[position] = planner->now; break;
  case STEP_LOOP:
    wait_for(planner, position);
    add_history(&planner->saved[position], planner->now);
    planner->now = planner->saved[position];
    break;
  default:
    for (uint32_t k = 0; k < step->operands.count; k++)
      escape(planner, planner->survey->reach[step->operands.items[k]]);
  }
  if (step_traits[step->kind].runs_code)
    wait_for(planner, position);
  if (step_ends_region(step->kind))
    planner->now = planner->saved[step->opener];
  renew(planner, position);
}

// Walks until every loop starts with all that can happen in its earlier rounds, or a claim has been given up.
static void walk(Planner *planner) {
  const uint32_t count = planner->survey->steps.count;
  planner->saved = ARENA_NEW(planner->forest->module->scratch, History, count);
  planner->has_given_up = false;
  do {
    planner->must_walk_again = planner->plan->shares_result = planner->plan->gains = false;
    planner->now = (History){0};
    planner->escaped = planner->plan->overwritten = 0;
    for (uint32_t i = 0; i < count; i++)
      plan_step(planner, i);
  } while (planner->must_walk_again && !planner->has_given_up);
}

// A constant node is made once for the whole run, and so is shared. Each value counts as used once, since a node
// becomes a constant when the other uses of its fields are dropped.
static Claim *first_claims(const Forest *forest, Steps steps) {
  Arena *scratch = forest->module->scratch;
  const uint8_t *depths = constants_find(scratch, forest->module, steps, numbers_filled(scratch, steps.count, 1).items);
  Claim *claims = ARENA_NEW(scratch, Claim, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    claims[i].is_shared = depths[i] != 0 && forest->is_tree[steps.items[i].type];
  return claims;
}

TreePlan tree_plan_make(Forest *forest, uint32_t version) {
  const VersionKey key = forest->versions.items[version]->key;
  const Routine *routine = module_routine(forest->module, key.routine);
  const TreePlan unknown = {.kept = UINT64_MAX, .shares_result = true};
  if (routine->steps.count > LARGEST_ROUTINE || routine->arity >= MOST_PARTS ||
      forest->versions.items[version]->is_refused)
    return unknown;
  Arena *scratch = forest->module->scratch;
  TreePlan plan = {.actions = ARENA_NEW(scratch, TreeAction, routine->steps.count)};
  Planner planner = {.forest = forest,
                     .version = version,
                     .spare_type = key.has_spare ? routine->result : NONE,
                     .steps = routine->steps.items,
                     .survey = &plan.survey,
                     .plan = &plan,
                     .claims = first_claims(forest, routine->steps),
                     .has_given_up = true};
  for (uint32_t round = 0; round < MOST_SURVEYS && planner.has_given_up; round++) {
    plan.survey = survey_make(scratch, forest, forest->versions.items[version], planner.claims);
    walk(&planner);
  }
  for (uint32_t i = 0; i < routine->arity; i++)
    plan.kept |= (plan.survey.reach[i] & planner.escaped) != 0 ? survey_bit(i) : 0;
  return planner.has_given_up ? unknown : plan;
}

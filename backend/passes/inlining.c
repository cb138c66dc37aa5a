// A routine is *copied* into its callers if it is small and the call is hot, or if it is a stage of a pipeline. One
// that is named once is *moved* there, which also leaves Go fewer functions to compile. A call is hot if it is in a
// loop, in a recursion or in a function value, or below a hot call.
//
// Every limit is on one routine, so the output stays linear, and what is done to a routine does not depend on code that
// neither calls it nor is called by it. Costs are added up from the leaves, so a routine is moved only where there is
// also room for what will be inlined into it.
#include "backend/passes/inlining.h"

#include "backend/code/merge.h"

// Costs.
enum { TINY = 4, SMALL = 32, LARGEST_STAGE = 200, LARGEST_HOT_MOVE = 120, LARGEST_MOVE = 400, LARGEST_HOST = 900 };
// A host with more steps may be split into parts, which is slower than a call.
enum { CROWDED_HOST = 2000, MAXIMUM_DEPTH = 60 };

static void find_heat(const Inlining *inlining) {
  const Module *module = inlining->module;
  for (uint32_t i = module->routines.count; i-- > 0;) {
    Routine *routine = module_routine(module, inlining->calls.components.members[i]);
    if (routine == NULL)
      continue;
    routine->is_hot |=
        inlining->calls.recursive[routine->number] || (routine->pinned && routine->number != module->start);
    for (uint32_t k = 0, loop_end = 0; k < routine->steps.count; k++) {
      const Step *step = &routine->steps.items[k];
      loop_end = step->kind == STEP_LOOP && step->next > loop_end ? step->next : loop_end;
      if (step_names_routine(step->kind))
        module_routine(module, step->index)->is_hot |= routine->is_hot || k < loop_end || step->kind != STEP_CALL;
    }
  }
}

static bool is_in_library(const Inlining *inlining, uint32_t routine) {
  return merge_is_library(inlining->module->program, module_routine(inlining->module, routine)->place.file);
}

// Such a routine is inlined in every build, so that its crash names the line that called it.
static bool takes_callers_place(const Inlining *inlining, uint32_t routine) {
  const InliningFacts *facts = &inlining->facts[routine];
  return facts->may_crash && facts->least_cost <= SMALL && !inlining->calls.recursive[routine] &&
         is_in_library(inlining, routine);
}

static bool is_named_once(const Inlining *inlining, uint32_t routine) {
  return inlining->calls.references[routine] == 1 && !module_routine(inlining->module, routine)->pinned;
}

// Where speed does not ask for it, code stays in its own source file, so that an edit to one leaves the others' Go
// alone. The start is an exception, since a constant that is inlined there may fold everywhere.
static bool is_near(const Inlining *inlining, uint32_t caller, uint32_t callee) {
  const Module *module = inlining->module;
  return module_routine(module, caller)->place.file == module_routine(module, callee)->place.file ||
         is_in_library(inlining, caller) || is_in_library(inlining, callee);
}

static bool is_hot_call(const Inlining *inlining, CallFacts call) {
  const Module *module = inlining->module;
  return call.is_in_loop || call.takes_new_ref || call.caller == module->start ||
         module_routine(module, call.caller)->is_hot;
}

static bool is_stage(const Inlining *inlining, CallFacts call) {
  return pipelines_has_stage(&inlining->pipelines, call.caller, call.position) &&
         inlining->facts[call.callee].cost <= LARGEST_STAGE;
}

static bool is_worth_copying(const Inlining *inlining, CallFacts call, bool is_hot) {
  const uint32_t cost = inlining->facts[call.callee].cost;
  return is_hot ? cost <= SMALL : cost <= TINY && is_near(inlining, call.caller, call.callee);
}

static bool is_worth_moving(const Inlining *inlining, CallFacts call) {
  const uint32_t cost = inlining->facts[call.callee].cost;
  if (call.takes_new_ref)
    return true;
  if (inlining->facts[call.caller].cost + cost > LARGEST_HOST)
    return false;
  if (call.is_in_loop || module_routine(inlining->module, call.caller)->is_hot)
    return cost <= LARGEST_HOT_MOVE;
  return cost <= LARGEST_MOVE && is_near(inlining, call.caller, call.callee);
}

static uint32_t own_cost(const Step *step) {
  const bool is_free =
      step_role(step->kind) == ROLE_DECLARATION || step_is_immediate(step) || step_ends_region(step->kind);
  return is_free ? 0 : 1 + step->operands.count / 3;
}

static bool may_crash(const Step *step) {
  const Effect effect = step->kind == STEP_PRIMITIVE ? primitive_effect((Primitive)step->index) : EFFECT_NONE;
  return effect == EFFECT_TRAP || effect == EFFECT_BOUNDS || step->kind == STEP_EXTERN;
}

static void plan_call(Inlining *inlining, CallFacts call) {
  const Steps steps = module_routine(inlining->module, call.caller)->steps;
  const Numbers arguments = steps.items[call.position].operands;
  InliningFacts *caller = &inlining->facts[call.caller], *callee = &inlining->facts[call.callee];
  const bool is_inner_loop = is_named_once(inlining, call.caller) && call.is_in_loop;
  for (uint32_t i = 0; i < arguments.count; i++) {
    const Step *argument = &steps.items[arguments.items[i]];
    const bool is_passed_on =
        argument->kind == STEP_PARAMETER && module_type(inlining->module, argument->type)->shape == SHAPE_REF;
    call.takes_new_ref |= step_is_primitive(argument, PRIMITIVE_REF_NEW) || (is_inner_loop && is_passed_on);
  }
  const bool is_placed = takes_callers_place(inlining, call.callee);
  if (is_placed) {
    caller->least_cost += callee->least_cost;
    caller->may_crash = true;
  }
  const bool is_copied = !inlining->calls.recursive[call.callee] &&
                         (is_stage(inlining, call) || is_worth_copying(inlining, call, is_hot_call(inlining, call)));
  callee->is_planned = is_named_once(inlining, call.callee) && (is_copied || is_worth_moving(inlining, call));
  if (is_placed || is_copied || callee->is_planned)
    caller->cost += callee->cost - own_cost(&steps.items[call.position]);
}

static void plan_routine(Inlining *inlining, const Routine *routine) {
  InliningFacts *facts = &inlining->facts[routine->number];
  const uint32_t *component = inlining->calls.components.of;
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    facts->cost += own_cost(&routine->steps.items[i]);
    facts->may_crash |= may_crash(&routine->steps.items[i]);
  }
  facts->least_cost = facts->cost;
  for (uint32_t i = 0, loop_end = 0; i < routine->steps.count; i++) {
    const Step *step = &routine->steps.items[i];
    loop_end = step->kind == STEP_LOOP && step->next > loop_end ? step->next : loop_end;
    if (step->kind == STEP_CALL && component[step->index] != component[routine->number])
      plan_call(
          inlining,
          (CallFacts){.callee = step->index, .caller = routine->number, .position = i, .is_in_loop = i < loop_end});
  }
}

Inlining inlining_prepare(const Module *module) {
  const uint32_t count = module->routines.count;
  Inlining inlining = {
      .module = module, .calls = calls_find(module, false), .facts = ARENA_NEW(module->arena, InliningFacts, count)};
  inlining.pipelines = pipelines_find(module, &inlining.calls);
  find_heat(&inlining);
  for (uint32_t i = 0; i < count; i++) {
    const Routine *routine = module_routine(module, inlining.calls.components.members[i]);
    if (routine != NULL)
      plan_routine(&inlining, routine);
  }
  return inlining;
}

// What the plan could not see: a call within a recursion, of a function value, or with a Ref from further out.
static bool is_moved_late(const Inlining *inlining, CallFacts call, bool is_hot, bool has_room) {
  const uint32_t cost = inlining->facts[call.callee].cost;
  return call.takes_new_ref || (is_hot && has_room && cost <= LARGEST_HOT_MOVE) ||
         (has_room && is_stage(inlining, call));
}

static bool enter_as_copy(const Inlining *inlining, CallFacts call, CallSite *site) {
  const CallGraph *calls = &inlining->calls;
  if (calls->recursive[call.callee]) {
    const bool may_unroll = calls->components.of[call.callee] == calls->components.of[site->host] &&
                            site->recursive_depth == 0 && inlining->facts[call.callee].cost <= SMALL;
    if (!may_unroll)
      return false;
    site->recursive_depth++;
  }
  site->is_copy = true;
  return true;
}

static bool enter_for_speed(Inlining *inlining, CallFacts call, CallSite *site) {
  InliningFacts *callee = &inlining->facts[call.callee];
  const Steps steps = module_routine(inlining->module, call.caller)->steps;
  // Costs do not include what is called through function values, so only the host's size bounds that.
  const bool is_foreseen = steps.items[call.position].kind == STEP_CALL;
  const bool is_hot = site->is_hot || is_hot_call(inlining, call), is_a_stage = is_foreseen && is_stage(inlining, call);
  const bool has_room =
      call.host_size <= CROWDED_HOST || (is_foreseen && (site->is_wanted || site->host == inlining->module->start));
  site->is_hot |= call.is_in_loop;
  site->is_wanted |= is_a_stage || call.takes_new_ref;
  if (is_named_once(inlining, call.callee) && !site->is_copy && !callee->is_moved &&
      (callee->is_planned || is_moved_late(inlining, call, is_hot, has_room))) {
    callee->is_moved = true;
    return true;
  }
  const bool is_copied = is_a_stage || (is_foreseen && callee->is_planned) ||
                         ((has_room || is_foreseen) && is_worth_copying(inlining, call, is_hot && has_room));
  return is_copied && enter_as_copy(inlining, call, site);
}

bool inlining_enter(Inlining *inlining, CallFacts call, CallSite *site) {
  if (site->depth++ >= MAXIMUM_DEPTH)
    return false;
  const BackendOptions *options = &inlining->module->options;
  if (!options->is_plain && !options->lists_callers && enter_for_speed(inlining, call, site))
    return true;
  const Steps steps = module_routine(inlining->module, call.caller)->steps;
  const bool has_room = call.host_size <= CROWDED_HOST || steps.items[call.position].kind == STEP_CALL;
  return has_room && takes_callers_place(inlining, call.callee) && enter_as_copy(inlining, call, site);
}

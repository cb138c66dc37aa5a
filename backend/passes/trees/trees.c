// Changes a persistent tree in place, where nothing else can see it. In
//
//   var m = Map.empty();  for word in words { m = Map.insert(word, 1, m); }
//
// each `m` is the only way to its nodes, and is dead after the call. So the call goes to a second version of `insert`,
// which is *given* its tree. That gives a subtree to itself, and stores the result in the node that it would have
// copied.
//
// plan.c plans one version, from what is known of those that it calls. This file plans each again until nothing more is
// learnt, and then writes the versions that gain by it.
#include "backend/code/builder.h"
#include "backend/code/cells.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"
#include "backend/passes/trees/plan.h"

static bool has_holder(const Forest *forest, Steps steps) {
  for (uint32_t i = 0; i < steps.count; i++)
    if (forest->is_holder[steps.items[i].type])
      return true;
  return false;
}

static void learn(Forest *forest) {
  while (forest->pending.count > 0) {
    const uint32_t number = forest->pending.items[--forest->pending.count];
    Version *version = forest->versions.items[number];
    version->is_pending = false;
    const TreePlan plan = tree_plan_make(forest, number);
    arena_free(forest->module->scratch);
    const bool uses_spare = (plan.overwritten & survey_bit(SPARE_PART)) != 0;
    const bool is_news = uses_spare > version->uses_spare || (plan.kept & ~version->kept) != 0 ||
                         plan.shares_result > version->shares_result || plan.gains > version->gains;
    version->kept |= plan.kept;
    version->shares_result |= plan.shares_result;
    version->gains |= plan.gains;
    version->uses_spare |= uses_spare;
    for (uint32_t i = 0; i < version->callers.count && is_news; i++)
      forest_plan_again(forest, version->callers.items[i]);
  }
}

// The routine that will hold the version's code. One that is given nothing later takes the place of the original.
static Routine *ask_for_code(Forest *forest, uint32_t number) {
  Version *version = forest->versions.items[number];
  if (version->written == NULL) {
    const Routine *original = module_routine(forest->module, version->key.routine);
    version->written = !version_is_original(version->key) ? module_add_routine(forest->module, original)
                                                          : ARENA_NEW(forest->arena, Routine, 1);
    version->written->arity = original->arity + version->key.has_spare;
    forest_plan_again(forest, number);
  }
  return version->written;
}

static void clear_links(Builder *builder, const TreePlan *plan, uint32_t position, const uint32_t *map) {
  const Survey *survey = &plan->survey;
  for (uint32_t part = 0; part < survey->count; part++) {
    if ((plan->actions[position].waiting & plan->overwritten & survey_bit(part)) == 0)
      continue;
    const uint32_t type = survey->parts[part].type, constructor = cells_constructor(builder->module, type);
    const uint32_t node = map[survey_find_node(survey, part, position)];
    for (uint32_t field = 0, dead = survey_dead_links(survey, part, position); dead != 0; field++, dead >>= 1)
      if ((dead & 1) != 0)
        builder_store(builder, node, constructor, field, builder_construct(builder, type, !constructor, NO_OPERANDS));
  }
}

static uint32_t write_over(Builder *builder, const TreePlan *plan, uint32_t construct, const uint32_t *map) {
  const Step *steps = plan->survey.steps.items;
  const uint32_t node = plan->actions[construct].node;
  for (uint32_t k = 0; k < steps[construct].operands.count; k++) {
    const uint32_t value = steps[construct].operands.items[k];
    if (steps[value].type != builder->module->types.unit && !tree_plan_is_field(&plan->survey, value, node, k))
      builder_store(builder, map[node], steps[construct].constructor, k, map[value]);
  }
  return map[node];
}

static uint32_t write_step(Forest *forest, Builder *builder, const TreePlan *plan, uint32_t position,
                           const uint32_t *map) {
  const TreeAction *action = &plan->actions[position];
  Step step = builder_translate(builder, &plan->survey.steps.items[position], map);
  if (step.kind == STEP_CONSTRUCT && action->node != NONE && action->node != SPARE_NODE)
    return write_over(builder, plan, position, map);
  if (action->node != NONE) {
    const uint32_t spare = action->node == SPARE_NODE ? map[plan->survey.steps.count] : map[action->node];
    ARRAY_PUSH(forest->module->scratch, &step.operands, spare);
    step.kind = step.kind == STEP_CONSTRUCT ? STEP_ALLOCATE : step.kind;
  }
  if (step.kind == STEP_SET && step.operands.items[0] == step.operands.items[1])
    return NONE;
  // A field may be read later than it stands, and a load may not.
  if (step.kind == STEP_FIELD && forest->is_tree[builder_step(builder, step.operands.items[0])->type])
    step.kind = STEP_LOAD;
  if (action->callee != NONE) {
    const Version *callee = forest->versions.items[action->callee];
    if (callee->gains && !version_is_original(callee->key))
      step.index = ask_for_code(forest, action->callee)->number;
  }
  clear_links(builder, plan, position, map);
  return builder_push(builder, step);
}

static void write_version(Forest *forest, uint32_t number) {
  Module *module = forest->module;
  const Version *version = forest->versions.items[number];
  const Routine *original = module_routine(module, version->key.routine);
  const Steps steps = original->steps;
  const TreePlan plan = tree_plan_make(forest, number);
  Builder builder = {.module = module};
  uint32_t *map = ARENA_NEW(module->scratch, uint32_t, steps.count + 1); // The last is for the spare.
  for (uint32_t i = 0; i < steps.count; i++) {
    if (i == original->arity && version->key.has_spare)
      map[steps.count] = builder_value(&builder, STEP_PARAMETER, original->result, 0, NO_OPERANDS);
    map[i] = plan.actions != NULL ? write_step(forest, &builder, &plan, i, map)
                                  : builder_push(&builder, builder_translate(&builder, &steps.items[i], map));
  }
  sweep_steps(module->scratch, builder.steps);
  builder_finish(&builder, version->written);
  arena_free(module->scratch);
}

static void write_versions(Forest *forest) {
  for (uint32_t i = 0; i < forest->versions.count; i++)
    if (forest->versions.items[i]->gains && version_is_original(forest->versions.items[i]->key))
      ask_for_code(forest, i);
  for (uint32_t i = 0; i < forest->pending.count; i++)
    write_version(forest, forest->pending.items[i]);
  for (uint32_t i = 0; i < forest->pending.count; i++) {
    const Version *version = forest->versions.items[forest->pending.items[i]];
    Routine *original = module_routine(forest->module, version->key.routine);
    if (!version_is_original(version->key)) {
      ARRAY_PUSH(forest->module->arena, &forest->module->live, version->written->number);
      continue;
    }
    arena_free(&original->memory);
    original->memory = version->written->memory;
    original->steps = version->written->steps;
  }
}

static void drop_unreached(Module *module, Arena *arena) {
  bool *is_reached = ARENA_NEW(arena, bool, module->routines.count);
  Numbers pending = {0};
  for (uint32_t i = 0; i < module->live.count; i++)
    if (module_routine(module, module->live.items[i])->pinned)
      ARRAY_PUSH(arena, &pending, module->live.items[i]);
  while (pending.count > 0) {
    const Routine *routine = module_routine(module, pending.items[--pending.count]);
    for (uint32_t i = 0; i < routine->steps.count && !is_reached[routine->number]; i++)
      if (step_names_routine(routine->steps.items[i].kind))
        ARRAY_PUSH(arena, &pending, routine->steps.items[i].index);
    is_reached[routine->number] = true;
  }
  uint32_t count = 0;
  for (uint32_t i = 0; i < module->live.count; i++)
    if (is_reached[module->live.items[i]])
      module->live.items[count++] = module->live.items[i];
  module->live.count = count;
}

void pass_trees(Module *module) {
  Arena arena = {0};
  Forest forest;
  if (forest_start(&forest, module, &arena)) {
    for (uint32_t i = 0; i < module->live.count; i++)
      if (has_holder(&forest, module_routine(module, module->live.items[i])->steps))
        forest_find_version(&forest, (VersionKey){.routine = module->live.items[i]}, NONE);
    learn(&forest);
    write_versions(&forest);
    drop_unreached(module, &arena);
  }
  arena_free(&arena);
}

// Changes a persistent tree in place, where nothing else can see it. In
//
//   var m = Map.empty();  for word in words { m = Map.insert(word, 1, m); }
//
// each `m` is the only way to its nodes, and is dead after the call. So the call goes to a second version of `insert`,
// which is *given* its tree. That gives a subtree to itself, and stores the result in the node that it would have
// copied.
//
// plan.c plans one version, from what is known of those that it calls, and facts.c has the plans confirmed. This file
// writes the versions that gain, from the confirmed facts.
#include "backend/code/builder.h"
#include "backend/code/cells.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"
#include "backend/passes/trees/facts.h"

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

static void clear_links(Builder *builder, Clearing clearing, const uint32_t *map) {
  const uint32_t node = map[clearing.node], type = builder_step(builder, node)->type;
  const uint32_t constructor = cells_constructor(builder->module, type);
  for (uint32_t field = 0, links = clearing.links; links != 0; field++, links >>= 1)
    if ((links & 1) != 0)
      builder_store(builder, node, constructor, field, builder_construct(builder, type, !constructor, NO_OPERANDS));
}

static uint32_t write_over(Builder *builder, const Step *construct, uint32_t node, uint32_t unchanged) {
  for (uint32_t k = 0; k < construct->operands.count; k++) {
    const uint32_t value = construct->operands.items[k];
    if (builder_step(builder, value)->type != builder->module->types.unit && (unchanged & 1U << k) == 0)
      builder_store(builder, node, construct->constructor, k, value);
  }
  return node;
}

static uint32_t write_step(Forest *forest, Builder *builder, Steps steps, uint32_t position, const TreeFact *fact,
                           const uint32_t *map) {
  Step step = builder_translate(builder, &steps.items[position], map);
  for (uint32_t i = 0; i < fact->clearings.count; i++)
    clear_links(builder, fact->clearings.items[i], map);
  if (step.kind == STEP_CONSTRUCT && fact->node != NONE && fact->node != SPARE_NODE)
    return write_over(builder, &step, map[fact->node], fact->unchanged);
  if (fact->node != NONE) {
    const uint32_t spare = fact->node == SPARE_NODE ? map[steps.count] : map[fact->node];
    ARRAY_PUSH(forest->module->scratch, &step.operands, spare);
    step.kind = step.kind == STEP_CONSTRUCT ? STEP_ALLOCATE : step.kind;
  }
  if (step.kind == STEP_SET && step.operands.items[0] == step.operands.items[1])
    return NONE;
  // A field may be read later than it stands, and a load may not.
  if (step.kind == STEP_FIELD && forest->is_tree[builder_step(builder, step.operands.items[0])->type])
    step.kind = STEP_LOAD;
  if (fact->callee != NONE) {
    const Version *callee = forest->versions.items[fact->callee];
    if (callee->gains && !version_is_original(callee->key))
      step.index = ask_for_code(forest, fact->callee)->number;
  }
  return builder_push(builder, step);
}

static void write_version(Forest *forest, uint32_t number, const TreeFact *facts) {
  Module *module = forest->module;
  const Version *version = forest->versions.items[number];
  const Routine *original = module_routine(module, version->key.routine);
  const Steps steps = original->steps;
  Builder builder = {.module = module};
  uint32_t *map = ARENA_NEW(module->scratch, uint32_t, steps.count + 1); // The last is for the spare.
  for (uint32_t i = 0; i < steps.count; i++) {
    if (i == original->arity && version->key.has_spare)
      map[steps.count] = builder_value(&builder, STEP_PARAMETER, original->result, 0, NO_OPERANDS);
    map[i] = facts != NULL ? write_step(forest, &builder, steps, i, &facts[i], map)
                           : builder_push(&builder, builder_translate(&builder, &steps.items[i], map));
  }
  sweep_steps(module->scratch, builder.steps);
  builder_finish(&builder, version->written);
  arena_free(module->scratch);
}

static void write_versions(Forest *forest, const TreeFacts *facts) {
  for (uint32_t i = 0; i < forest->versions.count; i++)
    if (forest->versions.items[i]->gains && version_is_original(forest->versions.items[i]->key))
      ask_for_code(forest, i);
  for (uint32_t i = 0; i < forest->pending.count; i++)
    write_version(forest, forest->pending.items[i], facts->contracts.items[forest->pending.items[i]].facts);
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
    const TreeFacts facts = forest_find_facts(&forest);
    write_versions(&forest, &facts);
    drop_unreached(module, &arena);
  }
  arena_free(&arena);
}

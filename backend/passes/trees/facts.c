// Each version is planned again until nothing more is learnt of those that it calls. One whose facts the checker then
// refuses is left as it is and promises nothing, and its callers are planned anew.
#include "backend/passes/trees/facts.h"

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

static TreeFact state_fact(Arena *arena, const TreePlan *plan, uint32_t position) {
  const Survey *survey = &plan->survey;
  const Step *step = &survey->steps.items[position];
  const TreeAction *action = &plan->actions[position];
  TreeFact fact = {.is_owned = survey->part[position] != NONE, .callee = action->callee, .node = action->node};
  const bool is_stored = step->kind == STEP_CONSTRUCT && fact.node != NONE && fact.node != SPARE_NODE;
  for (uint32_t k = 0; k < step->operands.count && is_stored; k++)
    fact.unchanged |= tree_plan_is_field(survey, step->operands.items[k], fact.node, k) ? 1U << k : 0;
  for (uint32_t part = 0; part < survey->count; part++) {
    if ((action->waiting & plan->overwritten & survey_bit(part)) == 0)
      continue;
    const Clearing clearing = {survey_find_node(survey, part, position), survey_dead_links(survey, part, position)};
    if (clearing.links != 0)
      ARRAY_PUSH(arena, &fact.clearings, clearing);
  }
  return fact;
}

static TreeContract state_contract(Forest *forest, uint32_t number) {
  const Version *version = forest->versions.items[number];
  const TreePlan plan = tree_plan_make(forest, number);
  TreeContract contract = {.routine = version->key.routine,
                           .given = version->key.given,
                           .kept = version->kept,
                           .has_spare = version->key.has_spare,
                           .shares_result = version->shares_result};
  if (plan.actions != NULL) {
    contract.facts = ARENA_NEW(forest->arena, TreeFact, plan.survey.steps.count);
    for (uint32_t i = 0; i < plan.survey.steps.count; i++)
      contract.facts[i] = state_fact(forest->arena, &plan, i);
  }
  arena_free(forest->module->scratch);
  return contract;
}

static bool has_gain(const Forest *forest) {
  for (uint32_t i = 0; i < forest->versions.count; i++)
    if (forest->versions.items[i]->gains && version_is_original(forest->versions.items[i]->key))
      return true;
  return false;
}

static void refuse_unconfirmed(Forest *forest, const TreeFacts *facts) {
  for (uint32_t i = 0; i < facts->contracts.count; i++) {
    if (check_trees(forest->module->scratch, forest->module, facts, i).rule != NULL) {
      forest->versions.items[i]->is_refused = true;
      forest_plan_again(forest, i);
    }
    arena_free(forest->module->scratch);
  }
}

TreeFacts forest_find_facts(Forest *forest) {
  const Module *module = forest->module;
  for (uint32_t i = 0; i < module->live.count; i++)
    if (has_holder(forest, module_routine(module, module->live.items[i])->steps))
      forest_find_version(forest, (VersionKey){.routine = module->live.items[i]}, NONE);
  TreeFacts facts = {.is_tree = forest->is_tree, .is_holder = forest->is_holder};
  while (forest->pending.count > 0) {
    learn(forest);
    facts.contracts.count = 0;
    if (!has_gain(forest))
      break;
    for (uint32_t i = 0; i < forest->versions.count; i++) {
      const TreeContract contract = state_contract(forest, i);
      ARRAY_PUSH(forest->arena, &facts.contracts, contract);
    }
    refuse_unconfirmed(forest, &facts);
  }
  return facts;
}

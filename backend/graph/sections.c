// A task with effects must see every earlier crash, so it parts the sections. Between two such tasks there is a section
// only if two costly nodes could run at once; the rest is plain calls, which pay nothing for scheduling. A plain
// build has no sections.
#include "backend/graph/sections.h"

#include "backend/code/calls.h"

// In steps. A task is costly from COSTLY on, unless its nodes are each too light to repay being handed out.
enum { COSTLY = 100000, LIGHT = 100 };

static uint32_t step_cost(const uint32_t *costs, const Step *step) {
  switch (step->kind) {
  case STEP_CALL: return 1 + costs[step->index];
  case STEP_LOOP:
  case STEP_INVOKE:
  case STEP_FINISH:
  case STEP_GRAPH: return COSTLY;
  default: return 1;
  }
}

const uint32_t *sections_find_costs(const Module *module) {
  const CallGraph calls = calls_find(module, true);
  uint32_t *costs = ARENA_NEW(module->arena, uint32_t, module->routines.count);
  for (uint32_t i = 0; i < module->routines.count; i++) {
    const uint32_t number = calls.components.members[i];
    const Routine *routine = module_routine(module, number);
    uint32_t cost = calls.recursive[number] ? COSTLY : 0;
    for (uint32_t k = 0; routine != NULL && k < routine->steps.count && cost < COSTLY; k++)
      cost += step_cost(costs, &routine->steps.items[k]);
    costs[number] = cost < COSTLY ? cost : COSTLY;
  }
  return costs;
}

static bool is_costly(const Module *module, const uint32_t *costs, const Task *task) {
  uint64_t cost = 0;
  for (uint32_t i = 0; task->kind->sort == GRAPH_COMPUTE && i < task->outputs.count; i++)
    cost += costs[circuit_routine(module, task->kind, i)->number];
  return cost >= COSTLY || (cost >= LIGHT && cost * task->count >= COSTLY);
}

// No two costly tasks can overlap just if each waits for the one before it.
Sections sections_find(Arena *arena, const Module *module, const uint32_t *costs, const Circuit *circuit) {
  const uint32_t count = circuit->tasks.count;
  Sections sections = {.is_spread = ARENA_NEW(arena, bool, count)};
  // By task: the end of the latest costly task that it is or waits for.
  uint32_t *awaited = ARENA_NEW(arena, uint32_t, count);
  Section open = {0};
  bool can_overlap = false;
  for (uint32_t i = 0; i <= count && !module->options.is_plain; i++) {
    if (i == count || !circuit->tasks.items[i].is_pure) {
      if (can_overlap)
        ARRAY_PUSH(arena, &sections.list, open);
      open = (Section){0};
      can_overlap = false;
      continue;
    }
    const Task *task = &circuit->tasks.items[i];
    for (uint32_t k = 0; k < task->sources.count; k++)
      if (awaited[task->sources.items[k]] > awaited[i])
        awaited[i] = awaited[task->sources.items[k]];
    if (!is_costly(module, costs, task))
      continue;
    sections.is_spread[i] = task->count > 1 && !task->is_chained;
    can_overlap |= sections.is_spread[i] || awaited[i] < open.end;
    open = (Section){open.end == 0 ? i : open.first, i + 1};
    awaited[i] = i + 1;
  }
  return sections;
}

#include "backend/code/calls.h"

CallGraph calls_find(const Module *module, bool calls_only) {
  Arena *arena = module->arena;
  const uint32_t count = module->routines.count;
  CallGraph calls = {.references = ARENA_NEW(arena, uint32_t, count), .recursive = ARENA_NEW(arena, bool, count)};
  Arcs arcs = {0};
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    for (uint32_t k = 0; k < routine->steps.count; k++)
      if (calls_only ? routine->steps.items[k].kind == STEP_CALL : step_names_routine(routine->steps.items[k].kind))
        ARRAY_PUSH(arena, &arcs, (Arc){routine->number, routine->steps.items[k].index});
  }
  const Digraph graph = digraph_make(arena, count, arcs);
  calls.components = components_find(arena, &graph);
  for (uint32_t i = 0; i < arcs.count; i++) {
    const Arc arc = arcs.items[i];
    calls.references[arc.to]++;
    calls.recursive[arc.to] |= calls.components.of[arc.from] == calls.components.of[arc.to];
  }
  return calls;
}

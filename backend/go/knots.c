#include "backend/go/knots.h"

#include "backend/code/calls.h"
#include "base/threshold.h"

enum { LARGEST_KNOT = THRESHOLD(4000, 20) }; // In steps.

// Callers come first.
const uint32_t *knots_number(const Module *module) {
  const Components components = calls_find(module, true).components;
  uint32_t *knots = ARENA_NEW(module->arena, uint32_t, module->routines.count);
  uint32_t knot = 0;
  for (uint32_t c = components.count; c-- > 0; knot++) {
    for (uint32_t i = components.first[c], size = 0; i < components.first[c + 1]; i++) {
      const Routine *routine = module_routine(module, components.members[i]);
      if (size > LARGEST_KNOT) {
        knot++;
        size = 0;
      }
      knots[components.members[i]] = knot;
      size += routine != NULL ? routine->steps.count : 0;
    }
  }
  return knots;
}

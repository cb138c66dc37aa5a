#include "base/code/images.h"

Images images_prepare(Arena *arena, const Core *core) {
  uint32_t *slots = ARENA_NEW(arena, uint32_t, core->types.count);
  uint32_t *counts = ARENA_NEW(arena, uint32_t, core->scopes.count);
  for (uint32_t i = 0; i < core->types.count; i++)
    slots[i] = counts[core->types.items[i].scope]++;
  return (Images){core, slots};
}

Numbers images_of_all(Arena *arena, const Images *images, const Specialization *specialization, uint32_t instance,
                      Numbers types) {
  const Numbers ground = numbers_filled(arena, types.count, 0);
  for (uint32_t i = 0; i < types.count; i++)
    ground.items[i] = images_of(images, specialization, instance, types.items[i]);
  return ground;
}

Numbers images_ground_residues(Arena *arena, const Core *core, const Specialization *specialization) {
  const Numbers residues = numbers_filled(arena, core->definitions.count, NONE);
  for (uint32_t i = 0; i < specialization->plain_count; i++)
    if (specialization->residues.items[i].instance == 0)
      residues.items[specialization->residues.items[i].origin] = i;
  return residues;
}

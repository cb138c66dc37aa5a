// Looks up what Core's types and definitions have become.
#ifndef BASE_CODE_IMAGES_H
#define BASE_CODE_IMAGES_H

#include "base/code/core.h"
#include "base/code/specialization.h"

typedef struct {
  const Core *core;
  const uint32_t *slots; // By Core type: its position among the types of its scope.
} Images;

Images images_prepare(Arena *arena, const Core *core);

// The ground type that a Core type, of the instance's scope or the ground one, has in that instance.
static inline uint32_t images_of(const Images *images, const Specialization *specialization, uint32_t instance,
                                 uint32_t type) {
  const uint32_t owner = images->core->types.items[type].scope == CORE_GROUND_SCOPE ? 0 : instance;
  return specialization->instances.items[owner].images.items[images->slots[type]];
}

Numbers images_of_all(Arena *arena, const Images *images, const Specialization *specialization, uint32_t instance,
                      Numbers types);

// By definition: its one residue if it is in the ground scope and has one, else NONE.
Numbers images_ground_residues(Arena *arena, const Core *core, const Specialization *specialization);

#endif

// Makes ground types, instances and layouts on demand.
#ifndef MONO_INSTANCES_H
#define MONO_INSTANCES_H

#include "base/code/images.h"
#include "base/components.h"
#include "base/table.h"

typedef struct {
  Arena *arena;
  Images images;
  Specialization *specialization;
  Digraph scope_types; // From each scope to its Core types, in order.
  Table type_keys, instance_keys;
  Numbers key;          // Room to build a key in.
  uint32_t types_laid;  // The ground types before this one have their layouts.
  uint64_t image_count; // Over all instances.
} Instances;

// Starts with instance 0, the ground scope's.
Instances instances_start(Arena *arena, const Core *core, Specialization *specialization);
// The instance of a scope at ground types, made if it is new. `arguments` is copied.
uint32_t instances_request(Instances *instances, uint32_t scope, Numbers arguments);
// Gives the next ground type its layout, which may make more types. Returns false when none is waiting.
bool instances_lay_out_next(Instances *instances);

#endif

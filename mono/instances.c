// Core's types come children first, so one pass over those of a scope gives each image from the images before it.
// No type is ever walked as a tree.
#include "mono/instances.h"

// A ground type's key is its kind, its index, then its children; an instance's is its scope, then its arguments.
enum { TYPE_KEY_HEAD = 2, INSTANCE_KEY_HEAD = 1 };

static uint32_t intern_key(Instances *instances, Table *table) {
  return table_intern(table, table_key(instances->key.items, instances->key.count));
}

static Numbers key_tail(const Instances *instances, uint32_t head) {
  return numbers_copy(instances->arena, instances->key.items + head, instances->key.count - head);
}

static uint32_t make_image(Instances *instances, uint32_t instance, const CoreType *type) {
  Specialization *specialization = instances->specialization;
  if (type->kind == CORE_VARIABLE)
    return specialization->instances.items[instance].arguments.items[type->index];
  instances->key.count = 0;
  ARRAY_PUSH(instances->arena, &instances->key, type->kind);
  ARRAY_PUSH(instances->arena, &instances->key, type->index);
  for (uint32_t i = 0; i < type->children.count; i++)
    ARRAY_PUSH(instances->arena, &instances->key,
               images_of(&instances->images, specialization, instance, type->children.items[i]));
  const uint32_t image = intern_key(instances, &instances->type_keys);
  if (image == specialization->types.count) {
    const GroundType ground = {(GroundKind)type->kind, type->index, key_tail(instances, TYPE_KEY_HEAD), {0}};
    ARRAY_PUSH(instances->arena, &specialization->types, ground);
  }
  return image;
}

uint32_t instances_request(Instances *instances, uint32_t scope, Numbers arguments) {
  Specialization *specialization = instances->specialization;
  instances->key.count = 0;
  ARRAY_PUSH(instances->arena, &instances->key, scope);
  for (uint32_t i = 0; i < arguments.count; i++)
    ARRAY_PUSH(instances->arena, &instances->key, arguments.items[i]);
  const uint32_t instance = intern_key(instances, &instances->instance_keys);
  if (instance < specialization->instances.count)
    return instance;

  const Digraph *scope_types = &instances->scope_types;
  const uint32_t *types = &scope_types->targets[scope_types->first[scope]];
  const Numbers images = numbers_filled(instances->arena, scope_types->first[scope + 1] - scope_types->first[scope], 0);
  ARRAY_PUSH(instances->arena, &specialization->instances,
             (Instance){scope, key_tail(instances, INSTANCE_KEY_HEAD), images});
  for (uint32_t i = 0; i < images.count; i++)
    images.items[i] = make_image(instances, instance, &instances->images.core->types.items[types[i]]);
  instances->image_count += images.count + arguments.count;
  return instance;
}

Instances instances_start(Arena *arena, const Core *core, Specialization *specialization) {
  Arcs owners = {0};
  for (uint32_t i = 0; i < core->types.count; i++)
    ARRAY_PUSH(arena, &owners, (Arc){core->types.items[i].scope, i});
  Instances instances = {.arena = arena,
                         .images = images_prepare(arena, core),
                         .specialization = specialization,
                         .scope_types = digraph_make(arena, core->scopes.count, owners),
                         .type_keys = {.arena = arena},
                         .instance_keys = {.arena = arena}};
  instances_request(&instances, CORE_GROUND_SCOPE, (Numbers){0});
  return instances;
}

bool instances_lay_out_next(Instances *instances) {
  Specialization *specialization = instances->specialization;
  if (instances->types_laid == specialization->types.count)
    return false;
  const uint32_t number = instances->types_laid++;
  const GroundType type = specialization->types.items[number];
  uint32_t instance = NONE;
  if (type.kind == GROUND_DATA) {
    const CoreData *data = &instances->images.core->data.items[type.index];
    instance = instances_request(instances, data->scope, type.children);
    const Layout layout = {ARENA_NEW(instances->arena, Numbers, data->layout.count), data->layout.count, 0};
    for (uint32_t i = 0; i < layout.count; i++) {
      layout.items[i] =
          images_of_all(instances->arena, &instances->images, specialization, instance, data->layout.items[i]);
      instances->image_count += 1 + layout.items[i].count;
    }
    specialization->types.items[number].layout = layout;
  }
  ARRAY_PUSH(instances->arena, &specialization->data_instances, instance);
  return true;
}

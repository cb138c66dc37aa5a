// A residue is registered when it is first demanded, so that recursion finds it, and its uses are resolved when the
// queue reaches it. Bodies are copied only after the whole set is known to be within the limits.
//
// Impls do not overlap, so the ground type of a method's `Self` decides its impl, whatever row the use carries: in
// `flatten[List(Int)]`, `combine` at `a` is the method of the impl for List, in its instance at Int.
#include "mono/residues.h"

#include "base/code/spelling.h"
#include "mono/limits.h"

typedef struct {
  uint32_t holder; // The residue whose body holds the use, plus one.
  uint32_t target;
} Resolution;

typedef struct {
  Instances *instances;
  const Core *core;
  Specialization *specialization;
  Arena *scratch;
  Table impl_keys;         // Numbered like the impls.
  Map residue_keys;        // From origin and instance.
  Numbers arguments;       // Room for a use's.
  Resolution *resolutions; // By use: the latest, since a body may hold one use many times.
  Numbers targets;         // What each reference resolved to, over all residues in order.
  const uint64_t *sizes;   // By definition.
  uint64_t size;           // Of all the residues.
} Maker;

typedef struct {
  uint32_t trait, kind, index, child_count;
} ImplKey;

static Text impl_key(const ImplKey *key) {
  return (Text){(const char *)key, sizeof *key};
}

static uint32_t image_of(const Maker *maker, uint32_t instance, uint32_t type) {
  return images_of(&maker->instances->images, maker->specialization, instance, type);
}

static uint32_t request_residue(Maker *maker, uint32_t origin, Numbers arguments, Demand demand) {
  const CoreDefinition *definition = &maker->core->definitions.items[origin];
  const uint32_t instance = instances_request(maker->instances, definition->scope, arguments);
  const uint64_t key = map_pair(origin, instance);
  uint32_t residue = map_get(&maker->residue_keys, key);
  if (residue == NONE) {
    residue = maker->specialization->residues.count;
    map_set(&maker->residue_keys, key, residue);
    ARRAY_PUSH(maker->instances->arena, &maker->specialization->residues,
               (Residue){.origin = origin, .instance = instance, .demand = demand, .plain = NONE});
    maker->size += maker->sizes[origin];
  }
  return residue;
}

static uint32_t resolve_method(Maker *maker, uint32_t instance, const CoreUse *use, Demand demand) {
  const Core *core = maker->core;
  const CoreRow *row = &core->rows.items[use->rows.items[0]];
  const uint32_t trait = row->kind == CORE_ROW_IMPL
                             ? core->impls.items[row->index].trait
                             : core->scopes.items[core->types.items[row->type].scope].bounds.items[row->index].trait;
  const GroundType self = maker->specialization->types.items[image_of(maker, instance, row->type)];
  const ImplKey key = {trait, self.kind, self.index, self.children.count};
  const CoreImpl *impl = &core->impls.items[table_find(&maker->impl_keys, impl_key(&key))];
  return request_residue(maker, impl->methods.items[use->index], self.children, demand);
}

static uint32_t resolve_use(Maker *maker, uint32_t instance, const CoreUse *use, Demand demand) {
  if (use->kind == CORE_USE_METHOD)
    return resolve_method(maker, instance, use, demand);
  maker->arguments.count = 0;
  for (uint32_t i = 0; i < use->arguments.count; i++)
    ARRAY_PUSH(maker->scratch, &maker->arguments, image_of(maker, instance, use->arguments.items[i]));
  return request_residue(maker, use->index, maker->arguments, demand);
}

static bool resolve_body(Maker *maker, uint32_t number, uint32_t max_residues, Diagnostics *diagnostics) {
  const Residue residue = maker->specialization->residues.items[number];
  const Body body = maker->core->definitions.items[residue.origin].body;
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    if (!node_is_reference(node->operation))
      continue;
    Resolution *latest = &maker->resolutions[node->index];
    if (latest->holder != number + 1) {
      const CoreUse *use = &maker->core->uses.items[node->index];
      *latest = (Resolution){number + 1, resolve_use(maker, residue.instance, use, (Demand){number, i})};
      if (!limits_hold(maker->instances, max_residues, maker->size, diagnostics))
        return false;
    }
    ARRAY_PUSH(maker->scratch, &maker->targets, latest->target);
  }
  return true;
}

static bool discover(Maker *maker, uint32_t max_residues, Diagnostics *diagnostics) {
  const Numbers roots = maker->core->roots.functions;
  for (uint32_t i = 0; i < roots.count; i++)
    request_residue(maker, roots.items[i], (Numbers){0}, (Demand){NONE, 0});
  for (uint32_t next = 0; next < maker->specialization->residues.count; next++)
    if (!resolve_body(maker, next, max_residues, diagnostics))
      return false;
  do {
    if (!limits_hold(maker->instances, max_residues, maker->size, diagnostics))
      return false;
  } while (instances_lay_out_next(maker->instances));
  return true;
}

static void copy_bodies(const Maker *maker) {
  uint32_t next_target = 0;
  for (uint32_t number = 0; number < maker->specialization->residues.count; number++) {
    Residue *residue = &maker->specialization->residues.items[number];
    const CoreDefinition *origin = &maker->core->definitions.items[residue->origin];
    residue->type = image_of(maker, residue->instance, origin->type);
    residue->body = (Body){ARENA_NEW(maker->instances->arena, Node, origin->body.count), origin->body.count, 0};
    for (uint32_t i = 0; i < origin->body.count; i++) {
      Node node = origin->body.items[i];
      if (node_has_type(node.operation))
        node.type = image_of(maker, residue->instance, node.type);
      if (node_is_reference(node.operation))
        node.index = maker->targets.items[next_target++];
      residue->body.items[i] = node;
    }
  }
}

static void name_residues(const Maker *maker) {
  const TypeNames names = names_prepare(maker->scratch, maker->core, maker->specialization->types);
  Buffer name = {.arena = maker->scratch};
  for (uint32_t i = 0; i < maker->specialization->residues.count; i++) {
    Residue *residue = &maker->specialization->residues.items[i];
    const Numbers arguments = maker->specialization->instances.items[residue->instance].arguments;
    name.length = 0;
    word_encode(&name, maker->core->definitions.items[residue->origin].name);
    if (arguments.count > 0) {
      buffer_add_byte(&name, '[');
      names_add_types(&name, &names, arguments.items, arguments.count);
      buffer_add_byte(&name, ']');
    }
    residue->name = (Text){text_to_string(maker->instances->arena, buffer_text(&name)), name.length};
  }
}

bool residues_make(Instances *instances, uint32_t max_residues, Diagnostics *diagnostics) {
  const Core *core = instances->images.core;
  Arena scratch = {0};
  Maker maker = {.instances = instances,
                 .core = core,
                 .specialization = instances->specialization,
                 .scratch = &scratch,
                 .impl_keys = {.arena = &scratch},
                 .residue_keys = {.arena = &scratch},
                 .sizes = limits_measure(&scratch, core),
                 .resolutions = ARENA_NEW(&scratch, Resolution, core->uses.count)};
  for (uint32_t i = 0; i < core->impls.count; i++) {
    const CoreType *type = &core->types.items[core->impls.items[i].type];
    const ImplKey key = {core->impls.items[i].trait, type->kind, type->index, type->children.count};
    table_intern(&maker.impl_keys, impl_key(&key));
  }
  const bool within_limits = discover(&maker, max_residues, diagnostics);
  if (within_limits) {
    maker.specialization->plain_count = maker.specialization->residues.count;
    copy_bodies(&maker);
    name_residues(&maker);
  }
  arena_free(&scratch);
  return within_limits;
}

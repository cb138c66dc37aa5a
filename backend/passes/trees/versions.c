#include "backend/passes/trees/versions.h"

#include "backend/code/cells.h"

enum { MOST_VERSIONS = 16, DEEPEST_HOLDER = 4, MOST_FIELDS = THRESHOLD(16, 5) };

static bool has_form_of_tree(const Module *module, uint32_t type) {
  const Type *about = module_type(module, type);
  if (about->shape != SHAPE_POINTER || about->constructors.count != 2)
    return false;
  const Numbers fields = about->constructors.items[cells_constructor(module, type)].fields;
  uint32_t links = 0;
  for (uint32_t i = 0; i < fields.count && fields.count <= MOST_FIELDS; i++)
    links += fields.items[i] == type;
  return links >= 2;
}

static bool copies_a_field(Steps steps, const Step *construct) {
  for (uint32_t i = 0; i < construct->operands.count; i++) {
    const Step *operand = &steps.items[construct->operands.items[i]];
    if (operand->kind == STEP_FIELD && steps.items[operand->operands.items[0]].type == construct->type)
      return true;
  }
  return false;
}

static bool find_trees(const Forest *forest) {
  const Module *module = forest->module;
  bool has_tree = false;
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++)
      if (step->kind == STEP_CONSTRUCT && has_form_of_tree(module, step->type) && copies_a_field(steps, step))
        has_tree = forest->is_tree[step->type] = forest->is_holder[step->type] = true;
  }
  return has_tree;
}

static bool has_holder_field(const Forest *forest, const Type *type) {
  for (uint32_t c = 0; c < type->constructors.count; c++)
    for (uint32_t i = 0; i < type->constructors.items[c].fields.count; i++)
      if (forest->is_holder[type->constructors.items[c].fields.items[i]])
        return true;
  return false;
}

// A holder that these rounds miss is taken for a box, which is safe.
static void find_holders(const Forest *forest) {
  for (uint32_t round = 0; round < DEEPEST_HOLDER; round++) {
    for (uint32_t i = 0; i < forest->module->types.list.count; i++) {
      const Type *type = module_type(forest->module, i);
      forest->is_holder[i] |= type_is_by_value(type) && has_holder_field(forest, type);
    }
  }
}

bool forest_start(Forest *forest, Module *module, Arena *arena) {
  *forest = (Forest){.module = module,
                     .arena = arena,
                     .is_tree = ARENA_NEW(arena, bool, module->types.list.count),
                     .is_holder = ARENA_NEW(arena, bool, module->types.list.count)};
  if (!find_trees(forest))
    return false;
  find_holders(forest);
  forest->of_routine = ARENA_NEW(arena, Numbers, module->routines.count);
  return true;
}

void forest_plan_again(Forest *forest, uint32_t version) {
  if (!forest->versions.items[version]->is_pending)
    ARRAY_PUSH(forest->arena, &forest->pending, version);
  forest->versions.items[version]->is_pending = true;
}

static uint32_t find_or_add(Forest *forest, VersionKey key) {
  Numbers *known = &forest->of_routine[key.routine];
  for (uint32_t i = 0; i < known->count; i++) {
    const VersionKey other = forest->versions.items[known->items[i]]->key;
    if (other.given == key.given && other.has_spare == key.has_spare)
      return known->items[i];
  }
  if (known->count >= MOST_VERSIONS && !version_is_original(key))
    return NONE;
  const uint32_t number = forest->versions.count;
  Version *version = ARENA_NEW(forest->arena, Version, 1);
  version->key = key;
  ARRAY_PUSH(forest->arena, &forest->versions, version);
  ARRAY_PUSH(forest->arena, known, number);
  forest_plan_again(forest, number);
  return number;
}

uint32_t forest_find_version(Forest *forest, VersionKey key, uint32_t caller) {
  const uint32_t number = find_or_add(forest, key);
  if (number == NONE || caller == NONE)
    return number;
  Numbers *callers = &forest->versions.items[number]->callers;
  if (callers->count == 0 || callers->items[callers->count - 1] != caller)
    ARRAY_PUSH(forest->arena, callers, caller);
  return number;
}

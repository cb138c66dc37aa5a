#include "backend/passes/reads/memory.h"

typedef struct {
  const Module *module;
  Steps steps;
  // From a type to its area. They are numbered as the routine meets them, so no edit elsewhere changes its Go.
  Map areas;
  uint32_t type_count;
} Surveyor;

bool memory_indexes(const Step *step) {
  if (step->kind != STEP_PRIMITIVE && step->kind != STEP_CHECK)
    return step->kind == STEP_SLOT;
  return step->index == PRIMITIVE_VEC_GET || step->index == PRIMITIVE_VEC_SET || step->index == PRIMITIVE_VEC_LENGTH;
}

bool memory_is_indexed(Steps steps) {
  for (uint32_t i = 0; i < steps.count; i++)
    if (memory_indexes(&steps.items[i]))
      return true;
  return false;
}

static uint32_t area_of(Surveyor *surveyor, uint32_t type) {
  if (map_get(&surveyor->areas, type) == NONE)
    map_set(&surveyor->areas, type, 1 + surveyor->type_count++ % (MEMORY_AREAS - 1));
  return map_get(&surveyor->areas, type);
}

static uint32_t operand_type(const Surveyor *surveyor, const Step *step, uint32_t operand) {
  return surveyor->steps.items[step->operands.items[operand]].type;
}

// A large record is cheaper to read again than to keep.
static uint32_t area_read(Surveyor *surveyor, const Step *step) {
  if ((step->kind == STEP_CHECK && memory_indexes(step)) || step_is_primitive(step, PRIMITIVE_VEC_LENGTH))
    return MEMORY_LENGTHS;
  const bool gets = step_is_primitive(step, PRIMITIVE_VEC_GET) || step_is_primitive(step, PRIMITIVE_REF_GET);
  return gets && module_type(surveyor->module, step->type)->words <= REGISTER_WORDS ? area_of(surveyor, step->type)
                                                                                    : NONE;
}

// Input and output may write anything, since another task may run meanwhile. So may what changes a Vec's length: it can
// drop an element and add another at its index.
static bool may_write_anything(const Surveyor *surveyor, const Step *step) {
  if (step->kind != STEP_PRIMITIVE || !step_has_effect(step))
    return step_traits[step->kind].runs_code;
  const Effect effect = primitive_effect((Primitive)step->index);
  bool may = effect != EFFECT_TRAP && effect != EFFECT_MEMORY && effect != EFFECT_BOUNDS;
  for (uint32_t i = 0; i < step->operands.count; i++)
    may |= module_type(surveyor->module, operand_type(surveyor, step, i))->shape == SHAPE_VEC;
  return may;
}

static uint64_t areas_written(Surveyor *surveyor, const Step *step) {
  uint32_t type = NONE;
  if (step_is_primitive(step, PRIMITIVE_VEC_SET))
    type = operand_type(surveyor, step, 2);
  else if (step_is_primitive(step, PRIMITIVE_REF_SET))
    type = operand_type(surveyor, step, 0);
  else if (step->kind == STEP_STORE)
    type = types_through_ref(&surveyor->module->types, operand_type(surveyor, step, 0));
  if (type != NONE)
    return UINT64_C(1) << area_of(surveyor, type);
  return may_write_anything(surveyor, step) ? UINT64_MAX : 0;
}

Memory memory_survey(const Module *module, Steps steps) {
  Arena *scratch = module->scratch;
  Surveyor surveyor = {.module = module, .steps = steps, .areas = {.arena = scratch}};
  const Memory memory = {ARENA_NEW(scratch, uint32_t, steps.count), ARENA_NEW(scratch, uint64_t, steps.count)};
  const uint32_t *loops = steps_find_loops(scratch, steps);
  for (uint32_t i = steps.count; i-- > 0;) {
    memory.reads[i] = area_read(&surveyor, &steps.items[i]);
    memory.writes[i] |= areas_written(&surveyor, &steps.items[i]);
    if (loops[i] != NONE)
      memory.writes[loops[i]] |= memory.writes[i];
  }
  return memory;
}

// While a fused consumer runs, the producer still holds its inputs and whatever it has made for its own use. That is no
// more than it needed by itself, but for two cases:
//
//   - the consumer can recur, so that every level holds as much;
//   - the consumer writes to something that is held, which may so grow without end.
#include "backend/check/retention.h"

enum { MOST_TYPES_SEEN = 64 };

// The writes that could change what a value of the type reaches.
static unsigned writes_within(const Module *module, uint32_t start) {
  uint32_t types[MOST_TYPES_SEEN] = {start}, count = 1;
  unsigned reads = 0;
  for (uint32_t next = 0; next < count; next++) {
    const Type *type = module_type(module, types[next]);
    if (type->shape == SHAPE_FUNCTION || type->shape == SHAPE_CHAN || type->shape == SHAPE_EXTERN)
      return MAY_WRITE;
    reads |= conduct_read_of(module, types[next]);
    Numbers inner = {0};
    if (type->shape == SHAPE_VEC || type->shape == SHAPE_REF || type->shape == SHAPE_SLICE)
      ARRAY_PUSH(module->scratch, &inner, type->element);
    for (uint32_t c = 0; c < type->constructors.count; c++)
      for (uint32_t i = 0; i < type->constructors.items[c].fields.count; i++)
        ARRAY_PUSH(module->scratch, &inner, type->constructors.items[c].fields.items[i]);
    for (uint32_t i = 0; i < inner.count; i++) {
      uint32_t known = 0;
      while (known < count && types[known] != inner.items[i])
        known++;
      if (known == MOST_TYPES_SEEN)
        return MAY_WRITE;
      if (known == count && module_type(module, inner.items[i])->has_pointers)
        types[count++] = inner.items[i];
    }
  }
  return reads << READ_TO_WRITE;
}

static bool is_harmful(const Module *module, const Step *held, unsigned consumer) {
  const bool is_permanent =
      step_is_immediate(held) || held->kind == STEP_GLOBAL || (held->kind == STEP_CLOSURE && held->operands.count == 0);
  if (!step_gives_value(held->kind) || is_permanent || !module_type(module, held->type)->has_pointers)
    return false;
  return (consumer & MAY_RECUR) != 0 || (consumer & writes_within(module, held->type)) != 0;
}

// An input that the consumer needs too would be alive anyway.
static bool holds_input(const Scene *scene, Fusion fusion, unsigned consumer) {
  const Module *module = scene->conducts->module;
  const Step *steps = scene->routine->steps.items;
  Map needed = {.arena = module->scratch};
  for (uint32_t i = fusion.loop; i < steps[fusion.loop].next; i++)
    for (uint32_t k = 0; k < steps[i].operands.count; k++)
      map_set(&needed, steps[i].operands.items[k], 1);
  for (uint32_t i = fusion.block; i < steps[fusion.block].next; i++) {
    for (uint32_t k = 0; k < steps[i].operands.count; k++) {
      const uint32_t value = steps[i].operands.items[k];
      if (value < fusion.block && value != fusion.list && map_get(&needed, value) == NONE &&
          is_harmful(module, &steps[value], consumer))
        return true;
    }
  }
  return false;
}

// Whether the step's value is only a name for another, or for a part of one.
static bool is_view(const Step *step) {
  return step->kind == STEP_VARIABLE || step->kind == STEP_FIELD || step->kind == STEP_PRESENT;
}

// By step of the producer, from its start: how many of its uses only put it into the list.
static const uint32_t *count_handovers(const Scene *scene, const uint32_t *uses, Fusion fusion) {
  const Step *steps = scene->routine->steps.items;
  const uint32_t first = fusion.block, end = steps[first].next;
  uint32_t *handovers = ARENA_NEW(scene->conducts->module->scratch, uint32_t, end - first);
  bool *is_streamed = ARENA_NEW(scene->conducts->module->scratch, bool, end - first);
  for (uint32_t i = first; i < end; i++) {
    const uint32_t *operands = steps[i].operands.items;
    if (steps[i].kind == STEP_SET && operands[0] == fusion.list && steps[operands[1]].kind == STEP_SEAL)
      is_streamed[steps[operands[1]].operands.items[0] - first] = true;
  }
  for (uint32_t i = end; i-- > first;) {
    const Step *step = &steps[i];
    const uint32_t *operands = step->operands.items;
    const bool wraps = step->kind == STEP_CONSTRUCT || step->kind == STEP_ALLOCATE || step->kind == STEP_SEAL;
    const bool hands_over = (wraps && handovers[i - first] == uses[i]) ||
                            (step->kind == STEP_SET && operands[0] == fusion.list) ||
                            (step->kind == STEP_LINK && operands[0] >= first && is_streamed[operands[0] - first]);
    for (uint32_t k = 0; k < step->operands.count && hands_over; k++)
      if (operands[k] >= first)
        handovers[operands[k] - first]++;
  }
  return handovers;
}

// All that the producer makes is taken to be held, unless it only goes into the list.
static bool holds_own_value(const Scene *scene, const uint32_t *uses, Fusion fusion, unsigned consumer) {
  const Step *steps = scene->routine->steps.items;
  const uint32_t *handovers = count_handovers(scene, uses, fusion);
  for (uint32_t i = fusion.block; i < steps[fusion.block].next; i++)
    if (!is_view(&steps[i]) && handovers[i - fusion.block] != uses[i] &&
        is_harmful(scene->conducts->module, &steps[i], consumer))
      return true;
  return false;
}

bool retention_is_unbounded(const Scene *scene, const uint32_t *uses, Fusion fusion, unsigned consumer) {
  return (consumer & (MAY_RECUR | MAY_WRITE)) != 0 &&
         (holds_input(scene, fusion, consumer) || holds_own_value(scene, uses, fusion, consumer));
}

#include "backend/code/module.h"

static Order primitive_order(Primitive primitive) {
  switch (primitive) {
  case PRIMITIVE_DIVIDE: // A check has come before.
  case PRIMITIVE_REMAINDER:
  case PRIMITIVE_TEXT_BYTE:
  case PRIMITIVE_VEC_NEW:
  case PRIMITIVE_BUFFER_NEW: return ORDER_PURE;
  case PRIMITIVE_TEXT_CHAR: // It takes several statements.
  case PRIMITIVE_VEC_GET:
  case PRIMITIVE_VEC_LENGTH:
  case PRIMITIVE_REF_GET:
  case PRIMITIVE_REF_NEW: return ORDER_READ;
  case PRIMITIVE_VEC_SET:
  case PRIMITIVE_VEC_PUSH:
  case PRIMITIVE_VEC_TRUNCATE:
  case PRIMITIVE_VEC_EXTEND:
  case PRIMITIVE_REF_SET: return ORDER_STATEMENT;
  default: return primitive_effect(primitive) == EFFECT_NONE ? ORDER_PURE : ORDER_CALL;
  }
}

Order step_order(const Step *step) {
  if (step->kind == STEP_PRIMITIVE)
    return primitive_order((Primitive)step->index);
  if (step->kind < STEP_PRIMITIVE)
    return ORDER_PURE;
  if (step->kind <= STEP_CLONE)
    return ORDER_READ;
  return step->kind <= STEP_FINISH ? ORDER_CALL : ORDER_STATEMENT;
}

bool step_is_immediate(const Step *step) {
  return step->kind == STEP_LITERAL || step->kind == STEP_ZERO ||
         (step->kind == STEP_CONSTRUCT && step->operands.count == 0);
}

uint32_t steps_last_part(Steps steps, uint32_t part) {
  while (steps.items[part].next != NONE)
    part = steps.items[part].next;
  return part;
}

uint32_t *steps_count_uses(Arena *arena, Steps steps) {
  uint32_t *uses = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    for (uint32_t k = 0; k < steps.items[i].operands.count; k++)
      uses[steps.items[i].operands.items[k]]++;
  return uses;
}

uint32_t *steps_find_loops(Arena *arena, Steps steps) {
  uint32_t *loops = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0, loop = NONE; i < steps.count; i++) {
    loops[i] = loop;
    if (steps.items[i].kind == STEP_LOOP)
      loop = i;
    else if (steps.items[i].kind == STEP_CLOSE && steps.items[i].opener == loop)
      loop = loops[loop];
  }
  return loops;
}

Routine *module_add_routine(Module *module, const Routine *model) {
  Routine *routine = ARENA_NEW(module->arena, Routine, 1);
  *routine = (Routine){.number = module->routines.count,
                       .name = model->name,
                       .origin = model->origin,
                       .place = model->place,
                       .result = model->result};
  ARRAY_PUSH(module->arena, &module->routines, routine);
  return routine;
}

uint32_t module_add_literal(Module *module, Literal literal) {
  ARRAY_PUSH(module->arena, &module->literals, literal);
  return module->literals.count - 1;
}

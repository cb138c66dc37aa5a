#include "backend/code/builder.h"

uint32_t builder_push(Builder *builder, Step step) {
  if (builder->steps.capacity == 0) {
    builder->steps = builder->module->spare;
    builder->module->spare = (Steps){0};
  }
  step.place = builder->place;
  ARRAY_PUSH(builder->module->arena, &builder->steps, step);
  return builder->steps.count - 1;
}

uint32_t builder_value(Builder *builder, StepKind kind, uint32_t type, uint32_t index, Numbers operands) {
  operands = numbers_copy(builder->module->scratch, operands.items, operands.count);
  return builder_push(builder, (Step){.kind = kind, .type = type, .index = index, .operands = operands});
}

uint32_t builder_statement(Builder *builder, StepKind kind, uint32_t index, Numbers operands) {
  return builder_value(builder, kind, builder->module->types.unit, index, operands);
}

uint32_t builder_construct(Builder *builder, uint32_t type, uint32_t constructor, Numbers fields) {
  const uint32_t value = builder_value(builder, STEP_CONSTRUCT, type, 0, fields);
  builder_step(builder, value)->constructor = constructor;
  return value;
}

uint32_t builder_field(Builder *builder, uint32_t value, uint32_t constructor, uint32_t field) {
  const Type *type = module_type(builder->module, builder_step(builder, value)->type);
  const uint32_t result = builder_value(builder, STEP_FIELD, type->constructors.items[constructor].fields.items[field],
                                        field, OPERANDS(value));
  builder_step(builder, result)->constructor = constructor;
  return result;
}

uint32_t builder_address(Builder *builder, uint32_t value, uint32_t constructor, uint32_t field) {
  const uint32_t address = builder_field(builder, value, constructor, field);
  Step *step = builder_step(builder, address);
  step->kind = STEP_ADDRESS;
  step->type = types_derive(&builder->module->types, SHAPE_REF, step->type);
  return address;
}

void builder_store(Builder *builder, uint32_t object, uint32_t constructor, uint32_t field, uint32_t value) {
  const uint32_t store = builder_statement(builder, STEP_STORE, field, OPERANDS(object, value));
  builder_step(builder, store)->constructor = constructor;
}

uint32_t builder_integer(Builder *builder, uint64_t bits) {
  const uint32_t literal = module_add_literal(builder->module, (Literal){.kind = LITERAL_INT, .bits = bits});
  return builder_value(builder, STEP_LITERAL, builder->module->types.integer, literal, NO_OPERANDS);
}

uint32_t builder_text(Builder *builder, Text text) {
  const uint32_t literal = module_add_literal(builder->module, (Literal){.kind = LITERAL_TEXT, .text = text});
  return builder_value(builder, STEP_LITERAL, builder->module->types.text, literal, NO_OPERANDS);
}

uint32_t builder_unit(Builder *builder) {
  return builder_construct(builder, builder->module->types.unit, 0, NO_OPERANDS);
}

uint32_t builder_ref(Builder *builder, uint32_t value, const Text *name) {
  const uint32_t type = types_derive(&builder->module->types, SHAPE_REF, builder_step(builder, value)->type);
  const uint32_t ref = builder_value(builder, STEP_PRIMITIVE, type, PRIMITIVE_REF_NEW, OPERANDS(value));
  builder_step(builder, ref)->name = name;
  return ref;
}

uint32_t builder_read(Builder *builder, uint32_t ref) {
  const uint32_t type = module_type(builder->module, builder_step(builder, ref)->type)->element;
  return builder_value(builder, STEP_PRIMITIVE, type, PRIMITIVE_REF_GET, OPERANDS(ref));
}

void builder_write(Builder *builder, uint32_t ref, uint32_t value) {
  builder_statement(builder, STEP_PRIMITIVE, PRIMITIVE_REF_SET, OPERANDS(value, ref));
}

void builder_add_pair(const Builder *builder, Numbers *pairs, uint32_t variable, uint32_t value) {
  ARRAY_PUSH(builder->module->scratch, pairs, variable);
  ARRAY_PUSH(builder->module->scratch, pairs, value);
}

void builder_jump(Builder *builder, uint32_t target, Numbers pairs) {
  for (uint32_t i = 0; i < pairs.count; i += 2)
    builder_statement(builder, STEP_SET, 0, OPERANDS(pairs.items[i], pairs.items[i + 1]));
  builder_statement(builder, STEP_JUMP, 0, OPERANDS(target));
}

uint32_t builder_call(Builder *builder, const Routine *callee, Numbers arguments) {
  if (callee->wide_arity == 0)
    return builder_value(builder, STEP_CALL, callee->result, callee->number, arguments);
  const uint32_t tuple = builder_construct(builder, callee->steps.items[0].type, 0, arguments);
  return builder_value(builder, STEP_CALL, callee->result, callee->number, OPERANDS(tuple));
}

void builder_copy_parameters(Builder *builder, const Routine *routine) {
  builder->place = routine->place;
  for (uint32_t i = 0; i < routine->arity; i++)
    builder_push(builder, routine->steps.items[i]);
}

void builder_return_call(Builder *builder, StepKind kind, const Routine *callee, Numbers arguments) {
  uint32_t result = builder_value(builder, kind, callee->result, callee->number, arguments);
  if (callee->result == builder->module->types.unit)
    result = builder_unit(builder);
  builder_statement(builder, STEP_RETURN, 0, OPERANDS(result));
}

void builder_forward(Builder *builder, Routine *routine, const Routine *callee, Numbers extra) {
  const Numbers arguments = numbers_filled(builder->module->scratch, callee->arity, 0);
  for (uint32_t i = 0; i < arguments.count; i++)
    arguments.items[i] = i < routine->arity ? i : extra.items[i - routine->arity];
  builder_return_call(builder, STEP_CALL, callee, arguments);
  builder_finish(builder, routine);
}

Step builder_translate(Builder *builder, const Step *step, const uint32_t *map) {
  Step copy = *step;
  copy.operands = (Numbers){.count = step->operands.count};
  if (step->operands.count > 0)
    copy.operands.items = ARENA_NEW(builder->module->scratch, uint32_t, step->operands.count);
  for (uint32_t i = 0; i < step->operands.count; i++)
    copy.operands.items[i] = map[step->operands.items[i]];
  builder->place = step->place;
  return copy;
}

// `open` holds the latest part of each block, loop and switch that has not closed.
static void link_part(Arena *scratch, Numbers *open, Step *steps, uint32_t position) {
  Step *step = &steps[position];
  step->next = NONE;
  step->opener = position;
  if (step_ends_region(step->kind)) {
    Step *previous = &steps[open->items[--open->count]];
    previous->next = position;
    step->opener = previous->opener;
  }
  if (step_opens(step->kind) || step->kind == STEP_CASE)
    ARRAY_PUSH(scratch, open, position);
}

void builder_finish(Builder *builder, Routine *routine) {
  // While the steps are copied, each old one's `next` holds its new position.
  Step *old = builder->steps.items;
  uint32_t count = 0;
  size_t operand_count = 0;
  for (uint32_t i = 0; i < builder->steps.count; i++) {
    if (old[i].kind != STEP_NOTHING) {
      old[i].next = count++;
      operand_count += old[i].operands.count;
    }
  }
  Arena memory = {0};
  Step *steps = arena_allocate(&memory, count * sizeof(Step) + operand_count * sizeof(uint32_t));
  uint32_t *operands = (uint32_t *)(steps + count);
  Numbers open = {0};
  for (uint32_t i = 0; i < builder->steps.count; i++) {
    if (old[i].kind == STEP_NOTHING)
      continue;
    Step *step = &steps[old[i].next];
    *step = old[i];
    step->operands = (Numbers){.items = operands, .count = old[i].operands.count};
    for (uint32_t k = 0; k < step->operands.count; k++)
      *operands++ = old[old[i].operands.items[k]].next;
    link_part(builder->module->scratch, &open, steps, old[i].next);
  }
  arena_free(&routine->memory);
  routine->memory = memory;
  routine->steps = (Steps){.items = steps, .count = count};
  builder->module->spare = (Steps){.items = old, .capacity = builder->steps.capacity};
  builder->steps = (Steps){0};
}

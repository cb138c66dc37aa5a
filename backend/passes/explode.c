// Go keeps a struct of more than four fields or words in memory and copies it whole, which stalls the processor just
// after its fields have been written. So such a record gets a variable for each field, and goes to and from a Vec or a
// Ref field by field. `v[i] = P(..v[i], x: 1)` then stores only `x`, and a walk over a list of records
// loads only the fields that it uses.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

typedef struct {
  Builder builder;
  Steps steps;
  uint32_t *map;
  Numbers *parts;       // By step: for an exploded variable, those of its fields.
  uint32_t *copies;     // By step: for a record that is read from a cell, the same record made of loads; else 0.
  bool *is_taken_apart; // By step: whether some use wants its fields.
  bool *is_stored;      // By step: whether it goes into a Vec as it is, and so is read whole in any case.
  uint32_t last_effect; // The latest new step that may write memory or steer control.
} Exploder;

static bool is_bulky(const Module *module, uint32_t number) {
  const Type *type = module_type(module, number);
  return type->shape == SHAPE_STRUCT && type->words > REGISTER_WORDS;
}

static Numbers field_types(const Builder *builder, uint32_t type) {
  return module_type(builder->module, type)->constructors.items[0].fields;
}

static uint32_t field_of(Builder *builder, uint32_t value, uint32_t field) {
  const Step *whole = builder_step(builder, value);
  return whole->kind == STEP_CONSTRUCT ? whole->operands.items[field] : builder_field(builder, value, 0, field);
}

static uint32_t whole_of(Exploder *exploder, uint32_t old) {
  if (exploder->parts[old].count == 0)
    return exploder->map[old];
  return builder_construct(&exploder->builder, exploder->steps.items[old].type, 0, exploder->parts[old]);
}

static Numbers explode_variable(Builder *builder, Step variable) {
  const Numbers types = field_types(builder, variable.type),
                parts = numbers_filled(builder->module->scratch, types.count, 0);
  for (uint32_t i = 0; i < types.count; i++) {
    if (types.items[i] == builder->module->types.unit) {
      parts.items[i] = builder_unit(builder);
      continue;
    }
    uint32_t first = variable.operands.count > 0 ? field_of(builder, variable.operands.items[0], i) : NONE;
    parts.items[i] =
        builder_value(builder, STEP_VARIABLE, types.items[i], 0, (Numbers){.items = &first, .count = first != NONE});
    builder_step(builder, parts.items[i])->name = variable.name;
  }
  return parts;
}

// Copies the sets before a jump, which must stay together. Gives the position of the last.
static uint32_t explode_sets(Exploder *exploder, uint32_t position) {
  Builder *builder = &exploder->builder;
  Numbers pairs = {0};
  for (; exploder->steps.items[position].kind == STEP_SET; position++) {
    const uint32_t *operands = exploder->steps.items[position].operands.items;
    const Numbers parts = exploder->parts[operands[0]];
    const uint32_t whole = whole_of(exploder, operands[1]);
    for (uint32_t i = 0; i < (parts.count > 0 ? parts.count : 1); i++) {
      const uint32_t variable = parts.count > 0 ? parts.items[i] : exploder->map[operands[0]];
      if (builder_step(builder, variable)->kind != STEP_VARIABLE)
        continue;
      const uint32_t value = parts.count > 0 ? field_of(builder, whole, i) : whole;
      if (value != variable)
        builder_add_pair(builder, &pairs, variable, value);
    }
  }
  for (uint32_t i = 0; i < pairs.count; i += 2)
    builder_statement(builder, STEP_SET, 0, OPERANDS(pairs.items[i], pairs.items[i + 1]));
  return position - 1;
}

// A Ref to what the primitive reads or writes.
static uint32_t add_target(Builder *builder, const Step *access, uint32_t type) {
  if (access->index == PRIMITIVE_REF_GET || access->index == PRIMITIVE_REF_SET)
    return access->operands.items[access->operands.count - 1];
  return builder_value(builder, STEP_SLOT, types_derive(&builder->module->types, SHAPE_REF, type), 0,
                       OPERANDS(access->operands.items[0], access->operands.items[1]));
}

static uint32_t explode_read(Builder *builder, uint32_t type, uint32_t target) {
  const Numbers types = field_types(builder, type), fields = numbers_filled(builder->module->scratch, types.count, 0);
  for (uint32_t i = 0; i < types.count; i++)
    fields.items[i] = types.items[i] == builder->module->types.unit
                          ? builder_unit(builder)
                          : builder_value(builder, STEP_LOAD, types.items[i], i, OPERANDS(target));
  return builder_construct(builder, type, 0, fields);
}

static bool is_still_there(const Exploder *exploder, uint32_t value, uint32_t target, uint32_t field) {
  const Builder *builder = &exploder->builder;
  const Step *load = builder_step(builder, value);
  if (load->kind != STEP_LOAD || load->index != field || value < exploder->last_effect)
    return false;
  const Step *from = builder_step(builder, load->operands.items[0]), *to = builder_step(builder, target);
  return from == to ||
         (from->kind == STEP_SLOT && to->kind == STEP_SLOT && from->operands.items[0] == to->operands.items[0] &&
          from->operands.items[1] == to->operands.items[1]);
}

static void explode_write(Exploder *exploder, const Step *write, uint32_t value) {
  Builder *builder = &exploder->builder;
  const Step record = *builder_step(builder, value);
  const uint32_t target = add_target(builder, write, record.type);
  for (uint32_t i = 0; i < record.operands.count; i++) {
    const uint32_t field = record.operands.items[i];
    if (builder_step(builder, field)->type != builder->module->types.unit &&
        !is_still_there(exploder, field, target, i))
      builder_statement(builder, STEP_STORE, i, OPERANDS(target, field));
  }
}

static uint32_t explode_step(Exploder *exploder, Step step, uint32_t position) {
  Builder *builder = &exploder->builder;
  const Module *module = builder->module;
  const uint32_t primitive = step.kind == STEP_PRIMITIVE ? step.index : NONE;
  if (step.kind == STEP_VARIABLE && is_bulky(module, step.type) && !step.may_be_unset) {
    exploder->parts[position] = explode_variable(builder, step);
    return NONE;
  }
  const bool selects = step.kind == STEP_FIELD || step.kind == STEP_LOAD;
  const uint32_t holder = selects ? builder_step(builder, step.operands.items[0])->type : NONE;
  if (step.kind == STEP_FIELD && is_bulky(module, holder)) {
    const uint32_t copy = exploder->copies[exploder->steps.items[position].operands.items[0]];
    return field_of(builder, copy != 0 ? copy : step.operands.items[0], step.index);
  }
  if (selects && type_is_boxed(module_type(module, holder)) && is_bulky(module, step.type) &&
      exploder->is_taken_apart[position]) {
    const uint32_t address = builder_address(builder, step.operands.items[0], step.constructor, step.index);
    exploder->copies[position] = explode_read(builder, step.type, address);
  }
  if ((primitive == PRIMITIVE_VEC_GET || primitive == PRIMITIVE_REF_GET) && is_bulky(module, step.type) &&
      exploder->is_taken_apart[position] && !exploder->is_stored[position])
    return explode_read(builder, step.type, add_target(builder, &step, step.type));
  if (primitive == PRIMITIVE_VEC_SET || primitive == PRIMITIVE_REF_SET) {
    const uint32_t value = step.operands.items[primitive == PRIMITIVE_VEC_SET ? 2 : 0];
    if (builder_step(builder, value)->kind == STEP_CONSTRUCT && is_bulky(module, builder_step(builder, value)->type)) {
      explode_write(exploder, &step, value);
      return NONE;
    }
  }
  return builder_push(builder, step);
}

static void explode_routine(Exploder *exploder, Routine *routine) {
  Builder *builder = &exploder->builder;
  Arena *arena = builder->module->scratch;
  const Steps steps = exploder->steps = routine->steps;
  exploder->map = ARENA_NEW(arena, uint32_t, steps.count);
  exploder->parts = ARENA_NEW(arena, Numbers, steps.count);
  exploder->copies = ARENA_NEW(arena, uint32_t, steps.count);
  exploder->is_taken_apart = ARENA_NEW(arena, bool, steps.count);
  exploder->is_stored = ARENA_NEW(arena, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step_is_primitive(step, PRIMITIVE_VEC_SET))
      exploder->is_stored[step->operands.items[2]] = true;
    if ((step->kind == STEP_FIELD || step->kind == STEP_SET || step->kind == STEP_VARIABLE) && step->operands.count > 0)
      exploder->is_taken_apart[step->operands.items[step->operands.count - 1]] = true;
  }
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step step = builder_translate(builder, &steps.items[i], exploder->map);
    if (step.kind == STEP_SET) {
      i = explode_sets(exploder, i);
      continue;
    }
    for (uint32_t k = 0; k < step.operands.count; k++)
      step.operands.items[k] = whole_of(exploder, steps.items[i].operands.items[k]);
    exploder->map[i] = explode_step(exploder, step, i);
    if (step_has_effect(&step) && step.kind != STEP_CHECK)
      exploder->last_effect = builder->steps.count;
  }
  sweep_steps(arena, builder->steps);
  builder_finish(builder, routine);
}

void pass_explode(Module *module, Routine *routine) {
  bool has_bulky = false;
  for (uint32_t i = 0; i < routine->steps.count; i++)
    has_bulky |= is_bulky(module, routine->steps.items[i].type);
  if (has_bulky && routine->is_hot)
    explode_routine(&(Exploder){.builder = {.module = module}}, routine);
}

#include "backend/code/cells.h"

// With tiny thresholds no cell is flat, so that the lists of Ints in generated programs are reused and not pooled.
enum { MOST_CELLS = 200, MOST_FLAT_FIELDS = THRESHOLD(WIDE, 0) };

uint32_t cells_constructor(const Module *module, uint32_t list) {
  return module_type(module, list)->constructors.items[0].fields.count == 0;
}

static Numbers fields_of(const Module *module, uint32_t list) {
  return module_type(module, list)->constructors.items[cells_constructor(module, list)].fields;
}

uint32_t cells_type_link(const Module *module, uint32_t type) {
  const Type *about = module_type(module, type);
  if (about->shape != SHAPE_POINTER || about->constructors.count != 2 || fields_of(module, type).count > WIDE)
    return NONE;
  const Numbers fields = fields_of(module, type);
  uint32_t link = NONE;
  for (uint32_t i = 0; i < fields.count; i++) {
    if (fields.items[i] == type && link != NONE)
      return NONE;
    link = fields.items[i] == type ? i : link;
  }
  return link;
}

bool cells_are_flat(const Module *module, uint32_t list) {
  const Numbers fields = fields_of(module, list);
  for (uint32_t i = 0; i < fields.count; i++)
    if (fields.items[i] != list && module_type(module, fields.items[i])->has_pointers)
      return false;
  return fields.count <= MOST_FLAT_FIELDS;
}

uint32_t cells_link(const Module *module, const Step *step) {
  const bool makes = (step->kind == STEP_CONSTRUCT || step->kind == STEP_ALLOCATE) && step->operands.count > 0;
  return makes ? cells_type_link(module, step->type) : NONE;
}

bool cells_is_tail(const Module *module, Steps steps, const Step *step) {
  return (step->kind == STEP_FIELD || step->kind == STEP_LOAD) &&
         step->type == steps.items[step->operands.items[0]].type && cells_type_link(module, step->type) != NONE;
}

uint32_t cells_extension(const Module *module, Steps steps, const Step *update) {
  const uint32_t list = update->operands.items[0], value = update->operands.items[1];
  const Step *cell = &steps.items[value];
  const uint32_t link = cells_link(module, cell);
  if (link == NONE)
    return NONE;
  const bool extends =
      update->kind == STEP_LINK ? update->operands.items[2] == value : cell->operands.items[link] == list;
  return extends ? value : NONE;
}

bool cells_has_source(const Module *module, const Step *cell) {
  return cell->operands.count > module_type(module, cell->type)->constructors.items[cell->constructor].fields.count;
}

bool cells_is_overwritten(const Module *module, Steps steps, const Step *step, uint32_t operand) {
  return step->kind == STEP_ALLOCATE && operand + 1 == step->operands.count && cells_has_source(module, step) &&
         steps.items[step->operands.items[operand]].type == step->type;
}

bool cells_are_few(const Module *module, Steps steps) {
  uint32_t cells = 0;
  for (uint32_t i = 0; i < steps.count; i++)
    cells += cells_link(module, &steps.items[i]) != NONE;
  return cells > 0 && cells <= MOST_CELLS;
}

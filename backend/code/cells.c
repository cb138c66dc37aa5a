#include "backend/code/cells.h"

enum { MOST_CELLS = 200 };

static Numbers fields_of(const Module *module, const Step *cell) {
  return module_type(module, cell->type)->constructors.items[cell->constructor].fields;
}

uint32_t cells_link(const Module *module, const Step *step) {
  if ((step->kind != STEP_CONSTRUCT && step->kind != STEP_ALLOCATE) ||
      module_type(module, step->type)->shape != SHAPE_POINTER || step->operands.count > WIDE)
    return NONE;
  const Numbers fields = fields_of(module, step);
  uint32_t link = NONE;
  for (uint32_t i = 0; i < fields.count; i++) {
    if (fields.items[i] == step->type && link != NONE)
      return NONE;
    link = fields.items[i] == step->type ? i : link;
  }
  return link;
}

bool cells_has_source(const Module *module, const Step *cell) {
  return cell->operands.count > fields_of(module, cell).count;
}

uint32_t cells_extension(const Module *module, Steps steps, const Step *set) {
  const uint32_t variable = set->operands.items[0], value = set->operands.items[1];
  const Step *step = &steps.items[value];
  if (steps.items[variable].operands.count == 0)
    return NONE;
  if (step->kind == STEP_ADDRESS)
    return cells_link(module, &steps.items[step->operands.items[0]]) != NONE ? step->operands.items[0] : NONE;
  const uint32_t link = cells_link(module, step);
  return link != NONE && step->operands.items[link] == variable ? value : NONE;
}

bool cells_is_hole(const Module *module, const Step *step) {
  return step->type >= module->program->types.count && module_type(module, step->type)->shape == SHAPE_REF;
}

bool cells_are_few(const Module *module, Steps steps) {
  uint32_t cells = 0;
  for (uint32_t i = 0; i < steps.count; i++)
    cells += cells_link(module, &steps.items[i]) != NONE;
  return cells > 0 && cells <= MOST_CELLS;
}

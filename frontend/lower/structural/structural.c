#include "frontend/lower/structural/structural.h"

void structural_write(Writer *writer, const Impl *impl) {
  switch (writer->lowering->program->traits.items[impl->trait].derivation) {
  case DERIVATION_NONE: break;
  case DERIVATION_EQUAL: structural_write_equal(writer, impl); break;
  case DERIVATION_COMPARE: structural_write_compare(writer, impl); break;
  case DERIVATION_HASH: structural_write_hash(writer, impl); break;
  case DERIVATION_SHOW: structural_write_show(writer, impl); break;
  case DERIVATION_ENCODE: structural_write_encode(writer, impl); break;
  case DERIVATION_DECODE: structural_write_decode(writer, impl); break;
  }
}

ConstructorNames structural_names(const Writer *writer, const Impl *impl, uint32_t constructor) {
  const Type *type = &writer->lowering->types.items[impl->type];
  if (type->kind != CORE_DATA)
    return (ConstructorNames){.name = TEXT("")};
  return writer->lowering->program->data.items[type->index].names.constructors.items[constructor];
}

uint32_t structural_row_type(const Writer *writer, uint32_t row) {
  return writer->lowering->program->rows.items[row].type;
}

uint32_t structural_call(Writer *writer, uint32_t row, uint32_t result, Numbers arguments) {
  Use *use = ARENA_NEW(writer->arena, Use, 1);
  *use = (Use){.kind = CORE_USE_METHOD, .rows = numbers_filled(writer->arena, 1, row)};
  return draft_method_call(writer, use, result, arguments);
}

void structural_by_constructor(Writer *writer, const Impl *impl, uint32_t value, ConstructorWriter *write) {
  if (impl->field_rows.count == 1) {
    write(writer, impl, 0, value);
    return;
  }
  draft_switch(writer, value);
  for (uint32_t i = 0; i < impl->field_rows.count; i++)
    write(writer, impl, i, draft_case(writer, i));
  draft_close_switch(writer, true);
}

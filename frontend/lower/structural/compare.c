// `equal`, `compare` and `hash`. Each is at most three regions deep. The first two end in a tail call on the last
// field, so they walk a list of any length in a loop.
#include "frontend/lower/structural/structural.h"

enum { LEFT = 0, RIGHT = 1 }; // The parameters. `hash` has only the first.

static bool has_primitive_equality(uint32_t type) {
  return type == CORE_INT || type == CORE_FLOAT || type == CORE_CHAR || type == CORE_BYTE || type == CORE_TEXT;
}

// Returns the result for the first pair of fields that differ, or for the last pair.
static void compare_fields(Writer *writer, Numbers rows, bool ordering, uint32_t left_subject, uint32_t right_subject) {
  const uint32_t zero = ordering ? draft_int(writer, 0) : NONE;
  uint32_t result = ordering ? zero : draft_bool(writer, true);
  for (uint32_t i = 0; i < rows.count; i++) {
    if (i > 0) {
      draft_if(writer, ordering ? draft_primitive(writer, PRIMITIVE_EQUAL, CORE_BOOL, OPERANDS(result, zero)) : result,
               false);
      draft_return(writer, result);
      draft_close_switch(writer, false);
    }
    const uint32_t type = structural_row_type(writer, rows.items[i]);
    const uint32_t left = draft_field(writer, type, i, left_subject);
    const uint32_t right = draft_field(writer, type, i, right_subject);
    result = !ordering && has_primitive_equality(type)
                 ? draft_primitive(writer, PRIMITIVE_EQUAL, CORE_BOOL, OPERANDS(left, right))
                 : structural_call(writer, rows.items[i], ordering ? CORE_INT : CORE_BOOL, OPERANDS(left, right));
  }
  draft_return(writer, result);
}

// Opens the arm of LEFT for a constructor, and compares the fields if RIGHT has that one too. Goes on if it has not.
static void compare_constructor(Writer *writer, const Impl *impl, bool ordering, uint32_t constructor) {
  const uint32_t left = draft_case(writer, constructor);
  draft_switch(writer, RIGHT);
  compare_fields(writer, impl->field_rows.items[constructor], ordering, left, draft_case(writer, constructor));
  draft_close_switch(writer, false);
}

void structural_write_equal(Writer *writer, const Impl *impl) {
  if (impl->field_rows.count == 1) {
    compare_fields(writer, impl->field_rows.items[0], false, LEFT, RIGHT);
    return;
  }
  const uint32_t unequal = draft_bool(writer, false);
  draft_switch(writer, LEFT);
  for (uint32_t i = 0; i < impl->field_rows.count; i++) {
    compare_constructor(writer, impl, false, i);
    draft_return(writer, unequal);
  }
  draft_close_switch(writer, true);
}

// The position of the constructor of LEFT, unless RIGHT has the same and the function returns; or that of RIGHT.
static uint32_t write_position(Writer *writer, const Impl *impl, uint32_t side) {
  const uint32_t block = draft_block(writer, CORE_INT);
  draft_switch(writer, side);
  for (uint32_t i = 0; i < impl->field_rows.count; i++) {
    if (side == LEFT)
      compare_constructor(writer, impl, true, i);
    else
      draft_case(writer, i);
    draft_exit(writer, block, draft_int(writer, i));
  }
  draft_close_switch(writer, true);
  return draft_join(writer, block);
}

void structural_write_compare(Writer *writer, const Impl *impl) {
  if (impl->field_rows.count == 1) {
    compare_fields(writer, impl->field_rows.items[0], true, LEFT, RIGHT);
    return;
  }
  const uint32_t left = write_position(writer, impl, LEFT), right = write_position(writer, impl, RIGHT);
  draft_if(writer, draft_primitive(writer, PRIMITIVE_LESS, CORE_BOOL, OPERANDS(left, right)), true);
  draft_return(writer, draft_int(writer, -1));
  draft_close_switch(writer, false);
  draft_return(writer, draft_int(writer, 1));
}

// Mixes the constructor's position, if the type has several, and then each field.
static void hash_constructor(Writer *writer, const Impl *impl, uint32_t constructor, uint32_t subject) {
  const Numbers rows = impl->field_rows.items[constructor];
  uint32_t mixed = impl->field_rows.count > 1 || rows.count == 0 ? draft_int(writer, constructor) : NONE;
  for (uint32_t i = 0; i < rows.count; i++) {
    const uint32_t field = draft_field(writer, structural_row_type(writer, rows.items[i]), i, subject);
    const uint32_t hash = structural_call(writer, rows.items[i], CORE_INT, OPERANDS(field));
    mixed = mixed == NONE ? hash : draft_primitive(writer, PRIMITIVE_HASH_MIX, CORE_INT, OPERANDS(mixed, hash));
  }
  draft_return(writer, mixed);
}

void structural_write_hash(Writer *writer, const Impl *impl) {
  structural_by_constructor(writer, impl, LEFT, hash_constructor);
}

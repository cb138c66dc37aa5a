// The bodies of structural `equal`, `compare` and `showTo`. Each is linear in its type and at most three regions deep.
// The first two end in a tail call on the last field, so they walk a list of any length in a loop.
#include "frontend/lower/body/body.h"

// The parameters of `equal` and `compare`, and of `showTo`.
enum { LEFT = 0, RIGHT = 1, OUT = 0, SHOWN = 1 };

static uint32_t row_type(const Writer *writer, uint32_t row) {
  return writer->lowering->program->rows.items[row].type;
}

static uint32_t call_method(Writer *writer, uint32_t row, uint32_t result, uint32_t first, uint32_t second) {
  Use *use = ARENA_NEW(writer->arena, Use, 1);
  *use = (Use){.kind = CORE_USE_METHOD, .rows = numbers_filled(writer->arena, 1, row)};
  return draft_method_call(writer, use, result, OPERANDS(first, second));
}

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
    const uint32_t type = row_type(writer, rows.items[i]);
    const uint32_t left = draft_field(writer, type, i, left_subject);
    const uint32_t right = draft_field(writer, type, i, right_subject);
    result = !ordering && has_primitive_equality(type)
                 ? draft_primitive(writer, PRIMITIVE_EQUAL, CORE_BOOL, OPERANDS(left, right))
                 : call_method(writer, rows.items[i], ordering ? CORE_INT : CORE_BOOL, left, right);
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

static void write_equal(Writer *writer, const Impl *impl) {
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

static void write_compare(Writer *writer, const Impl *impl) {
  const uint32_t left = write_position(writer, impl, LEFT), right = write_position(writer, impl, RIGHT);
  draft_if(writer, draft_primitive(writer, PRIMITIVE_LESS, CORE_BOOL, OPERANDS(left, right)), true);
  draft_return(writer, draft_int(writer, -1));
  draft_close_switch(writer, false);
  draft_return(writer, draft_int(writer, 1));
}

static uint32_t add_text(Writer *writer, Text text) {
  const uint32_t literal = draft_literal(writer, (Literal){.kind = LITERAL_TEXT, .text = text});
  return draft_primitive(writer, PRIMITIVE_BUFFER_ADD, CORE_UNIT, OPERANDS(literal, OUT));
}

static void show_constructor(Writer *writer, ConstructorNames names, Numbers rows, uint32_t subject) {
  for (uint32_t i = 0; i < rows.count; i++) {
    const Text name = i == 0 ? names.name : TEXT(""), label = names.labels.count > 0 ? names.labels.items[i] : TEXT("");
    add_text(writer, text_format(writer->arena, "%.*s%s%.*s%s", TEXT_ARGUMENTS(name), i == 0 ? "(" : ", ",
                                 TEXT_ARGUMENTS(label), label.length > 0 ? ": " : ""));
    call_method(writer, rows.items[i], CORE_UNIT, OUT,
                draft_field(writer, row_type(writer, rows.items[i]), i, subject));
  }
  draft_return(writer, add_text(writer, rows.count == 0 ? names.name : TEXT(")")));
}

static void write_show(Writer *writer, const Impl *impl) {
  const Type *type = &writer->lowering->types.items[impl->type];
  const ConstructorNames tuple = {.name = TEXT("")};
  const ConstructorNames *names =
      type->kind == CORE_DATA ? writer->lowering->program->data.items[type->index].names.constructors.items : &tuple;
  if (type->kind != CORE_DATA || impl->field_rows.count == 1) {
    show_constructor(writer, names[0], impl->field_rows.items[0], SHOWN);
    return;
  }
  draft_switch(writer, SHOWN);
  for (uint32_t i = 0; i < impl->field_rows.count; i++)
    show_constructor(writer, names[i], impl->field_rows.items[i], draft_case(writer, i));
  draft_close_switch(writer, true);
}

void write_structural_method(Writer *writer, const Impl *impl) {
  const CheckedProgram *program = writer->lowering->program;
  const bool ordering = impl->trait == program->prelude.ord;
  if (impl->trait == program->prelude.show)
    write_show(writer, impl);
  else if (impl->field_rows.count == 1)
    compare_fields(writer, impl->field_rows.items[0], ordering, LEFT, RIGHT);
  else if (ordering)
    write_compare(writer, impl);
  else
    write_equal(writer, impl);
}

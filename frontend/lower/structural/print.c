// `showTo` and `encodeTo`, which differ only in the text that they put around the fields.
#include "frontend/lower/structural/structural.h"

enum { OUT = 0, VALUE = 1 }; // The parameters.

// The text for one constructor. A label stands between `before_label` and `after_label`.
typedef struct {
  Text opening, closing;
  const char *separator, *before_label, *after_label;
} Punctuation;

static uint32_t add_text(Writer *writer, Text text) {
  if (text.length == 0)
    return draft_unit(writer);
  const uint32_t literal = draft_literal(writer, (Literal){.kind = LITERAL_TEXT, .text = text});
  return draft_primitive(writer, PRIMITIVE_BUFFER_ADD, CORE_UNIT, OPERANDS(literal, OUT));
}

static void print_fields(Writer *writer, Punctuation marks, Texts labels, Numbers rows, uint32_t subject) {
  Text pending = marks.opening;
  for (uint32_t i = 0; i < rows.count; i++) {
    if (labels.count > 0)
      pending = text_format(writer->arena, "%.*s%s%.*s%s", TEXT_ARGUMENTS(pending), marks.before_label,
                            TEXT_ARGUMENTS(labels.items[i]), marks.after_label);
    add_text(writer, pending);
    const uint32_t field = draft_field(writer, structural_row_type(writer, rows.items[i]), i, subject);
    structural_call(writer, rows.items[i], CORE_UNIT, OPERANDS(OUT, field));
    pending = text_of(marks.separator);
  }
  draft_return(writer, add_text(writer, marks.closing));
}

static void show_constructor(Writer *writer, const Impl *impl, uint32_t constructor, uint32_t subject) {
  const ConstructorNames names = structural_names(writer, impl, constructor);
  const Numbers rows = impl->field_rows.items[constructor];
  const Punctuation marks = {.opening = text_format(writer->arena, "%.*s(", TEXT_ARGUMENTS(names.name)),
                             .closing = rows.count == 0 ? names.name : TEXT(")"),
                             .separator = ", ",
                             .before_label = "",
                             .after_label = ": "};
  print_fields(writer, marks, names.labels, rows, subject);
}

// Names and labels are identifiers, which JSON need not escape.
static void encode_constructor(Writer *writer, const Impl *impl, uint32_t constructor, uint32_t subject) {
  Arena *arena = writer->arena;
  const ConstructorNames names = structural_names(writer, impl, constructor);
  const Numbers rows = impl->field_rows.items[constructor];
  Punctuation marks = {TEXT(""), TEXT(""), .separator = ",", .before_label = "\"", .after_label = "\":"};
  if (names.labels.count > 0 || rows.count > 1) {
    marks.opening = names.labels.count > 0 ? TEXT("{") : TEXT("[");
    marks.closing = names.labels.count > 0 ? TEXT("}") : TEXT("]");
  }
  if (rows.count == 0) {
    marks.closing = text_format(arena, "\"%.*s\"", TEXT_ARGUMENTS(names.name));
  } else if (impl->field_rows.count > 1) {
    marks.opening = text_format(arena, "{\"%.*s\":%.*s", TEXT_ARGUMENTS(names.name), TEXT_ARGUMENTS(marks.opening));
    marks.closing = text_format(arena, "%.*s}", TEXT_ARGUMENTS(marks.closing));
  }
  print_fields(writer, marks, names.labels, rows, subject);
}

void structural_write_show(Writer *writer, const Impl *impl) {
  structural_by_constructor(writer, impl, VALUE, show_constructor);
}

void structural_write_encode(Writer *writer, const Impl *impl) {
  structural_by_constructor(writer, impl, VALUE, encode_constructor);
}

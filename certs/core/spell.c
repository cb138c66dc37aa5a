#include "certs/core/spell.h"

#include "base/code/primitive.h"
#include "base/code/spelling.h"

void spell_key(Buffer *out, const char *key) {
  if (out->length > 0 && out->bytes[out->length - 1] != '\n')
    buffer_add_byte(out, '\n');
  buffer_add_string(out, key);
  buffer_add_byte(out, ':');
}

void spell_document(Buffer *out) {
  buffer_add_string(out, "\n---\n");
}

void spell_table(Buffer *out, const char *key, uint32_t row_count) {
  spell_key(out, key);
  spell_keyword(out, row_count == 0 ? "\"\"" : "|");
}

void spell_row(Buffer *out, uint32_t number) {
  buffer_add_string(out, "\n  ");
  buffer_add_number(out, number);
}

void spell_keyword(Buffer *out, const char *keyword) {
  buffer_add_byte(out, ' ');
  buffer_add_string(out, keyword);
}

void spell_number(Buffer *out, uint32_t number) {
  buffer_add_byte(out, ' ');
  buffer_add_number(out, number);
}

void spell_optional(Buffer *out, uint32_t number) {
  if (number == NONE)
    spell_keyword(out, "-");
  else
    spell_number(out, number);
}

void spell_numbers(Buffer *out, Numbers numbers) {
  for (uint32_t i = 0; i < numbers.count; i++)
    spell_number(out, numbers.items[i]);
}

void spell_word(Buffer *out, Text text) {
  buffer_add_byte(out, ' ');
  word_encode(out, text);
}

void spell_group(Buffer *out, Numbers numbers) {
  buffer_add_byte(out, ';');
  spell_numbers(out, numbers);
}

void spell_body(Buffer *out, Body body) {
  for (const Node *node = body.items; node < body.items + body.count; node++) {
    buffer_add(out, node == body.items ? TEXT(" ") : TEXT("; "));
    buffer_add(out, node_operation_name(node->operation));
    if (node_has_type(node->operation)) {
      buffer_add_string(out, " t");
      buffer_add_number(out, node->type);
    }
    if (node_has_index(node->operation)) {
      buffer_add_string(out, " @");
      if (node->operation == NODE_PRIMITIVE)
        buffer_add(out, primitive_name((Primitive)node->index));
      else
        buffer_add_number(out, node->index);
    }
    spell_numbers(out, node->operands);
  }
}

void spell_type(Buffer *out, CoreTypeKind kind, uint32_t index, Numbers children) {
  buffer_add_byte(out, ' ');
  buffer_add(out, names_type_keyword(kind));
  if (kind == CORE_DATA || kind == CORE_EXTERN)
    spell_number(out, index);
  spell_numbers(out, children);
}

void spell_end(Buffer *out, uint32_t count) {
  spell_key(out, "end");
  spell_number(out, count);
  buffer_add_byte(out, '\n');
}

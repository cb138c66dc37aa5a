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

enum { MOST_DIGITS = 10 };

// Bodies and numbers are most of a bundle, so they are put straight into room that is reserved once.
static char *make_room(Buffer *out, size_t length) {
  if (out->length + length >= out->capacity)
    buffer_reserve(out, length);
  return out->bytes + out->length;
}

static char *put_text(char *at, Text text) {
  memcpy(at, text.bytes, text.length);
  return at + text.length;
}

static inline char *put_number(char *at, uint32_t number) {
  char *end = at + 1;
  for (uint32_t rest = number; rest >= 10; rest /= 10)
    end++;
  for (char *digit = end - 1; digit > at; digit--, number /= 10)
    *digit = (char)('0' + number % 10);
  *at = (char)('0' + number);
  return end;
}

static char *put_numbers(char *at, Numbers numbers) {
  for (uint32_t i = 0; i < numbers.count; i++)
    at = put_number(put_text(at, TEXT(" ")), numbers.items[i]);
  return at;
}

void spell_number(Buffer *out, uint32_t number) {
  char *at = put_text(make_room(out, 1 + MOST_DIGITS), TEXT(" "));
  out->length = (size_t)(put_number(at, number) - out->bytes);
}

void spell_optional(Buffer *out, uint32_t number) {
  if (number == NONE)
    spell_keyword(out, "-");
  else
    spell_number(out, number);
}

void spell_numbers(Buffer *out, Numbers numbers) {
  char *at = make_room(out, (size_t)numbers.count * (1 + MOST_DIGITS));
  out->length += (size_t)(put_numbers(at, numbers) - at);
}

void spell_word(Buffer *out, Text text) {
  buffer_add_byte(out, ' ');
  word_encode(out, text);
}

void spell_group(Buffer *out, Numbers numbers) {
  buffer_add_byte(out, ';');
  spell_numbers(out, numbers);
}

static void spell_node(Buffer *out, const Node *node) {
  const Text name = node_operation_name(node->operation);
  const Text primitive = node->operation == NODE_PRIMITIVE ? primitive_name((Primitive)node->index) : TEXT("");
  const size_t numbers = 2 + (size_t)node->operands.count;
  char *at = make_room(out, 1 + name.length + primitive.length + numbers * (2 + MOST_DIGITS));
  at = put_text(put_text(at, TEXT(" ")), name);
  if (node_has_type(node->operation))
    at = put_number(put_text(at, TEXT(" t")), node->type);
  if (node->operation == NODE_PRIMITIVE)
    at = put_text(put_text(at, TEXT(" @")), primitive);
  else if (node_has_index(node->operation))
    at = put_number(put_text(at, TEXT(" @")), node->index);
  out->length = (size_t)(put_numbers(at, node->operands) - out->bytes);
}

void spell_body(Buffer *out, Body body) {
  for (uint32_t i = 0; i < body.count; i++) {
    if (i > 0)
      buffer_add_byte(out, ';');
    spell_node(out, &body.items[i]);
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

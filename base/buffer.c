#include "base/buffer.h"

#include <stdio.h>

void buffer_reserve(Buffer *buffer, size_t extra) {
  if (buffer->length + extra < buffer->capacity)
    return;
  const size_t capacity = buffer->capacity + buffer->length + extra + 32;
  buffer->bytes = arena_grow(buffer->arena, buffer->bytes, buffer->capacity, capacity);
  buffer->capacity = capacity;
}

void buffer_add_number(Buffer *buffer, uint64_t number) {
  enum { MOST_DIGITS = 20 };
  if (buffer->length + MOST_DIGITS >= buffer->capacity)
    buffer_reserve(buffer, MOST_DIGITS);
  size_t digits = 1;
  for (uint64_t power = 10; digits < MOST_DIGITS && number >= power; power *= 10)
    digits++;
  char *next = buffer->bytes + buffer->length + digits;
  buffer->length += digits;
  for (; number >= 10; number /= 10)
    *--next = (char)('0' + number % 10);
  *--next = (char)('0' + number);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(buffer, format, arguments);
  va_end(arguments);
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  buffer_reserve(buffer, 0);
  const size_t room = buffer->capacity - buffer->length;
  const int written = vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
  const size_t length = written < 0 ? 0 : (size_t)written;
  if (length >= room) {
    buffer_reserve(buffer, length);
    vsnprintf(buffer->bytes + buffer->length, length + 1, format, again);
  }
  buffer->length += length;
  va_end(again);
}

void buffer_format_item(Buffer *list, const char *format, ...) {
  if (list->length > 0)
    buffer_add_string(list, ", ");
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(list, format, arguments);
  va_end(arguments);
}

Text buffer_text(Buffer *buffer) {
  buffer_reserve(buffer, 0);
  buffer->bytes[buffer->length] = '\0';
  return (Text){buffer->bytes, buffer->length};
}

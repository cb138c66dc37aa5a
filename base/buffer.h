// A growing string in an arena. Start one as `Buffer buffer = {.arena = arena};`.
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/text.h"

#include <stdarg.h>
#include <string.h>

typedef struct {
  Arena *arena;
  char *bytes;
  size_t length, capacity;
} Buffer;

// Makes room for more than `extra` further bytes.
void buffer_reserve(Buffer *buffer, size_t extra);

static inline void buffer_add(Buffer *buffer, Text text) {
  if (buffer->length + text.length >= buffer->capacity)
    buffer_reserve(buffer, text.length);
  if (text.length > 0)
    memcpy(buffer->bytes + buffer->length, text.bytes, text.length);
  buffer->length += text.length;
}

static inline void buffer_add_string(Buffer *buffer, const char *string) {
  buffer_add(buffer, (Text){string, strlen(string)});
}

static inline void buffer_add_byte(Buffer *buffer, char byte) {
  buffer_add(buffer, (Text){&byte, 1});
}

// In decimal; several times faster than `buffer_format`.
void buffer_add_number(Buffer *buffer, uint64_t number);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
// Formats the next item of the list that the buffer holds, after a comma unless it is empty so far.
void buffer_format_item(Buffer *list, const char *format, ...) __attribute__((format(printf, 2, 3)));
// The contents, followed by a NUL. Valid until the buffer next changes.
Text buffer_text(Buffer *buffer);

#endif

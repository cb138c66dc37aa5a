#include "base/text.h"

#include "base/buffer.h"

#include <string.h>

Text text_slice(Text text, size_t start, size_t end) {
  return start == end ? TEXT("") : (Text){text.bytes + start, end - start};
}

bool text_starts_with(Text text, Text prefix) {
  return text.length >= prefix.length && text_equal(text_slice(text, 0, prefix.length), prefix);
}

bool text_ends_with(Text text, Text suffix) {
  return text.length >= suffix.length && text_equal(text_slice(text, text.length - suffix.length, text.length), suffix);
}

bool text_contains(Text text, Text part) {
  for (size_t start = 0; start + part.length <= text.length; start++)
    if (text_starts_with(text_slice(text, start, text.length), part))
      return true;
  return false;
}

bool text_is_among(Text text, const char *words) {
  while (*words != '\0') {
    const Text word = {words, strcspn(words, " ")};
    if (text_equal(word, text))
      return true;
    words += word.length + (words[word.length] == ' ');
  }
  return false;
}

int text_compare(Text left, Text right) {
  const size_t shared = left.length < right.length ? left.length : right.length;
  const int order = shared == 0 ? 0 : memcmp(left.bytes, right.bytes, shared);
  return order != 0 ? order : (left.length > right.length) - (left.length < right.length);
}

uint64_t text_hash(Text text) {
  uint64_t hash = UINT64_C(0xcbf29ce484222325);
  for (size_t i = 0; i < text.length; i++)
    hash = (hash ^ (unsigned char)text.bytes[i]) * UINT64_C(0x100000001b3);
  return hash;
}

char *text_to_string(Arena *arena, Text text) {
  char *string = arena_allocate(arena, text.length + 1);
  return text.length == 0 ? string : memcpy(string, text.bytes, text.length);
}

Text text_format(Arena *arena, const char *format, ...) {
  Buffer buffer = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&buffer, format, arguments);
  va_end(arguments);
  return buffer_text(&buffer);
}

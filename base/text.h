// Counted byte strings. A Text may hold NUL bytes and need not end in one.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/arena.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
  const char *bytes;
  size_t length;
} Text;

typedef ARRAY(Text) Texts;

#define TEXT(literal) ((Text){"" literal, sizeof(literal) - 1})
// The arguments for a "%.*s" conversion.
#define TEXT_ARGUMENTS(text) (int)(text).length, (text).bytes

// These are inline so that the length of a literal is known while compiling.
static inline Text text_of(const char *string) {
  return (Text){string, strlen(string)};
}

static inline bool text_equal(Text left, Text right) {
  return left.length == right.length && (left.length == 0 || memcmp(left.bytes, right.bytes, left.length) == 0);
}

static inline bool text_is(Text text, const char *string) {
  return text_equal(text, text_of(string));
}

// The bytes from `start` up to `end`, not copied.
Text text_slice(Text text, size_t start, size_t end);
bool text_starts_with(Text text, Text prefix);
bool text_ends_with(Text text, Text suffix);
bool text_contains(Text text, Text part);
// Whether it is one of `words`, which have single spaces between them.
bool text_is_among(Text text, const char *words);
// Orders by bytes: negative, zero or positive.
int text_compare(Text left, Text right);
// FNV-1a, which is the same in every run. It is for names that must last, not for tables: anyone can make it collide.
uint64_t text_hash(Text text);
// A copy that ends in a NUL.
char *text_to_string(Arena *arena, Text text);
// The result ends in a NUL that its length leaves out.
Text text_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif

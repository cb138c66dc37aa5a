// Views of text and of numbers. Neither owns what it points to.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define NONE UINT32_MAX

typedef struct {
  const char *at;
  size_t length;
} Span;

typedef struct {
  const uint32_t *at;
  uint32_t count;
} List;

static inline Span span_of(const char *string) {
  return (Span){string, strlen(string)};
}

static inline Span span_after(Span span, size_t count) {
  return (Span){span.at + count, span.length - count};
}

static inline bool spans_equal(Span left, Span right) {
  return left.length == right.length && (left.length == 0 || memcmp(left.at, right.at, left.length) == 0);
}

static inline bool span_is(Span span, const char *string) {
  size_t same = 0;
  while (same < span.length && string[same] != '\0' && span.at[same] == string[same])
    same++;
  return same == span.length && string[same] == '\0';
}

// Gives what stands before the first separator, or everything, and removes that and the separator from the text.
static inline Span span_cut(Span *text, char separator) {
  const char *end = memchr(text->at, separator, text->length);
  Span part = {text->at, end ? (size_t)(end - text->at) : text->length};
  *text = span_after(*text, end ? part.length + 1 : part.length);
  return part;
}

static inline bool lists_equal(List left, List right) {
  return left.count == right.count && (left.count == 0 || memcmp(left.at, right.at, left.count * sizeof *left.at) == 0);
}

static inline void set_flags(bool *flags, List numbers) {
  for (uint32_t i = 0; i < numbers.count; i++)
    flags[numbers.at[i]] = true;
}

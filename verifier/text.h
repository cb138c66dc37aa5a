// Views of the bundle's bytes. A claim in words is checked by taking the expected pieces from its front, one by one,
// so that checking it never costs more than its length.
#ifndef VERIFIER_TEXT_H
#define VERIFIER_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const char *at;
  size_t length;
} Span;

static inline Span span_of(const char *string) {
  return (Span){string, strlen(string)};
}

static inline Span span_after(Span span, size_t count) {
  return (Span){span.at + count, span.length - count};
}

static inline bool spans_equal(Span left, Span right) {
  return left.length == right.length && memcmp(left.at, right.at, left.length) == 0;
}

// Each of these removes a piece from the front of the text if it is there, and says whether it was.
static inline bool take(Span *text, Span piece) {
  bool found = piece.length <= text->length && memcmp(text->at, piece.at, piece.length) == 0;
  *text = span_after(*text, found ? piece.length : 0);
  return found;
}

static inline bool take_string(Span *text, const char *piece) {
  return take(text, span_of(piece));
}

static inline bool take_number(Span *text, uint32_t number) {
  char digits[10];
  size_t start = sizeof digits;
  for (; number > 0 || start == sizeof digits; number /= 10)
    digits[--start] = (char)('0' + number % 10);
  return take(text, (Span){digits + start, sizeof digits - start});
}

#endif

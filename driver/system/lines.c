#include "driver/system/lines.h"

#include <string.h>

enum { EXCERPT_LINES = 20, EXCERPT_BYTES = 4000 };

bool lines_next_part(Text *rest, char separator, Text *part) {
  if (rest->length == 0)
    return false;
  const char *end = memchr(rest->bytes, separator, rest->length);
  *part = text_slice(*rest, 0, end != NULL ? (size_t)(end - rest->bytes) : rest->length);
  *rest = text_slice(*rest, part->length + (end != NULL), rest->length);
  return true;
}

bool lines_next(Text *rest, Text *line) {
  return lines_next_part(rest, '\n', line);
}

Text lines_excerpt(Text text) {
  size_t length = 0;
  Text rest = text, line;
  for (int count = 0; count < EXCERPT_LINES && lines_next(&rest, &line); count++)
    length = (size_t)(line.bytes - text.bytes) + line.length;
  return text_slice(text, 0, length < EXCERPT_BYTES ? length : EXCERPT_BYTES);
}

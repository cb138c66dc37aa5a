#include "certs/audit/wording.h"

#include "base/code/spelling.h"
#include "base/utf8.h"

#include <inttypes.h>

// These marks reorder the text that follows them.
static bool changes_direction(uint32_t scalar) {
  return (scalar >= 0x202a && scalar <= 0x202e) || (scalar >= 0x2066 && scalar <= 0x2069);
}

Text wording_printable(Arena *arena, Text text) {
  size_t at = 0;
  while (at < text.length && text.bytes[at] >= ' ' && text.bytes[at] <= '~')
    at++;
  if (at == text.length)
    return text;
  Buffer out = {.arena = arena};
  for (at = 0; at < text.length;) {
    uint32_t scalar = 0;
    const size_t length = utf8_decode(text_slice(text, at, text.length), &scalar);
    if (length == 0 || scalar < ' ' || utf8_cells(scalar) < 0 || changes_direction(scalar)) {
      buffer_format(&out, "\\x%02x", (unsigned char)text.bytes[at++]);
    } else {
      buffer_add(&out, text_slice(text, at, at + length));
      at += length;
    }
  }
  return buffer_text(&out);
}

Text wording_name(Arena *arena, Text word) {
  return wording_printable(arena, word_decode(arena, word));
}

Text wording_shorten(Arena *arena, Text text) {
  enum { CELL_LIMIT = 400 };
  if (text.length <= CELL_LIMIT)
    return text;
  size_t end = CELL_LIMIT;
  while ((text.bytes[end] & 0xc0) == 0x80)
    end--;
  return text_format(arena, "%.*s...", (int)end, text.bytes);
}

Text wording_place(Arena *arena, SourceFiles files, Place place) {
  if (place.line == 0)
    return TEXT("");
  const Text path = wording_printable(arena, files.items[place.file].path);
  return text_format(arena, "%.*s:%u:%u", TEXT_ARGUMENTS(path), place.line, place.column);
}

Text wording_number(Arena *arena, uint64_t number) {
  if (number < 1000)
    return text_format(arena, "%" PRIu64, number);
  return text_format(arena, "%s,%03" PRIu64, wording_number(arena, number / 1000).bytes, number % 1000);
}

Text wording_growth(Arena *arena, int64_t nodes) {
  return text_format(arena, "%c%s", nodes < 0 ? '-' : '+',
                     wording_count(arena, (uint64_t)imaxabs(nodes), "node").bytes);
}

Text wording_count(Arena *arena, uint64_t count, const char *noun) {
  return text_format(arena, "%s %s%s", wording_number(arena, count).bytes, noun, count == 1 ? "" : "s");
}

bool wording_is_own_place(SourceFiles files, Place place) {
  return place.line != 0 && !place_is_library_name(files.items[place.file].name);
}

#include "driver/lsp/positions.h"

#include "driver/doc/lexemes.h"

static bool starts_scalar(char byte) {
  return (byte & 0xC0) != 0x80;
}

// For the first byte of a scalar value; 0 for the others.
static size_t units_of(char byte) {
  return (unsigned char)byte >= 0xF0 ? 2 : starts_scalar(byte);
}

size_t positions_count_units(Text text) {
  size_t units = 0;
  for (size_t i = 0; i < text.length; i++)
    units += units_of(text.bytes[i]);
  return units;
}

Positions positions_index(Arena *arena, Text text) {
  Positions positions = {.text = text};
  ARRAY_PUSH(arena, &positions.compiler_lines, (uint32_t)lexemes_mark_length(text));
  ARRAY_PUSH(arena, &positions.protocol_lines, 0);
  for (uint32_t next = 1; next <= text.length; next++) {
    const char byte = text.bytes[next - 1];
    if (byte == '\n')
      ARRAY_PUSH(arena, &positions.compiler_lines, next);
    if (byte == '\n' || (byte == '\r' && (next == text.length || text.bytes[next] != '\n')))
      ARRAY_PUSH(arena, &positions.protocol_lines, next);
  }
  return positions;
}

// Counting from 0.
static uint32_t line_at(Numbers starts, size_t offset) {
  uint32_t low = 0, high = starts.count - 1;
  while (low < high) {
    const uint32_t middle = high - (high - low) / 2;
    if (starts.items[middle] <= offset)
      low = middle;
    else
      high = middle - 1;
  }
  return low;
}

static size_t after_scalar(Text text, size_t offset) {
  do
    offset++;
  while (offset < text.length && !starts_scalar(text.bytes[offset]));
  return offset;
}

size_t positions_find_place(const Positions *positions, Place place) {
  const Text text = positions->text;
  if (place.line > positions->compiler_lines.count)
    return text.length;
  size_t offset = positions->compiler_lines.items[place.line > 0 ? place.line - 1 : 0];
  for (uint32_t column = 1; column < place.column && offset < text.length && text.bytes[offset] != '\n'; column++)
    offset = after_scalar(text, offset);
  return offset;
}

size_t positions_read(const Positions *positions, const json_t *position) {
  const Text text = positions->text;
  const json_int_t line = json_integer_value(json_object_get(position, "line"));
  json_int_t units = json_integer_value(json_object_get(position, "character"));
  if (line >= positions->protocol_lines.count)
    return text.length;
  size_t offset = positions->protocol_lines.items[line > 0 ? line : 0];
  while (units > 0 && offset < text.length && text.bytes[offset] != '\n' && text.bytes[offset] != '\r') {
    units -= (json_int_t)units_of(text.bytes[offset]);
    offset = after_scalar(text, offset);
  }
  return offset;
}

Range positions_read_range(const Positions *positions, const json_t *range) {
  const size_t start = positions_read(positions, json_object_get(range, "start"));
  const size_t end = positions_read(positions, json_object_get(range, "end"));
  return (Range){start, end > start ? end : start};
}

Place positions_place_at(const Positions *positions, size_t offset) {
  const uint32_t line = line_at(positions->compiler_lines, offset);
  Place place = {0, line + 1, 1};
  for (size_t at = positions->compiler_lines.items[line]; at < offset; at++)
    place.column += starts_scalar(positions->text.bytes[at]);
  return place;
}

static json_t *write_position(const Positions *positions, size_t offset) {
  const uint32_t line = line_at(positions->protocol_lines, offset);
  const size_t units =
      positions_count_units(text_slice(positions->text, positions->protocol_lines.items[line], offset));
  return json_pack("{s:I, s:I}", "line", (json_int_t)line, "character", (json_int_t)units);
}

json_t *positions_write_range(const Positions *positions, Range range) {
  return json_pack("{s:o, s:o}", "start", write_position(positions, range.start), "end",
                   write_position(positions, range.end));
}

// Three ways to point into a text. The compiler's Place counts scalar values, on lines that end in LF. The protocol's
// position counts UTF-16 code units, on lines that end in LF, CRLF or CR. Offsets in bytes go between the two.
#ifndef DRIVER_LSP_POSITIONS_H
#define DRIVER_LSP_POSITIONS_H

#include "base/place.h"

#include <jansson.h>

typedef struct {
  Text text;
  Numbers compiler_lines, protocol_lines; // Where each starts.
} Positions;

// Of bytes.
typedef struct {
  size_t start, end;
} Range;

Positions positions_index(Arena *arena, Text text);

// These two stop at the end of the line, or of the text.
size_t positions_find_place(const Positions *positions, Place place);
size_t positions_read(const Positions *positions, const json_t *position);
Range positions_read_range(const Positions *positions, const json_t *range);

// In file 0.
Place positions_place_at(const Positions *positions, size_t offset);
json_t *positions_write_range(const Positions *positions, Range range);
// How many UTF-16 code units it takes.
size_t positions_count_units(Text text);

#endif

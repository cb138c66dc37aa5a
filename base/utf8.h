// UTF-8, whatever the process's locale.
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"

#define UTF8_REPLACEMENT "\xEF\xBF\xBD"

// Reads the scalar value that `text` starts with. Returns its length in bytes, or 0 if there is none.
size_t utf8_decode(Text text, uint32_t *scalar);
void utf8_add(Buffer *buffer, uint32_t scalar);
// How many cells of a terminal it fills: 0, 1 or 2; or -1 if it is not printable.
int utf8_cells(uint32_t scalar);

#endif

// The C library does the work, in a locale that is switched to for the one call.
#include "base/utf8.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { ASCII_END = 0x80, LAST_SCALAR = 0x10FFFF };

// Returns the locale to go back to.
static locale_t enter_utf8(void) {
  static locale_t utf8; // Loaded once, and only if something is not ASCII.
  if (utf8 == (locale_t)0)
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  if (utf8 == (locale_t)0) {
    perror("monocert: cannot load the locale C.UTF-8");
    exit(2);
  }
  return uselocale(utf8);
}

size_t utf8_decode(Text text, uint32_t *scalar) {
  if (text.length == 0)
    return 0;
  *scalar = (unsigned char)text.bytes[0];
  if (*scalar < ASCII_END)
    return 1;
  wchar_t wide = 0;
  const locale_t outer = enter_utf8();
  const size_t length = mbrtowc(&wide, text.bytes, text.length, &(mbstate_t){0});
  uselocale(outer);
  *scalar = (uint32_t)wide;
  return length <= text.length && *scalar <= LAST_SCALAR ? length : 0;
}

void utf8_add(Buffer *buffer, uint32_t scalar) {
  char bytes[MB_LEN_MAX] = {(char)scalar};
  size_t length = 1;
  if (scalar >= ASCII_END) {
    const locale_t outer = enter_utf8();
    length = wcrtomb(bytes, (wchar_t)scalar, &(mbstate_t){0});
    uselocale(outer);
  }
  buffer_add(buffer, length <= sizeof bytes ? (Text){bytes, length} : TEXT(UTF8_REPLACEMENT));
}

int utf8_cells(uint32_t scalar) {
  if (scalar < ASCII_END)
    return scalar >= ' ' && scalar <= '~' ? 1 : -1;
  const locale_t outer = enter_utf8();
  const int cells = wcwidth((wchar_t)scalar);
  uselocale(outer);
  return cells;
}

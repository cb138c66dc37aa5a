#include "base/json.h"

#include "base/utf8.h"

void json_add_string(Buffer *buffer, Text text) {
  buffer_add_byte(buffer, '"');
  for (size_t at = 0; at < text.length;) {
    uint32_t scalar = 0;
    const size_t length = utf8_decode(text_slice(text, at, text.length), &scalar);
    if (length == 0)
      buffer_add(buffer, TEXT(UTF8_REPLACEMENT));
    else if (scalar == '"' || scalar == '\\')
      buffer_format(buffer, "\\%c", (char)scalar);
    else if (scalar == '\n')
      buffer_add(buffer, TEXT("\\n"));
    else if (scalar < ' ' || scalar == '<' || scalar == 0x7F || scalar == 0x2028 || scalar == 0x2029)
      buffer_format(buffer, "\\u%04x", scalar);
    else
      buffer_add(buffer, (Text){text.bytes + at, length});
    at += length == 0 ? 1 : length;
  }
  buffer_add_byte(buffer, '"');
}

#include "driver/lsp/uri.h"

#include "base/buffer.h"

#include <ctype.h>
#include <stdlib.h>

// Where the path starts, or 0.
static size_t path_start(Text uri) {
  static const char *const STARTS[] = {"file:///", "file://localhost/"};
  for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++)
    if (text_starts_with(uri, text_of(STARTS[i])))
      return strlen(STARTS[i]) - 1;
  return text_starts_with(uri, TEXT("file:/")) && !text_starts_with(uri, TEXT("file://")) ? strlen("file:") : 0;
}

const char *uri_to_path(Arena *arena, Text uri) {
  if (path_start(uri) == 0)
    return NULL;
  Buffer path = {.arena = arena};
  for (size_t at = path_start(uri); at < uri.length; at++) {
    char byte = uri.bytes[at];
    if (byte == '%' && at + 2 < uri.length && isxdigit((unsigned char)uri.bytes[at + 1]) &&
        isxdigit((unsigned char)uri.bytes[at + 2])) {
      byte = (char)strtol((const char[]){uri.bytes[at + 1], uri.bytes[at + 2], '\0'}, NULL, 16);
      at += 2;
    }
    if (byte == '\0')
      return NULL;
    buffer_add_byte(&path, byte);
  }
  return buffer_text(&path).bytes;
}

const char *uri_from_path(Arena *arena, const char *path) {
  Buffer uri = {.arena = arena};
  buffer_add_string(&uri, "file://");
  for (; *path != '\0'; path++)
    if (((unsigned char)*path < 0x80 && isalnum((unsigned char)*path)) || strchr("/-._~", *path) != NULL)
      buffer_add_byte(&uri, *path);
    else
      buffer_format(&uri, "%%%02X", (unsigned char)*path);
  return buffer_text(&uri).bytes;
}

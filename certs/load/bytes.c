// A bundle as an editor or a checkout may have saved it, and what its first lines say that it is.
#include "certs/bundle.h"

#include <stdio.h>

static Text without_byte_order_mark(Text bytes) {
  const Text mark = TEXT("\xEF\xBB\xBF");
  return text_starts_with(bytes, mark) ? text_slice(bytes, mark.length, bytes.length) : bytes;
}

bool bundle_recognize(Text bytes) {
  // No declaration starts with either, so a bundle that has lost its first line is still judged as one.
  bytes = without_byte_order_mark(bytes);
  return text_starts_with(bytes, TEXT("---")) || text_starts_with(bytes, TEXT("monocert:"));
}

Text bundle_normalize(Arena *arena, Text bytes) {
  bytes = without_byte_order_mark(bytes);
  if (text_ends_with(bytes, TEXT("\n")) && memchr(bytes.bytes, '\r', bytes.length) == NULL)
    return bytes;
  char *normal = arena_allocate(arena, bytes.length + 2);
  size_t length = 0;
  for (size_t i = 0; i < bytes.length; i++)
    if (bytes.bytes[i] != '\r' || (i + 1 < bytes.length && bytes.bytes[i + 1] != '\n'))
      normal[length++] = bytes.bytes[i];
  if (length > 0 && normal[length - 1] != '\n')
    normal[length++] = '\n';
  return (Text){normal, length};
}

const char *bundle_kind_name(BundleKind kind) {
  static const char *const names[] = {
      [BUNDLE_CERTIFICATES] = "certificates", [BUNDLE_REFUTATION] = "refutation", [BUNDLE_CORE] = "core"};
  return names[kind];
}

BundleHeader bundle_header(Text bytes) {
  char start[128];
  snprintf(start, sizeof start, "%.*s", (int)(bytes.length < sizeof start ? bytes.length : sizeof start), bytes.bytes);
  BundleHeader header = {strstr(start, "monocert: 1\n") != NULL ? 1 : BUNDLE_FORMAT, BUNDLE_CERTIFICATES};
  const char *line = strstr(start, "kind: ");
  for (BundleKind kind = BUNDLE_CERTIFICATES; line != NULL && kind <= BUNDLE_CORE; kind++)
    if (text_starts_with(text_of(line + strlen("kind: ")), text_of(bundle_kind_name(kind))))
      header.kind = kind;
  return header;
}

#include "frontend/syntax/comments.h"

#include "base/buffer.h"

// The position of the first comment on that line or a later one.
static uint32_t first_from(Comments comments, uint32_t line) {
  uint32_t low = 0, high = comments.count;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    if (comments.items[middle].place.line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

Text comments_above(Arena *arena, const SyntaxFile *file, uint32_t line) {
  const Comment *comments = file->comments.items;
  const uint32_t end = first_from(file->comments, line);
  uint32_t start = end;
  while (start > 0 && !comments[start - 1].trails && comments[start - 1].place.line + (end - start) + 1 == line)
    start--;
  Buffer joined = {.arena = arena};
  for (uint32_t i = start; i < end; i++) {
    const Text text = comments[i].text;
    if (i > start)
      buffer_add_byte(&joined, '\n');
    buffer_add(&joined, text_slice(text, strlen(text_starts_with(text, TEXT("// ")) ? "// " : "//"), text.length));
  }
  return buffer_text(&joined);
}

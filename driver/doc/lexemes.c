#include "driver/doc/lexemes.h"

#include "base/utf8.h"

static bool is_utf8(Text contents) {
  for (size_t at = 0, length = 0; at < contents.length; at += length) {
    const bool is_ascii = (signed char)contents.bytes[at] > 0;
    length = is_ascii ? 1 : utf8_decode(text_slice(contents, at, contents.length), &(uint32_t){0});
    if (length == 0)
      return false;
  }
  return true;
}

Lexemes lexemes_read(Arena *arena, Text contents) {
  const size_t start = is_utf8(contents) ? lexemes_mark_length(contents) : contents.length;
  Lexer lexer = lexer_start(arena, text_slice(contents, start, contents.length), 0);
  Lexemes lexemes = {0};
  Numbers splices = {0}; // For each open one, how many braces are open inside it.
  do {
    const uint32_t line = lexer.line;
    lexer_next(&lexer);
    ARRAY_PUSH(arena, &lexemes,
               (Lexeme){lexer.token.kind, lexer.token.place, lexer_spelling(&lexer), lexer.token.text});
    if (lexer.line != line)
      splices.count = 0;
    uint32_t *braces = splices.count > 0 ? &splices.items[splices.count - 1] : NULL;
    if (braces != NULL && lexer.token.kind == TOKEN_OPEN_BRACE) {
      ++*braces;
    } else if (braces != NULL && lexer.token.kind == TOKEN_CLOSE_BRACE && (*braces)-- == 0) {
      const Place place = lexer_place(&lexer);
      const char *rest = lexer.at;
      splices.count--;
      lexer_resume_text(&lexer);
      ARRAY_PUSH(arena, &lexemes, (Lexeme){lexer.token.kind, place, {rest, (size_t)(lexer.at - rest)}, TEXT("")});
    }
    if (lexer.token.kind == TOKEN_TEXT_SPLICE)
      ARRAY_PUSH(arena, &splices, 0);
  } while (lexer.token.kind != TOKEN_END);
  return lexemes;
}

uint32_t lexemes_from(Lexemes lexemes, Place place) {
  uint32_t low = 0, high = lexemes.count - 1;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    if (place_is_before(lexemes.items[middle].place, place))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

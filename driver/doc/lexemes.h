// A file's tokens as an array, for tools that must make sense of text that may not parse.
#ifndef DRIVER_DOC_LEXEMES_H
#define DRIVER_DOC_LEXEMES_H

#include "frontend/syntax/lexer.h"

// A splice is a TOKEN_TEXT_SPLICE, its own tokens, a TOKEN_CLOSE_BRACE, and the rest of the text.
typedef struct {
  TokenKind kind;
  Place place;   // In file 0.
  Text spelling; // A part of the contents.
  Text value;    // Of a text.
} Lexeme;

// The last is always TOKEN_END.
typedef ARRAY(Lexeme) Lexemes;

// Contents that are not UTF-8 have no tokens.
Lexemes lexemes_read(Arena *arena, Text contents);
// The position of the first that starts at the place or after it, or else of the last.
uint32_t lexemes_from(Lexemes lexemes, Place place);

static inline const char *lexeme_end(const Lexeme *lexeme) {
  return lexeme->spelling.bytes + lexeme->spelling.length;
}

static inline bool lexeme_is_name(const Lexeme *lexeme) {
  return lexeme->kind == TOKEN_LOWER || lexeme->kind == TOKEN_UPPER;
}

static inline bool lexeme_opens(const Lexeme *lexeme) {
  return lexeme->kind == TOKEN_OPEN_PAREN || lexeme->kind == TOKEN_OPEN_BRACKET || lexeme->kind == TOKEN_OPEN_BRACE ||
         lexeme->kind == TOKEN_TEXT_SPLICE;
}

static inline bool lexeme_closes(const Lexeme *lexeme) {
  return lexeme->kind == TOKEN_CLOSE_PAREN || lexeme->kind == TOKEN_CLOSE_BRACKET || lexeme->kind == TOKEN_CLOSE_BRACE;
}

// The length of the byte order mark that the contents start with, or 0.
static inline size_t lexemes_mark_length(Text contents) {
  return text_starts_with(contents, TEXT("\xEF\xBB\xBF")) ? 3 : 0;
}

#endif

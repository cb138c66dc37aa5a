// Tokens, read one at a time from text that is known to be UTF-8.
#ifndef FRONTEND_SYNTAX_LEXER_H
#define FRONTEND_SYNTAX_LEXER_H

#include "base/place.h"

typedef enum {
  // The binary operators, in the order of Operator.
  TOKEN_STAR,
  TOKEN_SLASH,
  TOKEN_PERCENT,
  TOKEN_PLUS,
  TOKEN_MINUS,
  TOKEN_APPEND,
  TOKEN_SHIFT_LEFT,
  TOKEN_SHIFT_RIGHT,
  TOKEN_AMPERSAND,
  TOKEN_CARET,
  TOKEN_BAR,
  TOKEN_EQUAL,
  TOKEN_NOT_EQUAL,
  TOKEN_LESS,
  TOKEN_LESS_EQUAL,
  TOKEN_GREATER,
  TOKEN_GREATER_EQUAL,
  TOKEN_AND,
  TOKEN_OR,
  TOKEN_PIPE,

  TOKEN_BANG,
  TOKEN_QUESTION,
  TOKEN_ASSIGN,
  TOKEN_ARROW,
  TOKEN_FAT_ARROW,
  TOKEN_BESIDE,
  TOKEN_DOT,
  TOKEN_DOTS,
  TOKEN_DOTS_EQUAL,
  TOKEN_COMMA,
  TOKEN_COLON,
  TOKEN_SEMICOLON,
  TOKEN_OPEN_PAREN,
  TOKEN_CLOSE_PAREN,
  TOKEN_OPEN_BRACKET,
  TOKEN_CLOSE_BRACKET,
  TOKEN_OPEN_BRACE,
  TOKEN_CLOSE_BRACE,
  TOKEN_WILDCARD,

  // The reserved words.
  TOKEN_FN,
  TOKEN_LET,
  TOKEN_IF,
  TOKEN_THEN,
  TOKEN_ELSE,
  TOKEN_MATCH,
  TOKEN_TYPE,
  TOKEN_WHERE,
  TOKEN_TRUE,
  TOKEN_FALSE,

  TOKEN_LOWER,
  TOKEN_UPPER,
  TOKEN_INT,
  TOKEN_LEAST_INT, // 9223372036854775808, which needs a `-` before it.
  TOKEN_FLOAT,
  TOKEN_CHAR,
  TOKEN_TEXT,        // Up to and with a closing quote or backquote.
  TOKEN_TEXT_SPLICE, // Up to and with a `${`.
  TOKEN_COMPOUND,    // `+=` and its kin.
  TOKEN_BAD,
  TOKEN_END,
} TokenKind;

typedef struct {
  TokenKind kind;
  Place place;       // For TOKEN_BAD, of the fault.
  const char *start; // It ends at the lexer's `at`.
  uint64_t bits;     // The value of a number or a Char, or the operator of a TOKEN_COMPOUND.
  Text text;         // The value of a text, or what is wrong with a TOKEN_BAD.
} Token;

// A copy can read ahead.
typedef struct {
  Arena *arena;
  const char *at, *end;
  const char *origin; // Where the line would start if each of its scalars so far were one byte.
  uint32_t file, line;
  Token token;
  const char *comments; // The first comment between the last token and this one, or NULL.
} Lexer;

// Stands before the first token.
Lexer lexer_start(Arena *arena, Text contents, uint32_t file);
void lexer_next(Lexer *lexer);
// The current token is the `}` of a splice: reads on in the text.
void lexer_resume_text(Lexer *lexer);
// The first byte of the token after the current one, or NUL.
char lexer_peek(const Lexer *lexer);
// For the kinds before TOKEN_LOWER.
const char *token_spelling(TokenKind kind);

// The place just after the current token.
static inline Place lexer_place(const Lexer *lexer) {
  return (Place){lexer->file, lexer->line, (uint32_t)(lexer->at - lexer->origin) + 1};
}

static inline Text lexer_spelling(const Lexer *lexer) {
  return (Text){lexer->token.start, (size_t)(lexer->at - lexer->token.start)};
}

#endif

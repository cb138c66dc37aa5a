#include "frontend/syntax/lexer.h"

#include "base/utf8.h"

#include <math.h>
#include <stdlib.h>

// In the order of TokenKind.
static const char spellings[TOKEN_LOWER][6] = {"*",    "/",     "%",    "+",    "-",   "++", "<<",   ">>",   "&",
                                               "^",    "|",     "==",   "!=",   "<",   "<=", ">",    ">=",   "&&",
                                               "||",   "|>",    "!",    "?",    "=",   "->", "=>",   "<>",   ".",
                                               "..",   "..=",   ",",    ":",    ";",   "(",  ")",    "[",    "]",
                                               "{",    "}",     "_",    "fn",   "let", "if", "then", "else", "match",
                                               "type", "where", "true", "false"};

const char *token_spelling(TokenKind kind) {
  return spellings[kind];
}

Lexer lexer_start(Arena *arena, Text contents, uint32_t file) {
  const char *start = contents.length == 0 ? "" : contents.bytes;
  return (Lexer){.arena = arena, .at = start, .end = start + contents.length, .origin = start, .file = file, .line = 1};
}

static inline char ahead(const Lexer *lexer, size_t distance) {
  return (char)((size_t)(lexer->end - lexer->at) > distance ? lexer->at[distance] : '\0');
}

static inline bool take(Lexer *lexer, char byte) {
  const bool found = ahead(lexer, 0) == byte;
  lexer->at += found;
  return found;
}

static inline bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

static inline bool is_word(char byte) {
  return (unsigned char)((byte | 0x20) - 'a') < 26 || is_digit(byte) || byte == '_';
}

static bool at_line_end(const Lexer *lexer) {
  return lexer->at == lexer->end || *lexer->at == '\n' || (*lexer->at == '\r' && ahead(lexer, 1) == '\n');
}

// 16 for what is no digit.
static uint32_t digit_value(char byte) {
  if (is_digit(byte))
    return (uint32_t)(byte - '0');
  return (unsigned char)((byte | 0x20) - 'a') < 6 ? (uint32_t)((byte | 0x20) - 'a' + 10) : 16;
}

static void skip_byte(Lexer *lexer) {
  lexer->origin += (*lexer->at++ & 0xC0) == 0x80;
}

static uint32_t take_scalar(Lexer *lexer) {
  uint32_t scalar = 0;
  const size_t length = utf8_decode((Text){lexer->at, (size_t)(lexer->end - lexer->at)}, &scalar);
  lexer->at += length;
  lexer->origin += length - 1;
  return scalar;
}

static inline void skip_blanks(Lexer *lexer) {
  for (;;) {
    const char byte = ahead(lexer, 0);
    if (byte == ' ' || byte == '\t' || byte == '\r') {
      lexer->at++;
    } else if (byte == '\n') {
      lexer->origin = ++lexer->at;
      lexer->line++;
    } else if (byte == '/' && ahead(lexer, 1) == '/') {
      if (lexer->comments == NULL)
        lexer->comments = lexer->at;
      const char *line_end = memchr(lexer->at, '\n', (size_t)(lexer->end - lexer->at));
      if (line_end != NULL)
        lexer->at = line_end;
      while (line_end == NULL && lexer->at < lexer->end)
        skip_byte(lexer);
    } else {
      return;
    }
  }
}

char lexer_peek(const Lexer *lexer) {
  Lexer copy = {.at = lexer->at, .end = lexer->end, .origin = lexer->origin};
  skip_blanks(&copy);
  return ahead(&copy, 0);
}

static TokenKind bad(Lexer *lexer, const char *message) {
  lexer->token.text = text_of(message);
  return TOKEN_BAD;
}

// ---- Words and numbers

static TokenKind reserved_or_lower(Text word, TokenKind kind) {
  const bool same = word.length < sizeof spellings[kind] && spellings[kind][word.length] == '\0' &&
                    memcmp(spellings[kind], word.bytes, word.length) == 0;
  return same ? kind : TOKEN_LOWER;
}

static TokenKind read_word(Lexer *lexer) {
  const char *at = lexer->at;
  while (at < lexer->end && is_word(*at))
    at++;
  lexer->at = at;
  const Text word = lexer_spelling(lexer);
  const char first = word.bytes[0], second = (char)(word.length > 1 ? word.bytes[1] : '\0');
  switch (first) {
  case '_': return word.length == 1 ? TOKEN_WILDCARD : TOKEN_LOWER;
  case 'e': return reserved_or_lower(word, TOKEN_ELSE);
  case 'f': return reserved_or_lower(word, second == 'n' ? TOKEN_FN : TOKEN_FALSE);
  case 'i': return reserved_or_lower(word, TOKEN_IF);
  case 'l': return reserved_or_lower(word, TOKEN_LET);
  case 'm': return reserved_or_lower(word, TOKEN_MATCH);
  case 't': return reserved_or_lower(word, second == 'h' ? TOKEN_THEN : second == 'y' ? TOKEN_TYPE : TOKEN_TRUE);
  case 'w': return reserved_or_lower(word, TOKEN_WHERE);
  default: return first <= 'Z' ? TOKEN_UPPER : TOKEN_LOWER;
  }
}

typedef struct {
  uint64_t value;
  bool any, overflowed;
} Digits;

static Digits read_digits(Lexer *lexer, uint32_t base) {
  Digits digits = {0};
  for (;; lexer->at++) {
    const uint32_t digit = digit_value(ahead(lexer, 0));
    if (digit < base) {
      digits.overflowed |= __builtin_mul_overflow(digits.value, base, &digits.value);
      digits.overflowed |= __builtin_add_overflow(digits.value, digit, &digits.value);
      digits.any = true;
    } else if (ahead(lexer, 0) != '_') {
      return digits;
    }
  }
}

// Reads a fraction and an exponent, and says whether there was either.
static bool read_float_parts(Lexer *lexer) {
  const char *start = lexer->at;
  if (ahead(lexer, 0) == '.' && is_digit(ahead(lexer, 1))) {
    lexer->at++;
    read_digits(lexer, 10);
  }
  const size_t mark = ahead(lexer, 1) == '-' || ahead(lexer, 1) == '+' ? 2 : 1;
  if ((ahead(lexer, 0) | 0x20) == 'e' && is_digit(ahead(lexer, mark))) {
    lexer->at += mark;
    read_digits(lexer, 10);
  }
  return lexer->at != start;
}

static TokenKind finish_float(Lexer *lexer) {
  Buffer digits = {.arena = lexer->arena};
  for (const char *at = lexer->token.start; at < lexer->at; at++)
    if (*at != '_')
      buffer_add_byte(&digits, *at);
  const double value = strtod(buffer_text(&digits).bytes, NULL);
  memcpy(&lexer->token.bits, &value, sizeof value);
  return isinf(value) ? bad(lexer, "this number is too large for a Float") : TOKEN_FLOAT;
}

static TokenKind read_number(Lexer *lexer) {
  const char prefix = (char)(*lexer->at == '0' ? ahead(lexer, 1) : '\0');
  const uint32_t base = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 10;
  lexer->at += base == 10 ? 0 : 2;
  const Digits digits = read_digits(lexer, base);
  const bool is_float = base == 10 && read_float_parts(lexer);
  if (!digits.any || is_word(ahead(lexer, 0))) {
    while (is_word(ahead(lexer, 0)))
      lexer->at++;
    return bad(lexer, "this is not a number; numbers are written 42, 1_000, 0xff, 0b101, 1.5 or 2.5e-3");
  }
  if (is_float)
    return finish_float(lexer);
  lexer->token.bits = digits.value;
  if (base != 10)
    return digits.overflowed ? bad(lexer, "this number does not fit in 64 bits") : TOKEN_INT;
  if (digits.overflowed || digits.value > (uint64_t)INT64_MAX + 1)
    return bad(lexer,
               "this number is too large for an Int, which runs from -9223372036854775808 to 9223372036854775807");
  return digits.value > INT64_MAX ? TOKEN_LEAST_INT : TOKEN_INT;
}

// ---- Characters and texts

// Starts at the backslash. Returns what is wrong, or NULL.
static const char *read_escape(Lexer *lexer, uint32_t *scalar) {
  static const char letters[] = "ntr0\\\"'$", values[] = "\n\t\r\0\\\"'$";
  lexer->at++;
  const char *letter = memchr(letters, ahead(lexer, 0), sizeof letters - 1);
  if (letter != NULL) {
    lexer->at++;
    *scalar = (unsigned char)values[letter - letters];
    return NULL;
  }
  if (!take(lexer, 'u'))
    return "unknown escape; the escapes are \\n \\t \\r \\0 \\\\ \\\" \\' \\$ and \\u{1F600}";
  const Digits digits = take(lexer, '{') ? read_digits(lexer, 16) : (Digits){0};
  if (!digits.any || !take(lexer, '}'))
    return "`\\u` takes hex digits in braces, as in \\u{1F600}";
  if (digits.overflowed || digits.value > 0x10FFFF || (digits.value >= 0xD800 && digits.value <= 0xDFFF))
    return "this escape is not a Unicode scalar value, which is at most 10FFFF and outside D800 to DFFF";
  *scalar = (uint32_t)digits.value;
  return NULL;
}

static TokenKind read_char(Lexer *lexer) {
  static const char *const not_one = "a Char is one Unicode scalar value in single quotes; a Text takes double quotes";
  uint32_t scalar = 0;
  const char *fault = NULL;
  if (at_line_end(lexer) || *lexer->at == '\'')
    fault = not_one;
  else if (*lexer->at == '\\')
    fault = read_escape(lexer, &scalar);
  else
    scalar = take_scalar(lexer);
  lexer->token.bits = scalar;
  if (!take(lexer, '\'') && fault == NULL)
    fault = not_one;
  return fault == NULL ? TOKEN_CHAR : bad(lexer, fault);
}

// Reads to the end even after a bad escape, so that what follows is not taken for code. A text without escapes is not
// copied.
static TokenKind read_text(Lexer *lexer) {
  Buffer decoded = {.arena = lexer->arena};
  const char *run = lexer->at, *fault = NULL;
  while (!at_line_end(lexer) && *lexer->at != '"' && (*lexer->at != '$' || ahead(lexer, 1) != '{')) {
    if (*lexer->at != '\\') {
      skip_byte(lexer);
      continue;
    }
    buffer_add(&decoded, (Text){run, (size_t)(lexer->at - run)});
    const Place place = lexer_place(lexer);
    uint32_t scalar = 0;
    const char *escape_fault = read_escape(lexer, &scalar);
    if (escape_fault != NULL && fault == NULL) {
      fault = escape_fault;
      lexer->token.place = place;
    }
    utf8_add(&decoded, scalar);
    run = lexer->at;
  }
  lexer->token.text = (Text){run, (size_t)(lexer->at - run)};
  if (decoded.length > 0) {
    buffer_add(&decoded, lexer->token.text);
    lexer->token.text = buffer_text(&decoded);
  }
  if (at_line_end(lexer))
    return bad(lexer, fault != NULL ? fault : "this text has no closing `\"` on its line; write \\n for a line break");
  const bool closed = *lexer->at == '"';
  lexer->at += closed ? 1 : 2;
  if (fault != NULL)
    return bad(lexer, fault);
  return closed ? TOKEN_TEXT : TOKEN_TEXT_SPLICE;
}

void lexer_resume_text(Lexer *lexer) {
  lexer->token.kind = read_text(lexer);
}

// Starts after the backquote. A text without CRLF is not copied.
static TokenKind read_raw_text(Lexer *lexer) {
  Buffer joined = {.arena = lexer->arena};
  const char *run = lexer->at;
  while (lexer->at < lexer->end && *lexer->at != '`') {
    if (*lexer->at == '\r' && ahead(lexer, 1) == '\n') {
      buffer_add(&joined, (Text){run, (size_t)(lexer->at - run)});
      run = lexer->at + 1;
    }
    if (*lexer->at == '\n') {
      lexer->origin = lexer->at + 1;
      lexer->line++;
    }
    skip_byte(lexer);
  }
  lexer->token.text = (Text){run, (size_t)(lexer->at - run)};
  if (joined.length > 0) {
    buffer_add(&joined, lexer->token.text);
    lexer->token.text = buffer_text(&joined);
  }
  return take(lexer, '`') ? TOKEN_TEXT : bad(lexer, "this raw text has no closing backquote");
}

// ---- Everything else

static TokenKind read_stray(Lexer *lexer) {
  lexer->at = lexer->token.start;
  const uint32_t scalar = take_scalar(lexer);
  const char *advice = "";
  if (scalar == '#')
    advice = "; a comment starts with `//`";
  else if (scalar >= 0x2018 && scalar <= 0x201F)
    advice = "; quotes are the plain ones, \" and '";
  else if (scalar >= 0x80)
    advice = "; outside texts, Chars and comments the source is ASCII";
  const Text spelling = lexer_spelling(lexer);
  lexer->token.text = utf8_cells(scalar) > 0
                          ? text_format(lexer->arena, "unexpected character `%.*s` (U+%04X)%s",
                                        TEXT_ARGUMENTS(spelling), scalar, advice)
                          : text_format(lexer->arena, "unexpected character U+%04X%s", scalar, advice);
  return TOKEN_BAD;
}

static TokenKind read_symbol(Lexer *lexer) {
  switch (*lexer->at++) {
  case '(': return TOKEN_OPEN_PAREN;
  case ')': return TOKEN_CLOSE_PAREN;
  case '[': return TOKEN_OPEN_BRACKET;
  case ']': return TOKEN_CLOSE_BRACKET;
  case '{': return TOKEN_OPEN_BRACE;
  case '}': return TOKEN_CLOSE_BRACE;
  case ',': return TOKEN_COMMA;
  case ':': return TOKEN_COLON;
  case ';': return TOKEN_SEMICOLON;
  case '*': return TOKEN_STAR;
  case '%': return TOKEN_PERCENT;
  case '^': return TOKEN_CARET;
  case '/':
    return take(lexer, '*') ? bad(lexer, "there are no block comments; a comment starts with `//`") : TOKEN_SLASH;
  case '?': return TOKEN_QUESTION;
  case '.':
    if (!take(lexer, '.'))
      return TOKEN_DOT;
    return take(lexer, '=') ? TOKEN_DOTS_EQUAL : TOKEN_DOTS;
  case '+': return take(lexer, '+') ? TOKEN_APPEND : TOKEN_PLUS;
  case '-': return take(lexer, '>') ? TOKEN_ARROW : TOKEN_MINUS;
  case '&': return take(lexer, '&') ? TOKEN_AND : TOKEN_AMPERSAND;
  case '!': return take(lexer, '=') ? TOKEN_NOT_EQUAL : TOKEN_BANG;
  case '|': return take(lexer, '|') ? TOKEN_OR : take(lexer, '>') ? TOKEN_PIPE : TOKEN_BAR;
  case '=': return take(lexer, '=') ? TOKEN_EQUAL : take(lexer, '>') ? TOKEN_FAT_ARROW : TOKEN_ASSIGN;
  case '>': return take(lexer, '>') ? TOKEN_SHIFT_RIGHT : take(lexer, '=') ? TOKEN_GREATER_EQUAL : TOKEN_GREATER;
  case '<':
    if (take(lexer, '>'))
      return TOKEN_BESIDE;
    return take(lexer, '<') ? TOKEN_SHIFT_LEFT : take(lexer, '=') ? TOKEN_LESS_EQUAL : TOKEN_LESS;
  case '\'': return read_char(lexer);
  case '"': return read_text(lexer);
  case '`': return read_raw_text(lexer);
  default: return read_stray(lexer);
  }
}

static TokenKind read_symbol_or_compound(Lexer *lexer) {
  const TokenKind kind = read_symbol(lexer);
  if (kind > TOKEN_BAR || !take(lexer, '='))
    return kind;
  lexer->token.bits = kind;
  return TOKEN_COMPOUND;
}

void lexer_next(Lexer *lexer) {
  lexer->comments = NULL;
  skip_blanks(lexer);
  Token *token = &lexer->token;
  token->start = lexer->at;
  token->place = lexer_place(lexer);
  if (lexer->at == lexer->end)
    token->kind = TOKEN_END;
  else if (is_digit(*lexer->at))
    token->kind = read_number(lexer);
  else
    token->kind = is_word(*lexer->at) ? read_word(lexer) : read_symbol_or_compound(lexer);
}

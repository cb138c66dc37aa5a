#include "frontend/syntax/cursor.h"

enum { LONGEST_QUOTED = 40 };

bool parser_at_word(const Parser *parser, const char *word) {
  return parser_at(parser, TOKEN_LOWER) && text_is(lexer_spelling(&parser->lexer), word);
}

bool parser_take_word(Parser *parser, const char *word) {
  return parser_at_word(parser, word) && parser_take(parser, TOKEN_LOWER);
}

TokenKind parser_following(const Parser *parser) {
  Lexer copy = parser->lexer;
  lexer_next(&copy);
  return copy.token.kind;
}

void *parser_collect(Parser *parser, size_t mark, size_t item_size, uint32_t *count) {
  const size_t size = parser->stack.length - mark;
  parser->stack.length = mark;
  *count = (uint32_t)size / (uint32_t)item_size;
  return size == 0 ? NULL : arena_copy(parser->arena, parser->stack.bytes + mark, size);
}

// ---- Errors

static _Noreturn void give_up(Parser *parser, const char *advice) {
  if (advice != NULL)
    diagnostic_note(parser->diagnostics, (Place){0}, "%s", advice);
  longjmp(parser->recovery, 1);
}

_Noreturn void parser_fail(Parser *parser, Place place, const char *message, const char *advice) {
  diagnostic_report(parser->diagnostics, "E_SYNTAX", place, "%s", message);
  give_up(parser, advice);
}

_Noreturn void parser_too_deep(Parser *parser) {
  diagnostic_report(parser->diagnostics, "E_LIMIT", parser_place(parser),
                    "the source is nested deeper here than the nesting limit of 1,000");
  give_up(parser, "name some inner parts with `let`, `fn` or `alias`; lists and chains may be of any length");
}

static Text describe_token(const Parser *parser) {
  const TokenKind kind = parser->lexer.token.kind;
  const Text spelling = lexer_spelling(&parser->lexer);
  if (kind == TOKEN_END)
    return TEXT("the end of the file");
  if (kind == TOKEN_TEXT || kind == TOKEN_TEXT_SPLICE)
    return TEXT("a text");
  if (spelling.length > LONGEST_QUOTED)
    return text_format(parser->arena, "`%.*s...`", LONGEST_QUOTED, spelling.bytes);
  return text_format(parser->arena, "%s`%.*s`", kind >= TOKEN_FN && kind <= TOKEN_FALSE ? "the reserved word " : "",
                     TEXT_ARGUMENTS(spelling));
}

// `missing` says that a token was probably left out, so that the fault is where the last one ends.
static void report_unexpected(Parser *parser, const char *wanted, bool missing) {
  const Token *token = &parser->lexer.token;
  if (token->kind == TOKEN_BAD)
    parser_fail(parser, token->place, token->text.bytes, NULL);
  const bool after_previous = token->kind == TOKEN_END || (missing && token->place.line > parser->previous_end.line);
  const Text found = describe_token(parser);
  diagnostic_report(parser->diagnostics, "E_SYNTAX", after_previous ? parser->previous_end : token->place,
                    "expected %s, found %.*s", wanted, TEXT_ARGUMENTS(found));
}

_Noreturn void parser_unexpected(Parser *parser, const char *wanted, const char *advice) {
  report_unexpected(parser, wanted, false);
  give_up(parser, advice);
}

// For the habits of other languages.
static const char *advise(const Parser *parser, TokenKind wanted) {
  static const struct {
    TokenKind wanted, found;
    const char *advice;
  } habits[] = {
      {TOKEN_ASSIGN, TOKEN_ARROW, "a result type follows a colon: `fn f(x: Int): Int = ...;`"},
      {TOKEN_ASSIGN, TOKEN_OPEN_BRACE, "a body follows `=`, even a block: `fn f(): Int = { ... };`"},
      {TOKEN_FAT_ARROW, TOKEN_ARROW, "`->` is for types; arms and lambdas take `=>`"},
      {TOKEN_FAT_ARROW, TOKEN_COLON, "a lambda has no result type; annotate its body instead: `(body : Type)`"},
      {TOKEN_THEN, TOKEN_OPEN_BRACE, "a condition is followed by `then`: `if c then { ... } else { ... }`"},
      {TOKEN_OPEN_PAREN, TOKEN_LESS, "type variables need no declaring: `fn same(x: a): a = x;`"},
      {TOKEN_OPEN_PAREN, TOKEN_LOWER, "parameters stand in parentheses: `fn f(x: Int, y: Int): Int = ...;`"},
      {TOKEN_SEMICOLON, TOKEN_BESIDE, "`<>` is for graphs; \"not equal\" is `!=`"},
      {TOKEN_THEN, TOKEN_BESIDE, "`<>` is for graphs; \"not equal\" is `!=`"},
      {TOKEN_SEMICOLON, TOKEN_COLON,
       "an annotation needs parentheses, `(e : Type)`, and a list is built by `[x, ..xs]`"},
      {TOKEN_CLOSE_BRACKET, TOKEN_SEMICOLON, "the elements of a list are separated by commas"},
      {TOKEN_CLOSE_BRACKET, TOKEN_DOTS, "`range(lo, hi)` counts, and `[x, ..xs]` puts x before xs"},
  };
  for (size_t i = 0; i < sizeof habits / sizeof *habits; i++)
    if (habits[i].wanted == wanted && parser_at(parser, habits[i].found))
      return habits[i].advice;
  if (parser_at_word(parser, "in"))
    return "a local name is bound in a block: `{ let x = 1; x + 1 }`";
  if (parser_at_word(parser, "with"))
    return "the arms stand in braces: `match x { None => 0, Some(n) => n }`";
  if (parser_at(parser, TOKEN_LESS) && parser->previous == TOKEN_UPPER)
    return "a type's arguments stand in parentheses: `List(Int)`";
  const bool adjacent = parser->previous == TOKEN_LOWER && parser_place(parser).line == parser->previous_end.line;
  if (adjacent && parser->lexer.token.kind >= TOKEN_TRUE && parser->lexer.token.kind < TOKEN_BAD)
    return "arguments stand in parentheses, `f(x, y)`, and a block's value is its last expression";
  return NULL;
}

void parser_expect(Parser *parser, TokenKind kind, const char *context) {
  if (parser_take(parser, kind))
    return;
  report_unexpected(parser, text_format(parser->arena, "`%s` %s", token_spelling(kind), context).bytes, true);
  give_up(parser, advise(parser, kind));
}

void parser_close(Parser *parser, TokenKind closer, Place opened, const char *separator) {
  if (parser_take(parser, closer))
    return;
  const Text wanted = separator == NULL ? text_format(parser->arena, "`%s`", token_spelling(closer))
                                        : text_format(parser->arena, "`%s` or `%s`", separator, token_spelling(closer));
  report_unexpected(parser, wanted.bytes, true);
  diagnostic_note(parser->diagnostics, opened, "this `%s` is still open", token_spelling(closer - 1));
  give_up(parser, advise(parser, closer));
}

// ---- Names

static Identifier take_name(Parser *parser) {
  const Identifier identifier = {table_intern(parser->names, lexer_spelling(&parser->lexer)), parser_place(parser)};
  parser_advance(parser);
  return identifier;
}

Identifier parser_identifier(Parser *parser, TokenKind kind, const char *wanted) {
  if (parser_at(parser, kind))
    return take_name(parser);
  const char *advice = NULL;
  if (parser_at(parser, TOKEN_UPPER))
    advice = "only types, constructors, traits and modules start with a capital";
  else if (parser_at(parser, TOKEN_LOWER))
    advice = "types, constructors, traits and modules start with a capital";
  parser_unexpected(parser, wanted, advice);
}

Identifier parser_label(Parser *parser) {
  if (!parser_at(parser, TOKEN_LOWER) || lexer_peek(&parser->lexer) != ':')
    return (Identifier){NONE, parser_place(parser)};
  const Identifier label = take_name(parser);
  parser_advance(parser);
  return label;
}

Path parser_path(Parser *parser, bool values) {
  const size_t mark = parser->stack.length;
  Identifier last = take_name(parser);
  while (parser->previous == TOKEN_UPPER && parser_take(parser, TOKEN_DOT)) {
    PARSER_PUSH(parser, last);
    last = values && parser_at(parser, TOKEN_LOWER) ? take_name(parser)
                                                    : parser_identifier(parser, TOKEN_UPPER, "a name after `.`");
  }
  Path path = {.name = last.name};
  path.qualifiers = parser_collect(parser, mark, sizeof last, &path.qualifier_count);
  return path;
}

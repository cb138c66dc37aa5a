#include "frontend/syntax/cursor.h"

#include "frontend/syntax/habits.h"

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

void parser_keep_comments(Parser *parser, const char *previous_end) {
  const Comments kept = parser->comments;
  if (kept.count > 0 && kept.items[kept.count - 1].text.bytes >= parser->lexer.comments)
    return;
  const char *const end = parser->lexer.token.start;
  Place place = parser->previous_end;
  bool trails = place.column > 1;
  for (const char *at = previous_end; at < end;) {
    if (*at == '/') {
      const char *line_end = memchr(at, '\n', (size_t)(end - at));
      Text text = {at, (size_t)((line_end == NULL ? end : line_end) - at)};
      at += text.length;
      while (strchr(" \t\r", text.bytes[text.length - 1]) != NULL)
        text.length--;
      ARRAY_PUSH(parser->arena, &parser->comments, (Comment){place, text, trails});
    } else if (*at++ == '\n') {
      place = (Place){place.file, place.line + 1, 1};
      trails = false;
    } else {
      place.column++;
    }
  }
}

// ---- Errors

static _Noreturn void give_up(Parser *parser, const char *advice) {
  if (advice != NULL)
    diagnostic_note(parser->diagnostics, (Place){0}, "%s", advice);
  longjmp(*parser->recovery, 1);
}

// Whether an error here would only follow from the last one.
static bool is_old_news(const Parser *parser) {
  return parser->is_cut_short || parser->missing_at == parser->lexer.token.start;
}

_Noreturn void parser_fail(Parser *parser, Place place, const char *message, const char *advice) {
  if (is_old_news(parser))
    give_up(parser, NULL);
  diagnostic_report(parser->diagnostics, "E_SYNTAX", place, "%s", message);
  give_up(parser, advice);
}

_Noreturn void parser_too_deep(Parser *parser) {
  parser->is_too_deep = true;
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
  if (is_old_news(parser))
    give_up(parser, NULL);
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

Expression *parser_missing(Parser *parser, const char *wanted, const char *advice) {
  report_unexpected(parser, wanted, false);
  if (advice != NULL)
    diagnostic_note(parser->diagnostics, (Place){0}, "%s", advice);
  parser->missing_at = parser->lexer.token.start;
  return expression_finish(parser, expression_start(parser, EXPRESSION_BROKEN, parser->previous_end));
}

void parser_expect(Parser *parser, TokenKind kind, const char *context) {
  if (parser_take(parser, kind) || parser->is_cut_short)
    return;
  report_unexpected(parser, text_format(parser->arena, "`%s` %s", token_spelling(kind), context).bytes, true);
  give_up(parser, habit_for_token(parser, kind));
}

void parser_close(Parser *parser, TokenKind closer, Place opened, const char *separator) {
  if (parser_take(parser, closer) || parser->is_cut_short)
    return;
  const Text wanted = separator == NULL ? text_format(parser->arena, "`%s`", token_spelling(closer))
                                        : text_format(parser->arena, "`%s` or `%s`", separator, token_spelling(closer));
  report_unexpected(parser, wanted.bytes, true);
  const char *advice = habit_for_token(parser, closer);
  if (advice == NULL || parser_place(parser).line != parser->previous_end.line)
    diagnostic_note(parser->diagnostics, opened, "this `%s` is still open", token_spelling(closer - 1));
  give_up(parser, advice);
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

Identifier parser_binder(Parser *parser, const char *wanted) {
  parser->words.bound |= parser_soft_word(parser);
  return parser_identifier(parser, TOKEN_LOWER, wanted);
}

Identifier parser_label(Parser *parser, bool capital) {
  const bool at_name = parser_at(parser, TOKEN_LOWER) || (capital && parser_at(parser, TOKEN_UPPER));
  if (!at_name || lexer_peek(&parser->lexer) != ':')
    return (Identifier){NONE, parser_place(parser)};
  const Identifier label = take_name(parser);
  parser_advance(parser);
  return label;
}

void parser_mention(Parser *parser, Name name) {
  ARRAY_PUSH(parser->stack.arena, &parser->mentions, name);
}

Path parser_path(Parser *parser, bool values) {
  const size_t mark = parser->stack.length;
  Identifier last = take_name(parser);
  parser_mention(parser, last.name);
  while (parser->previous == TOKEN_UPPER && parser_take(parser, TOKEN_DOT)) {
    PARSER_PUSH(parser, last);
    last = values && parser_at(parser, TOKEN_LOWER) ? take_name(parser)
                                                    : parser_identifier(parser, TOKEN_UPPER, "a name after `.`");
  }
  Path path = {.name = last.name, .place = last.place};
  path.qualifiers = parser_collect(parser, mark, sizeof last, &path.qualifier_count);
  return path;
}

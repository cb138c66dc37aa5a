// Going on after a syntax error. The phrase that failed is read again from its start, as tokens, counting brackets, up
// to where the next phrase of its sort starts: after a separator outside all brackets, or else, since brackets may be
// unbalanced, where the indentation says so.
//
//   fn f(): Int = {
//     let a = g(1;        the error is here, and the `(` is never closed
//     a + 1               this starts in the column of the `let`, so it is the next item
//   };
#include "frontend/syntax/cursor.h"

typedef struct {
  Parser *parser;
  const char *error; // Nothing resumes before this.
  uint32_t depth;
  Numbers splices; // For each open splice, the depth outside it.
} Skipper;

static Skipper skipper_start(Parser *parser, const Lexer *start) {
  const Skipper skipper = {.parser = parser, .error = parser->lexer.token.start};
  parser->lexer = *start;
  return skipper;
}

static bool is_closer(TokenKind kind) {
  return kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET || kind == TOKEN_CLOSE_BRACE;
}

static bool starts_line(const Parser *parser) {
  return parser_place(parser).line > parser->previous_end.line;
}

static bool is_past_error(const Skipper *skipper) {
  return skipper->parser->lexer.token.start >= skipper->error;
}

static void skip_token(Skipper *skipper) {
  Parser *parser = skipper->parser;
  const TokenKind kind = parser->lexer.token.kind;
  if (kind == TOKEN_TEXT_SPLICE)
    ARRAY_PUSH(parser->stack.arena, &skipper->splices, skipper->depth);
  if (kind == TOKEN_TEXT_SPLICE || kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET || kind == TOKEN_OPEN_BRACE)
    skipper->depth++;
  else if (is_closer(kind) && skipper->depth > 0)
    skipper->depth--;
  Numbers *splices = &skipper->splices;
  if (kind == TOKEN_CLOSE_BRACE && splices->count > 0 && splices->items[splices->count - 1] == skipper->depth) {
    splices->count--;
    parser->previous = TOKEN_TEXT_SPLICE;
    lexer_resume_text(&parser->lexer);
    return;
  }
  parser_advance(parser);
  if (starts_line(parser))
    splices->count = 0;
}

// ---- Declarations

static bool at_declaration(const Parser *parser) {
  static const char *const words[] = {"pub",  "import", "alias", "trait", "impl",  "extern",
                                      "node", "kind",   "form",  "graph", "opaque"};
  if (parser_at(parser, TOKEN_LET) || parser_at(parser, TOKEN_TYPE) || parser_at_function(parser))
    return true;
  if (parser_at_word(parser, "test"))
    return parser_following(parser) == TOKEN_TEXT;
  for (size_t i = 0; i < sizeof words / sizeof *words; i++)
    if (parser_at_word(parser, words[i]))
      return parser_following(parser) >= TOKEN_FN && parser_following(parser) <= TOKEN_UPPER;
  return false;
}

static bool is_outdented(const Parser *parser) {
  return starts_line(parser) && parser_place(parser).column <= parser->declaration_column;
}

static void skip_to_declaration(Parser *parser, const Lexer *start) {
  Skipper skipper = skipper_start(parser, start);
  while (!parser_at(parser, TOKEN_END)) {
    skip_token(&skipper);
    const bool outermost =
        skipper.depth == 0 && (parser->previous == TOKEN_SEMICOLON || parser->previous == TOKEN_CLOSE_BRACE);
    if (is_past_error(&skipper) && (outermost || is_outdented(parser)) && at_declaration(parser))
      return;
  }
}

// Returns false if the phrase failed. What a failure leaves half done in the parser is then undone.
static bool attempt(Parser *parser, ParsePhrase *parse, void *phrase) {
  jmp_buf here;
  jmp_buf *const outer = parser->recovery;
  const uint32_t depth = parser->depth;
  const bool in_body = parser->in_body;
  const size_t stacked = parser->stack.length;
  parser->recovery = &here;
  if (setjmp(here) == 0) {
    parse(parser, phrase);
    parser->recovery = outer;
    return true;
  }
  parser->recovery = outer;
  parser->depth = depth;
  parser->in_body = in_body;
  parser->stack.length = stacked;
  return false;
}

bool parser_try_declaration(Parser *parser, ParsePhrase *parse, void *declaration) {
  const Lexer start = parser->lexer;
  parser->declaration_column = start.token.place.column;
  const bool parsed = attempt(parser, parse, declaration);
  if (parser->is_cut_short)
    parser->lexer.token.kind = parser->withheld;
  else if (!parsed)
    skip_to_declaration(parser, &start);
  parser->is_cut_short = false;
  parser->is_too_deep = false;
  return parsed;
}

// ---- Items and arms

// Whether the token can only continue a phrase.
static bool continues(TokenKind kind) {
  return (kind < TOKEN_OPEN_PAREN && kind != TOKEN_BANG) || is_closer(kind) || kind == TOKEN_THEN || kind == TOKEN_ELSE;
}

// `column` is that of the entry if it started its line, and otherwise 0.
static bool at_entry_end(const Skipper *skipper, uint32_t column) {
  const Parser *parser = skipper->parser;
  const uint32_t here = starts_line(parser) ? parser_place(parser).column : NONE;
  if (parser_at(parser, TOKEN_CLOSE_BRACE))
    return skipper->depth == 0 || here < column;
  return here == column && !continues(parser->lexer.token.kind);
}

// The next declaration has begun, and the brackets of this one are still open. It ends here all the same.
static void cut_short(Parser *parser) {
  parser->is_cut_short = true;
  parser->ran_to_end |= parser_at(parser, TOKEN_END);
  parser->withheld = parser->lexer.token.kind;
  parser->lexer.token.kind = TOKEN_END;
}

static void skip_entry(Parser *parser, const Lexer *start, uint32_t column, TokenKind separator) {
  Skipper skipper = skipper_start(parser, start);
  while (!parser_at(parser, TOKEN_END)) {
    const bool moved = parser->lexer.token.start > start->token.start;
    if (is_past_error(&skipper)) {
      if (at_entry_end(&skipper, moved ? column : 0))
        return;
      if (is_outdented(parser) && at_declaration(parser))
        break;
      if (skipper.depth == 0 && parser_take(parser, separator))
        return;
    }
    skip_token(&skipper);
  }
  cut_short(parser);
}

bool parser_try_entry(Parser *parser, ParsePhrase *parse, void *entry, TokenKind separator) {
  const Lexer start = parser->lexer;
  const uint32_t column = starts_line(parser) ? parser_place(parser).column : 0;
  if (attempt(parser, parse, entry))
    return true;
  if (parser->is_too_deep)
    longjmp(*parser->recovery, 1);
  if (!parser->is_cut_short)
    skip_entry(parser, &start, column, separator);
  return false;
}

// Patterns, and the literals and parameter lists that expressions share with them.
#include "frontend/syntax/cursor.h"

Literal parse_literal(Parser *parser) {
  const bool negative = parser_take(parser, TOKEN_MINUS);
  const Token token = parser->lexer.token;
  if (negative && token.kind != TOKEN_INT && token.kind != TOKEN_LEAST_INT)
    parser_unexpected(parser, "an Int after `-`", NULL);
  if (!negative && token.kind == TOKEN_LEAST_INT)
    parser_fail(parser, token.place, "this number is too large for an Int, whose greatest is 9223372036854775807",
                NULL);
  parser_advance(parser);
  if (token.kind == TOKEN_TEXT || token.kind == TOKEN_TEXT_SPLICE)
    return (Literal){.kind = LITERAL_TEXT, .text = token.text};
  if (token.kind == TOKEN_FLOAT || token.kind == TOKEN_CHAR)
    return (Literal){.kind = token.kind == TOKEN_FLOAT ? LITERAL_FLOAT : LITERAL_CHAR, .bits = token.bits};
  return (Literal){.kind = LITERAL_INT, .bits = negative ? 0 - token.bits : token.bits};
}

static Pattern *parse_simple_pattern(Parser *parser);

// Name [ "(" fieldpat { "," fieldpat } [ "," ".." ] ")" ]
static void parse_constructor_pattern(Parser *parser, Pattern *pattern) {
  pattern->kind = PATTERN_CONSTRUCTOR;
  pattern->constructor.path = parser_path(parser, false);
  const Place opened = parser_place(parser);
  if (!parser_take(parser, TOKEN_OPEN_PAREN))
    return;
  if (parser_at(parser, TOKEN_CLOSE_PAREN))
    parser_fail(parser, opened, "a constructor without fields takes no parentheses", NULL);
  const size_t mark = parser->stack.length;
  bool labelled = false;
  do {
    if (parser_at(parser, TOKEN_DOTS)) {
      if (!labelled)
        parser_fail(parser, parser_place(parser), "`..` stands only after labelled fields, as in `P(x: a, ..)`",
                    "write `_` for each positional field that does not matter");
      parser_advance(parser);
      parser_take(parser, TOKEN_COMMA);
      pattern->constructor.open = true;
      break;
    }
    FieldPattern field = {.label = parser_label(parser, false)};
    if (parser->stack.length > mark && labelled != (field.label.name != NONE))
      parser_fail(parser, field.label.place, "labelled and positional fields do not mix", NULL);
    labelled = field.label.name != NONE;
    field.pattern = parse_pattern(parser);
    PARSER_PUSH(parser, field);
  } while (parser_more(parser, TOKEN_CLOSE_PAREN));
  parser_close(parser, TOKEN_CLOSE_PAREN, opened, pattern->constructor.open ? NULL : ",");
  PARSER_COLLECT(parser, &pattern->constructor.fields, mark);
}

// Up to the closer, or to a `..` after a comma.
static Patterns parse_patterns(Parser *parser, TokenKind closer) {
  const size_t mark = parser->stack.length;
  if (!parser_at(parser, closer)) {
    do {
      const Pattern *element = parse_pattern(parser);
      PARSER_PUSH(parser, element);
    } while (parser_more(parser, closer) && !parser_at(parser, TOKEN_DOTS));
  }
  Patterns patterns = {0};
  PARSER_COLLECT(parser, &patterns, mark);
  return patterns;
}

// Returns the pattern inside if the parentheses only group, and otherwise NULL.
static Pattern *parse_parenthesized_pattern(Parser *parser, Pattern *pattern) {
  parser_advance(parser);
  const Patterns elements = parse_patterns(parser, TOKEN_CLOSE_PAREN);
  parser_close(parser, TOKEN_CLOSE_PAREN, pattern->place, ",");
  pattern->kind = elements.count == 0 ? PATTERN_UNIT : PATTERN_TUPLE;
  pattern->tuple = elements;
  return elements.count == 1 ? elements.items[0] : NULL;
}

// "[" [ pattern { "," pattern } [ "," ".." ( lower | "_" ) ] ] "]"
static void parse_list_pattern(Parser *parser, Pattern *pattern) {
  pattern->kind = PATTERN_LIST;
  parser_advance(parser);
  pattern->list.elements = parse_patterns(parser, TOKEN_CLOSE_BRACKET);
  if (parser->previous == TOKEN_COMMA && parser_take(parser, TOKEN_DOTS)) {
    if (!parser_at(parser, TOKEN_LOWER) && !parser_at(parser, TOKEN_WILDCARD))
      parser_unexpected(parser, "a name or `_` for the rest of the list", "write `[x, ..rest]` or `[x, .._]`");
    pattern->list.rest = parse_simple_pattern(parser);
    parser_take(parser, TOKEN_COMMA);
  }
  parser_close(parser, TOKEN_CLOSE_BRACKET, pattern->place, pattern->list.rest == NULL ? "," : NULL);
}

// literal [ "..=" literal ]
static void parse_literal_pattern(Parser *parser, Pattern *pattern) {
  const Literal least = parse_literal(parser);
  pattern->kind = PATTERN_LITERAL;
  pattern->literal = least;
  if (parser_at(parser, TOKEN_DOTS))
    parser_fail(parser, parser_place(parser), "a range in a pattern includes its end", "write `0..=9` or `'a'..='z'`");
  if (!parser_take(parser, TOKEN_DOTS_EQUAL))
    return;
  if (least.kind == LITERAL_TEXT)
    parser_fail(parser, pattern->place, "a range is of Ints or of Chars", "a Char is in single quotes: `'a'..='z'`");
  const bool at_int =
      parser_at(parser, TOKEN_MINUS) || parser_at(parser, TOKEN_INT) || parser_at(parser, TOKEN_LEAST_INT);
  if (least.kind == LITERAL_INT ? !at_int : !parser_at(parser, TOKEN_CHAR))
    parser_unexpected(parser, least.kind == LITERAL_INT ? "an Int to end the range" : "a Char to end the range", NULL);
  pattern->kind = PATTERN_RANGE;
  pattern->range.least = least;
  pattern->range.greatest = parse_literal(parser);
  if ((int64_t)least.bits > (int64_t)pattern->range.greatest.bits)
    parser_fail(parser, pattern->place, "this range is empty", "the lesser end comes first");
}

static Pattern *pattern_start(const Parser *parser, PatternKind kind, Place place) {
  Pattern *pattern = ARENA_NEW(parser->arena, Pattern, 1);
  pattern->kind = kind;
  pattern->place = place;
  return pattern;
}

static Pattern *parse_simple_pattern(Parser *parser) {
  Pattern *pattern = pattern_start(parser, PATTERN_WILDCARD, parser_place(parser));
  Pattern *grouped = NULL;
  switch (parser->lexer.token.kind) {
  case TOKEN_WILDCARD: parser_advance(parser); break;
  case TOKEN_LOWER:
    pattern->kind = PATTERN_VARIABLE;
    pattern->variable = parser_binder(parser, "").name;
    break;
  case TOKEN_TRUE:
  case TOKEN_FALSE:
    pattern->kind = PATTERN_BOOL;
    pattern->truth = parser_at(parser, TOKEN_TRUE);
    parser_advance(parser);
    break;
  case TOKEN_MINUS:
  case TOKEN_INT:
  case TOKEN_LEAST_INT:
  case TOKEN_CHAR:
  case TOKEN_TEXT: parse_literal_pattern(parser, pattern); break;
  case TOKEN_UPPER: parse_constructor_pattern(parser, pattern); break;
  case TOKEN_OPEN_PAREN: grouped = parse_parenthesized_pattern(parser, pattern); break;
  case TOKEN_OPEN_BRACKET: parse_list_pattern(parser, pattern); break;
  case TOKEN_FLOAT:
    parser_fail(parser, pattern->place, "a Float is not a pattern", "use a guard: `x if x == 1.5 => ...`");
  case TOKEN_TEXT_SPLICE:
    parser_fail(parser, pattern->place, "a text in a pattern cannot have a splice",
                "write `\\${` for the two characters");
  default:
    parser_unexpected(parser, "a pattern",
                      parser_at(parser, TOKEN_BAR) ? "arms are separated by commas, and `|` stands between alternatives"
                                                   : NULL);
  }
  pattern->end = parser->previous_end;
  return grouped != NULL ? grouped : pattern;
}

// simple { "|" simple }
static Pattern *parse_alternatives(Parser *parser) {
  const Place start = parser_place(parser);
  Pattern *alternative = parse_simple_pattern(parser);
  if (!parser_at(parser, TOKEN_BAR))
    return alternative;
  const size_t mark = parser->stack.length;
  PARSER_PUSH(parser, alternative);
  while (parser_take(parser, TOKEN_BAR)) {
    alternative = parse_simple_pattern(parser);
    PARSER_PUSH(parser, alternative);
  }
  Pattern *choice = pattern_start(parser, PATTERN_ALTERNATIVES, start);
  PARSER_COLLECT(parser, &choice->alternatives, mark);
  choice->end = parser->previous_end;
  return choice;
}

// pattern = alternatives [ "as" lower ]
Pattern *parse_pattern(Parser *parser) {
  parser_enter(parser);
  const Place start = parser_place(parser);
  Pattern *pattern = parse_alternatives(parser);
  parser_leave(parser);
  if (!parser_take_word(parser, "as"))
    return pattern;
  Pattern *named = pattern_start(parser, PATTERN_NAMED, start);
  named->named.pattern = pattern;
  named->named.name = parser_binder(parser, "a name after `as`");
  named->end = parser->previous_end;
  if (parser_at(parser, TOKEN_BAR))
    parser_fail(parser, parser_place(parser), "`as` names all the alternatives before it, so it comes last",
                "write `A | B as x`, or `(A as x) | B(x)`");
  return named;
}

// "(" [ param { "," param } ] ")"
Parameters parse_parameters(Parser *parser) {
  const Place opened = parser_place(parser);
  parser_expect(parser, TOKEN_OPEN_PAREN, "before the parameters");
  const size_t mark = parser->stack.length;
  if (!parser_at(parser, TOKEN_CLOSE_PAREN)) {
    do {
      Parameter parameter = {.pattern = parse_pattern(parser)};
      if (parser_take(parser, TOKEN_COLON))
        parameter.type = parse_type(parser);
      else if (parser_at(parser, TOKEN_UPPER))
        parser_unexpected(parser, "`:` before the parameter's type", NULL);
      PARSER_PUSH(parser, parameter);
    } while (parser_more(parser, TOKEN_CLOSE_PAREN));
  }
  parser_close(parser, TOKEN_CLOSE_PAREN, opened, ",");
  Parameters parameters = {0};
  PARSER_COLLECT(parser, &parameters, mark);
  return parameters;
}

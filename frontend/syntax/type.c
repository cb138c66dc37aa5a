// Types. A group's elements are left on the parser's stack, since only what stands around it says whether they are a
// name's arguments, an arrow's parameters or a tuple.
#include "frontend/syntax/cursor.h"
#include "frontend/syntax/habits.h"

static TypeSyntax *new_type(Parser *parser, TypeSyntaxKind kind, Place place) {
  TypeSyntax *type = ARENA_NEW(parser->arena, TypeSyntax, 1);
  type->kind = kind;
  type->place = place;
  return type;
}

// group = "(" type { "," type } ")"
static void push_group(Parser *parser) {
  const Place opened = parser_place(parser);
  parser_advance(parser);
  if (parser_at(parser, TOKEN_CLOSE_PAREN))
    parser_fail(parser, opened, "`()` is not a type", "the type of the value `()` is `Unit`");
  do {
    const TypeSyntax *element = parse_type(parser);
    PARSER_PUSH(parser, element);
  } while (parser_more(parser, TOKEN_CLOSE_PAREN));
  parser_close(parser, TOKEN_CLOSE_PAREN, opened, ",");
}

static TypeSyntax *parse_bare_type(Parser *parser) {
  const bool named = parser_at(parser, TOKEN_UPPER);
  if (parser_at(parser, TOKEN_BAD) && *parser->lexer.token.start == '\'')
    parser_fail(parser, parser_place(parser), "a type variable has no quote", "write `a` and `List(a)`");
  if (!named && !parser_at(parser, TOKEN_LOWER))
    parser_unexpected(parser, "a type", habit_for_type(parser));
  TypeSyntax *type = new_type(parser, named ? TYPE_SYNTAX_NAMED : TYPE_SYNTAX_VARIABLE, parser_place(parser));
  type->path = named ? parser_path(parser, false) : (Path){.name = parser_identifier(parser, TOKEN_LOWER, "").name};
  type->end = parser->previous_end;
  return type;
}

// lower | Name { lower | Name | group }
static TypeSyntax *parse_applied_type(Parser *parser) {
  TypeSyntax *type = parse_bare_type(parser);
  const size_t mark = parser->stack.length;
  while (type->kind == TYPE_SYNTAX_NAMED) {
    if (parser_at(parser, TOKEN_OPEN_PAREN)) {
      push_group(parser);
    } else if (parser_at(parser, TOKEN_LOWER) || parser_at(parser, TOKEN_UPPER)) {
      const TypeSyntax *argument = parse_bare_type(parser);
      PARSER_PUSH(parser, argument);
    } else {
      break;
    }
  }
  PARSER_COLLECT(parser, &type->children, mark);
  type->end = parser->previous_end;
  return type;
}

// One type for all that was pushed since `mark`: itself if there is just one.
static TypeSyntax *combine(Parser *parser, TypeSyntaxKind kind, Place place, size_t mark) {
  TypeSyntax *type = NULL;
  if (parser->stack.length == mark + sizeof type) {
    parser->stack.length = mark;
    memcpy(&type, parser->stack.bytes + mark, sizeof type);
    return type;
  }
  type = new_type(parser, kind, place);
  type->end = parser->previous_end;
  PARSER_COLLECT(parser, &type->children, mark);
  return type;
}

// type = operand [ "->" type ]
TypeSyntax *parse_type(Parser *parser) {
  parser_enter(parser);
  const Place start = parser_place(parser);
  const size_t mark = parser->stack.length;
  do {
    const Place place = parser_place(parser);
    const size_t operand_mark = parser->stack.length;
    const bool grouped = parser_at(parser, TOKEN_OPEN_PAREN);
    if (grouped)
      push_group(parser);
    if (!grouped || !parser_at(parser, TOKEN_ARROW)) {
      const TypeSyntax *operand =
          grouped ? combine(parser, TYPE_SYNTAX_TUPLE, place, operand_mark) : parse_applied_type(parser);
      PARSER_PUSH(parser, operand);
    }
  } while (parser_take(parser, TOKEN_ARROW));
  parser_leave(parser);
  return combine(parser, TYPE_SYNTAX_ARROW, start, mark);
}

// Expressions, by precedence climbing. A run of operators of one precedence becomes one chain: `a + b * c - d` is the
// chain a, + (the chain b, * c), - d.
#include "frontend/syntax/cursor.h"
#include "frontend/syntax/habits.h"

enum { COMPARISON = 4, LOOSEST = 1 };

// 0 for a token that is no binary operator.
static const uint8_t precedences[TOKEN_END + 1] = {[TOKEN_STAR] = 10,
                                                   [TOKEN_SLASH] = 10,
                                                   [TOKEN_PERCENT] = 10,
                                                   [TOKEN_PLUS] = 9,
                                                   [TOKEN_MINUS] = 9,
                                                   [TOKEN_APPEND] = 9,
                                                   [TOKEN_SHIFT_LEFT] = 8,
                                                   [TOKEN_SHIFT_RIGHT] = 8,
                                                   [TOKEN_AMPERSAND] = 7,
                                                   [TOKEN_CARET] = 6,
                                                   [TOKEN_BAR] = 5,
                                                   [TOKEN_EQUAL] = COMPARISON,
                                                   [TOKEN_NOT_EQUAL] = COMPARISON,
                                                   [TOKEN_LESS] = COMPARISON,
                                                   [TOKEN_LESS_EQUAL] = COMPARISON,
                                                   [TOKEN_GREATER] = COMPARISON,
                                                   [TOKEN_GREATER_EQUAL] = COMPARISON,
                                                   [TOKEN_AND] = 3,
                                                   [TOKEN_OR] = 2,
                                                   [TOKEN_PIPE] = LOOSEST};

_Static_assert((int)TOKEN_PIPE == (int)OPERATOR_PIPE, "the operators' tokens are numbered as the operators are");

const char *operator_spelling(Operator operation) {
  return token_spelling((TokenKind)operation);
}

static Expression *new_expression(Parser *parser, ExpressionKind kind, Place place) {
  Expression *expression = ARENA_NEW(parser->arena, Expression, 1);
  expression->kind = kind;
  expression->place = place;
  return expression;
}

// Records that the expression ends with the last token taken.
static Expression *finish(const Parser *parser, Expression *expression) {
  if (parser->previous_end.line == expression->place.line)
    expression->width = parser->previous_end.column - expression->place.column;
  return expression;
}

static Expression *parse_literal_expression(Parser *parser) {
  Expression *expression = new_expression(parser, EXPRESSION_LITERAL, parser_place(parser));
  expression->literal = parse_literal(parser);
  return finish(parser, expression);
}

// ---- Primaries

static void parse_spliced(Parser *parser, Expression *text) {
  text->kind = EXPRESSION_SPLICED;
  const size_t mark = parser->stack.length;
  for (;;) {
    if (parser_at(parser, TOKEN_BAD))
      parser_unexpected(parser, "", NULL);
    const bool last = parser_at(parser, TOKEN_TEXT);
    Place opened = lexer_place(&parser->lexer);
    opened.column--;
    const Expression *part = parse_literal_expression(parser);
    if (part->literal.text.length > 0)
      PARSER_PUSH(parser, part);
    if (last)
      break;
    if (parser_at(parser, TOKEN_BAD) && *parser->lexer.token.start == '"')
      parser_fail(parser, opened, "this splice has no closing `}`", "write `\\${` for the two characters");
    part = parse_expression(parser);
    PARSER_PUSH(parser, part);
    if (parser_place(parser).line != opened.line || (parser_at(parser, TOKEN_BAD) && *parser->lexer.token.start == '"'))
      parser_fail(parser, opened, "this splice has no closing `}` on its line", NULL);
    if (!parser_at(parser, TOKEN_CLOSE_BRACE))
      parser_close(parser, TOKEN_CLOSE_BRACE, opened, NULL);
    lexer_resume_text(&parser->lexer);
  }
  PARSER_COLLECT(parser, &text->spliced, mark);
}

// "(" ")" | "(" expr ":" type ")" | "(" expr { "," expr } ")"
static Expression *parse_parenthesized(Parser *parser) {
  const Place opened = parser_place(parser);
  parser_advance(parser);
  if (parser_take(parser, TOKEN_CLOSE_PAREN))
    return finish(parser, new_expression(parser, EXPRESSION_UNIT, opened));
  Expression *element = parse_expression(parser);
  if (parser_take(parser, TOKEN_COLON)) {
    Expression *annotated = new_expression(parser, EXPRESSION_ANNOTATED, opened);
    annotated->annotated.value = element;
    annotated->annotated.type = parse_type(parser);
    parser_close(parser, TOKEN_CLOSE_PAREN, opened, NULL);
    return finish(parser, annotated);
  }
  if (!parser_more(parser, TOKEN_CLOSE_PAREN)) {
    parser_close(parser, TOKEN_CLOSE_PAREN, opened, NULL);
    element->parenthesized = true;
    return element;
  }
  const size_t mark = parser->stack.length;
  PARSER_PUSH(parser, element);
  do {
    element = parse_expression(parser);
    PARSER_PUSH(parser, element);
  } while (parser_more(parser, TOKEN_CLOSE_PAREN));
  parser_close(parser, TOKEN_CLOSE_PAREN, opened, ",");
  Expression *tuple = new_expression(parser, EXPRESSION_TUPLE, opened);
  PARSER_COLLECT(parser, &tuple->tuple, mark);
  return finish(parser, tuple);
}

// "[" [ expr { "," expr } [ "," ".." expr ] ] "]"
static void parse_list(Parser *parser, Expression *list) {
  list->kind = EXPRESSION_LIST;
  parser_advance(parser);
  const size_t mark = parser->stack.length;
  for (bool more = !parser_at(parser, TOKEN_CLOSE_BRACKET); more; more = parser_more(parser, TOKEN_CLOSE_BRACKET)) {
    if (list->list.rest != NULL || (parser->stack.length == mark && parser_at(parser, TOKEN_DOTS)))
      parser_fail(parser, parser_place(parser), "`..rest` stands last in a list, after at least one element",
                  "`xs ++ ys` joins two lists");
    if (parser_take(parser, TOKEN_DOTS)) {
      list->list.rest = parse_expression(parser);
    } else {
      const Expression *element = parse_expression(parser);
      PARSER_PUSH(parser, element);
    }
  }
  parser_close(parser, TOKEN_CLOSE_BRACKET, list->place, ",");
  PARSER_COLLECT(parser, &list->list.elements, mark);
}

// arm = pattern { "|" pattern } [ "if" expr ] "=>" expr
static MatchArm parse_arm(Parser *parser) {
  MatchArm arm = {0};
  const size_t mark = parser->stack.length;
  do {
    const Pattern *alternative = parse_pattern(parser);
    PARSER_PUSH(parser, alternative);
  } while (parser_take(parser, TOKEN_BAR));
  PARSER_COLLECT(parser, &arm.alternatives, mark);
  if (parser_take(parser, TOKEN_IF))
    arm.guard = parse_expression(parser);
  parser_expect(parser, TOKEN_FAT_ARROW, "after the pattern");
  arm.value = parse_expression(parser);
  return arm;
}

// "match" expr "{" arm { "," arm } "}"
static void parse_match(Parser *parser, Expression *match) {
  match->kind = EXPRESSION_MATCH;
  parser_advance(parser);
  match->match.subject = parse_expression(parser);
  const Place opened = parser_place(parser);
  parser_expect(parser, TOKEN_OPEN_BRACE, "before the arms");
  const size_t mark = parser->stack.length;
  do {
    const MatchArm arm = parse_arm(parser);
    PARSER_PUSH(parser, arm);
  } while (parser_more(parser, TOKEN_CLOSE_BRACE));
  parser_close(parser, TOKEN_CLOSE_BRACE, opened, ",");
  PARSER_COLLECT(parser, &match->match.arms, mark);
}

// "let" pattern [ ":" type ] "=" expr ";"
static void parse_let(Parser *parser, Item *item) {
  item->kind = ITEM_LET;
  parser_advance(parser);
  if (parser_at_word(parser, "mut") && parser_following(parser) == TOKEN_LOWER)
    parser_fail(parser, parser_place(parser), "a variable cannot be mutable",
                "`Ref.new(x)` makes a cell that can change");
  item->let.pattern = parse_pattern(parser);
  if (parser_take(parser, TOKEN_COLON))
    item->let.type = parse_type(parser);
  parser_expect(parser, TOKEN_ASSIGN, "before the value");
  item->let.value = parse_expression(parser);
  parser_expect(parser, TOKEN_SEMICOLON, "after the value");
}

// "{" { item } [ expr ] "}"
static void parse_block(Parser *parser, Expression *block) {
  block->kind = EXPRESSION_BLOCK;
  parser_advance(parser);
  const size_t mark = parser->stack.length;
  while (!parser_at(parser, TOKEN_CLOSE_BRACE) && !parser_at(parser, TOKEN_END) && !parser_at(parser, TOKEN_TYPE)) {
    Item item = {.kind = ITEM_EXPRESSION};
    if (parser_at_function(parser)) {
      item.kind = ITEM_FUNCTION;
      item.function = parse_function(parser);
    } else if (parser_at(parser, TOKEN_LET)) {
      parse_let(parser, &item);
    } else {
      item.expression = parse_expression(parser);
      if (!parser_take(parser, TOKEN_SEMICOLON)) {
        block->block.result = item.expression;
        break;
      }
    }
    PARSER_PUSH(parser, item);
  }
  parser_close(parser, TOKEN_CLOSE_BRACE, block->place, block->block.result == NULL ? NULL : ";");
  PARSER_COLLECT(parser, &block->block.items, mark);
}

static Expression *parse_primary(Parser *parser) {
  if (parser_at(parser, TOKEN_OPEN_PAREN))
    return parse_parenthesized(parser);
  Expression *expression = new_expression(parser, EXPRESSION_LITERAL, parser_place(parser));
  switch (parser->lexer.token.kind) {
  case TOKEN_LOWER:
    expression->kind = EXPRESSION_VARIABLE;
    expression->path.name = parser_identifier(parser, TOKEN_LOWER, "").name;
    break;
  case TOKEN_UPPER:
    expression->path = parser_path(parser, true);
    expression->kind = parser->previous == TOKEN_UPPER ? EXPRESSION_CONSTRUCTOR : EXPRESSION_VARIABLE;
    break;
  case TOKEN_TRUE:
  case TOKEN_FALSE:
    expression->kind = EXPRESSION_BOOL;
    expression->truth = parser_at(parser, TOKEN_TRUE);
    parser_advance(parser);
    break;
  case TOKEN_MINUS:
  case TOKEN_INT:
  case TOKEN_LEAST_INT:
  case TOKEN_FLOAT:
  case TOKEN_CHAR:
  case TOKEN_TEXT: expression->literal = parse_literal(parser); break;
  case TOKEN_TEXT_SPLICE: parse_spliced(parser, expression); break;
  case TOKEN_OPEN_BRACKET: parse_list(parser, expression); break;
  case TOKEN_OPEN_BRACE: parse_block(parser, expression); break;
  case TOKEN_MATCH: parse_match(parser, expression); break;
  default: parser_unexpected(parser, "an expression", habit_for_expression(parser));
  }
  return finish(parser, expression);
}

// ---- Suffixes

// arg = [ lower ":" ] expr | ".." expr
static void parse_arguments(Parser *parser, Suffix *call, bool constructs) {
  const size_t mark = parser->stack.length;
  bool spread = false;
  for (bool more = !parser_at(parser, TOKEN_CLOSE_PAREN); more; more = parser_more(parser, TOKEN_CLOSE_PAREN)) {
    Argument argument = {.label = parser_label(parser)};
    argument.spread = argument.label.name == NONE && parser_take(parser, TOKEN_DOTS);
    const bool labelled = argument.spread || argument.label.name != NONE;
    const Place place = argument.label.place;
    if (labelled && !constructs)
      parser_fail(parser, place, "only a constructor takes labels and `..`",
                  "an annotated argument needs parentheses of its own: `f((x : Int))`");
    if (parser->stack.length > mark && labelled != call->labelled)
      parser_fail(parser, place,
                  spread || argument.spread ? "`..` goes with labelled arguments only, as in `P(..p, x: 3)`"
                                            : "labelled and positional arguments do not mix",
                  NULL);
    if (spread && argument.spread)
      parser_fail(parser, place, "a constructor takes at most one `..`", NULL);
    spread |= argument.spread;
    call->labelled = labelled;
    argument.value = parse_expression(parser);
    PARSER_PUSH(parser, argument);
  }
  parser_close(parser, TOKEN_CLOSE_PAREN, call->place, ",");
  PARSER_COLLECT(parser, &call->arguments, mark);
}

static Identifier parse_field_name(Parser *parser) {
  if (!parser_at(parser, TOKEN_INT))
    return parser_identifier(parser, TOKEN_LOWER, "the name of a field");
  parser_unexpected(parser, "the name of a field",
                    "a tuple is taken apart by `let (a, b) = t;`, or by `fst` and `snd`");
}

// postfix = primary { "(" [ args ] ")" | "[" expr "]" | "." lower }
static Expression *parse_postfix(Parser *parser) {
  const Place start = parser_place(parser);
  Expression *subject = parse_primary(parser);
  const size_t mark = parser->stack.length;
  for (;;) {
    Suffix suffix = {.kind = SUFFIX_CALL, .place = parser_place(parser)};
    if (parser_take(parser, TOKEN_OPEN_PAREN)) {
      parse_arguments(parser, &suffix, subject->kind == EXPRESSION_CONSTRUCTOR && parser->stack.length == mark);
    } else if (parser_take(parser, TOKEN_OPEN_BRACKET)) {
      suffix.kind = SUFFIX_INDEX;
      suffix.index = parse_expression(parser);
      parser_close(parser, TOKEN_CLOSE_BRACKET, suffix.place, NULL);
    } else if (parser_take(parser, TOKEN_DOT)) {
      const Identifier field = parse_field_name(parser);
      suffix = (Suffix){.kind = SUFFIX_FIELD, .place = field.place, .field = field.name};
    } else {
      break;
    }
    PARSER_PUSH(parser, suffix);
  }
  if (parser->stack.length == mark)
    return subject;
  Expression *postfix = new_expression(parser, EXPRESSION_POSTFIX, start);
  postfix->postfix.subject = subject;
  PARSER_COLLECT(parser, &postfix->postfix.suffixes, mark);
  return finish(parser, postfix);
}

// ---- Operators

Parameters parse_lambda_head(Parser *parser) {
  const Place place = parser_place(parser);
  parser_advance(parser);
  if (parser_at(parser, TOKEN_LOWER) && parser_following(parser) == TOKEN_OPEN_PAREN)
    parser_fail(parser, place, "expected an expression, found a named function",
                "a named function stands at the top level or in a block");
  const Parameters parameters = parse_parameters(parser);
  if (parameters.count == 0)
    parser_fail(parser, place, "a lambda needs a parameter", "write `fn(_) => ...`, and call it as `f(())`");
  parser_expect(parser, TOKEN_FAT_ARROW, "before the lambda's body");
  return parameters;
}

// "if" expr "then" expr [ "else" expr ]
static Expression *parse_conditional(Parser *parser) {
  Expression *conditional = new_expression(parser, EXPRESSION_IF, parser_place(parser));
  const size_t mark = parser->stack.length;
  bool otherwise = true;
  while (otherwise && parser_take(parser, TOKEN_IF)) {
    Branch branch = {.condition = parse_expression(parser)};
    parser_expect(parser, TOKEN_THEN, "after the condition");
    branch.value = parse_expression(parser);
    PARSER_PUSH(parser, branch);
    otherwise = parser_take(parser, TOKEN_ELSE);
  }
  PARSER_COLLECT(parser, &conditional->conditional.branches, mark);
  if (otherwise)
    conditional->conditional.otherwise = parse_expression(parser);
  return finish(parser, conditional);
}

static bool at_negative_int(const Parser *parser) {
  const TokenKind following = parser_following(parser);
  return following == TOKEN_INT || following == TOKEN_LEAST_INT;
}

// unary = ( "-" | "!" ) unary | lambda | if | postfix
static Expression *parse_unary(Parser *parser) {
  const TokenKind kind = parser->lexer.token.kind;
  if (kind == TOKEN_IF)
    return parse_conditional(parser);
  if (kind == TOKEN_FN) {
    Expression *lambda = new_expression(parser, EXPRESSION_LAMBDA, parser_place(parser));
    lambda->lambda.parameters = parse_lambda_head(parser);
    lambda->lambda.body = parse_expression(parser);
    return finish(parser, lambda);
  }
  if (kind != TOKEN_BANG && (kind != TOKEN_MINUS || at_negative_int(parser)))
    return parse_postfix(parser);
  Expression *unary =
      new_expression(parser, kind == TOKEN_BANG ? EXPRESSION_NOT : EXPRESSION_NEGATE, parser_place(parser));
  parser_advance(parser);
  parser_enter(parser);
  unary->operand = parse_unary(parser);
  parser_leave(parser);
  return finish(parser, unary);
}

// Takes the operators that bind at least as tightly as `weakest`.
static Expression *parse_binary(Parser *parser, uint32_t weakest) {
  const Place start = parser_place(parser);
  Expression *left = parse_unary(parser);
  while (precedences[parser->lexer.token.kind] >= weakest) {
    const uint32_t precedence = precedences[parser->lexer.token.kind];
    const size_t mark = parser->stack.length;
    do {
      ChainLink link = {.operation = (Operator)parser->lexer.token.kind, .place = parser_place(parser)};
      if (precedence == COMPARISON && parser->stack.length > mark)
        parser_fail(parser, link.place, "comparisons do not chain", "write `a < b && b < c`, or use parentheses");
      parser_advance(parser);
      link.operand = parse_binary(parser, precedence + 1);
      PARSER_PUSH(parser, link);
    } while (precedences[parser->lexer.token.kind] == precedence);
    Expression *chain = new_expression(parser, EXPRESSION_CHAIN, start);
    chain->chain.first = left;
    PARSER_COLLECT(parser, &chain->chain.links, mark);
    left = finish(parser, chain);
  }
  return left;
}

// At the `=` after `target`, which starts at `start`.
static Expression *parse_assignment(Parser *parser, Expression *target, Place start) {
  const Suffix *last = NULL;
  if (target->kind == EXPRESSION_POSTFIX)
    last = &target->postfix.suffixes.items[--target->postfix.suffixes.count];
  if (last == NULL || last->kind != SUFFIX_INDEX)
    parser_fail(parser, parser_place(parser), "only an element of a Vec, `v[i]`, may stand left of `=`",
                "`==` compares, `let` binds a name, `Ref.set` changes a Ref, and `P(..p, x: 1)` copies a record");
  parser_advance(parser);
  Expression *assignment = new_expression(parser, EXPRESSION_ASSIGN, start);
  target->parenthesized = false;
  target->width = last->place.line == target->place.line ? last->place.column - target->place.column : 0;
  assignment->assign.vector = target->postfix.suffixes.count == 0 ? target->postfix.subject : target;
  assignment->assign.index = last->index;
  assignment->assign.value = parse_expression(parser);
  return finish(parser, assignment);
}

// expr = binary [ "=" expr ]
Expression *parse_expression(Parser *parser) {
  parser_enter(parser);
  const Place start = parser_place(parser);
  Expression *expression = parse_binary(parser, LOOSEST);
  if (parser_at(parser, TOKEN_ASSIGN))
    expression = parse_assignment(parser, expression, start);
  parser_leave(parser);
  return expression;
}

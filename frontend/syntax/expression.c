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

static Expression *parse_literal_expression(Parser *parser) {
  Expression *expression = expression_start(parser, EXPRESSION_LITERAL, parser_place(parser));
  expression->literal = parse_literal(parser);
  return expression_finish(parser, expression);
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
    return expression_finish(parser, expression_start(parser, EXPRESSION_UNIT, opened));
  Expression *element = parse_expression(parser);
  if (parser_take(parser, TOKEN_COLON)) {
    Expression *annotated = expression_start(parser, EXPRESSION_ANNOTATED, opened);
    annotated->annotated.value = element;
    annotated->annotated.type = parse_type(parser);
    parser_close(parser, TOKEN_CLOSE_PAREN, opened, NULL);
    return expression_finish(parser, annotated);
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
  Expression *tuple = expression_start(parser, EXPRESSION_TUPLE, opened);
  PARSER_COLLECT(parser, &tuple->tuple, mark);
  return expression_finish(parser, tuple);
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

typedef struct {
  MatchArm arm;
  Place opened; // The `{` of its match.
} ArmEntry;

// arm = pattern [ "if" expr ] "=>" expr, and the comma after it
static void parse_arm(Parser *parser, void *phrase) {
  ArmEntry *entry = phrase;
  entry->arm.pattern = parse_pattern(parser);
  if (parser_take(parser, TOKEN_IF))
    entry->arm.guard = parse_expression(parser);
  parser_expect(parser, TOKEN_FAT_ARROW, "after the pattern");
  entry->arm.value = parse_expression(parser);
  if (!parser_take(parser, TOKEN_COMMA) && !parser_at(parser, TOKEN_CLOSE_BRACE))
    parser_close(parser, TOKEN_CLOSE_BRACE, entry->opened, ",");
}

// Keeps the pattern of an arm that has an error, if that was read.
static void mend_arm(const Parser *parser, MatchArm *arm, Place start) {
  const Pattern wildcard = {.kind = PATTERN_WILDCARD, .place = start, .end = start};
  if (arm->pattern == NULL)
    arm->pattern = arena_copy(parser->arena, &wildcard, sizeof wildcard);
  arm->guard = NULL;
  arm->value = expression_finish(parser, expression_start(parser, EXPRESSION_BROKEN, start));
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
    const Place start = parser_place(parser);
    ArmEntry entry = {.opened = opened};
    if (!parser_try_entry(parser, parse_arm, &entry, TOKEN_COMMA))
      mend_arm(parser, &entry.arm, start);
    PARSER_PUSH(parser, entry.arm);
  } while (!parser_take(parser, TOKEN_CLOSE_BRACE) && !parser->is_cut_short);
  PARSER_COLLECT(parser, &match->match.arms, mark);
}

// Whether what comes next can be read on from, even if something is missing before it.
static bool at_phrase_end(const Parser *parser) {
  return parser_at(parser, TOKEN_SEMICOLON) || parser_at(parser, TOKEN_COMMA) || parser_at(parser, TOKEN_CLOSE_PAREN) ||
         parser_at(parser, TOKEN_CLOSE_BRACKET) || parser_at(parser, TOKEN_CLOSE_BRACE);
}

static Expression *parse_primary(Parser *parser) {
  if (parser_at(parser, TOKEN_OPEN_PAREN))
    return parse_parenthesized(parser);
  if (parser_at(parser, TOKEN_OPEN_BRACE))
    return parse_block(parser);
  Expression *expression = expression_start(parser, EXPRESSION_LITERAL, parser_place(parser));
  switch (parser->lexer.token.kind) {
  case TOKEN_LOWER:
    expression->kind = EXPRESSION_VARIABLE;
    expression->path.place = parser_place(parser);
    expression->path.name = parser_identifier(parser, TOKEN_LOWER, "").name;
    parser_mention(parser, expression->path.name);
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
  case TOKEN_MATCH: parse_match(parser, expression); break;
  default:
    if (!at_phrase_end(parser))
      parser_unexpected(parser, "an expression", habit_for_expression(parser));
    return parser_missing(parser, "an expression", habit_for_expression(parser));
  }
  return expression_finish(parser, expression);
}

// ---- Suffixes

// arg = [ lower ":" ] expr | ".." expr
static void parse_arguments(Parser *parser, Suffix *call, bool constructs) {
  const size_t mark = parser->stack.length;
  bool spread = false;
  for (bool more = !parser_at(parser, TOKEN_CLOSE_PAREN); more; more = parser_more(parser, TOKEN_CLOSE_PAREN)) {
    Argument argument = {.label = parser_label(parser, constructs)};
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
    if (parser_at(parser, TOKEN_COLON))
      parser_fail(parser, parser_place(parser), "an annotated argument needs parentheses of its own",
                  "write `f((e : Type))`");
    PARSER_PUSH(parser, argument);
  }
  parser_close(parser, TOKEN_CLOSE_PAREN, call->place, ",");
  PARSER_COLLECT(parser, &call->arguments, mark);
}

static Identifier parse_field_name(Parser *parser) {
  if (!parser_at(parser, TOKEN_INT))
    return parser_identifier(parser, parser_at(parser, TOKEN_UPPER) ? TOKEN_UPPER : TOKEN_LOWER, "the name of a field");
  parser_unexpected(parser, "the name of a field",
                    "a tuple is taken apart by `let (a, b) = t;`, or by `fst` and `snd`");
}

// The subject with the suffixes that have been pushed since `mark`.
static Expression *collect_suffixes(Parser *parser, Expression *subject, Place start, size_t mark, Place end) {
  if (parser->stack.length == mark)
    return subject;
  Expression *postfix = expression_start(parser, EXPRESSION_POSTFIX, start);
  postfix->postfix.subject = subject;
  postfix->end = end;
  PARSER_COLLECT(parser, &postfix->postfix.suffixes, mark);
  return postfix;
}

// After `x.`, whose `x` is kept so that its type can be known.
static Expression *lack_field(Parser *parser, Expression *subject, Place start) {
  Expression *broken = parser_missing(parser, "the name of a field", NULL);
  broken->place = start;
  broken->operand = subject;
  return broken;
}

// postfix = primary { "(" [ args ] ")" | "[" expr "]" | "." name | "?" }
static Expression *parse_postfix(Parser *parser) {
  const Place start = parser_place(parser);
  Expression *subject = parse_primary(parser);
  const size_t mark = parser->stack.length;
  for (;;) {
    Suffix suffix = {.kind = SUFFIX_CALL, .place = parser_place(parser)};
    const Place end = parser->previous_end;
    if (parser_take(parser, TOKEN_OPEN_PAREN)) {
      parse_arguments(parser, &suffix, subject->kind == EXPRESSION_CONSTRUCTOR && parser->stack.length == mark);
    } else if (parser_take(parser, TOKEN_OPEN_BRACKET)) {
      suffix.kind = SUFFIX_INDEX;
      suffix.index = parse_expression(parser);
      parser_close(parser, TOKEN_CLOSE_BRACKET, suffix.place, NULL);
    } else if (parser_take(parser, TOKEN_DOT)) {
      if (at_phrase_end(parser))
        return lack_field(parser, collect_suffixes(parser, subject, start, mark, end), start);
      const Identifier field = parse_field_name(parser);
      suffix = (Suffix){.kind = SUFFIX_FIELD, .place = field.place, .field = field.name};
    } else if (parser_take(parser, TOKEN_QUESTION)) {
      suffix.kind = SUFFIX_TRY;
    } else {
      break;
    }
    PARSER_PUSH(parser, suffix);
  }
  return collect_suffixes(parser, subject, start, mark, parser->previous_end);
}

// ---- Operators

Parameters parse_lambda_head(Parser *parser) {
  const Place place = parser_place(parser);
  parser_advance(parser);
  if (parser_at(parser, TOKEN_LOWER) && parser_following(parser) == TOKEN_OPEN_PAREN)
    parser_fail(parser, place, "expected an expression, found a named function",
                "a named function stands at the top level or in a block");
  const Place opened = parser_place(parser);
  Parameters parameters = parse_parameters(parser);
  if (parameters.count == 0) {
    const Pattern unit = {.kind = PATTERN_UNIT, .place = opened, .end = parser->previous_end};
    ARRAY_PUSH(parser->arena, &parameters, (Parameter){.pattern = arena_copy(parser->arena, &unit, sizeof unit)});
  }
  parser_expect(parser, TOKEN_FAT_ARROW, "before the lambda's body");
  return parameters;
}

// "if" expr "then" expr [ "else" expr ]
static Expression *parse_conditional(Parser *parser) {
  Expression *conditional = expression_start(parser, EXPRESSION_IF, parser_place(parser));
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
  return expression_finish(parser, conditional);
}

static bool at_negative_int(const Parser *parser) {
  const TokenKind following = parser_following(parser);
  return following == TOKEN_INT || following == TOKEN_LEAST_INT;
}

// unary = ( "-" | "!" ) unary | lambda | if | control | postfix
static Expression *parse_unary(Parser *parser) {
  const TokenKind kind = parser->lexer.token.kind;
  if (kind == TOKEN_IF)
    return parse_conditional(parser);
  Expression *control = parse_control(parser);
  if (control != NULL)
    return control;
  if (kind == TOKEN_FN) {
    Expression *lambda = expression_start(parser, EXPRESSION_LAMBDA, parser_place(parser));
    lambda->lambda.parameters = parse_lambda_head(parser);
    lambda->lambda.body = parse_body(parser);
    return expression_finish(parser, lambda);
  }
  if (kind != TOKEN_BANG && (kind != TOKEN_MINUS || at_negative_int(parser)))
    return parse_postfix(parser);
  Expression *unary =
      expression_start(parser, kind == TOKEN_BANG ? EXPRESSION_NOT : EXPRESSION_NEGATE, parser_place(parser));
  parser_advance(parser);
  parser_enter(parser);
  unary->operand = parse_unary(parser);
  parser_leave(parser);
  return expression_finish(parser, unary);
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
    Expression *chain = expression_start(parser, EXPRESSION_CHAIN, start);
    chain->chain.first = left;
    PARSER_COLLECT(parser, &chain->chain.links, mark);
    left = expression_finish(parser, chain);
  }
  return left;
}

static bool is_assignable(const Expression *target) {
  if (target->kind != EXPRESSION_POSTFIX)
    return target->kind == EXPRESSION_VARIABLE || target->kind == EXPRESSION_CONSTRUCTOR;
  const SuffixKind last = target->postfix.suffixes.items[target->postfix.suffixes.count - 1].kind;
  return last == SUFFIX_INDEX || last == SUFFIX_FIELD;
}

// At the sign after `target`, which starts at `start`.
static Expression *parse_assignment(Parser *parser, Expression *target, Place start) {
  const Expression *head = target->kind == EXPRESSION_POSTFIX ? target->postfix.subject : target;
  if (!is_assignable(target) && head->kind == EXPRESSION_VARIABLE &&
      text_is(parser->names->keys.items[head->path.name], "var"))
    parser_fail(parser, start, "a `var` takes one name", "only `let` takes a pattern");
  if (!is_assignable(target))
    parser_fail(parser, parser_place(parser), "only a `var` or an element of a Vec, `v[i]`, can be assigned to",
                "`==` compares, `let` binds a name, and `Ref.set` changes a Ref");
  Expression *assignment = expression_start(parser, EXPRESSION_ASSIGN, start);
  assignment->assign.target = target;
  assignment->assign.compound = parser_at(parser, TOKEN_COMPOUND);
  if (assignment->assign.compound)
    assignment->assign.link.operation = (Operator)parser->lexer.token.bits;
  assignment->assign.link.place = parser_place(parser);
  parser_advance(parser);
  assignment->assign.link.operand = parse_expression(parser);
  return expression_finish(parser, assignment);
}

// expr = binary [ ( "=" | "+=" | ... ) expr ]
Expression *parse_expression(Parser *parser) {
  parser_enter(parser);
  const Place start = parser_place(parser);
  Expression *expression = parse_binary(parser, LOOSEST);
  if (parser_at(parser, TOKEN_ASSIGN) || parser_at(parser, TOKEN_COMPOUND))
    expression = parse_assignment(parser, expression, start);
  parser_leave(parser);
  return expression;
}

Expression *parse_body(Parser *parser) {
  const bool outer = parser->in_body;
  parser->in_body = true;
  Expression *body = parse_expression(parser);
  parser->in_body = outer;
  return body;
}

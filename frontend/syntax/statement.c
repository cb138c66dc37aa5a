// Blocks and their items, loops, and jumps.
//
// `for`, `while`, `break`, `continue` and `return` are not reserved, and `return(x)` or `while - 1` can be read in two
// ways. Before a token that could never follow a name, `for`, `while` and `return` are keywords. Otherwise each word is
// a name throughout a file that binds it anywhere. A binding may come after its uses, so the parser notes where it has
// guessed, and parser.c reads the file again if a guess was wrong.
#include "frontend/syntax/cursor.h"

uint32_t parser_soft_word(const Parser *parser) {
  if (!parser_at(parser, TOKEN_LOWER))
    return 0;
  switch (*parser->lexer.token.start) {
  case 'b': return parser_at_word(parser, "break") ? WORD_BREAK : 0;
  case 'c': return parser_at_word(parser, "continue") ? WORD_CONTINUE : 0;
  case 'f': return parser_at_word(parser, "for") ? WORD_FOR : 0;
  case 'r': return parser_at_word(parser, "return") ? WORD_RETURN : 0;
  case 'w': return parser_at_word(parser, "while") ? WORD_WHILE : 0;
  default: return 0;
  }
}

// Whether the token starts an expression or a pattern, and cannot continue one.
static bool only_starts(TokenKind kind) {
  if (kind == TOKEN_BANG || kind == TOKEN_WILDCARD || kind == TOKEN_FN || kind == TOKEN_IF || kind == TOKEN_MATCH)
    return true;
  return kind >= TOKEN_TRUE && kind <= TOKEN_TEXT_SPLICE;
}

static bool starts_expression(TokenKind kind) {
  return only_starts(kind) || kind == TOKEN_MINUS || kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET ||
         kind == TOKEN_OPEN_BRACE || kind == TOKEN_BAD;
}

// The SoftWord that is a keyword here, or 0.
static uint32_t keyword_here(Parser *parser) {
  const uint32_t word = parser_soft_word(parser);
  if (word == 0)
    return 0;
  const TokenKind following = parser_following(parser);
  if (word != WORD_BREAK && word != WORD_CONTINUE && only_starts(following))
    return word;
  const bool loops = word == WORD_FOR || word == WORD_WHILE;
  // Outside a body there is nothing to leave, and the word may be a label that is given to a kind.
  const bool fits = loops ? starts_expression(following) : parser->in_body;
  if (!fits || (parser->words.names & word) != 0)
    return 0;
  parser->words.guessed |= word;
  return word;
}

// ---- Loops and jumps

// pattern "in" expr [ ( ".." | "..=" ) expr ]
static void parse_for_head(Parser *parser, Expression *loop) {
  static const char *const ADVICE = "a loop is written `for i in 0..n { ... }` or `for x in xs { ... }`";
  if (parser_at(parser, TOKEN_OPEN_PAREN) && parser_following(parser) == TOKEN_LET)
    parser_unexpected(parser, "a pattern", ADVICE);
  if (parser_at(parser, TOKEN_OPEN_BRACE))
    parser_unexpected(parser, "a pattern", "a loop without an end is written `while true { ... }`");
  loop->loop.pattern = parse_pattern(parser);
  if (!parser_take_word(parser, "in"))
    parser_unexpected(parser, "`in`",
                      parser_at(parser, TOKEN_COMMA) ? "a pair is matched by `for (k, v) in m`" : ADVICE);
  loop->loop.subject = parse_expression(parser);
  loop->loop.inclusive = parser_at(parser, TOKEN_DOTS_EQUAL);
  if (parser_take(parser, TOKEN_DOTS) || parser_take(parser, TOKEN_DOTS_EQUAL))
    loop->loop.limit = parse_expression(parser);
}

// ( "for" head | "while" expr ) block
static Expression *parse_loop(Parser *parser, uint32_t word) {
  Expression *loop =
      expression_start(parser, word == WORD_FOR ? EXPRESSION_FOR : EXPRESSION_WHILE, parser_place(parser));
  parser_advance(parser);
  parser_enter(parser);
  if (word == WORD_FOR)
    parse_for_head(parser, loop);
  else
    loop->loop.subject = parse_expression(parser);
  if (!parser_at(parser, TOKEN_OPEN_BRACE))
    parser_unexpected(parser, "`{` before the loop's body", NULL);
  loop->loop.body = parse_block(parser);
  parser_leave(parser);
  return expression_finish(parser, loop);
}

// "break" | "continue" | "return" [ expr ]
static Expression *parse_jump(Parser *parser, ExpressionKind kind) {
  Expression *jump = expression_start(parser, kind, parser_place(parser));
  parser_advance(parser);
  if (kind == EXPRESSION_RETURN && starts_expression(parser->lexer.token.kind))
    jump->operand = parse_expression(parser);
  return expression_finish(parser, jump);
}

Expression *parse_control(Parser *parser) {
  const uint32_t word = keyword_here(parser);
  switch (word) {
  case WORD_FOR:
  case WORD_WHILE: return parse_loop(parser, word);
  case WORD_BREAK: return parse_jump(parser, EXPRESSION_BREAK);
  case WORD_CONTINUE: return parse_jump(parser, EXPRESSION_CONTINUE);
  case WORD_RETURN: return parse_jump(parser, EXPRESSION_RETURN);
  default: return NULL;
  }
}

// ---- Blocks

// ( "let" pattern | "var" lower ) [ ":" type ] "=" expr ";"
static void parse_binding(Parser *parser, Item *item) {
  item->kind = parser_at(parser, TOKEN_LET) ? ITEM_LET : ITEM_VAR;
  parser_advance(parser);
  if (parser_at_word(parser, "mut") && parser_following(parser) == TOKEN_LOWER) {
    Lexer ahead = parser->lexer;
    lexer_next(&ahead);
    if (!text_is(lexer_spelling(&ahead), "as"))
      parser_fail(parser, parser_place(parser), "there is no `mut`", "`var x = 1;` declares a local that can change");
  }
  item->let.pattern = parse_pattern(parser);
  if (item->kind == ITEM_VAR && item->let.pattern->kind != PATTERN_VARIABLE)
    parser_fail(parser, item->let.pattern->place, "a `var` takes one name", "only `let` takes a pattern");
  if (parser_take(parser, TOKEN_COLON))
    item->let.type = parse_type(parser);
  parser_expect(parser, TOKEN_ASSIGN, "before the value");
  item->let.value = parse_expression(parser);
  parser_expect(parser, TOKEN_SEMICOLON, "after the value");
}

// Returns false for an expression that is the value of its block. A loop ends at its `}`, so `for ... { } -1` is two.
static bool parse_item(Parser *parser, Item *item) {
  if (parser_at_function(parser)) {
    item->kind = ITEM_FUNCTION;
    item->function = parse_function(parser);
    return true;
  }
  if (parser_at(parser, TOKEN_LET) || (parser_at_word(parser, "var") && parser_following(parser) == TOKEN_LOWER)) {
    parse_binding(parser, item);
    return true;
  }
  const uint32_t word = keyword_here(parser);
  const bool loops = word == WORD_FOR || word == WORD_WHILE;
  item->kind = ITEM_EXPRESSION;
  item->expression = loops ? parse_loop(parser, word) : parse_expression(parser);
  return parser_take(parser, TOKEN_SEMICOLON) || (loops && !parser_at(parser, TOKEN_CLOSE_BRACE));
}

typedef struct {
  Item item;
  Place opened; // The `{` of its block.
  bool is_result;
} BlockEntry;

static void parse_entry(Parser *parser, void *phrase) {
  BlockEntry *entry = phrase;
  if (parser_at(parser, TOKEN_END) || parser_at(parser, TOKEN_TYPE))
    parser_close(parser, TOKEN_CLOSE_BRACE, entry->opened, NULL);
  entry->is_result = !parse_item(parser, &entry->item);
  if (entry->is_result && !parser_at(parser, TOKEN_CLOSE_BRACE))
    parser_close(parser, TOKEN_CLOSE_BRACE, entry->opened, ";");
}

// Keeps the pattern of a binding that has an error, if that was read, so that its names are still bound.
static void mend_entry(const Parser *parser, BlockEntry *entry, Place start) {
  Expression *broken = expression_finish(parser, expression_start(parser, EXPRESSION_BROKEN, start));
  Item *item = &entry->item;
  const bool binds = (item->kind == ITEM_LET || item->kind == ITEM_VAR) && item->let.pattern != NULL;
  entry->is_result = false;
  if (!binds) {
    *item = (Item){.kind = ITEM_EXPRESSION, .expression = broken};
    return;
  }
  item->kind = item->let.pattern->kind == PATTERN_VARIABLE ? item->kind : ITEM_LET;
  item->let.type = NULL;
  item->let.value = broken;
}

// "{" { item } [ expr ] "}"
Expression *parse_block(Parser *parser) {
  Expression *block = expression_start(parser, EXPRESSION_BLOCK, parser_place(parser));
  const bool outer = parser->in_body;
  parser->in_body = true;
  parser_advance(parser);
  const size_t mark = parser->stack.length;
  bool parsed = true;
  while (!parser_take(parser, TOKEN_CLOSE_BRACE) && !parser->is_cut_short) {
    const Place start = parser_place(parser);
    BlockEntry entry = {.opened = block->place};
    parsed = parser_try_entry(parser, parse_entry, &entry, TOKEN_SEMICOLON);
    if (!parsed)
      mend_entry(parser, &entry, start);
    if (entry.is_result)
      block->block.result = entry.item.expression;
    else
      PARSER_PUSH(parser, entry.item);
  }
  // The block's value may have been lost with its last item.
  if ((!parsed || parser->is_cut_short) && block->block.result == NULL)
    block->block.result = expression_finish(parser, expression_start(parser, EXPRESSION_BROKEN, parser->previous_end));
  PARSER_COLLECT(parser, &block->block.items, mark);
  parser->in_body = outer;
  return expression_finish(parser, block);
}

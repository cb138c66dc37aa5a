// Expressions, and the items of blocks.
#include "frontend/format/formatter.h"

static Anchor only_strong(Anchor anchor) {
  return anchor.is_weak ? NO_ANCHOR : anchor;
}

static bool is_bare(const Expression *expression, ExpressionKind kind) {
  return expression->kind == kind && !expression->parenthesized;
}

Anchor format_body(Formatter *formatter, const Expression *body) {
  const uint32_t group = format_open_indented(formatter);
  format_break(formatter, PIECE_GAP, group);
  const Anchor anchor = format_expression(formatter, body);
  format_close_indented(formatter, group);
  format_set_anchor(formatter, group, anchor);
  const uint32_t start = formatter->layout.groups.items[group].start;
  if (only_strong(anchor).position != NONE && !layout_is_forced(&formatter->layout, start, anchor.position))
    return anchor;
  return (Anchor){start, true};
}

static void write_annotation(Formatter *formatter, const TypeSyntax *type) {
  format_token(formatter);
  format_space(formatter);
  format_phrase(formatter, type->end);
}

void format_definition(Formatter *formatter, const TypeSyntax *type, const Expression *value) {
  if (type != NULL)
    write_annotation(formatter, type);
  format_word(formatter);
  format_body(formatter, value);
  format_separator(formatter);
}

// ---- Atoms and lists

// A literal, with any sign, or a path.
static Anchor write_atom(Formatter *formatter, const Expression *atom) {
  TextLayout *layout = &formatter->layout;
  while (place_is_before(formatter->lexer.token.place, atom->end))
    format_token(formatter);
  // A raw text of several lines can start where it stands.
  return atom->place.line == atom->end.line || formatter->previous != TOKEN_TEXT
             ? NO_ANCHOR
             : (Anchor){layout->pieces.count - 1, false};
}

// An expression in parentheses that are not its own, or an annotation in its own.
static Anchor write_parenthesized(Formatter *formatter, const Expression *inner, const TypeSyntax *type) {
  Brackets brackets = brackets_open(formatter);
  brackets_next(formatter, &brackets);
  const Anchor anchor = format_expression(formatter, inner);
  if (type != NULL) {
    format_space(formatter);
    write_annotation(formatter, type);
  }
  return brackets_close(formatter, &brackets, false, only_strong(anchor));
}

static Anchor write_tuple(Formatter *formatter, Expressions elements) {
  Brackets brackets = brackets_open(formatter);
  for (uint32_t i = 0; i < elements.count; i++) {
    brackets_next(formatter, &brackets);
    format_expression(formatter, elements.items[i]);
  }
  return brackets_close(formatter, &brackets, true, NO_ANCHOR);
}

static bool is_table(Expressions elements) {
  for (uint32_t i = 0; i < elements.count; i++)
    if (!is_bare(elements.items[i], EXPRESSION_LITERAL) || elements.items[i]->literal.kind == LITERAL_TEXT)
      return false;
  return true;
}

static Anchor write_list(Formatter *formatter, const Expression *list) {
  Brackets brackets = brackets_open(formatter);
  brackets.fills = is_table(list->list.elements);
  for (uint32_t i = 0; i < list->list.elements.count; i++) {
    brackets_next(formatter, &brackets);
    format_expression(formatter, list->list.elements.items[i]);
  }
  if (list->list.rest != NULL) {
    brackets_next(formatter, &brackets);
    format_token(formatter);
    format_expression(formatter, list->list.rest);
  }
  return brackets_close(formatter, &brackets, true, NO_ANCHOR);
}

// ---- Suffixes and operators

// The last argument may start on the line of the call if it is a block, a list or the like, or if it is the only one.
static Anchor write_arguments(Formatter *formatter, const Suffix *call) {
  Brackets brackets = brackets_open(formatter);
  Anchor last = NO_ANCHOR;
  for (uint32_t i = 0; i < call->arguments.count; i++) {
    const Argument *argument = &call->arguments.items[i];
    brackets_next(formatter, &brackets);
    if (argument->spread || argument->label.name != NONE)
      format_token(formatter);
    if (argument->label.name != NONE) {
      format_token(formatter);
      format_space(formatter);
    }
    last = format_expression(formatter, argument->value);
    last.is_weak &= !is_bare(argument->value, EXPRESSION_LIST);
  }
  if (call->arguments.count > 1)
    last = call->labelled ? NO_ANCHOR : only_strong(last);
  return brackets_close(formatter, &brackets, true, last);
}

static Anchor write_postfix(Formatter *formatter, const Expression *postfix) {
  Anchor anchor = format_expression(formatter, postfix->postfix.subject);
  for (uint32_t i = 0; i < postfix->postfix.suffixes.count; i++) {
    const Suffix *suffix = &postfix->postfix.suffixes.items[i];
    if (suffix->kind == SUFFIX_CALL) {
      anchor = write_arguments(formatter, suffix);
    } else if (suffix->kind == SUFFIX_INDEX) {
      write_parenthesized(formatter, suffix->index, NULL);
      anchor = NO_ANCHOR;
    } else {
      format_token(formatter);
      if (suffix->kind == SUFFIX_FIELD)
        format_token(formatter);
    }
  }
  return anchor;
}

// Each operator starts a line, or none does.
static Anchor write_chain(Formatter *formatter, const Expression *chain) {
  TextLayout *layout = &formatter->layout;
  const uint32_t group = layout_open(layout);
  format_expression(formatter, chain->chain.first);
  layout_add(layout, PIECE_INDENT, group);
  Anchor last = NO_ANCHOR;
  for (uint32_t i = 0; i < chain->chain.links.count; i++) {
    format_break(formatter, PIECE_GAP, group);
    format_token(formatter);
    format_space(formatter);
    last = only_strong(format_expression(formatter, chain->chain.links.items[i].operand));
  }
  format_close_indented(formatter, group);
  if (chain->chain.links.count > 1 || last.position == NONE ||
      layout_is_forced(layout, layout->groups.items[group].start, last.position))
    return NO_ANCHOR;
  format_set_anchor(formatter, group, last);
  return last;
}

// ---- Control

static uint32_t entry_count(const Expression *block) {
  return block->block.items.count + (block->block.result != NULL);
}

// Whether every branch is a block, and one of them has several entries. All of them then take lines of their own.
static bool has_open_blocks(const Expression *conditional) {
  const Expression *otherwise = conditional->conditional.otherwise;
  const uint32_t count = conditional->conditional.branches.count;
  bool has_several = false;
  for (uint32_t i = 0; i < count + (otherwise != NULL); i++) {
    const Expression *value = i < count ? conditional->conditional.branches.items[i].value : otherwise;
    if (!is_bare(value, EXPRESSION_BLOCK))
      return false;
    has_several |= entry_count(value) > 1;
  }
  return has_several;
}

static void write_branch(Formatter *formatter, const Expression *value, bool is_open) {
  if (is_open && entry_count(value) == 1) {
    format_space(formatter);
    format_open_block(formatter, value);
  } else {
    format_body(formatter, value);
  }
}

static Anchor write_if(Formatter *formatter, const Expression *conditional) {
  const bool is_open = has_open_blocks(conditional);
  const uint32_t group = layout_open(&formatter->layout);
  const uint32_t count = conditional->conditional.branches.count;
  for (uint32_t i = 0; i < count; i++) {
    const Branch branch = conditional->conditional.branches.items[i];
    if (i > 0)
      format_space(formatter);
    format_token(formatter);
    format_space(formatter);
    format_expression(formatter, branch.condition);
    format_word(formatter);
    const uint32_t start = formatter->layout.pieces.count;
    write_branch(formatter, branch.value, is_open);
    if (i + 1 == count && conditional->conditional.otherwise == NULL)
      break;
    const bool ends_a_line = is_bare(branch.value, EXPRESSION_BLOCK) &&
                             layout_is_forced(&formatter->layout, start, formatter->layout.pieces.count);
    format_break(formatter, ends_a_line ? PIECE_SPACE : PIECE_GAP, group);
    format_token(formatter);
  }
  if (conditional->conditional.otherwise != NULL)
    write_branch(formatter, conditional->conditional.otherwise, is_open);
  layout_close(&formatter->layout, group);
  return NO_ANCHOR;
}

static void write_arm(Formatter *formatter, const MatchArm *arm) {
  format_phrase(formatter, arm->pattern->end);
  if (arm->guard != NULL) {
    const uint32_t group = format_open_indented(formatter);
    format_break(formatter, PIECE_GAP, group);
    format_token(formatter);
    format_space(formatter);
    format_expression(formatter, arm->guard);
    format_close_indented(formatter, group);
  }
  format_word(formatter);
  format_body(formatter, arm->value);
  format_drop(formatter, TOKEN_COMMA);
  layout_text(&formatter->layout, PIECE_TEXT, NONE, TEXT(","));
}

static Anchor write_match(Formatter *formatter, const Expression *match) {
  format_token(formatter);
  format_space(formatter);
  format_expression(formatter, match->match.subject);
  format_space(formatter);
  const uint32_t group = braces_open(formatter);
  for (uint32_t i = 0; i < match->match.arms.count; i++) {
    braces_next(formatter, group, PIECE_LINE, i);
    write_arm(formatter, &match->match.arms.items[i]);
  }
  return braces_close(formatter, group, match->match.arms.count);
}

static Anchor write_loop(Formatter *formatter, const Expression *loop) {
  format_token(formatter);
  format_space(formatter);
  if (loop->loop.pattern != NULL) {
    format_phrase(formatter, loop->loop.pattern->end);
    format_infix(formatter);
  }
  format_expression(formatter, loop->loop.subject);
  if (loop->loop.limit != NULL) {
    // `0..n + 1` would look like a sum.
    if (is_bare(loop->loop.subject, EXPRESSION_CHAIN) || is_bare(loop->loop.limit, EXPRESSION_CHAIN))
      format_infix(formatter);
    else
      format_token(formatter);
    format_expression(formatter, loop->loop.limit);
  }
  format_space(formatter);
  return format_open_block(formatter, loop->loop.body);
}

static Anchor write_return(Formatter *formatter, const Expression *value) {
  format_token(formatter);
  if (value == NULL)
    return NO_ANCHOR;
  if (is_bare(value, EXPRESSION_IF))
    return format_body(formatter, value);
  format_space(formatter);
  return format_expression(formatter, value);
}

// ---- Blocks

static void write_item(Formatter *formatter, const Item *item) {
  switch (item->kind) {
  case ITEM_FUNCTION: format_function(formatter, item->function); break;
  case ITEM_LET:
  case ITEM_VAR:
    format_token(formatter);
    format_space(formatter);
    format_phrase(formatter, item->let.pattern->end);
    format_definition(formatter, item->let.type, item->let.value);
    break;
  case ITEM_EXPRESSION:
    format_expression(formatter, item->expression);
    if (is_bare(item->expression, EXPRESSION_FOR) || is_bare(item->expression, EXPRESSION_WHILE))
      format_drop(formatter, TOKEN_SEMICOLON);
    else
      format_separator(formatter);
    break;
  }
}

// `alone` is the break before an only entry.
static Anchor write_block(Formatter *formatter, const Expression *block, PieceKind alone) {
  const uint32_t count = entry_count(block);
  const uint32_t group = braces_open(formatter);
  for (uint32_t i = 0; i < count; i++) {
    braces_next(formatter, group, count == 1 ? alone : PIECE_LINE, i);
    if (i < block->block.items.count)
      write_item(formatter, &block->block.items.items[i]);
    else
      format_expression(formatter, block->block.result);
  }
  return braces_close(formatter, group, count);
}

Anchor format_open_block(Formatter *formatter, const Expression *block) {
  return write_block(formatter, block, PIECE_LINE);
}

Anchor format_expression(Formatter *formatter, const Expression *expression) {
  format_comments(formatter);
  if (place_is_before(formatter->lexer.token.place, expression->place))
    return write_parenthesized(formatter, expression, NULL);
  switch (expression->kind) {
  case EXPRESSION_ANNOTATED:
    return write_parenthesized(formatter, expression->annotated.value, expression->annotated.type);
  case EXPRESSION_TUPLE: return write_tuple(formatter, expression->tuple);
  case EXPRESSION_LIST: return write_list(formatter, expression);
  case EXPRESSION_NEGATE:
  case EXPRESSION_NOT: format_token(formatter); return format_expression(formatter, expression->operand);
  case EXPRESSION_CHAIN: return write_chain(formatter, expression);
  case EXPRESSION_POSTFIX: return write_postfix(formatter, expression);
  case EXPRESSION_ASSIGN:
    format_expression(formatter, expression->assign.target);
    format_word(formatter);
    return format_body(formatter, expression->assign.link.operand);
  case EXPRESSION_LAMBDA:
    format_token(formatter);
    format_phrases(formatter);
    format_word(formatter);
    return format_body(formatter, expression->lambda.body);
  case EXPRESSION_IF: return write_if(formatter, expression);
  case EXPRESSION_MATCH: return write_match(formatter, expression);
  case EXPRESSION_BLOCK: return write_block(formatter, expression, PIECE_GAP);
  case EXPRESSION_FOR:
  case EXPRESSION_WHILE: return write_loop(formatter, expression);
  case EXPRESSION_RETURN: return write_return(formatter, expression->operand);
  case EXPRESSION_LITERAL:
  case EXPRESSION_BOOL:
  case EXPRESSION_UNIT:
  case EXPRESSION_SPLICED:
  case EXPRESSION_VARIABLE:
  case EXPRESSION_CONSTRUCTOR:
  case EXPRESSION_BREAK:
  case EXPRESSION_CONTINUE:
  case EXPRESSION_BROKEN: break;
  }
  return write_atom(formatter, expression);
}

// Tokens and comments, lists in brackets, and the phrases that are written from their tokens alone.
#include "frontend/format/formatter.h"

static bool has_comment(const Formatter *formatter) {
  return formatter->comments.count > 0 &&
         place_is_before(formatter->comments.items->place, formatter->lexer.token.place);
}

static void keep_blank_before(Formatter *formatter, uint32_t line) {
  if (formatter->keeps_blank && line > formatter->last_line + 1)
    layout_add(&formatter->layout, PIECE_BLANK, NONE);
}

static void write_comment(Formatter *formatter) {
  const Comment *comment = formatter->comments.items++;
  formatter->comments.count--;
  layout_text(&formatter->layout, PIECE_COMMENT, NONE, comment->text);
  // A separator that has been passed may stand after this comment, and after the next one too.
  if (comment->place.line > formatter->last_line || has_comment(formatter))
    formatter->last_line = comment->place.line;
}

static void write_trailing_comment(Formatter *formatter) {
  if (has_comment(formatter) && formatter->comments.items->trails)
    write_comment(formatter);
}

void format_comments(Formatter *formatter) {
  write_trailing_comment(formatter);
  while (has_comment(formatter)) {
    layout_add(&formatter->layout, PIECE_LINE, NONE);
    keep_blank_before(formatter, formatter->comments.items->place.line);
    write_comment(formatter);
    formatter->keeps_blank = true;
  }
}

// Moves from the start of a text with splices to its last part.
static void pass_splices(Lexer *lexer) {
  while (lexer->token.kind == TOKEN_TEXT_SPLICE) {
    uint32_t depth = 1;
    while (depth > 0) {
      lexer_next(lexer);
      pass_splices(lexer);
      depth += lexer->token.kind == TOKEN_OPEN_BRACE;
      depth -= lexer->token.kind == TOKEN_CLOSE_BRACE;
    }
    lexer_resume_text(lexer);
  }
}

// With LF for each CRLF of a raw text, which reads the same. After another CR that would change the text.
static Text without_carriage_returns(Arena *arena, Text spelling) {
  if (memchr(spelling.bytes, '\r', spelling.length) == NULL)
    return spelling;
  Buffer kept = {.arena = arena};
  for (size_t i = 0; i < spelling.length; i++)
    if (!text_starts_with(text_slice(spelling, i, spelling.length), TEXT("\r\n")) || spelling.bytes[i - 1] == '\r')
      buffer_add_byte(&kept, spelling.bytes[i]);
  return buffer_text(&kept);
}

// Returns the spelling of the token that it passes.
static Text advance(Formatter *formatter) {
  Lexer *lexer = &formatter->lexer;
  const char *start = lexer->token.start;
  pass_splices(lexer);
  const Text spelling = {start, (size_t)(lexer->at - start)};
  formatter->previous = lexer->token.kind;
  formatter->last_line = lexer->line;
  lexer_next(lexer);
  return without_carriage_returns(formatter->layout.arena, spelling);
}

void format_token(Formatter *formatter) {
  format_comments(formatter);
  keep_blank_before(formatter, formatter->lexer.token.place.line);
  formatter->keeps_blank = false;
  layout_text(&formatter->layout, PIECE_TEXT, NONE, advance(formatter));
}

void format_space(Formatter *formatter) {
  layout_add(&formatter->layout, PIECE_SPACE, NONE);
}

void format_word(Formatter *formatter) {
  format_space(formatter);
  format_token(formatter);
}

void format_infix(Formatter *formatter) {
  format_word(formatter);
  format_space(formatter);
}

void format_separator(Formatter *formatter) {
  layout_text(&formatter->layout, PIECE_TEXT, NONE, advance(formatter));
}

void format_drop(Formatter *formatter, TokenKind kind) {
  if (format_at(formatter, kind))
    advance(formatter);
}

void format_break(Formatter *formatter, PieceKind kind, uint32_t group) {
  write_trailing_comment(formatter);
  layout_add(&formatter->layout, kind, group);
}

uint32_t format_open_indented(Formatter *formatter) {
  const uint32_t group = layout_open(&formatter->layout);
  layout_add(&formatter->layout, PIECE_INDENT, group);
  return group;
}

void format_close_indented(Formatter *formatter, uint32_t group) {
  layout_add(&formatter->layout, PIECE_OUTDENT, group);
  layout_close(&formatter->layout, group);
}

void format_set_anchor(Formatter *formatter, uint32_t group, Anchor anchor) {
  formatter->layout.groups.items[group].anchor = anchor.position;
  formatter->layout.groups.items[group].may_move = anchor.is_weak;
}

// ---- Brackets and braces

// Writes the comments inside the closing bracket, a break of that kind unless the brackets are empty, and the bracket.
// Returns whether they are empty.
static bool close_bracket(Formatter *formatter, uint32_t group, uint32_t count, PieceKind kind) {
  const bool is_empty = count == 0 && !has_comment(formatter);
  formatter->keeps_blank = count > 0;
  format_comments(formatter);
  formatter->keeps_blank = false;
  layout_add(&formatter->layout, PIECE_OUTDENT, group);
  if (!is_empty)
    layout_add(&formatter->layout, kind, group);
  format_token(formatter);
  layout_close(&formatter->layout, group);
  return is_empty;
}

Brackets brackets_open(Formatter *formatter) {
  format_token(formatter);
  return (Brackets){.group = format_open_indented(formatter)};
}

void brackets_next(Formatter *formatter, Brackets *brackets) {
  if (brackets->count == 0) {
    format_break(formatter, PIECE_BREAK, brackets->group);
  } else {
    format_separator(formatter);
    format_break(formatter, brackets->fills ? PIECE_FILL : PIECE_GAP, brackets->group);
    formatter->keeps_blank = true;
  }
  brackets->count++;
}

Anchor brackets_close(Formatter *formatter, const Brackets *brackets, bool takes_comma, Anchor last) {
  TextLayout *layout = &formatter->layout;
  const uint32_t start = layout->groups.items[brackets->group].start;
  format_drop(formatter, TOKEN_COMMA);
  if (takes_comma && brackets->count > 0)
    layout_text(layout, PIECE_IF_BROKEN, brackets->group, TEXT(","));
  const bool hugs = last.position != NONE && !has_comment(formatter) && !layout_is_forced(layout, start, last.position);
  if (hugs)
    format_set_anchor(formatter, brackets->group, last);
  if (close_bracket(formatter, brackets->group, brackets->count, PIECE_BREAK))
    return NO_ANCHOR;
  return hugs && !last.is_weak ? last : (Anchor){start, true};
}

uint32_t braces_open(Formatter *formatter) {
  format_token(formatter);
  return format_open_indented(formatter);
}

void braces_next(Formatter *formatter, uint32_t group, PieceKind kind, uint32_t position) {
  format_break(formatter, kind, group);
  formatter->keeps_blank = position > 0;
  format_comments(formatter);
}

Anchor braces_close(Formatter *formatter, uint32_t group, uint32_t count) {
  if (close_bracket(formatter, group, count, PIECE_GAP))
    return NO_ANCHOR;
  return (Anchor){formatter->layout.groups.items[group].start, false};
}

// ---- Phrases

static bool has_space_before(const Formatter *formatter) {
  const TokenKind before = formatter->previous;
  const TokenKind kind = formatter->lexer.token.kind;
  if (before == TOKEN_DOT || before == TOKEN_DOTS || before == TOKEN_DOTS_EQUAL || before == TOKEN_MINUS)
    return false;
  if (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET)
    return before != TOKEN_UPPER && before != TOKEN_LOWER;
  return kind != TOKEN_COLON && kind != TOKEN_DOT && kind != TOKEN_DOTS_EQUAL;
}

static bool at_element_end(const Formatter *formatter) {
  return format_at(formatter, TOKEN_COMMA) || format_at(formatter, TOKEN_CLOSE_PAREN) ||
         format_at(formatter, TOKEN_CLOSE_BRACKET);
}

// An `end` without a line stands for the end of an element.
static bool at_phrase_end(const Formatter *formatter, Place end) {
  return end.line == 0 ? at_element_end(formatter) : !place_is_before(formatter->lexer.token.place, end);
}

static void write_token_or_brackets(Formatter *formatter) {
  if (format_at(formatter, TOKEN_OPEN_PAREN) || format_at(formatter, TOKEN_OPEN_BRACKET))
    format_phrases(formatter);
  else
    format_token(formatter);
}

// It may break before an operator. Its group opens only at the first of those, so that it indents nothing before that.
void format_phrase(Formatter *formatter, Place end) {
  uint32_t group = NONE;
  write_token_or_brackets(formatter);
  while (!at_phrase_end(formatter, end)) {
    const TokenKind kind = formatter->lexer.token.kind;
    const bool fills = kind == TOKEN_BAR || kind == TOKEN_BESIDE;
    const bool breaks = fills || kind == TOKEN_ARROW || kind == TOKEN_FAT_ARROW || kind == TOKEN_STAR;
    if (breaks && group == NONE)
      group = format_open_indented(formatter);
    if (breaks)
      format_break(formatter, fills ? PIECE_FILL : PIECE_GAP, group);
    else if (has_space_before(formatter))
      format_space(formatter);
    write_token_or_brackets(formatter);
  }
  if (group != NONE)
    format_close_indented(formatter, group);
}

static bool at_last_comma(const Formatter *formatter) {
  const char following = lexer_peek(&formatter->lexer);
  return format_at(formatter, TOKEN_COMMA) && (following == ')' || following == ']');
}

uint32_t format_phrases(Formatter *formatter) {
  Brackets brackets = brackets_open(formatter);
  while (!format_at(formatter, TOKEN_CLOSE_PAREN) && !format_at(formatter, TOKEN_CLOSE_BRACKET) &&
         !at_last_comma(formatter)) {
    brackets_next(formatter, &brackets);
    format_phrase(formatter, (Place){0});
  }
  brackets_close(formatter, &brackets, !formatter->in_wiring, NO_ANCHOR);
  return brackets.group;
}

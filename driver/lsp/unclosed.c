// The parser drops a whole statement for one mistake, and the statement that is being typed nearly always has one. So
// it is cut off at the cursor and closed, and the checker is asked about that:
//
//   let n = length(filter(fn(p) => if p.x        becomes        let n = length(filter(fn(p) => if p.x then ()));};
#include "driver/lsp/unclosed.h"

// The outermost first.
typedef ARRAY(Open) Opens;

static const char *const CLOSERS[] = {
    [OPEN_PARENTHESIS] = ")",
    [OPEN_LIST] = "]",
    [OPEN_BLOCK] = ";}",
    [OPEN_SPLICE] = "}\"",
    [OPEN_CONDITION] = " then ()",
    [OPEN_LOOP] = " {}",
    [OPEN_SUBJECT] = " { _ => () }",
    [OPEN_PATTERN] = " => ()}",
    [OPEN_ARM] = "}",
};

static bool starts_declaration(const Lexeme *lexeme) {
  static const char WORDS[] = "pub fn let type opaque alias trait impl extern import test node kind form graph";
  return lexeme->place.column == 1 && text_is_among(lexeme->spelling, WORDS);
}

static bool is_braced(OpenKind kind) {
  return kind == OPEN_BLOCK || kind == OPEN_SPLICE || kind == OPEN_PATTERN || kind == OPEN_ARM;
}

// A statement that was left unbalanced ends at its `;`, or at the `}` after it.
static void drop_to_brace(Opens *opens) {
  while (opens->count > 0 && !is_braced(opens->items[opens->count - 1].kind))
    opens->count--;
}

// Returns false if the lexeme opens nothing. `top` is the innermost.
static bool kind_opened_by(const Lexeme *lexeme, const Open *top, OpenKind *kind) {
  switch (lexeme->kind) {
  case TOKEN_OPEN_PAREN: *kind = OPEN_PARENTHESIS; return true;
  case TOKEN_OPEN_BRACKET: *kind = OPEN_LIST; return true;
  case TOKEN_OPEN_BRACE: *kind = OPEN_BLOCK; return top->kind != OPEN_SUBJECT && top->kind != OPEN_LOOP;
  case TOKEN_TEXT_SPLICE: *kind = OPEN_SPLICE; return true;
  case TOKEN_IF: *kind = OPEN_CONDITION; return top->kind != OPEN_PATTERN;
  case TOKEN_MATCH: *kind = OPEN_SUBJECT; return true;
  default: *kind = OPEN_LOOP; return text_is(lexeme->spelling, "for") || text_is(lexeme->spelling, "while");
  }
}

static void follow(Arena *arena, Opens *opens, const Lexeme *lexeme) {
  Open outside = {.kind = OPEN_BLOCK};
  Open *top = opens->count > 0 ? &opens->items[opens->count - 1] : &outside;
  OpenKind kind = OPEN_BLOCK;
  if (kind_opened_by(lexeme, top, &kind)) {
    ARRAY_PUSH(arena, opens, (Open){kind, lexeme, lexeme + 1, 0});
    return;
  }
  switch (lexeme->kind) {
  case TOKEN_OPEN_BRACE: top->kind = top->kind == OPEN_SUBJECT ? OPEN_PATTERN : OPEN_BLOCK; break;
  case TOKEN_FAT_ARROW: top->kind = top->kind == OPEN_PATTERN ? OPEN_ARM : top->kind; break;
  case TOKEN_THEN: opens->count -= top->kind == OPEN_CONDITION; break;
  case TOKEN_CLOSE_PAREN: opens->count -= top->kind == OPEN_PARENTHESIS; break;
  case TOKEN_CLOSE_BRACKET: opens->count -= top->kind == OPEN_LIST; break;
  case TOKEN_SEMICOLON: drop_to_brace(opens); break;
  case TOKEN_CLOSE_BRACE:
    drop_to_brace(opens);
    opens->count -= opens->count > 0;
    break;
  case TOKEN_COMMA:
    top->kind = top->kind == OPEN_ARM ? OPEN_PATTERN : top->kind;
    top->item = lexeme + 1;
    top->commas++;
    break;
  default: break;
  }
}

static Opens unclosed_at(Source *source, size_t offset) {
  const Lexeme *lexemes = source_lexemes(source).items;
  const uint32_t end = source_lexeme_from(source, offset);
  uint32_t first = end > 0 ? end - 1 : 0;
  while (first > 0 && !starts_declaration(&lexemes[first]))
    first--;
  Opens opens = {0};
  for (uint32_t i = first; i < end; i++)
    follow(source->arena, &opens, &lexemes[i]);
  return opens;
}

const Open *unclosed_call_at(Source *source, size_t offset) {
  const Lexeme *first = source_lexemes(source).items;
  const Opens opens = unclosed_at(source, offset);
  for (uint32_t i = opens.count; i-- > 0 && opens.items[i].kind != OPEN_BLOCK;) {
    const Open *open = &opens.items[i];
    if (open->kind == OPEN_PARENTHESIS && open->opener - first >= 2 && lexeme_is_name(open->opener - 1) &&
        open->opener[-2].kind != TOKEN_FN)
      return open;
  }
  return NULL;
}

Text unclosed_ending(Source *source, size_t offset, size_t *resumes) {
  const Opens opens = unclosed_at(source, offset);
  Buffer closers = {.arena = source->arena};
  for (uint32_t i = opens.count; i-- > 0;)
    buffer_add_string(&closers, CLOSERS[opens.items[i].kind]);
  buffer_add_byte(&closers, ';');
  const Lexeme *next = &source_lexemes(source).items[source_lexeme_from(source, offset)];
  while (next->kind != TOKEN_END && !starts_declaration(next))
    next++;
  *resumes = next->kind == TOKEN_END ? source->text.length : source_lexeme_range(source, next).start;
  for (size_t at = offset; at < *resumes; at++)
    if (source->text.bytes[at] == '\n')
      buffer_add_byte(&closers, '\n');
  return buffer_text(&closers);
}

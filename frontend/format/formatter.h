// What the parts of the formatter share. It walks the syntax tree and the file's tokens side by side: the tree says
// where a line may break, and every word is copied from the source. So literals keep their spelling and expressions
// their parentheses, and each comment is written between the tokens that it stood between. Only separators that mean
// nothing come and go: a last comma, the first `|` of a type, and the `;` after a loop.
#ifndef FRONTEND_FORMAT_FORMATTER_H
#define FRONTEND_FORMAT_FORMATTER_H

#include "frontend/format/layout.h"
#include "frontend/syntax/lexer.h"
#include "frontend/syntax/tree.h"

typedef struct {
  TextLayout layout;
  Lexer lexer;        // At the next token to write.
  TokenKind previous; // The kind of the token before it.
  Comments comments;  // Those that are yet to be written.
  uint32_t last_line; // Where the last token or comment ended in the source.
  bool keeps_blank;   // An empty line before the next token or comment is kept.
  bool in_wiring;     // Whose parentheses take no comma.
} Formatter;

// Where the phrase that has just been written could end its first line, so that it need not start on a line of its own.
typedef struct {
  uint32_t position; // Among the pieces, or NONE.
  bool is_weak;      // If the whole phrase would fit on a line of its own, that reads better.
} Anchor;

#define NO_ANCHOR ((Anchor){NONE, false})

// A list in brackets that is being written: on one line, or one element to a line.
typedef struct {
  uint32_t group;
  uint32_t count;
  bool fills; // As many elements go on each line as fit.
} Brackets;

// ---- tokens.c

static inline bool format_at(const Formatter *formatter, TokenKind kind) {
  return formatter->lexer.token.kind == kind;
}

// Writes the comments before the next token.
void format_comments(Formatter *formatter);
// Writes the next token, after those comments. A text with splices is one token.
void format_token(Formatter *formatter);
// Likewise after a space; and between two spaces.
void format_word(Formatter *formatter);
void format_infix(Formatter *formatter);
// Writes a `,` or a `;`, before any comments that stand in front of it.
void format_separator(Formatter *formatter);
// Passes over the next token if it is of this kind.
void format_drop(Formatter *formatter, TokenKind kind);
void format_space(Formatter *formatter);
// Adds a break of some kind, after any comment that ends the line in the source.
void format_break(Formatter *formatter, PieceKind kind, uint32_t group);
// Opens a group whose lines after the first are indented; and closes one.
uint32_t format_open_indented(Formatter *formatter);
void format_close_indented(Formatter *formatter, uint32_t group);
void format_set_anchor(Formatter *formatter, uint32_t group, Anchor anchor);

// Writes the opening bracket.
Brackets brackets_open(Formatter *formatter);
// Comes before each element.
void brackets_next(Formatter *formatter, Brackets *brackets);
// Writes the closing bracket. The group gets the anchor `last`, which is that of the last element or none. Returns the
// anchor of the whole.
Anchor brackets_close(Formatter *formatter, const Brackets *brackets, bool takes_comma, Anchor last);

// Writes the `{` of a block, a match or some methods, and returns its group.
uint32_t braces_open(Formatter *formatter);
// Comes before each entry. `kind` is PIECE_LINE, or PIECE_GAP for an only entry that may share the line of its braces.
void braces_next(Formatter *formatter, uint32_t group, PieceKind kind, uint32_t position);
Anchor braces_close(Formatter *formatter, uint32_t group, uint32_t count);

// Writes a type, a pattern or a wiring, which need no tree: its tokens up to `end`, and any brackets around them.
void format_phrase(Formatter *formatter, Place end);
// At a bracket: likewise for a list of such phrases. Returns its group, which the caller may close again, later.
uint32_t format_phrases(Formatter *formatter);

// ---- expression.c

Anchor format_expression(Formatter *formatter, const Expression *expression);
// What follows `=`, `=>`, `then` or `else`: on the same line, or indented on the next.
Anchor format_body(Formatter *formatter, const Expression *body);
// The block of a loop or a test, which never shares a line with its contents.
Anchor format_open_block(Formatter *formatter, const Expression *block);
// `: Type = value;`, where the type may be NULL.
void format_definition(Formatter *formatter, const TypeSyntax *type, const Expression *value);

// ---- declaration.c

void format_function(Formatter *formatter, const FunctionSyntax *function);

#endif

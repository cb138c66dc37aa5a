// What the parts of the recursive-descent parser share: the current token, the reporting of errors, and a stack on
// which lists are gathered, so that each is allocated once and at its size.
#ifndef FRONTEND_SYNTAX_CURSOR_H
#define FRONTEND_SYNTAX_CURSOR_H

#include "frontend/syntax/lexer.h"
#include "frontend/syntax/parser.h"

#include <setjmp.h>

// The keywords that can start an expression and are not reserved, as bits. See statement.c.
typedef enum { WORD_FOR = 1, WORD_WHILE = 2, WORD_BREAK = 4, WORD_CONTINUE = 8, WORD_RETURN = 16 } SoftWord;

typedef struct {
  uint32_t names;   // Those that an earlier reading found the file to bind.
  uint32_t bound;   // Those that this reading has seen bound.
  uint32_t guessed; // Those that it has taken for keywords where a name could also stand.
} SoftWords;

typedef struct {
  Arena *arena;
  Table *names;
  Diagnostics *diagnostics;
  Lexer lexer;
  TokenKind previous;
  Text previous_spelling;
  Place previous_end;
  uint32_t depth;
  bool in_body; // Inside a function, a lambda, an output or a block.
  SoftWords words;
  Buffer stack;
  Comments comments;
  Numbers mentions; // Of the declaration at hand.
  // For recovery.c.
  jmp_buf *recovery; // Where an error leaves to.
  uint32_t declaration_column;
  const char *missing_at; // The token before which something was last reported as missing.
  bool is_too_deep;       // No part of the declaration is worth reading.
  // The declaration ends at the current token, which is passed off as TOKEN_END. Whatever it lacks is no new error.
  bool is_cut_short;
  TokenKind withheld; // That token's own kind.
  bool ran_to_end;    // Some declaration was cut short only by the end of the file, and may have taken in others.
} Parser;

static inline bool parser_at(const Parser *parser, TokenKind kind) {
  return parser->lexer.token.kind == kind;
}

static inline Place parser_place(const Parser *parser) {
  return parser->lexer.token.place;
}

// Records those before the current token, unless they have been seen before.
void parser_keep_comments(Parser *parser, const char *previous_end);

static inline void parser_advance(Parser *parser) {
  const char *end = parser->lexer.at;
  parser->previous = parser->lexer.token.kind;
  parser->previous_spelling = lexer_spelling(&parser->lexer);
  parser->previous_end = lexer_place(&parser->lexer);
  lexer_next(&parser->lexer);
  if (parser->lexer.comments != NULL)
    parser_keep_comments(parser, end);
}

static inline bool parser_take(Parser *parser, TokenKind kind) {
  if (!parser_at(parser, kind))
    return false;
  parser_advance(parser);
  return true;
}

// For the words that are keywords only where the grammar expects them.
bool parser_at_word(const Parser *parser, const char *word);
bool parser_take_word(Parser *parser, const char *word);
// The kind of the token after the current one.
TokenKind parser_following(const Parser *parser);

// Each reports E_SYNTAX and leaves to `recovery`. The advice may be NULL.
_Noreturn void parser_fail(Parser *parser, Place place, const char *message, const char *advice);
// "expected WANTED, found ..."
_Noreturn void parser_unexpected(Parser *parser, const char *wanted, const char *advice);
// Likewise, but it returns. Gives an EXPRESSION_BROKEN in place of what is missing.
Expression *parser_missing(Parser *parser, const char *wanted, const char *advice);
// `context` ends the phrase "expected `;` ...".
void parser_expect(Parser *parser, TokenKind kind, const char *context);
// Takes the closing bracket of the one at `opened`. `separator` is what else might have stood here, or NULL.
void parser_close(Parser *parser, TokenKind closer, Place opened, const char *separator);
// `kind` is TOKEN_LOWER or TOKEN_UPPER.
Identifier parser_identifier(Parser *parser, TokenKind kind, const char *wanted);
// A lower name that is being given a meaning.
Identifier parser_binder(Parser *parser, const char *wanted);
// Takes `label:` if that is next. Otherwise the name is NONE. Only Go's fields have a `capital`.
Identifier parser_label(Parser *parser, bool capital);
// Adds to the declaration's `mentions`.
void parser_mention(Parser *parser, Name name);
// Starts at an Upper name. With `values`, the path may end in a lower one.
Path parser_path(Parser *parser, bool values);

// After an element of a comma list: takes any comma, and says whether another element follows.
static inline bool parser_more(Parser *parser, TokenKind closer) {
  return parser_take(parser, TOKEN_COMMA) && !parser_at(parser, closer);
}

_Noreturn void parser_too_deep(Parser *parser);

// Every cycle of the grammar passes through this, and then through `parser_leave`.
static inline void parser_enter(Parser *parser) {
  if (parser->depth++ > SYNTAX_MAX_NESTING)
    parser_too_deep(parser);
}

static inline void parser_leave(Parser *parser) {
  parser->depth--;
}

// Pushes the value of a variable.
#define PARSER_PUSH(parser, item) buffer_add(&(parser)->stack, (Text){(const char *)&(item), sizeof(item)})
// Moves into an ARRAY all that was pushed since the stack's length was `mark`.
#define PARSER_COLLECT(parser, array, mark)                                                                            \
  ((array)->items = parser_collect((parser), (mark), sizeof *(array)->items, &(array)->count))
void *parser_collect(Parser *parser, size_t mark, size_t item_size, uint32_t *count);

static inline Expression *expression_start(const Parser *parser, ExpressionKind kind, Place place) {
  Expression *expression = ARENA_NEW(parser->arena, Expression, 1);
  expression->kind = kind;
  expression->place = place;
  return expression;
}

// Records that the expression ends with the last token taken.
static inline Expression *expression_finish(const Parser *parser, Expression *expression) {
  expression->end = parser->previous_end;
  return expression;
}

// ---- recovery.c

typedef void ParsePhrase(Parser *parser, void *phrase);
// These call `parse`. After an error they return false, with the parser at the next declaration; or at the next entry
// of a block or a match, or at its `}`.
bool parser_try_declaration(Parser *parser, ParsePhrase *parse, void *declaration);
bool parser_try_entry(Parser *parser, ParsePhrase *parse, void *entry, TokenKind separator);

// ---- The phrases that one part needs of another

TypeSyntax *parse_type(Parser *parser);
Pattern *parse_pattern(Parser *parser);
// At a literal token, or at the `-` of an Int.
Literal parse_literal(Parser *parser);
Expression *parse_expression(Parser *parser);
// The same, where `return` has something to leave.
Expression *parse_body(Parser *parser);
// At the `{`.
Expression *parse_block(Parser *parser);
// The SoftWord that the current token spells, or 0.
uint32_t parser_soft_word(const Parser *parser);
// A loop, `break`, `continue` or `return`; NULL if none starts here.
Expression *parse_control(Parser *parser);
// With their parentheses.
Parameters parse_parameters(Parser *parser);
// `fn(parameters) =>`
Parameters parse_lambda_head(Parser *parser);
// At `fn name` or `let rec name`.
bool parser_at_function(const Parser *parser);
FunctionSyntax *parse_function(Parser *parser);
// These fill in a declaration as they go, so that after an error it has what was read.
void parse_declaration(Parser *parser, Declaration *declaration);
void parse_constant(Parser *parser, Declaration *declaration);
// False if no node, kind, graph or form starts here.
bool parse_graph_declaration(Parser *parser, Declaration *declaration);

#endif

// Advice for a syntax error that looks like the habit of another language.
#ifndef FRONTEND_SYNTAX_HABITS_H
#define FRONTEND_SYNTAX_HABITS_H

#include "frontend/syntax/cursor.h"

// The current token stands where one of the kind `wanted` should. NULL if there is nothing to add.
const char *habit_for_token(const Parser *parser, TokenKind wanted);
// The current token cannot start an expression. Likewise.
const char *habit_for_expression(const Parser *parser);
// The current token cannot start a type. Likewise.
const char *habit_for_type(const Parser *parser);
// The current token cannot start a declaration. Never NULL.
const char *habit_for_declaration(const Parser *parser);

#endif

// The comment that documents a declaration, a method, a constructor or a field.
#ifndef FRONTEND_SYNTAX_COMMENTS_H
#define FRONTEND_SYNTAX_COMMENTS_H

#include "frontend/syntax/tree.h"

// The comments that have the lines just above this one to themselves, each without its `//` and one space, joined by
// line feeds. Empty if there is none.
Text comments_above(Arena *arena, const SyntaxFile *file, uint32_t line);

#endif

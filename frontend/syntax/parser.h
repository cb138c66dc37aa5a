// Source text to a syntax tree.
#ifndef FRONTEND_SYNTAX_PARSER_H
#define FRONTEND_SYNTAX_PARSER_H

#include "base/diagnostic.h"
#include "base/table.h"
#include "frontend/syntax/tree.h"

enum { SYNTAX_MAX_FILE_BYTES = 256 * 1024 * 1024 };

// Parses `diagnostics->files.items[file].contents`, from which it first drops a byte order mark. It reports E_SYNTAX
// and E_LIMIT, and goes on at the next item, arm or declaration. `names` is the same for all the files of a program.
// The tree may point into the contents.
SyntaxFile syntax_parse(Arena *arena, Table *names, Diagnostics *diagnostics, uint32_t file);

// As the source writes it: "+", "|>".
const char *operator_spelling(Operator operation);

#endif

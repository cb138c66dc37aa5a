// What is still open at some point of a declaration that is being typed.
#ifndef DRIVER_LSP_UNCLOSED_H
#define DRIVER_LSP_UNCLOSED_H

#include "driver/lsp/request.h"

typedef enum {
  OPEN_PARENTHESIS,
  OPEN_LIST,
  OPEN_BLOCK,
  OPEN_SPLICE,
  OPEN_CONDITION, // Between `if` and `then`.
  OPEN_LOOP,      // Before its block.
  OPEN_SUBJECT,   // Between `match` and `{`.
  OPEN_PATTERN,   // In the braces of a `match`, before an arm's `=>`.
  OPEN_ARM,       // After it.
} OpenKind;

typedef struct {
  OpenKind kind;
  const Lexeme *opener;
  const Lexeme *item; // The first lexeme after the opener or the latest comma.
  uint32_t commas;
} Open;

// The innermost call whose arguments the offset is among, or NULL. The callee's name is just before its opener.
const Open *unclosed_call_at(Source *source, size_t offset);
// What to write in place of the rest of the declaration, from the offset on, so that it parses. Sets `*resumes` to
// where the next one starts, which stays on its line.
Text unclosed_ending(Source *source, size_t offset, size_t *resumes);

#endif

// Reads a bundle's keys, rows and tokens in order. After the first surprise every read gives an empty or zero value,
// so that callers need check only once, at the end.
#ifndef CERTS_LOAD_READER_H
#define CERTS_LOAD_READER_H

#include "base/code/core.h"

typedef struct {
  Arena *arena;
  Text bytes;
  uint32_t format;
  struct fy_parser *parser;
  struct fy_event *key; // The next key, if it has been looked at.
  Text rows;            // What is left of a table.
  Text line;            // What is left of the row or line value in hand.
  Numbers numbers;      // Room to gather a list in.
  Body nodes;           // Likewise.
  const char *problem;  // NULL while all is well.
} Reader;

Reader reader_open(Arena *arena, Text bytes);
void reader_close(Reader *reader);
void reader_require(Reader *reader, bool condition, const char *problem);

bool reader_at_key(Reader *reader, const char *key);
// Takes the next key's value, as a line or as a table.
void reader_take(Reader *reader, const char *key);
// Moves to a table's next row, past its number. Returns false at the end.
bool reader_next_row(Reader *reader);

// Whether a token other than `;` is next.
bool reader_has_token(const Reader *reader);
// Each takes its token, and says whether it was there.
bool reader_next_group(Reader *reader);
bool reader_accept(Reader *reader, const char *keyword);

Text reader_token(Reader *reader);
uint32_t reader_number(Reader *reader);
uint32_t reader_optional(Reader *reader); // NONE for `-`.
uint32_t reader_type(Reader *reader);     // `tN`.
Numbers reader_numbers(Reader *reader);   // Up to the end of the group.
Numbers reader_group(Reader *reader);     // `;`, then numbers.
Text reader_word(Reader *reader);         // Decoded.
Place reader_place(Reader *reader);
NodeSource reader_node_source(Reader *reader);
Body reader_body(Reader *reader);
// A row of either table of types. The result's `scope` is set only for a variable.
CoreType reader_type_row(Reader *reader);

// The Core document.
Core reader_core(Reader *reader);

#endif

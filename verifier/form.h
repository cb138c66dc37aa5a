// V_FORM is the reader: it accepts one spelling of each value, and checks each index as it stores it.
#pragma once
#include "text.h"

typedef struct {
  Check *check;
  Bundle *bundle;
  struct Line *lines; // numbered from 1, with an empty one before the first and after the last
  uint32_t line;      // the one at hand
  Span rest;          // what is left of it, from the space before its next token
  uint32_t row;       // its number in its table
  uint32_t *numbers;  // where the next List goes
  uint32_t *regions;  // for form_body.c
} Reader;

// form_lines.c. To go on from a line is to demand that it has been read to its end.
uint32_t split_lines(Reader *reader, Span bytes); // gives their count
uint32_t count_keys(const Reader *reader, const char *key);
uint32_t rows_ahead(const Reader *reader, const char *key); // of the next table with that key
void read_document_start(Reader *reader);
uint32_t read_key(Reader *reader, const char *key);                   // of a line value; gives its line
uint32_t read_table(Reader *reader, const char *key, uint32_t count); // or ANY_COUNT; gives the count
bool next_row(Reader *reader);
void read_last_line(Reader *reader, uint32_t count);

#define ANY_COUNT NONE
// Starts on a table, and makes room for its rows in a TABLE of the bundle.
#define OPEN_TABLE(reader, table, key, row_count)                                                                      \
  do {                                                                                                                 \
    (table).count = read_table(reader, key, row_count);                                                                \
    (table).line = (reader)->line + 1;                                                                                 \
    (table).at = allocate((reader)->check, (table).count, sizeof *(table).at);                                         \
  } while (0)

// form_tokens.c. `what` names the table or the things that an index must be within.
uint32_t count_ahead(const Reader *reader, char byte); // in the rest of the line
Span read_token(Reader *reader);
Span read_rest(Reader *reader);
Span read_word(Reader *reader);
Span *read_words(Reader *reader, uint32_t *count);    // up to the end of the group
bool accept_token(Reader *reader, const char *token); // reads the next token if it is this one
void expect_token(Reader *reader, const char *token);
bool accept_group(Reader *reader); // reads a `;` if one is next
void expect_group(Reader *reader);
uint32_t read_choice(Reader *reader, const char *const *choices); // its position among them; NULL ends them
#define READ_CHOICE(reader, ...) read_choice(reader, (const char *const[]){__VA_ARGS__, NULL})
uint32_t read_number(Reader *reader);
uint32_t read_index(Reader *reader, uint32_t count, const char *what);
uint32_t read_marked_index(Reader *reader, char mark, uint32_t count, const char *what); // such as `t3` or `@3`
List read_list(Reader *reader, uint32_t count, const char *what);                        // up to the end of the group
List read_group(Reader *reader, uint32_t count, const char *what);                       // `;` and such a list
void append(Reader *reader, List *list, uint32_t number); // to the newest list, or to an empty one
Literal read_literal(Reader *reader);
void read_place(Reader *reader);
void read_node_place(Reader *reader);
void require_unique(Reader *reader, KeySpace space, Span key);

static inline bool more_tokens(const Reader *reader) { // in this group
  return reader->rest.length > 0 && *reader->rest.at == ' ';
}

// form_types.c
void read_scopes(Reader *reader);
void read_core_types(Reader *reader); // `extern_types`, `types` and `data`
Type read_type(Reader *reader, KeySpace space);
void require_child_count(Check *check, const Type *type);
uint32_t read_type_in_scope(Reader *reader, uint32_t scope); // an index into Core's types
uint32_t common_scope(Reader *reader, uint32_t scope, uint32_t type);
void require_in_scope(Reader *reader, uint32_t found, uint32_t scope);

// The other form_*.c
Body read_body(Reader *reader, uint32_t type_count, uint32_t reference_count);
void read_core(Reader *reader);
void read_graph_tables(Reader *reader);
void read_ground(Reader *reader);
void read_residues(Reader *reader);
void read_cycle(Reader *reader);

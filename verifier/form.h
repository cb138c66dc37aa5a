// V_FORM is the reader: it accepts one spelling of each value, and checks each index as it stores it.
// It goes line by line. `bundle->rest` is what is left of the line, from the space before its next token.
#pragma once
#include "bundle.h"

// form_lines.c. To go on from a line is to demand that it has been read to its end.
Pass split_lines, read_document_start, read_last_line;
uint32_t read_key(Bundle *bundle, const char *key);                   // of a line value; gives its line
uint32_t read_table(Bundle *bundle, const char *key, uint32_t count); // or NONE for any count; gives the count
bool next_row(Bundle *bundle);                                        // whose number is then `bundle->row`
uint32_t rows_ahead(const Bundle *bundle, const char *key), count_keys(const Bundle *bundle, const char *key);
// Starts on a table, and gives room for its rows.
#define OPEN(table, key, row_count)                                                                                    \
  (bundle->table.count = read_table(bundle, key, row_count), bundle->table.line = bundle->verdict.line + 1,            \
   bundle->table.at = allocate(bundle, bundle->table.count, sizeof *bundle->table.at))

// form_tokens.c
bool more_tokens(const Bundle *bundle);               // in this group
bool accept_token(Bundle *bundle, const char *token); // reads the next token if it is this one, which may be `;`
void expect(Bundle *bundle, const char *token);
uint32_t count_ahead(const Bundle *bundle, char byte); // in the rest of the line
Span read_token(Bundle *bundle), read_rest(Bundle *bundle), read_word(Bundle *bundle);
uint32_t read_choice(Bundle *bundle, const char *const *choices); // its position among them; NULL ends them
#define CHOICE(...) read_choice(bundle, (const char *const[]){__VA_ARGS__, NULL})
uint32_t read_number(Bundle *bundle), read_literal(Bundle *bundle);
uint32_t read_index(Bundle *bundle, const char *mark, uint32_t limit, const char *what); // the mark is "", "t" or "@"
List read_list(Bundle *bundle, const char *mark, uint32_t limit, const char *what); // a group; the mark is "" or ";"
#define INDEX(table) read_index(bundle, "", bundle->table.count, #table)
#define LIST(mark, table) read_list(bundle, mark, bundle->table.count, #table)
void append(Bundle *bundle, List *list, uint32_t number); // to the newest list, or to an empty one
void read_place(Bundle *bundle, bool of_node);
void require_unique(Bundle *bundle, const void *table, Span key);

// The other form_*.c
extern const char *const type_keywords[];
Type read_type(Bundle *bundle, const void *table);
uint32_t read_type_in_scope(Bundle *bundle, uint32_t scope); // an index into Core's types
void require_child_count(Bundle *bundle, const Type *type);
Body read_body(Bundle *bundle, uint32_t type_count, uint32_t reference_count);
Pass read_core, read_graph_tables, read_ground, read_closing_marks;
Residue *read_residue_name(Bundle *bundle, const char *key, uint32_t number);
void read_demand(Bundle *bundle, Residue *residue), read_marks(Bundle *bundle, Residue *residue);
void require_own_name(Bundle *bundle, uint32_t number, bool as_demanded), read_variant(Bundle *bundle, uint32_t number);

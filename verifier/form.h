// V_FORM is the reader: it accepts one spelling of each value and checks each index as it stores it.
// Reading goes line by line, and `bundle->rest` is what is left of the current one, from the space before its next
// token.
#ifndef VERIFIER_FORM_H
#define VERIFIER_FORM_H

#include "bundle.h"

// form_lines.c
void split_lines(Bundle *bundle);
bool line_has_key(const Line *line, const char *key);
void next_line(Bundle *bundle); // demands that the current one has been read to its end
void read_document_start(Bundle *bundle);
uint32_t read_key(Bundle *bundle, const char *key); // of a line value; gives its line
void read_table(Bundle *bundle, const char *key, uint32_t count, void (*read_row)(Bundle *bundle, uint32_t number));
void *prepare_table(Bundle *bundle, const char *key, size_t row_size, uint32_t *count, uint32_t *line);

// Counts and allocates the next table with that key before it is read, so that earlier rows may index it.
#define PREPARE(bundle, table, key)                                                                                    \
  ((bundle)->table.at =                                                                                                \
       prepare_table(bundle, key, sizeof *(bundle)->table.at, &(bundle)->table.count, &(bundle)->table.line))
#define READ_TABLE(bundle, table, key, read_row)                                                                       \
  (PREPARE(bundle, table, key), read_table(bundle, key, (bundle)->table.count, read_row))

// form_tokens.c
bool more_tokens(const Bundle *bundle);                // in this group
uint32_t count_ahead(const Bundle *bundle, char byte); // in the rest of the line
bool accept(Bundle *bundle, const char *token);        // reads the next token if it is this one
bool accept_semicolon(Bundle *bundle);
void expect(Bundle *bundle, const char *token);
void expect_semicolon(Bundle *bundle);
Span read_token(Bundle *bundle);
Span read_rest(Bundle *bundle);
Span read_word(Bundle *bundle);
uint32_t read_choice(Bundle *bundle, const char *const *choices); // its position among them; NULL ends them
uint32_t read_number(Bundle *bundle);
uint32_t read_optional_number(Bundle *bundle); // NONE for `-`
uint32_t read_index(Bundle *bundle, uint32_t limit, const char *table);
uint32_t read_marked_index(Bundle *bundle, char mark, uint32_t limit, const char *table); // `t3` or `@3`
List read_indices(Bundle *bundle, uint32_t limit, const char *table);                     // to the end of the group
void read_place(Bundle *bundle);
void read_node_place(Bundle *bundle);
Keyword read_literal(Bundle *bundle);
void append(Bundle *bundle, List *list, uint32_t number); // to the newest list, or to an empty one
void require_unique(Bundle *bundle, KeySort sort, Span key, uint32_t row);

// The other form_*.c
extern const char *const type_keywords[];
Type read_type(Bundle *bundle, uint32_t number, KeySort table);
uint32_t read_type_in_scope(Bundle *bundle, uint32_t scope); // an index into Core's types
void require_child_count(Bundle *bundle, const Type *type);
Body read_body(Bundle *bundle, uint32_t type_count, uint32_t reference_count);
void read_core(Bundle *bundle), prepare_graphs(Bundle *bundle), read_graph_tables(Bundle *bundle),
    read_ground(Bundle *bundle);
void read_residue_name(Bundle *bundle, const char *key, uint32_t number);
void read_demand(Bundle *bundle, Residue *residue);
void require_own_name(Bundle *bundle, uint32_t number, bool demanded_by_key);
void read_variant(Bundle *bundle, uint32_t number);

#endif

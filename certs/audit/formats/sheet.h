// Headings, sentences and tables, written as aligned text or as GitHub's Markdown.
#ifndef CERTS_AUDIT_FORMATS_SHEET_H
#define CERTS_AUDIT_FORMATS_SHEET_H

#include "base/buffer.h"

typedef enum { COLUMN_NUMBER, COLUMN_CODE, COLUMN_PROSE } ColumnKind;

typedef struct {
  const char *title;
  ColumnKind kind;
} Column;

// Start one as `Sheet sheet = {.out = out, .markdown = ...};`. All text that it is given must be printable.
typedef struct {
  Buffer *out;
  bool markdown, folded;
  // The table being filled:
  const Column *columns;
  uint32_t column_count;
  Texts cells;
} Sheet;

// Level 1 is the title. The heading is `words`, which are the compiler's own, and then `code`, which may be empty.
void sheet_heading(Sheet *sheet, int level, const char *words, Text code);
// A paragraph of the compiler's own words: nothing in it is escaped.
void sheet_paragraph(Sheet *sheet, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Folds what follows, until `sheet_fold_end`, under a line of `code` and then `words`, in which backticks quote code.
// Text cannot fold, so there the rest is indented. Folds do not nest.
void sheet_fold(Sheet *sheet, Text code, Text words);
void sheet_fold_end(Sheet *sheet);
// A paragraph that may quote the user's text in backticks.
void sheet_message(Sheet *sheet, Text message);

// The columns end with one whose title is NULL.
void sheet_table(Sheet *sheet, const Column *columns);
// Takes a cell for each column.
void sheet_row(Sheet *sheet, const Text *cells);
// Writes the table, without any column that is empty throughout, and says how many rows were left out, if any.
void sheet_table_end(Sheet *sheet, uint32_t left_out);

#endif

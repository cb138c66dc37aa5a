// Asks the checker about one name of the request's document, even if the statement around it does not parse yet.
#ifndef DRIVER_LSP_CURSOR_H
#define DRIVER_LSP_CURSOR_H

#include "driver/lsp/analysis.h"

typedef struct {
  Analysis *analysis;
  const Referent *referent; // NULL if there is no name, or it means nothing.
  Range range;
  const char *type; // At this use, or NULL.
} Cursor;

// What is shown of a referent.
typedef struct {
  const char *language;
  Text signature; // On one line.
  Text display;   // On as many as it takes.
  Text comment;
  const OutlineEntry *entry; // Or NULL.
} Description;

// The name that the offset is in or just after.
Cursor cursor_at(Request *request, size_t offset);
// Its survey has the names that could replace the range, which may be empty.
Analysis *cursor_candidates(Request *request, Range range);

// The file that a module's name stands for, or else that declares the referent; NULL if it has none.
Source *referent_source(Analysis *analysis, const Referent *referent);
// `type` is that of a local or a constant, or NULL.
Description referent_describe(Analysis *analysis, const Referent *referent, const char *type);

#endif

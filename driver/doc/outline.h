// What a file declares, with signatures and comments as it writes them. `monocert doc` prints these, and the language
// server shows them. It takes only parsing, so a file need not compile.
#ifndef DRIVER_DOC_OUTLINE_H
#define DRIVER_DOC_OUTLINE_H

#include "base/diagnostic.h"
#include "base/table.h"

typedef enum {
  OUTLINE_IMPORT,
  OUTLINE_TYPE,
  OUTLINE_CONSTRUCTOR,
  OUTLINE_FIELD,
  OUTLINE_FUNCTION,
  OUTLINE_CONSTANT,
  OUTLINE_TRAIT,
  OUTLINE_IMPL,
  OUTLINE_METHOD,
  OUTLINE_GRAPH_PART, // A node, a kind, a form or a graph.
  OUTLINE_TEST,
} OutlineKind;

typedef struct {
  OutlineKind kind;
  Text name;        // For an impl and a test, the signature.
  Place place;      // Of the name.
  Place start, end; // Of the whole.
  uint32_t parent;  // An earlier entry, or NONE.
  bool is_public;
  Text signature; // On one line, without `pub` and without a body. A type and a trait are whole, unless opaque.
  Text display;   // The same, but a type and a trait keep their lines and the comments in them.
  Text comment;
} OutlineEntry;

typedef struct {
  Text comment;                // The one that opens the file, if a blank line sets it apart.
  ARRAY(OutlineEntry) entries; // In source order.
  Map places;
  Diagnostics diagnostics; // Syntax errors.
} Outline;

Outline outline_read(Arena *arena, SourceFile file);
// The entry whose name starts at that line and column, or NULL.
const OutlineEntry *outline_find(const Outline *outline, Place place);
// The top-level entry that the place is in or after, or NULL.
const OutlineEntry *outline_around(const Outline *outline, Place place);

#endif

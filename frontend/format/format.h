// Source text in the one style. specs/formatting.md describes the style.
#ifndef FRONTEND_FORMAT_FORMAT_H
#define FRONTEND_FORMAT_FORMAT_H

#include "base/diagnostic.h"

typedef enum {
  FORMATTED,
  FORMAT_REFUSED, // The file has a syntax error, or passes a limit, which has been reported.
  FORMAT_FAULT,   // The result would not parse, or would lose a comment: a fault of the formatter's.
} FormatOutcome;

// Formats `diagnostics->files.items[file].contents`. Sets `formatted` only for FORMATTED.
FormatOutcome format_source(Arena *arena, Diagnostics *diagnostics, uint32_t file, Text *formatted);

#endif

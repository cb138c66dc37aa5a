// Diagnostics as text for people, and as JSON for programs. Both list them in the order in which they were reported.
#ifndef BASE_DIAGNOSTIC_PRINT_H
#define BASE_DIAGNOSTIC_PRINT_H

#include "base/diagnostic.h"

// For each: `FILE:LINE:COL: error[CODE]: message`, the source line with the place marked, then the notes.
void diagnostics_print_text(Buffer *out, const Diagnostics *diagnostics, bool colour);
// One object a line, with `code`, `severity`, `message`, `file`, `line`, `column` and `notes`. A note is an object with
// a `message` and, if it has a place, `file`, `line` and `column`.
void diagnostics_print_json(Buffer *out, const Diagnostics *diagnostics);

#endif

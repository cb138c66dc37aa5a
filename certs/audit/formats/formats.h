// The forms of a report. Each takes time and space linear in the bundle, and treats every name and path as text.
#ifndef CERTS_AUDIT_FORMATS_FORMATS_H
#define CERTS_AUDIT_FORMATS_FORMATS_H

#include "certs/audit/drawing.h"

// What there is to show of an input, accepted or not.
typedef struct {
  Text input;                     // Its path.
  const Diagnostics *diagnostics; // Errors and warnings of the compiler or the verifier.
  const Report *report;           // NULL if the input was refused.
  const Drawing *cycle;           // For a program refused with a verified refutation; else NULL.
  // The explanation of a code: a line `CODE: summary`, an empty line, and prose. Empty for an unknown one.
  Text (*explain)(Text code);
  Text working_directory; // Absolute.
} Audit;

// These need a report.
void format_text(Buffer *out, const Audit *audit);
void format_json(Buffer *out, const Audit *audit);
// This needs a report or a cycle.
void format_dot(Buffer *out, const Audit *audit);
// These show refusals too.
void format_markdown(Buffer *out, const Audit *audit);
void format_sarif(Buffer *out, const Audit *audit);
void format_html(Buffer *out, const Audit *audit);

#endif

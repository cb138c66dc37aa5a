// Which residue of a baseline each residue of a report is.
#ifndef CERTS_AUDIT_DIFF_MATCHING_H
#define CERTS_AUDIT_DIFF_MATCHING_H

#include "certs/audit/report.h"

// Each gives the baseline's number, or NONE for something new. Both are one to one.
typedef struct {
  Numbers definitions, entries;
} Matching;

Matching matching_find(const Report *report, const Report *baseline);
// Whether the two have so little in common that the baseline is probably of another program.
bool matching_is_foreign(const Report *report, const Report *baseline, const Matching *matching);

#endif

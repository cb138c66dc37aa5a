// The changes that no size shows: new externs, packages and effects, and marks that were lost.
#ifndef CERTS_AUDIT_DIFF_FINDINGS_H
#define CERTS_AUDIT_DIFF_FINDINGS_H

#include "certs/audit/diff/matching.h"

// Fills `report->baseline.findings`.
void findings_gather(Report *report, const Report *baseline, const Matching *matching);

#endif

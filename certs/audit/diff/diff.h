// What changed between two verified bundles, and which places in the program's own files caused it.
#ifndef CERTS_AUDIT_DIFF_DIFF_H
#define CERTS_AUDIT_DIFF_DIFF_H

#include "certs/audit/report.h"

// Fills `report->baseline`.
void diff_compare(Report *report, const Report *baseline);

// `main.mc:16`, or `<library>`.
Text diff_cause_place(const Report *report, const ReportCause *cause);
// "adds 189 residues, +1,692 nodes".
Text diff_cause_text(const Report *report, const ReportCause *cause);

#endif

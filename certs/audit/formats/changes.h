// The part of the text and Markdown reports that tells what changed since the baseline.
#ifndef CERTS_AUDIT_FORMATS_CHANGES_H
#define CERTS_AUDIT_FORMATS_CHANGES_H

#include "certs/audit/formats/sheet.h"
#include "certs/audit/report.h"

// Whether the comparison found anything but new names.
bool changes_exist(const ReportBaseline *changes);
void changes_write(Sheet *sheet, const Report *report);

#endif

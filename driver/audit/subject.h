// From a compilation to the report that `audit` and `why` read.
#ifndef DRIVER_AUDIT_SUBJECT_H
#define DRIVER_AUDIT_SUBJECT_H

#include "certs/audit/report.h"
#include "driver/pipeline/pipeline.h"

// `compilation` has been certified. The report takes its files' paths and contents from `source`, which is the same
// compilation, or one of the source that the bundle has been shown to come from.
Report subject_report(const Compilation *compilation, const Compilation *source);

#endif

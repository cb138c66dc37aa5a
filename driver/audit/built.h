// `--built`: from a Go file or an executable back to the bundle.
#ifndef DRIVER_AUDIT_BUILT_H
#define DRIVER_AUDIT_BUILT_H

#include "certs/audit/report.h"
#include "driver/pipeline/pipeline.h"

// Builds the verified bundle again, and refuses unless that gives the very bytes of the file. Then it fills `built`.
Status built_check(Compilation *input, ReportBuilt *built);

#endif

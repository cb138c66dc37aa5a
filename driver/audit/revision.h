// The program as it was at a git revision, for `--base`.
#ifndef DRIVER_AUDIT_REVISION_H
#define DRIVER_AUDIT_REVISION_H

#include "driver/pipeline/pipeline.h"

// Certifies the file `path` as it was at `baseline->options->base`. If it is absent or refused there, the status is
// STATUS_OK and `absence` says why. Neither the repository's index nor its working tree is touched.
Status revision_certify(Compilation *baseline, const char *path, Text *absence);

#endif

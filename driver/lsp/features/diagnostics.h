// The compiler's diagnostics as the protocol has them.
#ifndef DRIVER_LSP_FEATURES_DIAGNOSTICS_H
#define DRIVER_LSP_FEATURES_DIAGNOSTICS_H

#include "driver/lsp/analysis.h"

// What is marked at a place: that many columns, or for 0 the token or the path that starts there.
Range diagnostics_range(Source *source, Place place, uint32_t width);
// For one whose place is in the main file.
json_t *diagnostics_write(Analysis *analysis, const Diagnostic *diagnostic);

#endif

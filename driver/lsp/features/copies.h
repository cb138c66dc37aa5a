// The instantiation set of a generic, as the monomorphizer would make it.
#ifndef DRIVER_LSP_FEATURES_COPIES_H
#define DRIVER_LSP_FEATURES_COPIES_H

#include "driver/lsp/analysis.h"

// Appends paragraphs of Markdown: the generic's copies in each program that the request's document is part of, and who
// demands each. `home` is the file that declares it.
void copies_write(Buffer *out, Request *request, Source *home, const Referent *generic);

#endif

// The files around a document, and which of them import which.
#ifndef DRIVER_LSP_WORKSPACE_H
#define DRIVER_LSP_WORKSPACE_H

#include "driver/lsp/request.h"

typedef struct {
  const Lexeme *path;
  Source *source;
} Import;

typedef ARRAY(Import) Imports;

// The open documents, and the `.mc` files under the workspace's folders. If the request's document is under none of
// those, its own folder counts as one.
Sources workspace_sources(Request *request);
// Those of Monocert files, in order.
Imports workspace_imports(Request *request, Source *source);
// Whatever in the workspace imports the file, directly or not, the furthest first; and last the file itself.
Sources workspace_importers(Request *request, Source *source);

#endif

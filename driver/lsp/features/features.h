// The server's answers. Each takes a request, and gives what the protocol asks of its method.
#ifndef DRIVER_LSP_FEATURES_FEATURES_H
#define DRIVER_LSP_FEATURES_FEATURES_H

#include "driver/lsp/request.h"

RequestHandler hover_answer;
RequestHandler navigation_definition, navigation_references, navigation_highlights;
RequestHandler rename_prepare, rename_answer;
RequestHandler completion_answer;
RequestHandler signature_answer;
RequestHandler symbols_of_document, symbols_of_workspace;
RequestHandler formatting_answer;
RequestHandler fixes_answer;

// Checks the document, which is the request's, and sends its diagnostics.
void diagnostics_publish(Request *request, Document *document);

#endif

// `monocert lsp`. specs/editors.md says what it does.
#ifndef DRIVER_LSP_SERVER_H
#define DRIVER_LSP_SERVER_H

#include "driver/options/options.h"

// Serves one editor on standard input and output, until that says `exit` or hangs up.
Status server_command(Arena *arena, const Options *options);

#endif

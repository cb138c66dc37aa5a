// Writing JSON.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/buffer.h"

// Adds `text` in quotes. A byte that is not UTF-8 becomes U+FFFD. `<` is escaped too, so the result may stand in an
// HTML script element.
void json_add_string(Buffer *buffer, Text text);

#endif

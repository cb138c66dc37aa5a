// The tokens and rows that several documents share. The layout is fixed and ASCII, so it is written directly:
// libfyaml's emitter is several times slower, and drops spaces at the ends of scalars.
#ifndef CERTS_CORE_SPELL_H
#define CERTS_CORE_SPELL_H

#include "base/buffer.h"
#include "base/code/core.h"

// Each line is begun with its line break, so that nothing needs closing but the last.
void spell_key(Buffer *out, const char *key);
void spell_document(Buffer *out);
void spell_table(Buffer *out, const char *key, uint32_t row_count);
void spell_row(Buffer *out, uint32_t number);

// Each of these is one token, or several, with the space before it.
void spell_keyword(Buffer *out, const char *keyword);
void spell_number(Buffer *out, uint32_t number);
void spell_optional(Buffer *out, uint32_t number); // `-` for NONE.
void spell_numbers(Buffer *out, Numbers numbers);
void spell_word(Buffer *out, Text text);
void spell_body(Buffer *out, Body body);
void spell_type(Buffer *out, CoreTypeKind kind, uint32_t index, Numbers children); // Not for a variable.

// `;`, then the numbers.
void spell_group(Buffer *out, Numbers numbers);

// The last line of every bundle.
void spell_end(Buffer *out, uint32_t count);

#endif

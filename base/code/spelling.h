// Words, and types as the names of residues hold them, spelt as specs/bundle.md defines. Names come from the source and
// the types alone, so that an unrelated edit renames nothing.
#ifndef BASE_CODE_SPELLING_H
#define BASE_CODE_SPELLING_H

#include "base/buffer.h"
#include "base/code/core.h"
#include "base/code/program.h"

// Appends any bytes as one ASCII token, with `%XX` for those that YAML or the bundle's grammar would take for its own.
void word_encode(Buffer *out, Text text);
// Undoes that, also within a residue's name. An escape that a cut name has broken stays as it is.
Text word_decode(Arena *arena, Text word);

// The keyword of a type's row in a bundle.
Text names_type_keyword(CoreTypeKind kind);

typedef struct {
  GroundTypes types;
  const Text *data_words, *extern_words;
  const uint64_t *hashes; // By type.
} TypeNames;

TypeNames names_prepare(Arena *arena, const Core *core, GroundTypes types);
// Appends `Int, List(Text)`, in words. It takes constant time for each type, since a long text is cut and hashed.
void names_add_types(Buffer *out, const TypeNames *names, const uint32_t *types, uint32_t count);

#endif

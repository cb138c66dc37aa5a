// Hashes of what a program's declarations are, apart from what they are called and where they stand.
#ifndef CERTS_AUDIT_DIFF_SHAPES_H
#define CERTS_AUDIT_DIFF_SHAPES_H

#include "base/code/core.h"

// Declarations are numbered through Core's data types, then its extern types, then its definitions.
static inline uint32_t shapes_extern_type(const Core *core, uint32_t extern_type) {
  return core->data.count + extern_type;
}

static inline uint32_t shapes_definition(const Core *core, uint32_t definition) {
  return core->data.count + core->extern_types.count + definition;
}

typedef struct {
  const uint64_t *declarations, *types;
} Shapes;

// A declaration with an identity, which is any number but NONE, is hashed as that alone. Any other is hashed by its
// structure and by the hashes of all that it mentions.
Shapes shapes_hash(Arena *arena, const Core *core, Numbers identities);

uint64_t shapes_mix(uint64_t hash, uint64_t value);
uint64_t shapes_mix_text(uint64_t hash, Text text);

#endif

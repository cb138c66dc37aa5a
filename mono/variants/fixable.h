// Which parameters are worth fixing to a known function.
#ifndef MONO_VARIANTS_FIXABLE_H
#define MONO_VARIANTS_FIXABLE_H

#include "base/code/specialization.h"

// A known function's held arguments are spelt out at each of its uses, so only one this narrow is treated as known.
enum { VARIANT_MAX_ARITY = 32 };

typedef struct {
  const uint32_t *first; // Plain residue r has the parameters from first[r] up to first[r + 1].
  const bool *fixable;   // By parameter.
  const bool *wide;      // By plain residue: it makes a value of a wider function, and so has no variant at all.
} Fixable;

Fixable fixable_find(Arena *arena, const Specialization *specialization);

static inline uint32_t fixable_arity(const Fixable *fixable, uint32_t residue) {
  return fixable->first[residue + 1] - fixable->first[residue];
}

#endif

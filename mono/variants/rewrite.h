// Writes the body of one variant from that of its plain residue.
#ifndef MONO_VARIANTS_REWRITE_H
#define MONO_VARIANTS_REWRITE_H

#include "mono/variants/fixable.h"

// Returns the variant of `plain` at these callbacks, which it must copy, or NONE to keep the plain call.
typedef uint32_t VariantRequest(void *context, uint32_t plain, Callbacks callbacks);

typedef struct {
  const Specialization *specialization;
  const Fixable *fixable;
  VariantRequest *request;
  void *context;
} RewriteSetting;

typedef struct {
  Body body;
  Numbers from;
  bool changed; // Whether it is any better than the plain body.
} Rewritten;

Rewritten rewrite_body(Arena *arena, const RewriteSetting *setting, uint32_t plain, Callbacks callbacks);

#endif

// The callbacks of a variant.
#pragma once
#include "bundle.h"

typedef struct {
  uint32_t parameter, target, held;
} Callback;

static inline uint32_t callback_count(const Residue *variant) {
  return variant->callbacks.count / 3;
}

static inline Callback callback_at(const Residue *variant, uint32_t position) {
  const uint32_t *numbers = &variant->callbacks.at[3 * position];
  return (Callback){numbers[0], numbers[1], numbers[2]};
}

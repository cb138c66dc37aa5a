#include "base/code/primitive.h"

#define PRIMITIVE_ROW(constant, name, effect) {{name, sizeof(name) - 1}, EFFECT_##effect},

static const struct {
  Text name;
  Effect effect;
} primitives[] = {PRIMITIVES(PRIMITIVE_ROW)};

Text primitive_name(Primitive primitive) {
  return primitives[primitive].name;
}

Effect primitive_effect(Primitive primitive) {
  return primitives[primitive].effect;
}

uint32_t primitive_find(Text name) {
  for (uint32_t i = 0; i < sizeof primitives / sizeof *primitives; i++)
    if (text_equal(primitives[i].name, name))
      return i;
  return NONE;
}

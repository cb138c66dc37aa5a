#include "base/code/primitive.h"

#define PRIMITIVE_ROW(constant, name, effect, access) {{name, sizeof(name) - 1}, EFFECT_##effect, ACCESS_##access},

static const struct {
  Text name;
  Effect effect;
  Access access;
} primitives[] = {PRIMITIVES(PRIMITIVE_ROW)};

Text primitive_name(Primitive primitive) {
  return primitives[primitive].name;
}

Effect primitive_effect(Primitive primitive) {
  return primitives[primitive].effect;
}

Access primitive_access(Primitive primitive) {
  return primitives[primitive].access;
}

uint32_t primitive_find(Text name) {
  for (uint32_t i = 0; i < sizeof primitives / sizeof *primitives; i++)
    if (text_equal(primitives[i].name, name))
      return i;
  return NONE;
}

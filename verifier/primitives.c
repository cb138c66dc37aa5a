// Holds a `primitive` node to its signature.
#include "bundle.h"

void primitives_add_keys(Bundle *bundle) {
  for (uint32_t i = 0; i < primitive_count; i++)
    keys_add(bundle, NULL, span_of(primitives[i].name), i);
}

static bool binds(uint32_t type, uint32_t *variable) {
  if (*variable == NONE)
    *variable = type;
  return *variable == type;
}

static bool has_shape(const Type *types, uint32_t number, Shape shape, uint32_t *variable) {
  Keyword keyword = types[number].keyword;
  const uint32_t *child = types[number].children.at;
  bool is_number = keyword == TYPE_INT || keyword == TYPE_FLOAT;
  bool is_scalar = is_number || keyword == TYPE_CHAR || keyword == TYPE_BYTE || keyword == TYPE_TEXT;
  switch (shape) {
  case NO_MORE:
  case AND_SO_ON: break;
  case INT: return keyword == TYPE_INT;
  case FLOAT: return keyword == TYPE_FLOAT;
  case BOOL: return keyword == TYPE_BOOL;
  case CHAR: return keyword == TYPE_CHAR;
  case BYTE: return keyword == TYPE_BYTE;
  case TEXT: return keyword == TYPE_TEXT;
  case UNIT: return keyword == TYPE_UNIT;
  case BUFFER: return keyword == TYPE_BUFFER;
  case ANY: return binds(number, variable);
  case NUMBER: return is_number && binds(number, variable);
  case SCALAR: return is_scalar && binds(number, variable);
  case VEC_OF_ANY: return keyword == TYPE_VEC && binds(*child, variable);
  case VEC_OF_BYTE: return keyword == TYPE_VEC && types[*child].keyword == TYPE_BYTE;
  case VEC_OF_TEXT: return keyword == TYPE_VEC && types[*child].keyword == TYPE_TEXT;
  case VEC_OF_INT: return keyword == TYPE_VEC && types[*child].keyword == TYPE_INT;
  case REF_OF_ANY: return keyword == TYPE_REF && binds(*child, variable);
  }
  return false;
}

bool primitive_fits(const Bundle *bundle, const Node *node, List operand_types) {
  const Shape *shapes = primitives[node->index].operands;
  bool repeats = shapes[1] == AND_SO_ON;
  uint32_t count = 0, variable = NONE;
  while (count < PRIMITIVE_MOST_OPERANDS && shapes[count] != NO_MORE)
    count++;
  bool fits = repeats || operand_types.count == count;
  for (uint32_t i = 0; fits && i < operand_types.count; i++)
    fits = has_shape(bundle->ground.at, operand_types.at[i], shapes[repeats ? 0 : i], &variable);
  return fits && has_shape(bundle->ground.at, node->type, primitives[node->index].result, &variable);
}

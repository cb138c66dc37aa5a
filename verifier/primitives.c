// Holds a `primitive` node to its signature.
#include "primitives.h"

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
  case NO_MORE: // an operand too many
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
  case REF_OF_ANY: return keyword == TYPE_REF && binds(*child, variable);
  case CHAN_OF_ANY: return keyword == TYPE_CHAN && binds(*child, variable);
  case UNIT_TO_ANY: return keyword == TYPE_ARROW && types[child[0]].keyword == TYPE_UNIT && binds(child[1], variable);
  }
  return false;
}

bool primitive_fits(const Types *types, const Body *body, const Node *node) {
  const Primitive *primitive = &primitives[node->index];
  bool repeats = primitive->operands[1] == AND_SO_ON;
  uint32_t variable = NONE;
  for (uint32_t i = 0; i < node->operands.count; i++)
    if (!has_shape(types->at, operand_type(body, node, i), primitive->operands[repeats ? 0 : i], &variable))
      return false;
  bool has_all = repeats || primitive->operands[node->operands.count] == NO_MORE;
  return has_all && has_shape(types->at, node->type, primitive->result, &variable);
}

bool primitive_is(const Node *node, const char *name) {
  return node->operation == OP_PRIMITIVE && strcmp(primitives[node->index].name, name) == 0;
}

Effect node_effect(const Node *node) {
  return node->operation == OP_PRIMITIVE ? primitives[node->index].effect : EFFECT_NONE;
}

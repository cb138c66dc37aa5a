#include "base/code/node.h"

#define OPERATION(name, has_index)                                                                                     \
  { {name, sizeof(name) - 1}, has_index }

static const struct {
  Text name;
  bool has_index;
} operations[] = {
    [NODE_PARAM] = OPERATION("param", false),
    [NODE_LITERAL] = OPERATION("literal", true),
    [NODE_CONSTANT] = OPERATION("constant", true),
    [NODE_CALL] = OPERATION("call", true),
    [NODE_CLOSURE] = OPERATION("closure", true),
    [NODE_APPLY] = OPERATION("apply", false),
    [NODE_PRIMITIVE] = OPERATION("primitive", true),
    [NODE_EXTERN] = OPERATION("extern", true),
    [NODE_GRAPH] = OPERATION("graph", true),
    [NODE_CONSTRUCT] = OPERATION("construct", true),
    [NODE_LIST] = OPERATION("list", false),
    [NODE_FIELD] = OPERATION("field", true),
    [NODE_UPDATE] = OPERATION("update", true),
    [NODE_JOIN] = OPERATION("join", false),
    [NODE_BLOCK] = OPERATION("block", false),
    [NODE_MENTION] = OPERATION("mention", true),
    [NODE_EXIT] = OPERATION("exit", false),
    [NODE_SWITCH] = OPERATION("switch", false),
    [NODE_CASE] = OPERATION("case", true),
    [NODE_OTHERWISE] = OPERATION("otherwise", false),
    [NODE_END] = OPERATION("end", false),
    [NODE_RETURN] = OPERATION("return", false),
    [NODE_UNREACHABLE] = OPERATION("unreachable", false),
};

bool node_has_index(Operation operation) {
  return operations[operation].has_index;
}

Text node_operation_name(Operation operation) {
  return operations[operation].name;
}

uint32_t node_operation_find(Text name) {
  for (uint32_t i = 0; name.length > 0 && i < sizeof operations / sizeof *operations; i++)
    if (operations[i].name.bytes[0] == name.bytes[0] && text_equal(operations[i].name, name))
      return i;
  return NONE;
}

uint32_t body_arity(Body body) {
  uint32_t arity = 0;
  while (arity < body.count && body.items[arity].operation == NODE_PARAM)
    arity++;
  return arity;
}

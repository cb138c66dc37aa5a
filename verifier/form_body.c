// V_FORM: a body, its nesting, and what its operands may name.
//
// Regions nest, so a node is visible exactly if its region is still on the stack of open ones, `reader->regions`. That
// holds the node that opened each: the region at a node's depth is still its own if it was opened no later than it.
#include "form.h"

enum { DEEPEST = 8000 };

typedef struct {
  const char *name;
  enum { NO_INDEX, LITERAL_INDEX, REFERENCE, PRIMITIVE_NAME, EXTERN_INDEX, GRAPH_INDEX, UNCHECKED_INDEX } index;
  uint32_t fewest_operands, most_operands;
  enum { VALUE, LABEL, CONTROL, TERMINATOR } role; // the first two have a type
} Grammar;

static const Grammar grammar[OPERATION_COUNT] = {
    [OP_PARAM] = {"param", NO_INDEX, 0, 0, VALUE},
    [OP_LITERAL] = {"literal", LITERAL_INDEX, 0, 0, VALUE},
    [OP_CONSTANT] = {"constant", REFERENCE, 0, 0, VALUE},
    [OP_CALL] = {"call", REFERENCE, 0, ANY_COUNT, VALUE},
    [OP_CLOSURE] = {"closure", REFERENCE, 0, ANY_COUNT, VALUE},
    [OP_APPLY] = {"apply", NO_INDEX, 2, 2, VALUE},
    [OP_PRIMITIVE] = {"primitive", PRIMITIVE_NAME, 0, ANY_COUNT, VALUE},
    [OP_EXTERN] = {"extern", EXTERN_INDEX, 0, ANY_COUNT, VALUE},
    [OP_GRAPH] = {"graph", GRAPH_INDEX, 0, ANY_COUNT, VALUE},
    [OP_CONSTRUCT] = {"construct", UNCHECKED_INDEX, 0, ANY_COUNT, VALUE},
    [OP_LIST] = {"list", NO_INDEX, 0, ANY_COUNT, VALUE},
    [OP_FIELD] = {"field", UNCHECKED_INDEX, 1, 1, VALUE},
    [OP_UPDATE] = {"update", UNCHECKED_INDEX, 2, 2, VALUE},
    [OP_JOIN] = {"join", NO_INDEX, 0, 0, VALUE},
    [OP_BLOCK] = {"block", NO_INDEX, 0, 0, LABEL},
    [OP_MENTION] = {"mention", REFERENCE, 0, 0, CONTROL},
    [OP_SWITCH] = {"switch", NO_INDEX, 1, 1, CONTROL},
    [OP_CASE] = {"case", UNCHECKED_INDEX, 0, 0, CONTROL},
    [OP_OTHERWISE] = {"otherwise", NO_INDEX, 0, 0, CONTROL},
    [OP_END] = {"end", NO_INDEX, 0, 0, TERMINATOR},
    [OP_EXIT] = {"exit", NO_INDEX, 1, 2, TERMINATOR},
    [OP_RETURN] = {"return", NO_INDEX, 1, 1, TERMINATOR},
    [OP_UNREACHABLE] = {"unreachable", NO_INDEX, 0, 0, TERMINATOR},
};

const char *operation_name(Operation operation) {
  return grammar[operation].name;
}

static Operation read_operation(Reader *reader) {
  Span token = read_token(reader);
  Operation operation = OP_PARAM;
  while (operation < OPERATION_COUNT && !span_is(token, grammar[operation].name))
    operation++;
  require(reader->check, "1.4", operation < OPERATION_COUNT, "unknown operation %s", quoted(reader->check, token));
  return operation;
}

static uint32_t read_primitive(Reader *reader) {
  Span token = read_token(reader);
  uint32_t primitive = keys_find(reader->check, KEYS_PRIMITIVES, span_after(token, 1));
  require(reader->check, "1.4", token.at[0] == '@' && primitive != NONE,
          "expected `@` and the name of a primitive of this format, found %s", quoted(reader->check, token));
  return primitive;
}

static uint32_t read_node_index(Reader *reader, Operation operation, uint32_t reference_count) {
  const Bundle *bundle = reader->bundle;
  switch (grammar[operation].index) {
  case LITERAL_INDEX: return read_marked_index(reader, '@', bundle->literals.count, "literals");
  case REFERENCE: return read_marked_index(reader, '@', reference_count, "references");
  case PRIMITIVE_NAME: return read_primitive(reader);
  case EXTERN_INDEX: return read_marked_index(reader, '@', bundle->externs.count, "externs");
  case GRAPH_INDEX: return read_marked_index(reader, '@', bundle->graphs.count, "graphs");
  case UNCHECKED_INDEX: return read_marked_index(reader, '@', ANY_COUNT, "numbers");
  case NO_INDEX: break;
  }
  return NONE;
}

static void close_region(Reader *reader, const Body *body, Node *node, uint32_t number) {
  uint32_t region = reader->regions[node->depth];
  const Node *open = &body->nodes[region];
  bool is_block = open->operation == OP_BLOCK;
  require(reader->check, "1.10", node->depth > 0 && is_block == (node->operation == OP_JOIN),
          "node %u, `%s`, closes no such region", number, operation_name(node->operation));
  require(reader->check, "1.10", node->operation != OP_CASE || node->index > open->index,
          "the cases do not rise at node %u: %u follows %u", number, node->index, open->index);
  node->opener = is_block ? region : open->opener;
  node->depth--;
}

// Fits a node into the stack of regions. The body's own region has depth 0.
static void nest(Reader *reader, const Body *body, Node *node, uint32_t number) {
  Check *check = reader->check;
  Operation operation = node->operation;
  Operation previous = number > 0 ? body->nodes[number - 1].operation : OP_PARAM;
  require(check, "1.10", operation != OP_PARAM || previous == OP_PARAM, "node %u is a parameter after other nodes",
          number);
  require(check, "1.10", previous != OP_SWITCH || operation == OP_CASE, "node %u follows a switch and is no case",
          number);

  bool is_later_case = operation == OP_CASE && previous != OP_SWITCH;
  bool closes = is_later_case || operation == OP_JOIN || operation == OP_OTHERWISE || operation == OP_END;
  require(check, "1.10", closes == (grammar[previous].role == TERMINATOR),
          "node %u must close a region exactly if it follows a terminator, and is `%s` after `%s`", number,
          operation_name(operation), operation_name(previous));

  node->depth = number > 0 ? body->nodes[number - 1].depth : 0;
  if (closes)
    close_region(reader, body, node, number);
  else if (operation == OP_CASE)
    node->opener = number - 1;
  if (operation == OP_BLOCK || operation == OP_CASE) {
    node->depth++;
    require(check, "1.10", node->depth < DEEPEST, "the body is more than 8000 regions deep");
    reader->regions[node->depth] = number;
  }
}

static void read_operands(Reader *reader, const Body *body, Node *node, uint32_t number) {
  Check *check = reader->check;
  const Grammar *own = &grammar[node->operation];
  List operands = read_list(reader, number, "operands");
  node->operands = operands;
  require(check, "1.4", operands.count >= own->fewest_operands && operands.count <= own->most_operands,
          "node %u has the wrong number of operands: `%s` takes %u, not %u", number, own->name,
          operands.count < own->fewest_operands ? own->fewest_operands : own->most_operands, operands.count);

  for (uint32_t i = 0; i < operands.count; i++) {
    const Node *operand = &body->nodes[operands.at[i]];
    bool is_open = operand->depth <= node->depth && reader->regions[operand->depth] <= operands.at[i];
    require(check, "1.11", is_open, "operand %u of node %u is in a region that has closed", i, number);
    if (node->operation == OP_EXIT && i == 0)
      require(check, "1.11", operand->operation == OP_BLOCK, "node %u exits from what is no block, but `%s`", number,
              operation_name(operand->operation));
    else if (node->operation != OP_FIELD || operand->operation != OP_CASE)
      require(check, "1.11", grammar[operand->operation].role == VALUE, "operand %u of node %u, `%s`, gives no value",
              i, number, operation_name(operand->operation));
  }
}

Body read_body(Reader *reader, uint32_t type_count, uint32_t reference_count) {
  if (!reader->regions)
    reader->regions = ALLOCATE(reader->check, DEEPEST, uint32_t);
  Body body = {.nodes = ALLOCATE(reader->check, count_ahead(reader, ';') + 1, Node), .line = reader->line};
  do {
    Node *node = &body.nodes[body.count];
    Operation operation = read_operation(reader);
    bool has_type = grammar[operation].role == VALUE || grammar[operation].role == LABEL;
    node->operation = (uint8_t)operation;
    node->has_reference = grammar[operation].index == REFERENCE;
    node->type = has_type ? read_marked_index(reader, 't', type_count, "types") : NONE;
    node->index = read_node_index(reader, operation, reference_count);
    nest(reader, &body, node, body.count);
    read_operands(reader, &body, node, body.count);
    body.count++;
    if (operation == OP_PARAM)
      body.arity++;
  } while (accept_group(reader));

  const Node *last = &body.nodes[body.count - 1];
  require(reader->check, "1.10", last->depth == 0 && grammar[last->operation].role == TERMINATOR,
          "the body ends inside a region");
  if (body.count > reader->bundle->longest_body)
    reader->bundle->longest_body = body.count;
  return body;
}

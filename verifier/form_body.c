// V_FORM: a body, its nesting, and what its operands may name.
//
// Regions nest, so a node is visible exactly if the region that it lies in is still on the stack of open ones. Each
// node keeps its depth, and the stack the node that opened each region: the region at that depth is still the node's
// own if it was opened no later than the node.
#include "form.h"

enum { DEEPEST = 8000, ANY = 3 };

static const char *const operations[] = {"param",     "literal",   "constant", "call",      "closure",     "apply",
                                         "primitive", "extern",    "graph",    "construct", "list",        "field",
                                         "update",    "join",      "block",    "mention",   "exit",        "switch",
                                         "case",      "otherwise", "end",      "return",    "unreachable", NULL};

// The most operands of each operation. It has exactly that many unless it is ANY, or an `exit` without a value.
static const uint8_t operand_counts[OP_UNREACHABLE + 1] = {
    [OP_CALL] = ANY,  [OP_CLOSURE] = ANY,   [OP_APPLY] = 2,  [OP_PRIMITIVE] = ANY, [OP_EXTERN] = ANY,
    [OP_GRAPH] = ANY, [OP_CONSTRUCT] = ANY, [OP_LIST] = ANY, [OP_FIELD] = 1,       [OP_UPDATE] = 2,
    [OP_EXIT] = 2,    [OP_SWITCH] = 1,      [OP_RETURN] = 1};

static uint32_t read_primitive(Bundle *bundle) {
  Span name = read_token(bundle);
  uint32_t primitive = take_string(&name, "@") ? keys_find(bundle, KEY_PRIMITIVE, name) : NONE;
  require(bundle, primitive != NONE, "expected `@` and the name of a primitive");
  return primitive;
}

static uint32_t read_node_index(Bundle *bundle, const Node *node, uint32_t reference_count) {
  switch (node->operation) {
  case OP_LITERAL: return read_marked_index(bundle, '@', bundle->literals.count, "literal");
  case OP_EXTERN: return read_marked_index(bundle, '@', bundle->externs.count, "extern");
  case OP_GRAPH: return read_marked_index(bundle, '@', bundle->graphs.count, "graph");
  case OP_PRIMITIVE: return read_primitive(bundle);
  case OP_CONSTRUCT:
  case OP_FIELD:
  case OP_UPDATE:
  case OP_CASE: return read_marked_index(bundle, '@', NONE, "index");
  default: return has_reference(node) ? read_marked_index(bundle, '@', reference_count, "reference") : NONE;
  }
}

static bool is_terminator(Operation operation) {
  return operation == OP_RETURN || operation == OP_EXIT || operation == OP_UNREACHABLE || operation == OP_END;
}

// Fits the newest node into the stack of regions, and returns the depth after it. The body's own region has depth 0.
static uint32_t nest(Bundle *bundle, const Body *body, uint32_t depth) {
  uint32_t number = body->count;
  Node *node = &body->nodes[number];
  Operation operation = node->operation, previous = number > 0 ? node[-1].operation : OP_PARAM;
  require(bundle, operation != OP_PARAM || previous == OP_PARAM, "node %u is a parameter after other nodes", number);
  require(bundle, previous != OP_SWITCH || operation == OP_CASE, "node %u follows a switch and is no case", number);
  bool closes = operation == OP_JOIN || operation == OP_OTHERWISE || operation == OP_END ||
                (operation == OP_CASE && previous != OP_SWITCH);
  require(bundle, closes == is_terminator(previous), "node %u must close a region exactly if it follows a terminator",
          number);
  node->opener = number - 1;
  if (closes) {
    const Node *open = &body->nodes[bundle->regions[depth]];
    require(bundle, depth > 0 && (open->operation == OP_BLOCK) == (operation == OP_JOIN),
            "node %u does not close the innermost region", number);
    require(bundle, operation != OP_CASE || node->index > open->index, "the cases do not rise at node %u", number);
    node->opener = operation == OP_JOIN ? bundle->regions[depth] : open->opener;
    depth--;
  }
  if (operation == OP_BLOCK || operation == OP_CASE) {
    require(bundle, depth + 1 < DEEPEST, "the body is more than 8000 regions deep");
    bundle->regions[++depth] = number;
  }
  return node->depth = (uint16_t)depth;
}

static void read_operands(Bundle *bundle, const Body *body, Node *node) {
  node->operands = read_indices(bundle, body->count, "operand");
  uint32_t count = node->operands.count, most = operand_counts[node->operation];
  require(bundle, most == ANY || count == most || (node->operation == OP_EXIT && count == 1),
          "node %u has the wrong number of operands", body->count);
  for (uint32_t i = 0; i < count; i++) {
    const Node *operand = &body->nodes[node->operands.at[i]];
    require(bundle, operand->depth <= node->depth && bundle->regions[operand->depth] <= node->operands.at[i],
            "an operand of node %u is in a region that has closed", body->count);
    if (node->operation == OP_EXIT && i == 0)
      require(bundle, operand->operation == OP_BLOCK, "node %u exits from what is no block", body->count);
    else
      require(bundle, operand->operation <= OP_JOIN || (node->operation == OP_FIELD && operand->operation == OP_CASE),
              "an operand of node %u gives no value", body->count);
  }
}

Body read_body(Bundle *bundle, uint32_t type_count, uint32_t reference_count) {
  if (!bundle->regions)
    bundle->regions = allocate(bundle, DEEPEST, sizeof(uint32_t));
  Body body = {.nodes = allocate(bundle, count_ahead(bundle, ';') + 1, sizeof(Node)), .line = bundle->verdict.line};
  uint32_t depth = 0;
  do {
    Node *node = &body.nodes[body.count];
    node->operation = (uint8_t)read_choice(bundle, operations);
    node->type = node->operation <= OP_BLOCK ? read_marked_index(bundle, 't', type_count, "type") : NONE;
    node->index = read_node_index(bundle, node, reference_count);
    depth = nest(bundle, &body, depth);
    read_operands(bundle, &body, node);
    body.arity += node->operation == OP_PARAM;
    body.count++;
  } while (accept_semicolon(bundle));
  require(bundle, depth == 0 && is_terminator(body.nodes[body.count - 1].operation), "the body ends inside a region");
  bundle->longest_body = body.count > bundle->longest_body ? body.count : bundle->longest_body;
  return body;
}

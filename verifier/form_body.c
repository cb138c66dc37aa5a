// V_FORM: a body, its nesting, and what its operands may name.
//
// Regions nest, so a node is visible exactly if its region is still on the stack of open ones, `bundle->regions`. That
// holds the node that opened each: the region at a node's depth is still its own if it was opened no later than it.
#include "form.h"

enum { DEEPEST = 8000 };

// clang-format off
static const char *const operations[] = {"param", "literal", "constant", "call", "closure", "apply", "primitive",
  "extern", "graph", "construct", "list", "field", "update", "join", "block", "mention", "switch", "case", "otherwise",
  "end", "exit", "return", "unreachable", NULL};
// clang-format on
static const char operand_counts[] = "000**2*****120001000210"; // of each; `*` is any, and an `exit` may have 1

static uint32_t read_node_index(Bundle *bundle, const Node *node, uint32_t reference_count) {
  Operation operation = node->operation;
  if (operation == OP_PRIMITIVE) {
    Span name = read_token(bundle);
    uint32_t primitive = take(bundle, &name, "$", span_of("@")) ? keys_add(bundle, NULL, name, NONE) : NONE;
    require(primitive != NONE, "expected `@` and the name of a primitive");
    return primitive;
  }
  if (operation == OP_CONSTRUCT || operation == OP_FIELD || operation == OP_UPDATE || operation == OP_CASE)
    return read_index(bundle, "@", NONE, "numbers");
  return operation == OP_LITERAL  ? read_index(bundle, "@", bundle->literals.count, "literals")
         : operation == OP_EXTERN ? read_index(bundle, "@", bundle->externs.count, "externs")
         : operation == OP_GRAPH  ? read_index(bundle, "@", bundle->graphs.count, "graphs")
         : has_reference(node)    ? read_index(bundle, "@", reference_count, "references")
                                  : NONE;
}

// Fits a node into the stack of regions. The body's own region has depth 0.
static void nest(Bundle *bundle, const Body *body, Node *node, uint32_t number) {
  Operation operation = node->operation, previous = number > 0 ? node[-1].operation : OP_PARAM;
  require(operation != OP_PARAM || previous == OP_PARAM, "node %u is a parameter after other nodes", number);
  require(previous != OP_SWITCH || operation == OP_CASE, "node %u follows a switch and is no case", number);
  bool closes = previous != OP_SWITCH && (operation == OP_JOIN || (operation >= OP_CASE && operation <= OP_END));
  require(closes == (previous >= OP_END), "node %u must close a region exactly if it follows a terminator", number);
  node->depth = number > 0 ? node[-1].depth : 0;
  node->opener = number - 1;
  if (closes) {
    uint32_t region = bundle->regions[node->depth];
    const Node *open = &body->nodes[region];
    require(node->depth-- > 0 && (open->operation == OP_BLOCK) == (operation == OP_JOIN),
            "node %u closes no such region", number);
    require(operation != OP_CASE || node->index > open->index, "the cases do not rise at node %u", number);
    node->opener = operation == OP_JOIN ? region : open->opener;
  }
  if (operation == OP_BLOCK || operation == OP_CASE) {
    require(node->depth + 1 < DEEPEST, "the body is more than 8000 regions deep");
    bundle->regions[++node->depth] = number;
  }
}

static void read_operands(Bundle *bundle, const Body *body, Node *node, uint32_t number) {
  List operands = node->operands = read_list(bundle, "", number, "operands");
  uint32_t count = operands.count + (node->operation == OP_EXIT && operands.count == 1);
  char wanted = operand_counts[node->operation];
  require(wanted == '*' || count == (uint32_t)(wanted - '0'), "node %u has the wrong number of operands", number);
  for (uint32_t i = 0; i < operands.count; i++) {
    const Node *operand = &body->nodes[operands.at[i]];
    bool open = operand->depth <= node->depth && bundle->regions[operand->depth] <= operands.at[i];
    bool value = operand->operation <= OP_JOIN || (node->operation == OP_FIELD && operand->operation == OP_CASE);
    bool is_label = node->operation == OP_EXIT && i == 0;
    require(open, "an operand of node %u is in a region that has closed", number);
    require(!is_label || operand->operation == OP_BLOCK, "node %u exits from what is no block", number);
    require(is_label || value, "an operand of node %u gives no value", number);
  }
}

Body read_body(Bundle *bundle, uint32_t type_count, uint32_t reference_count) {
  bundle->regions = bundle->regions ? bundle->regions : ALLOCATE(DEEPEST, uint32_t);
  Body body = {.nodes = ALLOCATE(count_ahead(bundle, ';') + 1, Node), .line = bundle->verdict.line};
  Node *node = body.nodes;
  for (; body.count == 0 || accept_token(bundle, ";"); node++, body.count++) {
    node->operation = (uint16_t)read_choice(bundle, operations);
    node->type = node->operation <= OP_BLOCK ? read_index(bundle, "t", type_count, "types") : NONE;
    node->index = read_node_index(bundle, node, reference_count);
    nest(bundle, &body, node, body.count);
    read_operands(bundle, &body, node, body.count);
    body.arity += node->operation == OP_PARAM;
  }
  require(node[-1].depth == 0 && node[-1].operation >= OP_END, "the body ends inside a region");
  bundle->longest_body = body.count > bundle->longest_body ? body.count : bundle->longest_body;
  return body;
}

// The one grammar of bodies, for Core and for residues.
//
// A body is a flat list of nodes, run in order. A node's number is its position, and names the value that it gives;
// operands are the numbers of earlier nodes. `length` reads:
//
//   0 param List(a)     3 literal 0     6 field 5, @1     9 primitive add 8 7
//   1 switch 0          4 return 3      7 call length 6   10 return 9
//   2 case @0           5 case @1       8 literal 1       11 end
//
// The body, each block and each arm is a region. A region ends in exactly one terminator (`return`, `exit`,
// `unreachable`, or the `end` of a switch), and its nodes cannot be named once it has closed. What follows `otherwise`
// or `join` belongs to the enclosing region, so a chain of tests of any length is flat. A tail call is a `call`
// followed at once by the `return` of its value.
#ifndef BASE_CODE_NODE_H
#define BASE_CODE_NODE_H

#include "base/place.h"

// Regions nest at most this deep, in Core and in every accepted bundle.
enum { NODE_NESTING_LIMIT = 8000 };

// A "reference" indexes the uses in Core, and the residues elsewhere.
typedef enum {
  // These give a value, of the node's `type`.
  NODE_PARAM,     // The first nodes of a body, one for each parameter.
  NODE_LITERAL,   // index: a literal.
  NODE_CONSTANT,  // index: a reference to a constant.
  NODE_CALL,      // index: a reference to a function. Operands: all its arguments.
  NODE_CLOSURE,   // index: a reference to a function. Operands: fewer arguments than it has parameters.
  NODE_APPLY,     // Operands: a function value and one argument. The function runs if that was its last.
  NODE_PRIMITIVE, // index: a Primitive. Operands: its arguments.
  NODE_EXTERN,    // index: an extern. Operands: its arguments.
  NODE_GRAPH,     // index: a graph. Operands: its open inputs.
  NODE_CONSTRUCT, // index: a constructor. Operands: its fields. Unit and tuples have constructor 0; Bool has 0 and 1.
  NODE_LIST,      // Operands: the elements, of any number.
  NODE_FIELD,     // index: a field. Operand: a value of a one-constructor type, or the `case` that matched one.
  NODE_UPDATE,    // index: a field. Operands: a value of a one-constructor type, and the field's new value.
  NODE_JOIN,      // Closes the innermost block, and gives the value that an exit passed.
  // These give none.
  NODE_BLOCK,       // Opens a region. type: that of its `join`.
  NODE_MENTION,     // index: a reference to a function that a later `graph` node runs. Does nothing.
  NODE_EXIT,        // Operands: an open block, and its value, which may be left out for Unit.
  NODE_SWITCH,      // Operand: a data value, Bool, Int, Char or Text. A `case` follows at once.
  NODE_CASE,        // Opens an arm. index: a constructor, or a literal; it rises from arm to arm.
  NODE_OTHERWISE,   // Closes a switch. Control continues here when no case matched.
  NODE_END,         // Closes a switch that has a case for every constructor.
  NODE_RETURN,      // Operand: the result.
  NODE_UNREACHABLE, // Crashes.
} Operation;

typedef struct {
  Operation operation;
  uint32_t type;  // Where `node_has_type`; else 0.
  uint32_t index; // Where `node_has_index`; else 0.
  Numbers operands;
} Node;

typedef ARRAY(Node) Body;

// Where a node came from, in its definition's file. Line 0 and the empty name mean none.
typedef struct {
  uint32_t line, column;
  Text name; // The variable that the source bound to the value. From a bundle, any bytes.
} NodeSource;

static inline bool node_gives_value(Operation operation) {
  return operation <= NODE_JOIN;
}

static inline bool node_has_type(Operation operation) {
  return operation <= NODE_BLOCK;
}

static inline bool node_is_reference(Operation operation) {
  return operation == NODE_CONSTANT || operation == NODE_CALL || operation == NODE_CLOSURE || operation == NODE_MENTION;
}

bool node_has_index(Operation operation);
// The word for it in a bundle.
Text node_operation_name(Operation operation);
// Returns an Operation, or NONE.
uint32_t node_operation_find(Text name);
// The number of parameters.
uint32_t body_arity(Body body);

#endif

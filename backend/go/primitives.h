// The Go for each primitive.
#ifndef BACKEND_GO_PRIMITIVES_H
#define BACKEND_GO_PRIMITIVES_H

#include "backend/code/module.h"

// Go's own numbers for its binary operators, and two more.
typedef enum {
  PRECEDENCE_COMPARISON = 3,
  PRECEDENCE_SUM,
  PRECEDENCE_PRODUCT,
  PRECEDENCE_UNARY,
  PRECEDENCE_PRIMARY,
} Precedence;

// Below PRECEDENCE_UNARY, `go` is an operator that stands between the operands. Otherwise it is a template:
//
//   %0  operand 0                                  @  the place, as a string
//   ^0  the same, as an index or one of several    ?  the step's type, without its `*`
//       arguments, where gofmt drops spaces        =  at the start of a line, declares the step's variable
//   $0  the same, as a primary one at depth 1          ~  that variable
//   #   the slice of operand 0, which is a Vec     `  the number of the type of operand 0
//   '   the size of an element of the last operand, which is a Vec
typedef struct {
  const char *go;
  Precedence precedence;
  bool folds; // Whether Go would work it out, exactly and with errors, if all its operands were literals.
} GoPrimitive;

// For a `primitive` or `check` step. `go` is NULL for vecFilled, which is a helper's.
GoPrimitive go_primitive(const Module *module, Steps steps, const Step *step);
// How often the Go mentions an operand.
uint32_t go_primitive_mentions(GoPrimitive primitive, uint32_t operand);

#endif

// What the rules know of each primitive.
#pragma once
#include "bundle.h"

typedef enum { EFFECT_NONE, EFFECT_OUTPUT, EFFECT_INPUT, EFFECT_TASKS } Effect;

// The types that an operand or a result may have. ANY, NUMBER and SCALAR are the `a`, `n` and `s` of
// specs/primitives.md. A signature has at most one of them, which means one type throughout.
typedef enum {
  NO_MORE,   // ends the operands
  AND_SO_ON, // follows an only operand, which may then be given any number of times
  INT,
  FLOAT,
  BOOL,
  CHAR,
  BYTE,
  TEXT,
  UNIT,
  BUFFER,
  ANY,
  NUMBER,
  SCALAR,
  VEC_OF_ANY,
  VEC_OF_BYTE,
  VEC_OF_TEXT,
  REF_OF_ANY,
  CHAN_OF_ANY,
  UNIT_TO_ANY,
} Shape;

enum { PRIMITIVE_MOST_OPERANDS = 6 };

typedef struct {
  const char *name;
  uint32_t first_format; // a bundle of an earlier format may not name it
  Effect effect;
  Shape result;
  Shape operands[PRIMITIVE_MOST_OPERANDS + 1]; // the last is always NO_MORE
} Primitive;

extern const Primitive primitives[];
extern const uint32_t primitive_count;

bool primitive_fits(const Types *types, const Body *body, const Node *node); // whether the node has its signature
bool primitive_is(const Node *node, const char *name);
Effect node_effect(const Node *node); // none, unless it is a `primitive`

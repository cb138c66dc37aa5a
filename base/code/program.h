// The monomorphic program: all that the back end sees. No type in it can be a variable.
#ifndef BASE_CODE_PROGRAM_H
#define BASE_CODE_PROGRAM_H

#include "base/code/declaration.h"
#include "base/code/graph.h"
#include "base/code/node.h"

typedef enum {
  GROUND_INT,
  GROUND_FLOAT,
  GROUND_BOOL,
  GROUND_CHAR,
  GROUND_BYTE,
  GROUND_TEXT,
  GROUND_UNIT,
  GROUND_BUFFER,
  GROUND_VEC,    // One child.
  GROUND_REF,    // One child.
  GROUND_CHAN,   // One child.
  GROUND_TUPLE,  // Two or more children.
  GROUND_ARROW,  // Children: one parameter, and the rest.
  GROUND_DATA,   // index: a data type. Children: its arguments.
  GROUND_EXTERN, // index: an extern type.
} GroundKind;

// Hash-consed, children first, so equal types have one number. As a tree, one may be exponentially large.
//
// A type is a *list of T* when its layout is that of `Nil | Cons(T, itself)`, and a *result of T* when it is that of
// `Ok(T) | Err(Text)`. `list` nodes, graph adapters and externs go by these shapes, never by names.
typedef struct {
  GroundKind kind;
  uint32_t index; // 0 where the kind has none.
  Numbers children;
  Layout layout; // For GROUND_DATA, with at least one constructor. Its fields may be later types.
} GroundType;

typedef ARRAY(GroundType) GroundTypes;

// A residue or a callback variant.
typedef struct {
  Text name;   // `map[Int, Text]`, or a variant's `map[Int, Text]{0=main.fn#1/2}`. Distinct, and printable ASCII.
  Text origin; // The name of its definition: `Prelude.map`.
  Place place;
  uint32_t arity, result;
  Body body;                 // References index the program's functions.
  const NodeSource *sources; // One for each node.
  bool is_marked_total;      // A variant has the mark of its plain residue.
} Function;

typedef struct {
  Texts files;
  Literals literals;
  ARRAY(DataNames) data;
  ExternTypes extern_types;
  GroundTypes types; // Some may be of no use to any function.
  Externs externs;   // All that the source declares, called or not.
  // Some are reached from no root or constant, because variants have taken over their calls.
  ARRAY(Function) functions;
  Numbers constants; // Functions to evaluate once, in this order, before anything else.
  GraphTable graphs;
  // By graph kind: its nodes have no effect but to crash or not end, and share no mutable state with any other node.
  const bool *parallel;
  Numbers parallel_handovers; // Pairs of a function and a node: the tasks and callbacks that share no mutable state.
  Roots roots;
  // The back end works these out: see backend/tasks/turns.h.
  bool is_concurrent; // It has tasks, channels or callbacks.
  bool takes_turns;   // Some of its tasks or callbacks may share mutable state.
} Program;

#endif

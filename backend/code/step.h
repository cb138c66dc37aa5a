// The back end's own form of a program. Like a residue's body, a routine is a flat list of steps whose positions name
// their values; but it also has variables and loops, and steps for what only Go needs. `length` as a loop reads:
//
//   0 parameter      4 loop         8 field 3 (the tail)   12 jump 4
//   1 literal 0      5 switch 3     9 primitive add 2 ...  13 otherwise
//   2 variable 1     6 case @1     10 set 2 9              14 return 2
//   3 variable 0     7 ...         11 set 3 8              15 close
//
// A variable stands just before a block or a loop, and is set only just before a jump to it. So every step may be
// evaluated later than it stands, if it is pure, and still sees the same operands.
#ifndef BACKEND_CODE_STEP_H
#define BACKEND_CODE_STEP_H

#include "base/code/primitive.h"
#include "base/place.h"

// The order of these means nothing: `step_traits` has their properties.
typedef enum {
  STEP_NOTHING, // Has been removed.
  STEP_PARAMETER,
  STEP_VARIABLE, // Operand: its first value, if it has one.
  STEP_POOL,     // A slice from which `allocate` takes cells.
  STEP_CHAIN,    // A value that is built from the outside in, and so has a hole. passes/chains.c removes these.
  // These are pure.
  STEP_LITERAL,   // index: a literal.
  STEP_ZERO,      // An unset value, which nothing will look at.
  STEP_GLOBAL,    // index: the function of a constant.
  STEP_CONSTRUCT, // Operands: the fields.
  STEP_FIELD,     // index: a field. Operand: a value made by `constructor`.
  STEP_ADDRESS,   // The same, but gives a Ref to the field.
  STEP_TABLE,     // A slice of the operands.
  STEP_ELEMENT,   // Operands: a table, and an index within it.
  STEP_SEARCH,    // Operands: a table of rising Ints, and an Int. Gives its index, or -1.
  STEP_LIST,      // Operand: a table of the elements.
  STEP_CLOSURE,   // index: a routine. Operands: the arguments that it holds.
  STEP_PARTIAL,   // index: an arity. Operands: a function value of that arity, and fewer arguments.
  STEP_HAS_ARITY, // index: an arity, or 0 for wide. Operand: a function value.
  STEP_STAGE,     // index: a wide routine, which has been given nothing yet.
  STEP_PUSH,      // Operands: a stage, and more arguments, all of one type.
  STEP_IS_FULL,   // Operand: a stage.
  STEP_WRAP,      // Operand: a stage, which becomes a function value.
  STEP_UNWRAP,    // The reverse.
  STEP_PRIMITIVE, // index: a Primitive, which is as pure as `step_order` says. See also STEP_CHECK.
  STEP_LOAD,      // Like `field`, of a cell that may later be written over, or through a Ref.
  STEP_PRESENT,   // Operand: a value that may be unset, and is not here. See check/presence.c.
  STEP_SEAL,      // Operands: a chain, and what fills its hole. Gives the whole value.
  STEP_SLOT,      // Operands: a Vec and an index within it. Gives a Ref to the element.
                  // These make an object that may then be stored into.
  STEP_ALLOCATE,  // Like `construct`. A last operand beyond the fields is a pool or a dead cell.
  STEP_CLONE,     // Operand: a boxed value or a table; without one, all is zero.
  // These run code.
  STEP_CALL,   // index: a routine. Operands: its arguments.
  STEP_APPLY,  // Operands: a function value and one argument. passes/applies.c removes these.
  STEP_INVOKE, // Operands: a function value, and all the arguments that it lacks.
  STEP_FINISH, // Operand: a full stage.
  STEP_EXTERN, // index: an extern. Operands: its arguments.
  STEP_GRAPH,  // index: a graph. Operands: its open inputs, or one tuple of them if they are wide.
  // These give no value.
  STEP_CHECK,  // index: the primitive that needs it. Operands: a divisor; or a Vec or Text, and an index.
  STEP_STORE,  // index: a field or an element. Operands: the object, or a Ref to a record, and the value.
  STEP_LINK,   // Operands: a chain, what fills its hole, and a cell within that, whose field `index` is the next hole.
  STEP_DEFINE, // index: the function of a constant. Operand: its value.
  STEP_SET,    // Operands: a variable and its value. The sets before one jump happen at once.
  STEP_BLOCK,  // A jump to it goes on after its `close`.
  STEP_LOOP,   // A jump to it starts it again. It is the last thing in its region.
  STEP_SWITCH, // Operand: the value.
  STEP_CASE,   // index: a constructor or a literal.
  STEP_OTHERWISE, // Closes a switch. Control goes on here when no case matched.
  STEP_END,       // Closes a switch that has a case for every constructor.
  STEP_CLOSE,     // Closes a block or a loop.
  STEP_JUMP,      // Operand: an open block or loop.
  STEP_RETURN,    // Operand: the result.
  STEP_CRASH,     // Operand: the reason; none for what cannot be reached.
} StepKind;

typedef struct {
  StepKind kind;
  uint32_t type, index, constructor;
  // `builder_finish` sets these for the parts of a block, loop or switch: its first part, and the next one.
  uint32_t opener, next;
  Numbers operands;
  Place place;
  bool may_be_unset; // Only `present` may take its value for a real one. In a mutual loop, `index` is then its slot.
  bool is_owned;     // It claims to be the only reference to each cell of its list. See check/ownership.c.
  const Text *name;  // The source's name for the value, or NULL.
} Step;

typedef ARRAY(Step) Steps;

// The `index` of a tuple that holds all the slots of a mutual loop, of which some may be unset.
enum { ALL_SLOTS = INT32_MAX };

// What may be done with a step.
typedef enum {
  ORDER_PURE,      // It may be dropped, or evaluated later.
  ORDER_READ,      // It may be dropped, but not moved.
  ORDER_CALL,      // It is a call in Go, which keeps its order among the other calls of one statement.
  ORDER_STATEMENT, // It stays as it is.
} Order;

typedef enum {
  ROLE_DECLARATION, // Names a parameter, a variable or a pool.
  ROLE_VALUE,       // Computes a value.
  ROLE_STATEMENT,   // Gives no value, and control goes on.
  ROLE_OPENER,      // Starts a block, a loop or a switch.
  ROLE_PART,        // Ends a region of one.
  ROLE_EXIT,        // Control does not go on.
} StepRole;

typedef struct {
  const char *name;
  StepRole role;
  Order order;        // For a primitive, see `step_order`.
  bool names_routine; // Its `index` is a routine.
  bool updates;       // It changes its first operand, and is needed only if that is.
  bool runs_code;     // It may run any of the program's code.
} StepTraits;

// By StepKind.
extern const StepTraits step_traits[];

Order step_order(const Step *step);
// Whether it is a literal, a zero or a bare constructor.
bool step_is_immediate(const Step *step);
// Whether it runs code, or may wait for input or a task.
bool step_may_wait(const Step *step);
// The position of the last part of the block, loop or switch that the step at `part` belongs to.
uint32_t steps_last_part(Steps steps, uint32_t part);
bool steps_have_kind(Steps steps, StepKind kind);
bool steps_have_primitive(Steps steps, Primitive primitive);
// For each step, how often it is an operand.
uint32_t *steps_count_uses(Arena *arena, Steps steps);
// For each variable, the block or loop before whose jumps it is set, or NONE.
uint32_t *steps_find_targets(Arena *arena, Steps steps);
// For each step, the innermost loop around it, or NONE.
uint32_t *steps_find_loops(Arena *arena, Steps steps);
// For each step, the step that ends its region, or the number of steps. The parts of a block, loop or switch are in the
// region around that.
uint32_t *steps_find_region_ends(Arena *arena, Steps steps);
// For each step, the latest before it that may take long, which is a call, a loop, or a wait for input or a task; or 0.
uint32_t *steps_find_waits(Arena *arena, Steps steps);

static inline StepRole step_role(StepKind kind) {
  return step_traits[kind].role;
}

static inline bool step_gives_value(StepKind kind) {
  return step_role(kind) == ROLE_DECLARATION || step_role(kind) == ROLE_VALUE;
}

static inline bool step_opens(StepKind kind) {
  return step_role(kind) == ROLE_OPENER;
}

static inline bool step_ends_region(StepKind kind) {
  return step_role(kind) == ROLE_PART;
}

static inline bool step_steers(StepKind kind) {
  return step_opens(kind) || step_ends_region(kind) || step_role(kind) == ROLE_EXIT;
}

static inline bool step_names_routine(StepKind kind) {
  return step_traits[kind].names_routine;
}

static inline bool step_is_primitive(const Step *step, Primitive primitive) {
  return step->kind == STEP_PRIMITIVE && step->index == primitive;
}

// Whether the step must stay even if nothing uses its value.
static inline bool step_has_effect(const Step *step) {
  const Order order = step_order(step);
  return order == ORDER_CALL || order == ORDER_STATEMENT;
}

#endif

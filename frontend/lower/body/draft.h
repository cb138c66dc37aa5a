// Bodies as they are first written. A draft is in the grammar of base/code/node.h, with the few more roles below, and
// may hold nodes that nothing uses.
#ifndef FRONTEND_LOWER_BODY_DRAFT_H
#define FRONTEND_LOWER_BODY_DRAFT_H

#include "base/code/primitive.h"
#include "frontend/lower/lowering.h"

typedef struct Draft Draft;
typedef struct CaptureGroup CaptureGroup;
typedef struct LoopDraft LoopDraft;

// Something of one function's that a function inside it mentions: a value, or an inner function.
typedef struct {
  Draft *owner;
  uint32_t node;   // The value, in its owner.
  Draft *function; // Or NULL.
  uint32_t index;  // Distinct within a declaration.
  uint32_t mark;   // For whichever pass is collecting a set of these.
  uint32_t slot;   // While `mark` is current: the parameter that brings it.
} Outer;

typedef ARRAY(Outer *) Outers;

typedef enum {
  ROLE_PLAIN,       // As in Core, but a reference's index is a definition, and `apply` has any number of arguments.
  ROLE_NOTHING,     // Left out of the definition.
  ROLE_METHOD,      // A `call` or `closure` of the method of `use`.
  ROLE_LIFTED,      // A `call` or `closure` of `lifted`, without its captures.
  ROLE_OUTER,       // The value `outer`.
  ROLE_ENVIRONMENT, // The tuple of the captures of `group`.
} Role;

typedef struct {
  Operation operation;
  Role role;
  uint32_t type, index;
  Numbers operands;
  const Use *use; // Of a reference, unless it has neither type arguments nor rows.
  union {
    Draft *lifted;
    Outer *outer;
    const CaptureGroup *group;
  };
  Outer *captured; // Its own value, once an inner function has mentioned it.
  NodeSource source;
  uint32_t region; // The `block` or `case` that it is in, or NONE.
  uint32_t count;  // Of a `block`: its exits. Of a `closure`: its function's parameters.
  bool closed;     // Of a `block` or `case`.
  bool applied;    // Of a `closure`: a later node refers to the same function, so it is not needed as a mention.
} DraftNode;

struct Draft {
  Text name;
  Place place;
  uint32_t scope;
  uint32_t type, arity; // Without the captures.
  ARRAY(DraftNode) nodes;
  uint32_t definition; // NONE for a lambda, until it is finished.
  LoopDraft *loop;     // If it is a `for` or a `while`; else NULL.
  // While it is written.
  uint32_t region, depth;
  uint32_t effect_count; // Of nodes that may do more than compute a value from their operands.
  // For lifting.
  Draft *parent;
  Outer self;
  uint32_t number;       // Its position among the declaration's drafts.
  uint32_t run_length;   // In the first of some adjacent inner functions, and in a lambda: how many there are.
  uint32_t environments; // In that one too: the first of as many spare nodes in the parent.
  bool is_lambda, is_anonymous;
  bool is_generic;              // It has type variables of its own, or mentions inherited ones.
  Outers mentioned;             // By it or by the functions inside it.
  uint32_t inner_mention_count; // How many of those the functions inside it mention, with repeats.
  ARRAY(Draft *) referrers;     // One for each reference.
  const CaptureGroup *group;
};

// What a local stands for: a node of `draft`, or with NONE for a node, that function.
typedef struct {
  Draft *draft;
  uint32_t node;
} Meaning;

// Writes the drafts of one declaration.
typedef struct {
  Lowering *lowering;
  Arena *arena;
  ARRAY(Draft *) drafts;    // In the order of their starts. The declaration's own comes first.
  ARRAY(Draft *) completed; // In the order of their ends.
  Draft *draft;             // The one being written.
  Place place;              // Of the nodes being written.
  const Local *locals;
  Meaning *meanings; // By local.
  uint32_t outer_count, mark;
} Writer;

// Adds a draft inside the current one, if there is one.
Draft *draft_add(Writer *writer, Text name, Place place, uint32_t scope, uint32_t type, uint32_t arity);
// Makes it the current one, and writes its parameters.
void draft_begin(Writer *writer, Draft *draft);

// Valid until the next node is written.
static inline DraftNode *draft_node(const Writer *writer, uint32_t node) {
  return &writer->draft->nodes.items[node];
}

// Views some numbers as operands.
#define OPERANDS(...) ((Numbers){(uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t), 0})
#define NO_OPERANDS ((Numbers){0})

// Each of these writes a node and returns its number. Operands are copied.
uint32_t draft_emit(Writer *writer, Operation operation, uint32_t type, uint32_t index, Numbers operands);
uint32_t draft_spare(Writer *writer);
uint32_t draft_primitive(Writer *writer, Primitive primitive, uint32_t type, Numbers operands);
uint32_t draft_literal(Writer *writer, Literal literal);
uint32_t draft_int(Writer *writer, int64_t value);
uint32_t draft_bool(Writer *writer, bool truth);
uint32_t draft_unit(Writer *writer);
uint32_t draft_method_call(Writer *writer, const Use *use, uint32_t type, Numbers operands);
// `subject` is a value or a `case`. The field of a value just constructed takes no node.
uint32_t draft_field(Writer *writer, uint32_t type, uint32_t field, uint32_t subject);

// Several values as one: Unit for none, the only one, or a tuple.
uint32_t draft_packed_type(const Writer *writer, Numbers types);
uint32_t draft_pack(Writer *writer, uint32_t type, Numbers values);
Numbers draft_unpack(Writer *writer, uint32_t packed, Numbers types);

void draft_return(Writer *writer, uint32_t value);
void draft_switch(Writer *writer, uint32_t subject);
uint32_t draft_case(Writer *writer, uint32_t tag);
// Writes `end` if the switch is complete, else `otherwise`.
void draft_close_switch(Writer *writer, bool complete);
// Opens the only arm of a switch on a Bool. `draft_close_switch(writer, false)` closes it.
void draft_if(Writer *writer, uint32_t condition, bool truth);

uint32_t draft_block(Writer *writer, uint32_t type);
// `value` may be NONE for Unit.
void draft_exit(Writer *writer, uint32_t block, uint32_t value);
// Closes the block, whose region has ended, and returns its value; NONE stands for Unit. A block that is left only at
// its end is taken out again, as is one that is never left: then nothing may follow.
uint32_t draft_join(Writer *writer, uint32_t block);

// Whether the next node may name this one, which may be NONE.
bool draft_is_visible(const Writer *writer, uint32_t node);
Outer *draft_capture(Writer *writer, Draft *owner, uint32_t node);
// A node of the current draft for a value of its own or of one around it.
uint32_t draft_reach(Writer *writer, Meaning value);
// The type of what the draft returns.
uint32_t draft_result_type(const Writer *writer, const Draft *draft);

#endif

// What running some steps may do, besides giving a value. Fusion may reorder steps only as this allows.
#ifndef BACKEND_CHECK_CONDUCT_H
#define BACKEND_CHECK_CONDUCT_H

#include "backend/code/calls.h"

// A conduct is a mask of these. Memory is told apart only by its sort. To run out of memory or of stack is no conduct.
enum {
  MAY_CRASH = 1 << 0,
  MAY_NOT_END = 1 << 1,
  MAY_INTERACT = 1 << 2, // With the world outside, or with another task.
  MAY_RECUR = 1 << 3,    // It may call the routine that it stands in.
  MAY_READ_VEC = 1 << 4,
  MAY_READ_REF = 1 << 5,
  MAY_READ_BUFFER = 1 << 6,
  READ_TO_WRITE = 3, // The shift from each of those to its `write`.
  MAY_READ = MAY_READ_VEC | MAY_READ_REF | MAY_READ_BUFFER,
  MAY_WRITE = MAY_READ << READ_TO_WRITE,
  MAY_DO_ANYTHING = MAY_CRASH | MAY_NOT_END | MAY_INTERACT | MAY_RECUR | MAY_READ | MAY_WRITE,
};

// What a routine does to the Vecs, Refs and Buffers that it makes itself is in neither.
typedef struct {
  unsigned general;
  unsigned on_arguments; // Reads and writes of those that it is given as arguments.
} Summary;

typedef struct {
  const Module *module;
  CallGraph calls;
  Summary *summaries; // By routine. They stay true when a routine's steps are replaced by equivalent ones.
} Conducts;

// One routine's steps, ready for questions.
typedef struct {
  const Conducts *conducts;
  const Routine *routine;
  const uint32_t *targets; // By variable: the block or loop before whose jumps it is set, or NONE.
  bool *guards;            // Room for `ending_is_certain`.
} Scene;

// The conduct of reading a Vec, a Ref or a Buffer of this type; 0 for any other type.
unsigned conduct_read_of(const Module *module, uint32_t type);
Conducts conducts_find(const Module *module);
// It lives in the module's scratch arena.
Scene conduct_scene(const Conducts *conducts, const Routine *routine);
// That of one step. A loop answers only for its own ending. Objects that are made after `private_after` do not count.
unsigned conduct_of_step(const Scene *scene, uint32_t position, uint32_t private_after);

// Whether the loop is sure to run only finitely many rounds. In ending.c.
bool ending_is_certain(const Scene *scene, uint32_t loop);

#endif

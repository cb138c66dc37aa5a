// Which steps can change what a read of a Vec or a Ref gives. Memory is divided into *areas*: one for the lengths of
// all Vecs, and one for each type of element. Beyond 63 types, some share an area.
#ifndef BACKEND_PASSES_READS_MEMORY_H
#define BACKEND_PASSES_READS_MEMORY_H

#include "backend/code/module.h"

enum { MEMORY_AREAS = 64, MEMORY_LENGTHS = 0 };

typedef struct {
  // By step: the area that it reads, if it is a read or a check that gives the same until that is written; else NONE.
  uint32_t *reads;
  // By step: a bit for each area that it may write. A loop answers for all of its steps.
  uint64_t *writes;
} Memory;

// It lives in the module's scratch arena.
Memory memory_survey(const Module *module, Steps steps);
// Whether the step reads or writes an element of its first operand, a Vec, or checks or reads that one's length.
bool memory_indexes(const Step *step);
// Whether any step does.
bool memory_is_indexed(Steps steps);

static inline bool memory_may_write(Memory memory, uint32_t position, uint32_t area) {
  return (memory.writes[position] >> area & 1) != 0;
}

#endif

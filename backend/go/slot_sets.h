// Sets of small numbers that share their parts, so that a huge routine can have one for each of its steps.
#ifndef BACKEND_GO_SLOT_SETS_H
#define BACKEND_GO_SLOT_SETS_H

#include "base/table.h"

// A set is known by its position in `SlotSets.nodes`. Equal sets have the same position.
enum { SLOT_SET_EMPTY = 0, SLOTS_IN_A_WORD = 32 };

// A leaf has `bits`, for the numbers from `word * SLOTS_IN_A_WORD` on. Any other node is the union of its halves.
typedef struct {
  uint32_t word, bits;
  uint32_t halves[2];
  uint32_t count; // Of its numbers.
} SlotSet;

typedef struct {
  Arena *arena;
  uint32_t height; // Of every set but the empty one. A leaf's is 0.
  ARRAY(SlotSet) nodes;
  Map leaves, branches;    // From what a node holds to its position.
  Map unions, differences; // From two sets to the result.
} SlotSets;

// For the numbers below `words * SLOTS_IN_A_WORD`.
SlotSets slot_sets_start(Arena *arena, uint32_t words);
bool slot_sets_has(const SlotSets *sets, uint32_t set, uint32_t number);
uint32_t slot_sets_with(SlotSets *sets, uint32_t set, uint32_t number);
uint32_t slot_sets_without(SlotSets *sets, uint32_t set, uint32_t number);
uint32_t slot_sets_union(SlotSets *sets, uint32_t left, uint32_t right);
uint32_t slot_sets_difference(SlotSets *sets, uint32_t left, uint32_t right);

#endif

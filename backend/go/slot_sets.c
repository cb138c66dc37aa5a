// A set is a binary tree of one fixed height, with words of bits as its leaves. No node is made twice, so a set that
// differs from another in one number costs one path. A union or a difference skips the subtrees that the two sets
// share, and those that it has combined before, and so takes time only for what is new in them.
#include "backend/go/slot_sets.h"

SlotSets slot_sets_start(Arena *arena, uint32_t words) {
  const Map empty = {.arena = arena};
  SlotSets sets = {.arena = arena, .leaves = empty, .branches = empty, .unions = empty, .differences = empty};
  while (UINT32_C(1) << sets.height < words)
    sets.height++;
  ARRAY_PUSH(arena, &sets.nodes, (SlotSet){0});
  return sets;
}

static uint32_t intern(SlotSets *sets, Map *known, uint64_t key, SlotSet node) {
  if (node.count == 0)
    return SLOT_SET_EMPTY;
  const uint32_t set = map_get(known, key);
  if (set != NONE)
    return set;
  map_set(known, key, sets->nodes.count);
  ARRAY_PUSH(sets->arena, &sets->nodes, node);
  return sets->nodes.count - 1;
}

static uint32_t make_leaf(SlotSets *sets, uint32_t word, uint32_t bits) {
  const SlotSet leaf = {.word = word, .bits = bits, .count = (uint32_t)__builtin_popcount(bits)};
  return intern(sets, &sets->leaves, map_pair(word, bits), leaf);
}

static uint32_t make_branch(SlotSets *sets, uint32_t low, uint32_t high) {
  const SlotSet branch = {.halves = {low, high}, .count = sets->nodes.items[low].count + sets->nodes.items[high].count};
  return intern(sets, &sets->branches, map_pair(low, high), branch);
}

// Which half of a node of that height has the number.
static uint32_t half_of(uint32_t number, uint32_t height) {
  return (number / SLOTS_IN_A_WORD >> (height - 1)) & 1;
}

static uint32_t bit_of(uint32_t number) {
  return UINT32_C(1) << number % SLOTS_IN_A_WORD;
}

bool slot_sets_has(const SlotSets *sets, uint32_t set, uint32_t number) {
  for (uint32_t height = sets->height; height > 0; height--)
    set = sets->nodes.items[set].halves[half_of(number, height)];
  return (sets->nodes.items[set].bits & bit_of(number)) != 0;
}

static uint32_t toggle(SlotSets *sets, uint32_t set, uint32_t number, uint32_t height) {
  SlotSet node = sets->nodes.items[set];
  if (height == 0)
    return make_leaf(sets, number / SLOTS_IN_A_WORD, node.bits ^ bit_of(number));
  const uint32_t half = half_of(number, height);
  node.halves[half] = toggle(sets, node.halves[half], number, height - 1);
  return make_branch(sets, node.halves[0], node.halves[1]);
}

uint32_t slot_sets_with(SlotSets *sets, uint32_t set, uint32_t number) {
  return slot_sets_has(sets, set, number) ? set : toggle(sets, set, number, sets->height);
}

uint32_t slot_sets_without(SlotSets *sets, uint32_t set, uint32_t number) {
  return slot_sets_has(sets, set, number) ? toggle(sets, set, number, sets->height) : set;
}

// The union, or else the difference.
static uint32_t combine(SlotSets *sets, uint32_t left, uint32_t right, bool unites) {
  if (right == SLOT_SET_EMPTY)
    return left;
  if (left == SLOT_SET_EMPTY || left == right)
    return unites ? right : SLOT_SET_EMPTY;
  const SlotSet first = sets->nodes.items[left], second = sets->nodes.items[right];
  if (first.bits != 0)
    return make_leaf(sets, first.word, unites ? first.bits | second.bits : first.bits & ~second.bits);
  Map *results = unites ? &sets->unions : &sets->differences;
  uint32_t result = map_get(results, map_pair(left, right));
  if (result == NONE) {
    const uint32_t low = combine(sets, first.halves[0], second.halves[0], unites);
    const uint32_t high = combine(sets, first.halves[1], second.halves[1], unites);
    result = make_branch(sets, low, high);
    map_set(results, map_pair(left, right), result);
  }
  return result;
}

uint32_t slot_sets_union(SlotSets *sets, uint32_t left, uint32_t right) {
  return combine(sets, left, right, true);
}

uint32_t slot_sets_difference(SlotSets *sets, uint32_t left, uint32_t right) {
  return combine(sets, left, right, false);
}

// Hash tables. Start one as `Table table = {.arena = arena};`. Nothing that they return depends on the hash.
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "base/text.h"

// Numbers distinct keys 0, 1, 2, ... in the order in which they are first seen. It serves for interning names and,
// with an array of values beside it, for hash-consing.
typedef struct {
  Arena *arena;
  Texts keys;
  struct TableSlot *slots;
  uint32_t slot_count;
} Table;

// Returns the key's number. A new key is copied, and gets the number that `keys.count` had before.
uint32_t table_intern(Table *table, Text key);
// Interns the key, and returns whether it is new.
bool table_add(Table *table, Text key);
// Returns the key's number, or NONE.
uint32_t table_find(const Table *table, Text key);

// Views numbers as a key.
static inline Text table_key(const uint32_t *numbers, uint32_t count) {
  return (Text){(const char *)numbers, count * sizeof *numbers};
}

// Maps 64-bit keys to numbers.
typedef struct {
  Arena *arena;
  struct MapSlot *slots;
  uint32_t count, slot_count;
} Map;

// Returns the key's value, or NONE.
uint32_t map_get(const Map *map, uint64_t key);
void map_set(Map *map, uint64_t key, uint32_t value);

static inline uint64_t map_pair(uint32_t first, uint32_t second) {
  return (uint64_t)first << 32 | second;
}

#endif

// Both tables use open addressing and stay at most half full. The hash is seeded with the address of the code, which
// differs between runs, so that no fixed input makes every key collide.
#include "base/table.h"

#include <string.h>

typedef struct TableSlot {
  uint32_t hash;
  uint32_t successor; // The key's number plus one; 0 in an empty slot.
} TableSlot;

typedef struct MapSlot {
  uint64_t key;
  uint32_t value;
  bool taken;
} MapSlot;

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
  hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
  return hash ^ hash >> 32;
}

static uint64_t seed(void) {
  return (uint64_t)(uintptr_t)&table_intern;
}

// Reads four bytes at a time, because most keys are numbers that were just stored one by one, and a wider load would
// wait for those stores.
static uint32_t hash_text(Text text) {
  uint64_t hash = seed() + text.length;
  size_t at = 0;
  for (uint32_t word = 0; at + sizeof word <= text.length; at += sizeof word) {
    memcpy(&word, text.bytes + at, sizeof word);
    hash = ((hash << 29 | hash >> 35) ^ word) * 0x9e3779b97f4a7c15U;
  }
  uint64_t tail = 0;
  for (; at < text.length; at++)
    tail = tail << 8 | (unsigned char)text.bytes[at];
  return (uint32_t)mix(hash, tail);
}

static TableSlot *find_table_slot(const Table *table, Text key, uint32_t hash) {
  for (uint32_t at = hash;; at++) {
    TableSlot *slot = &table->slots[at & (table->slot_count - 1)];
    if (slot->successor == 0 || (slot->hash == hash && text_equal(table->keys.items[slot->successor - 1], key)))
      return slot;
  }
}

static void enlarge_table(Table *table) {
  const Table old = *table;
  table->slot_count = old.slot_count == 0 ? 16 : 2 * old.slot_count;
  table->slots = ARENA_NEW(table->arena, TableSlot, table->slot_count);
  for (uint32_t i = 0; i < old.slot_count; i++) {
    const TableSlot *slot = &old.slots[i];
    if (slot->successor == 0)
      continue;
    uint32_t at = slot->hash;
    while (table->slots[at & (table->slot_count - 1)].successor != 0)
      at++;
    table->slots[at & (table->slot_count - 1)] = *slot;
  }
}

uint32_t table_intern(Table *table, Text key) {
  if (table->keys.count >= table->slot_count / 2)
    enlarge_table(table);
  const uint32_t hash = hash_text(key);
  TableSlot *slot = find_table_slot(table, key, hash);
  if (slot->successor == 0) {
    ARRAY_PUSH(table->arena, &table->keys, (Text){arena_copy(table->arena, key.bytes, key.length), key.length});
    *slot = (TableSlot){hash, table->keys.count};
  }
  return slot->successor - 1;
}

bool table_add(Table *table, Text key) {
  const uint32_t next = table->keys.count;
  return table_intern(table, key) == next;
}

uint32_t table_find(const Table *table, Text key) {
  return table->slot_count == 0 ? NONE : find_table_slot(table, key, hash_text(key))->successor - 1;
}

static MapSlot *find_map_slot(const Map *map, uint64_t key) {
  for (uint64_t at = mix(seed(), key);; at++) {
    MapSlot *slot = &map->slots[at & (map->slot_count - 1)];
    if (!slot->taken || slot->key == key)
      return slot;
  }
}

static void enlarge_map(Map *map) {
  const Map old = *map;
  map->slot_count = old.slot_count == 0 ? 16 : 2 * old.slot_count;
  map->slots = ARENA_NEW(map->arena, MapSlot, map->slot_count);
  for (uint32_t i = 0; i < old.slot_count; i++)
    if (old.slots[i].taken)
      *find_map_slot(map, old.slots[i].key) = old.slots[i];
}

uint32_t map_get(const Map *map, uint64_t key) {
  const MapSlot *slot = map->slot_count == 0 ? NULL : find_map_slot(map, key);
  return slot != NULL && slot->taken ? slot->value : NONE;
}

void map_set(Map *map, uint64_t key, uint32_t value) {
  if (map->count >= map->slot_count / 2)
    enlarge_map(map);
  MapSlot *slot = find_map_slot(map, key);
  map->count += !slot->taken;
  *slot = (MapSlot){key, value, true};
}

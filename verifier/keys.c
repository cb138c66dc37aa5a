// A chained hash map. A key's hash is a polynomial at a random point, modulo a prime, so a forger cannot choose keys
// that collide. It never grows: no line of a bundle adds more than one key.
#define _DEFAULT_SOURCE // for getentropy, which some systems declare in the one header and some in the other
#include "check.h"
#include <sys/random.h>
#include <unistd.h>

enum { PRIME = 0x7fffffff };

typedef struct Entry {
  Span key;
  KeySpace space;
  uint32_t hash, value;
  struct Entry *next;
} Entry;

typedef struct Keys {
  uint64_t point;
  Entry *unused, **buckets;
  uint32_t bucket_count;
} Keys;

void keys_prepare(Check *check, uint32_t capacity) {
  Keys *keys = ALLOCATE(check, 1, Keys);
  uint64_t entropy; // only speed depends on it, so an address will do in its place
  bool is_random = getentropy(&entropy, sizeof entropy) == 0;
  keys->point = (is_random ? entropy : (uintptr_t)keys) % (1 << 29) + 2;
  keys->unused = ALLOCATE(check, capacity, Entry);
  keys->buckets = ALLOCATE(check, capacity, Entry *);
  keys->bucket_count = capacity;
  check->keys = keys;
}

static uint32_t hash_key(const Keys *keys, Span key) {
  uint64_t hash = 1;
  for (size_t i = 0; i < key.length; i++) {
    hash = (hash + (unsigned char)key.at[i]) * keys->point;
    hash = (hash & PRIME) + (hash >> 31); // the same modulo the prime, and below 2^32
  }
  return (uint32_t)hash;
}

// The link that points to the key's entry, or else the empty one at the end of its chain.
static Entry **find_link(const Keys *keys, KeySpace space, Span key, uint32_t hash) {
  Entry **link = &keys->buckets[hash % keys->bucket_count];
  while (*link && !((*link)->hash == hash && (*link)->space == space && spans_equal((*link)->key, key)))
    link = &(*link)->next;
  return link;
}

uint32_t keys_add(Check *check, KeySpace space, Span key, uint32_t value) {
  uint32_t hash = hash_key(check->keys, key);
  Entry **link = find_link(check->keys, space, key, hash);
  if (!*link) {
    *link = check->keys->unused++;
    **link = (Entry){key, space, hash, value, NULL};
  }
  return (*link)->value;
}

uint32_t keys_find(const Check *check, KeySpace space, Span key) {
  const Entry *entry = *find_link(check->keys, space, key, hash_key(check->keys, key));
  return entry ? entry->value : NONE;
}

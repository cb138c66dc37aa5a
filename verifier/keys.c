// A chained hash map. A key's hash is a polynomial at a random point, modulo a prime, so a forger cannot choose keys
// that collide. It never grows: no line of a bundle adds more than one key.
#include "bundle.h"
#include <sys/random.h>

enum { PRIME = 0x7fffffff };

typedef struct Entry {
  const void *table;
  Span key;
  uint32_t hash, value;
  struct Entry *next;
} Entry;

void keys_prepare(Bundle *bundle, uint32_t capacity) {
  uint64_t entropy; // only speed depends on it, so an address will do in its place
  bundle->seed = (getentropy(&entropy, sizeof entropy) == 0 ? entropy : (uintptr_t)bundle) % (1 << 29) + 2;
  bundle->entries = ALLOCATE(capacity, Entry);
  bundle->buckets = ALLOCATE(bundle->bucket_count = capacity, Entry *);
}

uint32_t keys_add(Bundle *bundle, const void *table, Span key, uint32_t value) {
  uint64_t hash = 1;
  for (size_t i = 0; i < key.length; i++) {
    hash = (hash + (unsigned char)key.at[i]) * bundle->seed;
    hash = (hash & PRIME) + (hash >> 31); // the same modulo the prime, and below 2^32
  }
  Entry **link = &bundle->buckets[(uint32_t)hash % bundle->bucket_count];
  for (; *link; link = &(*link)->next)
    if ((*link)->hash == hash && (*link)->table == table && spans_equal((*link)->key, key))
      return (*link)->value;
  if (value != NONE)
    *(*link = bundle->entries++) = (Entry){table, key, (uint32_t)hash, value, NULL};
  return value;
}

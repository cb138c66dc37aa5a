// A chained hash map. A key's hash is a polynomial in a random point, modulo a prime, so a forger cannot choose keys
// that collide. It never grows: no line of a bundle adds more than one key.
#include "bundle.h"
#include <sys/random.h>

enum { PRIME = 0x7fffffff };

typedef struct Entry {
  Span key;
  KeySort sort;
  uint32_t value;
  struct Entry *next;
} Entry;

void keys_prepare(Bundle *bundle, uint32_t capacity) {
  if (getentropy(&bundle->seed, sizeof bundle->seed) != 0)
    bundle->seed = (uintptr_t)bundle; // only speed depends on the seed, so an address will do
  bundle->seed = bundle->seed % (PRIME - 2) + 2;
  bundle->entries = allocate(bundle, capacity, sizeof(Entry));
  bundle->buckets = allocate(bundle, capacity, sizeof(Entry *));
  bundle->bucket_count = capacity;
}

// The link that points at the key's entry, or the empty one at the end of its chain.
static Entry **find_link(const Bundle *bundle, KeySort sort, Span key) {
  uint64_t hash = (sort + 1) * bundle->seed % PRIME;
  for (size_t i = 0; i < key.length; i++)
    hash = (hash + (unsigned char)key.at[i]) * bundle->seed % PRIME;
  Entry **link = &bundle->buckets[(uint32_t)hash % bundle->bucket_count];
  while (*link && !((*link)->sort == sort && spans_equal((*link)->key, key)))
    link = &(*link)->next;
  return link;
}

uint32_t keys_find(const Bundle *bundle, KeySort sort, Span key) {
  const Entry *entry = *find_link(bundle, sort, key);
  return entry ? entry->value : NONE;
}

uint32_t keys_add(Bundle *bundle, KeySort sort, Span key, uint32_t value) {
  Entry **link = find_link(bundle, sort, key);
  if (!*link) {
    *link = bundle->entries++;
    **link = (Entry){key, sort, value, NULL};
  }
  return (*link)->value;
}

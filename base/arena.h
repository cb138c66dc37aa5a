// Memory that is freed all at once, and growable arrays that live in it.
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>
#include <stdint.h>

// A zeroed Arena is empty and ready. Running out of memory ends the process with a message and status 2.
typedef struct {
  struct ArenaBlock *blocks;
  char *next;
  size_t left, block_size;
} Arena;

// Returns zeroed memory, aligned for pointers and 64-bit numbers. Never NULL, even for no bytes.
void *arena_allocate(Arena *arena, size_t size);
void *arena_copy(Arena *arena, const void *source, size_t size);
// Enlarges an allocation of exactly `old_size` bytes. The old address dies, and the new part is not zeroed.
void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size);
void arena_free(Arena *arena);
// Frees everything too, but keeps a block of huge pages, which are dear to get. Not for one that has adopted another.
void arena_reset(Arena *arena);
// Empties `other`, whose memory now lives until `arena` is freed. An allocation of it may be grown only through
// `arena`.
void arena_adopt(Arena *arena, Arena *other);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_allocate((arena), sizeof(Type) * (size_t)(count)))

// A zeroed array is empty. With `capacity` 0 it may view items that it does not own; a push then copies them.
#define ARRAY(Type)                                                                                                    \
  struct {                                                                                                             \
    Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot stand in parentheses */                          \
    uint32_t count, capacity;                                                                                          \
  }

void *array_enlarge(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size);

// Appends one item, which may move the others. `array` is evaluated several times, and the item must not change it.
#define ARRAY_PUSH(arena, array, ...)                                                                                  \
  do {                                                                                                                 \
    if ((array)->count >= (array)->capacity)                                                                           \
      (array)->items =                                                                                                 \
          array_enlarge((arena), (array)->items, (array)->count, &(array)->capacity, sizeof *(array)->items);          \
    (array)->items[(array)->count] = (__VA_ARGS__);                                                                    \
    (array)->count++;                                                                                                  \
  } while (0)

// The index that refers to nothing.
#define NONE UINT32_MAX

typedef ARRAY(uint32_t) Numbers;

Numbers numbers_copy(Arena *arena, const uint32_t *items, uint32_t count);
Numbers numbers_filled(Arena *arena, uint32_t count, uint32_t value);

#endif

#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Small allocations share blocks, which start small so that a short-lived arena is cheap. A large one has its own, so
// that growing it leaves no copy behind.
enum { FIRST_BLOCK_SIZE = 512, FULL_BLOCK_SIZE = 64 * 1024, LARGE_SIZE = 8 * 1024, ALIGNMENT = 8 };

typedef struct ArenaBlock {
  struct ArenaBlock *next, *previous;
} ArenaBlock;

static void *require_memory(void *memory) {
  if (memory == NULL) {
    fputs("monocert: out of memory\n", stderr);
    exit(2);
  }
  return memory;
}

static void *add_block(Arena *arena, size_t size) {
  ArenaBlock *block = require_memory(calloc(1, sizeof(ArenaBlock) + size));
  block->next = arena->blocks;
  if (block->next != NULL)
    block->next->previous = block;
  arena->blocks = block;
  return block + 1;
}

void *arena_allocate(Arena *arena, size_t size) {
  if (size >= LARGE_SIZE)
    return add_block(arena, size);
  size = (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
  if (size >= arena->left) {
    if (arena->block_size < FULL_BLOCK_SIZE)
      arena->block_size = 2 * arena->block_size + size + FIRST_BLOCK_SIZE;
    arena->next = add_block(arena, arena->block_size);
    arena->left = arena->block_size;
  }
  void *memory = arena->next;
  arena->next += size;
  arena->left -= size;
  return memory;
}

void *arena_copy(Arena *arena, const void *source, size_t size) {
  void *memory = arena_allocate(arena, size);
  return size == 0 ? memory : memcpy(memory, source, size);
}

void *arena_grow(Arena *arena, void *memory, size_t old_size, size_t new_size) {
  if (old_size < LARGE_SIZE) {
    void *larger = arena_allocate(arena, new_size);
    return old_size == 0 ? larger : memcpy(larger, memory, old_size);
  }
  ArenaBlock *block = require_memory(realloc((ArenaBlock *)memory - 1, sizeof(ArenaBlock) + new_size));
  if (block->next != NULL)
    block->next->previous = block;
  if (block->previous != NULL)
    block->previous->next = block;
  else
    arena->blocks = block;
  return block + 1;
}

void arena_free(Arena *arena) {
  for (ArenaBlock *block = arena->blocks, *next = NULL; block != NULL; block = next) {
    next = block->next;
    free(block);
  }
  *arena = (Arena){0};
}

void *array_enlarge(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
  require_memory(count < UINT32_MAX / 2 ? capacity : NULL);
  const uint32_t owned = *capacity;
  *capacity = count < 2 ? 4 : 2 * count;
  if (owned > 0)
    return arena_grow(arena, items, owned * item_size, *capacity * item_size);
  void *copy = arena_allocate(arena, *capacity * item_size);
  return count == 0 ? copy : memcpy(copy, items, count * item_size);
}

Numbers numbers_copy(Arena *arena, const uint32_t *items, uint32_t count) {
  return (Numbers){.items = arena_copy(arena, items, count * sizeof *items), .count = count};
}

Numbers numbers_filled(Arena *arena, uint32_t count, uint32_t value) {
  const Numbers numbers = {.items = ARENA_NEW(arena, uint32_t, count), .count = count};
  for (uint32_t i = 0; i < count; i++)
    numbers.items[i] = value;
  return numbers;
}

#define _DEFAULT_SOURCE // For anonymous mappings, and madvise.
#include "base/arena.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Small allocations share blocks, which start small so that a short-lived arena is cheap. Once an arena has grown, they
// are huge pages, without which page faults take a fifth of a large compilation. A large allocation has a block of its
// own, so that growing it leaves no copy behind.
enum { FIRST_BLOCK_SIZE = 512, SMALL_BLOCK_LIMIT = 128 << 10, HUGE_PAGE_SIZE = 2 << 20, HUGE_BLOCK_SIZE = 32 << 20 };
enum { LARGE_SIZE = 1 << 20, ALIGNMENT = 8 };

typedef struct ArenaBlock {
  struct ArenaBlock *next, *previous;
  void *mapping; // For a huge block, of HUGE_BLOCK_SIZE bytes; else the block's bytes follow.
} ArenaBlock;

static void require_memory(bool available) {
  if (!available) {
    fputs("monocert: out of memory\n", stderr);
    exit(2);
  }
}

// Covers whole pages, since advice on a part of a mapping would split it, and `realloc` could then no longer move it.
static void prefer_huge_pages(void *memory, size_t size) {
  if (size < HUGE_PAGE_SIZE)
    return;
  const size_t before = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
  madvise((char *)memory - before, before + size, MADV_HUGEPAGE);
}

static void *add_block(Arena *arena, size_t size) {
  ArenaBlock *block = calloc(1, sizeof(ArenaBlock) + size);
  require_memory(block != NULL);
  prefer_huge_pages(block, sizeof(ArenaBlock) + size);
  block->next = arena->blocks;
  if (block->next != NULL)
    block->next->previous = block;
  arena->blocks = block;
  return block + 1;
}

// Out of line, so that the common allocation saves no registers.
__attribute__((noinline)) static void start_shared_block(Arena *arena, size_t least) {
  if (arena->block_size + least < SMALL_BLOCK_LIMIT) {
    arena->left = arena->block_size = 2 * arena->block_size + least + FIRST_BLOCK_SIZE;
    arena->next = add_block(arena, arena->left);
    return;
  }
  char *mapping = mmap(NULL, HUGE_BLOCK_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require_memory(mapping != MAP_FAILED);
  prefer_huge_pages(mapping, HUGE_BLOCK_SIZE);
  add_block(arena, 0);
  arena->blocks->mapping = mapping;
  const size_t skipped = -(uintptr_t)mapping % HUGE_PAGE_SIZE;
  arena->next = mapping + skipped;
  arena->left = arena->block_size = HUGE_BLOCK_SIZE - skipped;
}

static size_t padded(size_t size) {
  return (size + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
}

void *arena_allocate(Arena *arena, size_t size) {
  if (size >= LARGE_SIZE)
    return add_block(arena, size);
  size = padded(size);
  if (size >= arena->left)
    start_shared_block(arena, size);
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
  const size_t extra = padded(new_size) - padded(old_size);
  if (old_size > 0 && (char *)memory + padded(old_size) == arena->next && new_size < LARGE_SIZE &&
      extra < arena->left) {
    arena_allocate(arena, extra);
    return memory;
  }
  if (old_size < LARGE_SIZE) {
    void *larger = arena_allocate(arena, new_size);
    return old_size == 0 ? larger : memcpy(larger, memory, old_size);
  }
  ArenaBlock *block = realloc((ArenaBlock *)memory - 1, sizeof(ArenaBlock) + new_size);
  require_memory(block != NULL);
  prefer_huge_pages(block, sizeof(ArenaBlock) + new_size);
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
    if (block->mapping != NULL)
      munmap(block->mapping, HUGE_BLOCK_SIZE);
    free(block);
  }
  *arena = (Arena){0};
}

void arena_reset(Arena *arena) {
  ArenaBlock *huge = arena->blocks;
  while (huge != NULL && huge->mapping == NULL)
    huge = huge->next;
  if (huge == NULL) {
    arena_free(arena);
    return;
  }
  const size_t size = arena->block_size, used = size - arena->left;
  char *start = memset(arena->next - used, 0, used);
  void *mapping = huge->mapping;
  huge->mapping = NULL;
  arena_free(arena);
  add_block(arena, 0);
  arena->blocks->mapping = mapping;
  arena->next = start;
  arena->left = arena->block_size = size;
}

void arena_adopt(Arena *arena, Arena *other) {
  ArenaBlock *last = other->blocks;
  if (last == NULL)
    return;
  while (last->next != NULL)
    last = last->next;
  last->next = arena->blocks;
  if (last->next != NULL)
    last->next->previous = last;
  arena->blocks = other->blocks;
  *other = (Arena){0};
}

void *array_enlarge(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
  require_memory(count < UINT32_MAX / 2);
  const uint32_t owned = *capacity;
  *capacity = count == 0 ? 2 : 2 * count;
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

#include "base/buffer.h"
#include "base/components.h"
#include "base/table.h"
#include "tests/unit/suite.h"

START_TEST(an_array_keeps_its_items_as_it_grows) {
  Arena arena = {0};
  uint32_t viewed[] = {0, 1, 2};
  Numbers numbers = {.items = viewed, .count = 3};
  for (uint32_t i = 3; i < 100000; i++)
    ARRAY_PUSH(&arena, &numbers, numbers.items[i - 1] + 1);
  ck_assert_uint_eq(numbers.count, 100000);
  ck_assert_uint_eq(numbers.items[99999], 99999);
  arena_free(&arena);
}
END_TEST

START_TEST(a_reset_arena_gives_zeroed_memory) {
  Arena arena = {0};
  for (int round = 0; round < 3; round++) {
    for (size_t size = 1; size < 3000000; size *= 3) {
      char *bytes = arena_allocate(&arena, size);
      ck_assert(bytes[0] == 0 && bytes[size / 2] == 0 && bytes[size - 1] == 0);
      memset(bytes, 1, size);
    }
    arena_reset(&arena);
  }
  arena_free(&arena);
}
END_TEST

START_TEST(a_table_numbers_keys_in_order) {
  Arena arena = {0};
  Table table = {.arena = &arena};
  Map map = {.arena = &arena};
  for (uint32_t i = 0; i < 1000; i++) {
    ck_assert_uint_eq(table_intern(&table, text_format(&arena, "key %u", i)), i);
    map_set(&map, map_pair(i, 7), i);
  }
  ck_assert_uint_eq(table_intern(&table, TEXT("key 5")), 5);
  ck_assert_uint_eq(table_find(&table, TEXT("key")), NONE);
  ck_assert_uint_eq(map_get(&map, map_pair(999, 7)), 999);
  ck_assert_uint_eq(map_get(&map, map_pair(7, 999)), NONE);
  arena_free(&arena);
}
END_TEST

START_TEST(a_buffer_formats_past_its_capacity) {
  Arena arena = {0};
  Buffer buffer = {.arena = &arena};
  buffer_add_number(&buffer, UINT64_MAX);
  buffer_format(&buffer, "%100s", "end");
  ck_assert_uint_eq(buffer.length, 120);
  ck_assert(text_starts_with(buffer_text(&buffer), TEXT("18446744073709551615 ")));
  ck_assert(text_ends_with(buffer_text(&buffer), TEXT(" end")));
  arena_free(&arena);
}
END_TEST

START_TEST(only_a_whole_word_is_among_words) {
  ck_assert(text_is_among(TEXT("go"), "go goto if") && text_is_among(TEXT("if"), "go goto if"));
  ck_assert(!text_is_among(TEXT("got"), "go goto if") && !text_is_among(TEXT("go goto"), "go goto if"));
  ck_assert(!text_is_among(TEXT(""), "go goto if"));
}
END_TEST

START_TEST(components_put_callees_first) {
  Arena arena = {0};
  Arc arcs[] = {{0, 1}, {1, 2}, {2, 1}, {2, 3}, {4, 0}, {0, 3}};
  const Digraph graph = digraph_make(&arena, 5, (Arcs){.items = arcs, .count = 6});
  const Components components = components_find(&arena, &graph);
  const uint32_t expected[] = {2, 1, 1, 0, 3};
  ck_assert_uint_eq(components.count, 4);
  ck_assert_mem_eq(components.of, expected, sizeof expected);
  arena_free(&arena);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_test(tests, an_array_keeps_its_items_as_it_grows);
  tcase_add_test(tests, a_reset_arena_gives_zeroed_memory);
  tcase_add_test(tests, a_table_numbers_keys_in_order);
  tcase_add_test(tests, a_buffer_formats_past_its_capacity);
  tcase_add_test(tests, only_a_whole_word_is_among_words);
  tcase_add_test(tests, components_put_callees_first);
}

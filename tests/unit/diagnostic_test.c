#include "base/diagnostic_print.h"
#include "base/json.h"
#include "base/near.h"
#include "tests/unit/suite.h"

static Arena arena;
static Diagnostics diagnostics;

static void forget(void) {
  arena_free(&arena);
}

static void report_in(const char *contents, uint32_t line, uint32_t column, uint32_t width) {
  diagnostics = (Diagnostics){.arena = &arena};
  ARRAY_PUSH(&arena, &diagnostics.files, (SourceFile){.path = TEXT("a.mc"), .contents = text_of(contents)});
  diagnostic_report(&diagnostics, "E_TYPE", (Place){0, line, column}, "wrong")->width = width;
}

static const char *printed(bool colour) {
  Buffer out = {.arena = &arena};
  diagnostics_print_text(&out, &diagnostics, colour);
  return buffer_text(&out).bytes;
}

START_TEST(the_token_is_marked_and_notes_follow) {
  report_in("let a = 1;\r\nlet b = Geo.area(a);\r\n", 2, 9, 0);
  diagnostic_note(&diagnostics, (Place){0, 1, 5}, "here");
  diagnostic_note(&diagnostics, (Place){0}, "and so");
  ck_assert_str_eq(printed(false), "a.mc:2:9: error[E_TYPE]: wrong\n"
                                   "   2 | let b = Geo.area(a);\n"
                                   "     |         ^^^^^^^^\n"
                                   "a.mc:1:5: note: here\n"
                                   "   1 | let a = 1;\n"
                                   "     |     -\n"
                                   "  note: and so\n");
  ck_assert_ptr_nonnull(strstr(printed(true), "\033[1;31merror"));
}
END_TEST

START_TEST(marks_line_up_under_tabs_and_wide_characters) {
  report_in("\t語\033 \"語é\" x", 1, 5, 0);
  ck_assert_ptr_nonnull(strstr(printed(false), "   1 |     語\xEF\xBF\xBD \"語é\" x\n"
                                               "     |         ^^^^^\n"));
}
END_TEST

START_TEST(a_long_line_is_shown_around_the_place) {
  char *line = memset(arena_allocate(&arena, 100001), '.', 100000);
  line[50000] = 'x';
  report_in(line, 1, 50001, 1);
  const char *text = printed(false);
  ck_assert_uint_lt(strlen(text), 400);
  const char *source = strchr(text, '\n'), *marks = strchr(source + 1, '\n');
  ck_assert_int_eq(strchr(source, 'x') - source, strchr(marks, '^') - marks);
}
END_TEST

START_TEST(a_place_may_have_no_source) {
  report_in("", 3, 1, 0);
  ck_assert_str_eq(printed(false), "a.mc:3:1: error[E_TYPE]: wrong\n");
  report_in("a", 3, 1, 0);
  ck_assert_str_eq(printed(false), "a.mc:3:1: error[E_TYPE]: wrong\n");
  report_in("ab", 1, 9, 0);
  ck_assert_ptr_nonnull(strstr(printed(false), "| ab\n     |   ^\n"));
}
END_TEST

START_TEST(json_has_one_object_a_line) {
  report_in("x", 1, 1, 0);
  diagnostic_note(&diagnostics, (Place){0}, "a\nb");
  Buffer out = {.arena = &arena};
  diagnostics_print_json(&out, &diagnostics);
  ck_assert_str_eq(buffer_text(&out).bytes,
                   "{\"code\":\"E_TYPE\",\"severity\":\"error\",\"message\":\"wrong\",\"file\":\"a.mc\","
                   "\"line\":1,\"column\":1,\"notes\":[{\"message\":\"a\\nb\"}]}\n");
}
END_TEST

START_TEST(any_bytes_make_a_json_string) {
  Buffer out = {.arena = &arena};
  json_add_string(&out, TEXT("\"\\\0</é\xFF"));
  ck_assert_str_eq(buffer_text(&out).bytes, "\"\\\"\\\\\\u0000\\u003c/é\xEF\xBF\xBD\"");
}
END_TEST

START_TEST(the_nearest_name_is_suggested_if_it_is_near) {
  const char *candidates[] = {"x", "lengths", "length", "foldRight", "Int", "map"};
  const char *expected[][2] = {
      {"lenght", "length"}, {"foldright", "foldRight"}, {"INT", "Int"}, {"mpa", "map"}, {"y", ""}, {"zip", ""}};
  for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
    Near near = {.wanted = text_of(expected[i][0])};
    for (size_t j = 0; j < sizeof candidates / sizeof *candidates; j++)
      near_consider(&near, text_of(candidates[j]));
    ck_assert_msg(text_is(near.best, expected[i][1]), "for %s", expected[i][0]);
  }
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, forget);
  tcase_add_test(tests, the_token_is_marked_and_notes_follow);
  tcase_add_test(tests, marks_line_up_under_tabs_and_wide_characters);
  tcase_add_test(tests, a_long_line_is_shown_around_the_place);
  tcase_add_test(tests, a_place_may_have_no_source);
  tcase_add_test(tests, json_has_one_object_a_line);
  tcase_add_test(tests, any_bytes_make_a_json_string);
  tcase_add_test(tests, the_nearest_name_is_suggested_if_it_is_near);
}

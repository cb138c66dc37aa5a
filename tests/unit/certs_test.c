#include "base/file.h"
#include "certs/write/write.h"
#include "tests/unit/specialize.h"
#include "tests/unit/suite.h"

static Text written(Arena *arena, const Bundle *bundle) {
  Buffer out = {.arena = arena};
  bundle_write_core(&out, (BundleHeader){BUNDLE_FORMAT, BUNDLE_CERTIFICATES}, &bundle->core);
  bundle_write_certificates(&out, bundle);
  return buffer_text(&out);
}

static Text written_subject(Arena *arena) {
  Text source;
  ck_assert_int_eq(file_read(arena, "tests/trust/subject.mc", FILE_SOURCE_LIMIT, &source), 0);
  const Bundle bundle = specialize_source(arena, source.bytes);
  return written(arena, &bundle);
}

static void assert_reads_back(Arena *arena, Text bytes) {
  Bundle loaded;
  Text problem;
  ck_assert_msg(bundle_load(arena, bytes, &loaded, &problem), "%s", problem.bytes);
  ck_assert(text_equal(written(arena, &loaded), bytes));
}

START_TEST(every_table_reads_back_as_it_was_written) {
  Arena arena = {0};
  assert_reads_back(&arena, written_subject(&arena));
  arena_free(&arena);
}
END_TEST

START_TEST(literals_and_externs_read_back) {
  Arena arena = {0};
  const Bundle bundle = specialize_source(
      &arena, "extern type File = \"*os.File\"; extern fn open(path: Text): Result(File, Text) = \"os.Open\";"
              "fn _hidden(): (Int, Float, Char) = (-9223372036854775808, -0.0, '\\u{10FFFF}');"
              "fn main(): Unit = { let _ = (open(\"\"), open(\" # a: b\\0; ---\\n\"), _hidden()); };");
  assert_reads_back(&arena, written(&arena, &bundle));
  arena_free(&arena);
}
END_TEST

START_TEST(a_residue_reads_as_the_manual_shows) {
  Arena arena = {0};
  const Bundle bundle = specialize_source(&arena, "fn pick(n: Int, x: a): Option(b) = None;"
                                                  "fn main(): Unit = { let f = id(pick(1)); f([1]); pick(2, [3]); };");
  const char *text = written(&arena, &bundle).bytes;
  ck_assert_ptr_nonnull(strstr(text, " pick[List(Int), Unit]\n"));
  ck_assert_ptr_nonnull(strstr(text, "finiteness: a 2 <= 2; b 1 <= 1\n"));
  ck_assert_ptr_nonnull(strstr(text, "b017: given 1; a from result is List(Int); b from result is Unit; "
                                     "given 2; a from argument 1 is List(Int); b from result is Unit\n"));
  arena_free(&arena);
}
END_TEST

START_TEST(no_truncation_loads) {
  Arena arena = {0};
  const Text bytes = written_subject(&arena);
  for (size_t length = 0; length + 2 < bytes.length; length += 97) {
    Bundle loaded;
    Text problem;
    ck_assert(!bundle_load(&arena, text_slice(bytes, 0, length), &loaded, &problem));
  }
  arena_free(&arena);
}
END_TEST

START_TEST(bytes_that_hang_libfyaml_do_not_reach_it) {
  Arena arena = {0};
  Bundle loaded;
  Text problem;
  ck_assert(!bundle_load(&arena, TEXT("%\xFF\n"), &loaded, &problem));
  ck_assert_str_eq(problem.bytes, "a line is not of a bundle's form");
  ck_assert(text_is(bundle_normalize(&arena, TEXT("\xEF\xBB\xBF---\r\na: b")), "---\na: b\n"));
  arena_free(&arena);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_test(tests, every_table_reads_back_as_it_was_written);
  tcase_add_test(tests, literals_and_externs_read_back);
  tcase_add_test(tests, a_residue_reads_as_the_manual_shows);
  tcase_add_test(tests, no_truncation_loads);
  tcase_add_test(tests, bytes_that_hang_libfyaml_do_not_reach_it);
}

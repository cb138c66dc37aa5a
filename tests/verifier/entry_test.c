// `verify_bundle` in process, on buffers of the exact size, so that a sanitizer sees any overrun or leak.
#include "tests/unit/suite.h"
#include "verifier/verify.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[] = {"refutation", "plain", "generic", "callback", "graph"};
static char bundle[1 << 16];

static size_t load(int number) {
  char path[100];
  snprintf(path, sizeof path, "tests/verifier/bundles/%s.cert.yaml", names[number]);
  FILE *file = fopen(path, "rb");
  ck_assert_ptr_nonnull(file);
  size_t size = fread(bundle, 1, sizeof bundle, file);
  fclose(file);
  return size;
}

static Verdict verify_copy(size_t size, bool refutation) {
  char *copy = memcpy(malloc(size + (size == 0)), bundle, size);
  Verdict verdict = verify_bundle(copy, size, refutation ? BUNDLE_REFUTATION : BUNDLE_CERTIFICATES);
  free(copy);
  return verdict;
}

static void assert_malformed(Verdict verdict) {
  ck_assert_int_eq(verdict.outcome, VERDICT_REFUSED);
  ck_assert_str_eq(verdict.refusal.rule, "V_FORM");
}

START_TEST(cut_at_any_byte) {
  size_t size = load(_i);
  for (size_t length = 0; length < size; length++)
    assert_malformed(verify_copy(length, _i == 0));
  ck_assert_int_eq(verify_copy(size, _i == 0).outcome, VERDICT_VERIFIED);
  assert_malformed(verify_copy(size, _i != 0));
}
END_TEST

START_TEST(a_bad_byte_anywhere) {
  size_t size = load(_i);
  for (size_t i = 0; i < size; i++) {
    char good = bundle[i];
    bundle[i] = "\0\t\x1b\x7f\x80\xff"[i % 6];
    assert_malformed(verify_copy(size, _i == 0));
    bundle[i] = good;
  }
}
END_TEST

START_TEST(two_gigabytes) {
  Verdict verdict = verify_bundle("", BUNDLE_SIZE_LIMIT, BUNDLE_CERTIFICATES); // refused before any byte is read
  assert_malformed(verdict);
  ck_assert_str_eq(verdict.refusal.message, "the bundle is not under 2 GB");
}
END_TEST

void suite_add_tests(TCase *tests) {
  int count = sizeof names / sizeof *names;
  tcase_add_loop_test(tests, cut_at_any_byte, 0, count);
  tcase_add_loop_test(tests, a_bad_byte_anywhere, 0, count);
  tcase_add_test(tests, two_gigabytes);
}

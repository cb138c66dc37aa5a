#include "base/code/spelling.h"
#include "mono/mono.h"
#include "mono/totality.h"
#include "tests/unit/specialize.h"
#include "tests/unit/suite.h"

static Numbers limits_of(const Bundle *bundle, const char *name) {
  const Residue *residue = specialize_find(bundle, name);
  ck_assert_ptr_nonnull(residue);
  return bundle->specialization.limits.definitions.items[residue->origin];
}

START_TEST(limits_are_the_least) {
  Arena arena = {0};
  const Bundle bundle = specialize_source(&arena, "fn f(x: a, y: b): Int = f(x, [[x]]) + g((x, y));"
                                                  "fn g(x: a): Int = 0; fn main(): Int = f([1], 'c');");
  ck_assert_uint_eq(limits_of(&bundle, "f[List(Int), Char]").items[0], 2);
  ck_assert_uint_eq(limits_of(&bundle, "f[List(Int), Char]").items[1], 4);
  ck_assert_uint_eq(limits_of(&bundle, "g[(List(Int), Char)]").items[0], 5);
  arena_free(&arena);
}
END_TEST

START_TEST(each_growing_cycle_is_found_with_its_path) {
  Arena arena = {0};
  const Core core = specialize_core(&arena, "fn ping(x: a): Int = pong((1, [x])); fn pong(y: b): Int = ping(y);"
                                            "fn both(x: a, y: b): Int = both([x], [y]);"
                                            "fn main(): Int = ping(0) + both(0, 0);");
  const Finiteness finiteness = finiteness_judge(&arena, &core);
  ck_assert_uint_eq(finiteness.cycles.count, 2);
  const Cycle cycle = finiteness.cycles.items[finiteness.cycles.items[0].count == 2 ? 0 : 1];
  ck_assert_uint_eq(cycle.count, 2);
  ck_assert_str_eq(cycle.items[0].label.bytes, "pong[(Int, List(a))]");
  ck_assert_uint_eq(cycle.items[0].path.count, 2);
  ck_assert_uint_eq(cycle.items[0].path.items[0], 1);
  ck_assert_uint_eq(cycle.items[1].path.count, 0);
  arena_free(&arena);
}
END_TEST

START_TEST(names_bracket_arrows_and_cut_long_types) {
  Arena arena = {0};
  const Bundle bundle =
      specialize_source(&arena, "fn q(x: a): (a, a, a, a) = (x, x, x, x); fn main(): Unit = {"
                                "let _ = q(fn(p: (Int, Int), f: Int -> Int) => 1); let _ = q(q(q(q(q(1))))); };");
  ck_assert_ptr_nonnull(specialize_find(&bundle, "q[((Int, Int)) -> (Int -> Int) -> Int]"));
  uint32_t cut = 0;
  for (uint32_t i = 0; i < bundle.specialization.plain_count; i++) {
    const Text name = bundle.specialization.residues.items[i].name;
    cut += name.length == strlen("q[~]") + 100 + 16 && name.bytes[102] == '~';
  }
  ck_assert_uint_eq(cut, 2);
  arena_free(&arena);
}
END_TEST

START_TEST(words_keep_any_bytes) {
  Arena arena = {0};
  Buffer word = {.arena = &arena};
  word_encode(&word, TEXT("#a#: é%\0"));
  ck_assert_str_eq(buffer_text(&word).bytes, "%23a#%3A%20%C3%A9%25%00");
  ck_assert(text_equal(word_decode(&arena, buffer_text(&word)), TEXT("#a#: é%\0")));
  ck_assert(text_is(word_decode(&arena, TEXT("cut%C~")), "cut%C~"));
  arena_free(&arena);
}
END_TEST

START_TEST(the_limit_names_the_generic_that_exploded) {
  Arena arena = {0};
  const Core core =
      specialize_core(&arena, "fn turn(a: a, b: b, c: c, d: d): Int = turn(b, c, d, a) + turn(b, a, c, d);"
                              "fn main(): Unit = { turn(1, true, 'c', ()); };");
  Diagnostics diagnostics = {.arena = &arena};
  Specialization specialization;
  ck_assert(mono_specialize(&arena, &core, (MonoOptions){.max_residues = 25}, &diagnostics, &specialization));
  ck_assert(!mono_specialize(&arena, &core, (MonoOptions){.max_residues = 24}, &diagnostics, &specialization));
  ck_assert_str_eq(diagnostics.list.items[0].code, "E_LIMIT");
  ck_assert_ptr_nonnull(strstr(diagnostics.list.items[0].message.bytes, "`turn`"));
  arena_free(&arena);
}
END_TEST

START_TEST(a_group_descends_on_different_positions_with_ranks) {
  Arena arena = {0};
  const Bundle bundle =
      specialize_source(&arena, "fn f(n: Int, xs: List(Int)): Int = g(xs, n + 1);"
                                "fn g(xs: List(Int), n: Int): Int = match xs { [_, _, ..t] => f(n, t), _ => n };"
                                "fn spin(n: Int): Int = spin(n); fn main(): Int = f(0, [1]) + spin(1);");
  const Totality f = specialize_find(&bundle, "f")->totality, g = specialize_find(&bundle, "g")->totality;
  ck_assert(f.marked && g.marked && f.group == g.group && f.rank > g.rank);
  ck_assert_uint_eq(f.parameter, 1);
  ck_assert_uint_eq(g.parameter, 0);
  const Obstacle obstacle = totality_judge(&arena, &bundle.core, &bundle.specialization).obstacles[0];
  ck_assert_ptr_eq(&bundle.specialization.residues.items[obstacle.callee], specialize_find(&bundle, "spin"));
  arena_free(&arena);
}
END_TEST

START_TEST(only_a_parameter_that_is_not_merely_kept_is_fixed) {
  Arena arena = {0};
  const Bundle bundle = specialize_source(
      &arena, "fn keep(f: Int -> Int): List(Int -> Int) = [f]; fn pass(f: Int -> Int): Int = length(keep(f));"
              "fn run(f: Int -> Int): Int = f(1); fn main(): Int = pass(abs) + run(abs);");
  ck_assert_ptr_nonnull(specialize_find(&bundle, "run{0=Prelude.abs/0}"));
  ck_assert_ptr_nonnull(specialize_find(&bundle, "main{}"));
  ck_assert_uint_eq(bundle.specialization.residues.count, bundle.specialization.plain_count + 2);
  arena_free(&arena);
}
END_TEST

START_TEST(permuted_callbacks_fall_back_to_the_plain_call) {
  Arena arena = {0};
  const Bundle bundle = specialize_source(
      &arena, "alias F = Int -> Int; fn mix(a: F, b: F, c: F, d: F, e: F, f: F, n: Int): Int ="
              "if n == 0 then a(0) else mix(b, c, d, e, f, a, n - 1) + mix(b, a, c, d, e, f, n - 1);"
              "fn main(): Int = mix(fn(x) => 1, fn(x) => 2, fn(x) => 3, fn(x) => 4, fn(x) => 5, fn(x) => 6, 9);");
  ck_assert_uint_eq(bundle.specialization.residues.count - bundle.specialization.plain_count, 1 + 24);
  arena_free(&arena);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_test(tests, limits_are_the_least);
  tcase_add_test(tests, each_growing_cycle_is_found_with_its_path);
  tcase_add_test(tests, names_bracket_arrows_and_cut_long_types);
  tcase_add_test(tests, words_keep_any_bytes);
  tcase_add_test(tests, the_limit_names_the_generic_that_exploded);
  tcase_add_test(tests, a_group_descends_on_different_positions_with_ranks);
  tcase_add_test(tests, only_a_parameter_that_is_not_merely_kept_is_fixed);
  tcase_add_test(tests, permuted_callbacks_fall_back_to_the_plain_call);
}

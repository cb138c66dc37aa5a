// The back end's checker refuses routines that have been damaged, each for the rule that the damage breaks.
#include "tests/unit/damage.h"

// These tests also hold the routine to what `simplify` promises.
static void prepare_with_bare_units(const char *pass, const char *declarations) {
  prepare(pass, declarations);
  checker.promises = PROMISE_BARE_UNITS;
  ck_assert_str_eq(verdict(), "well formed");
}

static const char choice[] =
    "type T = A(Int, T) | B(Text) | C;"
    "fn f(t: T, u: Unit): Int = match t { A(n, _) => n * n, B(s) => Text.size(s), C => 7 } * 3;";
static const char walk[] = "fn f(xs: List(Int), n: Int): Int = match xs { [] => n, [x, ..rest] => f(rest, n + x) };";
static const char mutual[] = "fn f(n: Int): Int = if n == 0 then 0 else g(Vec.of([n]), n);"
                             "fn g(v: Vec(Int), n: Int): Int = f(n - v[0]);";
static const char reversal[] =
    "fn f(n: Int, kept: List(Text), t: Text): List(Text) = {"
    "fn go(i: Int, all: List(Text)): List(Text) = if i == n then reverse(all) else go(i + 1, [t, ..all]);"
    "go(0, []) };";

START_TEST(scopes) {
  prepare_with_bare_units("simplify", choice);
  nth(STEP_SET, 1)->operands.items[1] = nth(STEP_SET, 0)->operands.items[1];
  EXPECT("out of scope");
  nth(STEP_SET, 0)->operands.items[1] = at(nth(STEP_RETURN, 0));
  EXPECT("comes after its use");
}
END_TEST

START_TEST(regions) {
  prepare_with_bare_units("simplify", choice);
  blank(nth(STEP_RETURN, 0));
  EXPECT("runs off the end of the routine");
  blank(nth(STEP_JUMP, 0));
  EXPECT("not just before a jump");
  blank(nth(STEP_SET, 0));
  EXPECT("runs off the end of a region");
}
END_TEST

START_TEST(a_jump_sets_every_variable_of_its_block) {
  prepare_with_bare_units("simplify", choice);
  blank(nth(STEP_SET, 1));
  EXPECT("leaves a variable unset");
}
END_TEST

START_TEST(a_variable_has_no_value_within_its_block) {
  prepare_with_bare_units("simplify", choice);
  nth(STEP_PRIMITIVE, 0)->operands.items[0] = at(nth(STEP_VARIABLE, 0));
  EXPECT("where it has no value");
}
END_TEST

START_TEST(views) {
  prepare_with_bare_units("simplify", choice);
  nth(STEP_FIELD, 0)->constructor = 1;
  EXPECT("viewed as a constructor");
}
END_TEST

START_TEST(types) {
  prepare_with_bare_units("simplify", choice);
  nth(STEP_FIELD, 0)->index = 1;
  EXPECT("types do not agree");
  nth(STEP_FIELD, 0)->index = 0;
  nth(STEP_PRIMITIVE, 0)->operands.items[1] = 0;
  EXPECT("types do not agree");
}
END_TEST

START_TEST(units) {
  prepare_with_bare_units("simplify", choice);
  nth(STEP_RETURN, 0)->operands.items[0] = 1;
  EXPECT("a Unit is used");
}
END_TEST

START_TEST(sets) {
  prepare_with_bare_units("simplify", walk);
  nth(STEP_SET, 1)->operands.items[0] = nth(STEP_SET, 0)->operands.items[0];
  EXPECT("set twice");
  nth(STEP_SET, 0)->operands.items[0] = 0;
  EXPECT("not of a variable");
}
END_TEST

START_TEST(unset_values) {
  prepare_with_bare_units("loops", mutual);
  routine = module_routine(&module, module.live.items[module.live.count - 1]);
  checker.promises = 0;
  ck_assert_str_eq(verdict(), "well formed");
  nth(STEP_CHECK, 0)->operands.items[0] = routine->steps.items[nth(STEP_CHECK, 0)->operands.items[0]].operands.items[0];
  EXPECT("may be unset");
}
END_TEST

START_TEST(promises) {
  prepare_with_bare_units("simplify", "fn f(g: Int -> Int): Int = g(1);");
  checker.promises |= PROMISE_NO_APPLIES;
  EXPECT("should have been removed");
}
END_TEST

START_TEST(packed_layouts) {
  prepare_with_bare_units("simplify", "type V = I(Int) | F(Float) | S(Text); fn f(v: V): V = v;");
  ck_assert_ptr_null(check_layout(&module, routine->result));
  module_type(&module, routine->result)->constructors.items[0].members.count--;
  ck_assert_ptr_nonnull(strstr(check_layout(&module, routine->result), "does not fit"));
}
END_TEST

// The `allocate` of `reverse` has a third operand, the cell that it writes over.
START_TEST(only_an_owned_cell_is_written_over) {
  prepare_with_bare_units("reuse", reversal);
  ck_assert_uint_eq(nth(STEP_ALLOCATE, 1)->operands.count + nth(STEP_ALLOCATE, 0)->operands.count, 5);
  Step *over = nth(STEP_ALLOCATE, nth(STEP_ALLOCATE, 1)->operands.count == 3);
  over->operands.items[2] = 1;
  EXPECT("not owned is written over");
}
END_TEST

START_TEST(an_owned_list_is_made_of_owned_ones) {
  prepare_with_bare_units("reuse", reversal);
  uint32_t n = 0;
  while (!nth(STEP_VARIABLE, n)->is_owned)
    n++;
  nth(STEP_VARIABLE, n)->operands.items[0] = 1;
  EXPECT("may be shared");
}
END_TEST

START_TEST(an_owned_list_is_spent_once) {
  prepare_with_bare_units("reuse", reversal);
  Step *over = nth(STEP_ALLOCATE, nth(STEP_ALLOCATE, 1)->operands.count == 3);
  over->operands.items[1] = over->operands.items[2];
  EXPECT("used after it has been given away");
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, free_all);
  tcase_add_test(tests, scopes);
  tcase_add_test(tests, regions);
  tcase_add_test(tests, a_jump_sets_every_variable_of_its_block);
  tcase_add_test(tests, a_variable_has_no_value_within_its_block);
  tcase_add_test(tests, views);
  tcase_add_test(tests, types);
  tcase_add_test(tests, units);
  tcase_add_test(tests, sets);
  tcase_add_test(tests, unset_values);
  tcase_add_test(tests, promises);
  tcase_add_test(tests, packed_layouts);
  tcase_add_test(tests, only_an_owned_cell_is_written_over);
  tcase_add_test(tests, an_owned_list_is_made_of_owned_ones);
  tcase_add_test(tests, an_owned_list_is_spent_once);
}

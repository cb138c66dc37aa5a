// The back end's checker refuses routines in which a `present` could meet an unset value, each for the rule that the
// damage breaks.
#include "base/buffer.h"
#include "tests/unit/damage.h"

// The routine that `loops` has added.
static void take_group(void) {
  routine = module_routine(&module, module.live.items[module.live.count - 1]);
  EXPECT("well formed");
}

static Step *step_at(uint32_t position) {
  return &routine->steps.items[position];
}

static Step *first_unset(StepKind kind) {
  uint32_t n = 0;
  while (!nth(kind, n)->may_be_unset)
    n++;
  return nth(kind, n);
}

// The first `set` whose value is of that kind, and whose variable is or is not a guard.
static Step *first_set(StepKind kind, bool is_guard) {
  for (uint32_t n = 0;; n++) {
    Step *set = nth(STEP_SET, n);
    const Step *variable = step_at(set->operands.items[0]);
    const bool fits = is_guard ? module_type(&module, variable->type)->is_guard : variable->may_be_unset;
    if (fits && step_at(set->operands.items[1])->kind == kind)
      return set;
  }
}

static void make_unset(Step *step) {
  *step = (Step){.kind = STEP_ZERO, .type = step->type, .opener = at(step), .next = NONE};
}

// Only `g` has a Float, for which there is no blank value.
static const char mutual[] = "fn f(n: Int): Int = if n == 0 then 0 else g(4.5, n);"
                             "fn g(x: Float, n: Int): Int = if n > 9 then g(x, n - 1) else f(n - Float.toInt(x));";
// The value that is applied has arity 1 or 2, so its first result may not be made.
static const char staged[] = "fn add(x: Int, y: Int): Int = x + y;"
                             "fn late(x: Int): Int -> Int = { print(\"late\"); add(x) };"
                             "fn f(i: Int): Int = Vec.of([add, late])[i](1, 2);";

// `f` and `g` have more than WIDE slots between them, and share only that of `n`.
static const char *many_slots(void) {
  Buffer texts = {.arena = &arena}, floats = texts, words = texts, halves = texts;
  for (int i = 0; i < WIDE - 1; i++) {
    buffer_format(&texts, ", t%d: Text", i);
    buffer_format(&floats, ", x%d: Float", i);
    buffer_add_string(&words, ", \"word\"");
    buffer_add_string(&halves, ", 0.5");
  }
  return text_format(&arena, "fn f(n: Int%s): Int = if n == 0 then 0 else g(n%s); fn g(n: Int%s): Int = f(n - 1%s);",
                     buffer_text(&texts).bytes, buffer_text(&halves).bytes, buffer_text(&floats).bytes,
                     buffer_text(&words).bytes)
      .bytes;
}

START_TEST(a_slot_is_present_only_in_its_members) {
  prepare("loops", mutual);
  take_group();
  Step *present = nth(STEP_PRESENT, 0);
  present->operands.items[0] = at(first_unset(STEP_PARAMETER));
  EXPECT("taken as present");
  present->operands.items[0] = at(first_unset(STEP_VARIABLE));
  EXPECT("well formed");
  nth(STEP_SWITCH, 0)->operands.items[0] = 0; // The member that ran first, and not the one that runs now.
  EXPECT("taken as present");
}
END_TEST

START_TEST(a_member_must_list_what_it_takes) {
  prepare("loops", mutual);
  take_group();
  const Type *guard = module_type(&module, step_at(0)->type);
  for (uint32_t i = 0; i < guard->constructors.count; i++)
    guard->constructors.items[i].slots.count = 0;
  EXPECT("taken as present");
}
END_TEST

START_TEST(a_jump_gives_its_member_every_slot) {
  prepare("loops", mutual);
  take_group();
  make_unset(step_at(first_set(STEP_LITERAL, false)->operands.items[1]));
  EXPECT("a jump lacks a slot");
}
END_TEST

START_TEST(a_slot_is_kept_only_by_a_member_that_has_it) {
  prepare("loops", mutual);
  take_group();
  Step *set = first_set(STEP_LITERAL, false);
  set->operands.items[1] = set->operands.items[0];
  EXPECT("a jump lacks a slot");
}
END_TEST

START_TEST(a_jump_names_its_member) {
  prepare("loops", mutual);
  take_group();
  first_set(STEP_CONSTRUCT, true)->operands.items[1] = 0;
  EXPECT("member that is not known");
}
END_TEST

START_TEST(a_call_gives_its_member_every_slot) {
  prepare("loops", mutual);
  step_at(nth(STEP_CALL, 0)->operands.items[0])->constructor ^= 1;
  EXPECT("a call lacks a slot");
}
END_TEST

START_TEST(a_variable_starts_from_its_own_slot) {
  prepare("loops", mutual);
  take_group();
  first_unset(STEP_PARAMETER)->index++;
  EXPECT("starts without a slot");
}
END_TEST

START_TEST(an_inlined_loop_starts_with_every_slot) {
  prepare("bulk", mutual);
  step_at(nth(STEP_VARIABLE, 0)->operands.items[0])->constructor ^= 1;
  EXPECT("starts without a slot");
}
END_TEST

START_TEST(a_slot_has_one_variable) {
  prepare("loops", many_slots());
  take_group();
  uint32_t last = at(nth(STEP_LOOP, 0));
  while (!step_at(last)->may_be_unset)
    last--;
  step_at(last)->index = first_unset(STEP_VARIABLE)->index;
  EXPECT("two variables");
}
END_TEST

START_TEST(a_tuple_holds_every_slot_of_its_member) {
  prepare("loops", many_slots());
  blank(nth(STEP_STORE, 1));
  EXPECT("a call lacks a slot");
  nth(STEP_CLONE, 0)->may_be_unset = false;
  EXPECT("blank tuple");
}
END_TEST

START_TEST(only_a_common_slot_is_read_as_set) {
  prepare("loops", many_slots());
  take_group();
  first_unset(STEP_FIELD)->may_be_unset = false;
  EXPECT("is read as set");
}
END_TEST

START_TEST(a_function_value_is_present_where_it_has_an_arity) {
  prepare("applies", staged);
  uint32_t test = at(nth(STEP_PRESENT, 0));
  while (step_at(test)->kind != STEP_CASE)
    test--;
  step_at(test)->index = 0;
  EXPECT("taken as present");
}
END_TEST

START_TEST(a_zero_is_never_present) {
  prepare("import", "fn f(n: Int): Int = n + 1;");
  Step *sum = nth(STEP_PRIMITIVE, 0);
  make_unset(step_at(sum->operands.items[1]));
  sum->kind = STEP_PRESENT;
  sum->operands = (Numbers){.items = &sum->operands.items[1], .count = 1};
  EXPECT("taken as present");
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, free_all);
  tcase_add_test(tests, a_slot_is_present_only_in_its_members);
  tcase_add_test(tests, a_member_must_list_what_it_takes);
  tcase_add_test(tests, a_jump_gives_its_member_every_slot);
  tcase_add_test(tests, a_slot_is_kept_only_by_a_member_that_has_it);
  tcase_add_test(tests, a_jump_names_its_member);
  tcase_add_test(tests, a_call_gives_its_member_every_slot);
  tcase_add_test(tests, a_variable_starts_from_its_own_slot);
  tcase_add_test(tests, an_inlined_loop_starts_with_every_slot);
  tcase_add_test(tests, a_slot_has_one_variable);
  tcase_add_test(tests, a_tuple_holds_every_slot_of_its_member);
  tcase_add_test(tests, only_a_common_slot_is_read_as_set);
  tcase_add_test(tests, a_function_value_is_present_where_it_has_an_arity);
  tcase_add_test(tests, a_zero_is_never_present);
}

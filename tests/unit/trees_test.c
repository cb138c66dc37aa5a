// The check of trees confirms the facts that the pass states, and refuses each kind of wrong one.
#include "backend/code/import.h"
#include "backend/passes/passes.h"
#include "backend/passes/trees/facts.h"
#include "tests/unit/specialize.h"
#include "tests/unit/suite.h"

static Arena arena;
static Bundle bundle;
static Program program;
static Module module;
static Forest forest;
static TreeFacts all;
static uint32_t subject; // The contract of `f`.

// All are recursive, so none is inlined.
static const char common[] =
    "type T = Leaf | Fork(T, Int, T);"
    "fn make(n: Int): T = if n == 0 then Leaf else { let t = make(n - 1); if n > 5 then t else Fork(t, n, Leaf) };"
    "fn bump(t: T): T = match t { Fork(l, x, r) => { let s = bump(l); Fork(s, x + size(s), r) }, _ => Leaf };"
    "fn size(t: T): Int = match t { Fork(l, x, r) => size(l) + size(r) + x, _ => 0 };"
    "fn hold(r: Ref(T), n: Int, t: T): Int = if n == 0 then { Ref.set(t, r); 0 } else 1 + hold(r, n - 1, t);"
    "fn same(n: Int, t: T): T = if n == 0 then t else { let s = same(n - 1, t); if n > 5 then s else t };"
    "fn g(n: Int): Int = size(bump(make(n))) + size(bump(same(n, make(n))));";

static void free_all(void) {
  module_free(&module);
  arena_free(&arena);
}

static uint32_t contract_of(const char *name, uint64_t given) {
  for (uint32_t i = 0; i < all.contracts.count; i++) {
    const TreeContract *contract = &all.contracts.items[i];
    if (text_is(module_routine(&module, contract->routine)->name, name) && contract->given == given)
      return i;
  }
  ck_abort_msg("no such contract of %s", name);
  return NONE;
}

static const char *verdict(uint32_t contract) {
  const char *rule = check_trees(&arena, &module, &all, contract).rule;
  return rule != NULL ? rule : "confirmed";
}

static void prepare(const char *declarations) {
  const Text source = text_format(&arena, "%s %s fn main(): Int = length([f]) + length([g]);", common, declarations);
  bundle = specialize_source(&arena, source.bytes);
  program = bundle_link(&arena, &bundle);
  module = import_program(&arena, &program, (BackendOptions){.dump = "explode"});
  for (uint32_t i = 0; i < module.live.count; i++)
    module_routine(&module, module.live.items[i])->pinned = true;
  ck_assert_int_eq(passes_run(&module, &(Buffer){.arena = &arena}), PASSES_DUMPED);
  ck_assert(forest_start(&forest, &module, &arena));
  all = forest_find_facts(&forest);
  for (uint32_t i = 0; i < all.contracts.count; i++) {
    ck_assert(!forest.versions.items[i]->is_refused);
    ck_assert_str_eq(verdict(i), "confirmed");
  }
  subject = contract_of("f", 0);
}

// The first step of that kind that gives a tree with a node.
static uint32_t first(StepKind kind) {
  const Steps steps = module_routine(&module, all.contracts.items[subject].routine)->steps;
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == kind && all.is_tree[steps.items[i].type] && !step_is_immediate(&steps.items[i]))
      return i;
  ck_abort_msg("no such %s", step_traits[kind].name);
  return NONE;
}

static TreeFact *fact(uint32_t position) {
  return &all.contracts.items[subject].facts[position];
}

// Claims that every call of `bump` gives its tree.
static void give_to_bump(void) {
  const uint32_t lending = contract_of("bump", 0), giving = contract_of("bump", 1);
  for (uint32_t i = 0; i < module_routine(&module, all.contracts.items[subject].routine)->steps.count; i++)
    if (fact(i)->callee == lending)
      fact(i)->callee = giving;
}

#define EXPECT(rule) ck_assert_msg(strstr(verdict(subject), rule) != NULL, "%s", verdict(subject))

static const struct {
  const char *body, *rule;
} NOT_TO_BE_GIVEN[] = {
    {"size(bump(lent))", "not owned is given"},
    {"size(bump(Ref.get(r)))", "not owned is given"},
    {"size(bump(same(n, lent)))", "not owned is given"},
    {"{ let t = make(n); size(bump(Fork(t, n, t))) }", "not owned is given"},
    {"{ let t = make(n); size(bump(t)) + size(t) }", "used after"},
    {"{ let t = make(n); match t { Fork(l, _, _) => size(bump(t)) + size(l), _ => 0 } }", "used after"},
    {"{ let t = make(n); match t { Fork(l, _, _) => size(bump(l)) + size(t), _ => 0 } }", "used after"},
    {"{ let t = make(n); let s = same(n, t); size(bump(t)) + size(s) }", "used after"},
    {"{ let t = make(n); var k = 0; for _ in 0..n { k += size(bump(t)); } k }", "used after"},
    {"{ let t = make(n); Ref.set(t, r); size(bump(t)) }", "kept elsewhere"},
    {"{ let t = make(n); hold(r, n, t) + size(bump(t)) }", "kept elsewhere"},
    {"{ let t = make(n); if n > 3 then Ref.set(t, r); size(bump(t)) }", "kept elsewhere"},
    {"{ let t = make(n); let k = use(fn(i) => size(t) + i); k + size(bump(t)) }", "kept elsewhere"},
};

START_TEST(a_tree_that_something_else_sees_is_not_given) {
  const char *head = "fn f(n: Int, lent: T, r: Ref(T), use: (Int -> Int) -> Int): Int";
  prepare(text_format(&arena, "%s = %s;", head, NOT_TO_BE_GIVEN[_i].body).bytes);
  give_to_bump();
  EXPECT(NOT_TO_BE_GIVEN[_i].rule);
}
END_TEST

static const struct {
  const char *source;
  StepKind kind;
  const char *rule;
} NOT_OWNED[] = {
    {"fn f(t: T): Int = size(t);", STEP_PARAMETER, "may be shared"},
    {"fn f(t: T): Int = match t { Fork(l, _, _) => size(l), _ => 0 };", STEP_FIELD, "may be shared"},
    {"fn f(n: Int): Int = n + size(Fork(Leaf, 1, Leaf));", STEP_CONSTRUCT, "may be shared"},
    {"fn f(n: Int): T = { let t = make(n); Fork(t, n, t) };", STEP_CONSTRUCT, "used after"},
    {"fn f(t: T): Int = size(same(3, t));", STEP_CALL, "shared result"},
    {"fn f(n: Int, t: T): T = if n == 0 then t else f(n - 1, bump(t));", STEP_VARIABLE, "not owned is given"},
};

START_TEST(a_tree_that_may_be_shared_is_not_owned) {
  prepare(NOT_OWNED[_i].source);
  fact(first(NOT_OWNED[_i].kind))->is_owned = true;
  EXPECT(NOT_OWNED[_i].rule);
}
END_TEST

START_TEST(a_contract_is_kept) {
  prepare("fn f(r: Ref(T), t: T): T = { Ref.set(t, r); t };");
  TreeContract *contract = &all.contracts.items[subject];
  contract->shares_result = false;
  EXPECT("not owned is given");
  contract->kept = 0;
  EXPECT("lent tree is kept");
  contract->facts = NULL;
  EXPECT("no facts");
}
END_TEST

START_TEST(a_call_relies_on_its_own_callee) {
  prepare("fn f(t: T): Int = size(same(3, t));");
  fact(first(STEP_CALL))->callee = contract_of("make", 0);
  EXPECT("wrong contract");
}
END_TEST

START_TEST(only_a_dead_node_is_written_over) {
  prepare("fn f(n: Int, lent: T): T = { let t = make(n); match t { Fork(l, _, _) => Fork(l, n, t), _ => lent } };");
  TreeFact *construct = fact(first(STEP_CONSTRUCT));
  construct->node = first(STEP_CALL);
  EXPECT("used after");
  construct->node = first(STEP_PARAMETER);
  EXPECT("not owned is written over");
  construct->node = SPARE_NODE;
  EXPECT("spent twice");
}
END_TEST

START_TEST(every_field_that_changes_is_written) {
  prepare("fn f(t: T): T = t;");
  subject = contract_of("bump", 1);
  fact(first(STEP_CONSTRUCT))->unchanged |= 1;
  EXPECT("not written");
}
END_TEST

START_TEST(a_cleared_link_is_written_again) {
  prepare("fn f(t: T): T = t;");
  subject = contract_of("bump", 1);
  fact(first(STEP_CALL))->clearings.items[0].links |= 4;
  EXPECT("not written");
}
END_TEST

START_TEST(a_cleared_node_is_not_read) {
  prepare("fn f(n: Int): Int = { let t = make(n); size(t) };");
  ARRAY_PUSH(&arena, &fact(first(STEP_CALL) + 1)->clearings, ((Clearing){first(STEP_CALL), 1}));
  EXPECT("used after");
}
END_TEST

START_TEST(a_refused_version_is_left_as_it_is) {
  prepare("fn f(t: T): T = t;");
  forest.versions.items[subject]->shares_result = false;
  forest_plan_again(&forest, contract_of("g", 0));
  all = forest_find_facts(&forest);
  ck_assert_ptr_null(all.contracts.items[subject].facts);
  EXPECT("confirmed");
  ck_assert_ptr_nonnull(all.contracts.items[contract_of("bump", 1)].facts);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, free_all);
  tcase_add_loop_test(tests, a_tree_that_something_else_sees_is_not_given, 0,
                      sizeof NOT_TO_BE_GIVEN / sizeof *NOT_TO_BE_GIVEN);
  tcase_add_loop_test(tests, a_tree_that_may_be_shared_is_not_owned, 0, sizeof NOT_OWNED / sizeof *NOT_OWNED);
  tcase_add_test(tests, a_contract_is_kept);
  tcase_add_test(tests, a_call_relies_on_its_own_callee);
  tcase_add_test(tests, only_a_dead_node_is_written_over);
  tcase_add_test(tests, every_field_that_changes_is_written);
  tcase_add_test(tests, a_cleared_link_is_written_again);
  tcase_add_test(tests, a_cleared_node_is_not_read);
  tcase_add_test(tests, a_refused_version_is_left_as_it_is);
}

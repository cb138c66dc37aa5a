#include "frontend/check/check.h"
#include "frontend/check/types/freeze.h"
#include "frontend/check/types/unify.h"
#include "tests/unit/suite.h"

#include <string.h>

enum { WIDE = 80000 };

typedef struct {
  Arena arena;
  Diagnostics diagnostics;
  CheckedProgram program;
} Run;

static void check_text(Run *run, Text source, RootsKind roots) {
  run->diagnostics = (Diagnostics){.arena = &run->arena};
  const FrontendInput input = {.path = TEXT("test.mc"), .contents = source, .roots = roots, .package = TEXT("p")};
  check_program(&run->arena, &input, &run->diagnostics, &run->program);
}

static void accept_text(Run *run, Text source) {
  check_text(run, source, ROOTS_NONE);
  ck_assert_msg(run->diagnostics.error_count == 0, "%s", run->diagnostics.list.items[0].message.bytes);
}

// The only report, which must have this code.
static const Diagnostic *refuse_text(Run *run, Text source, const char *code) {
  check_text(run, source, ROOTS_NONE);
  ck_assert_uint_eq(run->diagnostics.list.count, 1);
  ck_assert_str_eq(run->diagnostics.list.items[0].code, code);
  return &run->diagnostics.list.items[0];
}

static const Function *function_named(const Run *run, const char *name) {
  for (uint32_t i = 0; i < run->program.functions.count; i++)
    if (text_is(run->program.functions.items[i]->name, name))
      return run->program.functions.items[i];
  ck_abort_msg("no function %s", name);
  return NULL;
}

// Adds `pattern` for each number below `count`, with the number for each `#` and its successor for each `@`.
static void repeat(Buffer *source, const char *pattern, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    for (const char *at = pattern; *at != '\0'; at++)
      if (*at == '#' || *at == '@')
        buffer_add_number(source, i + (*at == '@'));
      else
        buffer_add_byte(source, *at);
}

// ---- The library

START_TEST(the_whole_library_checks) {
  Run run = {.diagnostics = {.arena = &run.arena}};
  check_whole_library(&run.arena, &run.diagnostics, &run.program);
  ck_assert_msg(run.diagnostics.list.count == 0, "%s", run.diagnostics.list.items[0].message.bytes);
  for (uint32_t i = 0; i < run.program.functions.count; i++) {
    const Function *function = run.program.functions.items[i];
    ck_assert(function->body != NULL || function->kind == FUNCTION_PRIMITIVE || function->kind == FUNCTION_EXTERN);
  }
  ck_assert_ptr_nonnull(function_named(&run, "Map.insert")->body);
  arena_free(&run.arena);
}
END_TEST

START_TEST(the_library_is_read_only_as_far_as_it_is_used) {
  Run run = {0};
  accept_text(&run, TEXT("fn f(): List(Int) = reverse([Char.code('a')]);"));
  ck_assert_uint_eq(run.diagnostics.files.count, 3);
  ck_assert(text_is(run.diagnostics.files.items[2].name, "<library>/Char.mc"));
  ck_assert_ptr_nonnull(function_named(&run, "Prelude.reverse")->body);
  ck_assert_ptr_null(function_named(&run, "Prelude.map")->body);
  arena_free(&run.arena);
}
END_TEST

// ---- The typed tree

START_TEST(a_use_has_its_arguments_rows_and_holes) {
  Run run = {0};
  accept_text(&run, TEXT("fn g(x: a, ys: List(b)): Int where Ord(a) = 0; fn f(): Int = g(1.0, []);"));
  const Use *use = function_named(&run, "f")->body->postfix.head->use;
  ck_assert_uint_eq(use->arguments.count, 2);
  ck_assert_uint_eq(use->arguments.items[0], CORE_FLOAT);
  ck_assert_uint_eq(use->arguments.items[1], CORE_UNIT);
  ck_assert_uint_eq(use->defaulted.count, 1);
  ck_assert_uint_eq(use->defaulted.items[0], 1);
  ck_assert_uint_eq(use->rows.count, 2);
  const CoreRow equality = run.program.rows.items[use->rows.items[1]];
  ck_assert_uint_eq(equality.type, CORE_FLOAT);
  ck_assert_uint_eq(run.program.impls.items[equality.index].trait, run.program.prelude.eq);
  arena_free(&run.arena);
}
END_TEST

START_TEST(a_generalized_let_extends_the_enclosing_scope) {
  Run run = {0};
  accept_text(&run, TEXT("fn f(v: a): (a, Int) where Eq(a) = { let g = fn(y) => (v, y); g(1) };"));
  const Function *outer = function_named(&run, "f");
  const CoreScope scope = run.program.scopes.items[outer->body->block.items[0].functions[0].scope];
  ck_assert_uint_eq(scope.parent, outer->scope);
  ck_assert_uint_eq(scope.variables.count, 2);
  ck_assert_uint_eq(scope.bounds.count, 1);
  const Use *use = outer->body->block.result->postfix.head->use;
  ck_assert_uint_eq(run.program.types.items[use->arguments.items[0]].kind, CORE_VARIABLE);
  ck_assert_uint_eq(use->arguments.items[1], CORE_INT);
  ck_assert_uint_eq(run.program.rows.items[use->rows.items[0]].kind, CORE_ROW_BOUND);
  arena_free(&run.arena);
}
END_TEST

START_TEST(a_package_exports_its_ground_public_functions) {
  Run run = {0};
  check_text(&run, TEXT("pub fn same(x: a): a = x; pub let n = 1; fn own(): Int = 1; pub fn one(): Int = 1;"),
             ROOTS_PACKAGE);
  ck_assert_uint_eq(run.program.roots.functions.count, 1);
  ck_assert(text_is(run.program.functions.items[run.program.roots.functions.items[0]]->name, "one"));
  arena_free(&run.arena);
}
END_TEST

// ---- Reports

START_TEST(conflicting_evidence_points_at_both_places) {
  Run run = {0};
  const Diagnostic *report = refuse_text(&run, TEXT("fn f(): Int = min(\n1,\ntrue);"), "B017");
  ck_assert_uint_eq(report->notes.count, 2);
  ck_assert_uint_eq(report->notes.items[0].place.line, 2);
  ck_assert_uint_eq(report->notes.items[1].place.line, 3);
  arena_free(&run.arena);
}
END_TEST

static const char *const WITHOUT_HINT[] = {
    "fn f(): Int = take;",
    "fn f(): Int -> Int = take(1);",
    "fn g(a: Int, b: Int, c: Int): Int = a; fn f(): Int = g(1)(2);",
    "fn f(): Int = 1 |> take;",
    "fn f(): Int = { let g = fn(a: Int, b: Int) => a; g(1) };",
};

START_TEST(the_hint_is_for_one_call_of_a_named_function) {
  Run run = {0};
  ck_assert_ptr_null(strstr(refuse_text(&run, text_of(WITHOUT_HINT[_i]), "E_TYPE")->message.bytes, "missing"));
  arena_free(&run.arena);
}
END_TEST

static const struct {
  const char *source, *code;
} ONE_FAULT[] = {
    {"fn f(): Text = show(nope.x + 1);", "E_UNBOUND"},
    {"fn g(x: Nope): Int = 0; fn f(): Text = show(g([]));", "E_UNBOUND"},
    {"type T = T(Nope); fn f(t: T): Bool = match t { T(1) => t == t };", "E_UNBOUND"},
    {"let a = nope; let b = [a]; fn f(): List(Int) = b;", "E_UNBOUND"},
    {"let a = [b, true + 1]; let b = 1;", "E_TYPE"},
    {"fn f(): Float = 1.0 % 2.0;", "E_TYPE"},
    {"fn f(): Int = if true then 1;", "E_TYPE"},
    {"type T = A( | B; fn f(): T = B;", "E_SYNTAX"},
    {"import L from \"absent.mc\"; fn f(x: L.T): Int = L.g(L.A);", "E_IMPORT"},
    {"trait T { fn m(x: Self): Int; } impl T for List(Int) {} fn f(): Int = m([1]);", "E_TRAIT"},
};

START_TEST(one_fault_gives_one_report) {
  Run run = {0};
  refuse_text(&run, text_of(ONE_FAULT[_i].source), ONE_FAULT[_i].code);
  arena_free(&run.arena);
}
END_TEST

START_TEST(a_discarded_result_is_a_warning) {
  Run run = {0};
  refuse_text(&run, TEXT("fn r(): Result(Int, Text) = Ok(1); fn f(): Unit = { r(); let _ = r(); IO.readLine(); };"),
              "W_UNUSED_RESULT");
  ck_assert_uint_eq(run.diagnostics.error_count, 0);
  ck_assert_ptr_nonnull(function_named(&run, "f")->body);
  arena_free(&run.arena);
}
END_TEST

START_TEST(a_printed_type_is_cut) {
  Run run = {0};
  Buffer source = {.arena = &run.arena};
  buffer_add_string(&source, "fn d(x: a): (a, a) = (x, x); fn f(): Int = { let v = 1");
  repeat(&source, " |> d", 60);
  buffer_add_string(&source, "; v };");
  const Text message = refuse_text(&run, buffer_text(&source), "E_TYPE")->message;
  ck_assert_uint_lt(message.length, 600);
  ck_assert_ptr_nonnull(strstr(message.bytes, "..."));
  arena_free(&run.arena);
}
END_TEST

// ---- Size

// Each is a head, a part that is repeated, a middle, a second such part, and a tail. A pass that recursed along one of
// them would overflow the stack, and a quadratic one would not end.
static const char *const LONG[][5] = {
    {"fn f(", "p#: a, ", "): a = p0; fn g(): Int = { ", "let h = id(f(#)); ", "0 };"},
    {"fn f(", "p#: a#, ", "): a0 = p0; fn g(): Int = id(f)", "(#)", ";"},
    {"fn g(): Int = { let f = (fn(", "p#, ", ") => p0)", " |> id", "; 0 };"},
    {"fn g(): Int = (1", " |> const", ")", "(#)", ";"},
    {"fn g(): Int = { let f0 = fn(x) => x; ", "let f@ = fn(x) => f#(x); ", "", "", "0 };"},
    {"", "let c# = c@ + 1; ", "let c80000 = 0;", "", ""},
    {"", "alias A# = A@; ", "alias A80000 = Int;", "", ""},
    {"", "type T#(a) = A#(T@(a)); ", "type T80000(a) = Z; fn f(t: T0(Int)): Bool = t == t;", "", ""},
};

START_TEST(length_is_not_nesting) {
  Run run = {0};
  Buffer source = {.arena = &run.arena};
  for (uint32_t i = 0; i < 5; i++)
    repeat(&source, LONG[_i][i], i % 2 == 0 ? 1 : WIDE);
  accept_text(&run, buffer_text(&source));
  arena_free(&run.arena);
}
END_TEST

static Text nested_lists(Arena *arena, uint32_t depth) {
  Buffer source = {.arena = arena};
  buffer_add_string(&source, "fn f(): Unit = { let v0 = 1; ");
  repeat(&source, "let v@ = [v#]; ", depth);
  buffer_add_string(&source, "};");
  return buffer_text(&source);
}

START_TEST(inferred_types_nest_to_the_limit) {
  Run run = {0};
  accept_text(&run, nested_lists(&run.arena, 1000));
  refuse_text(&run, nested_lists(&run.arena, 1001), "E_LIMIT");
  refuse_text(&run, nested_lists(&run.arena, WIDE), "E_LIMIT");
  arena_free(&run.arena);
}
END_TEST

START_TEST(an_arrow_that_doubles_passes_a_limit) {
  Run run = {0};
  Buffer source = {.arena = &run.arena};
  buffer_add_string(&source, "fn grow(): Unit = { let f0 = fn(x) => fn(y: Int) => x; ");
  repeat(&source, "let f@ = fn(x) => f#(f#(x)); ", 60);
  buffer_add_string(&source, "};");
  ck_assert_ptr_nonnull(strstr(refuse_text(&run, buffer_text(&source), "E_LIMIT")->message.bytes, "`grow`"));
  arena_free(&run.arena);
}
END_TEST

// ---- Terms

START_TEST(ranks_catch_cycles_and_escapes) {
  Arena arena = {0};
  TypeTable types;
  type_table_start(&types, &arena);
  Terms terms = {.types = &types};
  terms_forget(&terms);
  Unification unification = {.terms = &terms};
  Term *old = term_unknown(&terms);
  Term *rigid = term_rigid(&terms, TEXT("b"));
  Term *young = term_unknown(&terms);
  ck_assert_int_eq(term_unify(&unification, old, term_applied_to(&terms, CORE_VEC, 0, young)), UNIFY_AGREED);
  ck_assert_int_eq(term_unify(&unification, young, term_arrow(&terms, old, old)), UNIFY_INFINITE);
  ck_assert_int_eq(term_unify(&unification, young, rigid), UNIFY_ESCAPE);
  Freezer freezer = freezer_start(&terms, 0);
  const uint32_t frozen = term_freeze(&freezer, old);
  ck_assert_uint_eq(frozen, type_make(&types, CORE_VEC, 0, (const uint32_t[]){CORE_UNIT}, 1));
  ck_assert(term_find(old)->has_hole);
  arena_free(&terms.scratch);
  arena_free(&arena);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_test(tests, the_whole_library_checks);
  tcase_add_test(tests, the_library_is_read_only_as_far_as_it_is_used);
  tcase_add_test(tests, a_use_has_its_arguments_rows_and_holes);
  tcase_add_test(tests, a_generalized_let_extends_the_enclosing_scope);
  tcase_add_test(tests, a_package_exports_its_ground_public_functions);
  tcase_add_test(tests, conflicting_evidence_points_at_both_places);
  tcase_add_loop_test(tests, the_hint_is_for_one_call_of_a_named_function, 0,
                      sizeof WITHOUT_HINT / sizeof *WITHOUT_HINT);
  tcase_add_loop_test(tests, one_fault_gives_one_report, 0, sizeof ONE_FAULT / sizeof *ONE_FAULT);
  tcase_add_test(tests, a_discarded_result_is_a_warning);
  tcase_add_test(tests, a_printed_type_is_cut);
  tcase_add_loop_test(tests, length_is_not_nesting, 0, sizeof LONG / sizeof *LONG);
  tcase_add_test(tests, inferred_types_nest_to_the_limit);
  tcase_add_test(tests, an_arrow_that_doubles_passes_a_limit);
  tcase_add_test(tests, ranks_catch_cycles_and_escapes);
}

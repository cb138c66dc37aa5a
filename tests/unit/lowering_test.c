// The shape of the Core that lowering gives, its behaviour at size, and pruning.
#include "frontend/core/prune.h"
#include "frontend/frontend.h"
#include "tests/unit/suite.h"

static Arena arena;
static Diagnostics diagnostics;
static Core core;

static void free_arena(void) {
  arena_free(&arena);
}

// Returns the code of the first error, or "".
static const char *compile(Text source) {
  diagnostics = (Diagnostics){.arena = &arena};
  const FrontendInput input = {.path = TEXT("main.mc"), .contents = source, .roots = ROOTS_NONE};
  return frontend_compile(&arena, &input, &diagnostics, &core) ? "" : diagnostics.list.items[0].code;
}

static void accept(Text source) {
  if (*compile(source) != '\0')
    ck_abort_msg("%s: %.*s", diagnostics.list.items[0].code, TEXT_ARGUMENTS(diagnostics.list.items[0].message));
}

static uint32_t find(const char *name) {
  for (uint32_t i = 0; i < core.definitions.count; i++)
    if (text_is(core.definitions.items[i].name, name))
      return i;
  return NONE;
}

static const CoreDefinition *definition(const char *name) {
  ck_assert_msg(find(name) != NONE, "no definition %s", name);
  return &core.definitions.items[find(name)];
}

// The body's operations, with a space after each.
static const char *outline(const char *name) {
  Buffer text = {.arena = &arena};
  const Body body = definition(name)->body;
  for (uint32_t i = 0; i < body.count; i++)
    buffer_format(&text, "%.*s ", TEXT_ARGUMENTS(node_operation_name(body.items[i].operation)));
  return buffer_text(&text).bytes;
}

static uint32_t nesting(const char *name) {
  const Body body = definition(name)->body;
  uint32_t depth = 0, deepest = 0;
  for (uint32_t i = 0; i < body.count; i++) {
    const Operation operation = body.items[i].operation;
    depth += operation == NODE_BLOCK || operation == NODE_SWITCH;
    depth -= operation == NODE_JOIN || operation == NODE_OTHERWISE || operation == NODE_END;
    deepest = depth > deepest ? depth : deepest;
  }
  return deepest;
}

// Nodes and operands, in all.
static size_t core_size(void) {
  size_t size = 0;
  for (uint32_t i = 0; i < core.definitions.count; i++)
    for (uint32_t j = 0; j < core.definitions.items[i].body.count; j++)
      size += 1 + core.definitions.items[i].body.items[j].operands.count;
  return size;
}

// Adds `piece` for each number below `count`, with that number for each `@` and the next for each `$`.
static void repeat(Buffer *source, const char *piece, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    for (const char *at = piece; *at != '\0'; at++)
      if (*at == '@' || *at == '$')
        buffer_add_number(source, i + (*at == '$'));
      else
        buffer_add_byte(source, *at);
}

static const struct {
  const char *source, *outline;
} shapes[] = {
    {"fn f(xs: List(a)): Int = match xs { Nil => 0, Cons(_, t) => 1 + f(t) };",
     "param switch case literal return case field literal call primitive return end "},
    // No tuple is built.
    {"fn f(a: Bool, b: Bool): Bool = match (a, b) { (true, x) => x, (false, _) => a };",
     "param param switch case return case return end "},
    // No Bool is built.
    {"fn f(a: Bool, b: Bool): Bool = if a && !b then a else b;",
     "param param block switch case exit otherwise switch case exit otherwise return join return "},
    {"fn f(a: Bool): Bool = a || (a |> f);", "param switch case construct return otherwise call return "},
    {"fn f(g: Int -> Int -> Int, x: Int): Int = g(x, x + 1);", "param param literal primitive apply apply return "},
    {"fn f(g: Int -> Int -> Int, x: Int): Int = g(x, 1 / x);", "param param apply literal primitive apply return "},
    {"fn f(x: Int): Int = { fn go(a) = fn(b) => a + b; go(x)(x) };", "param call return "},
    {"fn f(t: Text, n: Int): Text = t ++ \"${n}${t}\" ++ t;", "param param primitive primitive return "},
    {"fn f(x: Int): List(Int) = [x, x, x];", "param list return "},
    {"fn f(): Int = crash(\"no\");", "literal primitive return "},
};

START_TEST(a_body_has_only_the_nodes_it_needs) {
  accept(text_of(shapes[_i].source));
  ck_assert_str_eq(outline("f"), shapes[_i].outline);
}
END_TEST

START_TEST(nodes_keep_places_and_names) {
  accept(TEXT("fn f(x: Int): Int = {\n  let half = x / 2;\n  half\n};"));
  const NodeSource *sources = definition("f")->sources;
  ck_assert(text_is(sources[0].name, "x") && text_is(sources[2].name, "half"));
  ck_assert_uint_eq(sources[2].line, 2);
  ck_assert_uint_eq(sources[2].column, 16);
}
END_TEST

START_TEST(adjacent_functions_share_captures_only_if_recursive) {
  accept(TEXT("fn f(a: Int, b: Int, c: Int): Int = {\n"
              "  fn even(n: Int): Int = odd(n + a); fn odd(n: Int): Int = even(n + b); fn other(n: Int): Int = c;\n"
              "  even(other(0)) };"));
  ck_assert_uint_eq(body_arity(definition("f.even")->body), 3);
  ck_assert_uint_eq(body_arity(definition("f.odd")->body), 3);
  ck_assert_uint_eq(body_arity(definition("f.other")->body), 2);
}
END_TEST

START_TEST(a_recursive_function_boxes_more_than_eight_captures) {
  for (uint32_t count = 8; count <= 9; count++) {
    Buffer source = {.arena = &arena};
    repeat(&source, "fn f(", 1);
    repeat(&source, "p@: Int, ", count);
    repeat(&source, "): Int = { fn go(n: Int): Int = ", 1);
    repeat(&source, "p@ + ", count);
    repeat(&source, "go(n); go(0) };", 1);
    accept(buffer_text(&source));
    ck_assert_uint_eq(body_arity(definition("f.go")->body), count == 8 ? 9 : 2);
  }
}
END_TEST

START_TEST(let_bound_lambdas_share_a_definition) {
  accept(TEXT("fn f(a: Int, b: Int): Int = { let g = fn(x) => x + a; let h = fn(y) => y + b; g(h(0)) };"));
  ck_assert(find("f.g") != NONE && find("f.h") == NONE);
}
END_TEST

enum { LONG = 20000 };

// Each is a head, a piece to repeat, a middle, another piece, and a tail.
static const char *const long_shapes[][5] = {
    {"fn f(xs: List(Int)): Int = match xs { [", "x@, ", "] => ", "x@ + ", "0, _ => 0 };"},
    {"fn f(x: Int): Int = match (", "x, ", ") { (", "@, ", ") => 1, _ => 0 };"},
    {"fn f(x: Int, y: Int): Int = match (x, y) { ", "(@, _) => 1, (_, @) => 2, ", "", "", "_ => 0 };"},
    {"fn f(x: Int): Int = match x { ", "@ | -$ if x > 0 => x + 1, ", "", "", "_ => 0 };"},
    {"type R = R(", "f@: Bool, ", "); fn f(r: R): Int = match r { ", "R(f@: true, ..) => @, ", "_ => 0 };"},
    {"type V = ", "| C@(Int) ", "; fn f(v: V): Text = match (v, v < v) { ", "(C@(_), true) => \"\", ",
     "_ => show(v) };"},
    {"fn f(x: Int): Int = ", "if x == @ then 1 else ", "if ", "x > @ && ", "true then 1 else 0;"},
    {"fn f(x: Int): Int = { fn g0(): Int = 0; ", "let x@ = x + 1; fn g$(): Int = g@() + x@; ", "", "", "x };"},
};

START_TEST(length_costs_neither_nesting_nor_copies) {
  Buffer source = {.arena = &arena};
  for (uint32_t i = 0; i < 5; i++)
    repeat(&source, long_shapes[_i][i], i % 2 == 0 ? 1 : LONG);
  accept(buffer_text(&source));
  ck_assert_uint_lt(nesting("f"), 60);
  ck_assert_uint_lt(core_size(), 100 * (size_t)LONG);
}
END_TEST

START_TEST(nested_matches_stay_within_the_nesting_limit) {
  Buffer source = {.arena = &arena};
  repeat(&source, "fn f(xs: List(Int)): Int = ", 1);
  repeat(&source, "match xs { [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] => 1 + ", 900);
  repeat(&source, "0", 1);
  repeat(&source, ", _ => 0 }", 900);
  repeat(&source, ";", 1);
  accept(buffer_text(&source));
  ck_assert_uint_lt(nesting("f"), NODE_NESTING_LIMIT);
}
END_TEST

// The pigeonhole principle: the arms cover everything, and every search for the proof is exponential.
START_TEST(an_exponential_match_meets_a_limit) {
  enum { HOLES = 24, PIGEONS = HOLES + 1 };
  Buffer source = {.arena = &arena};
  repeat(&source, "type R = R(", 1);
  repeat(&source, "f@: Bool, ", HOLES * PIGEONS);
  repeat(&source, "); fn f(r: R): Int = match r {", 1);
  for (int pigeon = 0; pigeon < PIGEONS; pigeon++) {
    buffer_add_string(&source, "R(");
    for (int hole = 0; hole < HOLES; hole++)
      buffer_format(&source, "f%d: false, ", pigeon * HOLES + hole);
    buffer_add_string(&source, "..) => 0,\n");
    for (int other = 0; other < pigeon; other++)
      for (int hole = 0; hole < HOLES; hole++)
        buffer_format(&source, "R(f%d: true, f%d: true, ..) => 1,\n", other * HOLES + hole, pigeon * HOLES + hole);
  }
  buffer_add_string(&source, "};");
  ck_assert_str_eq(compile(buffer_text(&source)), "E_LIMIT");
}
END_TEST

START_TEST(pruning_keeps_what_is_reached_and_renumbers_it) {
  accept(TEXT("type Gone = Gone(Float); let gone = 1.5; fn unused(): Text = show(Gone(gone));\n"
              "let kept = 'k'; fn f(n: Int): Char = match n { 7 => kept, _ => f(7) };"));
  uint32_t root = find("f");
  core.roots.functions = (Numbers){&root, 1, 0};
  core = core_prune(&arena, &core);
  ck_assert_uint_eq(core.definitions.count, 2);
  ck_assert_uint_eq(core.data.count + core.impls.count + core.traits.count + core.rows.count, 0);
  ck_assert_uint_eq(core.files.count, 1);
  ck_assert_uint_eq(core.constants.count, 1);
  ck_assert_uint_eq(core.constants.items[0], find("kept"));
  ck_assert_uint_eq(core.literals.count, 2);
  const Node *nodes = definition("f")->body.items;
  ck_assert(nodes[2].operation == NODE_CASE && core.literals.items[nodes[2].index].bits == 7);
  ck_assert_uint_eq(core.uses.items[nodes[3].index].index, find("kept"));
  ck_assert_int_eq(core.types.items[nodes[3].type].kind, CORE_CHAR);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, free_arena);
  tcase_add_loop_test(tests, a_body_has_only_the_nodes_it_needs, 0, sizeof shapes / sizeof *shapes);
  tcase_add_test(tests, nodes_keep_places_and_names);
  tcase_add_test(tests, adjacent_functions_share_captures_only_if_recursive);
  tcase_add_test(tests, a_recursive_function_boxes_more_than_eight_captures);
  tcase_add_test(tests, let_bound_lambdas_share_a_definition);
  tcase_add_loop_test(tests, length_costs_neither_nesting_nor_copies, 0, sizeof long_shapes / sizeof *long_shapes);
  tcase_add_test(tests, nested_matches_stay_within_the_nesting_limit);
  tcase_add_test(tests, an_exponential_match_meets_a_limit);
  tcase_add_test(tests, pruning_keeps_what_is_reached_and_renumbers_it);
}

#include "frontend/syntax/comments.h"
#include "frontend/syntax/parser.h"
#include "tests/unit/suite.h"

#include <stdlib.h>

static Arena arena;
static Table names;
static Diagnostics diagnostics;

static void forget(void) {
  arena_free(&arena);
}

static SyntaxFile parse_bytes(Text source) {
  names = (Table){.arena = &arena};
  diagnostics = (Diagnostics){.arena = &arena};
  ARRAY_PUSH(&arena, &diagnostics.files, (SourceFile){.contents = source});
  return syntax_parse(&arena, &names, &diagnostics, 0);
}

static const Declaration *parse_one(const char *source) {
  const SyntaxFile file = parse_bytes(text_of(source));
  ck_assert_msg(file.whole, "%s", diagnostics.list.items[0].message.bytes);
  ck_assert_uint_eq(file.declarations.count, 1);
  return file.declarations.items[0];
}

// head, then `before` and `after` repeated around middle, then ";".
static const char *repeated(const char *const shape[4], uint32_t count) {
  Buffer source = {.arena = &arena};
  for (int part = 0; part < 4; part++)
    for (uint32_t i = 0; i < (part % 2 == 0 ? 1 : count); i++)
      buffer_add_string(&source, shape[part]);
  buffer_add_byte(&source, ';');
  return buffer_text(&source).bytes;
}

static void expect_error(uint32_t position, const char *code, uint32_t line, uint32_t column) {
  ck_assert_uint_gt(diagnostics.list.count, position);
  const Diagnostic *diagnostic = &diagnostics.list.items[position];
  ck_assert_str_eq(diagnostic->code, code);
  ck_assert_uint_eq(diagnostic->place.line, line);
  ck_assert_uint_eq(diagnostic->place.column, column);
}

START_TEST(operators_of_one_precedence_make_one_chain) {
  const Expression *sum = parse_one("let x = a + b * c - (d + e);")->constant.value;
  ck_assert_uint_eq(sum->chain.links.count, 2);
  ck_assert_int_eq(sum->chain.links.items[0].operand->chain.links.items[0].operation, OPERATOR_MULTIPLY);
  ck_assert_int_eq(sum->chain.links.items[1].operation, OPERATOR_SUBTRACT);
  ck_assert(sum->chain.links.items[1].operand->parenthesized);
  ck_assert_uint_eq(expression_width(sum), strlen("a + b * c - (d + e)"));
}
END_TEST

START_TEST(a_group_is_parameters_arguments_or_a_tuple) {
  const TypeSyntax *arrow = parse_one("alias T = (A, B) -> ((C, D)) -> P(a, b) c -> (E, F);")->alias.type;
  ck_assert_uint_eq(arrow->children.count, 5);
  ck_assert_int_eq(arrow->children.items[2]->kind, TYPE_SYNTAX_TUPLE);
  ck_assert_uint_eq(arrow->children.items[3]->children.count, 3);
  ck_assert_int_eq(arrow->children.items[4]->kind, TYPE_SYNTAX_TUPLE);
}
END_TEST

START_TEST(let_rec_takes_the_parameters_of_unparenthesized_lambdas) {
  const FunctionSyntax *function = parse_one("let rec f: T = fn(a, b) => fn(c) => (fn(d) => d);")->function;
  ck_assert_uint_eq(function->parameters.count, 3);
  ck_assert_int_eq(function->body->kind, EXPRESSION_LAMBDA);
}
END_TEST

static const char *const nestings[][4] = {
    {"let x = ", "(", "1", ")"},
    {"let x = ", "-", "a", ""},
    {"let x = ", "!", "a", ""},
    {"let x = ", "[", "1", "]"},
    {"let x = ", "{", "1", "}"},
    {"let x = ", "f(", "1", ")"},
    {"let x = ", "\"${", "1", "}\""},
    {"let x = ", "fn(a) => ", "a", ""},
    {"let x = ", "v[0] = ", "1", ""},
    {"let x = ", "if a then ", "1", ""},
    {"alias T = ", "L(", "a", ")"},
    {"graph g = ", "(", "a", ")"},
    {"let x = ", "{ fn f() = ", "1", "; }"},
    {"let x = ", "match a { _ => ", "1", "}"},
};

START_TEST(nesting_stops_at_the_limit) {
  parse_one(repeated(nestings[_i], SYNTAX_MAX_NESTING));
  const uint32_t depths[] = {SYNTAX_MAX_NESTING + 1, 200000};
  for (int i = 0; i < 2; i++) {
    parse_bytes(text_of(repeated(nestings[_i], depths[i])));
    ck_assert_uint_eq(diagnostics.list.count, 1);
    ck_assert_str_eq(diagnostics.list.items[0].code, "E_LIMIT");
  }
}
END_TEST

static const char *const lengths[][4] = {
    {"let x = ", "1 + ", "1", ""},         {"let x = a", " |> f", "", ""},
    {"let x = f", "(1)", "", ".a"},        {"let x = ", "if a then 1 else ", "2", ""},
    {"alias T = ", "A -> ", "B", ""},      {"let rec f: T = ", "fn(a) => ", "a", ""},
    {"graph g = ", "a => ", "a", " <> a"},
};

START_TEST(length_is_not_nesting) {
  parse_one(repeated(lengths[_i], 80000));
}
END_TEST

START_TEST(columns_count_scalars_and_leave_out_the_mark) {
  parse_bytes(TEXT("\xEF\xBB\xBFlet a = \"é😀\" @;\r\nlet b = '語' @;"));
  expect_error(0, "E_SYNTAX", 1, 14);
  expect_error(1, "E_SYNTAX", 2, 13);
}
END_TEST

START_TEST(other_encodings_are_named) {
  const Text sources[] = {TEXT("\xFF\xFEl\0e\0t\0"), TEXT("l\0e\0t\0"),    TEXT("// caf\xE9\n"),
                          TEXT("\"\xED\xA0\x80\""),  TEXT("\"\xC0\x80\""), TEXT("\"\xF4\x90\x80\x80\""),
                          TEXT("\"\xE2\x82")};
  for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
    ck_assert(!parse_bytes(sources[i]).whole);
    ck_assert_uint_eq(diagnostics.list.count, 1);
    ck_assert_ptr_nonnull(strstr(diagnostics.list.items[0].message.bytes, "UTF-8"));
  }
}
END_TEST

START_TEST(a_huge_file_is_refused_unread) {
  parse_bytes((Text){"", (size_t)SYNTAX_MAX_FILE_BYTES + 1});
  expect_error(0, "E_LIMIT", 1, 1);
}
END_TEST

START_TEST(each_broken_declaration_gives_one_error) {
  const SyntaxFile file = parse_bytes(TEXT("fn f(): Int = {\n  let a = (1;\n  let b = 2;\n  b\n};\n"
                                           "type T = A(;\n"
                                           "let c = 1\n"
                                           "impl S for T {\n  fn s(): Int = ;\n  fn t(): Int = 1;\n}\n"
                                           "let d = \"${(}\"; let e = 1;"));
  ck_assert_uint_eq(diagnostics.list.count, 5);
  expect_error(0, "E_SYNTAX", 2, 13);
  expect_error(2, "E_SYNTAX", 7, 10);
  const Declaration *function = file.declarations.items[0];
  const Expression *body = function->function->body;
  ck_assert(!function->broken && body->block.items.count == 2 && body->block.result->kind == EXPRESSION_VARIABLE);
  ck_assert_int_eq(body->block.items.items[0].let.value->kind, EXPRESSION_BROKEN);
}
END_TEST

START_TEST(phrases_have_spans_and_declarations_their_comments) {
  const SyntaxFile file = parse_bytes(TEXT("// Not this.\n\n// One,\n//  two.\npub fn f(\n[x]: List(a)): a = (g(x).);"
                                           " // Nor this.\nlet c = 1;"));
  const Declaration *first = file.declarations.items[0];
  const Parameter parameter = first->function->parameters.items[0];
  ck_assert(first->place.line == 5 && first->place.column == 1 && first->end.line == 6 && first->end.column == 28);
  ck_assert(parameter.pattern->end.column == 4 && parameter.type->end.column == 13);
  const Expression *subject = first->function->body->operand;
  ck_assert(first->function->body->kind == EXPRESSION_BROKEN && subject->place.column == 21 &&
            subject->end.column == 25);
  ck_assert_uint_eq(file.comments.count, 4);
  ck_assert_str_eq(comments_above(&arena, &file, 5).bytes, "One,\n two.");
  ck_assert_uint_eq(comments_above(&arena, &file, 7).length, 0);
}
END_TEST

// Each prefix is copied to memory of its own size, so that a sanitizer sees a read past its end.
START_TEST(a_file_may_end_anywhere) {
  const Text source =
      TEXT("fn f(P(x: [a, ..b], ..): A.B(c) -> d) = match -0x1f + 2.5e-3 { '\\u{e9}' if !c => \"é\\n${v[0].y}$\" };");
  for (size_t length = 1; length < source.length; length++) {
    char *copy = memcpy(malloc(length), source.bytes, length);
    ck_assert(!parse_bytes((Text){copy, length}).whole);
    ck_assert_uint_eq(diagnostics.list.count, 1);
    free(copy);
  }
  parse_one(source.bytes);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, forget);
  tcase_add_test(tests, operators_of_one_precedence_make_one_chain);
  tcase_add_test(tests, a_group_is_parameters_arguments_or_a_tuple);
  tcase_add_test(tests, let_rec_takes_the_parameters_of_unparenthesized_lambdas);
  tcase_add_loop_test(tests, nesting_stops_at_the_limit, 0, sizeof nestings / sizeof *nestings);
  tcase_add_loop_test(tests, length_is_not_nesting, 0, sizeof lengths / sizeof *lengths);
  tcase_add_test(tests, columns_count_scalars_and_leave_out_the_mark);
  tcase_add_test(tests, other_encodings_are_named);
  tcase_add_test(tests, a_huge_file_is_refused_unread);
  tcase_add_test(tests, each_broken_declaration_gives_one_error);
  tcase_add_test(tests, phrases_have_spans_and_declarations_their_comments);
  tcase_add_test(tests, a_file_may_end_anywhere);
}

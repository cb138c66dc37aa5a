// How types are held, how text is escaped, and what the emitted Go does and does not contain.
#include "backend/backend.h"
#include "backend/code/import.h"
#include "backend/go/file.h"
#include "tests/unit/specialize.h"
#include "tests/unit/suite.h"

static Arena arena;
static Bundle bundle;
static Program program;

static void free_arena(void) {
  arena_free(&arena);
}

static void link_source(const char *source) {
  bundle = specialize_source(&arena, source);
  program = bundle_link(&arena, &bundle);
}

static const char *emit(const char *source) {
  link_source(source);
  Buffer out = {.arena = &arena};
  ck_assert(backend_emit(&out, &program, &(GoSignatures){0}, (BackendOptions){.checks_each_pass = true}));
  return buffer_text(&out).bytes;
}

// The first data type of that name.
static Type type_named(const char *name) {
  Module module = import_program(&arena, &program, (BackendOptions){0});
  module_free(&module);
  for (uint32_t i = 0; i < program.types.count; i++)
    if (module_type(&module, i)->names != NULL && text_is(module_type(&module, i)->names->name, name))
      return *module_type(&module, i);
  ck_abort_msg("no type %s", name);
  return (Type){0};
}

START_TEST(shapes_follow_size_and_recursion) {
  link_source("type Color = Red | Green; type Point = Point(Int, Int); type Maybe = No | Yes(Point);"
              "type Value = I(Int) | F(Float) | S(Text); type Large = Large(Text, Text, Text, Text, Text, Text, Text);"
              "type Chain = End | Link(Rose, Chain); type Rose = Rose(Int, Chain); type Term = One | Neg(Term) | "
              "Sum(Term, Term);"
              "fn main(): Int = Vec.length((Vec.new() : Vec((Color, Maybe, Value, Large, Rose, Term))));");
  ck_assert_int_eq(type_named("Color").shape, SHAPE_ENUM);
  ck_assert_int_eq(type_named("Point").shape, SHAPE_STRUCT);
  ck_assert_int_eq(type_named("Maybe").shape, SHAPE_UNION);
  ck_assert(!type_named("Maybe").is_packed);
  ck_assert(type_named("Value").is_packed);
  ck_assert_uint_eq(type_named("Value").words, 3);
  ck_assert_int_eq(type_named("Large").shape, SHAPE_POINTER);
  ck_assert_int_eq(type_named("Chain").shape, SHAPE_POINTER);
  ck_assert_int_eq(type_named("Rose").shape, SHAPE_STRUCT);
  ck_assert_int_eq(type_named("Term").shape, SHAPE_TAGGED);
}
END_TEST

START_TEST(a_recursive_sum_boxes_only_its_large_constructors) {
  link_source("type Value = Whole(Int) | Closure(Text, Text, List(Value));"
              "type Token = Number(Int) | Word(Text, Text, List(Int));"
              "fn main(): Int = Vec.length((Vec.new() : Vec((Value, Token))));");
  const Type value = type_named("Value"), token = type_named("Token");
  ck_assert_uint_eq(value.words, 2);
  ck_assert(value.shape == SHAPE_UNION && !type_has_tag(&value));
  ck_assert_uint_eq(token.constructors.items[1].box, NONE);
}
END_TEST

START_TEST(any_bytes_stay_text) {
  const Text bytes = TEXT("1a\"\\\n\0\xff\xc3\xa9\xef\xbb\xbf:2 */`");
  Buffer string = {.arena = &arena}, remark = string, word = string, nothing = string;
  go_add_string(&string, bytes);
  go_add_remark(&remark, bytes);
  go_add_word(&word, bytes, "x");
  go_add_word(&nothing, TEXT("_9"), "x");
  ck_assert_str_eq(buffer_text(&string).bytes, "\"1a\\\"\\\\\\n\\x00\\xff\xc3\xa9\\xef\\xbb\\xbf:2 */`\"");
  ck_assert_str_eq(buffer_text(&remark).bytes, "1a\"____\xc3\xa9____2 */_");
  ck_assert_str_eq(buffer_text(&word).bytes, "a_2");
  ck_assert_str_eq(buffer_text(&nothing).bytes, "x");
}
END_TEST

START_TEST(the_runtime_brings_what_it_mentions) {
  Runtime runtime = runtime_load(&arena, &(Program){0}, &(BackendOptions){0});
  runtime_use(&runtime, TEXT("printText(\"readLine\") // readFile\nx.readStdin"));
  ck_assert(runtime_is_used(&runtime, TEXT("outputBuffer")) && runtime_is_used(&runtime, TEXT("os")));
  ck_assert(!runtime_is_used(&runtime, TEXT("readLine")) && !runtime_is_used(&runtime, TEXT("readFile")));
  ck_assert(!runtime_is_used(&runtime, TEXT("readStdin")));
}
END_TEST

START_TEST(a_trivial_program_imports_little) {
  ck_assert_ptr_null(strstr(emit("fn main(): Unit = ();"), "import"));
  ck_assert_ptr_nonnull(strstr(emit("fn main(): Text = \"hi\";"), "import (\n\t\"os\"\n)"));
}
END_TEST

START_TEST(known_callbacks_leave_no_function_values) {
  const char *go =
      emit("fn main(): Int = { let k = length(IO.args()); range(0, k) |> map(fn(x) => x + k) |> fold(max, 0) };");
  ck_assert_ptr_null(strstr(go, "func("));
}
END_TEST

START_TEST(one_arity_is_a_plain_func) {
  const char *go = emit("fn main(): Int = sum(map(fn(f) => f(1, length(IO.args())), [min, max]));");
  ck_assert_ptr_nonnull(strstr(go, " func(int64, int64) int64\n"));
  ck_assert_ptr_null(strstr(go, "takes1"));
}
END_TEST

START_TEST(a_generic_comparison_is_an_operator) {
  const char *go = emit("fn least(x: a, y: a): a where Ord(a) = if x < y then x else y;"
                        "fn main(): Unit = IO.exit(least(Text.length(\"a\"), Text.length(\"b\")));");
  ck_assert_ptr_null(strstr(go, "Compare"));
  ck_assert_ptr_null(strstr(go, "-1"));
}
END_TEST

START_TEST(only_recursions_count_their_depth) {
  ck_assert_ptr_null(
      strstr(emit("fn d(n: Int): Int = if n == 0 then 0 else d(n - 1); fn main(): Int = d(9);"), "depth"));
  ck_assert_ptr_nonnull(
      strstr(emit("fn d(n: Int): Int = if n == 0 then 0 else d(n - 1) / n; fn main(): Int = d(9);"), "depth++"));
}
END_TEST

START_TEST(a_huge_body_is_split_into_small_functions) {
  Buffer source = {.arena = &arena};
  buffer_add_string(&source, "fn main(): Unit = {");
  for (int i = 0; i < 80000; i++)
    buffer_add_string(&source, "print(\"\");");
  buffer_add_string(&source, "};");
  const char *go = emit(buffer_text(&source).bytes);
  uint32_t longest = 0;
  for (uint32_t i = 0, lines = 0; go[i] != '\0'; i++) {
    lines = go[i] == '}' && go[i - 1] == '\n' ? 0 : lines + (go[i] == '\n');
    longest = lines > longest ? lines : longest;
  }
  ck_assert_uint_lt(longest, 1000);
}
END_TEST

START_TEST(a_constant_list_is_made_once) {
  const char *go = emit("fn table(): List(Int) = [1, 2, 3]; fn main(): Int = length(table());");
  ck_assert_ptr_nonnull(strstr(go, "\nvar data_d0 = &"));
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_checked_fixture(tests, NULL, free_arena);
  tcase_add_test(tests, shapes_follow_size_and_recursion);
  tcase_add_test(tests, a_recursive_sum_boxes_only_its_large_constructors);
  tcase_add_test(tests, any_bytes_stay_text);
  tcase_add_test(tests, the_runtime_brings_what_it_mentions);
  tcase_add_test(tests, a_trivial_program_imports_little);
  tcase_add_test(tests, known_callbacks_leave_no_function_values);
  tcase_add_test(tests, one_arity_is_a_plain_func);
  tcase_add_test(tests, a_generic_comparison_is_an_operator);
  tcase_add_test(tests, only_recursions_count_their_depth);
  tcase_add_test(tests, a_huge_body_is_split_into_small_functions);
  tcase_add_test(tests, a_constant_list_is_made_once);
}

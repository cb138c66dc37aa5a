#include "driver/test/test.h"

#include "driver/commands.h"
#include "driver/system/output.h"
#include "driver/system/sources.h"
#include "driver/test/trial.h"
#include "frontend/syntax/parser.h"

#include <unistd.h>

typedef ARRAY(TestCase) TestCases;

typedef struct {
  uint32_t passed, failed;
} Tally;

static bool is_chosen(const Options *options, Text title) {
  return options->only == NULL || text_contains(title, text_of(options->only));
}

// Only parses, so that a file without tests costs little. Returns false if a syntax error may have hidden a test.
static bool list_tests(const Compilation *compilation, TestCases *tests) {
  Arena *arena = compilation->arena;
  Diagnostics ignored = {.arena = arena};
  ARRAY_PUSH(arena, &ignored.files, (SourceFile){.contents = compilation->input});
  const SyntaxFile tree = syntax_parse(arena, &(Table){.arena = arena}, &ignored, 0);
  for (uint32_t i = 0, number = 1; i < tree.declarations.count; i++) {
    const Declaration *test = tree.declarations.items[i];
    if (test->kind == DECLARATION_TEST && is_chosen(compilation->options, test->test.title))
      ARRAY_PUSH(arena, tests, (TestCase){compilation->path, test->place.line, test->test.title, number});
    number += test->kind == DECLARATION_TEST;
  }
  return tree.whole;
}

// `executable` is negative if the file was refused.
static Status try_test(const Options *options, int executable, const TestCase *test, Tally *tally) {
  Arena arena = {0};
  Trial trial = {TRIAL_NOT_BUILT, TEXT(""), TEXT(""), TEXT("its file does not compile")};
  Status status = executable < 0 ? STATUS_OK : trial_run(&arena, executable, test, options->time_limit, &trial);
  if (status == STATUS_OK) {
    tally->passed += trial.outcome == TRIAL_PASSED;
    tally->failed += trial.outcome != TRIAL_PASSED;
    Buffer out = {.arena = &arena};
    (options->json ? trial_write_json : trial_write_text)(&out, test, &trial);
    status = output_write_report(NULL, buffer_text(&out));
  }
  arena_free(&arena);
  return status;
}

// Gives STATUS_REFUSED for a file that does not compile, but not for a test that fails.
static Status test_file(Compilation *compilation, Tally *tally) {
  TestCases tests = {0};
  Status built = pipeline_read(compilation);
  if (built == STATUS_OK && compilation->from_bundle)
    return status_fail(STATUS_ENVIRONMENT, "%s is a bundle or Core, and only a source file has tests",
                       compilation->path);
  if (built == STATUS_OK && list_tests(compilation, &tests) && tests.count == 0)
    return STATUS_OK;
  int executable = -1;
  if (built == STATUS_OK)
    built = compile_executable(compilation, &executable);
  pipeline_print_diagnostics(compilation);
  progress_finish(&compilation->progress);
  Status status = built > STATUS_REFUSED ? built : STATUS_OK;
  for (uint32_t i = 0; i < tests.count && status == STATUS_OK; i++)
    status = try_test(compilation->options, executable, &tests.items[i], tally);
  if (executable >= 0)
    close(executable);
  return status == STATUS_OK ? built : status;
}

Status test_command(const Options *options) {
  // Each file is built as for `run`: for this machine, and through the cache.
  Options building = *options;
  building.command = COMMAND_RUN;
  building.builds_tests = true;
  building.backend.lists_callers = true;

  Arena arena = {0};
  SourcePaths paths = {0};
  char here[] = ".";
  char *const by_default[] = {here, NULL};
  Status worst = sources_find(&arena, *options->arguments != NULL ? options->arguments : by_default, &paths);
  Tally tally = {0};
  for (uint32_t i = 0; i < paths.count && worst <= STATUS_REFUSED; i++) {
    Arena scratch = {0};
    building.input = paths.items[i];
    Compilation compilation = pipeline_start(&scratch, &building, building.input);
    const Status status = test_file(&compilation, &tally);
    arena_free(&scratch);
    worst = status > worst ? status : worst;
  }
  if (worst <= STATUS_REFUSED) {
    const Text total = options->json
                           ? text_format(&arena, "{\"passed\":%u,\"failed\":%u}\n", tally.passed, tally.failed)
                           : text_format(&arena, "%u passed, %u failed\n", tally.passed, tally.failed);
    const Status written = output_write_report(NULL, total);
    worst = written != STATUS_OK ? written : tally.failed > 0 ? STATUS_REFUSED : worst;
  }
  arena_free(&arena);
  return worst;
}

// run-cases COMPILER [--only PART-OF-NAME] FILE.yaml...
//
// Runs each case in a process of its own, two at a time, and prints the failures and the counts.
#include "tests/runner/case.h"

#include "driver/system/path.h"
#include "driver/system/signals.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { AT_A_TIME = 2 };

typedef struct {
  Arena arena;
  const char *compiler, *only;
  int running, passed, failed;
} Runner;

static void await_case(Runner *runner) {
  int status = 0;
  const bool passed = wait(&status) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
  runner->running--;
  runner->passed += passed;
  runner->failed += !passed;
}

static void start_case(Runner *runner, const char *path, Yaml *test) {
  const char *name = text_to_string(&runner->arena, yaml_text(yaml_get(test, "name")));
  if (strstr(name, runner->only) == NULL)
    return;
  if (runner->running == AT_A_TIME)
    await_case(runner);
  fflush(stdout);
  runner->running++;
  if (fork() != 0)
    return;
  const char *fault = case_judge(&runner->arena, test, runner->compiler);
  if (fault != NULL)
    printf("%.*s/%s: %s\n", TEXT_ARGUMENTS(path_stem(path)), name, fault);
  fflush(stdout);
  _exit(fault != NULL);
}

static void run_file(Runner *runner, const char *path) {
  struct fy_document *document = fy_document_build_from_file(NULL, path);
  if (document == NULL || fy_node_sequence_item_count(fy_document_root(document)) <= 0) {
    printf("%s: this is no list of cases\n", path);
    runner->failed++;
  } else {
    void *position = NULL;
    for (Yaml *test; (test = fy_node_sequence_iterate(fy_document_root(document), &position)) != NULL;)
      start_case(runner, path, test);
  }
  fy_document_destroy(document);
}

int main(int count, char **words) {
  Runner runner = {.only = ""};
  runner.compiler = count > 2 ? path_resolve(&runner.arena, words[1]) : NULL;
  if (runner.compiler == NULL) {
    fputs("usage: run-cases COMPILER [--only PART-OF-NAME] FILE.yaml...\n", stderr);
    return 2;
  }
  signals_ignore_failed_writes(true);
  for (int i = 2; i < count; i++)
    if (strcmp(words[i], "--only") == 0 && i + 1 < count)
      runner.only = words[++i];
    else
      run_file(&runner, words[i]);
  while (runner.running > 0)
    await_case(&runner);
  printf("%d passed, %d failed\n", runner.passed, runner.failed);
  arena_free(&runner.arena);
  return runner.failed > 0 || runner.passed == 0;
}

#include "tests/unit/suite.h"

#include <string.h>

int main(int argc, char **argv) {
  const char *slash = argc > 0 ? strrchr(argv[0], '/') : NULL;
  Suite *suite = suite_create(slash != NULL ? slash + 1 : "unit");
  TCase *tests = tcase_create("all");
  // Only there to stop a hang: no test is timed.
  tcase_set_timeout(tests, 300);
  suite_add_tests(tests);
  suite_add_tcase(suite, tests);
  SRunner *runner = srunner_create(suite);
  srunner_run_all(runner, CK_ENV);
  const int failed = srunner_ntests_failed(runner);
  srunner_free(runner);
  return failed == 0 ? 0 : 1;
}

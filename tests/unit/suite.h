// Each Check program defines its tests through this one function; suite.c holds `main`.
#ifndef TESTS_UNIT_SUITE_H
#define TESTS_UNIT_SUITE_H

#include <check.h>

void suite_add_tests(TCase *tests);

#endif

// `test "name" { ... }`. Each is a function without parameters, which exists only when it is to be checked or run.
#ifndef FRONTEND_CHECK_DECLARATIONS_TESTS_H
#define FRONTEND_CHECK_DECLARATIONS_TESTS_H

#include "frontend/check/checker.h"

// Has the module's tests checked. Returns their functions, in source order.
Numbers tests_declare(Checker *checker, uint32_t module);
// Makes the program's root a function that runs one of them. specs/tests.md says how it is told which.
void tests_add_root(Checker *checker, Numbers tests);

#endif

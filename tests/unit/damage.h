// A program part of the way through the passes, and one of its routines, which a test damages and has checked again.
#ifndef TESTS_UNIT_DAMAGE_H
#define TESTS_UNIT_DAMAGE_H

#include "backend/check/check.h"
#include "tests/unit/suite.h"

extern Arena arena;
extern Module module;
extern Checker checker;
extern Routine *routine;

// Runs the passes up to that one, and takes the function `f`.
void prepare(const char *pass, const char *declarations);
void free_all(void);

// The rule that the routine breaks, or "well formed".
const char *verdict(void);
#define EXPECT(rule) ck_assert_msg(strstr(verdict(), rule) != NULL, "%s", verdict())

// Fails the test if the routine has no such step.
Step *nth(StepKind kind, uint32_t n);
uint32_t at(const Step *step);
// Makes the step a Unit.
void blank(Step *step);

#endif

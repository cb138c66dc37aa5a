// Running one test, and saying how it went.
#ifndef DRIVER_TEST_TRIAL_H
#define DRIVER_TEST_TRIAL_H

#include "base/buffer.h"
#include "driver/status.h"

typedef struct {
  const char *file; // As messages print it.
  uint32_t line;
  Text title;
  uint32_t number; // Among the tests of its file, from 1.
} TestCase;

typedef enum { TRIAL_PASSED, TRIAL_FAILED, TRIAL_TIMED_OUT, TRIAL_NOT_BUILT } TrialOutcome;

typedef struct {
  TrialOutcome outcome;
  Text output, log; // Its standard output and standard error.
  Text reason;      // Why it failed, unless a crash in the log says so. Else empty.
} Trial;

// Runs the test in its file's folder. `executable` is an open descriptor. Fails only if it cannot be started.
Status trial_run(Arena *arena, int executable, const TestCase *test, uint32_t seconds, Trial *trial);
// Adds nothing for a test that passed.
void trial_write_text(Buffer *out, const TestCase *test, const Trial *trial);
void trial_write_json(Buffer *out, const TestCase *test, const Trial *trial);

#endif

// Put before each of the verifier's files in the probed build, and in no other. There, the guard whose message is in
// the environment variable GUARD_OFF does nothing, and COUNT_WORK has the blocks run and the bytes allocated printed.
#pragma once
#include <stdbool.h>
#include <stdlib.h>

bool probe_is_off(const char *message);
void *probe_calloc(size_t count, size_t size);

#define PROBE_FIRST(first, ...) first
#define require(check, clause, condition, ...)                                                                         \
  ((condition) || probe_is_off(PROBE_FIRST(__VA_ARGS__, 0)) ? (void)0 : refuse(check, clause, __VA_ARGS__))
#define calloc probe_calloc

// See probe.h.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long long blocks, bytes;

bool probe_is_off(const char *message) {
  const char *off = getenv("GUARD_OFF");
  return off && strcmp(off, message) == 0;
}

void *probe_calloc(size_t count, size_t size) {
  bytes += count * size;
  return calloc(count, size);
}

// -fsanitize-coverage=trace-pc puts a call to this in each basic block.
void __sanitizer_cov_trace_pc(void) {
  blocks++;
}

__attribute__((destructor)) static void report(void) {
  if (getenv("COUNT_WORK"))
    fprintf(stderr, "%llu %llu\n", blocks, bytes);
}

// Runs the rules in order. A guard that fails jumps back here, so the only way to a verified verdict is past them all.
#include "bundle.h"
#include <libfyaml.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef union Allocation {
  union Allocation *previous;
  max_align_t alignment;
} Allocation;

void refuse(Bundle *bundle, const char *format, ...) {
  Verdict *verdict = &bundle->verdict;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(verdict->message, sizeof verdict->message, format, arguments);
  va_end(arguments);
  snprintf(verdict->residue, sizeof verdict->residue, "%.*s", (int)bundle->residue.length, bundle->residue.at);
  longjmp(bundle->refusal, 1);
}

void *need_memory(Bundle *bundle, void *memory) {
  if (memory)
    return memory;
  bundle->verdict.outcome = VERDICT_NO_MEMORY;
  longjmp(bundle->refusal, 1);
}

void *allocate(Bundle *bundle, size_t count, size_t size) {
  Allocation *block = need_memory(bundle, count < SIZE_MAX / 2 / size ? calloc(1, sizeof *block + count * size) : NULL);
  block->previous = bundle->allocations;
  bundle->allocations = block;
  return block + 1;
}

void spend(Bundle *bundle, uint64_t steps) {
  bundle->steps += steps;
  require(bundle->steps <= 64 * (uint64_t)bundle->bytes.length, "the bundle needs more than 64 steps for each byte");
}

static void run(Bundle *bundle, const char *rule, Pass *check) {
  bundle->verdict.rule = rule;
  bundle->residue = span_of("");
  check(bundle);
}

static void run_rules(Bundle *bundle) {
  if (setjmp(bundle->refusal))
    return;
  run(bundle, "V_FORM", check_form);
  run(bundle, "V_CORE", check_core);
  if (bundle->refutation)
    run(bundle, "V_REFUTATION", check_refutation);
  else {
    run(bundle, "V_FINITE", check_finite);
    run(bundle, "V_CLOSED", check_closed);
    run(bundle, "V_MINIMAL", check_minimal);
    run(bundle, "V_B017", check_b017);
    run(bundle, "V_BODY", check_body);
    run(bundle, "V_CALLBACK", check_callback);
    run(bundle, "V_TOTAL", check_total);
    run(bundle, "V_GRAPH", check_graph);
  }
  bundle->verdict = (Verdict){VERDICT_VERIFIED,
                              .definitions = bundle->definitions.count,
                              .residues = bundle->plain_count,
                              .variants = bundle->residue_count - bundle->plain_count,
                              .types = bundle->ground.count,
                              .steps = bundle->cycle.count};
}

Verdict verify_bundle(const char *bytes, size_t size, bool refutation) {
  Bundle bundle = {.verdict = {VERDICT_REFUSED, .line = 1}, .bytes = {bytes, size}, .refutation = refutation};
  run_rules(&bundle);
  fy_parser_destroy(bundle.parser);
  for (Allocation *block; (block = bundle.allocations); free(block))
    bundle.allocations = block->previous;
  return bundle.verdict;
}

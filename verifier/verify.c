// Runs the rules in order. A guard that fails jumps back here, so the only way to a verified verdict is past them all.
#include "bundle.h"
#include <libfyaml.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { STEPS_PER_BYTE = 64 };

typedef struct {
  const char *name;
  void (*check)(Bundle *bundle);
} Rule;

static const Rule certificate_rules[] = {{"V_FORM", check_form},
                                         {"V_CORE", check_core},
                                         {"V_FINITE", check_finite},
                                         {"V_CLOSED", check_closed},
                                         {"V_MINIMAL", check_minimal},
                                         {"V_B017", check_b017},
                                         {"V_BODY", check_body},
                                         {"V_CALLBACK", check_callback},
                                         {"V_TOTAL", check_total},
                                         {"V_GRAPH", check_graph},
                                         {NULL, NULL}};
static const Rule refutation_rules[] = {
    {"V_FORM", check_form}, {"V_CORE", check_core}, {"V_REFUTATION", check_refutation}, {NULL, NULL}};

typedef union Allocation {
  union Allocation *previous;
  max_align_t alignment;
} Allocation;

void refuse(Bundle *bundle, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(bundle->verdict.message, sizeof bundle->verdict.message, format, arguments);
  va_end(arguments);
  snprintf(bundle->verdict.residue, sizeof bundle->verdict.residue, "%.*s", (int)bundle->residue.length,
           bundle->residue.at);
  longjmp(bundle->refusal, 1);
}

void *allocate(Bundle *bundle, size_t count, size_t size) {
  Allocation *allocation = count < SIZE_MAX / 2 / size ? calloc(1, sizeof *allocation + count * size) : NULL;
  if (!allocation)
    out_of_memory(bundle);
  allocation->previous = bundle->allocations;
  bundle->allocations = allocation;
  bundle->verdict.memory += count * size;
  return allocation + 1;
}

void out_of_memory(Bundle *bundle) {
  bundle->verdict.outcome = VERDICT_NO_MEMORY;
  longjmp(bundle->refusal, 1);
}

void spend(Bundle *bundle, uint64_t steps) {
  bundle->verdict.work += steps;
  require(bundle, bundle->verdict.work <= (uint64_t)STEPS_PER_BYTE * bundle->bytes.length,
          "the bundle needs more than 64 steps for each of its bytes");
}

static void run_rules(Bundle *bundle) {
  if (setjmp(bundle->refusal))
    return;
  for (const Rule *rule = bundle->refutation ? refutation_rules : certificate_rules; rule->name; rule++) {
    bundle->verdict.rule = rule->name;
    bundle->residue = span_of("");
    rule->check(bundle);
  }
  bundle->verdict.definitions = bundle->definitions.count;
  bundle->verdict.residues = bundle->plain_count;
  bundle->verdict.variants = bundle->residue_count - bundle->plain_count;
  bundle->verdict.types = bundle->ground.count;
  bundle->verdict.cycle_steps = bundle->cycle.count;
  bundle->verdict.outcome = VERDICT_VERIFIED;
}

Verdict verify_bundle(const char *bytes, size_t size, bool refutation) {
  Bundle bundle = {
      .verdict = {.outcome = VERDICT_REFUSED, .line = 1}, .bytes = {bytes, size}, .refutation = refutation};
  run_rules(&bundle);
  fy_parser_destroy(bundle.parser);
  for (Allocation *allocation = bundle.allocations, *previous; allocation; allocation = previous) {
    previous = allocation->previous;
    free(allocation);
  }
  return bundle.verdict;
}

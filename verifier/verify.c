// Runs the rules in order. A guard that fails jumps back here, so the only way to a verified verdict is past them all.
#include "rules.h"

typedef struct {
  const char *name;
  void (*check)(Check *check);
} Rule;

// For each kind of bundle, the rules after V_FORM. An empty one ends them.
static const Rule rules[][11] = {
    [BUNDLE_CERTIFICATES] = {{"V_CORE", check_core},
                             {"V_FINITE", check_finite},
                             {"V_CLOSED", check_closed},
                             {"V_MINIMAL", check_minimal},
                             {"V_B017", check_b017},
                             {"V_BODY", check_body},
                             {"V_CALLBACK", check_callback},
                             {"V_TOTAL", check_total},
                             {"V_GRAPH", check_graph},
                             {"V_SHARING", check_sharing}},
    [BUNDLE_REFUTATION] = {{"V_CORE", check_core}, {"V_REFUTATION", check_refutation}},
    [BUNDLE_CORE] = {{"V_CORE", check_core}, {"V_TYPES", check_types}, {"V_GRAPH", check_graph}},
};

static Counts count(const Bundle *bundle) {
  Counts counts = {.format = bundle->format,
                   .definitions = bundle->definitions.count,
                   .residues = bundle->plain_count,
                   .types = body_types(bundle)->count,
                   .steps = bundle->cycle.count};
  // A variant without callbacks is its plain residue's body, and no further copy.
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++)
    if (bundle->residues[i].callback_count > 0)
      counts.variants++;
  return counts;
}

static void run_rules(Check *check, Bundle *bundle, Span bytes) {
  if (setjmp(check->stop))
    return;
  check_form(check, bundle, bytes);
  for (const Rule *rule = rules[bundle->kind]; rule->name; rule++) {
    check->rule = rule->name;
    check->subject = span_of("");
    rule->check(check);
  }
  check->verdict = (Verdict){VERDICT_VERIFIED, .counts = count(bundle)};
}

Verdict verify_bundle(const char *bytes, size_t size, BundleKind kind) {
  Bundle bundle = {.kind = kind};
  Check check = {.bundle = &bundle,
                 .rule = "V_FORM",
                 .line = 1,
                 .subject = span_of(""),
                 .verdict = {.outcome = VERDICT_REFUSED},
                 .steps_left = STEPS_FOR_EACH_BYTE * (uint64_t)size};
  run_rules(&check, &bundle, (Span){bytes, size});
  free_allocations(&check);
  return check.verdict;
}

#include "backend/passes/passes.h"

const Pass passes[] = {
    {"import", NULL, PASS_NEEDED, "residues as routines"},
    {"loops", pass_loops, PASS_NEEDED, "tail calls, and calls under a constructor, as loops"},
    {"simplify", pass_simplify, PASS_NEEDED, "inlined and folded, without dead code or Units"},
    {"builders", pass_builders, PASS_OPTIONAL, "trees made several cells at a time"},
    {"reuse", pass_reuse, PASS_OPTIONAL, "dead cells written over"},
    {"pools", pass_pools, PASS_OPTIONAL, "lists made several cells at a time"},
    {"explode", pass_explode, PASS_OPTIONAL, "large records field by field"},
    {"applies", pass_applies, PASS_NEEDED, "function values called with all their arguments at once"},
    {"hoist", pass_hoist, PASS_OPTIONAL, "the slices of Vecs read before loops"},
    {"lookups", pass_lookups, PASS_OPTIONAL, "long rows of tests as tables"},
    {"bulk", pass_bulk, PASS_NEEDED, "steps with very many operands or cases broken up"},
    {NULL, NULL, PASS_NEEDED, NULL},
};

PassesOutcome passes_run(Module *module, Buffer *out) {
  (void)out;
  for (const Pass *pass = passes; pass->name != NULL; pass++)
    if (pass->run != NULL && (pass->need == PASS_NEEDED || !module->options.is_plain))
      pass->run(module);
  return PASSES_DONE;
}

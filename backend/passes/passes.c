#include "backend/passes/passes.h"

#include "backend/check/check.h"
#include "backend/code/dump.h"

#include <inttypes.h>

const Pass passes[] = {
    {"import", NULL, NULL, PASS_NEEDED, 0, "residues as routines"},
    {"loops", pass_loops, NULL, PASS_NEEDED, 0, "tail calls, also under a constructor or an append, as loops"},
    {"simplify", pass_simplify, NULL, PASS_NEEDED, PROMISE_BARE_UNITS,
     "inlined and folded, without dead code or Units"},
    {"variables", NULL, pass_variables, PASS_OPTIONAL, 0, "Refs that do not escape as variables"},
    {"bounds", NULL, pass_bounds, PASS_OPTIONAL, 0, "no check of an index that its loop has tested"},
    {"fuse", pass_fuse, NULL, PASS_OPTIONAL, 0, "one loop for a loop that builds a list and one that walks it"},
    {"threads", NULL, pass_threads, PASS_OPTIONAL, 0, "no sum that is made only to be matched"},
    {"texts", NULL, pass_texts, PASS_OPTIONAL, 0, "no Text or Buffer that is made only to be copied"},
    {"cuts", pass_cuts, NULL, PASS_OPTIONAL, 0, "no copy of a part of a Text that is only read"},
    {"reuse", NULL, pass_reuse, PASS_OPTIONAL, 0, "dead cells written over"},
    {"pools", NULL, pass_pools, PASS_OPTIONAL, 0, "flat cells made several at a time"},
    {"chains", NULL, pass_chains, PASS_NEEDED, PROMISE_NO_CHAINS, "values with a hole as Refs"},
    {"explode", NULL, pass_explode, PASS_OPTIONAL, 0, "large records field by field"},
    {"trees", pass_trees, NULL, PASS_OPTIONAL, 0, "trees that nothing else can see changed in place"},
    {"applies", pass_applies, NULL, PASS_NEEDED, PROMISE_NO_APPLIES,
     "function values given all their arguments at once"},
    {"blocks", NULL, pass_blocks, PASS_OPTIONAL, 0, "blocks opened late, without variables that have one value"},
    {"peel", NULL, pass_peel, PASS_OPTIONAL, 0, "a first round before each loop that always reads one element"},
    {"repeats", NULL, pass_repeats, PASS_OPTIONAL, 0, "no read or check that repeats an earlier one"},
    {"hoist", NULL, pass_hoist, PASS_OPTIONAL, 0, "the slices of Vecs read before loops"},
    {"lookups", NULL, pass_lookups, PASS_OPTIONAL, 0, "long rows of tests as tables"},
    {"bulk", NULL, pass_bulk, PASS_NEEDED, 0, "steps with very many operands or cases broken up"},
    {NULL, NULL, NULL, PASS_NEEDED, 0, NULL},
};

static bool check_module(const Checker *checker, const Pass *pass, Buffer *out) {
  const Module *module = checker->module;
  for (uint32_t i = 0; i < module->types.list.count; i++) {
    const char *rule = check_layout(module, i);
    if (rule != NULL) {
      buffer_format(out, "the back end's checker found that %s: ", rule);
      dump_type(out, module, i);
      return false;
    }
  }
  Flaw flaw = {0};
  for (uint32_t i = 0; i < module->live.count && flaw.rule == NULL; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    flaw = check_routine(module->scratch, checker, routine);
    if (flaw.rule != NULL) {
      buffer_format(out, "after the pass `%s`, the back end's checker found that %s, at step %" PRIu32 " of\n",
                    pass->name, flaw.rule, flaw.step);
      dump_routine(out, module, routine);
    }
    arena_free(module->scratch);
  }
  return flaw.rule == NULL;
}

static void dump_module(const Module *module, Buffer *out) {
  for (uint32_t i = 0; i < module->live.count; i++) {
    buffer_add_string(out, i > 0 ? "\n" : "");
    dump_routine(out, module, module_routine(module, module->live.items[i]));
  }
}

PassesOutcome passes_run(Module *module, Buffer *out) {
  const BackendOptions options = module->options;
  Checker checker = check_start(module);
  for (const Pass *pass = passes; pass->name != NULL; pass++) {
    const bool is_wanted = pass->need == PASS_NEEDED || !options.is_plain;
    if (is_wanted && pass->run != NULL)
      pass->run(module);
    if (is_wanted && pass->visit != NULL)
      module_visit(module, pass->visit);
    checker.promises |= pass->promises;
    if (options.dump != NULL && strcmp(options.dump, pass->name) == 0) {
      dump_module(module, out);
      return PASSES_DUMPED;
    }
    if ((options.checks_each_pass || pass[1].name == NULL) && !check_module(&checker, pass, out))
      return PASSES_FAULTY;
  }
  return PASSES_DONE;
}

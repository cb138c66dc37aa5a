#include "tests/unit/damage.h"

#include "backend/code/import.h"
#include "backend/passes/passes.h"
#include "tests/unit/specialize.h"

Arena arena;
Module module;
Checker checker;
Routine *routine;
static Bundle bundle;
static Program program;

void free_all(void) {
  module_free(&module);
  arena_free(&arena);
}

const char *verdict(void) {
  const char *rule = check_routine(&arena, &checker, routine).rule;
  return rule != NULL ? rule : "well formed";
}

static void take(const char *name) {
  routine = NULL;
  for (uint32_t i = 0; i < module.live.count; i++)
    if (text_is(module_routine(&module, module.live.items[i])->name, name))
      routine = module_routine(&module, module.live.items[i]);
  ck_assert_ptr_nonnull(routine);
  ck_assert_str_eq(verdict(), "well formed");
}

void prepare(const char *pass, const char *declarations) {
  bundle = specialize_source(&arena, text_format(&arena, "%s fn main(): Int = length([f]);", declarations).bytes);
  program = bundle_link(&arena, &bundle);
  module = import_program(&arena, &program, (BackendOptions){.dump = pass});
  checker = check_start(&module);
  take("f");
  routine->pinned = true;
  ck_assert_int_eq(passes_run(&module, &(Buffer){.arena = &arena}), PASSES_DUMPED);
  take("f");
}

Step *nth(StepKind kind, uint32_t n) {
  for (uint32_t i = 0; i < routine->steps.count; i++)
    if (routine->steps.items[i].kind == kind && n-- == 0)
      return &routine->steps.items[i];
  ck_abort_msg("no such %s", step_traits[kind].name);
  return NULL;
}

uint32_t at(const Step *step) {
  return (uint32_t)(step - routine->steps.items);
}

void blank(Step *step) {
  *step = (Step){.kind = STEP_CONSTRUCT, .type = module.types.unit, .opener = at(step), .next = NONE};
}

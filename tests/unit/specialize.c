#include "tests/unit/specialize.h"

#include "frontend/core/prune.h"
#include "frontend/frontend.h"
#include "mono/mono.h"

#include <check.h>

Core specialize_core(Arena *arena, const char *source) {
  Diagnostics diagnostics = {.arena = arena};
  Core whole;
  const FrontendInput input = {.path = TEXT("main.mc"), .contents = text_of(source), .roots = ROOTS_PROGRAM};
  if (!frontend_compile(arena, &input, &diagnostics, &whole))
    ck_abort_msg("%s", diagnostics.list.items[0].message.bytes);
  return core_prune(arena, &whole);
}

Bundle specialize_source(Arena *arena, const char *source) {
  Diagnostics diagnostics = {.arena = arena};
  Bundle bundle = {.core = specialize_core(arena, source)};
  ck_assert(mono_specialize(arena, &bundle.core, (MonoOptions){.max_residues = MONO_DEFAULT_MAX_RESIDUES}, &diagnostics,
                            &bundle.specialization));
  return bundle;
}

const Residue *specialize_find(const Bundle *bundle, const char *name) {
  for (uint32_t i = 0; i < bundle->specialization.residues.count; i++)
    if (text_is(bundle->specialization.residues.items[i].name, name))
      return &bundle->specialization.residues.items[i];
  return NULL;
}

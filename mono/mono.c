#include "mono/mono.h"

#include "mono/purity.h"
#include "mono/residues.h"
#include "mono/sharing.h"
#include "mono/totality.h"
#include "mono/variants/variants.h"

static void mark_totality(const Core *core, Specialization *specialization) {
  Arena scratch = {0};
  const Totality *marks = totality_judge(&scratch, core, specialization).marks;
  for (uint32_t i = 0; i < specialization->plain_count; i++)
    specialization->residues.items[i].totality = marks[i];
  arena_free(&scratch);
}

bool mono_specialize(Arena *arena, const Core *core, MonoOptions options, Diagnostics *diagnostics,
                     Specialization *specialization) {
  *specialization = (Specialization){0};
  Instances instances = instances_start(arena, core, specialization);
  if (!residues_make(&instances, options.max_residues, diagnostics))
    return false;
  if (!options.without_witnesses)
    specialization->limits = finiteness_judge(arena, core).limits;
  mark_totality(core, specialization);
  if (!options.without_witnesses || core->graphs.kinds.count > 0)
    purity_mark(arena, &instances.images, specialization);
  variants_make(arena, core, options.max_residues, specialization);
  sharing_mark(arena, core, specialization);
  return true;
}

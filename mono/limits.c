#include "mono/limits.h"

#include "base/buffer.h"

#include <inttypes.h>

// Past this many nodes and type images together, a bundle nears the 2 GB that can be verified. Operands are shorter.
enum { TYPES_PER_RESIDUE = 10, MAX_SIZE = 60000000, OPERANDS_PER_NODE = 4 };

const uint64_t *limits_measure(Arena *arena, const Core *core) {
  uint64_t *sizes = ARENA_NEW(arena, uint64_t, core->definitions.count);
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const Body body = core->definitions.items[i].body;
    uint64_t operands = 0;
    for (uint32_t k = 0; k < body.count; k++)
      operands += body.items[k].operands.count;
    sizes[i] = body.count + operands / OPERANDS_PER_NODE;
  }
  return sizes;
}

// As the manual writes numbers: 1,000,000.
static void add_grouped(Buffer *out, uint64_t number) {
  if (number >= 1000)
    add_grouped(out, number / 1000);
  buffer_format(out, number >= 1000 ? ",%03" PRIu64 : "%" PRIu64, number % 1000);
}

typedef struct {
  Text name;
  Place place;
  uint32_t copies;
  uint64_t weight;
} Culprit;

// The library is not where a reader should look, so it is blamed only when the program's own code has no copies.
static void consider(const Core *core, Culprit *worst, Culprit candidate) {
  if (place_is_library_name(core->files.items[candidate.place.file]))
    candidate.weight = candidate.copies > 1 ? 2 : 0;
  if (candidate.weight > worst->weight || worst->name.length == 0)
    *worst = candidate;
}

static Culprit find_culprit(const Instances *instances, bool by_residues) {
  const Core *core = instances->images.core;
  const Specialization *specialization = instances->specialization;
  Arena scratch = {0};
  uint32_t *copies = ARENA_NEW(&scratch, uint32_t, core->definitions.count);
  uint32_t *scope_copies = ARENA_NEW(&scratch, uint32_t, core->scopes.count);
  for (uint32_t i = 0; i < specialization->residues.count; i++)
    copies[specialization->residues.items[i].origin]++;
  for (uint32_t i = 0; i < specialization->instances.count; i++)
    scope_copies[specialization->instances.items[i].scope]++;
  const uint64_t *sizes = limits_measure(&scratch, core);
  Culprit worst = {0};
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const CoreDefinition *definition = &core->definitions.items[i];
    const uint64_t weight = (uint64_t)copies[i] * (by_residues ? 1 : sizes[i]);
    consider(core, &worst, (Culprit){definition->name, definition->place, copies[i], weight});
  }
  for (uint32_t i = 0; !by_residues && i < core->data.count; i++) {
    const CoreData *data = &core->data.items[i];
    const uint32_t count = scope_copies[data->scope];
    consider(core, &worst, (Culprit){data->names.name, data->names.place, count, (uint64_t)count * data->layout.count});
  }
  arena_free(&scratch);
  return worst;
}

bool limits_hold(const Instances *instances, uint32_t max_residues, uint64_t size, Diagnostics *diagnostics) {
  const uint64_t max_types = (uint64_t)TYPES_PER_RESIDUE * max_residues;
  const bool residues = instances->specialization->residues.count > max_residues;
  const bool types = instances->specialization->types.count > max_types;
  if (!residues && !types && size + instances->image_count <= MAX_SIZE)
    return true;
  const Culprit culprit = find_culprit(instances, residues);
  const uint64_t limit = residues ? max_residues : types ? max_types : MAX_SIZE;
  const char *what = residues ? "residues" : types ? "distinct types" : "nodes and types in all its copies";
  Buffer message = {.arena = instances->arena};
  add_grouped(&message, limit);
  buffer_format(&message, " %s; `%.*s` has ", what, TEXT_ARGUMENTS(culprit.name));
  add_grouped(&message, culprit.copies);
  diagnostic_report(diagnostics, "E_LIMIT", culprit.place, "the program needs more than %s %s so far",
                    buffer_text(&message).bytes, culprit.copies == 1 ? "copy" : "copies");
  if (residues || types)
    diagnostic_note(diagnostics, (Place){0}, "--max-residues moves the limit on residues, and that on types with it");
  return false;
}

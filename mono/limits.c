#include "mono/limits.h"

#include <inttypes.h>

// Past this many nodes and type images together, a bundle nears the 2 GB that can be verified.
enum { TYPES_PER_RESIDUE = 10, MAX_SIZE = 60000000 };

typedef struct {
  Text name;
  Place place;
  uint32_t copies;
  uint64_t weight;
} Culprit;

// The library is not where a reader should look, so it is blamed only when the program's own code has no copies.
static void consider(const Core *core, Culprit *worst, Culprit candidate) {
  if (text_starts_with(core->files.items[candidate.place.file], TEXT("<library>/")))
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
  Culprit worst = {0};
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const CoreDefinition *definition = &core->definitions.items[i];
    const uint64_t weight = (uint64_t)copies[i] * (by_residues ? 1 : definition->body.count);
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

bool limits_hold(const Instances *instances, uint32_t max_residues, uint64_t node_count, Diagnostics *diagnostics) {
  const uint64_t max_types = (uint64_t)TYPES_PER_RESIDUE * max_residues;
  const bool residues = instances->specialization->residues.count > max_residues;
  const bool types = instances->specialization->types.count > max_types;
  if (!residues && !types && node_count + instances->image_count <= MAX_SIZE)
    return true;
  const Culprit culprit = find_culprit(instances, residues);
  const uint64_t limit = residues ? max_residues : types ? max_types : MAX_SIZE;
  const char *what = residues ? "residues" : types ? "distinct types" : "nodes and types in all its copies";
  diagnostic_report(diagnostics, "E_LIMIT", culprit.place,
                    "the program needs more than %" PRIu64 " %s; `%.*s` has %" PRIu32 " %s so far", limit, what,
                    TEXT_ARGUMENTS(culprit.name), culprit.copies, culprit.copies == 1 ? "copy" : "copies");
  if (residues || types)
    diagnostic_note(diagnostics, (Place){0}, "--max-residues moves the limit on residues, and that on types with it");
  return false;
}

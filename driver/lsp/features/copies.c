// Only the plain residues are made, from Core as the front end leaves it, and nothing is certified. A function with an
// error has a body that uses nothing, so the rest of the program can still be followed.
#include "driver/lsp/features/copies.h"

#include "base/code/spelling.h"
#include "certs/audit/wording.h"
#include "driver/lsp/workspace.h"
#include "mono/residues.h"

// What fits in a tooltip, and can be worked out while the user waits.
enum { PROGRAM_LIMIT = 3, COPY_LIMIT = 20, DEMAND_LIMIT = 3, RESIDUE_LIMIT = 200000 };

typedef struct {
  uint32_t residue;
  Demand demands[DEMAND_LIMIT]; // One for each of the first residues that use it.
  uint32_t demander_count;
  uint32_t last_demander;
} Copy;

typedef struct {
  Arena *arena;
  Analysis *analysis;
  const Core *core;
  Specialization specialization;
  ARRAY(Copy) copies;
} Listing;

static bool has_main(Source *source) {
  const Outline *outline = source_outline(source);
  for (uint32_t i = 0; i < outline->entries.count; i++)
    if (outline->entries.items[i].kind == OUTLINE_FUNCTION && text_is(outline->entries.items[i].name, "main"))
      return true;
  return false;
}

// The front end gives none after an error, or for a file without `main`, which is then taken as a package.
static void choose_roots(Arena *arena, Core *core, Source *main, bool is_program) {
  if (core->roots.functions.count > 0)
    return;
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const CoreDefinition *definition = &core->definitions.items[i];
    const OutlineEntry *entry =
        definition->place.file == 0 ? outline_find(source_outline(main), definition->place) : NULL;
    if (entry != NULL && entry->kind == OUTLINE_FUNCTION && definition->scope == CORE_GROUND_SCOPE &&
        (is_program ? text_is(entry->name, "main") : entry->is_public))
      ARRAY_PUSH(arena, &core->roots.functions, i);
  }
}

// NONE if Core has none at that place that has type variables.
static uint32_t find_definition(Listing *listing, const Source *home, Place declared) {
  for (uint32_t i = 0; i < listing->core->definitions.count; i++) {
    const CoreDefinition *definition = &listing->core->definitions.items[i];
    declared.file = definition->place.file;
    if (place_equal(definition->place, declared) && definition->scope != CORE_GROUND_SCOPE &&
        analysis_source(listing->analysis, declared.file) == home)
      return i;
  }
  return NONE;
}

static void find_copies(Listing *listing, uint32_t definition) {
  const Residue *residues = listing->specialization.residues.items;
  const uint32_t count = listing->specialization.residues.count;
  const Numbers positions = numbers_filled(listing->arena, count, NONE);
  for (uint32_t i = 0; i < count; i++)
    if (residues[i].origin == definition) {
      positions.items[i] = listing->copies.count;
      ARRAY_PUSH(listing->arena, &listing->copies, (Copy){.residue = i, .last_demander = NONE});
    }
  for (uint32_t user = 0; user < count; user++)
    for (uint32_t i = 0; i < residues[user].body.count; i++) {
      const Node *node = &residues[user].body.items[i];
      if (!node_is_reference(node->operation) || node->index == user || positions.items[node->index] == NONE)
        continue;
      Copy *copy = &listing->copies.items[positions.items[node->index]];
      if (copy->last_demander == user)
        continue;
      if (copy->demander_count < DEMAND_LIMIT)
        copy->demands[copy->demander_count] = (Demand){user, i};
      copy->demander_count++;
      copy->last_demander = user;
    }
}

// ---- Writing

static Text residue_name(const Listing *listing, uint32_t residue) {
  return wording_shorten(listing->arena,
                         wording_name(listing->arena, listing->specialization.residues.items[residue].name));
}

static Place place_of(const Listing *listing, Demand demand) {
  const CoreDefinition *user =
      &listing->core->definitions.items[listing->specialization.residues.items[demand.residue].origin];
  const NodeSource source = user->sources[demand.node];
  return source.line == 0 ? user->place : (Place){user->place.file, source.line, source.column};
}

// A use inside the library is traced back to the one in the program's own files that first led to it.
static void write_demand(Buffer *out, const Listing *listing, Demand demand) {
  const SourceFiles files = listing->analysis->compilation.diagnostics.files;
  const Residue *residues = listing->specialization.residues.items;
  Demand own = demand;
  while (!wording_is_own_place(files, place_of(listing, own)) && residues[own.residue].demand.residue != NONE)
    own = residues[own.residue].demand;
  if (own.residue != demand.residue)
    buffer_format(out, "`%.*s`, for ", TEXT_ARGUMENTS(residue_name(listing, demand.residue)));
  const Place place = place_of(listing, own);
  buffer_format(out, "`%.*s` at %.*s:%u", TEXT_ARGUMENTS(residue_name(listing, own.residue)),
                TEXT_ARGUMENTS(files.items[place.file].name), place.line);
}

static void write_copies(Buffer *out, const Listing *listing) {
  for (uint32_t i = 0; i < listing->copies.count && i < COPY_LIMIT; i++) {
    const Copy *copy = &listing->copies.items[i];
    buffer_format(out, "%s- `%.*s`", i == 0 ? "\n\n" : "\n", TEXT_ARGUMENTS(residue_name(listing, copy->residue)));
    for (uint32_t j = 0; j < copy->demander_count && j < DEMAND_LIMIT; j++) {
      buffer_add_string(out, j == 0 ? ", demanded by " : "; ");
      write_demand(out, listing, copy->demands[j]);
    }
    if (copy->demander_count > DEMAND_LIMIT)
      buffer_format(out, "; and %u more", copy->demander_count - DEMAND_LIMIT);
  }
  if (listing->copies.count > COPY_LIMIT)
    buffer_format(out, "\n- and %u more, which `monocert audit` lists", listing->copies.count - COPY_LIMIT);
}

// Returns why there are no residues to be had, or NULL.
static const char *make_residues(Listing *listing) {
  if (listing->core->scopes.count == 0)
    return "a declaration has an error";
  if (!listing->analysis->is_finite)
    return "specialization would not end";
  Instances instances = instances_start(listing->arena, listing->core, &listing->specialization);
  const bool is_made = residues_make(&instances, RESIDUE_LIMIT, &(Diagnostics){.arena = listing->arena});
  return is_made ? NULL : "the program is too large for that here, but `monocert audit` can tell";
}

static void write_program(Buffer *out, Request *request, Source *main, const Source *home, const Referent *generic) {
  Arena arena = {0};
  Analysis *analysis = analysis_start(request, &arena, main, (Variants){0});
  const bool is_program = has_main(main);
  analysis->input.roots = is_program ? ROOTS_PROGRAM : ROOTS_NONE;
  analysis_compile(analysis);
  choose_roots(&arena, &analysis->core, main, is_program);
  const Diagnostics *diagnostics = &analysis->compilation.diagnostics;
  const Text whose = text_format(&arena, "in %.*s%s", TEXT_ARGUMENTS(diagnostics->files.items[0].name),
                                 is_program ? "" : " as a package");
  Listing listing = {.arena = &arena, .analysis = analysis, .core = &analysis->core};
  const uint32_t definition = find_definition(&listing, home, generic->declared);
  const bool is_generic = definition != NONE || generic->kind != REFERENT_LOCAL;
  const char *obstacle = is_generic ? make_residues(&listing) : NULL;
  if (obstacle != NULL) {
    buffer_format(out, "\n\nIts copies %s are not known: %s.", whose.bytes, obstacle);
  } else if (is_generic) {
    find_copies(&listing, definition);
    buffer_format(out, "\n\n%u %s %s%s%s", listing.copies.count, listing.copies.count == 1 ? "copy" : "copies",
                  whose.bytes, diagnostics->error_count > 0 ? ", leaving out what functions with errors demand" : "",
                  listing.copies.count > 0 ? ":" : ".");
    write_copies(out, &listing);
  }
  arena_free(&arena);
}

void copies_write(Buffer *out, Request *request, Source *home, const Referent *generic) {
  const Sources importers = has_main(request->source) ? (Sources){0} : workspace_importers(request, request->source);
  uint32_t programs = 0;
  for (uint32_t i = 0; i < importers.count; i++)
    if (has_main(importers.items[i]) && programs++ < PROGRAM_LIMIT)
      write_program(out, request, importers.items[i], home, generic);
  if (programs == 0)
    write_program(out, request, request->source, home, generic);
  if (programs > PROGRAM_LIMIT)
    buffer_format(out, "\n\nOther programs that import this file: %u.", programs - PROGRAM_LIMIT);
}

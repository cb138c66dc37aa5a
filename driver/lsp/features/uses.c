// A name can be used only by the files that import its own, directly or not. The furthest of those are checked as main
// files, until each has been part of some analysis.
#include "driver/lsp/features/uses.h"

#include "driver/lsp/workspace.h"

#include <stdlib.h>

Target uses_target(Analysis *analysis, const Referent *referent) {
  Source *home = referent->declared.line == 0 ? NULL : analysis_source(analysis, referent->declared.file);
  const Text name = {text_to_string(analysis->request->arena, referent->name), referent->name.length};
  return (Target){referent->kind, name, home, referent->declared};
}

bool uses_is_of(Analysis *analysis, const Occurrence *occurrence, const Target *target) {
  const Place declared = occurrence->referent.declared;
  if (declared.line != target->declared.line || declared.column != target->declared.column)
    return false;
  if (target->home == NULL)
    return occurrence->referent.kind == target->kind && text_equal(occurrence->referent.name, target->name);
  return analysis_source(analysis, declared.file) == target->home;
}

static void add_use(NameUses *uses, Analysis *analysis, const Occurrence *occurrence) {
  Source *source = analysis_source(analysis, occurrence->place.file);
  const Range range = source_name_range(source, occurrence->place, occurrence->referent.name);
  if (range.end > range.start)
    ARRAY_PUSH(source->arena, uses,
               (NameUse){source, range, place_equal(occurrence->place, occurrence->referent.declared)});
}

static int compare_uses(const void *left, const void *right) {
  const NameUse *one = left;
  const NameUse *other = right;
  if (one->source != other->source)
    return strcmp(one->source->identity, other->source->identity);
  return (one->range.start > other->range.start) - (one->range.start < other->range.start);
}

static NameUses sorted(NameUses uses) {
  if (uses.count > 1)
    qsort(uses.items, uses.count, sizeof *uses.items, compare_uses);
  return uses;
}

NameUses uses_in_main_file(Analysis *analysis, const Target *target) {
  NameUses uses = {0};
  for (uint32_t i = 0; i < analysis->survey.occurrences.count; i++) {
    const Occurrence *occurrence = &analysis->survey.occurrences.items[i];
    if (occurrence->place.file == 0 && uses_is_of(analysis, occurrence, target))
      add_use(&uses, analysis, occurrence);
  }
  return sorted(uses);
}

static Sources possible_users(Request *request, const Target *target) {
  if (target->home == NULL || source_is_library(target->home))
    return workspace_sources(request);
  if (target->kind == REFERENT_DECLARED || target->kind == REFERENT_FIELD)
    return workspace_importers(request, target->home);
  Sources own = {0};
  ARRAY_PUSH(request->arena, &own, target->home);
  return own;
}

static bool spells(Source *source, Text name) {
  const Lexemes lexemes = source_lexemes(source);
  for (uint32_t i = 0; i < lexemes.count; i++)
    if (text_equal(lexemes.items[i].spelling, name))
      return true;
  return false;
}

// `covered` has the sources whose uses have been added.
static void add_new_uses(NameUses *uses, Analysis *analysis, const Target *target, Map *covered) {
  for (uint32_t i = 0; i < analysis->survey.occurrences.count; i++) {
    const Occurrence *occurrence = &analysis->survey.occurrences.items[i];
    if (uses_is_of(analysis, occurrence, target) &&
        map_get(covered, analysis_source(analysis, occurrence->place.file)->number) == NONE)
      add_use(uses, analysis, occurrence);
  }
  for (uint32_t file = 0; file < analysis->compilation.diagnostics.files.count; file++)
    map_set(covered, analysis_source(analysis, file)->number, 0);
}

NameUses uses_find(Request *request, const Target *target, const UsesWitness *witness) {
  const Sources users = possible_users(request, target);
  Map covered = {.arena = request->arena};
  NameUses uses = {0};
  for (uint32_t i = 0; i < users.count; i++) {
    if (map_get(&covered, users.items[i]->number) != NONE)
      continue;
    if (!spells(users.items[i], target->name) && (witness == NULL || !spells(users.items[i], witness->other_name)))
      continue;
    Arena arena = {0};
    Analysis *analysis = analysis_start(request, &arena, users.items[i], (Variants){0});
    analysis_survey(analysis);
    add_new_uses(&uses, analysis, target, &covered);
    if (witness != NULL)
      witness->see(witness->context, analysis);
    arena_free(&arena);
  }
  return sorted(uses);
}

// A new residue is charged to the last use on its chain from the root that stands in something old. So one new call is
// one cause, however many copies it brings, and in whatever files their definitions are. Causes on one line are one.
#include "certs/audit/diff/diff.h"

#include "base/table.h"
#include "certs/audit/diff/findings.h"
#include "certs/audit/wording.h"

#include <stdlib.h>

static ReportCause *cause_at(Report *report, Map *causes, Place place) {
  ReportBaseline *changes = &report->baseline;
  const uint64_t line = map_pair(place.file, place.line);
  if (map_get(causes, line) == NONE) {
    map_set(causes, line, changes->causes.count);
    ARRAY_PUSH(report->arena, &changes->causes, (ReportCause){.place = place});
  }
  return &changes->causes.items[map_get(causes, line)];
}

static void charge_added(Report *report, Map *causes, uint32_t number) {
  ReportEntry *entry = &report->entries.items[number];
  entry->is_new = true;
  if (entry->demander != NONE && report->entries.items[entry->demander].is_new)
    entry->cause = report->entries.items[entry->demander].cause;
  const ReportChange change = {entry->name, number, 0};
  ARRAY_PUSH(report->arena, &report->baseline.added, change);
  ReportCause *cause = cause_at(report, causes, entry->cause);
  ARRAY_PUSH(report->arena, &cause->added, change);
  cause->growth += entry->size;
}

// The first line of a body at which it parts from the old one. Failing that, its definition's.
static Place first_difference(const Report *report, uint32_t number, Body old) {
  const ReportEntry *entry = &report->entries.items[number];
  const Body body = entry->residue->body;
  uint32_t node = 0;
  while (node + 1 < body.count && node < old.count && body.items[node].operation == old.items[node].operation)
    node++;
  return report_node_place(report, number, entry->plain == number ? node : entry->residue->from.items[node]);
}

// What the library's own code gained or lost, under another release of the compiler, is one cause without a place. But
// a variant that changed while its plain residue did not has a callback that holds more or fewer values.
static void charge_resized(Report *report, Map *causes, uint32_t number, const Report *baseline,
                           const ReportEntry *old) {
  const ReportEntry *entry = &report->entries.items[number];
  const bool is_due_to_callback = report->entries.items[entry->plain].size == baseline->entries.items[old->plain].size;
  const Place place = is_due_to_callback ? entry->own_use : first_difference(report, number, old->residue->body);
  const ReportChange change = {entry->name, number, old->size};
  ReportChanges *resized = entry->size > old->size ? &report->baseline.grown : &report->baseline.shrunk;
  ARRAY_PUSH(report->arena, resized, change);
  ReportCause *cause = cause_at(report, causes, wording_is_own_place(report->files, place) ? place : (Place){0});
  ARRAY_PUSH(report->arena, &cause->resized, change);
  cause->growth += (int64_t)entry->size - old->size;
}

static int compare_causes(const void *left_pointer, const void *right_pointer) {
  const ReportCause *left = left_pointer, *right = right_pointer;
  if (left->growth != right->growth)
    return left->growth > right->growth ? -1 : 1;
  return map_pair(left->place.file, left->place.line) < map_pair(right->place.file, right->place.line) ? -1 : 1;
}

void diff_compare(Report *report, const Report *baseline) {
  ReportBaseline *changes = &report->baseline;
  const Matching matching = matching_find(report, baseline);
  changes->compared = true;
  changes->foreign = matching_is_foreign(report, baseline, &matching);
  changes->old_count = baseline->entries.count;
  changes->old_size = baseline->size;
  changes->old_limited_size = baseline->limited_size;

  Map causes = {.arena = report->arena};
  bool *kept = ARENA_NEW(report->arena, bool, baseline->entries.count);
  for (uint32_t i = 0; i < report->entries.count; i++) {
    if (matching.entries.items[i] == NONE) {
      charge_added(report, &causes, i);
      continue;
    }
    const ReportEntry *old = &baseline->entries.items[matching.entries.items[i]];
    kept[matching.entries.items[i]] = true;
    if (!text_equal(old->name, report->entries.items[i].name))
      ARRAY_PUSH(report->arena, &changes->renamed, (ReportChange){old->name, i, old->size});
    if (old->size != report->entries.items[i].size)
      charge_resized(report, &causes, i, baseline, old);
  }
  for (uint32_t i = 0; i < baseline->entries.count; i++)
    if (!kept[i])
      ARRAY_PUSH(report->arena, &changes->removed,
                 (ReportChange){baseline->entries.items[i].name, NONE, baseline->entries.items[i].size});
  if (changes->causes.count > 1)
    qsort(changes->causes.items, changes->causes.count, sizeof(ReportCause), compare_causes);
  findings_gather(report, baseline, &matching);
}

Text diff_cause_place(const Report *report, const ReportCause *cause) {
  if (cause->place.line == 0)
    return TEXT("<library>");
  const Text path = wording_printable(report->arena, report->files.items[cause->place.file].path);
  return text_format(report->arena, "%.*s:%u", TEXT_ARGUMENTS(path), cause->place.line);
}

Text diff_cause_text(const Report *report, const ReportCause *cause) {
  Arena *arena = report->arena;
  Buffer text = {.arena = arena};
  if (cause->added.count > 0)
    buffer_format_item(&text, "adds %s", wording_count(arena, cause->added.count, "residue").bytes);
  else if (cause->resized.count == 1)
    buffer_format_item(&text, "%s `%.*s`", cause->growth > 0 ? "grows" : "shrinks",
                       TEXT_ARGUMENTS(cause->resized.items[0].name));
  else
    buffer_format_item(&text, "resizes %s", wording_count(arena, cause->resized.count, "residue").bytes);
  buffer_format_item(&text, "%s", wording_growth(arena, cause->growth).bytes);
  return buffer_text(&text);
}

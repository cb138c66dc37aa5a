// Compares a report with an earlier bundle. Names come from the source and sizes count nodes, so moving, reformatting
// or adding unused code changes neither.
#include "certs/audit/report.h"

#include "base/table.h"
#include "certs/audit/wording.h"

void report_compare(Report *report, const Bundle *baseline) {
  Arena *arena = report->arena;
  ReportBaseline *changes = &report->baseline;
  Table names = {.arena = arena};
  Numbers sizes = {0};
  for (uint32_t i = 0; i < baseline->specialization.residues.count; i++) {
    const Residue *residue = &baseline->specialization.residues.items[i];
    if (residue->plain != NONE && residue->callbacks.count == 0)
      continue;
    table_intern(&names, residue->name);
    ARRAY_PUSH(arena, &sizes, residue->body.count);
    changes->old_size += residue->body.count;
  }
  changes->compared = true;
  changes->old_count = sizes.count;

  bool *kept = ARENA_NEW(arena, bool, sizes.count);
  for (uint32_t i = 0; i < report->entries.count; i++) {
    const ReportEntry *entry = &report->entries.items[i];
    const uint32_t old = table_find(&names, entry->residue->name);
    if (old == NONE) {
      ARRAY_PUSH(arena, &changes->added, (ReportChange){entry->name, i, 0});
      continue;
    }
    kept[old] = true;
    ReportChanges *resized = entry->size > sizes.items[old] ? &changes->grown : &changes->shrunk;
    if (entry->size != sizes.items[old])
      ARRAY_PUSH(arena, resized, (ReportChange){entry->name, i, sizes.items[old]});
  }
  for (uint32_t i = 0; i < names.keys.count; i++)
    if (!kept[i])
      ARRAY_PUSH(arena, &changes->removed,
                 (ReportChange){wording_name(arena, names.keys.items[i]), NONE, sizes.items[i]});
}

#include "certs/audit/formats/changes.h"

#include "certs/audit/diff/diff.h"
#include "certs/audit/wording.h"

#include <inttypes.h>

// Markdown folds the copies away, so it can list more of them.
enum { ROW_LIMIT = 40, TEXT_COPY_LIMIT = 4, MARKDOWN_COPY_LIMIT = 25 };

bool changes_exist(const ReportBaseline *changes) {
  return changes->causes.count + changes->removed.count + changes->findings.count > 0;
}

static void write_findings(Sheet *sheet, const Report *report) {
  static const Column columns[] = {{"change", COLUMN_CODE}, {"place", COLUMN_CODE}, {"what", COLUMN_PROSE}, {0}};
  const uint32_t count = report->baseline.findings.count, shown = count < ROW_LIMIT ? count : ROW_LIMIT;
  sheet_table(sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportFinding *finding = &report->baseline.findings.items[i];
    sheet_row(sheet, (Text[]){text_of(finding->rule), wording_place(report->arena, report->files, finding->place),
                              finding->message});
  }
  sheet_table_end(sheet, count - shown);
}

// Returns how many it left out.
static uint32_t write_copy_rows(Sheet *sheet, const Report *report, ReportChanges changes) {
  const uint32_t limit = sheet->markdown ? MARKDOWN_COPY_LIMIT : TEXT_COPY_LIMIT;
  const uint32_t shown = changes.count <= limit + 1 ? changes.count : limit;
  for (uint32_t i = 0; i < shown; i++) {
    const ReportChange change = changes.items[i];
    const ReportEntry *entry = change.entry == NONE ? NULL : &report->entries.items[change.entry];
    const int64_t growth = (int64_t)(entry != NULL ? entry->size : 0) - change.old_size;
    const char *what = entry == NULL ? "removed" : entry->is_new ? "added" : growth > 0 ? "grown" : "shrunk";
    const bool is_new = entry != NULL && entry->is_new;
    sheet_row(sheet, (Text[]){text_of(what), text_format(report->arena, "%+" PRId64, growth),
                              wording_shorten(report->arena, change.name),
                              is_new ? report_demander_text(report, entry) : TEXT(""),
                              is_new ? wording_place(report->arena, report->files, entry->own_use) : TEXT("")});
  }
  return changes.count - shown;
}

static void write_fold(Sheet *sheet, const Report *report, Text place, Text words, ReportChanges first,
                       ReportChanges second) {
  static const Column columns[] = {{"change", COLUMN_PROSE},     {"size", COLUMN_NUMBER}, {"residue", COLUMN_CODE},
                                   {"demanded by", COLUMN_CODE}, {"from", COLUMN_CODE},   {0}};
  sheet_fold(sheet, place, words);
  sheet_table(sheet, columns);
  uint32_t left_out = write_copy_rows(sheet, report, first);
  left_out += write_copy_rows(sheet, report, second);
  sheet_table_end(sheet, left_out);
  sheet_fold_end(sheet);
}

static void write_causes(Sheet *sheet, const Report *report) {
  const uint32_t count = report->baseline.causes.count;
  for (uint32_t i = 0; i < count && i < ROW_LIMIT; i++) {
    const ReportCause *cause = &report->baseline.causes.items[i];
    write_fold(sheet, report, diff_cause_place(report, cause), diff_cause_text(report, cause), cause->added,
               cause->resized);
  }
  if (count > ROW_LIMIT)
    sheet_paragraph(sheet, "... and %s", wording_count(report->arena, count - ROW_LIMIT, "more place").bytes);
}

static void write_removed(Sheet *sheet, const Report *report) {
  const ReportChanges removed = report->baseline.removed;
  int64_t growth = 0;
  for (uint32_t i = 0; i < removed.count; i++)
    growth -= removed.items[i].old_size;
  const Text words =
      text_format(report->arena, "%s removed, %s", wording_count(report->arena, removed.count, "residue").bytes,
                  wording_growth(report->arena, growth).bytes);
  write_fold(sheet, report, TEXT(""), words, removed, (ReportChanges){0});
}

void changes_write(Sheet *sheet, const Report *report) {
  const ReportBaseline *changes = &report->baseline;
  Arena *arena = report->arena;
  sheet_heading(sheet, 2, "Since the baseline", TEXT(""));
  if (!changes->compared) {
    sheet_message(sheet, text_format(arena, "There is no baseline: %s.", changes->absence.bytes));
    return;
  }
  if (changes_exist(changes))
    sheet_paragraph(sheet, "%u added, %u removed, %u grown, %u shrunk. Size: %s to %s, %s.", changes->added.count,
                    changes->removed.count, changes->grown.count, changes->shrunk.count,
                    wording_number(arena, changes->old_size).bytes, wording_number(arena, report->size).bytes,
                    wording_growth(arena, (int64_t)report->size - (int64_t)changes->old_size).bytes);
  else
    sheet_paragraph(sheet, "No change.");
  if (changes->renamed.count > 0)
    sheet_paragraph(sheet, "Moved or renamed: %s.", wording_count(arena, changes->renamed.count, "residue").bytes);
  write_findings(sheet, report);
  write_causes(sheet, report);
  if (changes->removed.count > 0)
    write_removed(sheet, report);
}

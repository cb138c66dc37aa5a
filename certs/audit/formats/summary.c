// The report for people, as text or Markdown. A small program is listed whole. A large one gets the head of each list,
// which keeps it to a few hundred lines, and within what GitHub takes as a job summary.
#include "certs/audit/formats/formats.h"

#include "certs/audit/formats/sheet.h"
#include "certs/audit/wording.h"

#include <inttypes.h>

enum {
  WHOLE_LIMIT = 500,
  LIST_LIMIT = 30,
  SET_COUNT_LIMIT = 15,
  SET_LIMIT = 10,
  CELL_LIMIT = 400,
  DEMANDER_LIMIT = 32
};

typedef struct {
  Arena *arena;
  const Report *report;
  Sheet sheet;
  bool whole, cut;
} Summary;

// How many of `count` rows to show.
static uint32_t shown_of(Summary *summary, uint32_t count, uint32_t limit) {
  if (count <= (summary->whole ? WHOLE_LIMIT : limit))
    return count;
  summary->cut = true;
  return limit;
}

static Text number(const Summary *summary, uint64_t value) {
  return text_format(summary->arena, "%" PRIu64, value);
}

static Text share(const Summary *summary, uint64_t size) {
  return text_format(summary->arena, "%.1f%%", 100.0 * (double)size / (double)summary->report->size);
}

static Text place_text(const Summary *summary, Place place) {
  return wording_place(summary->arena, summary->report->files, place);
}

static Text demander_name(const Summary *summary, const ReportEntry *entry) {
  return entry->demander == NONE ? TEXT("(a root)") : summary->report->entries.items[entry->demander].name;
}

static void write_diagnostics(Summary *summary, const Diagnostics *diagnostics) {
  static const Column columns[] = {{"rule", COLUMN_CODE}, {"place", COLUMN_CODE}, {"message", COLUMN_PROSE}, {0}};
  const uint32_t shown = shown_of(summary, diagnostics->list.count, LIST_LIMIT);
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const Diagnostic *diagnostic = &diagnostics->list.items[i];
    sheet_row(&summary->sheet,
              (Text[]){text_of(diagnostic->code), wording_place(summary->arena, diagnostics->files, diagnostic->place),
                       wording_printable(summary->arena, diagnostic->message)});
  }
  sheet_table_end(&summary->sheet, diagnostics->list.count - shown);
}

static void write_totals(Summary *summary) {
  const Report *report = summary->report;
  uint32_t total = 0;
  for (uint32_t i = 0; i < report->entries.count; i++)
    total += report->entries.items[i].residue->totality.marked;
  sheet_paragraph(&summary->sheet, "Verified: %s (%u plain, %s) of %s.",
                  wording_count(summary->arena, report->entries.count, "residue").bytes, report->plain_count,
                  wording_count(summary->arena, report->entries.count - report->plain_count, "callback variant").bytes,
                  wording_count(summary->arena, report->origins.count, "definition").bytes);
  sheet_paragraph(&summary->sheet, "Size: %s. Marked total: %u. Places that build a function value: %" PRIu64 ".",
                  wording_count(summary->arena, report->size, "IR node").bytes, total, report->closures);
}

static void write_policy(Summary *summary) {
  const Diagnostics *violations = &summary->report->policy.violations;
  sheet_heading(&summary->sheet, 2, "Policy", TEXT(""));
  if (violations->list.count == 0)
    sheet_paragraph(&summary->sheet, "The policy holds.");
  else
    sheet_paragraph(&summary->sheet, "The policy is broken: %s.",
                    wording_count(summary->arena, violations->list.count, "violation").bytes);
  if (summary->report->policy.lacks_baseline)
    sheet_paragraph(&summary->sheet, "`max_new_residues` was not applied, since there is no `--baseline`.");
  write_diagnostics(summary, violations);
}

// Returns how many it left out.
static uint32_t write_change_rows(Summary *summary, const char *what, ReportChanges changes) {
  const uint32_t shown = shown_of(summary, changes.count, LIST_LIMIT);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportChange change = changes.items[i];
    const ReportEntry *entry = change.entry == NONE ? NULL : &summary->report->entries.items[change.entry];
    const int64_t growth = (int64_t)(entry ? entry->size : 0) - change.old_size;
    Text cause = TEXT(""), place = TEXT("");
    if (entry != NULL && change.old_size == 0) {
      cause = demander_name(summary, entry);
      place = place_text(summary, entry->own_use);
    } else if (entry != NULL) {
      const Report *report = summary->report;
      place = place_text(summary, report_own_place(report, change.entry, report_origin_place(report, entry)));
    }
    sheet_row(&summary->sheet,
              (Text[]){text_of(what), text_format(summary->arena, "%+" PRId64, growth), change.name, cause, place});
  }
  return changes.count - shown;
}

static void write_changes(Summary *summary) {
  static const Column columns[] = {{"change", COLUMN_PROSE},     {"size", COLUMN_NUMBER}, {"residue", COLUMN_CODE},
                                   {"demanded by", COLUMN_CODE}, {"place", COLUMN_CODE},  {0}};
  const Report *report = summary->report;
  const ReportBaseline *changes = &report->baseline;
  sheet_heading(&summary->sheet, 2, "Since the baseline", TEXT(""));
  if (changes->added.count + changes->removed.count + changes->grown.count + changes->shrunk.count == 0) {
    sheet_paragraph(&summary->sheet, "No change.");
    return;
  }
  sheet_paragraph(&summary->sheet,
                  "%u added, %u removed, %u grown, %u shrunk. Residues: %u to %u. Size: %" PRIu64 " to %" PRIu64 ".",
                  changes->added.count, changes->removed.count, changes->grown.count, changes->shrunk.count,
                  changes->old_count, report->entries.count, changes->old_size, report->size);
  sheet_table(&summary->sheet, columns);
  uint32_t left_out = write_change_rows(summary, "added", changes->added);
  left_out += write_change_rows(summary, "removed", changes->removed);
  left_out += write_change_rows(summary, "grown", changes->grown);
  left_out += write_change_rows(summary, "shrunk", changes->shrunk);
  sheet_table_end(&summary->sheet, left_out);
}

// One row of the ranking: a generic, or several definitions taken together.
typedef struct {
  uint64_t size;
  uint32_t definitions, copies, variants;
} Tally;

static void tally_add(Tally *tally, const ReportOrigin *origin) {
  tally->size += origin->size;
  tally->definitions++;
  tally->copies += origin->plain_count;
  tally->variants += origin->entries.count - origin->plain_count;
}

static void write_tally(Summary *summary, Tally tally, uint64_t *running, Text name, Text place) {
  if (tally.definitions == 0)
    return;
  *running += tally.size;
  sheet_row(&summary->sheet, (Text[]){number(summary, tally.size), share(summary, tally.size), share(summary, *running),
                                      number(summary, tally.copies),
                                      tally.variants > 0 ? number(summary, tally.variants) : TEXT(""), name, place});
}

static void write_ranking(Summary *summary, Numbers generics) {
  static const Column columns[] = {
      {"size", COLUMN_NUMBER},     {"share", COLUMN_NUMBER}, {"running", COLUMN_NUMBER},  {"copies", COLUMN_NUMBER},
      {"variants", COLUMN_NUMBER}, {"generic", COLUMN_CODE}, {"defined at", COLUMN_CODE}, {0}};
  const Report *report = summary->report;
  sheet_heading(&summary->sheet, 2, "Generics by size", TEXT(""));
  sheet_table(&summary->sheet, columns);
  const uint32_t limit = shown_of(summary, generics.count, LIST_LIMIT);
  Tally smaller = {0}, others = {0};
  uint64_t running = 0;
  for (uint32_t i = 0, shown = 0; i < report->origins.count; i++) {
    const ReportOrigin *origin = &report->origins.items[i];
    Tally own = {0};
    tally_add(!report_is_generic(report, origin) ? &others : shown++ < limit ? &own : &smaller, origin);
    if (own.definitions > 0)
      write_tally(summary, own, &running, origin->name,
                  place_text(summary, report->bundle->core.definitions.items[origin->definition].place));
  }
  write_tally(summary, smaller, &running, text_format(summary->arena, "(%u smaller)", smaller.definitions), TEXT(""));
  write_tally(summary, others, &running, text_format(summary->arena, "(%u not generic)", others.definitions), TEXT(""));
  sheet_table_end(&summary->sheet, 0);
}

// Cuts at a character's start.
static Text shorten(const Summary *summary, Text text) {
  if (text.length <= CELL_LIMIT)
    return text;
  size_t end = CELL_LIMIT;
  while ((text.bytes[end] & 0xc0) == 0x80)
    end--;
  return text_format(summary->arena, "%.*s...", (int)end, text.bytes);
}

static Text notes_on(const Summary *summary, const ReportEntry *entry) {
  Buffer notes = {.arena = summary->arena};
  if (entry->residue->totality.marked)
    buffer_add_string(&notes, ", total");
  if (entry->closures > 0)
    buffer_format(&notes, ", %s", wording_count(summary->arena, entry->closures, "closure").bytes);
  if (!entry->emitted)
    buffer_add_string(&notes, ", replaced");
  return notes.length > 0 ? text_slice(buffer_text(&notes), 2, notes.length) : TEXT("");
}

// A long name gives way to its origin's. `why` has it whole.
static Text short_demander_name(const Summary *summary, const ReportEntry *entry) {
  const Text name = demander_name(summary, entry);
  if (name.length <= DEMANDER_LIMIT)
    return name;
  const Text origin = report_origin_name(summary->report, &summary->report->entries.items[entry->demander]);
  return origin.length == name.length ? name : text_format(summary->arena, "%.*s[...]", TEXT_ARGUMENTS(origin));
}

static void write_entries(Summary *summary, const char *title, Numbers entries, uint32_t limit) {
  const Column columns[] = {{"size", COLUMN_NUMBER}, {title, COLUMN_CODE},    {"demanded by", COLUMN_CODE},
                            {"from", COLUMN_CODE},   {"notes", COLUMN_PROSE}, {0}};
  const uint32_t shown = shown_of(summary, entries.count, limit);
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportEntry *entry = &summary->report->entries.items[entries.items[i]];
    sheet_row(&summary->sheet,
              (Text[]){number(summary, entry->size), shorten(summary, entry->name), short_demander_name(summary, entry),
                       place_text(summary, entry->own_use), notes_on(summary, entry)});
  }
  sheet_table_end(&summary->sheet, entries.count - shown);
}

// The heading names the variables, and each residue's name its arguments for them: `map[a, b]`, `map[Int, Text]`.
static void write_set(Summary *summary, const ReportOrigin *origin) {
  const Report *report = summary->report;
  const uint32_t count = report_type_arguments(report, &report->entries.items[origin->entries.items[0]]).count;
  Buffer heading = {.arena = summary->arena};
  buffer_add(&heading, origin->name);
  for (uint32_t i = 0; i < count; i++)
    buffer_format(&heading, "%s%.*s%s", i == 0 ? "[" : ", ",
                  TEXT_ARGUMENTS(report_variable_name(report, origin->definition, i)), i + 1 == count ? "]" : "");
  sheet_heading(&summary->sheet, 3, "", shorten(summary, buffer_text(&heading)));
  write_entries(summary, "residue", (Numbers){origin->entries.items, origin->plain_count, 0}, SET_LIMIT);
  write_entries(summary, "callback variant",
                (Numbers){origin->entries.items + origin->plain_count, origin->entries.count - origin->plain_count, 0},
                SET_LIMIT);
}

static void write_sets(Summary *summary, Numbers generics) {
  sheet_heading(&summary->sheet, 2, "Instantiation sets", TEXT(""));
  const uint32_t shown = shown_of(summary, generics.count, SET_COUNT_LIMIT);
  for (uint32_t i = 0; i < shown; i++)
    write_set(summary, &summary->report->origins.items[generics.items[i]]);
  if (shown < generics.count)
    sheet_heading(&summary->sheet, 3, text_format(summary->arena, "... and %u more sets", generics.count - shown).bytes,
                  TEXT(""));
}

static void write_externs(Summary *summary) {
  static const Column columns[] = {
      {"extern", COLUMN_CODE}, {"in Go", COLUMN_CODE}, {"declared at", COLUMN_CODE}, {"called by", COLUMN_CODE}, {0}};
  const Report *report = summary->report;
  const uint32_t shown = shown_of(summary, report->externs.count, LIST_LIMIT);
  sheet_heading(&summary->sheet, 2, "Externs", TEXT(""));
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportExtern *called = &report->externs.items[i];
    sheet_row(&summary->sheet, (Text[]){called->name, called->go_name, place_text(summary, called->declared->place),
                                        report->entries.items[called->caller].name});
  }
  sheet_table_end(&summary->sheet, report->externs.count - shown);
}

static void write_holes(Summary *summary) {
  static const Column columns[] = {{"place", COLUMN_CODE}, {"in", COLUMN_CODE}, {"hole", COLUMN_PROSE}, {0}};
  const Report *report = summary->report;
  const uint32_t shown = shown_of(summary, report->holes.count, LIST_LIMIT);
  sheet_heading(&summary->sheet, 2, "Defaulted holes", TEXT(""));
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportHole *hole = &report->holes.items[i];
    sheet_row(&summary->sheet, (Text[]){place_text(summary, hole->place),
                                        report_origin_name(report, &report->entries.items[hole->holder]),
                                        shorten(summary, report_hole_text(report, hole))});
  }
  sheet_table_end(&summary->sheet, report->holes.count - shown);
}

static void write_graphs(Summary *summary) {
  static const Column columns[] = {{"node", COLUMN_CODE}, {"kind", COLUMN_PROSE}, {0}};
  const Report *report = summary->report;
  sheet_heading(&summary->sheet, 2, "Graph nodes", TEXT(""));
  const uint32_t graph_count = shown_of(summary, report->graphs.count, SET_COUNT_LIMIT);
  for (uint32_t i = 0; i < graph_count; i++) {
    const Drawing drawing = drawing_of_graph(report, report->graphs.items[i]);
    const uint32_t shown = shown_of(summary, drawing.boxes.count, LIST_LIMIT);
    sheet_heading(&summary->sheet, 3, "", drawing.title);
    sheet_table(&summary->sheet, columns);
    for (uint32_t box = 0; box < shown; box++)
      sheet_row(&summary->sheet, (Text[]){drawing.boxes.items[box].title, drawing.boxes.items[box].detail});
    sheet_table_end(&summary->sheet, drawing.boxes.count - shown);
  }
}

static void write_report(Summary *summary) {
  const Report *report = summary->report;
  Numbers generics = {0}, others = {0};
  for (uint32_t i = 0; i < report->origins.count; i++) {
    if (report_is_generic(report, &report->origins.items[i]))
      ARRAY_PUSH(summary->arena, &generics, i);
    else
      ARRAY_PUSH(summary->arena, &others, report->origins.items[i].entries.items[0]);
  }
  if (report->policy.checked)
    write_policy(summary);
  if (report->baseline.compared)
    write_changes(summary);
  if (generics.count > 0) {
    write_ranking(summary, generics);
    write_sets(summary, generics);
  }
  if (others.count > 0) {
    sheet_heading(&summary->sheet, 2, "Not generic", TEXT(""));
    write_entries(summary, "residue", others, SET_LIMIT);
  }
  if (report->externs.count > 0)
    write_externs(summary);
  if (report->holes.count > 0)
    write_holes(summary);
  if (report->graphs.count > 0)
    write_graphs(summary);
  if (summary->cut)
    sheet_heading(&summary->sheet, 3, "Long lists are cut short. The json and html formats have every residue.",
                  TEXT(""));
}

static void write_summary(Buffer *out, const Audit *audit, bool markdown) {
  const Report *report = audit->report;
  Summary summary = {.arena = out->arena,
                     .report = report,
                     .sheet = {.out = out, .markdown = markdown},
                     .whole = report != NULL && report->entries.count <= WHOLE_LIMIT};
  sheet_heading(&summary.sheet, 1, "Audit of ", wording_printable(out->arena, audit->input));
  if (report != NULL)
    write_totals(&summary);
  else
    sheet_paragraph(&summary.sheet, "Refused: %s.",
                    wording_count(out->arena, audit->diagnostics->error_count, "error").bytes);
  if (markdown) // The reader of text has them on standard error.
    write_diagnostics(&summary, audit->diagnostics);
  if (report != NULL)
    write_report(&summary);
}

void format_text(Buffer *out, const Audit *audit) {
  write_summary(out, audit, false);
}

void format_markdown(Buffer *out, const Audit *audit) {
  write_summary(out, audit, true);
}

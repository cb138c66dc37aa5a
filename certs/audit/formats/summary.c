// The report for people, as text or Markdown. A small program is listed whole. A large one gets the head of each list,
// which keeps it to a few hundred lines, and within what GitHub takes as a job summary.
#include "certs/audit/formats/formats.h"

#include "base/code/go_use.h"
#include "certs/audit/formats/changes.h"
#include "certs/audit/outside.h"
#include "certs/audit/tasks.h"
#include "certs/audit/wording.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
  WHOLE_LIMIT = 500,
  LIST_LIMIT = 30,
  SET_COUNT_LIMIT = 15,
  SET_LIMIT = 10,
};

typedef struct {
  Arena *arena;
  const Report *report;
  Sheet sheet;
  bool whole, cut;
} Summary;

typedef ARRAY(ReportOrigin) Origins;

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
  return text_format(summary->arena, "%.1f%%", 100.0 * (double)size / (double)summary->report->emitted_size);
}

static Text place_text(const Summary *summary, Place place) {
  return wording_place(summary->arena, summary->report->files, place);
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
  sheet_paragraph(&summary->sheet, "Verified: %s.", report_counts_text(report).bytes);
  Buffer size = {.arena = summary->arena};
  buffer_add(&size, wording_count(summary->arena, report->size, "IR node"));
  if (report->emitted_size < report->size)
    buffer_format(&size, ", or %s without the replaced residues",
                  wording_number(summary->arena, report->emitted_size).bytes);
  sheet_paragraph(&summary->sheet, "Size: %s. Marked total: %u. Places that build a function value: %" PRIu64 ".",
                  buffer_text(&size).bytes, total, report->closures);
  const ReportBuilt *built = &report->built;
  if (built->path.length > 0)
    sheet_message(
        &summary->sheet,
        text_format(summary->arena, "`%.*s` is exactly what this bundle builds: %s, with %s of %s in the residues.",
                    TEXT_ARGUMENTS(wording_printable(summary->arena, built->path)),
                    wording_count(summary->arena, built->size, "byte").bytes,
                    wording_number(summary->arena, built->code_size).bytes, built->executable ? "machine code" : "Go"));
}

static void write_policy(Summary *summary) {
  const Diagnostics *violations = &summary->report->policy.violations;
  sheet_heading(&summary->sheet, 2, "Policy", TEXT(""));
  if (violations->list.count == 0)
    sheet_paragraph(&summary->sheet, "The policy holds.");
  else
    sheet_paragraph(&summary->sheet, "The policy is broken: %s.",
                    wording_count(summary->arena, violations->list.count, "violation").bytes);
  const ReportPolicy *policy = &summary->report->policy;
  for (uint32_t i = 0; i < policy->unapplied.count; i++)
    sheet_paragraph(&summary->sheet, "`%s` was not applied, since there is no baseline.",
                    policy->unapplied.items[i].bytes);
  for (uint32_t i = 0; i < policy->unused_exceptions.count && i < LIST_LIMIT; i++)
    sheet_message(&summary->sheet,
                  text_format(summary->arena, "`except` names `%.*s`, which this program does not use.",
                              TEXT_ARGUMENTS(policy->unused_exceptions.items[i])));
  write_diagnostics(summary, violations);
}

// One row of the ranking: a generic, or several definitions taken together. Replaced residues are left out.
typedef struct {
  uint64_t size, bytes;
  uint32_t definitions, copies, variants;
} Tally;

static void tally_add(Tally *tally, const Report *report, const ReportOrigin *origin) {
  tally->size += origin->emitted_size;
  tally->bytes += report->built.code_sizes != NULL ? report->built.code_sizes[origin->definition] : 0;
  tally->definitions++;
  for (uint32_t i = 0; i < origin->entries.count; i++) {
    uint32_t *count = i < origin->plain_count ? &tally->copies : &tally->variants;
    *count += report->entries.items[origin->entries.items[i]].emitted;
  }
}

static void write_tally(Summary *summary, Tally tally, uint64_t *running, Text name, Text place) {
  if (tally.size == 0)
    return;
  *running += tally.size;
  const Text bytes = summary->report->built.code_sizes != NULL ? number(summary, tally.bytes) : TEXT("");
  sheet_row(&summary->sheet, (Text[]){number(summary, tally.size), bytes, share(summary, tally.size),
                                      share(summary, *running), number(summary, tally.copies),
                                      tally.variants > 0 ? number(summary, tally.variants) : TEXT(""), name, place});
}

static void write_ranking(Summary *summary, Origins generics) {
  static const Column columns[] = {{"size", COLUMN_NUMBER},    {"bytes", COLUMN_NUMBER},    {"share", COLUMN_NUMBER},
                                   {"running", COLUMN_NUMBER}, {"copies", COLUMN_NUMBER},   {"variants", COLUMN_NUMBER},
                                   {"generic", COLUMN_CODE},   {"defined at", COLUMN_CODE}, {0}};
  const Report *report = summary->report;
  sheet_heading(&summary->sheet, 2, "Generics by size", TEXT(""));
  sheet_table(&summary->sheet, columns);
  const uint32_t shown = shown_of(summary, generics.count, LIST_LIMIT);
  Tally smaller = {0}, others = {0};
  uint64_t running = 0;
  for (uint32_t i = 0; i < generics.count; i++) {
    const ReportOrigin *origin = &generics.items[i];
    Tally own = {0};
    tally_add(i < shown ? &own : &smaller, report, origin);
    write_tally(summary, own, &running, origin->name,
                place_text(summary, report->bundle->core.definitions.items[origin->definition].place));
  }
  for (uint32_t i = 0; i < report->origins.count; i++)
    if (!report_is_generic(report, &report->origins.items[i]))
      tally_add(&others, report, &report->origins.items[i]);
  write_tally(summary, smaller, &running, text_format(summary->arena, "(%u smaller)", smaller.definitions), TEXT(""));
  write_tally(summary, others, &running, text_format(summary->arena, "(%u not generic)", others.definitions), TEXT(""));
  sheet_table_end(&summary->sheet, 0);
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

static void write_entries(Summary *summary, const char *title, Numbers entries, uint32_t limit) {
  const Column columns[] = {{"size", COLUMN_NUMBER}, {title, COLUMN_CODE},    {"demanded by", COLUMN_CODE},
                            {"from", COLUMN_CODE},   {"notes", COLUMN_PROSE}, {0}};
  const uint32_t shown = shown_of(summary, entries.count, limit);
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportEntry *entry = &summary->report->entries.items[entries.items[i]];
    sheet_row(&summary->sheet, (Text[]){number(summary, entry->size), wording_shorten(summary->arena, entry->name),
                                        report_demander_text(summary->report, entry),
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
  sheet_heading(&summary->sheet, 3, "", wording_shorten(summary->arena, buffer_text(&heading)));
  write_entries(summary, "residue", (Numbers){origin->entries.items, origin->plain_count, 0}, SET_LIMIT);
  write_entries(summary, "callback variant",
                (Numbers){origin->entries.items + origin->plain_count, origin->entries.count - origin->plain_count, 0},
                SET_LIMIT);
}

static void write_sets(Summary *summary, Origins generics) {
  sheet_heading(&summary->sheet, 2, "Instantiation sets", TEXT(""));
  const uint32_t shown = shown_of(summary, generics.count, SET_COUNT_LIMIT);
  for (uint32_t i = 0; i < shown; i++)
    write_set(summary, &generics.items[i]);
  if (shown < generics.count)
    sheet_heading(&summary->sheet, 3, text_format(summary->arena, "... and %u more sets", generics.count - shown).bytes,
                  TEXT(""));
}

static void write_externs(Summary *summary) {
  static const Column columns[] = {{"extern", COLUMN_CODE},      {"use", COLUMN_PROSE},      {"in Go", COLUMN_CODE},
                                   {"declared at", COLUMN_CODE}, {"called by", COLUMN_CODE}, {0}};
  const Report *report = summary->report;
  const uint32_t shown = shown_of(summary, report->externs.count, LIST_LIMIT);
  sheet_heading(&summary->sheet, 2, "Externs", TEXT(""));
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++) {
    const ReportExtern *called = &report->externs.items[i];
    sheet_row(
        &summary->sheet,
        (Text[]){called->name,
                 called->declared->form == GO_FORM_CALL ? TEXT("") : text_of(go_form_name(called->declared->form)),
                 called->go_name, place_text(summary, called->declared->place),
                 report->entries.items[called->caller].name});
  }
  sheet_table_end(&summary->sheet, report->externs.count - shown);
}

static void write_packages(Summary *summary) {
  static const Column columns[] = {
      {"package", COLUMN_CODE}, {"imported for", COLUMN_CODE}, {"place", COLUMN_CODE}, {0}};
  const ReportPackages packages = summary->report->packages;
  const uint32_t shown = shown_of(summary, packages.count, LIST_LIMIT);
  sheet_heading(&summary->sheet, 2, "Go packages", TEXT(""));
  sheet_table(&summary->sheet, columns);
  for (uint32_t i = 0; i < shown; i++)
    sheet_row(&summary->sheet, (Text[]){packages.items[i].path, packages.items[i].go_name,
                                        place_text(summary, packages.items[i].place)});
  sheet_table_end(&summary->sheet, packages.count - shown);
}

static void write_effects(Summary *summary) {
  static const Column columns[] = {{"effect", COLUMN_CODE}, {"through", COLUMN_CODE}, {"first from", COLUMN_CODE}, {0}};
  const Report *report = summary->report;
  uint32_t count = 0;
  sheet_heading(&summary->sheet, 2, "Effects", TEXT(""));
  sheet_table(&summary->sheet, columns);
  for (Access effect = 0; effect < ACCESS_NONE; effect++) {
    for (uint32_t i = 0; i < report->effects[effect].count && i < SET_LIMIT; i++, count++) {
      const ReportEffect *use = &report->effects[effect].items[i];
      sheet_row(&summary->sheet, (Text[]){text_of(outside_effect_name(effect)),
                                          report_origin_name(report, &report->entries.items[use->holder]),
                                          place_text(summary, use->place)});
    }
  }
  sheet_table_end(&summary->sheet, 0);
  if (report->packages.count > 0)
    sheet_paragraph(&summary->sheet, "The Go that it uses may have any effect.");
  else if (count == 0)
    sheet_paragraph(&summary->sheet, "None.");
}

static void write_tasks(Summary *summary) {
  static const Column columns[] = {
      {"place", COLUMN_CODE}, {"starts", COLUMN_PROSE}, {"runs", COLUMN_PROSE}, {"because", COLUMN_PROSE}, {0}};
  const AuditedTasks tasks = tasks_audit(summary->report);
  if (tasks.count == 0)
    return;
  const uint32_t shown = shown_of(summary, tasks.count, LIST_LIMIT);
  sheet_heading(&summary->sheet, 2, "Tasks and callbacks", TEXT(""));
  sheet_table(&summary->sheet, columns);
  for (const AuditedTask *task = tasks.items; task < tasks.items + shown; task++) {
    Text reason = task->reason;
    if (task->cause.line != 0 && (task->cause.line != task->place.line || task->cause.file != task->place.file))
      reason = text_format(summary->arena, "%.*s (`%.*s`)", TEXT_ARGUMENTS(reason),
                           TEXT_ARGUMENTS(place_text(summary, task->cause)));
    sheet_row(&summary->sheet,
              (Text[]){place_text(summary, task->place), text_of(task->kind), tasks_manner(task), reason});
  }
  sheet_table_end(&summary->sheet, tasks.count - shown);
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
                                        wording_shorten(summary->arena, report_hole_text(report, hole))});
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

static int compare_emitted_sizes(const void *left_pointer, const void *right_pointer) {
  const ReportOrigin *left = left_pointer, *right = right_pointer;
  if (left->emitted_size != right->emitted_size)
    return left->emitted_size > right->emitted_size ? -1 : 1;
  return text_compare(left->name, right->name);
}

static void write_inventory(Summary *summary) {
  const Report *report = summary->report;
  Origins generics = {0};
  Numbers others = {0};
  for (uint32_t i = 0; i < report->origins.count; i++) {
    if (report_is_generic(report, &report->origins.items[i]))
      ARRAY_PUSH(summary->arena, &generics, report->origins.items[i]);
    else
      ARRAY_PUSH(summary->arena, &others, report->origins.items[i].entries.items[0]);
  }
  if (generics.count > 0) {
    qsort(generics.items, generics.count, sizeof(ReportOrigin), compare_emitted_sizes);
    write_ranking(summary, generics);
    write_sets(summary, generics);
  }
  if (others.count > 0) {
    sheet_heading(&summary->sheet, 2, "Not generic", TEXT(""));
    write_entries(summary, "residue", others, SET_LIMIT);
  }
  write_effects(summary);
  write_tasks(summary);
  if (report->externs.count > 0)
    write_externs(summary);
  if (report->packages.count > 0)
    write_packages(summary);
  if (report->holes.count > 0)
    write_holes(summary);
  if (report->graphs.count > 0)
    write_graphs(summary);
  if (summary->cut)
    sheet_heading(&summary->sheet, 3, "Long lists are cut short. The json and html formats have every residue.",
                  TEXT(""));
}

// Beside a comparison, the whole program is only background: Markdown folds it away, and text leaves it out.
static void write_report(Summary *summary) {
  const Report *report = summary->report;
  const ReportBaseline *changes = &report->baseline;
  const bool has_base = changes->compared || changes->absence.length > 0;
  if (report->policy.checked)
    write_policy(summary);
  if (has_base)
    changes_write(&summary->sheet, report);
  if (changes->compared && !(summary->sheet.markdown && changes_exist(changes)))
    return;
  const bool folds = has_base && summary->sheet.markdown;
  if (folds)
    sheet_fold(&summary->sheet, TEXT(""), TEXT("The whole program"));
  write_inventory(summary);
  if (folds)
    sheet_fold_end(&summary->sheet);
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

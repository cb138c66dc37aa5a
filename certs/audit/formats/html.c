// The HTML report: page/report.html with its style, its scripts and the report's data put in. The data is JSON, which
// the scripts only ever show as text. Its long lists are arrays of arrays, whose columns page/data.js names.
#include "certs/audit/formats/formats.h"

#include "base/embedded.h"
#include "base/table.h"
#include "certs/audit/certificate.h"
#include "certs/audit/diff/diff.h"
#include "certs/audit/formats/json_writer.h"
#include "certs/audit/listing.h"
#include "certs/audit/outside.h"
#include "certs/audit/tasks.h"
#include "certs/audit/wording.h"

extern const EmbeddedFile embedded_page[];

typedef struct {
  Arena *arena;
  JsonWriter json;
  const Report *report;
  Table strings; // Rows refer to texts that repeat by number.
} Page;

static void write_shared(Page *page, Text text) {
  json_number(&page->json, NULL, table_intern(&page->strings, text));
}

static void write_shared_place(Page *page, Place place) {
  write_shared(page, wording_place(page->arena, page->report->files, place));
}

// NONE wraps round to 0.
static void write_optional(Page *page, uint32_t number) {
  json_number(&page->json, NULL, number + 1);
}

static void write_numbers(Page *page, Numbers numbers) {
  json_open(&page->json, NULL, '[');
  for (uint32_t i = 0; i < numbers.count; i++)
    json_number(&page->json, NULL, numbers.items[i]);
  json_close(&page->json, ']');
}

static void write_drawing(Page *page, const Drawing *drawing) {
  JsonWriter *json = &page->json;
  json_open(json, NULL, '{');
  json_text(json, "title", drawing->title);
  json_open(json, "boxes", '[');
  for (uint32_t i = 0; i < drawing->boxes.count; i++) {
    json_open(json, NULL, '{');
    json_text(json, "title", drawing->boxes.items[i].title);
    json_text(json, "detail", drawing->boxes.items[i].detail);
    json_truth(json, "folded", drawing->boxes.items[i].folded);
    json_close(json, '}');
  }
  json_close(json, ']');
  json_open(json, "arrows", '[');
  for (uint32_t i = 0; i < drawing->arrows.count; i++) {
    json_open(json, NULL, '{');
    json_number(json, "from", drawing->arrows.items[i].from);
    json_number(json, "to", drawing->arrows.items[i].to);
    json_text(json, "label", drawing->arrows.items[i].label);
    json_truth(json, "marked", drawing->arrows.items[i].marked);
    json_close(json, '}');
  }
  json_close(json, ']');
  json_close(json, '}');
}

static void write_message(Page *page, SourceFiles files, Text message, Place place) {
  json_text(&page->json, "message", wording_printable(page->arena, message));
  json_text(&page->json, "place", wording_place(page->arena, files, place));
}

// `entries` is empty, or has the residue of each.
static void write_diagnostics(Page *page, const char *key, const Diagnostics *diagnostics, Numbers entries) {
  JsonWriter *json = &page->json;
  json_open(json, key, '[');
  for (uint32_t i = 0; i < diagnostics->list.count; i++) {
    const Diagnostic *diagnostic = &diagnostics->list.items[i];
    json_open(json, NULL, '{');
    json_text(json, "code", text_of(diagnostic->code));
    write_message(page, diagnostics->files, diagnostic->message, diagnostic->place);
    if (i < entries.count && entries.items[i] != NONE)
      json_number(json, "residue", entries.items[i]);
    json_open(json, "notes", '[');
    for (uint32_t j = 0; j < diagnostic->notes.count; j++) {
      json_open(json, NULL, '{');
      write_message(page, diagnostics->files, diagnostic->notes.items[j].message, diagnostic->notes.items[j].place);
      json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_origins(Page *page) {
  const Report *report = page->report;
  json_open(&page->json, "origins", '[');
  for (uint32_t i = 0; i < report->origins.count; i++) {
    const ReportOrigin *origin = &report->origins.items[i];
    const CoreDefinition *definition = &report->bundle->core.definitions.items[origin->definition];
    const Numbers bounds = report->bundle->specialization.limits.definitions.items[origin->definition];
    json_open(&page->json, NULL, '[');
    json_text(&page->json, NULL, origin->name);
    write_shared_place(page, definition->place);
    write_shared(page, wording_printable(page->arena, report->files.items[definition->place.file].path));
    write_optional(page,
                   report->built.code_sizes != NULL ? (uint32_t)report->built.code_sizes[origin->definition] : NONE);
    write_numbers(page, origin->entries);
    json_open(&page->json, NULL, '[');
    for (uint32_t j = 0; j < bounds.count; j++)
      write_shared(page, report_variable_name(report, origin->definition, j));
    json_close(&page->json, ']');
    write_numbers(page, bounds);
    json_close(&page->json, ']');
  }
  json_close(&page->json, ']');
}

static void write_plain_certificate(Page *page, const ReportEntry *entry, Text evidence, Obstacle obstacle) {
  const Report *report = page->report;
  const Numbers arguments = report_type_arguments(report, entry);
  write_shared(page, report_type_name(report, entry->residue->type));
  json_open(&page->json, NULL, '[');
  for (uint32_t i = 0; i < arguments.count; i++) {
    write_shared(page, report_type_name(report, arguments.items[i]));
    json_number(&page->json, NULL, report->type_heights.items[arguments.items[i]]);
  }
  json_close(&page->json, ']');
  write_shared(page, wording_name(page->arena, evidence));
  write_shared(page, entry->residue->totality.marked ? certificate_total_text(page->arena, report, entry) : TEXT(""));
  if (obstacle.reason != NULL) {
    write_shared(page, text_of(obstacle.reason));
    write_shared_place(page, report_node_place(report, obstacle.residue, obstacle.node));
    write_optional(page, obstacle.callee);
  }
}

static void write_variant_certificate(Page *page, const ReportEntry *entry) {
  for (uint32_t i = 0; i < entry->residue->callbacks.count; i++) {
    const Callback callback = entry->residue->callbacks.items[i];
    write_numbers(page, (Numbers){(uint32_t[]){callback.parameter, callback.target, callback.held}, 3, 0});
  }
}

// The pattern that it shares with other copies, and for each slot a type's name or an entry.
static void write_body(Page *page, const ReportEntry *entry) {
  const Report *report = page->report;
  Arena scratch = {0};
  Buffer pattern = {.arena = &scratch};
  Numbers slots = {0};
  listing_write_residue(&pattern, report->bundle, &report->type_words, entry->running, &slots);
  json_open(&page->json, NULL, '[');
  write_shared(page, buffer_text(&pattern));
  const uint32_t *slot = slots.items;
  for (size_t i = 0; i < pattern.length; i++) {
    if (pattern.bytes[i] == LISTING_TYPE_SLOT)
      write_shared(page, report_type_name(report, *slot++));
    if (pattern.bytes[i] == LISTING_RESIDUE_SLOT)
      json_number(&page->json, NULL, report->entry_of.items[*slot++]);
  }
  json_close(&page->json, ']');
  arena_free(&scratch);
}

static void write_residues(Page *page) {
  const Report *report = page->report;
  const Certificates certificates = certificate_prepare(report);
  json_open(&page->json, "residues", '[');
  for (uint32_t i = 0; i < report->entries.count; i++) {
    const ReportEntry *entry = &report->entries.items[i];
    json_open(&page->json, NULL, '[');
    json_text(&page->json, NULL, entry->name);
    json_number(&page->json, NULL, entry->size);
    json_number(&page->json, NULL, entry->closures);
    json_number(&page->json, NULL, entry->residue->totality.marked + 2U * entry->residue->pure + 4U * entry->emitted);
    write_optional(page, entry->demander);
    write_shared_place(page, entry->use);
    json_number(&page->json, NULL, entry->plain);
    write_body(page, entry);
    json_open(&page->json, NULL, '[');
    if (entry->plain == i)
      write_plain_certificate(page, entry, certificates.evidence.items[i], certificates.obstacles[i]);
    else
      write_variant_certificate(page, entry);
    json_close(&page->json, ']');
    json_close(&page->json, ']');
  }
  json_close(&page->json, ']');
}

static void write_changes(Page *page, const char *key, ReportChanges changes) {
  json_open(&page->json, key, '[');
  for (uint32_t i = 0; i < changes.count; i++) {
    json_open(&page->json, NULL, '[');
    if (changes.items[i].entry == NONE)
      json_text(&page->json, NULL, changes.items[i].name);
    else
      json_number(&page->json, NULL, changes.items[i].entry);
    json_number(&page->json, NULL, changes.items[i].old_size);
    json_close(&page->json, ']');
  }
  json_close(&page->json, ']');
}

static void write_remark(Page *page, Text message, Place place, uint32_t entry) {
  json_open(&page->json, NULL, '{');
  write_message(page, page->report->files, message, place);
  if (entry != NONE)
    json_number(&page->json, "residue", entry);
  json_close(&page->json, '}');
}

static void write_externs_and_holes(Page *page) {
  const Report *report = page->report;
  json_open(&page->json, "externs", '[');
  for (uint32_t i = 0; i < report->externs.count; i++) {
    const ReportExtern *called = &report->externs.items[i];
    write_remark(page, text_format(page->arena, "`%.*s` is `%s`", TEXT_ARGUMENTS(called->name), called->go_name.bytes),
                 called->declared->place, called->caller);
  }
  json_close(&page->json, ']');
  json_open(&page->json, "holes", '[');
  for (uint32_t i = 0; i < report->holes.count; i++) {
    const ReportHole *hole = &report->holes.items[i];
    write_remark(page, report_hole_text(report, hole), hole->place, hole->holder);
  }
  json_close(&page->json, ']');
}

static void write_packages_and_effects(Page *page) {
  const Report *report = page->report;
  json_open(&page->json, "packages", '[');
  for (uint32_t i = 0; i < report->packages.count; i++) {
    const ReportPackage *package = &report->packages.items[i];
    write_remark(page,
                 text_format(page->arena, "`%.*s`, for `%s`", TEXT_ARGUMENTS(package->path), package->go_name.bytes),
                 package->place, NONE);
  }
  json_close(&page->json, ']');
  json_open(&page->json, "effects", '[');
  for (Access effect = 0; effect < ACCESS_NONE; effect++) {
    for (uint32_t i = 0; i < report->effects[effect].count; i++) {
      const ReportEffect *use = &report->effects[effect].items[i];
      write_remark(page, text_format(page->arena, "`%s`", outside_effect_name(effect)), use->place, use->holder);
    }
  }
  json_close(&page->json, ']');
}

static void write_tasks(Page *page) {
  const AuditedTasks tasks = tasks_audit(page->report);
  json_open(&page->json, "tasks", '[');
  for (const AuditedTask *task = tasks.items; task < tasks.items + tasks.count; task++) {
    const Text remark = text_format(page->arena, "a %s runs %.*s: %.*s", task->kind, TEXT_ARGUMENTS(tasks_manner(task)),
                                    TEXT_ARGUMENTS(task->reason));
    write_remark(page, remark, task->place, task->entry);
  }
  json_close(&page->json, ']');
}

static void write_baseline(Page *page) {
  const Report *report = page->report;
  JsonWriter *json = &page->json;
  json_open(json, "baseline", '{');
  json_open(json, "findings", '[');
  for (uint32_t i = 0; i < report->baseline.findings.count; i++) {
    const ReportFinding *finding = &report->baseline.findings.items[i];
    json_open(json, NULL, '{');
    json_text(json, "code", text_of(finding->rule));
    write_message(page, report->files, finding->message, finding->place);
    json_close(json, '}');
  }
  json_close(json, ']');
  json_open(json, "causes", '[');
  for (uint32_t i = 0; i < report->baseline.causes.count; i++) {
    const ReportCause *cause = &report->baseline.causes.items[i];
    json_open(json, NULL, '{');
    json_text(json, "place", diff_cause_place(report, cause));
    json_text(json, "message", diff_cause_text(report, cause));
    write_changes(page, "added", cause->added);
    write_changes(page, "resized", cause->resized);
    json_close(json, '}');
  }
  json_close(json, ']');
  write_changes(page, "removed", report->baseline.removed);
  json_number(json, "renamed", report->baseline.renamed.count);
  json_close(json, '}');
}

static void write_report(Page *page) {
  const Report *report = page->report;
  write_origins(page);
  write_residues(page);
  write_externs_and_holes(page);
  write_packages_and_effects(page);
  write_tasks(page);
  json_number(&page->json, "definitions", report->definition_names.count);
  json_text(&page->json, "pure", TEXT(CERTIFICATE_PURE_TEXT));
  json_text(&page->json, "absence", report->baseline.absence);
  if (report->built.path.length > 0)
    json_number(&page->json, "builtSize", report->built.size);
  if (report->baseline.compared)
    write_baseline(page);
  if (report->policy.checked)
    write_diagnostics(page, "violations", &report->policy.violations, report->policy.entries);
  json_open(&page->json, "graphs", '[');
  for (uint32_t i = 0; i < report->graphs.count; i++) {
    const Drawing graph = drawing_of_graph(report, report->graphs.items[i]);
    write_drawing(page, &graph);
  }
  json_close(&page->json, ']');
  json_open(&page->json, "strings", '[');
  for (uint32_t i = 0; i < page->strings.keys.count; i++)
    json_text(&page->json, NULL, page->strings.keys.items[i]);
  json_close(&page->json, ']');
}

static void write_data(Buffer *out, const Audit *audit) {
  Page page = {.arena = out->arena, .json = {.out = out}, .report = audit->report, .strings = {.arena = out->arena}};
  json_open(&page.json, NULL, '{');
  json_text(&page.json, "input", wording_printable(page.arena, audit->input));
  write_diagnostics(&page, "diagnostics", audit->diagnostics, (Numbers){0});
  json_open(&page.json, "cycles", '[');
  if (audit->cycle != NULL)
    write_drawing(&page, audit->cycle);
  json_close(&page.json, ']');
  if (audit->report != NULL)
    write_report(&page);
  json_close(&page.json, '}');
}

static const char *page_file(Text name) {
  const EmbeddedFile *file = embedded_page;
  while (!text_is(name, file->name))
    file++;
  return file->contents.bytes;
}

// `{{data}}` in the page stands for the data, and any other `{{NAME}}` for that file of its folder.
void format_html(Buffer *out, const Audit *audit) {
  const char *rest = page_file(TEXT("report.html"));
  for (const char *slot; (slot = strstr(rest, "{{")) != NULL;) {
    const Text name = {slot + 2, strcspn(slot + 2, "}")};
    buffer_add(out, (Text){rest, (size_t)(slot - rest)});
    if (text_is(name, "data"))
      write_data(out, audit);
    else
      buffer_add_string(out, page_file(name));
    rest = name.bytes + name.length + 2;
  }
  buffer_add_string(out, rest);
}

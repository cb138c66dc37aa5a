// The report for programs, whose keys specs/ci.md lists. It is stable: keys may be added, and none changes meaning.
#include "certs/audit/formats/formats.h"

#include "base/code/go_use.h"
#include "certs/audit/formats/json_writer.h"
#include "certs/audit/outside.h"
#include "certs/audit/tasks.h"

static void write_place(JsonWriter *json, const char *key, SourceFiles files, Place place) {
  if (place.line == 0) {
    json_nothing(json, key);
    return;
  }
  json_open(json, key, '{');
  json_text(json, "file", files.items[place.file].path);
  json_number(json, "line", place.line);
  json_number(json, "column", place.column);
  json_close(json, '}');
}

static void write_name(JsonWriter *json, const char *key, const Report *report, uint32_t entry) {
  if (entry == NONE)
    json_nothing(json, key);
  else
    json_text(json, key, report->entries.items[entry].name);
}

static void write_demand(JsonWriter *json, const Report *report, const ReportEntry *entry) {
  write_name(json, "demanded_by", report, entry->demander);
  write_place(json, "demanded_at", report->files, entry->own_use);
}

static void write_residue(JsonWriter *json, const Report *report, const ReportEntry *entry) {
  json_open(json, NULL, '{');
  json_text(json, "name", entry->name);
  json_text(json, "origin", report_origin_name(report, entry));
  json_open(json, "types", '[');
  const Numbers arguments = report_type_arguments(report, entry);
  for (uint32_t i = 0; i < arguments.count; i++)
    json_text(json, NULL, report_type_name(report, arguments.items[i]));
  json_close(json, ']');
  json_open(json, "callbacks", '[');
  for (uint32_t i = 0; i < entry->residue->callbacks.count; i++)
    write_name(json, NULL, report, entry->residue->callbacks.items[i].target);
  json_close(json, ']');
  json_number(json, "closures", entry->closures);
  json_truth(json, "total", entry->residue->totality.marked);
  json_number(json, "size", entry->size);
  json_number(json, "height", entry->height);
  json_truth(json, "pure", entry->residue->pure);
  json_truth(json, "replaced", !entry->emitted);
  write_demand(json, report, entry);
  json_close(json, '}');
}

static void write_generics(JsonWriter *json, const Report *report) {
  json_open(json, "generics", '[');
  for (uint32_t i = 0; i < report->origins.count; i++) {
    const ReportOrigin *origin = &report->origins.items[i];
    if (!report_is_generic(report, origin))
      continue;
    json_open(json, NULL, '{');
    json_text(json, "name", origin->name);
    json_number(json, "copies", origin->plain_count);
    json_number(json, "variants", origin->entries.count - origin->plain_count);
    json_number(json, "size", origin->size);
    json_number(json, "emitted_size", origin->emitted_size);
    if (report->built.code_sizes != NULL)
      json_number(json, "bytes", report->built.code_sizes[origin->definition]);
    write_place(json, "place", report->files, report->bundle->core.definitions.items[origin->definition].place);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_externs(JsonWriter *json, const Report *report) {
  json_open(json, "externs", '[');
  for (uint32_t i = 0; i < report->externs.count; i++) {
    const ReportExtern *called = &report->externs.items[i];
    json_open(json, NULL, '{');
    json_text(json, "name", called->name);
    json_text(json, "go", called->go_name);
    json_text(json, "use", text_of(go_form_name(called->declared->form)));
    write_name(json, "called_by", report, called->caller);
    write_place(json, "place", report->files, called->declared->place);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_packages(JsonWriter *json, const Report *report) {
  json_open(json, "packages", '[');
  for (uint32_t i = 0; i < report->packages.count; i++) {
    json_open(json, NULL, '{');
    json_text(json, "path", report->packages.items[i].path);
    json_text(json, "imported_for", report->packages.items[i].go_name);
    write_place(json, "place", report->files, report->packages.items[i].place);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_effects(JsonWriter *json, const Report *report) {
  json_open(json, "effects", '[');
  for (Access effect = 0; effect < ACCESS_NONE; effect++) {
    for (uint32_t i = 0; i < report->effects[effect].count; i++) {
      json_open(json, NULL, '{');
      json_text(json, "effect", text_of(outside_effect_name(effect)));
      write_name(json, "residue", report, report->effects[effect].items[i].holder);
      write_place(json, "place", report->files, report->effects[effect].items[i].place);
      json_close(json, '}');
    }
  }
  json_close(json, ']');
}

static void write_tasks(JsonWriter *json, const Report *report) {
  const AuditedTasks tasks = tasks_audit(report);
  json_open(json, "tasks", '[');
  for (const AuditedTask *task = tasks.items; task < tasks.items + tasks.count; task++) {
    json_open(json, NULL, '{');
    json_text(json, "kind", text_of(task->kind));
    write_name(json, "residue", report, task->entry);
    write_place(json, "place", report->files, task->place);
    json_truth(json, "parallel", task->is_parallel);
    json_text(json, "reason", task->reason);
    if (task->cause.line != 0)
      write_place(json, "cause", report->files, task->cause);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_holes(JsonWriter *json, const Report *report) {
  json_open(json, "holes", '[');
  for (uint32_t i = 0; i < report->holes.count; i++) {
    const ReportHole *hole = &report->holes.items[i];
    json_open(json, NULL, '{');
    json_text(json, "generic", report->definition_names.items[hole->use->index]);
    json_open(json, "variables", '[');
    for (uint32_t j = 0; j < hole->use->defaulted.count; j++)
      json_text(json, NULL, report_variable_name(report, hole->use->index, hole->use->defaulted.items[j]));
    json_close(json, ']');
    write_place(json, "place", report->files, hole->place);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_changes(JsonWriter *json, const char *key, const Report *report, ReportChanges changes) {
  json_open(json, key, '[');
  for (uint32_t i = 0; i < changes.count; i++) {
    const ReportChange change = changes.items[i];
    json_open(json, NULL, '{');
    json_text(json, "name", change.name);
    json_number(json, "old_size", change.old_size);
    json_number(json, "size", change.entry == NONE ? 0 : report->entries.items[change.entry].size);
    if (change.old_size == 0)
      write_demand(json, report, &report->entries.items[change.entry]);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_names(JsonWriter *json, const char *key, ReportChanges changes) {
  json_open(json, key, '[');
  for (uint32_t i = 0; i < changes.count; i++)
    json_text(json, NULL, changes.items[i].name);
  json_close(json, ']');
}

static void write_causes(JsonWriter *json, const Report *report) {
  json_open(json, "causes", '[');
  for (uint32_t i = 0; i < report->baseline.causes.count; i++) {
    const ReportCause *cause = &report->baseline.causes.items[i];
    json_open(json, NULL, '{');
    write_place(json, "place", report->files, cause->place);
    json_signed(json, "growth", cause->growth);
    write_names(json, "added", cause->added);
    write_names(json, "resized", cause->resized);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_findings(JsonWriter *json, const Report *report) {
  json_open(json, "findings", '[');
  for (uint32_t i = 0; i < report->baseline.findings.count; i++) {
    const ReportFinding *finding = &report->baseline.findings.items[i];
    json_open(json, NULL, '{');
    json_text(json, "rule", text_of(finding->rule));
    json_text(json, "subject", finding->subject);
    json_text(json, "message", finding->message);
    write_place(json, "place", report->files, finding->place);
    json_close(json, '}');
  }
  json_close(json, ']');
}

// These stand beside `baseline`, in which a reader may count on every list being empty when nothing has changed size.
static void write_comparison(JsonWriter *json, const Report *report) {
  write_causes(json, report);
  write_findings(json, report);
  json_open(json, "renamed", '[');
  for (uint32_t i = 0; i < report->baseline.renamed.count; i++) {
    json_open(json, NULL, '{');
    json_text(json, "old_name", report->baseline.renamed.items[i].name);
    write_name(json, "name", report, report->baseline.renamed.items[i].entry);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_built(JsonWriter *json, const ReportBuilt *built) {
  json_open(json, "built", '{');
  json_text(json, "file", built->path);
  json_truth(json, "executable", built->executable);
  json_number(json, "bytes", built->size);
  json_number(json, "residue_bytes", built->code_size);
  json_close(json, '}');
}

static void write_counts(JsonWriter *json, const Report *report) {
  json_open(json, "counts", '{');
  json_number(json, "definitions", report->definition_names.count);
  json_number(json, "residues", report->plain_count);
  json_number(json, "variants", report->entries.count - report->plain_count);
  json_close(json, '}');
}

static void write_baseline(JsonWriter *json, const Report *report) {
  json_open(json, "baseline", '{');
  json->line_depth++;
  write_changes(json, "added", report, report->baseline.added);
  write_changes(json, "removed", report, report->baseline.removed);
  write_changes(json, "grown", report, report->baseline.grown);
  write_changes(json, "shrunk", report, report->baseline.shrunk);
  json->line_depth--;
  json_close(json, '}');
}

static void write_violations(JsonWriter *json, const Report *report) {
  const Diagnostics *violations = &report->policy.violations;
  json_open(json, "violations", '[');
  for (uint32_t i = 0; i < violations->list.count; i++) {
    const Diagnostic *violation = &violations->list.items[i];
    json_open(json, NULL, '{');
    json_text(json, "rule", text_of(violation->code));
    write_name(json, "residue", report, report->policy.entries.items[i]);
    json_text(json, "message", violation->message);
    write_place(json, "place", violations->files, violation->place);
    json_close(json, '}');
  }
  json_close(json, ']');
}

void format_json(Buffer *out, const Audit *audit) {
  const Report *report = audit->report;
  JsonWriter json = {.out = out, .line_depth = 2};
  json_open(&json, NULL, '{');
  json_number(&json, "size", report->size);
  json_number(&json, "emitted_size", report->emitted_size);
  write_counts(&json, report);
  json_open(&json, "residues", '[');
  for (uint32_t i = 0; i < report->entries.count; i++)
    write_residue(&json, report, &report->entries.items[i]);
  json_close(&json, ']');
  write_generics(&json, report);
  write_externs(&json, report);
  write_packages(&json, report);
  write_effects(&json, report);
  write_tasks(&json, report);
  write_holes(&json, report);
  json_open(&json, "nodes", '[');
  for (uint32_t i = 0; i < report->nodes.count; i++)
    json_text(&json, NULL, report->bundle->core.graphs.nodes.items[report->nodes.items[i]].name);
  json_close(&json, ']');
  if (report->baseline.compared) {
    write_baseline(&json, report);
    write_comparison(&json, report);
  }
  if (report->baseline.absence.length > 0)
    json_text(&json, "no_baseline", report->baseline.absence);
  if (report->built.path.length > 0)
    write_built(&json, &report->built);
  if (report->policy.checked)
    write_violations(&json, report);
  json_close(&json, '}');
}

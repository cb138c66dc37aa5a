#include "certs/audit/diff/findings.h"

#include "base/code/go_use.h"
#include "base/table.h"
#include "certs/audit/obstacle.h"
#include "certs/audit/outside.h"
#include "certs/audit/tasks.h"
#include "certs/audit/wording.h"

static void add_finding(Report *report, ReportFinding finding) {
  ARRAY_PUSH(report->arena, &report->baseline.findings, finding);
}

// To assign to a Go variable is news even where reading it is not.
static Text extern_key(Arena *arena, const ReportExtern *called) {
  return text_format(arena, "%d %s", (int)called->declared->form, called->go_name.bytes);
}

// A new package is told with the first new extern in it, if there is one.
static void find_externs(Report *report, const Report *baseline) {
  Arena *arena = report->arena;
  Table known = {.arena = arena}, packages = {.arena = arena};
  for (uint32_t i = 0; i < baseline->externs.count; i++)
    table_intern(&known, extern_key(arena, &baseline->externs.items[i]));
  table_intern(&packages, TEXT(GO_BUILTIN_PATH));
  for (uint32_t i = 0; i < baseline->packages.count; i++)
    table_intern(&packages, baseline->packages.items[i].path);
  for (uint32_t i = 0; i < report->externs.count; i++) {
    const ReportExtern *called = &report->externs.items[i];
    if (!table_add(&known, extern_key(arena, called)))
      continue;
    Buffer message = {.arena = arena};
    buffer_format(&message, "the program now %ss `%s`", go_form_name(called->declared->form), called->go_name.bytes);
    if (table_add(&packages, called->declared->go.path))
      buffer_format(&message, ", and imports `%.*s`", TEXT_ARGUMENTS(called->declared->go.path));
    add_finding(report, (ReportFinding){"new_extern", called->go_name, buffer_text(&message),
                                        report_own_place(report, called->caller, called->call), called->caller});
  }
  for (uint32_t i = 0; i < report->packages.count; i++) {
    const ReportPackage *package = &report->packages.items[i];
    if (!table_add(&packages, package->path))
      continue;
    const Text message = text_format(arena, "the program now imports `%.*s`, for the type `%s`",
                                     TEXT_ARGUMENTS(package->path), package->go_name.bytes);
    add_finding(report, (ReportFinding){"new_extern", package->go_name, message, package->place, NONE});
  }
}

// Writing files is news in a program that only read them, so that effect is compared in both directions.
static bool had_effect(const Report *baseline, const ReportEffect *use) {
  const ReportEffects old = baseline->effects[use->effect];
  for (uint32_t i = 0; i < old.count; i++)
    if (use->effect != ACCESS_FILES || primitive_effect(old.items[i].primitive) == primitive_effect(use->primitive))
      return true;
  return false;
}

static void find_effect(Report *report, const Report *baseline, ReportEffects uses) {
  for (uint32_t i = 0; i < uses.count; i++) {
    const ReportEffect *use = &uses.items[i];
    if (had_effect(baseline, use))
      continue;
    const Text name = text_of(outside_effect_name(use->effect));
    const char *news =
        baseline->effects[use->effect].count == 0 ? "the program now has" : "the program has a new use of";
    const Text message = text_format(report->arena, "%s the effect `%s`, through `%.*s`", news, name.bytes,
                                     TEXT_ARGUMENTS(report->entries.items[use->holder].name));
    add_finding(report, (ReportFinding){"new_effect", name, message, use->place, use->holder});
    return;
  }
}

static bool has_lost_total(const Report *report, const Report *baseline, const Matching *matching, uint32_t residue) {
  const uint32_t old = matching->entries.items[residue];
  return old != NONE && baseline->entries.items[old].residue->totality.marked &&
         !report->entries.items[residue].residue->totality.marked;
}

// The callers of a function that lost its mark lose theirs, and only the first loss is told.
static void find_lost_totals(Report *report, const Report *baseline, const Matching *matching) {
  const Obstacle *obstacles = NULL;
  Table places = {.arena = report->arena};
  for (uint32_t i = 0; i < report->plain_count; i++) {
    if (!has_lost_total(report, baseline, matching, i))
      continue;
    if (obstacles == NULL)
      obstacles = obstacle_find_all(report);
    const Obstacle obstacle = obstacles[i];
    const ReportEntry *entry = &report->entries.items[i];
    const bool explained = obstacle.reason != NULL;
    if (explained && obstacle.callee != NONE && has_lost_total(report, baseline, matching, obstacle.callee))
      continue;
    const Place place = report_own_place(report, i,
                                         explained ? report_node_place(report, obstacle.residue, obstacle.node)
                                                   : report_origin_place(report, entry));
    if (!table_add(&places, table_key((uint32_t[]){place.file, place.line}, 2)))
      continue;
    const Text reason = explained ? obstacle_text(report, obstacle, i) : TEXT("this bundle leaves the mark out");
    const Text message = text_format(report->arena, "`%.*s` is no longer marked total: %.*s",
                                     TEXT_ARGUMENTS(entry->name), TEXT_ARGUMENTS(reason));
    add_finding(report, (ReportFinding){"lost_total", entry->name, message, place, i});
  }
}

// The definition that computes a kind's first output, by which a renamed kind is known; or NONE.
static uint32_t first_function(const GraphKind *kind) {
  return kind->outputs.count > 0 ? kind->outputs.items[0].function : NONE;
}

static void find_lost_parallels(Report *report, const Report *baseline, const Matching *matching) {
  const GraphTable *table = &report->bundle->core.graphs, *old_table = &baseline->bundle->core.graphs;
  bool *was_parallel = ARENA_NEW(report->arena, bool, baseline->bundle->core.definitions.count);
  for (uint32_t i = 0; i < old_table->kinds.count; i++)
    if (baseline->parallel[i] && first_function(&old_table->kinds.items[i]) != NONE)
      was_parallel[first_function(&old_table->kinds.items[i])] = true;
  for (uint32_t i = 0; i < table->kinds.count; i++) {
    const GraphKind *kind = &table->kinds.items[i];
    const uint32_t old = first_function(kind) == NONE ? NONE : matching->definitions.items[first_function(kind)];
    if (report->parallel[i] || old == NONE || !was_parallel[old])
      continue;
    const Text name = wording_printable(report->arena, kind->name);
    const Text message =
        text_format(report->arena, "`%.*s` no longer runs in parallel: it has an effect, or shares mutable state",
                    TEXT_ARGUMENTS(name));
    add_finding(report, (ReportFinding){"lost_parallel", name, message, kind->place, NONE});
  }
}

// By definition: how many of the tasks and callbacks that it starts run in parallel.
static uint32_t *count_parallel_tasks(const Report *report, AuditedTasks tasks) {
  uint32_t *counts = ARENA_NEW(report->arena, uint32_t, report->bundle->core.definitions.count);
  for (const AuditedTask *task = tasks.items; task < tasks.items + tasks.count; task++)
    counts[report->entries.items[task->entry].residue->origin] += task->is_parallel;
  return counts;
}

// Where a definition has fewer parallel ones than it had, any of its others may be the one that changed.
static void find_lost_tasks(Report *report, const Report *baseline, const Matching *matching) {
  const AuditedTasks tasks = tasks_audit(report);
  const uint32_t *counts = count_parallel_tasks(report, tasks);
  const uint32_t *old_counts = count_parallel_tasks(baseline, tasks_audit(baseline));
  for (const AuditedTask *task = tasks.items; task < tasks.items + tasks.count; task++) {
    const ReportEntry *entry = &report->entries.items[task->entry];
    const uint32_t old = matching->definitions.items[entry->residue->origin];
    if (task->is_parallel || old == NONE || counts[entry->residue->origin] >= old_counts[old])
      continue;
    const Text message = text_format(report->arena, "`%.*s` starts less in parallel, and this %s takes turns: %.*s",
                                     TEXT_ARGUMENTS(entry->name), task->kind, TEXT_ARGUMENTS(task->reason));
    add_finding(report, (ReportFinding){"lost_parallel", entry->name, message, task->place, task->entry});
  }
}

void findings_gather(Report *report, const Report *baseline, const Matching *matching) {
  find_externs(report, baseline);
  for (Access effect = 0; effect < ACCESS_NONE; effect++)
    find_effect(report, baseline, report->effects[effect]);
  find_lost_totals(report, baseline, matching);
  find_lost_parallels(report, baseline, matching);
  find_lost_tasks(report, baseline, matching);
}

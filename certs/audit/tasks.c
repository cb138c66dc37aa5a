#include "certs/audit/tasks.h"

#include "base/table.h"
#include "certs/audit/wording.h"
#include "mono/sharing.h"

static const Residue *residue_at(const Report *report, uint32_t number) {
  return &report->bundle->specialization.residues.items[number];
}

static Place place_of(const Report *report, uint32_t residue, uint32_t node) {
  const Residue *holder = residue_at(report, residue);
  const uint32_t entry = report->entry_of.items[residue];
  const uint32_t plain_node = holder->plain == NONE ? node : holder->from.items[node];
  return report_own_place(report, entry, report_node_place(report, report->entries.items[entry].plain, plain_node));
}

// What the first closure that holds the node calls it, or nothing.
static Text captured_name(const Report *report, Body body, uint32_t captured) {
  for (const Node *node = body.items + captured; node < body.items + body.count; node++)
    for (uint32_t i = 0; node->operation == NODE_CLOSURE && i < node->operands.count; i++)
      if (node->operands.items[i] == captured)
        return report->bundle->core.definitions.items[residue_at(report, node->index)->origin].sources[i].name;
  return TEXT("");
}

static Text describe_value(const Report *report, Body body, uint32_t node) {
  const Text name = wording_printable(report->arena, captured_name(report, body, node));
  const Text type = report_type_name(report, body.items[node].type);
  if (name.length == 0)
    return text_format(report->arena, "a `%.*s`", TEXT_ARGUMENTS(type));
  return text_format(report->arena, "`%.*s: %.*s`", TEXT_ARGUMENTS(name), TEXT_ARGUMENTS(type));
}

static Text explain(const Report *report, const Handover *handover) {
  const Hindrance hindrance = handover->hindrance;
  const Body body = residue_at(report, hindrance.residue)->body;
  const Node *node = &body.items[hindrance.node];
  const char *subject = hindrance.residue == handover->residue ? "it" : "a task or callback that it starts";
  Arena *arena = report->arena;
  switch (hindrance.kind) {
  case HINDRANCE_NONE: break;
  case HINDRANCE_UNKNOWN_FUNCTION:
    return text_format(arena, "%s is given %s, whose code is not known there", subject,
                       describe_value(report, body, hindrance.node).bytes);
  case HINDRANCE_MUTABLE_CAPTURE:
    return text_format(arena, "%s shares %s", subject, describe_value(report, body, hindrance.node).bytes);
  case HINDRANCE_PASSES_FUNCTION: return text_format(arena, "%s takes or returns a function", subject);
  case HINDRANCE_MUTABLE_CONSTANT:
    return text_format(arena, "it reaches the constant `%.*s: %.*s`",
                       TEXT_ARGUMENTS(report->entries.items[node->index].name),
                       TEXT_ARGUMENTS(report_type_name(report, node->type)));
  case HINDRANCE_GO_TAKES_FUNCTION: return TEXT("it gets from Go a function that takes a function");
  case HINDRANCE_GRAPH_EFFECT: return TEXT("it runs a graph that has effects");
  }
  return TEXT("this bundle leaves the mark out");
}

static uint32_t own_entry(const Report *report, uint32_t entry) {
  while (report->entries.items[entry].demander != NONE &&
         !wording_is_own_place(report->files, report_origin_place(report, &report->entries.items[entry])))
    entry = report->entries.items[entry].demander;
  return entry;
}

static AuditedTask audit_handover(const Report *report, const Handover *handover, bool is_parallel) {
  const Node *node = &residue_at(report, handover->residue)->body.items[handover->node];
  AuditedTask task = {.kind = node->operation == NODE_EXTERN ? "callback" : "task",
                      .entry = own_entry(report, report->entry_of.items[handover->residue]),
                      .place = place_of(report, handover->residue, handover->node),
                      .is_parallel = is_parallel,
                      .reason = is_parallel ? TEXT("it shares nothing mutable") : explain(report, handover)};
  if (!is_parallel && handover->hindrance.kind != HINDRANCE_NONE)
    task.cause = place_of(report, handover->hindrance.residue, handover->hindrance.node);
  return task;
}

AuditedTasks tasks_audit(const Report *report) {
  Arena *arena = report->arena;
  const Numbers marks = report->bundle->specialization.sharing.handovers;
  Map parallel = {.arena = arena};
  for (uint32_t i = 0; i + 1 < marks.count; i += 2)
    map_set(&parallel, map_pair(marks.items[i], marks.items[i + 1]), 0);
  const Handovers handovers = sharing_judge(arena, &report->bundle->core, &report->bundle->specialization);
  Table listed = {.arena = arena};
  AuditedTasks tasks = {0};
  for (const Handover *handover = handovers.items; handover < handovers.items + handovers.count; handover++) {
    const bool is_parallel = map_get(&parallel, map_pair(handover->function, handover->node)) != NONE;
    const AuditedTask task = audit_handover(report, handover, is_parallel);
    if (table_add(&listed,
                  table_key((uint32_t[]){task.place.file, task.place.line, task.place.column, is_parallel}, 4)))
      ARRAY_PUSH(arena, &tasks, task);
  }
  return tasks;
}

Text tasks_manner(const AuditedTask *task) {
  return task->is_parallel ? TEXT("in parallel") : TEXT("in turns");
}

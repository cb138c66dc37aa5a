#include "certs/audit/obstacle.h"

#include "certs/audit/wording.h"

const Obstacle *obstacle_find_all(const Report *report) {
  return totality_judge(report->arena, &report->bundle->core, &report->bundle->specialization).obstacles;
}

Text obstacle_text(const Report *report, Obstacle obstacle, uint32_t subject) {
  const ReportEntry *holder = &report->entries.items[obstacle.residue];
  const Node *node = &holder->residue->body.items[obstacle.node];
  Buffer text = {.arena = report->arena};
  if (obstacle.residue == subject)
    buffer_format(&text, "it %s", obstacle.reason);
  else
    buffer_format(&text, "`%.*s` %s", TEXT_ARGUMENTS(holder->name), obstacle.reason);
  if (node_is_reference(node->operation))
    buffer_format(&text, " (`%.*s`)", TEXT_ARGUMENTS(report->entries.items[node->index].name));
  if (node->operation == NODE_EXTERN)
    buffer_format(&text, " (`%.*s`)", TEXT_ARGUMENTS(report->bundle->core.externs.items[node->index].name));
  return wording_printable(report->arena, buffer_text(&text));
}

// The program's tasks and callbacks: which run in parallel, and why the others take turns. The marks are those that the
// verifier accepted; the monomorphizer's judge only explains.
#ifndef CERTS_AUDIT_TASKS_H
#define CERTS_AUDIT_TASKS_H

#include "certs/audit/report.h"

typedef struct {
  const char *kind; // "task" or "callback".
  uint32_t entry;   // The nearest on the way from the root that is in the program's own files.
  Place place;      // Where that starts it.
  bool is_parallel;
  Text reason;
  Place cause; // What the reason speaks of. None if it runs in parallel.
} AuditedTask;

typedef ARRAY(AuditedTask) AuditedTasks;

// The copies of one place that agree are listed once.
AuditedTasks tasks_audit(const Report *report);
// "in parallel" or "in turns".
Text tasks_manner(const AuditedTask *task);

#endif

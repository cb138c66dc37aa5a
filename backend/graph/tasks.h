// The Go statements of a task. In them `f` points to the slots, and `i` is the node.
#ifndef BACKEND_GRAPH_TASKS_H
#define BACKEND_GRAPH_TASKS_H

#include "backend/go/file.h"
#include "backend/graph/circuit.h"

// The body of a Go function.
typedef struct {
  GoFile *file;
  uint32_t caller; // The graph, as go/depth.h numbers it.
  Buffer text;
  uint32_t indent;
  bool has_slots; // Whether it mentions `f`.
} TaskWriter;

// Adds a whole line. A brace at its end indents the next ones, until a line is just the closing brace.
void task_line(TaskWriter *writer, const char *format, ...) __attribute__((format(printf, 2, 3)));
const char *task_slot(TaskWriter *writer, Slot slot);
// An expression for the tuple of these slots, after any statements that it needs. `number` names their variable.
const char *task_tuple(TaskWriter *writer, uint32_t type, Slots slots, uint32_t number);
// Runs node `i` of the task, or all its nodes.
void task_write_node(TaskWriter *writer, const Task *task, uint32_t number);
void task_write_all(TaskWriter *writer, const Task *task, uint32_t number);

#endif

// A child process that is fed its input and whose outputs are collected. It may stop reading, or write any amount, at
// any time: neither side blocks the other.
#ifndef DRIVER_SYSTEM_PROCESS_H
#define DRIVER_SYSTEM_PROCESS_H

#include "base/buffer.h"

#include <sys/types.h>

// Of each output, about so many bytes are kept.
enum { PROCESS_KEPT_OUTPUT = 16 << 20 };

typedef struct {
  const char *const *words;       // The program, which PATH is searched for if it has no slash; its arguments; NULL.
  const char *const *environment; // NULL for our own.
  const char *folder;             // NULL for our own.
  bool own_group;                 // So that `process_stop` reaches its children as well.
} ProcessRequest;

typedef struct {
  pid_t id;
  bool own_group;
  int pipes[3];       // Our ends of its standard input, output and error; -1 once closed.
  Buffer output, log; // The first few megabytes of its standard output and standard error.
  int exit_status;    // Once it has ended: -1 if a signal ended it.
  int signal;
} Process;

// Returns 0 or an `errno` value.
int process_start(Arena *arena, const ProcessRequest *request, Process *process);
// Returns when the child has taken all the bytes or closed its input.
void process_feed(Process *process, Text bytes);
void process_close_input(Process *process);
// Closes its input and waits a tenth of a second at most. Returns whether it has ended.
bool process_wait_briefly(Process *process);
// Kills it and waits for it.
void process_stop(Process *process);
// "exited with status 1", or the like.
const char *process_describe_end(Arena *arena, const Process *process);

#endif

// The clock behind `--timings`, and the line that shows a long build's phase on a terminal.
#ifndef DRIVER_PIPELINE_PROGRESS_H
#define DRIVER_PIPELINE_PROGRESS_H

#include <stdbool.h>

typedef struct {
  bool timings, terminal, shown;
  const char *phase; // NULL between phases.
  double start, phase_start;
} Progress;

Progress progress_start(bool timings, bool quiet);
// Ends the current phase, if there is one, and begins another.
void progress_enter(Progress *progress, const char *phase);
// Brings the terminal's line up to date.
void progress_tick(Progress *progress);
// Ends the current phase and wipes the terminal's line. Call it before printing anything.
void progress_leave(Progress *progress);
// Prints the total time, if timings were asked for.
void progress_finish(Progress *progress);

#endif

#include "driver/pipeline/progress.h"

#include "driver/system/terminal.h"

#include <stdio.h>
#include <time.h>

// A shorter build shows nothing.
static const double QUIET_SECONDS = 0.7;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void print_time(const Progress *progress, const char *phase, double start) {
  if (progress->timings)
    fprintf(stderr, "time: %-12s %10.2f ms\n", phase, (now() - start) * 1e3);
}

Progress progress_start(bool timings, bool quiet) {
  return (Progress){.timings = timings, .terminal = !quiet && terminal_is_capable(), .start = now()};
}

void progress_enter(Progress *progress, const char *phase) {
  progress_leave(progress);
  progress->phase = phase;
  progress->phase_start = now();
  progress_tick(progress);
}

void progress_tick(Progress *progress) {
  if (!progress->terminal || progress->phase == NULL || now() - progress->start < QUIET_SECONDS)
    return;
  fprintf(stderr, "\rmonocert: %s (%.1f s)\033[K", progress->phase, now() - progress->start);
  progress->shown = true;
}

void progress_leave(Progress *progress) {
  if (progress->shown)
    fputs("\r\033[K", stderr);
  if (progress->phase != NULL)
    print_time(progress, progress->phase, progress->phase_start);
  progress->shown = false;
  progress->phase = NULL;
}

void progress_finish(Progress *progress) {
  progress_leave(progress);
  print_time(progress, "total", progress->start);
}

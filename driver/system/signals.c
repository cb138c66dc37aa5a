#include "driver/system/signals.h"

#include <stddef.h>

static const int ending_signals[] = {SIGINT, SIGQUIT, SIGHUP, SIGTERM};
enum { ENDING_SIGNAL_COUNT = sizeof ending_signals / sizeof *ending_signals };

sigset_t signals_of_failed_writes(void) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGPIPE);
  sigaddset(&set, SIGXFSZ);
  return set;
}

void signals_ignore_failed_writes(bool ignore) {
  signal(SIGPIPE, ignore ? SIG_IGN : SIG_DFL);
  signal(SIGXFSZ, ignore ? SIG_IGN : SIG_DFL);
}

sigset_t signals_hold(void) {
  sigset_t held, previous;
  sigemptyset(&held);
  for (int i = 0; i < ENDING_SIGNAL_COUNT; i++) {
    // An ignored signal, as under nohup, would be kept waiting if it were held.
    struct sigaction action;
    if (sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&held, ending_signals[i]);
  }
  pthread_sigmask(SIG_BLOCK, &held, &previous);
  return previous;
}

bool signals_are_waiting(void) {
  sigset_t waiting;
  sigpending(&waiting);
  for (int i = 0; i < ENDING_SIGNAL_COUNT; i++)
    if (sigismember(&waiting, ending_signals[i]) == 1)
      return true;
  return false;
}

void signals_release(const sigset_t *previous) {
  pthread_sigmask(SIG_SETMASK, previous, NULL);
}

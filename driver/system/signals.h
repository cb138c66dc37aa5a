// Signals. There are no handlers: while temporary files exist, the signals that would end the process are held back,
// and they take effect once the files are gone.
#ifndef DRIVER_SYSTEM_SIGNALS_H
#define DRIVER_SYSTEM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

// The signals by which a closed pipe or a limit on file size would end the process.
sigset_t signals_of_failed_writes(void);
// While they are ignored, such a write fails with an error that can be reported.
void signals_ignore_failed_writes(bool ignore);

// Holds back interrupt, quit, hang-up and termination. Returns the mask to give to `signals_release`.
sigset_t signals_hold(void);
bool signals_are_waiting(void);
// Does not return if one of them arrived meanwhile.
void signals_release(const sigset_t *previous);

#endif

#include "driver/system/stack.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>

// Only the pages that are touched take memory.
enum { STACK_BYTES = 64 << 20 };

typedef struct {
  MainFunction *function;
  int count;
  char **words;
  sigset_t signal_mask;
  Status status;
} Call;

static void *make_call(void *argument) {
  Call *call = argument;
  pthread_sigmask(SIG_SETMASK, &call->signal_mask, NULL);
  call->status = call->function(call->count, call->words);
  return NULL;
}

Status stack_run(MainFunction *function, int count, char **words) {
  Call call = {.function = function, .count = count, .words = words};
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &call.signal_mask);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_BYTES);
  pthread_t thread;
  const int error = pthread_create(&thread, &attributes, make_call, &call);
  pthread_attr_destroy(&attributes);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot make a thread with a stack of 64 MB: %s", strerror(error));
  pthread_join(thread, NULL);
  return call.status;
}

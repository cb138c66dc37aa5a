#define _GNU_SOURCE // pipe2, F_SETPIPE_SZ, posix_spawn_file_actions_addchdir_np
#include "driver/system/process.h"

#include "driver/system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_COUNT = 3, INPUT_PIPE_SIZE = 1 << 20, BRIEF_MILLISECONDS = 100 };

static void close_pipe(int *descriptor) {
  if (*descriptor >= 0)
    close(*descriptor);
  *descriptor = -1;
}

// The C library leaves the strings alone, but its prototype does not say so.
static char *const *as_words(const char *const *words) {
  const union {
    const char *const *constant;
    char *const *plain;
  } view = {.constant = words};
  return view.plain;
}

static int spawn(const ProcessRequest *request, const int child_ends[PIPE_COUNT], pid_t *id) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int i = 0; i < PIPE_COUNT; i++)
    posix_spawn_file_actions_adddup2(&actions, child_ends[i], i);
  if (request->folder != NULL)
    posix_spawn_file_actions_addchdir_np(&actions, request->folder);
  sigset_t none;
  sigemptyset(&none);
  const sigset_t ignored_here = signals_of_failed_writes();
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                            (request->own_group ? POSIX_SPAWN_SETPGROUP : 0));
  const int error = posix_spawnp(id, request->words[0], &actions, &attributes, as_words(request->words),
                                 request->environment != NULL ? as_words(request->environment) : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

int process_start(Arena *arena, const ProcessRequest *request, Process *process) {
  *process = (Process){
      .own_group = request->own_group, .pipes = {-1, -1, -1}, .output = {.arena = arena}, .log = {.arena = arena}};
  int child_ends[PIPE_COUNT] = {-1, -1, -1};
  int error = 0;
  for (int i = 0; i < PIPE_COUNT && error == 0; i++) {
    int ends[2] = {-1, -1};
    error = pipe2(ends, O_CLOEXEC) == 0 ? 0 : errno;
    child_ends[i] = ends[i != STDIN_FILENO];
    process->pipes[i] = ends[i == STDIN_FILENO];
  }
  if (error == 0) {
    fcntl(process->pipes[STDIN_FILENO], F_SETFL, O_NONBLOCK);
    fcntl(process->pipes[STDIN_FILENO], F_SETPIPE_SZ, INPUT_PIPE_SIZE);
    error = spawn(request, child_ends, &process->id);
  }
  for (int i = 0; i < PIPE_COUNT; i++) {
    close_pipe(&child_ends[i]);
    if (error != 0)
      close_pipe(&process->pipes[i]);
  }
  return error;
}

static void collect(int *descriptor, Buffer *kept) {
  char bytes[1 << 14];
  const ssize_t count = read(*descriptor, bytes, sizeof bytes);
  if (count > 0 && kept->length < PROCESS_KEPT_OUTPUT)
    buffer_add(kept, (Text){bytes, (size_t)count});
  if (count == 0 || (count < 0 && errno != EINTR))
    close_pipe(descriptor);
}

// Waits until a pipe is ready, and collects from the outputs that are. Returns whether the input is ready.
static bool exchange(Process *process, int milliseconds) {
  struct pollfd ready[PIPE_COUNT];
  for (int i = 0; i < PIPE_COUNT; i++)
    ready[i] = (struct pollfd){.fd = process->pipes[i], .events = i == STDIN_FILENO ? POLLOUT : POLLIN};
  poll(ready, PIPE_COUNT, milliseconds);
  if (ready[STDOUT_FILENO].revents != 0)
    collect(&process->pipes[STDOUT_FILENO], &process->output);
  if (ready[STDERR_FILENO].revents != 0)
    collect(&process->pipes[STDERR_FILENO], &process->log);
  return ready[STDIN_FILENO].revents != 0;
}

void process_feed(Process *process, Text bytes) {
  for (size_t done = 0; done < bytes.length && process->pipes[STDIN_FILENO] >= 0;) {
    if (!exchange(process, -1))
      continue;
    const ssize_t count = write(process->pipes[STDIN_FILENO], bytes.bytes + done, bytes.length - done);
    if (count >= 0)
      done += (size_t)count;
    else if (errno != EAGAIN && errno != EINTR)
      process_close_input(process);
  }
}

void process_close_input(Process *process) {
  close_pipe(&process->pipes[STDIN_FILENO]);
}

static void reap(Process *process) {
  int status = 0;
  pid_t ended = -1;
  do
    ended = waitpid(process->id, &status, 0);
  while (ended < 0 && errno == EINTR);
  process->exit_status = ended >= 0 && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  process->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

bool process_wait_briefly(Process *process) {
  process_close_input(process);
  exchange(process, process->pipes[STDOUT_FILENO] >= 0 || process->pipes[STDERR_FILENO] >= 0 ? BRIEF_MILLISECONDS : 0);
  if (process->pipes[STDOUT_FILENO] >= 0 || process->pipes[STDERR_FILENO] >= 0)
    return false;
  reap(process);
  return true;
}

void process_stop(Process *process) {
  kill(process->own_group ? -process->id : process->id, SIGKILL);
  for (int i = 0; i < PIPE_COUNT; i++)
    close_pipe(&process->pipes[i]);
  reap(process);
}

const char *process_describe_end(Arena *arena, const Process *process) {
  if (process->exit_status >= 0)
    return text_format(arena, "exited with status %d", process->exit_status).bytes;
  return text_format(arena, "was ended by signal %d (%s)", process->signal, strsignal(process->signal)).bytes;
}

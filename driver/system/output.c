// The new contents go into a file without a name, so that not even SIGKILL leaves a part of them behind. Once whole,
// the file is given a name beside the old one and renamed over it.
#define _GNU_SOURCE // O_TMPFILE
#include "driver/system/output.h"

#include "driver/system/path.h"
#include "driver/system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 }; // As in Linux.

// These return 0 or an `errno` value.

static int write_all(int descriptor, Text contents) {
  for (size_t done = 0; done < contents.length;) {
    const ssize_t count = write(descriptor, contents.bytes + done, contents.length - done);
    if (count >= 0)
      done += (size_t)count;
    else if (errno == EAGAIN)
      poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
    else if (errno != EINTR)
      return errno;
  }
  return 0;
}

static int write_in_place(const char *path, int flags, mode_t mode, Text contents) {
  const int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, mode);
  if (descriptor < 0)
    return errno;
  const int error = write_all(descriptor, contents);
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

// Makes a new file that has no name until it is whole, on file systems that can do so.
static int create(Arena *arena, const char *path, mode_t mode, Text contents) {
  const int descriptor = open(path_folder(arena, path), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  if (descriptor >= 0) {
    const int error = write_all(descriptor, contents);
    const char *handle = text_format(arena, "/proc/self/fd/%d", descriptor).bytes;
    const bool linked = error == 0 && linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    close(descriptor);
    if (linked || error != 0)
      return error;
  }
  return write_in_place(path, O_CREAT | O_EXCL, mode, contents);
}

// The replacement of `old` has the same permissions. A program may also be run by whoever may read it.
static mode_t inherited_mode(const struct stat *old, bool executable) {
  const mode_t readers_as_runners = (old->st_mode & 0444) >> 2;
  return (old->st_mode & 0777) | (executable ? readers_as_runners | S_IXUSR : 0);
}

// `old` is NULL if there is no such file yet.
static int replace(Arena *arena, const char *path, const struct stat *old, bool executable, Text contents) {
  const mode_t mode = old != NULL ? inherited_mode(old, executable) : executable ? 0777 : 0666;
  const sigset_t previous = signals_hold();
  const char *temporary = NULL;
  int error = EEXIST;
  for (unsigned attempt = 0; error == EEXIST; attempt++) {
    temporary = text_format(arena, "%s/.monocert-%ld-%u", path_folder(arena, path), (long)getpid(), attempt).bytes;
    error = create(arena, temporary, mode, contents);
  }
  // This gives back what the umask took. A file system without permissions refuses, which does no harm.
  if (error == 0 && old != NULL)
    chmod(temporary, mode);
  if (error == 0 && rename(temporary, path) != 0)
    error = errno;
  if (error != 0)
    unlink(temporary);
  signals_release(&previous);
  return error;
}

static bool is_standard_output(const struct stat *file) {
  struct stat output;
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev && output.st_ino == file->st_ino;
}

// Whether this link is /dev/fd/N by any name.
static bool is_own_descriptor(Arena *arena, const char *link) {
  const char *folder = path_resolve(arena, path_folder(arena, link));
  const char *descriptors = path_resolve(arena, "/proc/self/fd");
  return folder != NULL && descriptors != NULL && strcmp(folder, descriptors) == 0;
}

static int write_file(Arena *arena, const char *path, bool executable, Text contents) {
  struct stat old;
  if (stat(path, &old) != 0)
    return replace(arena, path, NULL, executable, contents);
  if (is_standard_output(&old))
    return write_all(STDOUT_FILENO, contents);
  if (!S_ISREG(old.st_mode))
    return write_in_place(path, 0, 0, contents);
  return replace(arena, path, &old, executable, contents);
}

// Links are followed one by one, since the last may lead to a file that is yet to be made, or to an open descriptor,
// whose owner would go on writing to the old file if it were replaced.
static int write_through_links(Arena *arena, const char *path, bool executable, Text contents) {
  for (int links = 0; links < MOST_LINKS; links++) {
    char target[PATH_MAX];
    const ssize_t length = readlink(path, target, sizeof target - 1);
    if (length < 0)
      return write_file(arena, path, executable, contents);
    if (is_own_descriptor(arena, path))
      return write_all((int)strtol(path_stem(path).bytes, NULL, 10), contents);
    const char *next = text_to_string(arena, (Text){target, (size_t)length});
    const char *joined = next[0] == '/' ? next : path_join(arena, path_folder(arena, path), next);
    // Another process's descriptor for a pipe reads as a name that does not exist, and yet can be opened.
    if (access(joined, F_OK) != 0 && access(path, F_OK) == 0)
      return write_in_place(path, O_APPEND, 0, contents);
    path = joined;
  }
  return ELOOP;
}

typedef enum { OUTPUT_DATA, OUTPUT_EXECUTABLE, OUTPUT_REPORT } OutputKind;

static Status write_output(const char *path, OutputKind kind, Text contents) {
  const bool standard = path == NULL || path_is_standard(path);
  Arena arena = {0};
  const int error = standard ? write_all(STDOUT_FILENO, contents)
                             : write_through_links(&arena, path, kind == OUTPUT_EXECUTABLE, contents);
  arena_free(&arena);
  if (error == 0 || (error == EPIPE && kind == OUTPUT_REPORT))
    return STATUS_OK;
  return status_fail(STATUS_ENVIRONMENT, "cannot write %s: %s", standard ? "to standard output" : path,
                     strerror(error));
}

Status output_write(const char *path, Text contents) {
  return write_output(path, OUTPUT_DATA, contents);
}

Status output_write_executable(const char *path, Text contents) {
  return write_output(path, OUTPUT_EXECUTABLE, contents);
}

Status output_write_report(const char *path, Text contents) {
  return write_output(path, OUTPUT_REPORT, contents);
}

// The new contents go into a file without a name, so that not even SIGKILL leaves a part of them behind. Once whole,
// the file is given a name beside the old one and renamed over it.
#define _GNU_SOURCE // O_TMPFILE
#include "driver/system/output.h"

#include "driver/system/path.h"
#include "driver/system/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static int replace(const char *path, mode_t mode, Text contents) {
  Arena arena = {0};
  const char *resolved = path_resolve(&arena, path);
  const char *target = resolved != NULL ? resolved : path;
  const sigset_t previous = signals_hold();
  const char *temporary = NULL;
  int error = EEXIST;
  for (unsigned attempt = 0; error == EEXIST; attempt++) {
    temporary = text_format(&arena, "%s/.monocert-%ld-%u", path_folder(&arena, target), (long)getpid(), attempt).bytes;
    error = create(&arena, temporary, mode, contents);
  }
  if (error == 0 && rename(temporary, target) != 0)
    error = errno;
  if (error != 0)
    unlink(temporary);
  arena_free(&arena);
  signals_release(&previous);
  return error;
}

static bool is_standard_output(const struct stat *file) {
  struct stat output;
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file->st_dev && output.st_ino == file->st_ino;
}

static Status write_with_mode(const char *path, mode_t mode, Text contents) {
  const bool standard = path == NULL || path_is_standard(path);
  struct stat old;
  const bool exists = !standard && stat(path, &old) == 0;
  int error = 0;
  if (standard || (exists && is_standard_output(&old)))
    error = write_all(STDOUT_FILENO, contents);
  else if (exists && !S_ISREG(old.st_mode))
    error = write_in_place(path, 0, 0, contents);
  else // A private file stays private.
    error = replace(path, exists && (old.st_mode & 077) == 0 ? mode & 0700 : mode, contents);
  if (error == 0)
    return STATUS_OK;
  return status_fail(STATUS_ENVIRONMENT, "cannot write %s: %s", standard ? "to standard output" : path,
                     strerror(error));
}

Status output_write(const char *path, Text contents) {
  return write_with_mode(path, 0666, contents);
}

Status output_write_executable(const char *path, Text contents) {
  return write_with_mode(path, 0777, contents);
}

#include "base/file.h"

#include "base/buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_SIZE = 4096 };

int file_read_descriptor(Arena *arena, int descriptor, size_t limit, Text *contents) {
  struct stat status;
  const size_t size = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
  Buffer buffer = {.arena = arena};
  buffer_reserve(&buffer, size > 0 && size <= limit ? size + 1 : FIRST_READ_SIZE);
  int error = 0;
  for (ssize_t count = 1; count != 0 && error == 0;) {
    buffer_reserve(&buffer, 1);
    count = read(descriptor, buffer.bytes + buffer.length, buffer.capacity - buffer.length - 1);
    if (count < 0 && errno != EINTR)
      error = errno;
    if (count > 0)
      buffer.length += (size_t)count;
    if (size > limit || buffer.length > limit)
      error = EFBIG;
  }
  *contents = buffer_text(&buffer);
  return error;
}

int file_read(Arena *arena, const char *path, size_t limit, Text *contents) {
  *contents = TEXT("");
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return errno;
  const int error = file_read_descriptor(arena, descriptor, limit, contents);
  close(descriptor);
  return error;
}

// Reading whole files.
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/text.h"

// The most that a source file may hold.
enum { FILE_SOURCE_LIMIT = 256 * 1024 * 1024 };

// Reads a file or a pipe to its end. Returns 0, or an `errno` value: EFBIG if it holds more than `limit` bytes, of
// which `contents` then has only the first few. The contents are followed by a NUL.
int file_read(Arena *arena, const char *path, size_t limit, Text *contents);
// Likewise from an open descriptor, which stays open.
int file_read_descriptor(Arena *arena, int descriptor, size_t limit, Text *contents);

#endif

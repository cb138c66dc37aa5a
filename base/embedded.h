// Files built into the binary. The Makefile turns each folder listed in EMBEDDED into one such array, sorted by name.
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include "base/text.h"

// An array of these ends with an entry whose name is NULL.
typedef struct {
  const char *name; // Without its folder.
  Text contents;    // Followed by a NUL.
} EmbeddedFile;

#endif

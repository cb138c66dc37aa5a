// Source files, and places in them.
#ifndef BASE_PLACE_H
#define BASE_PLACE_H

#include "base/text.h"

// Lines and columns count from 1, columns in Unicode scalar values. Line 0 means that there is no place.
typedef struct {
  uint32_t file, line, column;
} Place;

static inline bool place_equal(Place first, Place second) {
  return first.file == second.file && first.line == second.line && first.column == second.column;
}

// For two places in one file.
static inline bool place_is_before(Place first, Place second) {
  return first.line != second.line ? first.line < second.line : first.column < second.column;
}

typedef struct {
  Text path;     // As messages print it, from the working directory.
  Text name;     // From the main file's folder, the same wherever the compiler runs.
  Text contents; // Without a byte order mark. Empty when only a bundle is at hand.
} SourceFile;

// File 0 is the main file.
typedef ARRAY(SourceFile) SourceFiles;

// Starts the name of each file of the library, and of no other.
#define PLACE_LIBRARY_PREFIX "<library>/"

static inline bool place_is_library_name(Text file_name) {
  return text_starts_with(file_name, TEXT(PLACE_LIBRARY_PREFIX));
}

#endif

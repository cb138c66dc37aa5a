// File names, and finding programs.
#ifndef DRIVER_SYSTEM_PATH_H
#define DRIVER_SYSTEM_PATH_H

#include "base/text.h"

// Whether it is "-", which stands for standard input or output.
bool path_is_standard(const char *path);
const char *path_join(Arena *arena, const char *folder, const char *name);
// The folder that holds it: "." for a bare name.
const char *path_folder(Arena *arena, const char *path);
// The last name without its extension: `demo` for `a/demo.mc` and `demo.cert.yaml`. For "-" it is `main`.
Text path_stem(const char *path);
// Absolute and without symbolic links; NULL if the file does not exist.
const char *path_resolve(Arena *arena, const char *path);
// Whether both name one regular file, or one that is yet to be made.
bool path_same_file(const char *left, const char *right);
// The first executable of that name on PATH, as an absolute path; or NULL.
const char *path_find_program(Arena *arena, const char *name);

#endif

#include "driver/system/sources.h"

#include "driver/system/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int is_not_hidden(const struct dirent *entry) {
  return entry->d_name[0] != '.';
}

static Status add_folder(Arena *arena, const char *folder, SourcePaths *paths);

static Status add_entry(Arena *arena, const char *path, SourcePaths *paths) {
  struct stat status;
  if (lstat(path, &status) != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", path, strerror(errno));
  if (S_ISREG(status.st_mode) && text_ends_with(text_of(path), TEXT(".mc")))
    ARRAY_PUSH(arena, paths, path);
  return S_ISDIR(status.st_mode) ? add_folder(arena, path, paths) : STATUS_OK;
}

// The system's limit on the length of a path bounds the recursion.
static Status add_folder(Arena *arena, const char *folder, SourcePaths *paths) {
  struct dirent **entries = NULL;
  const int count = scandir(folder, &entries, is_not_hidden, alphasort);
  if (count < 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read %s: %s", folder, strerror(errno));
  Status status = STATUS_OK;
  for (int i = 0; i < count; i++) {
    const char *name = entries[i]->d_name;
    const char *path = strcmp(folder, ".") == 0 ? text_to_string(arena, text_of(name)) : path_join(arena, folder, name);
    if (add_entry(arena, path, paths) != STATUS_OK)
      status = STATUS_ENVIRONMENT;
    free(entries[i]);
  }
  free(entries);
  return status;
}

Status sources_find(Arena *arena, char *const *operands, SourcePaths *paths) {
  Status status = STATUS_OK;
  for (; *operands != NULL; operands++) {
    struct stat facts;
    if (path_is_standard(*operands) || stat(*operands, &facts) != 0 || !S_ISDIR(facts.st_mode))
      ARRAY_PUSH(arena, paths, *operands);
    else if (add_folder(arena, *operands, paths) != STATUS_OK)
      status = STATUS_ENVIRONMENT;
  }
  return status;
}

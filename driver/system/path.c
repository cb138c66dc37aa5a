#include "driver/system/path.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_standard(const char *path) {
  return strcmp(path, "-") == 0;
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
  return text_format(arena, "%s/%s", strcmp(folder, "/") == 0 ? "" : folder, name).bytes;
}

static const char *last_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash != NULL ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path) {
  const size_t length = (size_t)(last_name(path) - path);
  return length == 0 ? "." : text_to_string(arena, (Text){path, length == 1 ? 1 : length - 1});
}

Text path_stem(const char *path) {
  static const char *const extensions[] = {".mc", ".cert.yaml", ".yaml", ".yml"};
  const Text name = path_is_standard(path) ? TEXT("main") : text_of(last_name(path));
  for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
    if (name.length > strlen(extensions[i]) && text_ends_with(name, text_of(extensions[i])))
      return text_slice(name, 0, name.length - strlen(extensions[i]));
  return name;
}

const char *path_resolve(Arena *arena, const char *path) {
  char resolved[PATH_MAX];
  return realpath(path, resolved) != NULL ? text_to_string(arena, text_of(resolved)) : NULL;
}

static bool same_inode(const char *left, const char *right, mode_t kind) {
  struct stat first, second;
  return stat(left, &first) == 0 && stat(right, &second) == 0 && (first.st_mode & S_IFMT) == kind &&
         first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool path_same_file(const char *left, const char *right) {
  if (path_is_standard(left) || path_is_standard(right))
    return false;
  if (access(left, F_OK) == 0)
    return same_inode(left, right, S_IFREG);
  Arena scratch = {0};
  const bool same = strcmp(last_name(left), last_name(right)) == 0 &&
                    same_inode(path_folder(&scratch, left), path_folder(&scratch, right), S_IFDIR);
  arena_free(&scratch);
  return same;
}

const char *path_find_program(Arena *arena, const char *name) {
  for (const char *rest = getenv("PATH"); rest != NULL && *rest != '\0';) {
    const Text folder = {rest, strcspn(rest, ":")};
    rest += folder.length + (rest[folder.length] == ':');
    const char *candidate = path_join(arena, text_to_string(arena, folder), name);
    struct stat status;
    // Only the folder is resolved: a version manager's link tells by its own name what to run.
    if (folder.length > 0 && stat(candidate, &status) == 0 && S_ISREG(status.st_mode) && access(candidate, X_OK) == 0) {
      const char *resolved = path_resolve(arena, text_to_string(arena, folder));
      return resolved != NULL ? path_join(arena, resolved, name) : NULL;
    }
  }
  return NULL;
}

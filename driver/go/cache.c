#define _GNU_SOURCE // ST_NOEXEC
#include "driver/go/cache.h"

#include "base/buffer.h"
#include "base/file.h"
#include "driver/system/path.h"
#include "driver/system/signals.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

enum {
  CACHE_BYTES = 256 << 20,
  CACHE_ENTRIES = 200,
  ABANDONED_SECONDS = 60 * 60, // After which a workspace is taken to be that of a build ended by SIGKILL.
  REMOVAL_ATTEMPTS = 3,
  WORKSPACE_BYTES = 128 << 20, // What a build is taken to need, at most.
  WORKSPACE_FILES = 2000,
};

#define ENTRY_PREFIX "monocert-entry-"
#define WORKSPACE_PREFIX "monocert-work-"

static int remove_file(const char *path, const struct stat *status, int kind, struct FTW *position) {
  (void)status, (void)kind, (void)position;
  remove(path);
  return 0;
}

// A compiler that has just been killed may still finish making one more file.
static void remove_tree(const char *folder) {
  for (int attempt = 0; attempt < REMOVAL_ATTEMPTS && access(folder, F_OK) == 0; attempt++)
    nftw(folder, remove_file, 16, FTW_DEPTH | FTW_PHYS);
}

const char *cache_user_folder(Arena *arena) {
  const char *caches = getenv("XDG_CACHE_HOME");
  if (caches != NULL && *caches == '/')
    return caches;
  const char *home = getenv("HOME");
  return home != NULL && *home == '/' ? path_join(arena, home, ".cache") : NULL;
}

static const char *choose_folder(Arena *arena) {
  const char *chosen = getenv("MONOCERT_CACHE");
  if (chosen != NULL && *chosen != '\0')
    return strcmp(chosen, "off") == 0 ? NULL : chosen;
  const char *caches = cache_user_folder(arena);
  return caches != NULL ? path_join(arena, caches, "monocert") : NULL;
}

static bool allows_programs(const char *folder) {
  struct statvfs disk;
  return statvfs(folder, &disk) == 0 && (disk.f_flag & ST_NOEXEC) == 0;
}

// A file system without a limit on blocks or on files reports that it has none of them.
static bool has_room(const char *folder) {
  struct statvfs disk;
  if (statvfs(folder, &disk) != 0)
    return false;
  const bool has_bytes = disk.f_blocks == 0 || (uintmax_t)disk.f_bavail * disk.f_frsize >= WORKSPACE_BYTES;
  const bool has_files = disk.f_files == 0 || disk.f_favail >= WORKSPACE_FILES;
  return has_bytes && has_files;
}

Cache cache_open(Arena *arena) {
  const char *folder = choose_folder(arena);
  if (folder == NULL)
    return (Cache){.arena = arena};
  mkdir(path_folder(arena, folder), 0700);
  mkdir(folder, 0700);
  struct stat status;
  const bool usable = stat(folder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid() &&
                      (status.st_mode & (S_IWGRP | S_IWOTH)) == 0 && access(folder, W_OK | X_OK) == 0 &&
                      allows_programs(folder);
  return (Cache){.arena = arena, .folder = usable ? path_resolve(arena, folder) : NULL};
}

static const char *entry_folder(const Cache *cache, Text key) {
  return text_format(cache->arena, "%s/" ENTRY_PREFIX "%016" PRIx64, cache->folder, text_hash(key)).bytes;
}

// Follows the key in its file, so that a result that was cut short, changed or made unfit to run is a miss.
static Text stamp(Arena *arena, const struct stat *result) {
  return text_format(arena, "\n%o %jd %jd.%09ld\n", result->st_mode, (intmax_t)result->st_size,
                     (intmax_t)result->st_mtim.tv_sec, result->st_mtim.tv_nsec);
}

static bool holds_key(Arena *arena, int entry, Text key, Text stamp) {
  const int file = openat(entry, "key", O_RDONLY | O_CLOEXEC);
  if (file < 0)
    return false;
  Text stored;
  const int error = file_read_descriptor(arena, file, key.length + stamp.length, &stored);
  close(file);
  return error == 0 && text_starts_with(stored, key) &&
         text_equal(text_slice(stored, key.length, stored.length), stamp);
}

int cache_find(const Cache *cache, Text key) {
  const int entry = cache->folder != NULL ? open(entry_folder(cache, key), O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
  if (entry < 0)
    return -1;
  int result = openat(entry, "result", O_RDONLY | O_CLOEXEC);
  struct stat status;
  if (result >= 0 &&
      !(fstat(result, &status) == 0 && holds_key(cache->arena, entry, key, stamp(cache->arena, &status)))) {
    close(result);
    result = -1;
  }
  futimens(entry, NULL);
  close(entry);
  return result;
}

typedef struct {
  const char *folder;
  struct timespec used;
  off_t size;
} Entry;

static int compare_latest_first(const void *left, const void *right) {
  const struct timespec first = ((const Entry *)left)->used, second = ((const Entry *)right)->used;
  if (first.tv_sec != second.tv_sec)
    return first.tv_sec > second.tv_sec ? -1 : 1;
  return (first.tv_nsec < second.tv_nsec) - (first.tv_nsec > second.tv_nsec);
}

static off_t file_size(Arena *arena, const char *folder, const char *name) {
  struct stat status;
  return stat(path_join(arena, folder, name), &status) == 0 ? status.st_size : 0;
}

// It touches only what bears our prefixes, whatever else the folder holds.
static void trim(const Cache *cache) {
  Arena *arena = cache->arena;
  DIR *listing = opendir(cache->folder);
  if (listing == NULL)
    return;
  ARRAY(Entry) entries = {0};
  for (const struct dirent *item; (item = readdir(listing)) != NULL;) {
    const char *folder = path_join(arena, cache->folder, item->d_name);
    struct stat status;
    if (lstat(folder, &status) != 0)
      continue;
    if (text_starts_with(text_of(item->d_name), TEXT(ENTRY_PREFIX)))
      ARRAY_PUSH(arena, &entries,
                 (Entry){folder, status.st_mtim, file_size(arena, folder, "key") + file_size(arena, folder, "result")});
    else if (text_starts_with(text_of(item->d_name), TEXT(WORKSPACE_PREFIX)) &&
             time(NULL) - status.st_mtime > ABANDONED_SECONDS)
      remove_tree(folder);
  }
  closedir(listing);
  if (entries.count > 1)
    qsort(entries.items, entries.count, sizeof(Entry), compare_latest_first);
  off_t total = 0;
  for (uint32_t i = 0; i < entries.count; i++) {
    total += entries.items[i].size;
    if (i > 0 && (i >= CACHE_ENTRIES || total > CACHE_BYTES))
      remove_tree(entries.items[i].folder);
  }
}

static bool write_key(const char *path, Text key, Text stamp) {
  FILE *file = fopen(path, "wb");
  if (file == NULL)
    return false;
  const bool written = fwrite(key.bytes, 1, key.length, file) == key.length && fputs(stamp.bytes, file) >= 0;
  return fclose(file) == 0 && written;
}

void cache_store(const Cache *cache, const Workspace *workspace, Text key) {
  Arena *arena = cache->arena;
  const char *draft = path_join(arena, workspace->folder, "entry");
  const char *result = path_join(arena, draft, "result");
  struct stat status;
  if (cache->folder == NULL || mkdir(draft, 0700) != 0 ||
      rename(path_join(arena, workspace->folder, "result"), result) != 0 || stat(result, &status) != 0 ||
      !write_key(path_join(arena, draft, "key"), key, stamp(arena, &status)))
    return;
  const char *entry = entry_folder(cache, key);
  // An entry that is in the way leaves with the workspace.
  rename(entry, path_join(arena, workspace->folder, "replaced"));
  rename(draft, entry);
  trim(cache);
}

static const char *make_folder_in(Arena *arena, const char *parent) {
  char *pattern = text_to_string(arena, text_of(path_join(arena, parent, WORKSPACE_PREFIX "XXXXXX")));
  return mkdtemp(pattern) != NULL ? path_resolve(arena, pattern) : NULL;
}

Status workspace_open(const Cache *cache, Workspace *workspace) {
  const char *temporary = getenv("TMPDIR");
  if (temporary == NULL || *temporary == '\0')
    temporary = "/tmp";
  workspace->previous_signals = signals_hold();
  const bool in_cache = cache->folder != NULL && has_room(cache->folder);
  workspace->folder = in_cache ? make_folder_in(cache->arena, cache->folder) : NULL;
  if (workspace->folder == NULL)
    workspace->folder = make_folder_in(cache->arena, temporary);
  if (workspace->folder != NULL)
    return STATUS_OK;
  const int error = errno;
  signals_release(&workspace->previous_signals);
  return status_fail(STATUS_ENVIRONMENT, "cannot make a temporary folder in %s: %s", temporary, strerror(error));
}

void workspace_close(const Workspace *workspace) {
  remove_tree(workspace->folder);
  signals_release(&workspace->previous_signals);
}

// Results that Go took time to give, kept under the user's cache folder, and the workspaces in which they are made.
//
// An entry is a folder of two files: `result`, and `key`, which holds everything that the result depends on. The
// folder is named by a hash of the key, but a hit needs the whole key to be equal, so a collision is only a miss.
// Entries appear by one rename, and are read through open descriptors, so that builds may run side by side.
#ifndef DRIVER_GO_CACHE_H
#define DRIVER_GO_CACHE_H

#include "base/text.h"
#include "driver/status.h"

#include <signal.h>

typedef struct {
  Arena *arena;
  const char *folder; // NULL if the cache is off, or we cannot write or run files there, or others could write.
} Cache;

// A private folder. While one is open, the signals that would end the process wait.
typedef struct {
  const char *folder;
  sigset_t previous_signals;
} Workspace;

// XDG_CACHE_HOME or ~/.cache; NULL without a home.
const char *cache_user_folder(Arena *arena);
// MONOCERT_CACHE names the folder, or is `off`. The default is `monocert` in the user's cache folder.
Cache cache_open(Arena *arena);
// An open descriptor of the result, or -1.
int cache_find(const Cache *cache, Text key);
// Keeps the workspace's file `result` if it can, and drops the least recently used entries of a full cache.
void cache_store(const Cache *cache, const Workspace *workspace, Text key);

// In the cache or, if there is none or its disk is full, in TMPDIR.
Status workspace_open(const Cache *cache, Workspace *workspace);
// Removes it. Does not return if a signal was waiting.
void workspace_close(const Workspace *workspace);

#endif

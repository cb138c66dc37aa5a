// Running Go's tools, and building a generated file with them.
//
// A file that imports only the standard library is built in a module of its own, whatever the user's GOFLAGS, go.work
// and go.mod say. One that imports more is laid over the source's folder, without being written there, so that it sees
// what a Go file in that folder would: internal packages, dependencies, replacements and the vendor folder.
#ifndef DRIVER_GO_TOOLCHAIN_H
#define DRIVER_GO_TOOLCHAIN_H

#include "driver/go/cache.h"
#include "driver/pipeline/pipeline.h"
#include "driver/system/process.h"

// The path of the workspace's own module.
#define TOOLCHAIN_MODULE "monocert"

// What an executable is made for.
typedef enum {
  PURPOSE_TOOL, // The compiler's own.
  PURPOSE_RUN,
  PURPOSE_KEEP,  // It is the same from any folder, and has its symbols.
  PURPOSE_DEBUG, // Go does not optimize the program's own code, and describes it for a debugger.
} Purpose;

typedef struct {
  Arena *arena;
  Progress *progress;
  Cache cache;
  const char *program;       // `go`, as found on PATH.
  const char *module_folder; // The source's folder, if the file needs the module that it lies in; else NULL.
  Texts joined_modules;      // The roots of the modules that a build joins in a Go workspace, if it needs several.
  // What `go` says of itself: its own machine, its release and its root, in lines. Empty if it gave no answer.
  Text identity;
  bool for_this_machine; // GOOS, GOARCH, GOAMD64 and their like are ignored.
  Purpose purpose;
  bool is_huge;   // Whether the build at hand may need gigabytes.
  bool may_split; // A large file may be cut into packages, which needs `unsafe`.
} Toolchain;

// Finds `go` and asks it which it is, or says that it is missing.
Status toolchain_open(Compilation *compilation, Toolchain *toolchain);

// All that a build of this file depends on, unless `module_folder` is set.
Text toolchain_cache_key(const Toolchain *toolchain, Text file);

// Runs a program to its end in the module's folder, or else in the workspace, which is made a module of its own. Fails
// only if it cannot start, or if a signal stops it.
Status toolchain_run(const Toolchain *toolchain, const Workspace *workspace, const char *const *words, Text input,
                     Process *process);
Status toolchain_report_failure(const Toolchain *toolchain, Process *process);
// Runs a Go tool where and as a build would run, and gives what it printed, or says why it failed.
Status toolchain_ask(const Toolchain *toolchain, const Workspace *workspace, const char *const *words, Text input,
                     Text *output);

// Gives an open descriptor of the executable, from the cache if it is there.
Status toolchain_executable(const Toolchain *toolchain, Text file, int *executable);

#endif

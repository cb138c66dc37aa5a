// The whole revision is checked out into a temporary folder, through an index of its own, so that the old program finds
// its imports and its Go module as they were. So is each submodule whose commit is at hand.
#include "driver/audit/revision.h"

#include "certs/audit/wording.h"
#include "driver/go/cache.h"
#include "driver/go/packages.h"
#include "driver/system/lines.h"
#include "driver/system/path.h"
#include "driver/system/process.h"
#include "driver/system/signals.h"

#include <unistd.h>

extern char **environ;

typedef struct {
  Arena *arena;
  const char *folder; // In which git runs.
  const char *index;  // NULL for the repository's own.
  Text output, log;   // Of the last run.
} Git;

// A hook's variables name the repository from another folder than the one in which git runs here.
static const char *const *make_environment(const Git *git) {
  ARRAY(const char *) settings = {0};
  for (char **setting = environ; *setting != NULL; setting++)
    if (!text_is_among((Text){*setting, strcspn(*setting, "=")}, "GIT_INDEX_FILE GIT_DIR GIT_WORK_TREE"))
      ARRAY_PUSH(git->arena, &settings, *setting);
  if (git->index != NULL)
    ARRAY_PUSH(git->arena, &settings, text_format(git->arena, "GIT_INDEX_FILE=%s", git->index).bytes);
  ARRAY_PUSH(git->arena, &settings, NULL);
  return settings.items;
}

// Returns whether it succeeded.
static bool run(Git *git, const char *const *words) {
  Process process;
  const int error =
      process_start(git->arena, &(ProcessRequest){words, make_environment(git), git->folder, true}, &process);
  if (error != 0) {
    git->log = text_format(git->arena, "cannot start git in %s: %s", git->folder, strerror(error));
    return false;
  }
  while (!process_wait_briefly(&process)) {
    if (signals_are_waiting()) {
      process_stop(&process);
      break;
    }
  }
  git->output = buffer_text(&process.output);
  git->log = lines_excerpt(buffer_text(&process.log));
  return process.exit_status == 0;
}

// Gives the one line that a command prints, or NULL if it fails.
static const char *ask(Git *git, const char *const *words) {
  if (!run(git, words) || !text_ends_with(git->output, TEXT("\n")))
    return NULL;
  return text_to_string(git->arena, text_slice(git->output, 0, git->output.length - 1));
}

static bool check_out(Git *git, const char *commit, const char *target);

// A row of `ls-tree` is `160000 commit HASH`, a tab, and the path. One that cannot be had only matters if it is
// imported.
static void check_out_submodules(Git *git, const char *commit, const char *target) {
  const Text mode = TEXT("160000 commit ");
  if (!run(git, (const char *[]){"git", "ls-tree", "-r", "-d", "-z", commit, NULL}))
    return;
  for (Text rest = git->output, row, head; lines_next_part(&rest, '\0', &row);) {
    if (!text_starts_with(row, mode) || !lines_next_part(&row, '\t', &head))
      continue;
    const char *path = text_to_string(git->arena, row);
    Git inner = {.arena = git->arena, .folder = path_join(git->arena, git->folder, path), .index = git->index};
    if (access(path_join(git->arena, inner.folder, ".git"), F_OK) == 0)
      check_out(&inner, text_to_string(git->arena, text_slice(head, mode.length, head.length)),
                path_join(git->arena, target, path));
  }
}

static bool check_out(Git *git, const char *commit, const char *target) {
  const char *prefix = text_format(git->arena, "--prefix=%s/", target).bytes;
  unlink(git->index);
  if (!run(git, (const char *[]){"git", "read-tree", commit, NULL}) ||
      !run(git, (const char *[]){"git", "checkout-index", "--all", prefix, NULL}))
    return false;
  check_out_submodules(git, commit, target);
  return true;
}

// The path at that commit of a file that git sees to have been moved since; else the path itself.
static const char *follow_move(Git *git, const char *commit, const char *path) {
  if (!run(git, (const char *[]){"git", "diff", "--find-renames", "--diff-filter=R", "--name-status", "-z", commit,
                                 "--", NULL}))
    return path;
  Text rest = git->output, status, from, to;
  while (lines_next_part(&rest, '\0', &status) && lines_next_part(&rest, '\0', &from) &&
         lines_next_part(&rest, '\0', &to))
    if (text_is(to, path))
      return text_to_string(git->arena, from);
  return path;
}

static Text describe_refusal(const Compilation *baseline, const char *path) {
  const Diagnostic *first = baseline->diagnostics.list.items;
  while (diagnostic_is_warning(first))
    first++;
  return text_format(baseline->arena, "`%s` is refused at `%s`, with `%s`", path, baseline->options->base, first->code);
}

// `path` is from the repository's root, where `git` runs.
static Status certify_commit(Compilation *baseline, Git *git, const char *commit, const char *path,
                             const Workspace *workspace, Text *absence) {
  Arena *arena = baseline->arena;
  const char *folder = path_resolve(arena, workspace->folder);
  const char *tree = path_join(arena, folder, "tree");
  Git apart = {.arena = arena, .folder = git->folder, .index = path_join(arena, folder, "index")};
  if (!check_out(&apart, commit, tree))
    return status_fail(STATUS_ENVIRONMENT, "cannot check out `%s`\n%.*s", baseline->options->base,
                       TEXT_ARGUMENTS(apart.log));
  if (access(path_join(arena, tree, path), F_OK) != 0)
    path = follow_move(git, commit, path);
  baseline->path = path_join(arena, tree, path);
  if (access(baseline->path, F_OK) != 0) {
    *absence = text_format(arena, "`%s` does not exist at `%s`", path, baseline->options->base);
    return STATUS_OK;
  }
  const Status status = pipeline_certify(baseline);
  // Go has said why, as for a `go.mod` that it cannot read. The change that mends that must be able to pass.
  if (packages_status(baseline) != STATUS_OK) {
    *absence = text_format(arena, "`%s` cannot be compiled at `%s`, where Go fails", path, baseline->options->base);
    return STATUS_OK;
  }
  if (status != STATUS_REFUSED)
    return status;
  *absence = describe_refusal(baseline, path);
  return STATUS_OK;
}

Status revision_certify(Compilation *baseline, const char *path, Text *absence) {
  Arena *arena = baseline->arena;
  const char *revision = baseline->options->base;
  const char *file = path_is_standard(path) ? NULL : path_resolve(arena, path);
  if (file == NULL)
    return status_fail(STATUS_ENVIRONMENT, "`--base` needs a file in a git repository, and `%s` is none", path);
  Git git = {.arena = arena, .folder = path_folder(arena, file)};
  const char *root = ask(&git, (const char *[]){"git", "rev-parse", "--show-toplevel", NULL});
  const char *inner = root == NULL ? NULL : ask(&git, (const char *[]){"git", "rev-parse", "--show-prefix", NULL});
  if (inner == NULL)
    return status_fail(STATUS_ENVIRONMENT, "`--base` needs %s to be in a git repository\n%.*s", path,
                       TEXT_ARGUMENTS(git.log));
  git.folder = root;
  const char *object =
      ask(&git, (const char *[]){"git", "rev-parse", "--verify", "--quiet", "--end-of-options", revision, NULL});
  const char *commit = object == NULL
                           ? NULL
                           : ask(&git, (const char *[]){"git", "rev-parse", "--verify", "--quiet", "--end-of-options",
                                                        text_format(arena, "%s^{tree}", object).bytes, NULL});
  if (commit == NULL)
    return status_fail(
        STATUS_ENVIRONMENT,
        "git knows no revision `%s`\n  note: a shallow clone may lack it; on GitHub, check out with `fetch-depth: 2`",
        revision);
  const Cache uncached = {.arena = arena};
  Workspace workspace;
  if (workspace_open(&uncached, &workspace) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  const Text from_root = text_format(arena, "%s%s", inner, strrchr(file, '/') + 1);
  const Status status = certify_commit(baseline, &git, commit, from_root.bytes, &workspace, absence);
  workspace_close(&workspace);
  *absence = wording_printable(arena, *absence);
  return status;
}

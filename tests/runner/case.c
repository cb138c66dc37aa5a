#include "tests/runner/case.h"

#include "driver/go/cache.h"
#include "driver/system/lines.h"
#include "driver/system/output.h"
#include "driver/system/process.h"
#include "driver/system/signals.h"

#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

// Only there to stop a hang.
enum { PATIENCE_SECONDS = 300 };

typedef ARRAY(const char *) Words;

static bool contains(Text text, Text part) {
  for (size_t start = 0; start + part.length <= text.length; start++)
    if (text_starts_with(text_slice(text, start, text.length), part))
      return true;
  return false;
}

static Process call(Arena *arena, const char *const *words, const char *folder, Text input) {
  Process process;
  if (process_start(arena, &(ProcessRequest){.words = words, .folder = folder}, &process) != 0)
    exit((int)status_fail(STATUS_ENVIRONMENT, "cannot start %s", words[0]));
  process_feed(&process, input);
  const time_t deadline = time(NULL) + PATIENCE_SECONDS;
  while (!process_wait_briefly(&process))
    if (time(NULL) > deadline || signals_are_waiting()) {
      process_stop(&process);
      break;
    }
  return process;
}

static const char *mismatch(Arena *arena, Text wanted, Process *process) {
  return text_format(arena, "wanted %.*s\n  but it %s\n  out: %.*s\n  stderr: %.*s", TEXT_ARGUMENTS(wanted),
                     process_describe_end(arena, process), TEXT_ARGUMENTS(lines_excerpt(buffer_text(&process->output))),
                     TEXT_ARGUMENTS(lines_excerpt(buffer_text(&process->log))))
      .bytes;
}

// A message without its quoted source lines, in which any name could be found.
static Text prose_of(Arena *arena, Text message) {
  Buffer prose = {.arena = arena};
  for (Text line; lines_next(&message, &line);)
    if (line.bytes[strspn(line.bytes, " \t0123456789")] != '|')
      buffer_format(&prose, "%.*s\n", TEXT_ARGUMENTS(line));
  return buffer_text(&prose);
}

static const char *judge_refusal(Arena *arena, Yaml *test, Process *run) {
  const Text log = buffer_text(&run->log), code = yaml_text(yaml_get(test, "error"));
  regex_t pattern;
  regmatch_t groups[3];
  regcomp(&pattern, ":([0-9]+):[0-9]+: error\\[([A-Z0-9_]+)\\]", REG_EXTENDED);
  const bool found = regexec(&pattern, log.bytes, 3, groups, 0) == 0;
  regfree(&pattern);
  if (run->exit_status != STATUS_REFUSED || !found ||
      !text_equal(code, text_slice(log, groups[2].rm_so, groups[2].rm_eo)))
    return mismatch(arena, code, run);
  const Text line = yaml_text(yaml_get(test, "line"));
  if (line.length > 0 && !text_equal(line, text_slice(log, groups[1].rm_so, groups[1].rm_eo)))
    return mismatch(arena, text_format(arena, "line %.*s", TEXT_ARGUMENTS(line)), run);
  void *position = NULL;
  for (Yaml *part; (part = fy_node_sequence_iterate(yaml_get(test, "mentions"), &position)) != NULL;)
    if (!contains(prose_of(arena, log), yaml_text(part)))
      return mismatch(arena, text_format(arena, "a mention of `%.*s`", TEXT_ARGUMENTS(yaml_text(part))), run);
  return NULL;
}

static const char *judge_output(Arena *arena, Yaml *test, Process *run) {
  const Text out = yaml_text(yaml_get(test, "out")), part = yaml_text(yaml_get(test, "stderr"));
  const long status = strtol(text_to_string(arena, yaml_text(yaml_get(test, "exit"))), NULL, 10);
  if (run->exit_status == status && text_equal(buffer_text(&run->output), out) &&
      contains(buffer_text(&run->log), part))
    return NULL;
  return mismatch(arena,
                  text_format(arena, "status %ld, `%.*s` on stderr, and: %.*s", status, TEXT_ARGUMENTS(part),
                              TEXT_ARGUMENTS(lines_excerpt(out))),
                  run);
}

static const char *audit(Arena *arena, Yaml *test, const char *compiler, const char *folder) {
  Process run = call(arena, (const char *[]){compiler, "audit", "main.mc", "--format", "json", NULL}, folder, TEXT(""));
  const Text json = buffer_text(&run.output);
  struct fy_document *report =
      run.exit_status == 0 ? fy_document_build_from_string(NULL, json.bytes, json.length) : NULL;
  if (report == NULL)
    return mismatch(arena, TEXT("a report from `audit`"), &run);
  const char *fault = case_judge_audit(arena, test, fy_document_root(report));
  fy_document_destroy(report);
  return fault;
}

static void write_file(Arena *arena, const char *folder, Text name, Text contents) {
  char *path = text_to_string(arena, text_format(arena, "%s/%.*s", folder, TEXT_ARGUMENTS(name)));
  for (char *slash = path + strlen(folder); (slash = strchr(slash + 1, '/')) != NULL;) {
    *slash = '\0';
    mkdir(path, 0777);
    *slash = '/';
  }
  if (output_write(path, contents) != STATUS_OK)
    exit(STATUS_ENVIRONMENT);
}

static const char *judge_in(Arena *arena, Yaml *test, const char *compiler, const char *folder) {
  void *position = NULL;
  for (struct fy_node_pair *file; (file = fy_node_mapping_iterate(yaml_get(test, "files"), &position)) != NULL;)
    write_file(arena, folder, yaml_text(fy_node_pair_key(file)), yaml_text(fy_node_pair_value(file)));
  write_file(arena, folder, TEXT("main.mc"), yaml_text(yaml_get(test, "source")));
  Words words = {.items = (const char *[]){compiler, "run", "main.mc", "--"}, .count = 4};
  position = NULL;
  for (Yaml *argument; (argument = fy_node_sequence_iterate(yaml_get(test, "args"), &position)) != NULL;)
    ARRAY_PUSH(arena, &words, text_to_string(arena, yaml_text(argument)));
  ARRAY_PUSH(arena, &words, NULL);
  Process run = call(arena, words.items, folder, yaml_text(yaml_get(test, "stdin")));
  if (yaml_get(test, "error") != NULL)
    return judge_refusal(arena, test, &run);
  const char *fault = judge_output(arena, test, &run);
  const bool audited = yaml_get(test, "sets") != NULL || yaml_get(test, "closures") != NULL ||
                       yaml_get(test, "total") != NULL || yaml_get(test, "nodes") != NULL;
  return fault == NULL && audited ? audit(arena, test, compiler, folder) : fault;
}

// A misspelt key would otherwise be an expectation that is never checked.
static const char *judge_form(Arena *arena, Yaml *test) {
  static const char known[] =
      "name source files args stdin out exit stderr error line mentions sets closures total nodes heavy";
  void *position = NULL;
  for (struct fy_node_pair *pair; (pair = fy_node_mapping_iterate(test, &position)) != NULL;) {
    const Text key = yaml_text(fy_node_pair_key(pair));
    if (!text_is_among(key, known))
      return text_format(arena, "the key %.*s is unknown", TEXT_ARGUMENTS(key)).bytes;
  }
  if (yaml_get(test, "source") == NULL || (yaml_get(test, "out") == NULL) == (yaml_get(test, "error") == NULL))
    return "a case needs `source`, and one of `out` and `error`";
  return NULL;
}

const char *case_judge(Arena *arena, Yaml *test, const char *compiler) {
  const char *fault = judge_form(arena, test);
  if (fault != NULL)
    return fault;
  Workspace workspace;
  if (workspace_open(&(Cache){.arena = arena}, &workspace) != STATUS_OK)
    exit(STATUS_ENVIRONMENT);
  fault = judge_in(arena, test, compiler, workspace.folder);
  workspace_close(&workspace);
  return fault;
}

#include "driver/test/trial.h"

#include "base/json.h"
#include "base/place.h"
#include "driver/system/path.h"
#include "driver/system/process.h"
#include "driver/system/signals.h"

#include <time.h>

extern char **environ;

// The other halves of these two are in frontend/library/prelude.mc.
#define CHOICE_VARIABLE "MONOCERT_TEST="
#define END_MARK "\x01the test has ended\n"

// Of a longer output, only so many bytes from each end are shown.
enum { SHOWN_END = 16 * 1024 };

// ---- Running

static const char *const *environment_for(Arena *arena, const TestCase *test) {
  ARRAY(const char *) variables = {0};
  for (char **variable = environ; *variable != NULL; variable++)
    if (!text_starts_with(text_of(*variable), TEXT(CHOICE_VARIABLE)))
      ARRAY_PUSH(arena, &variables, *variable);
  ARRAY_PUSH(arena, &variables, text_format(arena, CHOICE_VARIABLE "%u", test->number).bytes);
  ARRAY_PUSH(arena, &variables, NULL);
  return variables.items;
}

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Returns false if it had to be stopped.
static bool wait_at_most(Process *process, uint32_t seconds) {
  const double deadline = seconds_now() + seconds;
  while (!process_wait_briefly(process))
    if (seconds_now() > deadline || signals_are_waiting()) {
      process_stop(process);
      return false;
    }
  return true;
}

// A line of a crash that gives a place. Returns where the place starts, or 0.
static size_t place_in(Text line) {
  static const char *const STARTS[] = {"  at ", "  called from "};
  for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++)
    if (text_starts_with(line, text_of(STARTS[i])))
      return strlen(STARTS[i]);
  return 0;
}

// Takes the first line, with its line feed.
static Text take_line(Text *text) {
  const char *feed = memchr(text->bytes, '\n', text->length);
  const Text line = text_slice(*text, 0, feed == NULL ? text->length : (size_t)(feed - text->bytes) + 1);
  *text = text_slice(*text, line.length, text->length);
  return line;
}

// Drops the end mark and the frame that chose the test, and gives a crash's places from our own folder. Returns whether
// the log has a crash.
static bool tidy_log(Arena *arena, const TestCase *test, Text log, Trial *trial, bool *has_ended) {
  const char *folder = path_folder(arena, test->file);
  Buffer tidy = {.arena = arena};
  bool has_crash = false;
  while (log.length > 0) {
    const Text line = take_line(&log);
    // The test may have left a line unfinished.
    has_crash |= text_contains(line, TEXT("crash: "));
    const size_t start = has_crash ? place_in(line) : 0;
    const Text place = text_slice(line, start, line.length);
    if (text_ends_with(line, TEXT(END_MARK))) {
      *has_ended = true;
      buffer_add(&tidy, text_slice(line, 0, line.length - strlen(END_MARK)));
    } else if (start > 0 && !place_is_library_name(place) && place.bytes[0] != '/' && strcmp(folder, ".") != 0) {
      buffer_format(&tidy, "%.*s%s/%.*s", (int)start, line.bytes, folder, TEXT_ARGUMENTS(place));
    } else if (log.length > 0 || start <= strlen("  at ") ||
               !text_starts_with(place, TEXT(PLACE_LIBRARY_PREFIX "prelude.mc"))) {
      buffer_add(&tidy, line);
    }
  }
  trial->log = buffer_text(&tidy);
  return has_crash;
}

Status trial_run(Arena *arena, int executable, const TestCase *test, uint32_t seconds, Trial *trial) {
  const char *const words[] = {text_format(arena, "/proc/self/fd/%d", executable).bytes, NULL};
  const ProcessRequest request = {words, environment_for(arena, test), path_folder(arena, test->file), true};
  Process process;
  // The test has a process group of its own, which an interrupt from the terminal does not reach.
  const sigset_t previous = signals_hold();
  const int error = process_start(arena, &request, &process);
  const bool in_time = error == 0 && wait_at_most(&process, seconds);
  signals_release(&previous);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot start the tests of %s: %s", test->file, strerror(error));

  *trial = (Trial){.outcome = TRIAL_FAILED, .output = buffer_text(&process.output), .reason = TEXT("")};
  bool has_ended = process.log.length >= PROCESS_KEPT_OUTPUT; // The mark is then among what was not kept.
  const bool has_crash = tidy_log(arena, test, buffer_text(&process.log), trial, &has_ended);
  if (!in_time) {
    trial->outcome = TRIAL_TIMED_OUT;
    trial->reason = text_format(arena, "it was stopped after %u s; `--time-limit` allows more", seconds);
  } else if (process.exit_status == 0 && has_ended) {
    trial->outcome = TRIAL_PASSED;
  } else if (process.exit_status != 1 || !has_crash) {
    trial->reason = text_format(arena, "it %s before its end", process_describe_end(arena, &process));
  }
  return STATUS_OK;
}

// ---- Reporting

static Text abridged(Arena *arena, Text text) {
  if (text.length <= (size_t)2 * SHOWN_END)
    return text;
  Buffer ends = {.arena = arena};
  buffer_add(&ends, text_slice(text, 0, SHOWN_END));
  buffer_add_string(&ends, "\n... (more is left out)\n");
  buffer_add(&ends, text_slice(text, text.length - SHOWN_END, text.length));
  return buffer_text(&ends);
}

static void add_indented(Buffer *out, Text text) {
  text = abridged(out->arena, text);
  while (text.length > 0) {
    const Text line = take_line(&text);
    buffer_add_string(out, "  ");
    buffer_add(out, line);
    if (!text_ends_with(line, TEXT("\n")))
      buffer_add_byte(out, '\n');
  }
}

void trial_write_text(Buffer *out, const TestCase *test, const Trial *trial) {
  if (trial->outcome == TRIAL_PASSED)
    return;
  buffer_format(out, "FAIL %s:%u: ", test->file, test->line);
  buffer_add(out, test->title);
  buffer_add_byte(out, '\n');
  add_indented(out, trial->output);
  add_indented(out, trial->log);
  add_indented(out, trial->reason);
}

static void add_member(Buffer *out, const char *key, Text value) {
  buffer_format(out, ",\"%s\":", key);
  json_add_string(out, abridged(out->arena, value));
}

void trial_write_json(Buffer *out, const TestCase *test, const Trial *trial) {
  static const char *const OUTCOMES[] = {[TRIAL_PASSED] = "passed",
                                         [TRIAL_FAILED] = "failed",
                                         [TRIAL_TIMED_OUT] = "timed_out",
                                         [TRIAL_NOT_BUILT] = "not_built"};
  buffer_format(out, "{\"outcome\":\"%s\"", OUTCOMES[trial->outcome]);
  add_member(out, "name", test->title);
  add_member(out, "file", text_of(test->file));
  buffer_format(out, ",\"line\":%u", test->line);
  if (trial->outcome != TRIAL_PASSED) {
    add_member(out, "stdout", trial->output);
    add_member(out, "stderr", trial->log);
    add_member(out, "reason", trial->reason);
  }
  buffer_add_string(out, "}\n");
}

// The command line, parsed and checked.
#ifndef DRIVER_OPTIONS_OPTIONS_H
#define DRIVER_OPTIONS_OPTIONS_H

#include "backend/options.h"
#include "base/text.h"
#include "driver/status.h"

typedef enum {
  COMMAND_RUN,
  COMMAND_BUILD,
  COMMAND_EMIT,
  COMMAND_CHECK,
  COMMAND_CERTIFY,
  COMMAND_AUDIT,
  COMMAND_WHY,
  COMMAND_SHOW,
  COMMAND_EXPLAIN,
  COMMAND_FMT,
  COMMAND_TEST,
  COMMAND_DOC,
  COMMAND_LSP,
  COMMAND_NONE, // Only with `help` or `version`.
} Command;

typedef enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_SARIF,
  FORMAT_MARKDOWN,
  FORMAT_DOT,
  FORMAT_HTML,
  FORMAT_COUNT
} ReportFormat;

// A string that was not given is NULL. As a path, "-" is standard input or output.
typedef struct {
  Command command;
  bool help, version;
  const char *input;
  const char *subject; // The residue of `why` or `show`; or what `explain` or `doc` is about, if anything.
  const char *output;  // `build` and `certify` always have one. For `check`, it is that of `--core`.
  const char *cert, *refutation, *package;
  bool marshals;
  const char *source, *baseline, *policy;
  const char *base, *built;
  const char *reports[FORMAT_COUNT]; // Where `audit` writes each format that was asked for.
  bool no_certs, timings, json;
  bool only_checks;    // `fmt --check`
  bool builds_tests;   // The program is that of the input's tests. `test` sets this for each file.
  const char *only;    // A part of the names of the tests to run.
  uint32_t time_limit; // For each test, in seconds.
  bool markdown;       // `doc --markdown`
  uint32_t max_residues;
  BackendOptions backend;
  char **arguments; // For the program that `run` starts, or the paths of `fmt` and `test`. Ends with NULL.
} Options;

// Prints what is wrong, if anything is. No output that it accepts is the same file as an input or another output.
Status options_parse(Arena *arena, int count, char **words, Options *options);
// Fails, with a message, if writing an output would destroy this file.
Status options_protect_input(const Options *options, const char *input);

#endif

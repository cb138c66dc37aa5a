#include "driver/options/options.h"

#include "backend/interop/surface.h"
#include "driver/dump.h"
#include "driver/options/syntax.h"
#include "driver/system/path.h"
#include "mono/mono.h"

#include <stdlib.h>

enum { DEFAULT_TIME_LIMIT = 60 };

// The command line sorted into flags and the rest, before anything is made of it.
typedef struct {
  const char *values[FLAG_COUNT]; // The empty string for a flag that takes none.
  ARRAY(const char *) formats;    // The one flag that may be repeated.
  ARRAY(char *) operands;
  uint32_t before_dashes; // How many operands stand before `--`.
} Words;

static Flag find_flag(Text name) {
  Flag flag = 0;
  while (flag < FLAG_COUNT && !text_is(name, flag_syntax[flag].name) &&
         !(flag_syntax[flag].letter != NULL && text_is(name, flag_syntax[flag].letter)))
    flag++;
  return flag;
}

// Reads `--name`, `--name=value` or `--name value` at `*next`, and moves past it.
static Status read_flag(Arena *arena, char ***next, Words *sorted) {
  const char *word = *(*next)++;
  const Text name = {word, strcspn(word, "=")};
  const Flag flag = find_flag(name);
  if (flag == FLAG_COUNT)
    return status_fail(STATUS_ENVIRONMENT, "unknown option `%.*s`; see `monocert --help`", TEXT_ARGUMENTS(name));
  const char *value = word[name.length] == '=' ? word + name.length + 1 : NULL;
  if (flag_syntax[flag].value == NULL) {
    sorted->values[flag] = "";
    return value == NULL ? STATUS_OK : status_fail(STATUS_ENVIRONMENT, "`%.*s` takes no value", TEXT_ARGUMENTS(name));
  }
  if (value == NULL && **next != NULL && strncmp(**next, "--", 2) != 0)
    value = *(*next)++;
  if (value == NULL || *value == '\0')
    return status_fail(STATUS_ENVIRONMENT, "`%.*s` needs a value: %s", TEXT_ARGUMENTS(name), flag_syntax[flag].value);
  if (flag == FLAG_FORMAT)
    ARRAY_PUSH(arena, &sorted->formats, value);
  else if (sorted->values[flag] != NULL)
    return status_fail(STATUS_ENVIRONMENT, "`%.*s` is given twice", TEXT_ARGUMENTS(name));
  sorted->values[flag] = value;
  return STATUS_OK;
}

static Status sort_words(Arena *arena, char **next, Words *sorted) {
  while (*next != NULL && strcmp(*next, "--") != 0) {
    if ((*next)[0] != '-' || (*next)[1] == '\0')
      ARRAY_PUSH(arena, &sorted->operands, *next++);
    else if (read_flag(arena, &next, sorted) != STATUS_OK)
      return STATUS_ENVIRONMENT;
  }
  sorted->before_dashes = sorted->operands.count;
  if (*next != NULL)
    for (next++; *next != NULL; next++)
      ARRAY_PUSH(arena, &sorted->operands, *next);
  ARRAY_PUSH(arena, &sorted->operands, NULL);
  return STATUS_OK;
}

static Status read_command(char **operands, Options *options) {
  if (*operands != NULL && strcmp(*operands, "help") == 0) {
    options->help = true;
    operands++;
  }
  if (*operands == NULL && (options->help || options->version))
    return STATUS_OK;
  if (*operands == NULL)
    return status_fail(STATUS_ENVIRONMENT, "no command; try `monocert run FILE.mc`, or see `monocert --help`");
  for (options->command = 0; options->command < COMMAND_NONE; options->command++)
    if (strcmp(*operands, command_syntax[options->command].name) == 0)
      return STATUS_OK;
  if (strchr(*operands, '.') != NULL)
    return status_fail(STATUS_ENVIRONMENT, "no command; try `monocert run %s`, or see `monocert --help`", *operands);
  return status_fail(STATUS_ENVIRONMENT, "unknown command `%s`; see `monocert --help`", *operands);
}

static Status read_operands(const Words *sorted, Options *options) {
  const CommandSyntax *syntax = &command_syntax[options->command];
  const bool takes_residue = options->command == COMMAND_WHY || options->command == COMMAND_SHOW;
  const bool takes_topic = options->command == COMMAND_EXPLAIN || options->command == COMMAND_DOC;
  const bool takes_input = !takes_topic && options->command != COMMAND_LSP;
  char **next = sorted->operands.items + 1;
  if (options->command == COMMAND_TEST || (options->command == COMMAND_FMT && *next != NULL)) {
    options->arguments = next;
    return STATUS_OK;
  }
  if (takes_input && *next != NULL)
    options->input = *next++;
  if ((takes_topic || takes_residue) && *next != NULL)
    options->subject = *next++;
  if ((takes_input && options->input == NULL) || (takes_residue && options->subject == NULL))
    return status_fail(STATUS_ENVIRONMENT, "too few arguments; usage: monocert %s %s", syntax->name, syntax->operands);
  options->arguments = next;
  if (*next == NULL || (options->command == COMMAND_RUN && next >= sorted->operands.items + sorted->before_dashes))
    return STATUS_OK;
  return status_fail(STATUS_ENVIRONMENT, "unexpected argument `%s`; usage: monocert %s %s", *next, syntax->name,
                     syntax->operands);
}

static bool is_same_output(const char *left, const char *right) {
  return path_is_standard(left) ? path_is_standard(right) : path_same_file(left, right);
}

// `NAME=FILE` goes to that file, and a bare `NAME` to the output.
static Status read_format(const char *value, Options *options) {
  static const char *const names[FORMAT_COUNT] = {"text", "json", "sarif", "markdown", "dot", "html"};
  const Text name = {value, strcspn(value, "=")};
  ReportFormat format = FORMAT_TEXT;
  while (format < FORMAT_COUNT && !text_is(name, names[format]))
    format++;
  if (format == FORMAT_COUNT)
    return status_fail(STATUS_ENVIRONMENT, "unknown format `%.*s`; use text, json, sarif, markdown, dot or html",
                       TEXT_ARGUMENTS(name));
  const char *output = options->output != NULL ? options->output : "-";
  const char *path = value[name.length] == '=' ? value + name.length + 1 : output;
  if (*path == '\0')
    return status_fail(STATUS_ENVIRONMENT, "`--format %s` needs a file after the `=`", value);
  if (options->reports[format] != NULL)
    return status_fail(STATUS_ENVIRONMENT, "`--format %s` is given twice", names[format]);
  for (ReportFormat other = FORMAT_TEXT; other < FORMAT_COUNT; other++)
    if (options->reports[other] != NULL && is_same_output(options->reports[other], path))
      return status_fail(STATUS_ENVIRONMENT,
                         "two formats would be written to %s; give each its own, as in `--format %s=FILE`", path,
                         names[format]);
  options->reports[format] = path;
  return STATUS_OK;
}

// The output gets text if there is no format at all, or if it is named and no format goes to it.
static Status read_reports(const Words *sorted, Options *options) {
  if (options->base != NULL && options->baseline != NULL)
    return status_fail(STATUS_ENVIRONMENT, "`--base` and `--baseline` each name a baseline; give only one");
  bool needs_text = sorted->formats.count == 0 || options->output != NULL;
  for (uint32_t i = 0; i < sorted->formats.count; i++) {
    if (read_format(sorted->formats.items[i], options) != STATUS_OK)
      return STATUS_ENVIRONMENT;
    if (strchr(sorted->formats.items[i], '=') == NULL)
      needs_text = false;
  }
  return needs_text ? read_format("text", options) : STATUS_OK;
}

// Leaves `limit` as it is if the flag was not given.
static Status read_limit(const char *const *values, Flag flag, uint32_t *limit) {
  const char *value = values[flag];
  if (value == NULL)
    return STATUS_OK;
  // Ten times as many types as residues must still have 32-bit numbers.
  enum { HIGHEST = 200000000 };
  const unsigned long long number = value[strspn(value, "0123456789")] == '\0' ? strtoull(value, NULL, 10) : 0;
  if (number == 0)
    return status_fail(STATUS_ENVIRONMENT, "`%s` takes a positive whole number, not `%s`", flag_syntax[flag].name,
                       value);
  *limit = number < HIGHEST ? (uint32_t)number : HIGHEST;
  return STATUS_OK;
}

static Status check_package(const char *name) {
  static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  if (name[0] < 'a' || name[0] > 'z' || name[strspn(name, allowed)] != '\0')
    return status_fail(STATUS_ENVIRONMENT,
                       "`%s` is no package name: use a lower-case letter, then letters, digits and `_`", name);
  if (surface_is_keyword(text_of(name)) || strcmp(name, "main") == 0 || strcmp(name, "init") == 0)
    return status_fail(STATUS_ENVIRONMENT, "Go does not allow a library to be named `%s`", name);
  return STATUS_OK;
}

// If the folder does not exist, the input's absence is reported when it is read.
static void ask_for_debugging(Arena *arena, Options *options) {
  const char *folder = options->input != NULL ? path_resolve(arena, path_folder(arena, options->input)) : NULL;
  options->backend.debug_folder =
      folder == NULL || strcmp(folder, "/") == 0 ? "/" : text_format(arena, "%s/", folder).bytes;
  options->backend.is_plain = true;
  options->backend.lists_callers = true;
}

static Status read_values(const char *const *values, Options *options) {
  for (Flag flag = 0; flag < FLAG_COUNT; flag++)
    if (values[flag] != NULL && !syntax_command_has_flag(options->command, flag))
      return status_fail(STATUS_ENVIRONMENT, "`%s` has no option `%s`; see `monocert %s --help`",
                         command_syntax[options->command].name, flag_syntax[flag].name,
                         command_syntax[options->command].name);
  options->output = values[options->command == COMMAND_CHECK ? FLAG_CORE : FLAG_OUTPUT];
  options->cert = values[FLAG_CERT];
  options->refutation = values[FLAG_REFUTATION];
  options->package = values[FLAG_PACKAGE];
  options->marshals = values[FLAG_MARSHAL] != NULL;
  options->source = values[FLAG_SOURCE];
  options->baseline = values[FLAG_BASELINE];
  options->base = values[FLAG_BASE];
  options->built = values[FLAG_BUILT];
  options->policy = values[FLAG_POLICY];
  options->no_certs = values[FLAG_NO_CERTS] != NULL;
  options->backend.is_plain = values[FLAG_PLAIN] != NULL;
  options->backend.checks_each_pass = getenv("MONOCERT_CHECK_PASSES") != NULL;
  options->backend.dump = values[FLAG_DUMP];
  options->backend.profile = values[FLAG_PROFILE];
  options->timings = values[FLAG_TIMINGS] != NULL;
  options->only = values[FLAG_ONLY];
  options->only_checks = values[FLAG_CHECK] != NULL;
  options->markdown = values[FLAG_MARKDOWN] != NULL;
  options->json = values[FLAG_JSON] != NULL;
  if (options->marshals && options->package == NULL)
    return status_fail(STATUS_ENVIRONMENT, "`--marshal` needs `--package`");
  if (options->command == COMMAND_CHECK && options->package != NULL && options->output == NULL)
    return status_fail(STATUS_ENVIRONMENT, "`check` takes `--package` only with `--core`");
  if (values[FLAG_DUMP] != NULL && (options->output != NULL || options->cert != NULL))
    return status_fail(STATUS_ENVIRONMENT,
                       "`--dump` prints on standard output and writes no file; leave out `-o` and `--cert`");
  if (values[FLAG_DUMP] != NULL && dump_check_name(values[FLAG_DUMP]) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (values[FLAG_PROFILE] != NULL && path_is_standard(values[FLAG_PROFILE]))
    return status_fail(STATUS_ENVIRONMENT, "`--profile` needs a file: standard output is the program's");
  if (options->cert != NULL && options->no_certs)
    return status_fail(STATUS_ENVIRONMENT, "`--cert` keeps the bundle that `--no-certs` skips; give only one");
  if (read_limit(values, FLAG_MAX_RESIDUES, &options->max_residues) != STATUS_OK ||
      read_limit(values, FLAG_TIME_LIMIT, &options->time_limit) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  return options->package != NULL ? check_package(options->package) : STATUS_OK;
}

static void name_default_output(Arena *arena, Options *options) {
  const Text stem = path_stem(options->input);
  const char *system = getenv("GOOS");
  const bool for_windows = system != NULL && strcmp(system, "windows") == 0;
  if (options->output == NULL && options->command == COMMAND_BUILD)
    options->output = text_format(arena, "%.*s%s", TEXT_ARGUMENTS(stem), for_windows ? ".exe" : "").bytes;
  if (options->output == NULL && options->command == COMMAND_CERTIFY)
    options->output = text_format(arena, "%.*s.cert.yaml", TEXT_ARGUMENTS(stem)).bytes;
}

Status options_protect_input(const Options *options, const char *input) {
  const char *outputs[FORMAT_COUNT + 4] = {
      [FORMAT_COUNT] = options->output, options->cert, options->refutation, options->backend.profile};
  memcpy((void *)outputs, (const void *)options->reports, sizeof options->reports);
  for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++)
    if (input != NULL && outputs[i] != NULL && path_same_file(input, outputs[i]))
      return status_fail(STATUS_ENVIRONMENT, "the output %s would overwrite the input %s; name another", outputs[i],
                         input);
  return STATUS_OK;
}

static Status check_paths(const Options *options) {
  const char *const inputs[] = {options->input, options->source, options->baseline, options->policy, options->built};
  for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
    if (options_protect_input(options, inputs[i]) != STATUS_OK)
      return STATUS_ENVIRONMENT;
  if (options->cert == NULL)
    return STATUS_OK;
  if (options->backend.profile != NULL && path_same_file(options->cert, options->backend.profile))
    return status_fail(STATUS_ENVIRONMENT, "the bundle and the profile would both be written to %s", options->cert);
  const bool to_standard_output =
      options->output != NULL ? path_is_standard(options->output) : options->command == COMMAND_EMIT;
  if (to_standard_output ? path_is_standard(options->cert)
                         : options->output != NULL && path_same_file(options->cert, options->output))
    return status_fail(STATUS_ENVIRONMENT, "the bundle and the output would both be written to %s", options->cert);
  return STATUS_OK;
}

Status options_parse(Arena *arena, int count, char **words, Options *options) {
  Words sorted = {0};
  if (sort_words(arena, words + (count > 0), &sorted) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  *options = (Options){.command = COMMAND_NONE,
                       .help = sorted.values[FLAG_HELP] != NULL,
                       .version = sorted.values[FLAG_VERSION] != NULL,
                       .time_limit = DEFAULT_TIME_LIMIT,
                       .max_residues = MONO_DEFAULT_MAX_RESIDUES};
  if (read_command(sorted.operands.items, options) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (options->help || options->version)
    return STATUS_OK;
  if (read_values(sorted.values, options) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (options->backend.dump != NULL && strcmp(options->backend.dump, "list") == 0)
    return STATUS_OK;
  if (read_operands(&sorted, options) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  if (sorted.values[FLAG_DEBUG] != NULL)
    ask_for_debugging(arena, options);
  if (options->input != NULL && options->backend.dump == NULL)
    name_default_output(arena, options);
  if (options->command == COMMAND_AUDIT && read_reports(&sorted, options) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  return check_paths(options);
}

// `monocert audit`: verifies the input, holds it to its source, its built file, its baseline and its policy, and writes
// the reports.
#include "driver/audit/commands.h"

#include "base/file.h"
#include "certs/audit/diff/diff.h"
#include "certs/audit/formats/formats.h"
#include "certs/audit/policy/policy.h"
#include "certs/audit/wording.h"
#include "driver/audit/built.h"
#include "driver/audit/revision.h"
#include "driver/audit/subject.h"
#include "driver/system/output.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

enum { POLICY_BYTE_LIMIT = 1024 * 1024, PRINTED_VIOLATION_LIMIT = 50 };

static Status read_policy(Arena *arena, const Options *options, Policy *policy) {
  Text contents, problem;
  const int error = strcmp(options->policy, "-") == 0
                        ? file_read_descriptor(arena, STDIN_FILENO, POLICY_BYTE_LIMIT, &contents)
                        : file_read(arena, options->policy, POLICY_BYTE_LIMIT, &contents);
  if (error != 0)
    return status_fail(STATUS_ENVIRONMENT, "cannot read the policy %s: %s", options->policy, strerror(error));
  if (!policy_read(arena, text_of(options->policy), contents, policy, &problem))
    return status_fail(STATUS_ENVIRONMENT, "%.*s", TEXT_ARGUMENTS(problem));
  return STATUS_OK;
}

static void report_stale(Compilation *source, const Compilation *input, Text expected) {
  uint32_t line = 1;
  Text key = TEXT("monocert");
  for (size_t i = 0; i < expected.length && i < input->bytes.length && expected.bytes[i] == input->bytes.bytes[i];
       i++) {
    line += expected.bytes[i] == '\n';
    const char *next = expected.bytes + i + 1;
    if (expected.bytes[i] == '\n' && *next >= 'a' && *next <= 'z')
      key = (Text){next, strcspn(next, ":")};
  }
  diagnostic_report(&source->diagnostics, "E_STALE", (Place){0, 1, 1},
                    "%.*s is not a bundle of this source: it is stale, or has been altered",
                    TEXT_ARGUMENTS(wording_printable(source->arena, text_of(input->path))));
  diagnostic_note(&source->diagnostics, (Place){0}, "its Core first differs in `%.*s`, at line %u of the bundle",
                  TEXT_ARGUMENTS(key), line);
  diagnostic_note(&source->diagnostics, (Place){0}, "`monocert certify` writes a fresh one");
}

// The library is part of Core, so an earlier release's Core differs even where the source does not.
static void report_earlier_release(Compilation *source, const Compilation *input, BundleHeader header) {
  diagnostic_report(&source->diagnostics, "E_STALE", (Place){0, 1, 1},
                    "%.*s cannot be tied to this source: it has format %u, so an earlier release wrote it",
                    TEXT_ARGUMENTS(wording_printable(source->arena, text_of(input->path))), header.format);
  diagnostic_note(&source->diagnostics, (Place){0},
                  "its Core differs from today's, as it may even if the source is unchanged");
  diagnostic_note(&source->diagnostics, (Place){0}, "%s",
                  header.kind == BUNDLE_REFUTATION
                      ? "such a refutation may also be of a finite program; if this one is not, "
                        "`monocert certify --refutation FILE` writes an exact one"
                      : "audit it with the release that wrote it, or write a fresh one with `monocert certify`");
}

static Status check_source(Compilation *source, const Compilation *input) {
  const Roots roots = input->bundle.core.roots;
  Text expected;
  const Text package = roots.kind == ROOTS_PACKAGE ? roots.package : TEXT("");
  const BundleHeader header = bundle_header(input->bytes);
  const Status status = pipeline_core_bytes(source, header, package, &expected);
  if (status != STATUS_OK || text_starts_with(input->bytes, expected))
    return status;
  if (header.format < BUNDLE_FORMAT)
    report_earlier_release(source, input, header);
  else
    report_stale(source, input, expected);
  return STATUS_REFUSED;
}

// A refusal has no text or JSON report, and is drawn only if it has a cycle. The old output is then left as it was.
static Status write_format(Arena *arena, ReportFormat format, const char *path, Audit *audit) {
  static void (*const formats[])(Buffer *, const Audit *) = {
      [FORMAT_TEXT] = format_text,         [FORMAT_JSON] = format_json, [FORMAT_SARIF] = format_sarif,
      [FORMAT_MARKDOWN] = format_markdown, [FORMAT_DOT] = format_dot,   [FORMAT_HTML] = format_html};
  if (audit->report == NULL &&
      (format == FORMAT_TEXT || format == FORMAT_JSON || (format == FORMAT_DOT && !audit->cycle)))
    return STATUS_OK;
  char directory[PATH_MAX] = "";
  if (format == FORMAT_SARIF && getcwd(directory, sizeof directory) == NULL)
    return status_fail(STATUS_ENVIRONMENT, "cannot find the working directory: %s", strerror(errno));
  audit->working_directory = text_of(text_to_string(arena, text_of(directory)));
  audit->explain = explain_find;
  Buffer out = {.arena = arena};
  formats[format](&out, audit);
  return output_write_report(path, buffer_text(&out));
}

static Status write_audit(Arena *arena, const Options *options, Audit *audit) {
  Status status = STATUS_OK;
  for (ReportFormat format = FORMAT_TEXT; format < FORMAT_COUNT; format++)
    if (options->reports[format] != NULL && write_format(arena, format, options->reports[format], audit) != STATUS_OK)
      status = STATUS_ENVIRONMENT;
  return status;
}

// Shows why a step failed, also in the formats that can hold errors.
static Status refuse(Compilation *failed, Status status) {
  Audit audit = {.input = text_of(failed->path), .diagnostics = &failed->diagnostics};
  Drawing cycle;
  if (status == STATUS_REFUSED && failed->cycle.count > 0) {
    const Status refuted = pipeline_refute(failed);
    status = refuted == STATUS_OK ? status : refuted;
    cycle = drawing_of_cycle(failed->arena, &failed->whole, failed->diagnostics.files, failed->cycle);
    audit.cycle = &cycle;
  }
  progress_leave(&failed->progress);
  if (status == STATUS_REFUSED && write_audit(failed->arena, failed->options, &audit) != STATUS_OK)
    status = STATUS_ENVIRONMENT;
  pipeline_print_diagnostics(failed);
  return status;
}

static void print_violations(Compilation *input, const Diagnostics *violations) {
  input->diagnostics = *violations;
  if (violations->list.count > PRINTED_VIOLATION_LIMIT) {
    input->diagnostics.list.count = PRINTED_VIOLATION_LIMIT;
    diagnostic_note(&input->diagnostics, (Place){0}, "%u more violations are listed by `--format json`",
                    violations->list.count - PRINTED_VIOLATION_LIMIT);
  }
  pipeline_print_diagnostics(input);
}

// A refutation has no residues to report on, so the outcome is one line.
static Status audit_refutation(Compilation *input) {
  const Options *options = input->options;
  bool wants_report =
      options->policy != NULL || options->baseline != NULL || options->base != NULL || options->built != NULL;
  for (ReportFormat format = FORMAT_JSON; format < FORMAT_COUNT; format++)
    wants_report |= options->reports[format] != NULL;
  if (wants_report)
    return status_fail(STATUS_ENVIRONMENT,
                       "%s is a refutation, which takes no policy, baseline, built file or format; "
                       "audit its source for a report",
                       input->path);
  Status status = pipeline_verify_refutation(input);
  if (status != STATUS_OK)
    return refuse(input, status);
  Compilation source = pipeline_start(input->arena, options, options->source);
  status = check_source(&source, input);
  if (status != STATUS_OK)
    return refuse(&source, status);
  const Text name = wording_printable(input->arena, text_of(options->source));
  return output_write(options->reports[FORMAT_TEXT], text_format(input->arena, "%.*sthe refutation is of %.*s\n",
                                                                 TEXT_ARGUMENTS(input->verdict), TEXT_ARGUMENTS(name)));
}

// A baseline that was asked for by name must be accepted. One from git may be missing, which the report then says.
static Status certify_baseline(Compilation *baseline, Text *absence) {
  const Options *options = baseline->options;
  if (options->base == NULL)
    return options->baseline != NULL ? pipeline_certify(baseline) : STATUS_OK;
  return revision_certify(baseline, options->source != NULL ? options->source : options->input, absence);
}

static void compare(Compilation *input, Report *report, const Compilation *baseline) {
  const Report old = subject_report(baseline, baseline);
  diff_compare(report, &old);
  if (!report->baseline.foreign || input->options->baseline == NULL)
    return;
  diagnostic_report(&input->diagnostics, "W_BASELINE", (Place){0, 1, 1},
                    "the baseline %.*s seems to be of another program",
                    TEXT_ARGUMENTS(wording_printable(input->arena, text_of(baseline->path))));
  diagnostic_note(&input->diagnostics, (Place){0}, "its main file is %.*s, and the two have little in common",
                  TEXT_ARGUMENTS(wording_printable(input->arena, baseline->bundle.core.files.items[0])));
}

static Status audit_input(Compilation *input, const Policy *policy) {
  const Options *options = input->options;
  Status status = pipeline_read(input);
  if (status == STATUS_OK && input->header.kind == BUNDLE_REFUTATION && options->source != NULL)
    return audit_refutation(input);
  if (status == STATUS_OK)
    status = pipeline_certify(input);
  if (status != STATUS_OK)
    return refuse(input, status);
  progress_leave(&input->progress);

  Compilation source = pipeline_start(input->arena, options, options->source);
  if (options->source != NULL && (status = check_source(&source, input)) != STATUS_OK)
    return refuse(&source, status);
  progress_leave(&source.progress);
  ReportBuilt built = {0};
  if (options->built != NULL && (status = built_check(input, &built)) != STATUS_OK)
    return refuse(input, status);
  // An earlier revision of a package's source is compiled as that package.
  Options earlier = *options;
  const Roots roots = input->bundle.core.roots;
  if (options->source != NULL && options->base != NULL && roots.kind == ROOTS_PACKAGE)
    earlier.package = text_to_string(input->arena, roots.package);
  Compilation baseline = pipeline_start(input->arena, &earlier, options->baseline);
  Text absence = TEXT("");
  if ((status = certify_baseline(&baseline, &absence)) != STATUS_OK)
    return options->base != NULL ? status : refuse(&baseline, status);
  progress_leave(&baseline.progress);

  progress_enter(&input->progress, "report");
  Report report = subject_report(input, options->source != NULL ? &source : input);
  report.built = built;
  report.baseline.absence = absence;
  if (baseline.path != NULL && absence.length == 0)
    compare(input, &report, &baseline);
  if (options->policy != NULL)
    policy_enforce(policy, &report);
  progress_leave(&input->progress);
  status = write_audit(input->arena, options,
                       &(Audit){.input = text_of(input->path), .diagnostics = &input->diagnostics, .report = &report});
  pipeline_print_diagnostics(input);
  if (report.policy.violations.list.count == 0)
    return status;
  print_violations(input, &report.policy.violations);
  return status == STATUS_OK ? STATUS_REFUSED : status;
}

Status audit_command(Arena *arena, const Options *options) {
  Policy policy = {0};
  if (options->policy != NULL && read_policy(arena, options, &policy) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  Compilation input = pipeline_start(arena, options, options->input);
  const Status status = audit_input(&input, &policy);
  progress_finish(&input.progress);
  return status;
}

#include "driver/pipeline/verifier.h"

#include "driver/system/lines.h"
#include "driver/system/path.h"

#include <stdlib.h>

enum { VERIFIER_REFUSES = 1, VERIFIER_CANNOT_WORK = 2 };

Status verifier_start(Compilation *compilation, BundleKind kind, Process *verifier) {
  Arena *arena = compilation->arena;
  const char *program = getenv("MONOCERT_VERIFIER");
  if (program == NULL || *program == '\0') {
    const char *self = path_resolve(arena, "/proc/self/exe");
    if (self == NULL)
      return status_fail(STATUS_ENVIRONMENT, "cannot find the verifier without /proc; set MONOCERT_VERIFIER");
    program = path_join(arena, path_folder(arena, self), "monocert-verify");
  }
  const char *flag = kind == BUNDLE_REFUTATION ? "--refutation" : kind == BUNDLE_CORE ? "--core" : NULL;
  // With `--exact` it forgives no byte, so it judges the very bytes that the loader reads.
  const char *const words[] = {program, "--exact", "-", flag, NULL};
  const int error = process_start(arena, &(ProcessRequest){.words = words}, verifier);
  if (error == 0)
    return STATUS_OK;
  progress_leave(&compilation->progress);
  return status_fail(STATUS_ENVIRONMENT,
                     "cannot start the verifier %s: %s\n"
                     "  note: monocert-verify belongs beside monocert, unless MONOCERT_VERIFIER names it",
                     program, strerror(error));
}

// Turns `FILE:LINE: error[V_RULE]: message`, and any lines after it, into a diagnostic on the input.
static bool report_refusal(Compilation *compilation, Text log) {
  const char *text = text_to_string(compilation->arena, lines_excerpt(log));
  const char *marker = strstr(text, ": error[V_");
  const char *end = marker != NULL ? strstr(marker, "]: ") : NULL;
  if (end == NULL)
    return false;
  const char *digits = marker;
  while (digits > text && digits[-1] >= '0' && digits[-1] <= '9')
    digits--;
  const unsigned long number = strtoul(digits, NULL, 10);
  const Place place = {.line = number > 0 && number < NONE ? (uint32_t)number : 1, .column = 1};
  const char *code = marker + strlen(": error[");
  Text rest = text_of(end + strlen("]: ")), line = TEXT("");
  lines_next(&rest, &line);
  diagnostic_report(&compilation->diagnostics, text_to_string(compilation->arena, (Text){code, (size_t)(end - code)}),
                    place, "%.*s", TEXT_ARGUMENTS(line));
  while (lines_next(&rest, &line))
    diagnostic_note(&compilation->diagnostics, (Place){0}, "%.*s", TEXT_ARGUMENTS(line));
  return true;
}

static Status report_failure(Compilation *compilation, BundleKind kind, Process *verifier) {
  const bool of_input = compilation->from_bundle && (compilation->header.kind == BUNDLE_CORE) == (kind == BUNDLE_CORE);
  const Text log = lines_excerpt(buffer_text(&verifier->log));
  const char *end = verifier->exit_status == 0 ? "printed no line that starts `verified:`"
                                               : process_describe_end(compilation->arena, verifier);
  if (of_input && verifier->exit_status == VERIFIER_REFUSES) {
    if (!report_refusal(compilation, log))
      diagnostic_report(&compilation->diagnostics, "V_FORM", (Place){.line = 1, .column = 1},
                        "the verifier refused this bundle, and named no rule");
    return STATUS_REFUSED;
  }
  // Running out of steps is a limit of the verifier's, and shows no fault in the compiler.
  const bool too_costly = strstr(text_to_string(compilation->arena, log), "(clause 0.1)") != NULL;
  if (too_costly && verifier->exit_status == VERIFIER_REFUSES) {
    diagnostic_report(&compilation->diagnostics, "E_LIMIT", (Place){.line = 1, .column = 1},
                      "checking this program's certificates takes more steps than the verifier allows");
    diagnostic_note(&compilation->diagnostics, (Place){0}, "the verifier says: %.*s", TEXT_ARGUMENTS(log));
    return STATUS_REFUSED;
  }
  const bool fault = !of_input && verifier->exit_status != VERIFIER_CANNOT_WORK;
  return status_fail(fault ? STATUS_FAULT : STATUS_ENVIRONMENT, "the verifier did not accept %s %s: it %s%s%.*s",
                     of_input ? "the bundle" : "what the compiler made of", compilation->path, end,
                     log.length > 0 ? "\n" : "", TEXT_ARGUMENTS(log));
}

Status verifier_await(Compilation *compilation, BundleKind kind, Process *verifier) {
  while (!process_wait_briefly(verifier))
    progress_tick(&compilation->progress);
  progress_leave(&compilation->progress);
  for (Text rest = buffer_text(&verifier->output), line; verifier->exit_status == 0 && lines_next(&rest, &line);)
    if (text_starts_with(line, TEXT("verified:"))) {
      compilation->verdict = text_format(compilation->arena, "%.*s\n", TEXT_ARGUMENTS(line));
      return STATUS_OK;
    }
  return report_failure(compilation, kind, verifier);
}

Status verifier_run(Compilation *compilation, BundleKind kind, Text bytes) {
  Process verifier;
  if (verifier_start(compilation, kind, &verifier) != STATUS_OK)
    return STATUS_ENVIRONMENT;
  progress_enter(&compilation->progress, "verify");
  process_feed(&verifier, bytes);
  return verifier_await(compilation, kind, &verifier);
}

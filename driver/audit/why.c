// The commands about one residue: `why` gives the chain of first demands from a root, and `show` the certificate.
#include "driver/audit/commands.h"

#include "base/near.h"
#include "certs/audit/certificate.h"
#include "certs/audit/wording.h"
#include "driver/audit/subject.h"
#include "driver/system/output.h"

enum { SHOWN_LIMIT = 10, SUGGESTION_LIMIT = 5 };

// `map[Int,Text]` is easier to type in a shell than `map[Int, Text]`.
static bool equal_but_for_spaces(Text left, Text right) {
  for (size_t i = 0, j = 0;; i++, j++) {
    while (i < left.length && left.bytes[i] == ' ')
      i++;
    while (j < right.length && right.bytes[j] == ' ')
      j++;
    if (i == left.length || j == right.length || left.bytes[i] != right.bytes[j])
      return i == left.length && j == right.length;
  }
}

// The residue of that name or, for the name of a generic, its instantiation set.
static Numbers find_entries(const Report *report, Text wanted) {
  Numbers found = {0};
  for (uint32_t i = 0; i < report->entries.count; i++) {
    const ReportEntry *entry = &report->entries.items[i];
    if (equal_but_for_spaces(entry->name, wanted) || text_equal(entry->residue->name, wanted) ||
        (entry->plain == i && text_equal(report_origin_name(report, entry), wanted)))
      ARRAY_PUSH(report->arena, &found, i);
  }
  return found;
}

static void write_chain(Buffer *out, const Report *report, uint32_t last) {
  Numbers chain = {0};
  for (uint32_t i = last; i != NONE; i = report->entries.items[i].demander)
    ARRAY_PUSH(report->arena, &chain, i);
  for (uint32_t i = chain.count; i-- > 0;) {
    const ReportEntry *entry = &report->entries.items[chain.items[i]];
    const Text place = wording_place(report->arena, report->files, entry->use);
    buffer_format(out, "%.*s%s", TEXT_ARGUMENTS(place), place.length > 0 ? ": " : "");
    if (entry->demander != NONE)
      buffer_format(out, "%.*s uses ", TEXT_ARGUMENTS(report->entries.items[entry->demander].name));
    buffer_format(out, "%.*s%s\n", TEXT_ARGUMENTS(entry->name), entry->demander == NONE ? " is a root" : "");
  }
}

static Status refuse_name(const Report *report, const char *wanted) {
  Near near = {.wanted = text_of(wanted)};
  for (uint32_t i = 0; i < report->entries.count; i++)
    near_consider(&near, report->entries.items[i].name);
  Texts suggestions = {0};
  if (near.best.length > 0)
    ARRAY_PUSH(report->arena, &suggestions, near.best);
  const ReportOrigin *origin = report_guess_origin(report, (Text){wanted, strcspn(wanted, "[{")});
  for (uint32_t i = 0; origin != NULL && i < origin->plain_count && suggestions.count < SUGGESTION_LIMIT; i++)
    if (!text_equal(report->entries.items[origin->entries.items[i]].name, near.best))
      ARRAY_PUSH(report->arena, &suggestions, report->entries.items[origin->entries.items[i]].name);
  Buffer hint = {.arena = report->arena};
  for (uint32_t i = 0; i < suggestions.count; i++) {
    const char *joint = i + 1 == suggestions.count ? " or " : ", ";
    buffer_format(&hint, "%s`%.*s`", i == 0 ? "did you mean " : joint, TEXT_ARGUMENTS(suggestions.items[i]));
  }
  buffer_add_string(&hint, suggestions.count > 0 ? "?" : "`monocert audit` lists them");
  return status_fail(STATUS_REFUSED, "there is no residue `%.*s`; %s",
                     TEXT_ARGUMENTS(wording_printable(report->arena, near.wanted)), buffer_text(&hint).bytes);
}

Status residue_command(Arena *arena, const Options *options) {
  Compilation compilation = pipeline_start(arena, options, options->input);
  const Status status = pipeline_certify(&compilation);
  pipeline_print_diagnostics(&compilation);
  progress_finish(&compilation.progress);
  if (status != STATUS_OK)
    return status;
  const Report report = subject_report(&compilation, &compilation);
  const Numbers found = find_entries(&report, text_of(options->subject));
  if (found.count == 0)
    return refuse_name(&report, options->subject);
  const bool shows = options->command == COMMAND_SHOW;
  const Certificates certificates = shows ? certificate_prepare(&report) : (Certificates){0};
  Buffer out = {.arena = arena};
  for (uint32_t i = 0; i < found.count && i < SHOWN_LIMIT; i++) {
    buffer_add_string(&out, i > 0 ? "\n" : "");
    if (shows)
      certificate_write(&out, &certificates, found.items[i]);
    else
      write_chain(&out, &report, found.items[i]);
  }
  if (found.count > SHOWN_LIMIT)
    buffer_format(&out, "\n... and %u more; name one to see it\n", found.count - SHOWN_LIMIT);
  return output_write_report(NULL, buffer_text(&out));
}

#include "certs/audit/certificate.h"

#include "certs/audit/listing.h"
#include "certs/audit/wording.h"

#include <stdlib.h>

// Takes the text up to the next separator, or to the end, off the front of `rest`.
static Text take_until(Text *rest, char separator) {
  const char *end = memchr(rest->bytes, separator, rest->length);
  const Text part = text_slice(*rest, 0, end != NULL ? (size_t)(end - rest->bytes) : rest->length);
  *rest = text_slice(*rest, part.length + (end != NULL), rest->length);
  return part;
}

// No other line of a bundle can start as a `b017` line does.
Certificates certificate_prepare(const Report *report) {
  const Text key = TEXT("b017: ");
  Certificates certificates = {.report = report, .obstacles = obstacle_find_all(report)};
  for (Text rest = report->bytes; rest.length > 0;) {
    const Text line = take_until(&rest, '\n');
    if (text_starts_with(line, key))
      ARRAY_PUSH(report->arena, &certificates.evidence, text_slice(line, key.length, line.length));
  }
  return certificates;
}

static Text parameter_name(Arena *arena, const Report *report, const ReportEntry *entry, uint32_t parameter) {
  const Text name = report->bundle->core.definitions.items[entry->residue->origin].sources[parameter].name;
  if (name.length == 0)
    return text_format(arena, "`%%%u`", parameter);
  return text_format(arena, "`%.*s`", TEXT_ARGUMENTS(wording_printable(arena, name)));
}

Text certificate_total_text(Arena *arena, const Report *report, const ReportEntry *entry) {
  const Totality mark = entry->residue->totality;
  Buffer text = {.arena = arena};
  buffer_add_string(
      &text,
      "Once the constants are evaluated, a call of it ends or crashes, if each function among its arguments is total.");
  if (mark.parameter != NONE && mark.below != NONE)
    buffer_format(&text, " %s counts up to %s.", parameter_name(arena, report, entry, mark.parameter).bytes,
                  parameter_name(arena, report, entry, mark.below).bytes);
  else if (mark.parameter != NONE)
    buffer_format(&text, " It descends on %s.", parameter_name(arena, report, entry, mark.parameter).bytes);
  return buffer_text(&text);
}

static void write_claim(Buffer *out, const char *label, Text words) {
  buffer_format(out, "  %-10s %.*s\n", label, TEXT_ARGUMENTS(words));
}

static void write_demand(Buffer *out, const Report *report, const ReportEntry *entry) {
  Arena *arena = report->arena;
  const Text defined = wording_place(arena, report->files, report_origin_place(report, entry));
  write_claim(
      out, "origin",
      text_format(arena, "%.*s, at %.*s", TEXT_ARGUMENTS(report_origin_name(report, entry)), TEXT_ARGUMENTS(defined)));
  write_claim(out, "type", report_type_name(report, report->entries.items[entry->plain].residue->type));
  if (entry->demander == NONE)
    write_claim(out, "demanded", TEXT("as a root"));
  else
    write_claim(out, "demanded",
                text_format(arena, "by %.*s, at %.*s", TEXT_ARGUMENTS(report->entries.items[entry->demander].name),
                            TEXT_ARGUMENTS(wording_place(arena, report->files, entry->use))));
}

static void write_types(Buffer *out, const Report *report, const ReportEntry *entry) {
  const uint32_t origin = entry->residue->origin;
  const Numbers arguments = report_type_arguments(report, entry);
  const Numbers limits = report->bundle->specialization.limits.definitions.items[origin];
  for (uint32_t i = 0; i < arguments.count; i++)
    write_claim(out, i == 0 ? "finite" : "",
                text_format(report->arena, "`%.*s` is %.*s, of height %u, within its limit of %u.",
                            TEXT_ARGUMENTS(report_variable_name(report, origin, i)),
                            TEXT_ARGUMENTS(report_type_name(report, arguments.items[i])),
                            report->type_heights.items[arguments.items[i]], limits.items[i]));
}

// A `b017` line reads `given 1; a from argument 0 is Int`, with a `given` for each way in which the residue is used.
static void write_evidence(Buffer *out, const Report *report, const ReportEntry *entry, Text line) {
  Arena *arena = report->arena;
  for (const char *label = "B017"; line.length > 0 && !text_is(line, "none"); label = "") {
    Text group = take_until(&line, ';');
    take_until(&line, ' ');
    const Text subject = wording_name(arena, take_until(&group, ' '));
    if (!text_starts_with(group, TEXT("from "))) {
      write_claim(out, label,
                  text_format(arena, "Given %.*s argument%s:", TEXT_ARGUMENTS(group), text_is(group, "1") ? "" : "s"));
      continue;
    }
    take_until(&group, ' ');
    Text witness = take_until(&group, ' ');
    if (text_is(witness, "argument"))
      witness = parameter_name(arena, report, entry, (uint32_t)strtoul(take_until(&group, ' ').bytes, NULL, 10));
    else if (text_is(witness, "result"))
      witness = TEXT("the result");
    write_claim(out, label,
                text_format(arena, "  %.*s says %s `%.*s`%s%.*s", TEXT_ARGUMENTS(witness),
                            group.length > 0 ? "that" : "anything of", TEXT_ARGUMENTS(subject),
                            group.length > 0 ? " " : "", TEXT_ARGUMENTS(wording_name(arena, group))));
  }
}

static void write_callbacks(Buffer *out, const Report *report, const ReportEntry *entry) {
  for (uint32_t i = 0; i < entry->residue->callbacks.count; i++) {
    const Callback callback = entry->residue->callbacks.items[i];
    write_claim(out, i == 0 ? "callbacks" : "",
                text_format(report->arena, "%s is fixed to %.*s, which holds %s.",
                            parameter_name(report->arena, report, entry, callback.parameter).bytes,
                            TEXT_ARGUMENTS(report->entries.items[callback.target].name),
                            wording_count(report->arena, callback.held, "value").bytes));
  }
}

static void write_marks(Buffer *out, const Certificates *certificates, const ReportEntry *entry) {
  const Report *report = certificates->report;
  const Obstacle obstacle = certificates->obstacles[entry->plain];
  if (entry->residue->totality.marked)
    write_claim(out, "total", certificate_total_text(report->arena, report, entry));
  else if (obstacle.reason != NULL)
    write_claim(out, "not total",
                text_format(report->arena, "At %.*s, %.*s.",
                            TEXT_ARGUMENTS(wording_place(report->arena, report->files,
                                                         report_node_place(report, obstacle.residue, obstacle.node))),
                            TEXT_ARGUMENTS(obstacle_text(report, obstacle, entry->plain))));
  if (entry->residue->pure)
    write_claim(out, "pure", TEXT(CERTIFICATE_PURE_TEXT));
}

void certificate_write(Buffer *out, const Certificates *certificates, uint32_t number) {
  const Report *report = certificates->report;
  const ReportEntry *entry = &report->entries.items[number];
  buffer_format(out, "%.*s\n", TEXT_ARGUMENTS(entry->name));
  write_demand(out, report, entry);
  write_types(out, report, entry);
  write_evidence(out, report, entry, certificates->evidence.items[entry->plain]);
  write_callbacks(out, report, entry);
  write_marks(out, certificates, entry);
  write_claim(out, "size",
              text_format(report->arena, "%s.%s", wording_count(report->arena, entry->size, "IR node").bytes,
                          entry->emitted ? "" : " Variants have taken over its calls, so no Go is written for it."));
  buffer_add_byte(out, '\n');
  listing_write_residue(out, report->bundle, &report->type_words, entry->running, NULL);
}

// SARIF 2.1.0, within what GitHub code scanning takes: every result has a rule with help, and a place in a file that
// the reviewer has, named from the working directory. Errors come first, so the limit on results drops only notes.
#include "certs/audit/formats/formats.h"

#include "base/table.h"
#include "certs/audit/diff/diff.h"
#include "certs/audit/formats/json_writer.h"
#include "certs/audit/wording.h"

enum { RESULT_LIMIT = 5000, RELATED_LIMIT = 100, NAMED_COPY_LIMIT = 10, DESCRIPTION_LIMIT = 1000 };

typedef struct {
  Arena *arena;
  const Audit *audit;
  JsonWriter json;
  Table rules;
  Texts levels; // By rule.
  uint32_t result_count;
} Sarif;

// Adds the path's segments, dropping each `.`, and each `..` with the segment before it.
static void add_segments(Arena *arena, Texts *segments, Text path) {
  for (size_t start = 0, end = 0; start < path.length; start = ++end) {
    while (end < path.length && path.bytes[end] != '/')
      end++;
    const Text segment = text_slice(path, start, end);
    if (text_is(segment, ".."))
      segments->count -= segments->count > 0;
    else if (segment.length > 0 && !text_is(segment, "."))
      ARRAY_PUSH(arena, segments, segment);
  }
}

// Relative if the file is under the working directory, and otherwise a `file:` URI.
static Text uri_of(const Sarif *sarif, Text path) {
  Texts base = {0}, segments = {0};
  add_segments(sarif->arena, &base, sarif->audit->working_directory);
  if (!text_starts_with(path, TEXT("/")))
    add_segments(sarif->arena, &segments, sarif->audit->working_directory);
  add_segments(sarif->arena, &segments, path);
  bool inside = segments.count > base.count;
  for (uint32_t i = 0; inside && i < base.count; i++)
    inside = text_equal(base.items[i], segments.items[i]);
  Buffer uri = {.arena = sarif->arena};
  buffer_add_string(&uri, inside ? "" : "file://");
  for (uint32_t i = inside ? base.count : 0; i < segments.count; i++) {
    buffer_add_string(&uri, uri.length > 0 ? "/" : "");
    for (size_t j = 0; j < segments.items[i].length; j++) {
      const unsigned char byte = (unsigned char)segments.items[i].bytes[j];
      const bool letter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z', digit = byte >= '0' && byte <= '9';
      buffer_format(&uri, letter || digit || (byte != 0 && strchr("-._~", byte)) ? "%c" : "%%%02X", byte);
    }
  }
  return buffer_text(&uri);
}

static void write_text_object(Sarif *sarif, const char *key, Text text) {
  json_open(&sarif->json, key, '{');
  json_text(&sarif->json, "text", text);
  json_close(&sarif->json, '}');
}

// In a message, `{0}` is a placeholder and `[text](target)` a link.
static void write_message(Sarif *sarif, Text message) {
  Buffer text = {.arena = sarif->arena};
  for (size_t i = 0; i < message.length; i++) {
    const char byte = message.bytes[i];
    if (byte == '{' || byte == '}')
      buffer_add_byte(&text, byte);
    if (byte == ']' && i + 1 < message.length && message.bytes[i + 1] == '(')
      buffer_add_byte(&text, '\\');
    buffer_add_byte(&text, byte);
  }
  write_text_object(sarif, "message", buffer_text(&text));
}

static void write_physical_location(Sarif *sarif, Text path, Place place, uint32_t width) {
  JsonWriter *json = &sarif->json;
  const uint32_t column = place.column > 0 ? place.column : 1;
  json_open(json, "physicalLocation", '{');
  json_open(json, "artifactLocation", '{');
  json_text(json, "uri", uri_of(sarif, path));
  json_close(json, '}');
  json_open(json, "region", '{');
  json_number(json, "startLine", place.line);
  json_number(json, "startColumn", column);
  json_number(json, "endLine", place.line);
  json_number(json, "endColumn", (uint64_t)column + (width > 0 ? width : 1));
  json_close(json, '}');
  json_close(json, '}');
}

// A fault in the library is shown at the first of its notes that is in the program's own files.
static void write_location(Sarif *sarif, SourceFiles files, const Diagnostic *diagnostic) {
  Place place = diagnostic->place;
  const uint32_t width = wording_is_own_place(files, place) ? diagnostic->width : 0;
  for (uint32_t i = 0; i < diagnostic->notes.count && !wording_is_own_place(files, place); i++)
    place = diagnostic->notes.items[i].place;
  json_open(&sarif->json, "locations", '[');
  json_open(&sarif->json, NULL, '{');
  if (wording_is_own_place(files, place))
    write_physical_location(sarif, files.items[place.file].path, place, width);
  else
    write_physical_location(sarif, sarif->audit->input, (Place){0, 1, 1}, 0);
  json_close(&sarif->json, '}');
  json_close(&sarif->json, ']');
}

static void write_related_locations(Sarif *sarif, SourceFiles files, const Diagnostic *diagnostic) {
  json_open(&sarif->json, "relatedLocations", '[');
  for (uint32_t i = 0; i < diagnostic->notes.count && i < RELATED_LIMIT; i++) {
    const DiagnosticNote *note = &diagnostic->notes.items[i];
    if (!wording_is_own_place(files, note->place))
      continue;
    json_open(&sarif->json, NULL, '{');
    json_number(&sarif->json, "id", i + 1);
    write_physical_location(sarif, files.items[note->place.file].path, note->place, 0);
    write_message(sarif, note->message);
    json_close(&sarif->json, '}');
  }
  json_close(&sarif->json, ']');
}

static void write_result(Sarif *sarif, Text level, SourceFiles files, const Diagnostic *diagnostic) {
  if (sarif->result_count++ >= RESULT_LIMIT)
    return;
  JsonWriter *json = &sarif->json;
  const uint32_t rule = table_intern(&sarif->rules, text_of(diagnostic->code));
  if (rule == sarif->levels.count)
    ARRAY_PUSH(sarif->arena, &sarif->levels, level);
  Buffer message = {.arena = sarif->arena};
  buffer_add(&message, diagnostic->message);
  for (uint32_t i = 0; i < diagnostic->notes.count && i < RELATED_LIMIT; i++)
    buffer_format(&message, "\n%.*s", TEXT_ARGUMENTS(diagnostic->notes.items[i].message));
  json_open(json, NULL, '{');
  json_text(json, "ruleId", text_of(diagnostic->code));
  json_number(json, "ruleIndex", rule);
  json_text(json, "level", level);
  write_message(sarif, buffer_text(&message));
  write_location(sarif, files, diagnostic);
  write_related_locations(sarif, files, diagnostic);
  json_close(json, '}');
}

static void write_diagnostics(Sarif *sarif, const Diagnostics *diagnostics, bool warnings) {
  for (uint32_t i = 0; i < diagnostics->list.count; i++)
    if (diagnostic_is_warning(&diagnostics->list.items[i]) == warnings)
      write_result(sarif, warnings ? TEXT("warning") : TEXT("error"), diagnostics->files, &diagnostics->list.items[i]);
}

static void write_cause(Sarif *sarif, const Report *report, const ReportCause *cause) {
  Buffer message = {.arena = sarif->arena};
  buffer_format(&message, "`%s` %s", diff_cause_place(report, cause).bytes, diff_cause_text(report, cause).bytes);
  for (uint32_t i = 0; i < cause->added.count && i < NAMED_COPY_LIMIT; i++)
    buffer_format(&message, "%s`%.*s`", i == 0 ? ": " : ", ", TEXT_ARGUMENTS(cause->added.items[i].name));
  if (cause->added.count > NAMED_COPY_LIMIT)
    buffer_format(&message, " and %u more", cause->added.count - NAMED_COPY_LIMIT);
  write_result(sarif, TEXT("note"), report->files,
               &(Diagnostic){.code = "new_residue", .message = buffer_text(&message), .place = cause->place});
}

static void write_notes(Sarif *sarif, const Report *report) {
  for (uint32_t i = 0; i < report->baseline.findings.count; i++) {
    const ReportFinding *finding = &report->baseline.findings.items[i];
    write_result(sarif, TEXT("warning"), report->files,
                 &(Diagnostic){.code = finding->rule, .message = finding->message, .place = finding->place});
  }
  for (uint32_t i = 0; i < report->baseline.causes.count; i++)
    if (report->baseline.causes.items[i].added.count > 0)
      write_cause(sarif, report, &report->baseline.causes.items[i]);
  for (uint32_t i = 0; i < report->holes.count; i++) {
    const ReportHole *hole = &report->holes.items[i];
    write_result(
        sarif, TEXT("note"), report->files,
        &(Diagnostic){.code = "defaulted_hole", .message = report_hole_text(report, hole), .place = hole->place});
  }
}

// Takes the text up to the next empty line, as one line.
static Text take_paragraph(Arena *arena, Text *rest) {
  Buffer paragraph = {.arena = arena};
  while (rest->length > 0 && !text_starts_with(*rest, TEXT("\n\n"))) {
    buffer_add(&paragraph, rest->bytes[0] == '\n' ? TEXT(" ") : text_slice(*rest, 0, 1));
    *rest = text_slice(*rest, 1, rest->length);
  }
  *rest = text_slice(*rest, rest->length > 0 ? 2 : 0, rest->length);
  return buffer_text(&paragraph);
}

static void write_rule(Sarif *sarif, uint32_t rule) {
  const Text code = sarif->rules.keys.items[rule], explanation = sarif->audit->explain(code);
  const Text help = explanation.length > 0 ? explanation : code;
  Text rest = help;
  const Text title = take_paragraph(sarif->arena, &rest), prose = take_paragraph(sarif->arena, &rest);
  json_open(&sarif->json, NULL, '{');
  json_text(&sarif->json, "id", code);
  write_text_object(sarif, "shortDescription", title);
  write_text_object(sarif, "fullDescription", prose.length > 0 && prose.length <= DESCRIPTION_LIMIT ? prose : title);
  write_text_object(sarif, "help", help);
  json_open(&sarif->json, "defaultConfiguration", '{');
  json_text(&sarif->json, "level", sarif->levels.items[rule]);
  json_close(&sarif->json, '}');
  json_close(&sarif->json, '}');
}

static void write_tool(Sarif *sarif) {
  JsonWriter *json = &sarif->json;
  json_open(json, "tool", '{');
  json_open(json, "driver", '{');
  json_text(json, "name", TEXT("monocert"));
  json_text(json, "version", TEXT(MONOCERT_VERSION));
  json_open(json, "rules", '[');
  for (uint32_t i = 0; i < sarif->rules.keys.count; i++)
    write_rule(sarif, i);
  json_close(json, ']');
  json_close(json, '}');
  json_close(json, '}');
}

void format_sarif(Buffer *out, const Audit *audit) {
  Sarif sarif = {
      .arena = out->arena, .audit = audit, .json = {.out = out, .line_depth = 4}, .rules = {.arena = out->arena}};
  JsonWriter *json = &sarif.json;
  json_open(json, NULL, '{');
  json_text(json, "$schema", TEXT("https://json.schemastore.org/sarif-2.1.0.json"));
  json_text(json, "version", TEXT("2.1.0"));
  json_open(json, "runs", '[');
  json_open(json, NULL, '{');
  json_text(json, "columnKind", TEXT("unicodeCodePoints"));
  json_open(json, "results", '[');
  write_diagnostics(&sarif, audit->diagnostics, false);
  if (audit->report != NULL)
    write_diagnostics(&sarif, &audit->report->policy.violations, false);
  write_diagnostics(&sarif, audit->diagnostics, true);
  if (audit->report != NULL)
    write_notes(&sarif, audit->report);
  json_close(json, ']');
  write_tool(&sarif);
  json_close(json, '}');
  json_close(json, ']');
  json_close(json, '}');
}

// Reads a policy strictly: a limit that is misspelt, repeated or in a second document would otherwise go unenforced.
#include "certs/audit/policy.h"

#include "base/near.h"
#include "base/utf8.h"
#include "certs/audit/wording.h"

#include <libfyaml.h>

static const char *const RULE_NAMES[POLICY_RULE_COUNT] = {
    [POLICY_MAX_RESIDUES] = "max_residues",       [POLICY_MAX_PER_GENERIC] = "max_per_generic",
    [POLICY_MAX_TYPE_HEIGHT] = "max_type_height", [POLICY_MAX_NEW_RESIDUES] = "max_new_residues",
    [POLICY_REQUIRE_TOTAL] = "require_total",     [POLICY_ALLOW_EXTERNS] = "allow_externs",
};

const char *policy_rule_name(PolicyRule rule) {
  return RULE_NAMES[rule];
}

uint32_t policy_rule_find(Text name) {
  for (uint32_t rule = 0; rule < POLICY_RULE_COUNT; rule++)
    if (text_is(name, RULE_NAMES[rule]))
      return rule;
  return NONE;
}

typedef struct {
  Arena *arena;
  Policy *policy;
  Text *problem;
  struct fy_parser *parser;
  struct fy_diag *errors;
  // The latest event. Only a scalar has text.
  enum fy_event_type type;
  PolicyItem item;
} Reader;

__attribute__((format(printf, 2, 3))) static bool refuse(Reader *reader, const char *format, ...) {
  Buffer out = {.arena = reader->arena};
  buffer_format(&out, "%.*s:%u:%u: ", TEXT_ARGUMENTS(reader->policy->file.path), reader->item.line,
                reader->item.column);
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&out, format, arguments);
  va_end(arguments);
  *reader->problem = wording_printable(reader->arena, buffer_text(&out));
  return false;
}

// libfyaml stops silently at a NUL, and can hang on bytes that are not UTF-8.
static bool check_bytes(Reader *reader, Text contents) {
  for (size_t at = 0; at < contents.length;) {
    uint32_t scalar = 0;
    const size_t length = utf8_decode(text_slice(contents, at, contents.length), &scalar);
    if (length == 0 || scalar == 0)
      return refuse(reader, "a policy must be UTF-8, and this seems to be %s",
                    memchr(contents.bytes, 0, contents.length) ? "UTF-16 or binary" : "in another encoding");
    if (scalar < ' ' && scalar != '\t' && scalar != '\r' && scalar != '\n')
      return refuse(reader, "a policy cannot hold a control character");
    reader->item.line += scalar == '\n';
    reader->item.column = scalar == '\n' ? 1 : reader->item.column + 1;
    at += length;
  }
  return true;
}

static bool refuse_syntax(Reader *reader) {
  void *iterator = NULL;
  const struct fy_diag_error *error = fy_diag_errors_iterate(reader->errors, &iterator);
  if (error == NULL)
    return refuse(reader, "this is not YAML");
  reader->item.line = (uint32_t)error->line;
  reader->item.column = (uint32_t)error->column;
  return refuse(reader, "this is not YAML: %s", error->msg);
}

static bool advance(Reader *reader) {
  struct fy_event *event = fy_parser_parse(reader->parser);
  if (event == NULL)
    return refuse_syntax(reader);
  reader->type = event->type;
  reader->item.text = TEXT("");
  const struct fy_mark *mark = fy_event_start_mark(event);
  if (mark != NULL) {
    reader->item.line = (uint32_t)mark->line + 1;
    reader->item.column = (uint32_t)mark->column + 1;
  }
  if (event->type == FYET_SCALAR && event->scalar.value != NULL) {
    size_t length = 0;
    const char *bytes = fy_token_get_text(event->scalar.value, &length);
    reader->item.text = (Text){text_to_string(reader->arena, (Text){bytes, length}), length};
  }
  fy_parser_event_free(reader->parser, event);
  return true;
}

static bool read_limit(Reader *reader, PolicyRule rule) {
  const Text text = reader->item.text;
  if (text.length == 0 || strspn(text.bytes, "0123456789") != text.length)
    return refuse(reader, "`%s` takes a whole number, 0 or more", RULE_NAMES[rule]);
  uint64_t limit = 0;
  for (size_t i = 0; i < text.length && limit < UINT32_MAX; i++)
    limit = limit * 10 + (uint64_t)(text.bytes[i] - '0');
  reader->policy->settings[rule].limit = limit < UINT32_MAX ? (uint32_t)limit : UINT32_MAX;
  return true;
}

static bool read_list(Reader *reader, PolicyRule rule) {
  bool well_formed = reader->type == FYET_SEQUENCE_START;
  while (well_formed) {
    if (!advance(reader))
      return false;
    if (reader->type == FYET_SEQUENCE_END)
      return true;
    well_formed = reader->item.text.length > 0 && strlen(reader->item.text.bytes) == reader->item.text.length;
    ARRAY_PUSH(reader->arena, &reader->policy->settings[rule].items, reader->item);
  }
  return refuse(reader, "`%s` takes a list of names, such as %s", RULE_NAMES[rule],
                rule == POLICY_REQUIRE_TOTAL ? "[parse]" : "[strings.*] or []");
}

static bool refuse_key(Reader *reader) {
  Near near = {.wanted = reader->item.text};
  Buffer keys = {.arena = reader->arena};
  for (uint32_t rule = 0; rule < POLICY_RULE_COUNT; rule++) {
    near_consider(&near, text_of(RULE_NAMES[rule]));
    buffer_format(&keys, "%s%s", rule > 0 ? ", " : "", RULE_NAMES[rule]);
  }
  if (near.best.length > 0)
    return refuse(reader, "unknown policy key `%s`; did you mean `%s`?", near.wanted.bytes, near.best.bytes);
  return refuse(reader, "unknown policy key `%.80s`; the keys are %s", near.wanted.bytes, buffer_text(&keys).bytes);
}

static bool read_settings(Reader *reader) {
  while (advance(reader)) {
    if (reader->type == FYET_MAPPING_END)
      return true;
    const uint32_t rule = policy_rule_find(reader->item.text);
    if (rule == NONE)
      return refuse_key(reader);
    if (reader->policy->settings[rule].given)
      return refuse(reader, "`%s` is given twice", RULE_NAMES[rule]);
    reader->policy->settings[rule].given = true;
    if (!advance(reader) || !(rule < POLICY_REQUIRE_TOTAL ? read_limit(reader, rule) : read_list(reader, rule)))
      return false;
  }
  return false;
}

static bool read_stream(Reader *reader) {
  uint32_t documents = 0;
  while (advance(reader)) {
    switch (reader->type) {
    case FYET_STREAM_END: return true;
    case FYET_STREAM_START:
    case FYET_DOCUMENT_END: break;
    case FYET_DOCUMENT_START:
      if (++documents > 1)
        return refuse(reader, "a policy is one YAML document");
      break;
    case FYET_MAPPING_START:
      if (!read_settings(reader))
        return false;
      break;
    default:
      if (reader->type != FYET_SCALAR || reader->item.text.length > 0)
        return refuse(reader, "a policy is a mapping, such as `max_residues: 500`");
    }
  }
  return false;
}

bool policy_read(Arena *arena, Text path, Text contents, Policy *policy, Text *problem) {
  contents = bundle_normalize(arena, contents);
  *policy = (Policy){.file = {.path = path, .name = path, .contents = contents}};
  Reader reader = {.arena = arena, .policy = policy, .problem = problem, .item = {.line = 1, .column = 1}};
  if (!check_bytes(&reader, contents))
    return false;

  struct fy_diag_cfg quiet;
  fy_diag_cfg_default(&quiet);
  quiet.fp = NULL;
  reader.errors = fy_diag_create(&quiet);
  fy_diag_set_collect_errors(reader.errors, true);
  reader.parser = fy_parser_create(&(struct fy_parse_cfg){.flags = FYPCF_QUIET, .diag = reader.errors});
  const bool read = fy_parser_set_string(reader.parser, contents.bytes, contents.length) == 0
                        ? read_stream(&reader)
                        : refuse(&reader, "the YAML parser cannot start");
  fy_parser_destroy(reader.parser);
  fy_diag_destroy(reader.errors);
  return read;
}

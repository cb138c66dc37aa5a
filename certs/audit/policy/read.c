// Reads a policy strictly: a limit that is misspelt, repeated or in a second document would otherwise go unenforced.
#include "certs/audit/policy/policy.h"

#include "base/near.h"
#include "base/table.h"
#include "base/utf8.h"
#include "certs/audit/outside.h"
#include "certs/audit/wording.h"

#include <libfyaml.h>

static const char *const RULE_NAMES[POLICY_RULE_COUNT] = {
    [POLICY_MAX_RESIDUES] = "max_residues",
    [POLICY_MAX_PER_GENERIC] = "max_per_generic",
    [POLICY_MAX_TYPE_HEIGHT] = "max_type_height",
    [POLICY_MAX_NEW_RESIDUES] = "max_new_residues",
    [POLICY_REQUIRE_TOTAL] = "require_total",
    [POLICY_ALLOW_EXTERNS] = "allow_externs",
    [POLICY_MAX_SIZE] = "max_size",
    [POLICY_MAX_SIZE_GROWTH] = "max_size_growth",
    [POLICY_ALLOW_EFFECTS] = "allow_effects",
    [POLICY_EXCEPT] = "except",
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

static bool read_limit(Reader *reader, const char *key, uint32_t *result) {
  const Text text = reader->item.text;
  if (text.length == 0 || strspn(text.bytes, "0123456789") != text.length)
    return refuse(reader, "`%s` takes a whole number, 0 or more", key);
  uint64_t limit = 0;
  for (size_t i = 0; i < text.length && limit < UINT32_MAX; i++)
    limit = limit * 10 + (uint64_t)(text.bytes[i] - '0');
  *result = limit < UINT32_MAX ? (uint32_t)limit : UINT32_MAX;
  return true;
}

static bool refuse_effect(Reader *reader) {
  Buffer effects = {.arena = reader->arena};
  for (Access effect = 0; effect < ACCESS_NONE; effect++)
    buffer_format_item(&effects, "%s", outside_effect_name(effect));
  return refuse(reader, "unknown effect `%.80s`; the effects are %s", reader->item.text.bytes,
                buffer_text(&effects).bytes);
}

static bool read_list(Reader *reader, PolicyRule rule) {
  bool well_formed = reader->type == FYET_SEQUENCE_START;
  while (well_formed) {
    if (!advance(reader))
      return false;
    if (reader->type == FYET_SEQUENCE_END)
      return true;
    well_formed = reader->item.text.length > 0 && strlen(reader->item.text.bytes) == reader->item.text.length;
    if (well_formed && rule == POLICY_ALLOW_EFFECTS && outside_effect_find(reader->item.text) == ACCESS_NONE)
      return refuse_effect(reader);
    ARRAY_PUSH(reader->arena, &reader->policy->settings[rule].items, reader->item);
  }
  static const char *const examples[POLICY_RULE_COUNT] = {[POLICY_REQUIRE_TOTAL] = "[parse]",
                                                          [POLICY_ALLOW_EXTERNS] = "[strings.*] or []",
                                                          [POLICY_ALLOW_EFFECTS] = "[output] or []"};
  return refuse(reader, "`%s` takes a list of names, such as %s", RULE_NAMES[rule], examples[rule]);
}

static bool read_exceptions(Reader *reader) {
  Table names = {.arena = reader->arena};
  bool well_formed = reader->type == FYET_MAPPING_START;
  while (well_formed) {
    if (!advance(reader))
      return false;
    if (reader->type == FYET_MAPPING_END)
      return true;
    PolicyItem item = reader->item;
    well_formed = item.text.length > 0;
    if (table_find(&names, item.text) != NONE)
      return refuse(reader, "`%.80s` is given twice", item.text.bytes);
    table_intern(&names, item.text);
    if (well_formed && !(advance(reader) && read_limit(reader, item.text.bytes, &item.limit)))
      return false;
    ARRAY_PUSH(reader->arena, &reader->policy->settings[POLICY_EXCEPT].items, item);
  }
  return refuse(reader, "`except` maps names to limits, such as {Prelude.map: 40}");
}

static bool read_value(Reader *reader, PolicyRule rule) {
  if (rule < POLICY_REQUIRE_TOTAL)
    return read_limit(reader, RULE_NAMES[rule], &reader->policy->settings[rule].limit);
  return rule == POLICY_EXCEPT ? read_exceptions(reader) : read_list(reader, rule);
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
    if (!advance(reader) || !read_value(reader, rule))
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

// V_FORM: bytes, lines and keys. The lines are checked before libfyaml sees them, which keeps its known faults out of
// reach. It must then find the same keys and values in them, so what is verified is what any reader of YAML gets.
// No rule uses anything that libfyaml reads.
#include "form.h"
#include <ctype.h>
#include <libfyaml.h>

typedef struct Line {
  enum { NO_LINE, DOCUMENT_START, KEY_AND_VALUE, TABLE_START, EMPTY_TABLE, TABLE_ROW } sort;
  uint32_t row_count; // of a table
  Span key;
  Span rest; // of a line value or row, from the space before its first token
} Line;

static void check_bytes(Check *check, Span text) {
  size_t good = 0;
  while (good < text.length && text.at[good] >= ' ' && text.at[good] <= '~')
    good++;
  require(check, "1.1", good == text.length,
          "byte 0x%02X in column %zu is not printable ASCII; was the file saved in UTF-16, or edited?",
          (unsigned char)text.at[good], good + 1);

  require(check, "1.2", text.length > 0, "the line is blank");
  require(check, "1.2", text.at[text.length - 1] != ' ', "the line has a trailing space");
  const char *end = text.at + text.length;
  for (const char *at = text.at; (at = memchr(at, '#', (size_t)(end - at))); at++)
    require(check, "1.2", at > text.at && at[-1] != ' ', "the line has a comment");
}

static bool is_key(Span key) {
  for (size_t i = 0; i < key.length; i++)
    if (!islower(key.at[i]) && !isdigit(key.at[i]) && key.at[i] != '_')
      return false;
  return key.length > 0;
}

static Line classify(Check *check, Span text, bool in_table) {
  if (span_is(text, "---"))
    return (Line){.sort = DOCUMENT_START};
  if (in_table && text.length > 2 && text.at[0] == ' ' && text.at[1] == ' ' && isdigit(text.at[2]))
    return (Line){TABLE_ROW, .rest = span_after(text, 1)};

  Line line = {NO_LINE, .rest = text};
  line.key = span_cut(&line.rest, ':');
  Span value = line.rest;
  if (span_is(value, " |"))
    line.sort = TABLE_START;
  else if (span_is(value, " \"\""))
    line.sort = EMPTY_TABLE;
  else if (value.length > 1 && value.at[0] == ' ' && (isalnum(value.at[1]) || value.at[1] == '_'))
    line.sort = KEY_AND_VALUE;
  require(check, "1.2", line.sort != NO_LINE && is_key(line.key), "the line is no `---`, key or row of a table: %s",
          quoted(check, text));
  return line;
}

// Takes libfyaml's next scalar, which must lie exactly at this text if one is given: a plain scalar on one line is its
// own bytes. The lines leave a table only one reading.
static bool take_scalar(struct fy_parser *parser, const char *input, const Span *text) {
  struct fy_event *event = fy_parser_parse(parser);
  while (event && event->type != FYET_SCALAR) {
    fy_parser_event_free(parser, event);
    event = fy_parser_parse(parser);
  }
  bool agrees = event != NULL;
  if (agrees && text)
    agrees = event->scalar.value && input + fy_event_start_mark(event)->input_pos == text->at &&
             input + fy_event_end_mark(event)->input_pos == text->at + text->length;
  fy_parser_event_free(parser, event);
  return agrees;
}

static bool yaml_agrees(struct fy_parser *parser, const char *input, const Line *line) {
  if (line->key.length == 0)
    return true;
  Span value = span_after(line->rest, 1);
  return take_scalar(parser, input, &line->key) &&
         take_scalar(parser, input, line->sort == KEY_AND_VALUE ? &value : NULL);
}

static void confirm_as_yaml(Reader *reader, Span bytes) {
  Check *check = reader->check;
  struct fy_diag_cfg silent;
  fy_diag_cfg_default(&silent);
  silent.fp = NULL;
  struct fy_diag *diagnostics = need_memory(check, fy_diag_create(&silent));
  struct fy_parser *parser = fy_parser_create(&(struct fy_parse_cfg){.flags = FYPCF_QUIET, .diag = diagnostics});
  fy_diag_unref(diagnostics);
  need_memory(check, parser);
  fy_parser_set_string(parser, bytes.at, bytes.length); // if it fails, no scalar comes

  const Line *line = &reader->lines[1];
  while (line->sort != NO_LINE && yaml_agrees(parser, bytes.at, line))
    line += 1 + line->row_count;
  fy_parser_destroy(parser);
  check->line = (uint32_t)(line - reader->lines);
  require(check, "1.2", line->sort == NO_LINE, "as YAML, the line is not one key and its whole value");
}

uint32_t split_lines(Reader *reader, Span bytes) {
  Check *check = reader->check;
  require(check, "1.1", bytes.length < BUNDLE_SIZE_LIMIT, "the bundle is not under 2 GB");
  uint32_t count = 0;
  for (Span rest = bytes; rest.length > 0; span_cut(&rest, '\n'))
    count++;
  reader->lines = ALLOCATE(check, count + 2, Line);

  Line *table = NULL;
  Span rest = bytes;
  for (uint32_t i = 1; i <= count; i++) {
    check->line = i;
    Span text = span_cut(&rest, '\n');
    check_bytes(check, text);
    Line *line = &reader->lines[i];
    *line = classify(check, text, table != NULL);
    if (table && line->sort == TABLE_ROW)
      table->row_count++;
    else
      table = line->sort == TABLE_START ? line : NULL;
  }
  require(check, "1.3", count_keys(reader, "end") > 0, "the bundle stops before its `end` line");
  require(check, "1.1", bytes.at[bytes.length - 1] == '\n', "the last line has no line end");
  confirm_as_yaml(reader, bytes);
  return count;
}

uint32_t count_keys(const Reader *reader, const char *key) {
  uint32_t count = 0;
  for (const Line *line = &reader->lines[1]; line->sort != NO_LINE; line += 1 + line->row_count)
    if (span_is(line->key, key))
      count++;
  return count;
}

uint32_t rows_ahead(const Reader *reader, const char *key) {
  const Line *line = &reader->lines[reader->line];
  while (line->sort != NO_LINE && !span_is(line->key, key))
    line += 1 + line->row_count;
  return line->row_count;
}

static const Line *next_line(Reader *reader) {
  require(reader->check, "1.4", reader->rest.length == 0, "the line goes on after its last token, with %s",
          quoted(reader->check, reader->rest));
  reader->line++;
  reader->check->line = reader->line;
  return &reader->lines[reader->line];
}

static const char *line_text(Reader *reader, const Line *line) {
  static const char *const sorts[] = {[NO_LINE] = "the end", [DOCUMENT_START] = "`---`", [TABLE_ROW] = "a row"};
  return line->key.length > 0 ? quoted(reader->check, line->key) : sorts[line->sort];
}

void read_document_start(Reader *reader) {
  const Line *line = next_line(reader);
  require(reader->check, "1.3", line->sort == DOCUMENT_START, "expected the start of a document, found %s",
          line_text(reader, line));
  reader->check->subject = span_of("");
}

uint32_t read_key(Reader *reader, const char *key) {
  const Line *line = next_line(reader);
  require(reader->check, "1.3", line->sort == KEY_AND_VALUE && span_is(line->key, key),
          "expected `%s` and its value, found %s", key, line_text(reader, line));
  reader->rest = line->rest;
  return reader->line;
}

uint32_t read_table(Reader *reader, const char *key, uint32_t count) {
  Check *check = reader->check;
  const Line *line = next_line(reader);
  bool is_table = line->sort == TABLE_START || line->sort == EMPTY_TABLE;
  require(check, "1.3", is_table && span_is(line->key, key), "expected the table `%s`, found %s", key,
          line_text(reader, line));
  require(check, "1.2", line->row_count > 0 || line->sort == EMPTY_TABLE, "a table without rows is spelt \"\"");
  require(check, "1.8", count == ANY_COUNT || line->row_count == count, "`%s` must have %u rows, and has %u", key,
          count, line->row_count);
  return line->row_count;
}

bool next_row(Reader *reader) {
  if (reader->lines[reader->line + 1].sort != TABLE_ROW)
    return false;
  reader->row = reader->lines[reader->line].sort == TABLE_ROW ? reader->row + 1 : 0;
  reader->rest = next_line(reader)->rest;
  uint32_t number = read_number(reader);
  require(reader->check, "1.4", number == reader->row, "the row does not start with its own number, %u, but with %u",
          reader->row, number);
  return true;
}

void read_last_line(Reader *reader, uint32_t count) {
  read_key(reader, "end");
  uint32_t stated = read_number(reader);
  require(reader->check, "1.3", stated == count, "`end` is not the count, %u, but %u", count, stated);
  const Line *line = next_line(reader);
  require(reader->check, "1.3", line->sort == NO_LINE, "the bundle goes on after its `end` line");
}

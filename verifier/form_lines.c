// V_FORM: bytes, lines and keys. The lines are checked before libfyaml sees them, which keeps its known faults out of
// reach. It must then find the same keys and values in them, so what is verified is what any reader of YAML gets.
#include "form.h"
#include <libfyaml.h>

typedef struct Line {
  enum { NO_LINE, DOCUMENT_START, LINE_VALUE, TABLE_START, TABLE_ROW } sort;
  uint32_t row_count;
  Span key, rest; // the rest of a line value or row starts with a space
} Line;

static Line *current_line(const Bundle *bundle) {
  return &bundle->lines.at[bundle->verdict.line - 1];
}

static Line classify(Bundle *bundle, Span text, bool in_table) {
  size_t length = 0;
  while (length < text.length && text.at[length] >= ' ' && text.at[length] <= '~')
    length++;
  require(length == text.length, "a byte is not printable ASCII; was the file saved in UTF-16, or edited?");
  if (spans_equal(text, span_of("---")))
    return (Line){.sort = DOCUMENT_START};
  if (in_table && length > 2 && text.at[0] == ' ' && text.at[1] == ' ' && isdigit(text.at[2]))
    return (Line){TABLE_ROW, .rest = span_after(text, 1)};
  Span key = cut(&text, ':');
  bool is_table = spans_equal(text, span_of(" |")) || spans_equal(text, span_of(" \"\""));
  bool valid = key.length > 0 && text.length > 1 && *text.at == ' ';
  for (size_t i = 0; i < key.length; i++)
    valid &= islower(key.at[i]) || isdigit(key.at[i]) || key.at[i] == '_';
  require(valid && (is_table || isalnum(text.at[1]) || text.at[1] == '_'),
          "the line is no `---`, key or row of a table");
  return (Line){is_table ? TABLE_START : LINE_VALUE, 0, key, text};
}

// Takes libfyaml's next scalar, which must lie exactly at this text if one is given: a plain scalar on one line is its
// own bytes. The lines leave a table only one reading.
static void expect_scalar(Bundle *bundle, const char *input, Span text) {
  struct fy_event *event;
  while ((event = fy_parser_parse(bundle->parser)) && event->type != FYET_SCALAR)
    fy_parser_event_free(bundle->parser, event);
  bool agrees =
      event && (!text.at || (event->scalar.value && input + fy_event_start_mark(event)->input_pos == text.at &&
                             input + fy_event_end_mark(event)->input_pos == text.at + text.length));
  fy_parser_event_free(bundle->parser, event);
  require(agrees, "as YAML, the line is not one key and its whole value");
}

static void parse_yaml(Bundle *bundle, Span text) {
  struct fy_diag_cfg silent;
  fy_diag_cfg_default(&silent);
  silent.fp = NULL;
  struct fy_diag *diagnostics = need_memory(bundle, fy_diag_create(&silent));
  bundle->parser = fy_parser_create(&(struct fy_parse_cfg){.flags = FYPCF_QUIET, .diag = diagnostics});
  fy_diag_unref(diagnostics);
  fy_parser_set_string(need_memory(bundle, bundle->parser), text.at, text.length); // if it fails, no scalar comes
  foreach (i, lines) {
    const Line *line = &bundle->lines.at[i];
    if (line->key.length == 0)
      continue;
    require(line->row_count > 0 || line->rest.at[1] != '|', "a table without rows is spelt \"\"");
    expect_scalar(bundle, text.at, line->key);
    expect_scalar(bundle, text.at, line->sort == LINE_VALUE ? span_after(line->rest, 1) : (Span){0});
  }
}

void split_lines(Bundle *bundle) {
  require(bundle->bytes.length < BUNDLE_SIZE_LIMIT, "the bundle is not under 2 GB");
  bool marked = bundle->bytes.length >= 3 && memcmp(bundle->bytes.at, "\xef\xbb\xbf", 3) == 0;
  Span text = span_after(bundle->bytes, marked ? 3 : 0), rest = text;
  for (bundle->lines.line = 1; rest.length > 0; cut(&rest, '\n'))
    bundle->lines.count++;
  Line *lines = bundle->lines.at = ALLOCATE(bundle->lines.count + 1, Line), *table = NULL; // NO_LINE comes last
  rest = text;
  foreach (i, lines) {
    Span line = cut(&rest, '\n');
    line.length -= line.length > 0 && line.at[line.length - 1] == '\r' && rest.at[-1] == '\n';
    lines[i] = classify(bundle, line, table);
    if (table && lines[i].sort == TABLE_ROW)
      table->row_count++;
    else
      table = spans_equal(lines[i].rest, span_of(" |")) ? &lines[i] : NULL;
  }
  require(count_keys(bundle, "end") > 0, "the bundle stops before its `end` line");
  parse_yaml(bundle, text);
  bundle->verdict.line = 0;
}

uint32_t count_keys(const Bundle *bundle, const char *key) {
  uint32_t count = 0;
  Span wanted = span_of(key);
  for (const Line *line = bundle->lines.at; line->sort != NO_LINE; line += 1 + line->row_count)
    count += spans_equal(line->key, wanted);
  return count;
}

uint32_t rows_ahead(const Bundle *bundle, const char *key) {
  const Line *line = current_line(bundle);
  while (line->sort != NO_LINE && !spans_equal(line->key, span_of(key)))
    line += 1 + line->row_count;
  return line->row_count;
}

static const Line *next_line(Bundle *bundle) {
  require(bundle->rest.length == 0, "the line goes on after its last token");
  bundle->verdict.line++;
  return current_line(bundle);
}

void read_document_start(Bundle *bundle) {
  require(next_line(bundle)->sort == DOCUMENT_START, "expected the start of a document");
  bundle->residue = span_of("");
}

void read_last_line(Bundle *bundle) {
  uint32_t count = bundle->refutation ? bundle->cycle.count : bundle->residue_count;
  read_key(bundle, "end");
  require(read_number(bundle) == count, "`end` is not the count, %u", count);
  require(next_line(bundle)->sort == NO_LINE, "the bundle goes on after its `end` line");
}

uint32_t read_key(Bundle *bundle, const char *key) {
  const Line *line = next_line(bundle);
  require(line->sort == LINE_VALUE && spans_equal(line->key, span_of(key)), "expected `%s` and its value", key);
  bundle->rest = line->rest;
  return bundle->verdict.line;
}

uint32_t read_table(Bundle *bundle, const char *key, uint32_t count) {
  const Line *line = next_line(bundle);
  require(line->sort == TABLE_START && spans_equal(line->key, span_of(key)), "expected the table `%s`", key);
  require(count == NONE || line->row_count == count, "`%s` must have %u rows", key, count);
  bundle->row = NONE;
  return line->row_count;
}

bool next_row(Bundle *bundle) {
  if (current_line(bundle)[1].sort != TABLE_ROW)
    return false;
  bundle->rest = next_line(bundle)->rest;
  bundle->row++;
  require(read_number(bundle) == bundle->row, "the row does not start with its own number, %u", bundle->row);
  return true;
}

// V_FORM: bytes, lines and keys. The lines are checked before libfyaml sees them, which keeps its known faults out of
// reach. It must then find in them exactly the same documents, keys and values, so what is verified is what any reader
// of YAML gets.
#include "form.h"
#include <ctype.h>
#include <libfyaml.h>

static Line *current_line(const Bundle *bundle) {
  return &bundle->lines.at[bundle->verdict.line - 1];
}

static Span value_of(const Line *line) {
  return span_after(line->text, line->key_length + 2);
}

static bool is_start(const Line *line) {
  return spans_equal(line->text, span_of("---"));
}

static bool has_value(const Line *line, const char *value) {
  return line->key_length > 0 && spans_equal(value_of(line), span_of(value));
}

static bool has_line_value(const Line *line) {
  return isalnum(*value_of(line).at) || *value_of(line).at == '_';
}

static Span cut_line(Span *text) {
  const char *end = memchr(text->at, '\n', text->length);
  Span line = {text->at, end ? (size_t)(end - text->at) : text->length};
  *text = span_after(*text, line.length + (end != NULL));
  line.length -= end && line.length > 0 && end[-1] == '\r';
  return line;
}

// Returns the line that a row after this one would belong to.
static Line *classify_line(Bundle *bundle, Line *line, Line *table) {
  Span text = line->text;
  bool printable = true;
  for (size_t i = 0; i < text.length; i++)
    printable &= (unsigned char)(text.at[i] - ' ') <= '~' - ' ';
  require(bundle, printable, "a byte is not printable ASCII");
  if (table && take_string(&text, "  ") && text.length > 0 && isdigit(*text.at)) {
    table->row_count++;
    return table;
  }
  require(bundle, !table || table->row_count > 0, "a table without rows is spelt \"\"");
  if (is_start(line))
    return NULL;
  for (text = line->text; text.length > 0 && (islower(*text.at) || isdigit(*text.at) || *text.at == '_');
       line->key_length++)
    text = span_after(text, 1);
  require(bundle,
          line->key_length > 0 && take_string(&text, ": ") && text.length > 0 &&
              (has_line_value(line) || has_value(line, "|") || has_value(line, "\"\"")),
          "the line is not `---`, a key with its value, or a row of a table");
  return has_value(line, "|") ? line : NULL;
}

// Takes libfyaml's next event, which must be of this type and, if a text is given, a scalar with that text.
static void expect_event(Bundle *bundle, enum fy_event_type type, Span text) {
  struct fy_event *event = fy_parser_parse(bundle->parser);
  bool agrees = event && event->type == type;
  if (agrees && text.at) {
    Span found;
    found.at = fy_token_get_text(event->scalar.value, &found.length);
    agrees = found.at && spans_equal(found, text);
  }
  fy_parser_event_free(bundle->parser, event);
  require(bundle, agrees, "as YAML, the line is not one key and its whole value, in a document");
}

static void parse_yaml(Bundle *bundle, Span text) {
  struct fy_diag_cfg silent;
  fy_diag_cfg_default(&silent);
  silent.fp = NULL;
  struct fy_diag *diagnostics = fy_diag_create(&silent);
  bundle->parser = fy_parser_create(&(struct fy_parse_cfg){.flags = FYPCF_QUIET, .diag = diagnostics});
  fy_diag_unref(diagnostics);
  if (!bundle->parser || fy_parser_set_string(bundle->parser, text.at, text.length) != 0)
    out_of_memory(bundle);
  const Span any = {0};
  expect_event(bundle, FYET_STREAM_START, any);
  for (uint32_t i = 0; i < bundle->lines.count; i += 1 + bundle->lines.at[i].row_count) {
    const Line *line = VISIT(bundle, lines, i);
    if (line->key_length > 0) {
      expect_event(bundle, FYET_SCALAR, (Span){line->text.at, line->key_length});
      expect_event(bundle, FYET_SCALAR, has_line_value(line) ? value_of(line) : any);
    } else {
      expect_event(bundle, FYET_DOCUMENT_START, any);
      expect_event(bundle, FYET_MAPPING_START, any);
    }
    uint32_t next = i + 1 + line->row_count;
    if (next == bundle->lines.count || is_start(&bundle->lines.at[next])) {
      expect_event(bundle, FYET_MAPPING_END, any);
      expect_event(bundle, FYET_DOCUMENT_END, any);
    }
  }
  expect_event(bundle, FYET_STREAM_END, any);
}

void split_lines(Bundle *bundle) {
  Span text = bundle->bytes;
  require(bundle, text.length < BUNDLE_SIZE_LIMIT, "the bundle is not under 2 GB");
  take_string(&text, "\xef\xbb\xbf");
  for (Span rest = text; rest.length > 0; cut_line(&rest))
    bundle->lines.count++;
  bundle->lines.line = 1;
  bundle->lines.at = allocate(bundle, bundle->lines.count + 1, sizeof(Line)); // an empty one stands for the end
  Span rest = text;
  Line *table = NULL;
  for (uint32_t i = 0; i < bundle->lines.count; i++) {
    Line *line = VISIT(bundle, lines, i);
    line->text = cut_line(&rest);
    table = classify_line(bundle, line, table);
  }
  require(bundle, bundle->lines.count > 0 && line_has_key(current_line(bundle), "end"),
          "the bundle stops before its `end` line");
  parse_yaml(bundle, text);
  bundle->verdict.line = 0;
}

bool line_has_key(const Line *line, const char *key) {
  return spans_equal((Span){line->text.at, line->key_length}, span_of(key));
}

void next_line(Bundle *bundle) {
  require(bundle, bundle->rest.length == 0, "the line goes on after its last token");
  bundle->verdict.line++;
}

void read_document_start(Bundle *bundle) {
  next_line(bundle);
  bundle->residue = span_of("");
  require(bundle, is_start(current_line(bundle)), "expected the start of a document");
}

static const Line *read_any_key(Bundle *bundle, const char *key, bool table) {
  next_line(bundle);
  const Line *line = current_line(bundle);
  require(bundle, line_has_key(line, key), "expected the key `%s`", key);
  require(bundle, !has_line_value(line) == table, "`%s` takes a %s", key, table ? "table" : "line value");
  return line;
}

uint32_t read_key(Bundle *bundle, const char *key) {
  const Line *line = read_any_key(bundle, key, false);
  bundle->rest = span_after(line->text, line->key_length + 1);
  return bundle->verdict.line;
}

void read_table(Bundle *bundle, const char *key, uint32_t count, void (*read_row)(Bundle *bundle, uint32_t number)) {
  require(bundle, read_any_key(bundle, key, true)->row_count == count, "`%s` must have %u rows", key, count);
  for (uint32_t i = 0; i < count; i++) {
    next_line(bundle);
    bundle->rest = span_after(current_line(bundle)->text, 1);
    require(bundle, read_number(bundle) == i, "the row does not start with its own number, %u", i);
    read_row(bundle, i);
  }
}

void *prepare_table(Bundle *bundle, const char *key, size_t row_size, uint32_t *count, uint32_t *line) {
  uint32_t i = bundle->verdict.line;
  while (i < bundle->lines.count && !line_has_key(&bundle->lines.at[i], key))
    i += 1 + bundle->lines.at[i].row_count;
  *count = bundle->lines.at[i].row_count;
  *line = i + 1 + (*count > 0);
  return allocate(bundle, *count, row_size);
}

#include "certs/audit/formats/sheet.h"

#include "base/utf8.h"

// A longer cell pushes the rest of its own row aside, and widens no other.
enum { PADDED_WIDTH_LIMIT = 96 };

static bool holds_any(Text text, const char *bytes) {
  for (size_t i = 0; i < text.length; i++)
    if (strchr(bytes, text.bytes[i]) != NULL)
      return true;
  return false;
}

static void add_escaped(Buffer *out, Text text, const char *special) {
  for (size_t i = 0; i < text.length; i++) {
    if (strchr(special, text.bytes[i]) != NULL)
      buffer_format(out, "&#%d;", text.bytes[i]);
    else
      buffer_add_byte(out, text.bytes[i]);
  }
}

// A code span shows most text as it is. Whatever could end one, or its table cell, or pass for HTML, is written with
// character references, which Markdown never takes for markup.
static void add_markdown_code(Buffer *out, Text text) {
  if (text.length == 0)
    return;
  if (!holds_any(text, "`|\\<&")) {
    buffer_format(out, "`%.*s`", TEXT_ARGUMENTS(text));
    return;
  }
  buffer_add_string(out, "<code>");
  add_escaped(out, text, "`|\\<>&\"'*_~[]!$:@");
  buffer_add_string(out, "</code>");
}

// Messages quote the user's text in backticks. If that leaves anything special outside them, all of it is code.
static void add_markdown_prose(Buffer *out, Text text) {
  bool quoted = false, plain = !holds_any(text, "|\\<&");
  for (size_t i = 0; plain && i < text.length; i++) {
    quoted ^= text.bytes[i] == '`';
    plain = text.bytes[i] == '`' ? i == 0 || text.bytes[i - 1] != '`' : quoted || !strchr("*_~[]!$@/#", text.bytes[i]);
  }
  if (plain && !quoted)
    buffer_add(out, text);
  else
    add_markdown_code(out, text);
}

static void start_block(const Sheet *sheet) {
  if (sheet->out->length > 0)
    buffer_add_byte(sheet->out, '\n');
}

void sheet_heading(Sheet *sheet, int level, const char *words, Text code) {
  start_block(sheet);
  if (sheet->markdown) {
    buffer_format(sheet->out, "%.*s %s", level + 1, "####", words);
    add_markdown_code(sheet->out, code);
  } else {
    buffer_format(sheet->out, "%s%s%.*s", level == 2 ? "== " : "", words, TEXT_ARGUMENTS(code));
  }
  buffer_add_byte(sheet->out, '\n');
}

void sheet_paragraph(Sheet *sheet, const char *format, ...) {
  if (sheet->markdown)
    start_block(sheet);
  else
    buffer_add_string(sheet->out, sheet->folded ? "      " : "  ");
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(sheet->out, format, arguments);
  va_end(arguments);
  buffer_add_byte(sheet->out, '\n');
}

void sheet_message(Sheet *sheet, Text message) {
  Buffer escaped = {.arena = sheet->out->arena};
  (sheet->markdown ? add_markdown_prose : buffer_add)(&escaped, message);
  sheet_paragraph(sheet, "%s", buffer_text(&escaped).bytes);
}

// Within a `summary` element, GitHub reads HTML and no Markdown.
static void add_html(Buffer *out, Text text, bool code) {
  buffer_add_string(out, code ? "<code>" : "");
  add_escaped(out, text, "`|<>&]");
  buffer_add_string(out, code ? "</code>" : "");
}

void sheet_fold(Sheet *sheet, Text code, Text words) {
  const char *gap = code.length > 0 ? " " : "";
  if (!sheet->markdown) {
    sheet_paragraph(sheet, "%.*s%s%.*s", TEXT_ARGUMENTS(code), gap, TEXT_ARGUMENTS(words));
    sheet->folded = true;
    return;
  }
  buffer_add_string(sheet->out, "\n<details><summary>");
  add_html(sheet->out, code, code.length > 0);
  buffer_add_string(sheet->out, gap);
  bool quoted = false;
  for (size_t start = 0, end = 0; start < words.length; start = ++end, quoted = !quoted) {
    while (end < words.length && words.bytes[end] != '`')
      end++;
    add_html(sheet->out, text_slice(words, start, end), quoted);
  }
  buffer_add_string(sheet->out, "</summary>\n");
}

void sheet_fold_end(Sheet *sheet) {
  buffer_add_string(sheet->out, sheet->markdown ? "\n</details>\n" : "");
  sheet->folded = false;
}

void sheet_row(Sheet *sheet, const Text *cells) {
  for (uint32_t i = 0; i < sheet->column_count; i++)
    ARRAY_PUSH(sheet->out->arena, &sheet->cells, cells[i]);
}

void sheet_table(Sheet *sheet, const Column *columns) {
  sheet->columns = columns;
  sheet->cells.count = 0;
  for (sheet->column_count = 0; columns[sheet->column_count].title != NULL; sheet->column_count++)
    ARRAY_PUSH(sheet->out->arena, &sheet->cells, text_of(columns[sheet->column_count].title));
}

static uint32_t width_of(Text text) {
  uint32_t width = 0, scalar = 0;
  for (size_t length; (length = utf8_decode(text, &scalar)) > 0; text = text_slice(text, length, text.length))
    width += (uint32_t)utf8_cells(scalar);
  return width;
}

// A column with nothing under its title has width 0.
static Numbers measure_columns(const Sheet *sheet) {
  const Numbers widths = numbers_filled(sheet->out->arena, sheet->column_count, 0);
  for (uint32_t i = sheet->cells.count; i-- > 0;) {
    uint32_t *widest = &widths.items[i % sheet->column_count];
    const uint32_t width = width_of(sheet->cells.items[i]);
    if (width > *widest && (i >= sheet->column_count || *widest > 0))
      *widest = width < PADDED_WIDTH_LIMIT ? width : PADDED_WIDTH_LIMIT;
  }
  return widths;
}

static void write_text_row(const Sheet *sheet, Numbers widths, const Text *cells) {
  uint32_t owed = sheet->folded ? 4 : 0; // Spaces, written only if something follows them.
  for (uint32_t i = 0; i < sheet->column_count; i++) {
    if (widths.items[i] == 0)
      continue;
    const uint32_t width = width_of(cells[i]), padding = width < widths.items[i] ? widths.items[i] - width : 0;
    const bool to_the_right = sheet->columns[i].kind == COLUMN_NUMBER;
    owed += 2 + (to_the_right ? padding : 0);
    if (cells[i].length > 0) {
      buffer_format(sheet->out, "%*s%.*s", (int)owed, "", TEXT_ARGUMENTS(cells[i]));
      owed = 0;
    }
    owed += to_the_right ? 0 : padding;
  }
  buffer_add_byte(sheet->out, '\n');
}

static void write_markdown_row(const Sheet *sheet, Numbers widths, const Text *cells) {
  const bool titles = cells == sheet->cells.items;
  for (uint32_t i = 0; i < sheet->column_count; i++) {
    if (widths.items[i] == 0)
      continue;
    buffer_add_string(sheet->out, "| ");
    if (sheet->columns[i].kind == COLUMN_CODE && !titles)
      add_markdown_code(sheet->out, cells[i]);
    else
      add_markdown_prose(sheet->out, cells[i]);
    buffer_add_byte(sheet->out, ' ');
  }
  buffer_add_string(sheet->out, "|\n");
  if (!titles)
    return;
  for (uint32_t i = 0; i < sheet->column_count; i++)
    if (widths.items[i] > 0)
      buffer_add_string(sheet->out, sheet->columns[i].kind == COLUMN_NUMBER ? "|--:" : "|---");
  buffer_add_string(sheet->out, "|\n");
}

void sheet_table_end(Sheet *sheet, uint32_t left_out) {
  if (sheet->cells.count == sheet->column_count)
    return;
  const Numbers widths = measure_columns(sheet);
  if (sheet->markdown)
    start_block(sheet);
  for (uint32_t first = 0; first < sheet->cells.count; first += sheet->column_count)
    (sheet->markdown ? write_markdown_row : write_text_row)(sheet, widths, &sheet->cells.items[first]);
  if (left_out > 0)
    sheet_paragraph(sheet, "... and %u more", left_out);
}

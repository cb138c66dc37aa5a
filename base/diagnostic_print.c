// A diagnostic is printed like this:
//
//   main.mc:3:18: error[E_UNBOUND]: unknown name `lenght`
//     3 | fn main(): Int = lenght([1]);
//       |                  ^^^^^^
//     note: did you mean `length`?
//
// Each costs constant time once its file is indexed, even if all of them stand on one huge line.
#include "base/diagnostic_print.h"

#include "base/json.h"
#include "base/utf8.h"

#include <ctype.h>

// Of a longer line than WINDOW scalars, the part from LEAD before the place is shown.
enum { WINDOW = 160, LEAD = 60, STRIDE = 64 };

// Positions count scalar values from the start of the file.
typedef struct {
  Numbers lines;   // Where each starts, and at last where another would.
  Numbers offsets; // In bytes, of every STRIDE-th position.
} FileIndex;

typedef struct {
  Buffer *out;
  Arena arena;
  const SourceFiles *files;
  FileIndex *indexes;
  bool colour;
} Printer;

static const char bold[] = "\033[1m", red[] = "\033[1;31m", yellow[] = "\033[1;33m", cyan[] = "\033[1;36m",
                  plain[] = "\033[0m";

static void paint(const Printer *printer, const char *colour) {
  if (printer->colour)
    buffer_add_string(printer->out, colour);
}

// A plain byte is a scalar that is shown as it is, in one cell. Nearly all are, so they are taken in runs.
static size_t count_plain(Text text, size_t at, size_t most) {
  const size_t end = text.length - at < most ? text.length : at + most;
  size_t next = at;
  while (next < end && text.bytes[next] >= ' ' && text.bytes[next] <= '~')
    next++;
  return next - at;
}

// A byte that is not UTF-8 counts as one scalar, which is not printable.
static size_t next_scalar(Text text, size_t at, uint32_t *scalar) {
  const size_t length = utf8_decode(text_slice(text, at, text.length), scalar);
  if (length == 0)
    *scalar = 0;
  return at + (length == 0 ? 1 : length);
}

static const FileIndex *index_file(Printer *printer, uint32_t file) {
  FileIndex *index = &printer->indexes[file];
  if (index->lines.count > 0)
    return index;
  const Text contents = printer->files->items[file].contents;
  uint32_t position = 0, scalar = '\n';
  for (size_t at = 0; at <= contents.length; position++) {
    if (scalar == '\n')
      ARRAY_PUSH(&printer->arena, &index->lines, position);
    if (position % STRIDE == 0)
      ARRAY_PUSH(&printer->arena, &index->offsets, (uint32_t)at);
    const size_t plain_count = count_plain(contents, at, STRIDE - 1 - position % STRIDE);
    position += (uint32_t)plain_count;
    at = next_scalar(contents, at + plain_count, &scalar);
  }
  ARRAY_PUSH(&printer->arena, &index->lines, position);
  return index;
}

static size_t offset_of(const FileIndex *index, Text contents, uint32_t position) {
  size_t at = index->offsets.items[position / STRIDE];
  const size_t plain_count = count_plain(contents, at, position % STRIDE);
  at += plain_count;
  for (uint32_t left = position % STRIDE - (uint32_t)plain_count, scalar = 0; left > 0; left--)
    at = next_scalar(contents, at, &scalar);
  return at;
}

static bool is_word(char byte) {
  return isalnum((unsigned char)byte) || byte == '_';
}

// The width of the word, path, literal or operator that `rest` starts with.
static uint32_t token_width(Text rest) {
  const char *bytes = rest.bytes;
  const size_t end = rest.length < WINDOW ? rest.length : WINDOW;
  size_t at = 0;
  if (end > 0 && (bytes[0] == '"' || bytes[0] == '\'')) {
    uint32_t width = 2;
    for (at = 1; at < end && bytes[at] != bytes[0]; at++, width += (bytes[at - 1] & 0xC0) != 0x80)
      if (bytes[at] == '\\' && at + 1 < end) {
        at++;
        width++;
      }
    return width;
  }
  const bool dotted = end > 0 && (isupper((unsigned char)bytes[0]) || isdigit((unsigned char)bytes[0]));
  while (at < end && (is_word(bytes[at]) || (dotted && bytes[at] == '.' && at + 1 < end && is_word(bytes[at + 1]))))
    at++;
  if (at == 0)
    while (at < end && at < 2 && bytes[at] != '\0' && strchr("+-*/%<>=!&|^.", bytes[at]) != NULL)
      at++;
  return at == 0 ? 1 : (uint32_t)at;
}

// Adds a scalar in a form that cannot steer a terminal or reorder the line, and returns how many cells that fills.
static uint32_t add_visible(Buffer *out, uint32_t scalar) {
  if (scalar == '\t') {
    buffer_add(out, TEXT("    "));
    return 4;
  }
  const bool reorders = (scalar >= 0x202A && scalar <= 0x202E) || (scalar >= 0x2066 && scalar <= 0x2069);
  const int cells = reorders ? -1 : utf8_cells(scalar);
  if (cells < 0)
    buffer_add(out, TEXT(UTF8_REPLACEMENT));
  else
    utf8_add(out, scalar);
  return cells < 0 ? 1 : (uint32_t)cells;
}

// Returns how many cells it fills, if it is one line.
static uint32_t add_message(Buffer *out, Text message) {
  uint32_t cells = 0;
  for (size_t at = 0;;) {
    const size_t plain_count = count_plain(message, at, message.length);
    buffer_add(out, text_slice(message, at, at + plain_count));
    cells += (uint32_t)plain_count;
    if (at + plain_count == message.length)
      return cells;
    uint32_t scalar = 0;
    at = next_scalar(message, at + plain_count, &scalar);
    if (scalar == '\n')
      buffer_add_byte(out, '\n');
    else
      cells += add_visible(out, scalar);
  }
}

static void add_repeated(Buffer *out, char byte, size_t count) {
  buffer_reserve(out, count);
  memset(out->bytes + out->length, byte, count);
  out->length += count;
}

static bool is_known(const SourceFiles *files, Place place) {
  return place.file < files->count && place.line > 0;
}

static void print_source(Printer *printer, Place place, uint32_t width, const char *colour) {
  if (!is_known(printer->files, place) || printer->files->items[place.file].contents.length == 0)
    return;
  const Text contents = printer->files->items[place.file].contents;
  const FileIndex *index = index_file(printer, place.file);
  if (place.line >= index->lines.count)
    return;
  const uint32_t start = index->lines.items[place.line - 1], end = index->lines.items[place.line] - 1;
  const uint32_t mark = place.column == 0 || place.column - 1 > end - start ? end : start + place.column - 1;
  const uint32_t from = end - start > WINDOW && mark - start > LEAD ? mark - LEAD : start;
  const uint32_t to = end - from > WINDOW ? from + WINDOW : end;
  const size_t mark_at = offset_of(index, contents, mark);
  if (width == 0)
    width = token_width(text_slice(contents, mark_at, contents.length));
  Text shown = text_slice(contents, 0, offset_of(index, contents, to));
  if (to == end && to > from && shown.bytes[shown.length - 1] == '\r')
    shown.length--;
  const size_t mark_end = offset_of(index, contents, width < to - mark ? mark + width : to);
  const size_t marked_from = mark_at < shown.length ? mark_at : shown.length;
  const size_t marked_to = mark_end < shown.length ? mark_end : shown.length;

  Buffer *out = printer->out;
  const size_t margin_start = out->length;
  buffer_format(out, " %3u ", place.line);
  const size_t margin = out->length - margin_start;
  buffer_add_string(out, from > start ? "| ..." : "| ");
  uint32_t before = from > start ? 3 : 0;
  before += add_message(out, text_slice(shown, offset_of(index, contents, from), marked_from));
  const uint32_t marked = add_message(out, text_slice(shown, marked_from, marked_to));
  add_message(out, text_slice(shown, marked_to, shown.length));
  buffer_add_string(out, to < end ? "...\n" : "\n");
  add_repeated(out, ' ', margin);
  buffer_add_byte(out, '|');
  add_repeated(out, ' ', before + 1);
  paint(printer, colour);
  add_repeated(out, colour == cyan ? '-' : '^', marked == 0 ? 1 : marked);
  paint(printer, plain);
  buffer_add_byte(out, '\n');
}

static void print_place(const Printer *printer, Place place) {
  paint(printer, bold);
  add_message(printer->out,
              place.file < printer->files->count ? printer->files->items[place.file].path : TEXT("monocert"));
  if (is_known(printer->files, place))
    buffer_format(printer->out, ":%u:%u", place.line, place.column);
  buffer_add(printer->out, TEXT(": "));
}

static void print_note(Printer *printer, const DiagnosticNote *note) {
  if (is_known(printer->files, note->place))
    print_place(printer, note->place);
  else
    buffer_add(printer->out, TEXT("  "));
  paint(printer, cyan);
  buffer_add(printer->out, TEXT("note: "));
  paint(printer, plain);
  add_message(printer->out, note->message);
  buffer_add_byte(printer->out, '\n');
  print_source(printer, note->place, 0, cyan);
}

static const char *severity(const Diagnostic *diagnostic) {
  return diagnostic_is_warning(diagnostic) ? "warning" : "error";
}

void diagnostics_print_text(Buffer *out, const Diagnostics *diagnostics, bool colour) {
  Printer printer = {.out = out, .files = &diagnostics->files, .colour = colour};
  printer.indexes = ARENA_NEW(&printer.arena, FileIndex, diagnostics->files.count);
  for (uint32_t i = 0; i < diagnostics->list.count; i++) {
    const Diagnostic *diagnostic = &diagnostics->list.items[i];
    const char *tone = diagnostic_is_warning(diagnostic) ? yellow : red;
    if (i > 0)
      buffer_add_byte(out, '\n');
    print_place(&printer, diagnostic->place);
    paint(&printer, tone);
    buffer_format(out, "%s[%s]: ", severity(diagnostic), diagnostic->code);
    paint(&printer, plain);
    add_message(out, diagnostic->message);
    buffer_add_byte(out, '\n');
    print_source(&printer, diagnostic->place, diagnostic->width, tone);
    for (uint32_t n = 0; n < diagnostic->notes.count; n++)
      print_note(&printer, &diagnostic->notes.items[n]);
  }
  arena_free(&printer.arena);
}

static void add_json_place(Buffer *out, const SourceFiles *files, Place place) {
  buffer_add(out, TEXT(",\"file\":"));
  json_add_string(out, place.file < files->count ? files->items[place.file].path : TEXT(""));
  buffer_format(out, ",\"line\":%u,\"column\":%u", place.line, place.column);
}

void diagnostics_print_json(Buffer *out, const Diagnostics *diagnostics) {
  for (uint32_t i = 0; i < diagnostics->list.count; i++) {
    const Diagnostic *diagnostic = &diagnostics->list.items[i];
    buffer_format(out, "{\"code\":\"%s\",\"severity\":\"%s\",\"message\":", diagnostic->code, severity(diagnostic));
    json_add_string(out, diagnostic->message);
    add_json_place(out, &diagnostics->files, diagnostic->place);
    buffer_add(out, TEXT(",\"notes\":["));
    for (uint32_t n = 0; n < diagnostic->notes.count; n++) {
      const DiagnosticNote *note = &diagnostic->notes.items[n];
      buffer_add_string(out, n == 0 ? "{\"message\":" : ",{\"message\":");
      json_add_string(out, note->message);
      if (is_known(&diagnostics->files, note->place))
        add_json_place(out, &diagnostics->files, note->place);
      buffer_add_byte(out, '}');
    }
    buffer_add(out, TEXT("]}\n"));
  }
}

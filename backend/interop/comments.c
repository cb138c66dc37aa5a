// A source's doc comment as a Go one. gofmt rewrites doc comments, so this writes only what it leaves alone: paragraphs
// of unindented lines, and blocks of code with a blank line on each side.
#include "backend/interop/interop.h"
#include "base/utf8.h"

#include <ctype.h>

typedef enum { LINE_BLANK, LINE_PROSE, LINE_CODE } LineKind;

typedef struct {
  Text text; // Without the spaces at its ends.
  size_t indent;
  LineKind kind;
} Line;

typedef ARRAY(Line) Lines;

// gofmt would take these for the items of a list.
static bool starts_item(Text text) {
  size_t digits = 0;
  while (digits < text.length && isdigit((unsigned char)text.bytes[digits]))
    digits++;
  if (digits > 0)
    return digits < text.length && (text.bytes[digits] == '.' || text.bytes[digits] == ')');
  return text.bytes[0] == '-' || text.bytes[0] == '*' || text.bytes[0] == '+' ||
         text_starts_with(text, TEXT("\xE2\x80\xA2"));
}

static Lines split(Arena *arena, Text comment) {
  Lines lines = {0};
  for (size_t start = 0, end = 0; start < comment.length; start = ++end) {
    while (end < comment.length && comment.bytes[end] != '\n')
      end++;
    size_t first = start;
    size_t last = end;
    while (first < last && isspace((unsigned char)comment.bytes[first]))
      first++;
    while (first < last && isspace((unsigned char)comment.bytes[last - 1]))
      last--;
    Line line = {text_slice(comment, first, last), first - start, first == last ? LINE_BLANK : LINE_PROSE};
    const Line before = lines.count > 0 ? lines.items[lines.count - 1] : (Line){.kind = LINE_PROSE};
    const bool continues_item =
        before.kind == LINE_PROSE && (lines.count == 0 || before.indent > 0 || starts_item(before.text));
    if (line.kind == LINE_PROSE && line.indent > 0 && !continues_item &&
        (before.kind == LINE_CODE || !starts_item(line.text)))
      line.kind = LINE_CODE;
    if (line.kind != LINE_BLANK || lines.count > 0)
      ARRAY_PUSH(arena, &lines, line);
  }
  return lines;
}

// Go's source may hold neither a byte order mark nor what is not UTF-8. gofmt curls doubled quotes in prose.
static void add_text(Buffer *out, Line line) {
  for (size_t i = 0; i < line.text.length;) {
    const Text rest = text_slice(line.text, i, line.text.length);
    uint32_t scalar = 0;
    const size_t length = utf8_decode(rest, &scalar);
    const bool doubles =
        line.kind == LINE_PROSE && (text_starts_with(rest, TEXT("``")) || text_starts_with(rest, TEXT("''")));
    const bool is_plain = length > 0 && scalar >= ' ' && scalar != 0x7f && scalar != 0xfeff;
    buffer_add(out, is_plain ? text_slice(rest, 0, length) : TEXT(" "));
    buffer_add_string(out, doubles ? " " : "");
    i += length > 0 ? length : 1;
  }
}

// A paragraph of one line without a full stop may be taken for a heading.
static bool looks_like_heading(Lines lines, uint32_t i) {
  const Text text = lines.items[i].text;
  return i > 0 && i + 1 < lines.count && lines.items[i - 1].kind != LINE_PROSE &&
         lines.items[i + 1].kind != LINE_PROSE && isupper((unsigned char)text.bytes[0]) &&
         isalnum((unsigned char)text.bytes[text.length - 1]);
}

void interop_write_comment(const Interop *interop, Buffer *out, Text comment, const char *fallback) {
  const Lines lines = split(interop->arena, comment);
  buffer_format(out, "\n%s%s", lines.count == 0 ? "// " : "", lines.count == 0 ? fallback : "");
  LineKind written = LINE_BLANK;
  size_t code_indent = 0;
  for (uint32_t i = 0; i < lines.count; i++) {
    const Line line = lines.items[i];
    if (line.kind == LINE_BLANK)
      continue;
    if (i > 0)
      buffer_add_string(out, lines.items[i - 1].kind != line.kind ? "\n//\n" : "\n");
    if (line.kind == LINE_CODE && written != LINE_CODE)
      code_indent = line.indent;
    const int indent = line.kind == LINE_CODE && line.indent > code_indent ? (int)(line.indent - code_indent) : 0;
    // After `+build`, Go would read a build constraint.
    buffer_format(out, "//%s%*s%s", line.kind == LINE_CODE ? "\t" : " ", indent, "",
                  text_starts_with(line.text, TEXT("+build")) ? "\\" : "");
    add_text(out, line);
    buffer_add_string(out, line.kind == LINE_PROSE && looks_like_heading(lines, i) ? "." : "");
    written = line.kind;
  }
}

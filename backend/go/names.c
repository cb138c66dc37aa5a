// Names and literals. Whatever bytes a bundle holds, they reach Go only through this file.
#include "backend/go/file.h"

#include "base/threshold.h"
#include "base/utf8.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_WORD = 40, LONGEST_REMARK = 400, LONGEST_REPEATED = THRESHOLD(100, 2) };

bool go_first_mention(GoFile *file, Text name) {
  const uint32_t count = file->declared.keys.count;
  return table_intern(&file->declared, name) == count;
}

static bool is_word_byte(char byte) {
  return (unsigned char)byte < 0x80 && isalnum((unsigned char)byte);
}

void go_add_word(Buffer *out, Text name, const char *fallback) {
  const size_t start = out->length;
  for (size_t i = 0; i < name.length && out->length - start < LONGEST_WORD; i++) {
    const char byte = name.bytes[i];
    if (!is_word_byte(byte))
      continue;
    if (out->length > start && !is_word_byte(name.bytes[i - 1]))
      buffer_add_byte(out, '_');
    if (out->length > start)
      buffer_add_byte(out, byte);
    else if (isalpha((unsigned char)byte))
      buffer_add_byte(out, (char)tolower((unsigned char)byte));
  }
  if (out->length == start)
    buffer_add_string(out, fallback);
}

// The length of the UTF-8 sequence at the start, if it is one that Go source may hold; else 0.
static size_t plain_length(Text text) {
  uint32_t code = 0;
  const size_t length = utf8_decode(text, &code);
  const bool is_unseen = code < ' ' || (code >= 0x7f && code <= 0xa0) || (code >= 0x2000 && code <= 0x200f) ||
                         (code >= 0x2028 && code <= 0x202f) || (code >= 0x205f && code <= 0x206f) || code == 0xfeff;
  return is_unseen ? 0 : length;
}

// gofmt rewrites quotes in a comment, and a colon would split a directive.
void go_add_remark(Buffer *out, Text text) {
  for (size_t i = 0; i < text.length && i < LONGEST_REMARK;) {
    const size_t length = strchr("`':\\", text.bytes[i]) != NULL ? 0 : plain_length(text_slice(text, i, text.length));
    buffer_add(out, length == 0 ? TEXT("_") : text_slice(text, i, i + length));
    i += length == 0 ? 1 : length;
  }
}

static void add_escaped(Buffer *out, Text text) {
  for (size_t i = 0; i < text.length; i++) {
    const char byte = text.bytes[i];
    const size_t length = plain_length(text_slice(text, i, text.length));
    if (byte == '"' || byte == '\\')
      buffer_add_byte(out, '\\');
    if (byte == '\n' || byte == '\t')
      buffer_add_string(out, byte == '\n' ? "\\n" : "\\t");
    else if (length == 0)
      buffer_format(out, "\\x%02x", (unsigned char)byte);
    else
      buffer_add(out, text_slice(text, i, i + length));
    i += length > 0 ? length - 1 : 0;
  }
}

void go_add_string(Buffer *out, Text text) {
  buffer_add_byte(out, '"');
  add_escaped(out, text);
  buffer_add_byte(out, '"');
}

void go_add_place(const GoFile *file, Buffer *out, Place place) {
  const Texts files = file->module->program->files;
  buffer_add_byte(out, '"');
  if (place.line != 0 && place.file < files.count) {
    add_escaped(out, files.items[place.file]);
    buffer_format(out, ":%" PRIu32 ":%" PRIu32, place.line, place.column);
  }
  buffer_add_byte(out, '"');
}

// Go has no literal for a negative zero, an infinity or a NaN.
static void add_float(GoFile *file, Buffer *out, uint64_t bits) {
  double value = 0;
  memcpy(&value, &bits, sizeof value);
  if (!isfinite(value) || bits == UINT64_C(1) << 63) {
    runtime_use(&file->runtime, TEXT("math."));
    buffer_format(out, "math.Float64frombits(0x%" PRIx64 ")", bits);
    return;
  }
  char digits[32];
  for (int precision = 15; precision <= 17; precision++) {
    snprintf(digits, sizeof digits, "%.*g", precision, value);
    if (strtod(digits, NULL) == value)
      break;
  }
  buffer_format(out, "%s%s", digits, strpbrk(digits, ".e") == NULL ? ".0" : "");
}

// A long one is a constant, so that it is written once however often it has been inlined.
static void add_text(GoFile *file, Buffer *out, Text text) {
  if (text.length <= LONGEST_REPEATED) {
    go_add_string(out, text);
    return;
  }
  const uint32_t known = file->long_texts.keys.count, number = table_intern(&file->long_texts, text);
  if (number == known) {
    buffer_format(&file->types, "\nconst text_l%" PRIu32 " = ", number);
    go_add_string(&file->types, text);
    buffer_add_byte(&file->types, '\n');
  }
  buffer_format(out, "text_l%" PRIu32, number);
}

void go_add_literal(GoFile *file, Buffer *out, const Literal *literal) {
  switch (literal->kind) {
  case LITERAL_INT:
    if (literal->bits >> 63 != 0)
      buffer_add_byte(out, '-');
    buffer_add_number(out, literal->bits >> 63 != 0 ? -literal->bits : literal->bits);
    break;
  case LITERAL_FLOAT: add_float(file, out, literal->bits); break;
  case LITERAL_CHAR:
    if (literal->bits >= ' ' && literal->bits < 0x7f && literal->bits != '\'' && literal->bits != '\\')
      buffer_format(out, "'%c'", (int)literal->bits);
    else
      buffer_format(out, literal->bits > 0xffff ? "'\\U%08" PRIx64 "'" : "'\\u%04" PRIx64 "'", literal->bits);
    break;
  case LITERAL_TEXT: add_text(file, out, literal->text); break;
  }
}

void go_add_routine(Buffer *out, const Routine *routine) {
  const Text prelude = TEXT("Prelude."), origin = routine->origin;
  go_add_word(out, text_slice(origin, text_starts_with(origin, prelude) ? prelude.length : 0, origin.length),
              "function");
  buffer_add_string(out, "_f");
  buffer_add_number(out, routine->number);
}

void go_add_callee(const GoFile *file, Buffer *out, const Routine *routine) {
  if (file->routine_names != NULL && file->routine_names[routine->number].length > 0) {
    buffer_add(out, file->routine_names[routine->number]);
    return;
  }
  go_add_routine(out, routine);
  if (file->depths.takes_depth[routine->number] && routine->held == 0)
    buffer_add_byte(out, 'd');
}

void go_add_depth_parameter(const GoFile *file, Buffer *list, uint32_t callee) {
  if (file->depths.takes_depth[callee])
    buffer_format_item(list, "depth int");
}

void go_add_depth_argument(const GoFile *file, Buffer *list, uint32_t caller, uint32_t callee) {
  const char *argument = depths_argument(&file->depths, caller, callee);
  if (argument != NULL)
    buffer_format_item(list, "%s", argument);
}

// Two wide calls of one graph may hold their arguments in different types.
void go_add_graph(const GoFile *file, Buffer *out, Steps steps, const Step *step) {
  go_add_word(out, file->module->program->graphs.graphs.items[step->index].name, "graph");
  buffer_format(out, "_g%" PRIu32, step->index);
  const uint32_t type = step->operands.count == 1 ? steps.items[step->operands.items[0]].type : 0;
  if (type >= file->module->program->types.count)
    buffer_format(out, "w%" PRIu32, type);
}

void go_add_local(Buffer *out, const Step *step, uint32_t position, bool has_source_name) {
  if (has_source_name) {
    buffer_add(out, *step->name);
    return;
  }
  if (step->name != NULL)
    go_add_word(out, *step->name, "v");
  buffer_add_byte(out, step->name != NULL ? '_' : 'v');
  buffer_add_number(out, position);
}

void go_add_global(GoFile *file, Buffer *out, uint32_t function) {
  const Function *constant = &file->module->program->functions.items[function];
  const size_t start = out->length;
  go_add_word(out, constant->origin, "constant");
  buffer_add_string(out, "_c");
  buffer_add_number(out, function);
  const Text name = {out->bytes + start, out->length - start};
  if (go_first_mention(file, name)) {
    const char *type = go_type(file, file->module->types.same[constant->result]);
    buffer_format(&file->types, "\nvar %.*s %s\n", TEXT_ARGUMENTS(name), type);
  }
}

const char *go_foreign(GoFile *file, GoName name) {
  size_t start = name.path.length;
  while (start > 0 && name.path.bytes[start - 1] != '/')
    start--;
  Buffer out = {.arena = file->arena};
  go_add_word(&out, text_slice(name.path, start, name.path.length), "package");
  buffer_format(&out, "_p%" PRIu32, table_intern(&file->packages, name.path));
  runtime_import(&file->runtime, buffer_text(&out), name.path);
  buffer_format(&out, ".%.*s", TEXT_ARGUMENTS(name.name));
  return buffer_text(&out).bytes;
}

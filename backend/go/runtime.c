#include "backend/go/runtime.h"

#include "base/embedded.h"

#include <ctype.h>
#include <stdlib.h>

extern const EmbeddedFile embedded_runtime[], embedded_package[], embedded_calling[], embedded_debugging[],
    embedded_profiling[], embedded_concurrent[];

static size_t word_end(Text text, size_t start) {
  while (start < text.length && (isalnum((unsigned char)text.bytes[start]) || text.bytes[start] == '_'))
    start++;
  return start;
}

static size_t find_byte(Text text, size_t start, char byte) {
  while (start < text.length && text.bytes[start] != byte)
    start++;
  return start;
}

static void add_piece(Runtime *runtime, Text name, RuntimePiece piece) {
  if (table_intern(&runtime->names, name) == runtime->pieces.count)
    ARRAY_PUSH(runtime->arena, &runtime->pieces, piece);
}

static void add_package(Runtime *runtime, Text path) {
  size_t name = path.length;
  while (name > 0 && path.bytes[name - 1] != '/')
    name--;
  add_piece(runtime, text_slice(path, name, path.length), (RuntimePiece){.source = path, .is_package = true});
}

// A paragraph starts at the left margin after a blank line.
static void add_paragraph(Runtime *runtime, Text paragraph) {
  size_t start = 0;
  while (paragraph.bytes[start] == '/')
    start = find_byte(paragraph, start, '\n') + 1;
  const Text code = text_slice(paragraph, start, paragraph.length);
  if (text_starts_with(code, TEXT("import"))) {
    for (size_t open = find_byte(code, 0, '"'); open < code.length;) {
      const size_t close = find_byte(code, open + 1, '"');
      add_package(runtime, text_slice(code, open + 1, close));
      open = find_byte(code, close + 1, '"');
    }
  } else if (text_starts_with(code, TEXT("func ("))) {
    Text *type = &runtime->pieces.items[runtime->pieces.count - 1].source;
    type->length = (size_t)(paragraph.bytes + paragraph.length - type->bytes);
  } else if (!text_starts_with(code, TEXT("package"))) {
    const size_t name = word_end(code, 0) + 1;
    add_piece(runtime, text_slice(code, name, word_end(code, name)), (RuntimePiece){.source = paragraph});
  }
}

static void add_files(Runtime *runtime, const EmbeddedFile *files) {
  for (const EmbeddedFile *file = files; file->name != NULL; file++) {
    const Text text = file->contents;
    for (size_t start = 0, end = 0; end < text.length;) {
      end = find_byte(text, end, '\n') + 1;
      if (end >= text.length || (text.bytes[end] == '\n' && text.bytes[end + 1] != '\t')) {
        add_paragraph(runtime, text_slice(text, start, end));
        start = ++end;
      }
    }
  }
}

Runtime runtime_load(Arena *arena, const Program *program, const BackendOptions *options) {
  Runtime runtime = {.arena = arena, .names = {.arena = arena}, .imports = {.arena = arena}};
  add_package(&runtime, TEXT("unicode")); // Only primitives mention it.
  if (options->lists_callers)
    add_files(&runtime, embedded_debugging);
  if (options->profile != NULL)
    add_files(&runtime, embedded_profiling);
  if (program->externs.count > 0)
    add_files(&runtime, embedded_calling);
  if (program->roots.kind == ROOTS_PACKAGE)
    add_files(&runtime, embedded_package);
  else if (program->is_concurrent)
    add_files(&runtime, embedded_concurrent);
  add_files(&runtime, embedded_runtime);
  return runtime;
}

static void use_name(Runtime *runtime, Text name, bool is_qualifier) {
  const uint32_t number = table_find(&runtime->names, name);
  RuntimePiece *piece = number == NONE ? NULL : &runtime->pieces.items[number];
  if (piece == NULL || piece->is_used || (piece->is_package && !is_qualifier))
    return;
  piece->is_used = true;
  if (piece->is_package)
    runtime_import(runtime, TEXT(""), piece->source);
  else
    runtime_use(runtime, piece->source);
}

void runtime_use(Runtime *runtime, Text go) {
  for (size_t i = 0; i < go.length; i++) {
    const size_t end = word_end(go, i);
    if (end > i) {
      if (i == 0 || go.bytes[i - 1] != '.')
        use_name(runtime, text_slice(go, i, end), end < go.length && go.bytes[end] == '.');
      i = end - 1;
    } else if (go.bytes[i] == '"') {
      for (i++; i < go.length && go.bytes[i] != '"'; i++)
        i += go.bytes[i] == '\\';
    } else if (text_starts_with(text_slice(go, i, go.length), TEXT("//"))) {
      i = find_byte(go, i, '\n');
    }
  }
}

void runtime_import(Runtime *runtime, Text name, Text path) {
  table_intern(&runtime->imports, text_format(runtime->arena, "%.*s%s\"%.*s\"", TEXT_ARGUMENTS(name),
                                              name.length > 0 ? " " : "", TEXT_ARGUMENTS(path)));
}

bool runtime_is_used(const Runtime *runtime, Text name) {
  return runtime->pieces.items[table_find(&runtime->names, name)].is_used;
}

static Text import_path(Text line) {
  return text_slice(line, find_byte(line, 0, '"') + 1, line.length - 1);
}

// As gofmt sorts them: by path, then by name.
static int compare_imports(const void *left, const void *right) {
  const Text first = *(const Text *)left, second = *(const Text *)right;
  const int order = text_compare(import_path(first), import_path(second));
  return order != 0 ? order : text_compare(first, second);
}

void runtime_write_imports(Runtime *runtime, Buffer *out) {
  const Texts lines = runtime->imports.keys;
  if (lines.count == 0)
    return;
  Text *sorted = arena_copy(runtime->arena, lines.items, lines.count * sizeof *lines.items);
  qsort(sorted, lines.count, sizeof *sorted, compare_imports);
  buffer_add_string(out, "\nimport (\n");
  for (uint32_t i = 0; i < lines.count; i++)
    buffer_format(out, "\t%.*s\n", TEXT_ARGUMENTS(sorted[i]));
  buffer_add_string(out, ")\n");
}

void runtime_write_declarations(const Runtime *runtime, Buffer *out) {
  for (uint32_t i = 0; i < runtime->pieces.count; i++) {
    const RuntimePiece *piece = &runtime->pieces.items[i];
    if (piece->is_used && !piece->is_package) {
      buffer_add_byte(out, '\n');
      buffer_add(out, piece->source);
    }
  }
}

// The file is laid out as gofmt would: a declaration starts at the left margin after a blank line.
#include "backend/split/declarations.h"

#include "base/table.h"

#include <stdlib.h>

typedef struct {
  Arena *arena;
  Declarations list;
  Table names;
  Numbers named; // By name: its declaration.
} Reader;

static bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

static bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_digit(byte) || byte == '_';
}

static size_t word_end(Text text, size_t start) {
  while (start < text.length && is_word_byte(text.bytes[start]))
    start++;
  return start;
}

static size_t find_byte(Text text, size_t start, char byte) {
  const char *found = start < text.length ? memchr(text.bytes + start, byte, text.length - start) : NULL;
  return found != NULL ? (size_t)(found - text.bytes) : text.length;
}

static bool stands_at(Text text, size_t start, const char *words) {
  return start <= text.length && text_starts_with(text_slice(text, start, text.length), text_of(words));
}

Text declaration_stem(const Declaration *declaration) {
  const Text name = declaration->name;
  for (size_t end = name.length; end-- > 2;)
    if (name.bytes[end - 2] == '_')
      return is_digit(name.bytes[end]) ? text_slice(name, 0, end) : name;
  return name;
}

// Any number may be called `_` or `init`, and nothing mentions those.
static void add_declaration(Reader *reader, Declaration declaration) {
  if (!text_is_among(declaration.name, "_ init") &&
      table_intern(&reader->names, declaration.name) == reader->named.count)
    ARRAY_PUSH(reader->arena, &reader->named, reader->list.count);
  ARRAY_PUSH(reader->arena, &reader->list, declaration);
}

static void read_imports(Reader *reader, Text group) {
  for (size_t start = find_byte(group, 0, '\n') + 1; stands_at(group, start, "\t");) {
    const size_t end = find_byte(group, start, '\n');
    size_t first = start + 1, last = word_end(group, first);
    if (first == last) { // It has the last name of its path.
      first = last = end - 1;
      while (is_word_byte(group.bytes[first - 1]))
        first--;
    }
    add_declaration(reader, (Declaration){.kind = DECLARATION_IMPORT,
                                          .name = text_slice(group, first, last),
                                          .code = text_slice(group, start, end + 1)});
    start = end + 1;
  }
}

static void read_directive(Declaration *declaration, Text line) {
  if (!stands_at(line, 0, "//line "))
    return;
  const size_t colon = find_byte(line, 0, ':');
  declaration->file = text_slice(line, strlen("//line "), colon);
  declaration->line = (uint32_t)strtoul(line.bytes + colon + 1, NULL, 10);
}

static Declaration read_head(Text paragraph) {
  Declaration declaration = {0};
  size_t start = 0;
  while (stands_at(paragraph, start, "// ") || stands_at(paragraph, start, "//\n"))
    start = find_byte(paragraph, start, '\n') + 1;
  declaration.remark = text_slice(paragraph, 0, start);
  const Text code = declaration.code = text_slice(paragraph, start, paragraph.length);
  while (stands_at(code, declaration.keyword, "//")) {
    const size_t end = find_byte(code, declaration.keyword, '\n');
    read_directive(&declaration, text_slice(code, declaration.keyword, end));
    declaration.keyword = (uint32_t)end + 1;
  }
  return declaration;
}

// Methods follow their type.
static bool read_method(Reader *reader, Text paragraph) {
  Declaration *type = reader->list.count > 0 ? &reader->list.items[reader->list.count - 1] : NULL;
  if (type == NULL || type->kind != DECLARATION_TYPE)
    return false;
  type->code.length = (size_t)(paragraph.bytes + paragraph.length - type->code.bytes);
  type->head_end = (uint32_t)type->code.length;
  type->has_identity = true;
  return true;
}

static bool read_paragraph(Reader *reader, Text paragraph) {
  Declaration declaration = read_head(paragraph);
  const Text code = declaration.code;
  if (code.length == 0 || stands_at(code, declaration.keyword, "package "))
    return true;
  if (stands_at(code, declaration.keyword, "func ("))
    return read_method(reader, paragraph);
  if (stands_at(code, declaration.keyword, "import (")) {
    read_imports(reader, code);
    return true;
  }
  const size_t name = word_end(code, declaration.keyword) + 1, line_end = find_byte(code, name, '\n');
  declaration.name = text_slice(code, name, word_end(code, name));
  declaration.head_end = (uint32_t)code.length;
  if (stands_at(code, declaration.keyword, "func ")) {
    declaration.kind = DECLARATION_FUNCTION;
    declaration.head_end = code.bytes[line_end - 1] == '{' ? (uint32_t)line_end - 2 : 0;
  } else if (stands_at(code, declaration.keyword, "var ")) {
    declaration.kind = DECLARATION_VARIABLE;
    const size_t equals = find_byte(text_slice(code, 0, line_end), name, '=');
    declaration.head_end = (uint32_t)(equals < line_end ? equals : code.length) - 1;
  } else {
    declaration.kind = stands_at(code, declaration.keyword, "type ") ? DECLARATION_TYPE : DECLARATION_CONSTANT;
  }
  add_declaration(reader, declaration);
  return declaration.name.length > 0 && !stands_at(code, name + declaration.name.length, ",");
}

// The position of the last byte of the literal or the comment that starts here, or else `start`.
static size_t skip_inert(Text code, size_t start) {
  const char opener = code.bytes[start];
  if (opener == '/' && stands_at(code, start, "//"))
    return find_byte(code, start, '\n');
  if (opener != '"' && opener != '\'' && opener != '`')
    return start;
  size_t end = start + 1;
  while (end < code.length && code.bytes[end] != opener)
    end += code.bytes[end] == '\\' && opener != '`' ? 2 : 1;
  return end;
}

static void find_mentions(Reader *reader, Declaration *declaration) {
  const Text code = declaration->code;
  size_t assertion_end = 0; // A type switch is taken to test for every type that the rest of the function names.
  for (size_t i = declaration->keyword; i < code.length; i++) {
    const size_t end = word_end(code, i);
    if (end == i) {
      if (code.bytes[i] == '.' && stands_at(code, i, ".(") && assertion_end < code.length)
        assertion_end = stands_at(code, i, ".(type)") ? code.length : find_byte(code, i, '\n');
      i = skip_inert(code, i);
      continue;
    }
    const bool is_selected = i > 0 && code.bytes[i - 1] == '.' && !(i > 1 && code.bytes[i - 2] == '.');
    const uint32_t name = is_selected ? NONE : table_find(&reader->names, text_slice(code, i, end));
    Declaration *target = name != NONE ? &reader->list.items[reader->named.items[name]] : NULL;
    if (target != NULL && (target->kind != DECLARATION_IMPORT || stands_at(code, end, "."))) {
      ARRAY_PUSH(reader->arena, &declaration->mentions, (Mention){(uint32_t)i, reader->named.items[name]});
      target->has_identity |= i < assertion_end && target->kind == DECLARATION_TYPE;
    }
    i = end - 1;
  }
}

Declarations declarations_read(Arena *arena, Text go) {
  Reader reader = {.arena = arena, .names = {.arena = arena}};
  for (size_t start = 0, end = 0; end < go.length;) {
    end = find_byte(go, end, '\n') + 1;
    if (end < go.length && (go.bytes[end] != '\n' || stands_at(go, end + 1, "\t")))
      continue;
    if (!read_paragraph(&reader, text_slice(go, start, end)))
      return (Declarations){0};
    start = ++end;
  }
  for (uint32_t i = 0; i < reader.list.count; i++)
    find_mentions(&reader, &reader.list.items[i]);
  return reader.list;
}

#include "driver/go/description.h"

#include "driver/system/lines.h"

#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
  GoIndex *index;
  Numbers numbers; // For each type of the description, its number in the index.
} Reader;

static Text next_field(Text *line) {
  Text field = TEXT("");
  lines_next_part(line, '\t', &field);
  return field;
}

static int64_t next_integer(Text *line) {
  const Text field = next_field(line);
  return field.length > 0 ? strtoll(field.bytes, NULL, 10) : 0;
}

// The position of the next field among `words`, or that of their closing NULL.
static uint32_t next_choice(Text *line, const char *const *words) {
  const Text field = next_field(line);
  uint32_t position = 0;
  while (words[position] != NULL && !text_is(field, words[position]))
    position++;
  return position;
}

static Numbers next_types(const Reader *reader, Text *line) {
  Numbers types = {0};
  for (Text field = next_field(line), word; lines_next_part(&field, ' ', &word);)
    ARRAY_PUSH(reader->index->arena, &types, reader->numbers.items[strtoul(word.bytes, NULL, 10)]);
  return types;
}

static uint32_t next_type(const Reader *reader, Text *line, uint32_t fallback) {
  const Numbers types = next_types(reader, line);
  return types.count > 0 ? types.items[0] : fallback;
}

static bool is_unchanged(Arena *arena, Text line) {
  const char *file = text_to_string(arena, next_field(&line));
  const int64_t size = next_integer(&line);
  const int64_t changed = next_integer(&line);
  struct stat status;
  if (stat(file, &status) != 0)
    return size == -1;
  return status.st_size == size && (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec == changed;
}

bool description_is_current(Arena *arena, Text description) {
  for (Text line; lines_next(&description, &line);)
    if (text_is(next_field(&line), "watch") && !is_unchanged(arena, line))
      return false;
  return true;
}

static GoMember read_member(const Reader *reader, Text line) {
  static const char *const kinds[] = {
      [GO_MEMBER_FUNCTION] = "function", [GO_MEMBER_VARIABLE] = "variable", [GO_MEMBER_CONSTANT] = "constant",
      [GO_MEMBER_TYPE] = "type",         [GO_MEMBER_METHOD] = "method",     [GO_MEMBER_HIDDEN] = "hidden",
      [GO_MEMBER_FIELD] = "field",       [GO_MEMBER_PROMOTED] = NULL};
  GoMember member = {.kind = (GoMemberKind)next_choice(&line, kinds)};
  member.name = next_field(&line);
  member.type = next_type(reader, &line, NONE);
  member.declaration = next_field(&line);
  member.problem = next_field(&line);
  return member;
}

// Takes the member lines off the front of `rest`.
static GoMembers read_members(const Reader *reader, Text *rest) {
  GoMembers members = {0};
  for (Text line; text_starts_with(*rest, TEXT("member\t")) && lines_next(rest, &line);) {
    next_field(&line);
    ARRAY_PUSH(reader->index->arena, &members, read_member(reader, line));
  }
  return members;
}

static bool has_flag(Text flags, char flag) {
  return memchr(flags.bytes, flag, flags.length) != NULL;
}

static void read_type(const Reader *reader, Text line, Text *rest) {
  static const char *const kinds[] = {[GO_BYTE] = "byte",         [GO_RUNE] = "rune",   [GO_INTEGER] = "integer",
                                      [GO_FLOAT] = "float",       [GO_BOOL] = "bool",   [GO_STRING] = "string",
                                      [GO_ERROR] = "error",       [GO_ANY] = "any",     [GO_INTERFACE] = "interface",
                                      [GO_SLICE] = "slice",       [GO_ARRAY] = "array", [GO_POINTER] = "pointer",
                                      [GO_FUNCTION] = "function", [GO_MAP] = "map",     [GO_CHANNEL] = "channel",
                                      [GO_STRUCT] = "struct",     [GO_OTHER] = NULL};
  const uint32_t number = go_index_reserve(reader->index, next_field(&line));
  GoType type = {.spelling = next_field(&line)};
  type.kind = (GoKind)next_choice(&line, kinds);
  const Text flags = next_field(&line);
  type.comparable = has_flag(flags, 'c');
  type.by_pointer = has_flag(flags, 'p');
  type.variadic = has_flag(flags, 'v');
  type.sends = has_flag(flags, 's');
  type.receives = has_flag(flags, 'r');
  type.length = (uint64_t)next_integer(&line);
  const Text underlying = next_field(&line);
  type.stand_in = next_type(reader, &line, GO_TYPE_ANY);
  type.parts = next_types(reader, &line);
  type.results = next_types(reader, &line);
  type.members = read_members(reader, rest);
  go_index_define(reader->index, number, type, underlying);
}

GoPackage description_read(GoIndex *index, Text path, Text description) {
  Reader reader = {.index = index};
  for (Text rest = description, line; lines_next(&rest, &line);)
    if (text_is(next_field(&line), "type"))
      ARRAY_PUSH(index->arena, &reader.numbers, go_index_reserve(index, next_field(&line)));
  GoPackage package = {.path = text_format(index->arena, "%.*s", TEXT_ARGUMENTS(path))};
  for (Text line; lines_next(&description, &line);) {
    const Text kind = next_field(&line);
    if (text_is(kind, "missing")) {
      package.problem = next_field(&line);
      package.detail = next_field(&line);
    } else if (text_is(kind, "package")) {
      package.name = next_field(&line);
      package.folder = next_field(&line);
      package.members = read_members(&reader, &description);
    } else if (text_is(kind, "type")) {
      read_type(&reader, line, &description);
    }
  }
  return package;
}

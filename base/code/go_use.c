#include "base/code/go_use.h"

#include <ctype.h>

const char *go_form_name(GoForm form) {
  static const char *const names[GO_FORM_COUNT] = {"call", "read", "write", "make"};
  return names[form];
}

Text extern_target(Arena *arena, const Extern *use) {
  const Text owner = text_format(arena, "%.*s.%.*s", TEXT_ARGUMENTS(use->go.path), TEXT_ARGUMENTS(use->go.name));
  if (use->form == GO_FORM_MAKE || use->members.count == 0)
    return owner;
  return text_format(arena, "%s.%.*s", owner.bytes, TEXT_ARGUMENTS(use->members.items[0]));
}

bool extern_is_operation(const Extern *use) {
  return use->form == GO_FORM_CALL && use->members.count == 0 && text_is(use->go.path, GO_BUILTIN_PATH);
}

Text extern_type_text(Arena *arena, const ExternType *type) {
  if (type->literal.length > 0)
    return type->literal;
  return text_format(arena, "%s%.*s.%.*s", type->pointer ? "*" : "", TEXT_ARGUMENTS(type->go.path),
                     TEXT_ARGUMENTS(type->go.name));
}

Text extern_type_linked_path(const ExternType *type) {
  const Text ending = TEXT("._");
  return text_ends_with(type->literal, ending) ? text_slice(type->literal, 0, type->literal.length - ending.length)
                                               : TEXT("");
}

GoNames extern_type_names(Arena *arena, const ExternType *type) {
  GoNames names = {0};
  if (type->literal.length == 0)
    ARRAY_PUSH(arena, &names, type->go);
  GoName name;
  for (Text rest = type->literal, piece; go_text_next(&rest, &piece, &name);)
    if (name.path.length > 0)
      ARRAY_PUSH(arena, &names, name);
  return names;
}

// Go's identifiers may hold any Unicode letter.
static bool is_name_byte(char byte) {
  return (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte) || byte == '_';
}

static bool is_path_byte(char byte) {
  return is_name_byte(byte) || (byte != '\0' && strchr("./-+~", byte) != NULL);
}

// Elements with slashes between them. Each starts with an ASCII word byte, and none ends in a dot.
bool go_is_import_path(Text path) {
  char previous = '/';
  for (size_t i = 0; i < path.length; previous = path.bytes[i++]) {
    const char byte = path.bytes[i];
    const bool may_follow =
        previous == '/' ? is_name_byte(byte) : is_path_byte(byte) && (byte != '/' || previous != '.');
    if (!may_follow || (unsigned char)byte >= 0x80)
      return false;
  }
  return previous != '/' && previous != '.';
}

bool go_text_next(Text *rest, Text *piece, GoName *name) {
  if (rest->length == 0)
    return false;
  size_t end = 1;
  size_t last_dot = 0;
  for (; is_name_byte(rest->bytes[0]) && end < rest->length && is_path_byte(rest->bytes[end]); end++)
    if (rest->bytes[end] == '.')
      last_dot = end;
  *piece = text_slice(*rest, 0, end);
  *name = (GoName){text_slice(*rest, 0, last_dot), text_slice(*rest, last_dot > 0 ? last_dot + 1 : 0, end)};
  *rest = text_slice(*rest, end, rest->length);
  return true;
}

#include "backend/go/foreign.h"

#include <inttypes.h>

bool go_foreign_runs_go(const Extern *use) {
  if (!extern_is_operation(use))
    return use->form == GO_FORM_CALL;
  return text_is_among(use->go.name, "message wrap errorAs send receive invoke");
}

// These packages write only to what they are given, and flushing before each call would slow a loop that prints.
static const char ONLY_COMPUTE[] =
    "bytes encoding/base64 encoding/binary encoding/hex errors html math math/big math/bits "
    "math/cmplx math/rand net/netip net/url path regexp sort strconv strings sync/atomic "
    "unicode unicode/utf16 unicode/utf8";

bool go_foreign_may_print(const Program *program, uint32_t index) {
  const Extern *use = &program->externs.items[index];
  bool is_given_handle = false;
  for (uint32_t i = use->members.count > 0; i < use->parameters.count; i++)
    is_given_handle |= program->types.items[use->parameters.items[i]].kind == GROUND_EXTERN;
  return go_foreign_runs_go(use) && (is_given_handle || !text_is_among(use->go.path, ONLY_COMPUTE));
}

// A handle may hold a callback, and so may data. A Vec is judged by its elements.
bool go_foreign_may_reenter(const Program *program, uint32_t index) {
  const Extern *use = &program->externs.items[index];
  bool may_be_given_handle = false;
  for (uint32_t i = 0; i < use->parameters.count; i++) {
    const GroundType *type = &program->types.items[use->parameters.items[i]];
    const GroundKind kind = type->kind == GROUND_VEC ? program->types.items[type->children.items[0]].kind : type->kind;
    may_be_given_handle |= kind > GROUND_UNIT && type->kind != GROUND_ARROW;
  }
  return go_foreign_runs_go(use) && (may_be_given_handle || !text_is_among(use->go.path, ONLY_COMPUTE));
}

static const GoType *type_at(const GoFile *file, uint32_t go_type) {
  return signatures_type(file->signatures, go_type);
}

// A call and the making of a Result or a checked Text are together too much for Go to inline, but each alone is not.
static bool needs_finisher(const GoFile *file, uint32_t index) {
  const Program *program = file->module->program;
  const Extern *use = &program->externs.items[index];
  const GroundKind result = program->types.items[use->result].kind;
  bool needs = !use->in_turn && !extern_is_operation(use) && (result == GROUND_TEXT || result == GROUND_DATA);
  for (uint32_t i = 0; i < use->parameters.count; i++)
    needs &= program->types.items[use->parameters.items[i]].kind != GROUND_VEC;
  const GoType *function = type_at(file, file->signatures->externs.items[index].function);
  return needs && go_index_spells_all(file->signatures->index, function->results);
}

GoCall go_extern(GoFile *file, uint32_t index, Place place) {
  const uint32_t key[] = {index, place.file, place.line, place.column};
  const uint32_t number = table_intern(&file->call_keys, table_key(key, sizeof key / sizeof *key));
  if (number == file->calls.count) {
    Buffer where = {.arena = file->arena};
    go_add_place(file, &where, place);
    Buffer stem = {.arena = file->arena};
    go_add_word(&stem, file->module->program->externs.items[index].name, "extern");
    buffer_format(&stem, "_%016" PRIx64 "_x", text_hash(buffer_text(&where)));
    const Text wrapper = text_format(file->arena, "%s%" PRIu32, buffer_text(&stem).bytes, 2 * number);
    const Text finisher = needs_finisher(file, index)
                              ? text_format(file->arena, "%s%" PRIu32, buffer_text(&stem).bytes, 2 * number + 1)
                              : TEXT("");
    ARRAY_PUSH(file->arena, &file->calls, (GoCall){index, place, wrapper, finisher, buffer_text(&stem)});
  }
  return file->calls.items[number];
}

const char *go_foreign_signature(GoFile *file, const GoType *function, const Text *names) {
  Buffer parameters = {.arena = file->arena};
  for (uint32_t i = 0; i < function->parts.count; i++) {
    const bool dots = function->variadic && i + 1 == function->parts.count;
    const char *type = go_foreign_type(file, go_use_parameter(file->signatures->index, function, i, false));
    buffer_format_item(&parameters, "%s%s%s%s", names != NULL ? names[i].bytes : "", names != NULL ? " " : "",
                       dots ? "..." : "", type);
  }
  Buffer results = {.arena = file->arena};
  const uint32_t count = function->results.count;
  for (uint32_t i = 0; i < count; i++)
    buffer_format_item(&results, "%s", go_foreign_type(file, function->results.items[i]));
  return text_format(file->arena, "(%s)%s%s%s%s", buffer_text(&parameters).bytes, count > 0 ? " " : "",
                     count > 1 ? "(" : "", buffer_text(&results).bytes, count > 1 ? ")" : "")
      .bytes;
}

// A struct or an interface without a name takes several lines, so it is written once, under an alias.
static const char *declare_alias(GoFile *file, uint32_t go_type) {
  const GoType *type = type_at(file, go_type);
  const uint32_t count = file->literal_types.keys.count;
  const uint32_t number = table_intern(&file->literal_types, type->key);
  const char *name = text_format(file->arena, "literal_l%" PRIu32, number).bytes;
  if (number < count)
    return name;
  Texts lines = {0};
  for (uint32_t i = 0; i < type->members.count; i++) {
    const GoMember *member = &type->members.items[i];
    const char *rest = type->kind == GO_STRUCT
                           ? text_format(file->arena, " %s", go_foreign_type(file, member->type)).bytes
                           : go_foreign_signature(file, type_at(file, member->type), NULL);
    ARRAY_PUSH(file->arena, &lines, text_format(file->arena, "%.*s%s", TEXT_ARGUMENTS(member->name), rest));
  }
  if (type->kind == GO_STRUCT) {
    go_declare_struct(&file->types, text_format(file->arena, "%s =", name).bytes, lines);
    return name;
  }
  buffer_format(&file->types, "\ntype %s = interface {\n", name);
  for (uint32_t i = 0; i < lines.count; i++)
    buffer_format(&file->types, "\t%s\n", lines.items[i].bytes);
  buffer_add_string(&file->types, "}\n");
  return name;
}

static const char *channel(GoFile *file, const GoType *type) {
  const char *element = go_foreign_type(file, type->parts.items[0]);
  if (type->sends && type->receives)
    return text_format(file->arena, *element == '<' ? "chan (%s)" : "chan %s", element).bytes;
  return text_format(file->arena, "%s %s", type->sends ? "chan<-" : "<-chan", element).bytes;
}

const char *go_foreign_literal(GoFile *file, uint32_t go_type) {
  const GoType *type = type_at(file, go_type);
  const uint32_t *parts = type->parts.items;
  switch (type->kind) {
  case GO_ANY: return "interface{}";
  case GO_SLICE: return text_format(file->arena, "[]%s", go_foreign_type(file, parts[0])).bytes;
  case GO_ARRAY:
    return text_format(file->arena, "[%" PRIu64 "]%s", type->length, go_foreign_type(file, parts[0])).bytes;
  case GO_POINTER: return text_format(file->arena, "*%s", go_foreign_type(file, parts[0])).bytes;
  case GO_FUNCTION: return text_format(file->arena, "func%s", go_foreign_signature(file, type, NULL)).bytes;
  case GO_CHANNEL: return channel(file, type);
  case GO_MAP: {
    const char *key = go_foreign_type(file, parts[0]);
    return text_format(file->arena, "map[%s]%s", key, go_foreign_type(file, parts[1])).bytes;
  }
  default: return type->members.count == 0 ? "struct{}" : declare_alias(file, go_type);
  }
}

const char *go_foreign_type(GoFile *file, uint32_t go_type) {
  const GoType *type = type_at(file, go_type);
  if (!type->named && !go_type_is_scalar(type) && type->kind != GO_OTHER)
    return go_foreign_literal(file, go_type);
  Buffer out = {.arena = file->arena};
  GoName name;
  for (Text rest = type->spelling, piece; go_text_next(&rest, &piece, &name);)
    buffer_add(&out, name.path.length > 0 ? text_of(go_foreign(file, name)) : piece);
  return buffer_text(&out).bytes;
}

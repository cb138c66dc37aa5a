// The fields are taken apart down to their leaves, and each leaf gets the next integer or pointer member. So
// `Err(Text)` is `{tag, f0: the text's length, f2: its bytes}` where f0 and f1 are integers.
#include "backend/go/packing.h"

#include "backend/go/values.h"

#include <inttypes.h>

typedef struct {
  GoFile *file;
  Buffer text;
  uint32_t next_integer, next_pointer; // Members.
} Packer;

static Packer start_packer(GoFile *file, uint32_t type) {
  const Members members = module_type(file->module, type)->constructors.items[0].members;
  Packer packer = {.file = file, .text = {.arena = file->arena}};
  while (packer.next_pointer < members.count && members.items[packer.next_pointer].type == file->module->types.integer)
    packer.next_pointer++;
  return packer;
}

static void pack_leaf(Packer *packer, uint32_t *member, const char *before, const char *value, const char *after) {
  buffer_format(&packer->text, ", f%" PRIu32 ": %s%s%s", (*member)++, before, value, after);
}

static void pack(Packer *packer, uint32_t number, const char *value) {
  const Type *type = module_type(packer->file->module, number);
  uint32_t *integer = &packer->next_integer, *pointer = &packer->next_pointer;
  if (type->shape == SHAPE_TEXT) {
    pack_leaf(packer, integer, "int64(len(", value, "))");
    pack_leaf(packer, pointer, "textPointer(", value, ")");
  } else if (type_is_pointer(type)) {
    pack_leaf(packer, pointer, "unsafe.Pointer(", value, ")");
  } else if (type->shape == SHAPE_FLOAT) {
    pack_leaf(packer, integer, "int64(math.Float64bits(", value, "))");
  } else if (type_is_by_value(type)) {
    if (type_has_tag(type))
      pack_leaf(packer, integer, "int64(", value, ".tag)");
    for (uint32_t i = 0; i < type->constructors.items[0].members.count; i++) {
      Buffer member = {.arena = packer->file->arena};
      buffer_format(&member, "%s.", value);
      go_add_member(&member, type, 0, i);
      pack(packer, type->constructors.items[0].members.items[i].type, buffer_text(&member).bytes);
    }
  } else if (type->shape != SHAPE_UNIT) {
    pack_leaf(packer, integer, type->shape == SHAPE_BOOL ? "boolBit(" : "int64(", value, ")");
  }
}

static void unpack(Packer *packer, uint32_t number) {
  const Type *type = module_type(packer->file->module, number);
  const char *name = go_type(packer->file, number);
  Buffer *out = &packer->text;
  if (type->shape == SHAPE_TEXT) {
    buffer_format(out, "textAt(value.f%" PRIu32 ", value.f%" PRIu32 ")", packer->next_pointer++,
                  packer->next_integer++);
  } else if (type_is_pointer(type)) {
    buffer_format(out, "(%s)(value.f%" PRIu32 ")", name, packer->next_pointer++);
  } else if (type->shape == SHAPE_FLOAT) {
    buffer_format(out, "math.Float64frombits(uint64(value.f%" PRIu32 "))", packer->next_integer++);
  } else if (type->shape == SHAPE_BOOL) {
    buffer_format(out, "value.f%" PRIu32 " != 0", packer->next_integer++);
  } else if (type_is_by_value(type)) {
    buffer_format(out, "%s{", name);
    if (type_has_tag(type))
      buffer_format(out, "tag: %s(value.f%" PRIu32 ")", go_tag_type(type), packer->next_integer++);
    for (uint32_t i = 0; i < type->constructors.items[0].members.count; i++) {
      go_add_key(out, type, 0, i);
      unpack(packer, type->constructors.items[0].members.items[i].type);
    }
    buffer_add_byte(out, '}');
  } else if (type->shape != SHAPE_UNIT) {
    buffer_format(out, "%s(value.f%" PRIu32 ")", name, packer->next_integer++);
  }
}

const char *go_packer(GoFile *file, uint32_t type, uint32_t constructor) {
  const char *tag = go_tag(file, type, constructor), *whole = go_type(file, type);
  const Text name = text_format(file->arena, "%spack", tag);
  if (!go_first_mention(file, name))
    return name.bytes;
  const Numbers fields = module_type(file->module, type)->constructors.items[constructor].fields;
  Packer packer = start_packer(file, type);
  Buffer parameters = {.arena = file->arena};
  const uint32_t box = module_type(file->module, type)->constructors.items[constructor].box;
  Text *values = ARENA_NEW(file->arena, Text, fields.count);
  for (uint32_t i = 0; i < fields.count; i++) {
    values[i] = text_format(file->arena, "v%" PRIu32, i);
    if (fields.items[i] != file->module->types.unit)
      buffer_format_item(&parameters, "%s %s", values[i].bytes, go_type(file, fields.items[i]));
    if (box == NONE)
      pack(&packer, fields.items[i], values[i].bytes);
  }
  if (box != NONE) {
    Buffer boxed = {.arena = file->arena};
    go_add_construct(file, &boxed, box, 0, values);
    pack(&packer, box, buffer_text(&boxed).bytes);
  }
  runtime_use(&file->runtime, buffer_text(&packer.text));
  buffer_format(&file->types, "\nfunc %s(%s) %s {\n\treturn %s{tag: %s%s}\n}\n", name.bytes,
                buffer_text(&parameters).bytes, whole, whole, tag, buffer_text(&packer.text).bytes);
  return name.bytes;
}

const char *go_unpacker(GoFile *file, uint32_t type, uint32_t constructor, uint32_t field) {
  const Text name = text_format(file->arena, "%sget%" PRIu32, go_tag(file, type, constructor), field);
  if (!go_first_mention(file, name))
    return name.bytes;
  const Numbers fields = constructor_held(&module_type(file->module, type)->constructors.items[constructor]);
  Packer packer = start_packer(file, type);
  for (uint32_t i = 0; i <= field; i++) { // The earlier fields only pass their members.
    packer.text.length = 0;
    unpack(&packer, fields.items[i]);
  }
  runtime_use(&file->runtime, buffer_text(&packer.text));
  const char *whole = go_type(file, type), *result = go_type(file, fields.items[field]);
  buffer_format(&file->types, "\nfunc %s(value %s) %s {\n\treturn %s\n}\n", name.bytes, whole, result,
                buffer_text(&packer.text).bytes);
  return name.bytes;
}

#include "backend/go/values.h"

#include "backend/go/packing.h"

#include <inttypes.h>

void go_add_zero(GoFile *file, Buffer *out, uint32_t type) {
  const Type *about = module_type(file->module, type);
  switch (about->shape) {
  case SHAPE_INT:
  case SHAPE_FLOAT:
  case SHAPE_CHAR:
  case SHAPE_BYTE:
  case SHAPE_ENUM: buffer_add_byte(out, '0'); break;
  case SHAPE_TEXT: buffer_add_string(out, "\"\""); break;
  case SHAPE_BOOL: buffer_add_string(out, "false"); break;
  case SHAPE_EXTERN: buffer_format(out, "*new(%s)", go_type(file, type)); break;
  default:
    if (about->shape == SHAPE_UNIT || about->shape == SHAPE_STRUCT || about->shape == SHAPE_UNION ||
        (about->shape == SHAPE_FUNCTION && !go_has_one_arity(about)))
      buffer_format(out, "%s{}", go_type(file, type));
    else
      buffer_add_string(out, "nil");
  }
}

// The fields of a wide constructor, which must be constant, since this changes their order.
static void add_arrays(GoFile *file, Buffer *out, const Type *type, uint32_t constructor, const Text *fields) {
  const Constructor *about = &type->constructors.items[constructor];
  Buffer *arrays = ARENA_NEW(file->arena, Buffer, about->members.count);
  for (uint32_t i = 0; i < about->fields.count; i++) {
    if (about->positions[i].member == NONE || fields[i].length == 0)
      continue;
    Buffer *array = &arrays[about->positions[i].member];
    array->arena = file->arena;
    buffer_format_item(array, "%" PRIu32 ": %.*s", about->positions[i].element, TEXT_ARGUMENTS(fields[i]));
  }
  for (uint32_t i = 0; i < about->members.count; i++) {
    if (arrays[i].length == 0)
      continue;
    go_add_key(out, type, constructor, i);
    buffer_format(out, "[%" PRIu32 "]%s{%s}", about->members.items[i].length,
                  go_type(file, about->members.items[i].type), buffer_text(&arrays[i]).bytes);
  }
}

void go_add_cell(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, const Text *fields) {
  const Type *about = module_type(file->module, type);
  const Constructor *made = &about->constructors.items[constructor];
  buffer_add_string(out, go_cell_type(file, type, constructor));
  buffer_add_byte(out, '{');
  if (type_has_tag(about))
    buffer_format(out, "tag: %s", go_tag(file, type, constructor));
  if (made->box != NONE) {
    go_add_key(out, about, constructor, made->positions[0].member);
    go_add_construct(file, out, made->box, 0, fields);
  } else if (made->members.count > 0 && made->members.items[0].length > 0) {
    add_arrays(file, out, about, constructor, fields);
  } else {
    for (uint32_t i = 0; i < made->fields.count; i++) {
      if (made->positions[i].member != NONE && fields[i].length > 0) {
        go_add_key(out, about, constructor, made->positions[i].member);
        buffer_add(out, fields[i]);
      }
    }
  }
  buffer_add_byte(out, '}');
}

// A bare constructor of a tagged type points to a tag that all its values share.
static void add_shared_tag(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor) {
  const char *tag = go_tag(file, type, constructor);
  const Text name = text_format(file->arena, "%sv", tag);
  if (go_first_mention(file, name))
    buffer_format(&file->types, "\nvar %s = %s{tag: %s}\n", name.bytes, go_type(file, type) + 1, tag);
  buffer_format(out, "&%s", name.bytes);
}

static void add_packed(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, const Text *fields) {
  const Numbers types = module_type(file->module, type)->constructors.items[constructor].fields;
  const char *separator = "";
  buffer_format(out, "%s(", go_packer(file, type, constructor));
  for (uint32_t i = 0; i < types.count; i++) {
    if (types.items[i] == file->module->types.unit)
      continue;
    buffer_add_string(out, separator);
    buffer_add(out, fields[i]);
    if (fields[i].length == 0)
      go_add_zero(file, out, types.items[i]);
    separator = ", ";
  }
  buffer_add_byte(out, ')');
}

void go_add_construct(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, const Text *fields) {
  const Type *about = module_type(file->module, type);
  const bool is_bare = about->constructors.items[constructor].fields.count == 0;
  if (about->shape == SHAPE_BOOL || about->shape == SHAPE_ENUM) {
    go_add_label(file, out, type, constructor);
  } else if (is_bare && (about->shape == SHAPE_UNIT || about->shape == SHAPE_POINTER)) {
    go_add_zero(file, out, type);
  } else if (about->is_packed && !is_bare) {
    add_packed(file, out, type, constructor, fields);
  } else if (about->shape != SHAPE_TAGGED) {
    buffer_add_string(out, about->shape == SHAPE_POINTER ? "&" : "");
    go_add_cell(file, out, type, constructor, fields);
  } else if (is_bare) {
    add_shared_tag(file, out, type, constructor);
  } else {
    Buffer cell = {.arena = file->arena};
    buffer_add_byte(&cell, '&');
    go_add_cell(file, &cell, type, constructor, fields);
    go_add_tagged(file, out, type, constructor, buffer_text(&cell));
  }
}

void go_add_tagged(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, Text cell) {
  if (file->module->options.is_plain) {
    buffer_format(out, "&%s{tag: %s, cell: %.*s}", go_type(file, type) + 1, go_tag(file, type, constructor),
                  TEXT_ARGUMENTS(cell));
    return;
  }
  runtime_use(&file->runtime, TEXT("unsafe."));
  buffer_format(out, "(%s)(unsafe.Pointer(%.*s))", go_type(file, type), TEXT_ARGUMENTS(cell));
}

void go_add_view(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, Text value) {
  if (module_type(file->module, type)->shape != SHAPE_TAGGED) {
    buffer_add(out, value);
  } else if (file->module->options.is_plain) {
    buffer_format(out, "%.*s.cell.(*%s)", TEXT_ARGUMENTS(value), go_cell_type(file, type, constructor));
  } else {
    runtime_use(&file->runtime, TEXT("unsafe."));
    buffer_format(out, "(*%s)(unsafe.Pointer(%.*s))", go_cell_type(file, type, constructor), TEXT_ARGUMENTS(value));
  }
}

void go_add_field(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, uint32_t field, Text value) {
  const Type *about = module_type(file->module, type);
  const Position position = about->constructors.items[constructor].positions[field];
  const uint32_t box = about->constructors.items[constructor].box;
  if (about->is_packed) {
    buffer_format(out, "%s(%.*s)", go_unpacker(file, type, constructor, box != NONE ? 0 : field),
                  TEXT_ARGUMENTS(value));
  } else {
    go_add_view(file, out, type, constructor, value);
    buffer_add_byte(out, '.');
    go_add_member(out, about, constructor, position.member);
  }
  if (box != NONE)
    go_add_field(file, out, box, 0, field, TEXT(""));
  else if (position.element != NONE)
    buffer_format(out, "[%" PRIu32 "]", position.element);
}

// Whether the constructor is told by a pointer being nil.
static bool is_told_by_nil(const Type *type) {
  return type->shape == SHAPE_POINTER || (type->shape == SHAPE_UNION && !type_has_tag(type));
}

// The tag, or the pointer that stands for it.
static void add_discriminant(const GoFile *file, Buffer *out, uint32_t type, Text value) {
  const Type *about = module_type(file->module, type);
  buffer_add(out, value);
  if (type_has_tag(about)) {
    buffer_add_string(out, ".tag");
    return;
  }
  for (; type_is_by_value(about);
       about = module_type(file->module, about->constructors.items[0].members.items[about->witness].type)) {
    buffer_add_byte(out, '.');
    go_add_member(out, about, 0, about->witness);
  }
}

void go_add_subject(const GoFile *file, Buffer *out, uint32_t type, Text value) {
  add_discriminant(file, out, type, value);
  if (is_told_by_nil(module_type(file->module, type)))
    buffer_add_string(out, " != nil");
}

static bool is_true(const Type *type, uint32_t constructor) {
  if (type->shape == SHAPE_UNION)
    return constructor == type->witnessed;
  return type->shape == SHAPE_BOOL ? constructor == 1 : type->constructors.items[constructor].fields.count > 0;
}

void go_add_label(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor) {
  const Type *about = module_type(file->module, type);
  if (about->shape == SHAPE_BOOL || is_told_by_nil(about))
    buffer_add_string(out, is_true(about, constructor) ? "true" : "false");
  else
    buffer_add_string(out, go_tag(file, type, constructor));
}

void go_add_test(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, bool is_wanted, Text value) {
  const Type *about = module_type(file->module, type);
  if (about->shape == SHAPE_BOOL) {
    buffer_add_string(out, is_true(about, constructor) == is_wanted ? "" : "!");
    buffer_add(out, value);
    return;
  }
  add_discriminant(file, out, type, value);
  if (is_told_by_nil(about)) {
    buffer_add_string(out, is_true(about, constructor) == is_wanted ? " != nil" : " == nil");
  } else {
    buffer_add_string(out, is_wanted ? " == " : " != ");
    go_add_label(file, out, type, constructor);
  }
}

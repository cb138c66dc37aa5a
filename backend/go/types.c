// Spells and declares types. A type with parts gets a name, and is declared later from a list, so that nothing here
// recurses on a type and no spelling is long.
#include "backend/go/foreign.h"

#include <inttypes.h>

static const Type *type_of(const GoFile *file, uint32_t type) {
  return module_type(file->module, type);
}

static const char *make_name(GoFile *file, Text word, const char *fallback, uint32_t type, const char *suffix) {
  Buffer name = {.arena = file->arena};
  size_t start = word.length;
  while (start > 0 && word.bytes[start - 1] != '.')
    start--;
  go_add_word(&name, text_slice(word, start, word.length), fallback);
  buffer_format(&name, "_t%" PRIu32 "%s", type, suffix);
  return buffer_text(&name).bytes;
}

static const char *constructor_name(GoFile *file, uint32_t type, uint32_t constructor, char letter) {
  const Text suffix = text_format(file->arena, "%c%" PRIu32, letter, constructor);
  return make_name(file, type_of(file, type)->names->constructors.items[constructor].name, "case", type, suffix.bytes);
}

static bool is_container(Shape shape) {
  return shape == SHAPE_VEC || shape == SHAPE_REF || shape == SHAPE_SLICE;
}

static const char *spell_container(GoFile *file, const Type *type) {
  const char *prefix = type->shape == SHAPE_VEC ? "*[]" : type->shape == SHAPE_REF ? "*" : "[]";
  return text_format(file->arena, "%s%s", prefix, go_type(file, type->element)).bytes;
}

static bool is_deep_container(const GoFile *file, const Type *type) {
  for (int depth = 0; depth < 4; depth++, type = type_of(file, type->element))
    if (!is_container(type->shape))
      return false;
  return true;
}

static const char *name_extern_type(GoFile *file, uint32_t number) {
  const ExternType *foreign = &file->module->program->extern_types.items[type_of(file, number)->element];
  ARRAY_PUSH(file->arena, &file->undeclared, number);
  return make_name(file, foreign->name, "extern", number, "");
}

static const char *spell(GoFile *file, uint32_t number) {
  const Type *type = type_of(file, number);
  switch (type->shape) {
  case SHAPE_INT: return "int64";
  case SHAPE_FLOAT: return "float64";
  case SHAPE_CHAR: return "rune";
  case SHAPE_BYTE: return "byte";
  case SHAPE_TEXT: return "string";
  case SHAPE_BOOL: return "bool";
  case SHAPE_UNIT: return "struct{}";
  case SHAPE_BUFFER: return "*[]byte";
  case SHAPE_EXTERN: return name_extern_type(file, number);
  case SHAPE_POOL: return text_format(file->arena, "[]%s", go_cell_type(file, type->element, type->result)).bytes;
  case SHAPE_ADDRESS: runtime_use(&file->runtime, TEXT("unsafe.")); return "unsafe.Pointer";
  case SHAPE_CHAN: runtime_use(&file->runtime, TEXT("channel")); return "*channel";
  case SHAPE_STAGE: runtime_use(&file->runtime, TEXT("stage")); return "*stage";
  default: break;
  }
  if (type->shape == SHAPE_FUNCTION && type->arities == 1)
    return go_type(file, file->module->types.stage);
  if (is_container(type->shape) && !is_deep_container(file, type))
    return spell_container(file, type);
  ARRAY_PUSH(file->arena, &file->undeclared, number);
  const char *fallback = type->shape == SHAPE_FUNCTION ? "function" : is_container(type->shape) ? "nested" : "tuple";
  const char *name = make_name(file, type->names != NULL ? type->names->name : TEXT(""), fallback, number, "");
  return type_is_boxed(type) ? text_format(file->arena, "*%s", name).bytes : name;
}

const char *go_type(GoFile *file, uint32_t type) {
  while (file->type_spellings.count <= type)
    ARRAY_PUSH(file->arena, &file->type_spellings, (Text){0});
  if (file->type_spellings.items[type].bytes == NULL) {
    const Text spelling = text_of(spell(file, type));
    file->type_spellings.items[type] = spelling;
  }
  return file->type_spellings.items[type].bytes;
}

void go_add_result(GoFile *file, Buffer *out, uint32_t type) {
  if (type != file->module->types.unit) {
    buffer_add_byte(out, ' ');
    buffer_add_string(out, go_type(file, type));
  }
}

void go_add_signature(GoFile *file, Buffer *out, uint32_t type, uint32_t arity) {
  const char *separator = "";
  const bool takes_depth = file->depths.takes_depth[depths_of_type(&file->depths, type)];
  buffer_add_string(out, "func(");
  for (uint32_t i = 0; i < arity; i++, type = type_of(file, type)->result) {
    if (type_of(file, type)->element != file->module->types.unit) {
      buffer_format(out, "%s%s", separator, go_type(file, type_of(file, type)->element));
      separator = ", ";
    }
  }
  if (takes_depth)
    buffer_format(out, "%sint", separator);
  buffer_add_byte(out, ')');
  go_add_result(file, out, type);
}

void go_add_arity_selector(Buffer *out, const Type *type, uint32_t arity) {
  if (!go_has_one_arity(type))
    buffer_format(out, ".takes%" PRIu32, arity);
}

void go_add_member(Buffer *out, const Type *type, uint32_t constructor, uint32_t member) {
  const Member *held = &type->constructors.items[constructor].members.items[member];
  const Texts labels = type->names != NULL ? type->names->constructors.items[constructor].labels : (Texts){0};
  if (type->shape != SHAPE_UNION && held->length == 0 && held->field < labels.count) {
    go_add_word(out, labels.items[held->field], "f");
    buffer_add_byte(out, '_');
  } else {
    buffer_add_byte(out, 'f');
  }
  buffer_add_number(out, member);
}

void go_add_key(Buffer *out, const Type *type, uint32_t constructor, uint32_t member) {
  if (out->bytes[out->length - 1] != '{')
    buffer_add_string(out, ", ");
  go_add_member(out, type, constructor, member);
  buffer_add_string(out, ": ");
}

static size_t name_length(Text line) {
  return (size_t)((const char *)memchr(line.bytes, ' ', line.length) - line.bytes);
}

void go_declare_struct(Buffer *out, const char *name, Texts lines) {
  size_t width = 0;
  for (uint32_t i = 0; i < lines.count; i++)
    width = name_length(lines.items[i]) > width ? name_length(lines.items[i]) : width;
  buffer_format(out, "\ntype %s struct {\n", name);
  for (uint32_t i = 0; i < lines.count; i++) {
    const Text line = lines.items[i];
    const size_t length = name_length(line);
    buffer_format(out, "\t%-*.*s%.*s\n", (int)width, (int)length, line.bytes,
                  TEXT_ARGUMENTS(text_slice(line, length, line.length)));
  }
  buffer_add_string(out, "}\n");
}

const char *go_tag_type(const Type *type) {
  return type->constructors.count <= 256 ? "uint8" : "uint32";
}

static bool is_short(const Type *type) {
  return type->shape == SHAPE_BOOL || type->shape == SHAPE_BYTE || type->shape == SHAPE_CHAR ||
         type->shape == SHAPE_ENUM;
}

// Go compiles an `==` for each struct that has one and that is more than plain bytes, though nothing here uses it. A
// member of no size can rule it out. But that counts towards the members of a struct that is to stay in registers, and
// aligns the struct as a pointer.
static bool should_be_incomparable(const GoFile *file, const Type *type, Members members) {
  bool has_word = false;
  for (uint32_t i = 0; i < members.count; i++) {
    const Type *member = type_of(file, members.items[i].type);
    has_word |= !is_short(member) && !type_is_by_value(member);
  }
  return has_word && (type_is_boxed(type) || type->words > REGISTER_WORDS);
}

// The short members come first, where they share a word with the tag. `constructor` may be NONE, for the tag alone.
static void declare_cell(GoFile *file, const char *name, const Type *type, uint32_t constructor) {
  Texts lines = {0};
  const Members members = constructor == NONE ? (Members){0} : type->constructors.items[constructor].members;
  if (should_be_incomparable(file, type, members))
    ARRAY_PUSH(file->arena, &lines, TEXT("_ [0]func()"));
  if (type_has_tag(type))
    ARRAY_PUSH(file->arena, &lines, text_format(file->arena, "tag %s", go_tag_type(type)));
  if (constructor == NONE && file->module->options.is_plain)
    ARRAY_PUSH(file->arena, &lines, TEXT("cell any"));
  for (uint32_t round = 0; round < 2; round++) {
    for (uint32_t i = 0; i < members.count; i++) {
      if (is_short(type_of(file, members.items[i].type)) != (round == 0))
        continue;
      Buffer line = {.arena = file->arena};
      go_add_member(&line, type, constructor, i);
      buffer_add_byte(&line, ' ');
      if (members.items[i].length > 0)
        buffer_format(&line, "[%" PRIu32 "]", members.items[i].length);
      buffer_add_string(&line, go_type(file, members.items[i].type));
      ARRAY_PUSH(file->arena, &lines, buffer_text(&line));
    }
  }
  go_declare_struct(&file->types, name, lines);
}

const char *go_cell_type(GoFile *file, uint32_t type, uint32_t constructor) {
  const Type *about = type_of(file, type);
  if (about->shape != SHAPE_TAGGED)
    return go_type(file, type) + type_is_boxed(about);
  const char *name = constructor_name(file, type, constructor, 'c');
  if (go_first_mention(file, text_of(name)))
    declare_cell(file, name, about, constructor);
  return name;
}

const char *go_tag(GoFile *file, uint32_t type, uint32_t constructor) {
  const char *name = constructor_name(file, type, constructor, 'k');
  if (go_first_mention(file, text_of(name))) {
    const Type *about = type_of(file, type);
    const char *declared = about->shape == SHAPE_ENUM ? go_type(file, type) : go_tag_type(about);
    buffer_format(&file->types, "\nconst %s %s = %" PRIu32 "\n", name, declared, constructor);
  }
  return name;
}

static void declare_function(GoFile *file, const char *name, uint32_t number) {
  const Type *type = type_of(file, number);
  Texts lines = {0};
  for (uint32_t arity = 0; arity <= WIDE; arity++) {
    if ((type->arities >> arity & 1) == 0)
      continue;
    Buffer line = {.arena = file->arena};
    if (!go_has_one_arity(type))
      buffer_format(&line, "takes%" PRIu32 " ", arity);
    if (arity == 0)
      buffer_add_string(&line, go_type(file, file->module->types.stage));
    else
      go_add_signature(file, &line, number, arity);
    ARRAY_PUSH(file->arena, &lines, buffer_text(&line));
  }
  if (lines.count > 1)
    go_declare_struct(&file->types, name, lines);
  else
    buffer_format(&file->types, "\ntype %s %s\n", name, lines.count == 0 ? "*struct{}" : lines.items[0].bytes);
}

void go_declare_types(GoFile *file) {
  for (uint32_t i = 0; i < file->undeclared.count; i++) {
    const uint32_t number = file->undeclared.items[i];
    const Type *type = type_of(file, number);
    const char *name = go_type(file, number) + type_is_boxed(type);
    if (type->shape == SHAPE_FUNCTION)
      declare_function(file, name, number);
    else if (type->shape == SHAPE_EXTERN)
      buffer_format(&file->types, "\ntype %s = %s\n", name,
                    go_foreign_type(file, file->signatures->extern_types.items[type->element]));
    else if (type->shape == SHAPE_ENUM || is_container(type->shape))
      buffer_format(&file->types, "\ntype %s %s\n", name,
                    type->shape == SHAPE_ENUM ? go_tag_type(type) : spell_container(file, type));
    else if (type->shape == SHAPE_TAGGED)
      declare_cell(file, name, type, NONE);
    else
      declare_cell(file, name, type, type->constructors.items[0].fields.count == 0);
  }
  file->undeclared.count = 0;
}

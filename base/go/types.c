#include "base/go/types.h"

#include "base/buffer.h"

// How deep a type that `go_index_read` puts together may be.
enum { READING_DEPTH = 100 };

// ---- Adding types

// `byte` and `rune` stay in keys, since they decide whether a program sees a Byte, a Char or an Int.
static uint32_t identity_of(GoIndex *index, Text key) {
  Buffer plain = {.arena = index->arena};
  GoName name;
  for (Text piece; go_text_next(&key, &piece, &name);)
    buffer_add(&plain, text_is(piece, "byte") ? TEXT("uint8") : text_is(piece, "rune") ? TEXT("int32") : piece);
  return table_intern(&index->identities, buffer_text(&plain));
}

uint32_t go_index_reserve(GoIndex *index, Text key) {
  const uint32_t number = table_intern(&index->keys, key);
  if (number == index->types.count) {
    const uint32_t identity = identity_of(index, key);
    const GoType type = {.kind = GO_OTHER,
                         .key = index->keys.keys.items[number],
                         .identity = identity,
                         .underlying = identity,
                         .stand_in = GO_TYPE_ANY};
    ARRAY_PUSH(index->arena, &index->types, arena_copy(index->arena, &type, sizeof type));
  }
  return number;
}

void go_index_define(GoIndex *index, uint32_t number, GoType type, Text underlying) {
  GoType *known = index->types.items[number];
  type.key = known->key;
  type.identity = known->identity;
  type.named = underlying.length > 0;
  type.underlying = type.named ? identity_of(index, underlying) : type.identity;
  if (number == GO_TYPE_ERROR)
    type.kind = GO_ERROR;
  if (type.spelling.length > 0 && table_intern(&index->spellings, type.spelling) == index->spelt_types.count)
    ARRAY_PUSH(index->arena, &index->spelt_types, number);
  // Only some of the packages that mention a hidden type have an alias for it.
  if (known->spelling.length > 0)
    type.spelling = known->spelling;
  *known = type;
}

static Text text_of_type(const GoIndex *index, uint32_t number, bool spelt) {
  const GoType *type = go_index_type(index, number);
  return spelt ? type->spelling : type->key;
}

static void add_list(const GoIndex *index, Buffer *out, Numbers types, bool variadic, bool spelt) {
  for (uint32_t i = 0; i < types.count; i++) {
    const bool dots = variadic && i + 1 == types.count;
    buffer_add_string(out, i > 0 ? ", " : "");
    buffer_add_string(out, dots ? "..." : "");
    buffer_add(
        out, text_of_type(index, dots ? go_index_type(index, types.items[i])->parts.items[0] : types.items[i], spelt));
  }
}

// As the probe writes it.
static Text write_literal(const GoIndex *index, const GoType *type, bool spelt) {
  Buffer out = {.arena = index->arena};
  if (type->kind == GO_FUNCTION) {
    const uint32_t count = type->results.count;
    buffer_add_string(&out, "func(");
    add_list(index, &out, type->parts, type->variadic, spelt);
    buffer_add_string(&out, count == 0 ? ")" : count == 1 ? ") " : ") (");
    add_list(index, &out, type->results, false, spelt);
    buffer_add_string(&out, count > 1 ? ")" : "");
    return buffer_text(&out);
  }
  const Text element = text_of_type(index, type->parts.items[type->parts.count - 1], spelt);
  const bool is_two_way = type->sends && type->receives;
  if (type->kind == GO_MAP)
    buffer_format(&out, "map[%.*s]", TEXT_ARGUMENTS(text_of_type(index, type->parts.items[0], spelt)));
  else if (type->kind == GO_CHANNEL)
    buffer_add_string(&out, is_two_way ? "chan " : type->sends ? "chan<- " : "<-chan ");
  else
    buffer_add_string(&out, type->kind == GO_POINTER ? "*" : "[]");
  const bool needs_brackets = is_two_way && text_starts_with(element, TEXT("<-"));
  buffer_format(&out, "%s%.*s%s", needs_brackets ? "(" : "", TEXT_ARGUMENTS(element), needs_brackets ? ")" : "");
  return buffer_text(&out);
}

bool go_index_spells_all(const GoIndex *index, Numbers types) {
  for (uint32_t i = 0; i < types.count; i++)
    if (go_index_type(index, types.items[i])->spelling.length == 0)
      return false;
  return true;
}

static uint32_t add_literal(GoIndex *index, GoType type) {
  const uint32_t count = index->types.count;
  const uint32_t number = go_index_reserve(index, write_literal(index, &type, false));
  if (number < count)
    return number;
  if (go_index_spells_all(index, type.parts) && go_index_spells_all(index, type.results))
    type.spelling = write_literal(index, &type, true);
  type.stand_in = GO_TYPE_ANY;
  type.comparable = type.kind == GO_POINTER || type.kind == GO_CHANNEL;
  go_index_define(index, number, type, TEXT(""));
  return number;
}

uint32_t go_index_pointer(GoIndex *index, uint32_t element) {
  return add_literal(index, (GoType){.kind = GO_POINTER, .parts = numbers_filled(index->arena, 1, element)});
}

uint32_t go_index_slice(GoIndex *index, uint32_t element) {
  return add_literal(index, (GoType){.kind = GO_SLICE, .parts = numbers_filled(index->arena, 1, element)});
}

uint32_t go_index_channel(GoIndex *index, uint32_t element, bool sends, bool receives) {
  const Numbers parts = numbers_filled(index->arena, 1, element);
  return add_literal(index, (GoType){.kind = GO_CHANNEL, .sends = sends, .receives = receives, .parts = parts});
}

uint32_t go_index_map(GoIndex *index, uint32_t key, uint32_t value) {
  if (!go_index_type(index, key)->comparable)
    return NONE;
  return add_literal(index, (GoType){.kind = GO_MAP, .parts = numbers_copy(index->arena, (uint32_t[]){key, value}, 2)});
}

uint32_t go_index_function(GoIndex *index, Numbers parameters, Numbers results, bool variadic) {
  return add_literal(index,
                     (GoType){.kind = GO_FUNCTION, .variadic = variadic, .parts = parameters, .results = results});
}

GoIndex *go_index_new(Arena *arena) {
  static const struct {
    const char *name;
    GoKind kind;
  } predeclared[] = {
      [GO_TYPE_BOOL] = {"bool", GO_BOOL},
      [GO_TYPE_INT] = {"int", GO_INTEGER},
      [GO_TYPE_FLOAT64] = {"float64", GO_FLOAT},
      [GO_TYPE_STRING] = {"string", GO_STRING},
      [GO_TYPE_ANY] = {"any", GO_ANY},
      [GO_TYPE_ERROR] = {"error", GO_ERROR},
      {"byte", GO_BYTE},
      {"uint8", GO_BYTE},
      {"rune", GO_RUNE},
      {"int32", GO_RUNE},
      {"int8", GO_INTEGER},
      {"int16", GO_INTEGER},
      {"int64", GO_INTEGER},
      {"uint", GO_INTEGER},
      {"uint16", GO_INTEGER},
      {"uint32", GO_INTEGER},
      {"uint64", GO_INTEGER},
      {"uintptr", GO_INTEGER},
      {"float32", GO_FLOAT},
      {"complex128", GO_OTHER},
      {"struct{}", GO_STRUCT},
  };
  GoIndex *index = ARENA_NEW(arena, GoIndex, 1);
  *index = (GoIndex){
      .arena = arena, .keys = {.arena = arena}, .identities = {.arena = arena}, .spellings = {.arena = arena}};
  for (size_t i = 0; i < sizeof predeclared / sizeof *predeclared; i++) {
    const Text name = text_of(predeclared[i].name);
    const GoType type = {.kind = predeclared[i].kind, .spelling = name, .comparable = true};
    go_index_define(index, go_index_reserve(index, name), type,
                    i == GO_TYPE_ERROR ? TEXT("interface{Error() string}") : TEXT(""));
  }
  const uint32_t message = go_index_function(index, (Numbers){0}, numbers_filled(arena, 1, GO_TYPE_STRING), false);
  ARRAY_PUSH(arena, &index->types.items[GO_TYPE_ERROR]->members,
             (GoMember){GO_MEMBER_METHOD, TEXT("Error"), message, TEXT("func() string"), TEXT("")});
  return index;
}

// ---- Finding types

const GoPackage *go_index_package(GoIndex *index, Text file, Text path, Text wanted) {
  static const GoPackage malformed = {.problem = {"this is no Go import path", sizeof "this is no Go import path" - 1}};
  if (!go_is_import_path(path))
    return &malformed;
  return index->describe == NULL ? NULL : index->describe(index, file, path, wanted);
}

const GoMember *go_member_find(GoMembers members, Text name) {
  for (uint32_t i = 0; i < members.count; i++)
    if (text_equal(members.items[i].name, name))
      return &members.items[i];
  return NULL;
}

static bool take(Text *text, const char *prefix) {
  const bool found = text_starts_with(*text, text_of(prefix));
  if (found)
    *text = text_slice(*text, strlen(prefix), text->length);
  return found;
}

// The position of the `]` that closes a bracket before the text, or its length.
static size_t closing_bracket(Text text) {
  size_t position = 0;
  for (uint32_t open = 1; position < text.length; position++) {
    open += text.bytes[position] == '[';
    open -= text.bytes[position] == ']';
    if (open == 0)
      break;
  }
  return position;
}

static uint32_t read_type(GoIndex *index, Text file, Text text, uint32_t depth);

static uint32_t read_map(GoIndex *index, Text file, Text text, uint32_t depth) {
  const size_t end = closing_bracket(text);
  if (end == text.length)
    return NONE;
  const uint32_t key = read_type(index, file, text_slice(text, 0, end), depth);
  const uint32_t value = read_type(index, file, text_slice(text, end + 1, text.length), depth);
  return key == NONE || value == NONE ? NONE : go_index_map(index, key, value);
}

static uint32_t read_name(GoIndex *index, Text file, GoName name) {
  const GoPackage *package = go_index_package(index, file, name.path, name.name);
  const GoMember *member = package == NULL ? NULL : go_member_find(package->members, name.name);
  return member != NULL && member->kind == GO_MEMBER_TYPE ? member->type : NONE;
}

static uint32_t read_type(GoIndex *index, Text file, Text text, uint32_t depth) {
  const uint32_t spelt = table_find(&index->spellings, text);
  if (spelt != NONE)
    return index->spelt_types.items[spelt];
  if (depth > READING_DEPTH)
    return NONE;
  if (take(&text, "map["))
    return read_map(index, file, text, depth + 1);
  const bool is_pointer = take(&text, "*");
  const bool is_slice = !is_pointer && take(&text, "[]");
  const bool only_sends = !is_pointer && !is_slice && take(&text, "chan<- ");
  const bool only_receives = !is_pointer && !is_slice && !only_sends && take(&text, "<-chan ");
  if (is_pointer || is_slice || only_sends || only_receives || take(&text, "chan ")) {
    const uint32_t element = read_type(index, file, text, depth + 1);
    return element == NONE ? NONE
           : is_pointer    ? go_index_pointer(index, element)
           : is_slice      ? go_index_slice(index, element)
                           : go_index_channel(index, element, !only_receives, !only_sends);
  }
  Text piece;
  GoName name;
  const bool is_name = go_text_next(&text, &piece, &name) && text.length == 0 && name.path.length > 0;
  return is_name ? read_name(index, file, name) : NONE;
}

uint32_t go_index_read(GoIndex *index, Text file, Text text) {
  return read_type(index, file, text, 0);
}

uint32_t go_index_held(GoIndex *index, uint32_t type) {
  const GoType *given = go_index_type(index, type);
  if (given->spelling.length == 0)
    return given->stand_in;
  return given->by_pointer ? go_index_pointer(index, type) : type;
}

GoMembers go_index_members(const GoIndex *index, uint32_t type) {
  const GoType *owner = go_index_type(index, type);
  GoMembers members = {owner->members.items, owner->members.count, 0};
  const GoMembers behind =
      owner->kind == GO_POINTER ? go_index_type(index, owner->parts.items[0])->members : (GoMembers){0};
  for (uint32_t i = 0; i < behind.count; i++)
    if (behind.items[i].kind == GO_MEMBER_FIELD || behind.items[i].kind == GO_MEMBER_PROMOTED)
      ARRAY_PUSH(index->arena, &members, behind.items[i]);
  return members;
}

// ---- Comparing types

static bool identical(const GoIndex *index, uint32_t left, uint32_t right) {
  return go_index_type(index, left)->identity == go_index_type(index, right)->identity;
}

const GoMember *go_index_lacks(const GoIndex *index, uint32_t type, uint32_t interface) {
  const GoMembers wanted = go_index_type(index, interface)->members;
  for (uint32_t i = 0; i < wanted.count; i++) {
    const GoMember *method = &wanted.items[i];
    const GoMember *own = go_member_find(go_index_type(index, type)->members, method->name);
    if (own == NULL || own->kind != method->kind ||
        (own->kind == GO_MEMBER_METHOD && !identical(index, own->type, method->type)))
      return method;
  }
  return NULL;
}

bool go_index_assignable(const GoIndex *index, uint32_t from, uint32_t to) {
  const GoType *source = go_index_type(index, from);
  const GoType *target = go_index_type(index, to);
  if (source->identity == target->identity)
    return true;
  if (go_type_is_interface(target))
    return go_index_lacks(index, from, to) == NULL;
  // To Go, a predeclared type such as `int` is named too.
  if ((source->named && target->named) || go_type_is_scalar(source) || source->kind == GO_OTHER)
    return false;
  const bool narrows_channel = source->kind == GO_CHANNEL && target->kind == GO_CHANNEL && source->sends &&
                               source->receives && identical(index, source->parts.items[0], target->parts.items[0]);
  return source->underlying == target->underlying || narrows_channel;
}

bool go_index_holds_by_pointer(const GoIndex *index, uint32_t pointer, uint32_t value) {
  const GoType *held = go_index_type(index, pointer);
  return held->kind == GO_POINTER && !held->named && identical(index, held->parts.items[0], value) &&
         go_index_type(index, value)->by_pointer;
}

// ---- Describing types

Text go_type_display(Arena *arena, const GoType *type) {
  Buffer out = {.arena = arena};
  GoName name;
  for (Text rest = type->spelling.length > 0 ? type->spelling : type->key, piece; go_text_next(&rest, &piece, &name);) {
    size_t start = name.path.length;
    while (start > 0 && name.path.bytes[start - 1] != '/')
      start--;
    buffer_add(&out, text_slice(piece, start, piece.length));
  }
  return buffer_text(&out);
}

GoName go_type_name(const GoType *type) {
  Text rest = type->spelling;
  Text piece;
  GoName name;
  return go_text_next(&rest, &piece, &name) && rest.length == 0 ? name : (GoName){TEXT(""), TEXT("")};
}

bool go_type_can_be_nil(const GoType *type) {
  if (type->kind == GO_OTHER)
    return text_is(type->key, "unsafe.Pointer");
  return !go_type_is_scalar(type) && type->kind != GO_ARRAY && type->kind != GO_STRUCT;
}

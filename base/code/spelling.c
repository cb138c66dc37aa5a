#include "base/code/spelling.h"

#include <inttypes.h>

enum { LONGEST_TEXT = 120, CUT_TEXT = 100 };
static const uint64_t HASH_BASIS = 0xcbf29ce484222325U, HASH_PRIME = 0x100000001b3U;
static const char HEX_DIGITS[] = "0123456789ABCDEF";

_Static_assert((int)GROUND_EXTERN == (int)CORE_EXTERN, "a ground kind has the number of its kind in Core");

static bool stands_for_itself(char byte, size_t position) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
         (byte == '#' && position > 0) || (byte != '\0' && strchr("_./*+-~", byte) != NULL);
}

void word_encode(Buffer *out, Text text) {
  size_t start = 0;
  for (size_t i = 0; i < text.length; i++) {
    if (stands_for_itself(text.bytes[i], i))
      continue;
    const unsigned char byte = (unsigned char)text.bytes[i];
    const char escape[] = {'%', HEX_DIGITS[byte >> 4], HEX_DIGITS[byte & 15]};
    buffer_add(out, text_slice(text, start, i));
    buffer_add(out, (Text){escape, sizeof escape});
    start = i + 1;
  }
  buffer_add(out, text_slice(text, start, text.length));
}

static int hex_value(Text word, size_t position) {
  const char *digit = position < word.length && word.bytes[position] ? strchr(HEX_DIGITS, word.bytes[position]) : NULL;
  return digit == NULL ? -1 : (int)(digit - HEX_DIGITS);
}

Text word_decode(Arena *arena, Text word) {
  char *bytes = arena_allocate(arena, word.length + 1);
  size_t length = 0;
  for (size_t i = 0; i < word.length; i++) {
    char byte = word.bytes[i];
    if (byte == '%' && hex_value(word, i + 1) >= 0 && hex_value(word, i + 2) >= 0) {
      byte = (char)(16 * hex_value(word, i + 1) + hex_value(word, i + 2));
      i += 2;
    }
    bytes[length++] = byte;
  }
  return (Text){bytes, length};
}

Text names_type_keyword(CoreTypeKind kind) {
  static const char *const keywords[] = {
      [CORE_INT] = "Int",     [CORE_FLOAT] = "Float", [CORE_BOOL] = "Bool",     [CORE_CHAR] = "Char",
      [CORE_BYTE] = "Byte",   [CORE_TEXT] = "Text",   [CORE_UNIT] = "Unit",     [CORE_BUFFER] = "Buffer",
      [CORE_VEC] = "Vec",     [CORE_REF] = "Ref",     [CORE_CHAN] = "Chan",     [CORE_TUPLE] = "tuple",
      [CORE_ARROW] = "arrow", [CORE_DATA] = "data",   [CORE_EXTERN] = "extern", [CORE_VARIABLE] = "variable"};
  return text_of(keywords[kind]);
}

static uint64_t hash_step(uint64_t hash, uint64_t value) {
  hash = (hash ^ value) * HASH_PRIME;
  return hash ^ hash >> 32;
}

static uint64_t hash_word(Text word) {
  uint64_t hash = HASH_BASIS;
  for (size_t i = 0; i < word.length; i++)
    hash = hash_step(hash, (unsigned char)word.bytes[i]);
  return hash;
}

static uint64_t hash_types(uint64_t hash, const TypeNames *names, const uint32_t *types, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    hash = hash_step(hash, names->hashes[types[i]]);
  return hash;
}

static Text encoded(Arena *arena, Text name) {
  Buffer word = {.arena = arena};
  word_encode(&word, name);
  return buffer_text(&word);
}

static Text head_word(const TypeNames *names, const GroundType *type) {
  if (type->kind == GROUND_DATA)
    return names->data_words[type->index];
  return type->kind == GROUND_EXTERN ? names->extern_words[type->index] : names_type_keyword((CoreTypeKind)type->kind);
}

TypeNames names_prepare(Arena *arena, const Core *core, GroundTypes types) {
  Text *data_words = ARENA_NEW(arena, Text, core->data.count);
  uint64_t *data_hashes = ARENA_NEW(arena, uint64_t, core->data.count);
  for (uint32_t i = 0; i < core->data.count; i++) {
    data_words[i] = encoded(arena, core->data.items[i].names.name);
    data_hashes[i] = hash_word(data_words[i]);
  }
  Text *extern_words = ARENA_NEW(arena, Text, core->extern_types.count);
  for (uint32_t i = 0; i < core->extern_types.count; i++)
    extern_words[i] = encoded(arena, core->extern_types.items[i].name);
  uint64_t *hashes = ARENA_NEW(arena, uint64_t, types.count);
  const TypeNames names = {types, data_words, extern_words, hashes};
  for (uint32_t i = 0; i < types.count; i++) {
    const GroundType *type = &types.items[i];
    const uint64_t head = type->kind == GROUND_DATA ? data_hashes[type->index] : hash_word(head_word(&names, type));
    hashes[i] = hash_types(head, &names, type->children.items, type->children.count);
  }
  return names;
}

// Holds one byte more than fits. Every level of a type prints something, so a full printer also ends the recursion.
typedef struct {
  const TypeNames *names;
  char bytes[LONGEST_TEXT + 1];
  size_t length;
} Printer;

static bool has_room(const Printer *printer) {
  return printer->length < sizeof printer->bytes;
}

static void print(Printer *printer, Text text) {
  const size_t room = sizeof printer->bytes - printer->length;
  const size_t length = text.length < room ? text.length : room;
  memcpy(printer->bytes + printer->length, text.bytes, length);
  printer->length += length;
}

static void print_type(Printer *printer, uint32_t number);

static void print_types(Printer *printer, const uint32_t *types, uint32_t count) {
  for (uint32_t i = 0; i < count && has_room(printer); i++) {
    print(printer, i > 0 ? TEXT(", ") : TEXT(""));
    print_type(printer, types[i]);
  }
}

static void print_group(Printer *printer, const uint32_t *types, uint32_t count) {
  print(printer, TEXT("("));
  print_types(printer, types, count);
  print(printer, TEXT(")"));
}

static void print_type(Printer *printer, uint32_t number) {
  const GroundType *types = printer->names->types.items, *type = &types[number];
  for (; type->kind == GROUND_ARROW && has_room(printer); type = &types[type->children.items[1]]) {
    const GroundKind left = types[type->children.items[0]].kind;
    if (left == GROUND_ARROW || left == GROUND_TUPLE)
      print_group(printer, type->children.items, 1);
    else
      print_type(printer, type->children.items[0]);
    print(printer, TEXT(" -> "));
  }
  if (type->kind != GROUND_TUPLE)
    print(printer, head_word(printer->names, type));
  if (type->children.count > 0)
    print_group(printer, type->children.items, type->children.count);
}

void names_add_types(Buffer *out, const TypeNames *names, const uint32_t *types, uint32_t count) {
  Printer printer = {.names = names};
  print_types(&printer, types, count);
  buffer_add(out, (Text){printer.bytes, has_room(&printer) ? printer.length : CUT_TEXT});
  if (!has_room(&printer))
    buffer_format(out, "~%016" PRIx64, hash_types(HASH_BASIS, names, types, count));
}

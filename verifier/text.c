// Claims in words. One is checked by taking the expected pieces from its front, which never costs more than its length.
// A type may print to an exponential length, but only its first bytes and its hash show, and its children's give both.
#include "form.h"
#include <stdarg.h>

enum { LONGEST = 120, KEPT = 100, HASH_DIGITS = 16 };
static const uint64_t HASH_BASIS = 0xcbf29ce484222325, HASH_PRIME = 0x100000001b3;

typedef struct Printed {
  uint64_t hash;
  size_t length;
  char bytes[LONGEST + 1]; // one more than fits, to tell that it does not
} Printed;

bool spans_equal(Span left, Span right) {
  return left.length == right.length && (left.length == 0 || memcmp(left.at, right.at, left.length) == 0);
}

Span cut(Span *text, char separator) {
  const char *end = memchr(text->at, separator, text->length);
  Span part = {text->at, end ? (size_t)(end - text->at) : text->length};
  *text = span_after(*text, part.length + (end != NULL));
  return part;
}

static uint64_t hash_step(uint64_t hash, uint64_t value) {
  uint64_t mixed = (hash ^ value) * HASH_PRIME;
  return mixed ^ (mixed >> 32);
}

uint64_t hash_word(Span word) {
  uint64_t hash = HASH_BASIS;
  for (size_t i = 0; i < word.length; i++)
    hash = hash_step(hash, (unsigned char)word.at[i]);
  return hash;
}

static void print(Printed *printed, Span piece) {
  size_t room = sizeof printed->bytes - printed->length, length = piece.length < room ? piece.length : room;
  memcpy(printed->bytes + printed->length, piece.at, length);
  printed->length += length;
}

static void print_types(const Bundle *bundle, Printed *printed, const char *open, List types, const char *close) {
  for (uint32_t i = 0; i < types.count; i++) {
    const Printed *type = &bundle->printed[types.at[i]];
    print(printed, span_of(i == 0 ? open : ", "));
    print(printed, (Span){type->bytes, type->length});
    printed->hash = hash_step(printed->hash, type->hash);
  }
  print(printed, span_of(types.count > 0 ? close : ""));
}

void print_ground_types(Bundle *bundle) {
  Printed *printed = bundle->printed = ALLOCATE(bundle->ground.count, Printed);
  for (const Type *type = bundle->ground.at; type < bundle->ground.at + bundle->ground.count; type++, printed++) {
    Span keyword = span_of(type_keywords[type->keyword]);
    Declaration head = {.word = type->keyword < TYPE_TUPLE ? keyword : span_of(""), .hash = hash_word(keyword)};
    if (type->keyword == TYPE_DATA || type->keyword == TYPE_EXTERN)
      head = (type->keyword == TYPE_DATA ? bundle->data.at : bundle->extern_types.at)[type->index];
    printed->hash = head.hash;
    print(printed, head.word);
    if (type->keyword == TYPE_ARROW) {
      Keyword left = bundle->ground.at[type->children.at[0]].keyword;
      bool wrapped = left == TYPE_ARROW || left == TYPE_TUPLE;
      print_types(bundle, printed, wrapped ? "(" : "", (List){type->children.at, 1}, wrapped ? ")" : "");
      print_types(bundle, printed, " -> ", (List){type->children.at + 1, 1}, "");
    } else
      print_types(bundle, printed, "(", type->children, ")");
  }
}

static Span text_of_types(const Bundle *bundle, List types, Printed *room) {
  room->hash = HASH_BASIS;
  room->length = 0;
  print_types(bundle, room, "", types, "");
  if (room->length <= LONGEST)
    return (Span){room->bytes, room->length};
  room->bytes[KEPT] = '~';
  for (int i = 0; i < HASH_DIGITS; i++)
    room->bytes[KEPT + HASH_DIGITS - i] = "0123456789abcdef"[room->hash >> 4 * i & 15];
  return (Span){room->bytes, KEPT + 1 + HASH_DIGITS};
}

static Span text_of_number(uint32_t number, char *end) {
  char *start = end;
  for (; number > 0 || start == end; number /= 10)
    *--start = (char)('0' + number % 10);
  return (Span){start, (size_t)(end - start)};
}

// Takes the pattern from the front of the text, or some of it and fails. In the pattern, `$` stands for the next
// argument, a Span; `#` for a uint32_t; and `@` for the TEXT of a List of ground types.
bool take(const Bundle *bundle, Span *text, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  for (Printed room; *pattern; pattern++) {
    Span piece = *pattern == '$'   ? va_arg(arguments, Span)
                 : *pattern == '#' ? text_of_number(va_arg(arguments, uint32_t), room.bytes + LONGEST)
                 : *pattern == '@' ? text_of_types(bundle, va_arg(arguments, List), &room)
                                   : (Span){pattern, 1};
    if (piece.length > text->length || !spans_equal(piece, (Span){text->at, piece.length}))
      break;
    *text = span_after(*text, piece.length);
  }
  va_end(arguments);
  return *pattern == '\0';
}

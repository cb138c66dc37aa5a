// The TEXT of types. A type may print to an exponential length, but only its first bytes and its hash ever show, and
// both come from those of its children.
#include "form.h"

enum { LONGEST = 120, KEPT = 100, HASH_DIGITS = 16 };
static const uint64_t HASH_BASIS = 0xcbf29ce484222325, HASH_PRIME = 0x100000001b3;

typedef struct Printed {
  uint64_t hash;
  uint8_t length;
  char bytes[LONGEST + 1]; // one more than fits, to tell that it does not
} Printed;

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
  printed->length = (uint8_t)(printed->length + length);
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
  bundle->printed = allocate(bundle, bundle->ground.count, sizeof(Printed));
  for (uint32_t i = 0; i < bundle->ground.count; i++) {
    const Type *type = &bundle->ground.at[i];
    Printed *printed = &bundle->printed[i];
    Span keyword = span_of(type_keywords[type->keyword]);
    Declaration head = {.word = type->keyword == TYPE_TUPLE ? span_of("") : keyword, .hash = hash_word(keyword)};
    if (type->keyword == TYPE_DATA || type->keyword == TYPE_EXTERN)
      head = (type->keyword == TYPE_DATA ? bundle->data.at : bundle->extern_types.at)[type->index];
    printed->hash = head.hash;
    if (type->keyword == TYPE_ARROW) {
      Keyword left = bundle->ground.at[type->children.at[0]].keyword;
      bool wrapped = left == TYPE_ARROW || left == TYPE_TUPLE;
      print_types(bundle, printed, wrapped ? "(" : "", (List){type->children.at, 1}, wrapped ? ")" : "");
      print_types(bundle, printed, " -> ", (List){type->children.at + 1, 1}, "");
    } else {
      print(printed, head.word);
      print_types(bundle, printed, "(", type->children, ")");
    }
  }
}

bool take_types(const Bundle *bundle, Span *text, List types) {
  Printed all = {.hash = HASH_BASIS};
  print_types(bundle, &all, "", types, "");
  if (all.length > LONGEST) {
    all.bytes[KEPT] = '~';
    all.length = KEPT + 1 + HASH_DIGITS;
    for (int i = 0; i < HASH_DIGITS; i++)
      all.bytes[KEPT + HASH_DIGITS - i] = "0123456789abcdef"[all.hash >> 4 * i & 15];
  }
  return take(text, (Span){all.bytes, all.length});
}

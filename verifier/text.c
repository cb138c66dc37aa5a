// "Names" in specs/bundle.md. A type may print to an exponential length, but only its first bytes and its hash ever
// show, and its children's give both.
#include "text.h"
#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_TEXT = 120, KEPT_OF_LONGER = 100, LONGEST_QUOTED = 60, MESSAGE_PART = 160 };
static const uint64_t HASH_BASIS = 0xcbf29ce484222325, HASH_PRIME = 0x100000001b3;

typedef struct Printed {
  uint64_t hash;
  size_t length;
  char bytes[LONGEST_TEXT + 1]; // one more than fits, to tell that it does not
} Printed;

static uint64_t hash_step(uint64_t hash, uint64_t value) {
  uint64_t mixed = (hash ^ value) * HASH_PRIME;
  return mixed ^ (mixed >> 32);
}

static uint64_t hash_word(Span word) {
  uint64_t hash = HASH_BASIS;
  for (size_t i = 0; i < word.length; i++)
    hash = hash_step(hash, (unsigned char)word.at[i]);
  return hash;
}

static void print(Printed *printed, Span piece) {
  size_t room = sizeof printed->bytes - printed->length;
  size_t length = piece.length < room ? piece.length : room;
  memcpy(printed->bytes + printed->length, piece.at, length);
  printed->length += length;
}

// Prints some types that the table has printed, and takes their hashes in.
static void print_list(Printed *printed, const Printed *table, List types, bool in_parentheses) {
  print(printed, span_of(in_parentheses ? "(" : ""));
  for (uint32_t i = 0; i < types.count; i++) {
    const Printed *type = &table[types.at[i]];
    print(printed, span_of(i > 0 ? ", " : ""));
    print(printed, (Span){type->bytes, type->length});
    printed->hash = hash_step(printed->hash, type->hash);
  }
  print(printed, span_of(in_parentheses ? ")" : ""));
}

static Span head_word(const Bundle *bundle, const Type *type) {
  switch (type->keyword) {
  case TYPE_DATA: return bundle->data.at[type->index].word;
  case TYPE_EXTERN: return bundle->extern_types.at[type->index].word;
  case TYPE_VARIABLE: return bundle->scopes.at[type->scope].variables[type->index];
  default: return span_of(type_keywords[type->keyword]);
  }
}

static const Printed *print_table(Check *check, const Types *types) {
  const Bundle *bundle = check->bundle;
  uint64_t *data_hashes = ALLOCATE(check, bundle->data.count, uint64_t); // many types may share one long word
  for (uint32_t i = 0; i < bundle->data.count; i++)
    data_hashes[i] = hash_word(bundle->data.at[i].word);

  Printed *table = ALLOCATE(check, types->count, Printed);
  for (uint32_t i = 0; i < types->count; i++) {
    const Type *type = &types->at[i];
    Span head = head_word(bundle, type);
    table[i].hash = type->keyword == TYPE_DATA ? data_hashes[type->index] : hash_word(head);
    if (type->keyword == TYPE_ARROW) {
      Keyword left = types->at[type->children.at[0]].keyword;
      print_list(&table[i], table, (List){&type->children.at[0], 1}, left == TYPE_ARROW || left == TYPE_TUPLE);
      print(&table[i], span_of(" -> "));
      print_list(&table[i], table, (List){&type->children.at[1], 1}, false);
    } else {
      print(&table[i], type->keyword == TYPE_TUPLE ? span_of("") : head);
      print_list(&table[i], table, type->children, type->children.count > 0);
    }
  }
  return table;
}

void print_ground_types(Check *check) {
  check->printed = print_table(check, &check->bundle->ground);
}

void claim_span(Claim *claim, Span piece) {
  if (claim->missing)
    return;
  if (piece.length <= claim->rest.length && memcmp(piece.at, claim->rest.at, piece.length) == 0)
    claim->rest = span_after(claim->rest, piece.length);
  else
    claim->missing = quoted(claim->check, piece);
}

void claim_text(Claim *claim, const char *piece) {
  claim_span(claim, span_of(piece));
}

void claim_number(Claim *claim, uint32_t number) {
  char digits[10];
  size_t start = sizeof digits;
  do {
    digits[--start] = (char)('0' + number % 10);
    number /= 10;
  } while (number > 0);
  claim_span(claim, (Span){digits + start, sizeof digits - start});
}

void claim_types(Claim *claim, List types) {
  Printed printed = {.hash = HASH_BASIS};
  print_list(&printed, claim->check->printed, types, false);
  if (printed.length > LONGEST_TEXT) {
    char *end = printed.bytes + KEPT_OF_LONGER;
    int added = snprintf(end, sizeof printed.bytes - KEPT_OF_LONGER, "~%016" PRIx64, printed.hash);
    printed.length = KEPT_OF_LONGER + (size_t)added;
  }
  claim_span(claim, (Span){printed.bytes, printed.length});
}

bool claim_holds(const Claim *claim) {
  return !claim->missing && claim->rest.length == 0;
}

const char *claim_difference(const Claim *claim) {
  char *text = ALLOCATE(claim->check, MESSAGE_PART, char);
  const char *expected = claim->missing ? claim->missing : "nothing more";
  snprintf(text, MESSAGE_PART, "expected %s, found %s", expected, quoted(claim->check, claim->rest));
  return text;
}

const char *quoted(Check *check, Span text) {
  if (text.length == 0)
    return "nothing";
  bool is_cut = text.length > LONGEST_QUOTED;
  char *quotation = ALLOCATE(check, MESSAGE_PART, char);
  snprintf(quotation, MESSAGE_PART, "`%.*s%s`", is_cut ? LONGEST_QUOTED : (int)text.length, text.at,
           is_cut ? "..." : "");
  return quotation;
}

const char *type_text(Check *check, const Types *types, uint32_t type) {
  const Printed *printed = &print_table(check, types)[type];
  char *text = ALLOCATE(check, MESSAGE_PART, char);
  snprintf(text, MESSAGE_PART, "t%u %s", type, quoted(check, (Span){printed->bytes, printed->length}));
  return text;
}

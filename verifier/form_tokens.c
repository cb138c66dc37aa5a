// V_FORM: tokens. Each has one spelling, so two rows are equal exactly when their texts are.
#include "form.h"
#include <ctype.h>

bool more_tokens(const Bundle *bundle) {
  return bundle->rest.length > 0 && *bundle->rest.at == ' ';
}

uint32_t count_ahead(const Bundle *bundle, char byte) {
  uint32_t count = 0;
  for (size_t i = 0; i < bundle->rest.length; i++)
    count += bundle->rest.at[i] == byte;
  return count;
}

static Span peek(const Bundle *bundle) {
  Span rest = bundle->rest, token = {rest.at + more_tokens(bundle), 0};
  if (more_tokens(bundle))
    while (token.length + 1 < rest.length && token.at[token.length] != ' ' && token.at[token.length] != ';')
      token.length++;
  return token;
}

Span read_token(Bundle *bundle) {
  Span token = peek(bundle);
  require(bundle, token.length > 0, "expected one space and a token");
  bundle->rest = span_after(bundle->rest, token.length + 1);
  return token;
}

Span read_rest(Bundle *bundle) {
  const char *end = bundle->rest.at + bundle->rest.length, *start = read_token(bundle).at;
  bundle->rest = (Span){end, 0};
  return (Span){start, (size_t)(end - start)};
}

bool accept(Bundle *bundle, const char *token) {
  return spans_equal(peek(bundle), span_of(token)) && read_token(bundle).length > 0;
}

bool accept_semicolon(Bundle *bundle) {
  return take_string(&bundle->rest, ";");
}

void expect(Bundle *bundle, const char *token) {
  require(bundle, accept(bundle, token), "expected the token `%s`", token);
}

void expect_semicolon(Bundle *bundle) {
  require(bundle, accept_semicolon(bundle), "expected a semicolon");
}

uint32_t read_choice(Bundle *bundle, const char *const *choices) {
  Span token = read_token(bundle);
  uint32_t i = 0;
  while (choices[i] && !(*choices[i] == *token.at && spans_equal(token, span_of(choices[i]))))
    i++;
  require(bundle, choices[i], "unknown keyword where one such as `%s` belongs", choices[0]);
  return i;
}

static uint64_t parse_decimal(Bundle *bundle, Span digits, uint64_t largest) {
  uint64_t value = 0;
  bool valid = digits.length > 0 && digits.length < 20 && (*digits.at != '0' || digits.length == 1);
  for (size_t i = 0; valid && i < digits.length; i++) {
    valid = digits.at[i] >= '0' && digits.at[i] <= '9';
    value = value * 10 + (uint64_t)(digits.at[i] - '0');
  }
  require(bundle, valid && value <= largest, "a number is malformed or too large");
  return value;
}

static uint32_t parse_index(Bundle *bundle, Span digits, uint32_t limit, const char *table) {
  uint32_t index = (uint32_t)parse_decimal(bundle, digits, INT32_MAX);
  require(bundle, index < limit, "%s %u is out of range", table, index);
  return index;
}

uint32_t read_index(Bundle *bundle, uint32_t limit, const char *table) {
  return parse_index(bundle, read_token(bundle), limit, table);
}

uint32_t read_number(Bundle *bundle) {
  return read_index(bundle, NONE, "number");
}

uint32_t read_optional_number(Bundle *bundle) {
  return accept(bundle, "-") ? NONE : read_number(bundle);
}

uint32_t read_marked_index(Bundle *bundle, char mark, uint32_t limit, const char *table) {
  Span token = read_token(bundle);
  require(bundle, *token.at == mark, "expected `%c` before the %s", mark, table);
  return parse_index(bundle, span_after(token, 1), limit, table);
}

void append(Bundle *bundle, List *list, uint32_t number) {
  *bundle->numbers++ = number;
  list->at = bundle->numbers - ++list->count;
}

List read_indices(Bundle *bundle, uint32_t limit, const char *table) {
  List list = {0};
  while (more_tokens(bundle))
    append(bundle, &list, read_index(bundle, limit, table));
  return list;
}

static bool stands_for_itself(int byte, size_t position) {
  return byte > 0 && byte < 128 && (isalnum(byte) || strchr("_./*+-~", byte) || (byte == '#' && position > 0));
}

// The value of the hex digit at a position, among the given sixteen; negative even after scaling if there is none.
static int hex_digit(Span text, size_t position, const char *digits) {
  const char *digit = position < text.length ? strchr(digits, text.at[position]) : NULL;
  return digit ? (int)(digit - digits) : -256;
}

static Span parse_word(Bundle *bundle, Span word) {
  bool valid = word.length > 0;
  for (size_t i = 0; valid && i < word.length; i += word.at[i] == '%' ? 3 : 1) {
    bool escaped = word.at[i] == '%';
    const char *digits = "0123456789ABCDEF";
    int byte = escaped ? 16 * hex_digit(word, i + 1, digits) + hex_digit(word, i + 2, digits) : word.at[i];
    valid = byte >= 0 && stands_for_itself(byte, i) != escaped;
  }
  require(bundle, valid, "a word is not in its one spelling");
  return word;
}

Span read_word(Bundle *bundle) {
  return parse_word(bundle, read_token(bundle));
}

// Cuts off what stands before the first colon, and leaves what follows it.
static Span cut_at_colon(Span *text) {
  const char *colon = memchr(text->at, ':', text->length);
  Span part = {text->at, colon ? (size_t)(colon - text->at) : text->length};
  *text = span_after(*text, part.length + (colon != NULL));
  return part;
}

void read_place(Bundle *bundle) {
  Span place = read_token(bundle);
  parse_index(bundle, cut_at_colon(&place), bundle->files.count, "file");
  parse_decimal(bundle, cut_at_colon(&place), INT32_MAX);
  parse_decimal(bundle, place, INT32_MAX);
}

void read_node_place(Bundle *bundle) {
  Span place = read_token(bundle);
  parse_decimal(bundle, cut_at_colon(&place), INT32_MAX);
  parse_decimal(bundle, cut_at_colon(&place), INT32_MAX);
  if (place.at[-1] == ':')
    parse_word(bundle, place);
}

Keyword read_literal(Bundle *bundle) {
  static const Keyword types[] = {TYPE_INT, TYPE_FLOAT, TYPE_CHAR, TYPE_TEXT};
  Keyword type = types[read_choice(bundle, (const char *const[]){"int", "float", "char", "text", NULL})];
  if (type == TYPE_INT) {
    Span digits = read_token(bundle);
    bool negative = take_string(&digits, "-");
    uint64_t magnitude = parse_decimal(bundle, digits, (uint64_t)INT64_MAX + negative);
    require(bundle, magnitude > 0 || !negative, "zero has no sign");
  } else if (type == TYPE_FLOAT) {
    Span bits = read_token(bundle);
    size_t valid = 0;
    while (hex_digit(bits, valid, "0123456789abcdef") >= 0)
      valid++;
    require(bundle, valid == 16 && bits.length == 16, "a float is not 16 lower-case hex digits");
  } else if (type == TYPE_CHAR) {
    uint32_t code = read_number(bundle);
    require(bundle, code < 0xd800 || (code > 0xdfff && code <= 0x10ffff), "a char is not a Unicode scalar value");
  } else if (more_tokens(bundle))
    read_word(bundle);
  return type;
}

void require_unique(Bundle *bundle, KeySort sort, Span key, uint32_t row) {
  uint32_t first = keys_add(bundle, sort, key, row);
  require(bundle, first == row, "the row repeats row %u", first);
}

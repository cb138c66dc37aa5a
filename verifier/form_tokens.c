// V_FORM: tokens. Each has one spelling, so two rows are equal exactly when their texts are.
#include "form.h"

bool more_tokens(const Bundle *bundle) {
  return bundle->rest.length > 0 && *bundle->rest.at == ' ';
}

uint32_t count_ahead(const Bundle *bundle, char byte) {
  uint32_t count = 0;
  for (size_t i = 0; i < bundle->rest.length; i++)
    count += bundle->rest.at[i] == byte;
  return count;
}

Span read_token(Bundle *bundle) {
  Span rest = bundle->rest;
  size_t end = 1;
  while (end < rest.length && rest.at[end] != ' ' && rest.at[end] != ';')
    end++;
  require(more_tokens(bundle) && end > 1, "expected one space and a token");
  bundle->rest = span_after(rest, end);
  return (Span){rest.at + 1, end - 1};
}

Span read_rest(Bundle *bundle) {
  Span value = span_after(bundle->rest, 1);
  bundle->rest.length = 0;
  return value;
}

bool accept_token(Bundle *bundle, const char *token) {
  Span rest = bundle->rest;
  bool found = *token == ';' ? rest.length > 0 && *rest.at == ';' : spans_equal(read_token(bundle), span_of(token));
  bundle->rest = span_after(rest, found ? strlen(token) + (*token != ';') : 0);
  return found;
}

void expect(Bundle *bundle, const char *token) {
  require(accept_token(bundle, token), "expected the token `%s`", token);
}

uint32_t read_choice(Bundle *bundle, const char *const *choices) {
  Span token = read_token(bundle);
  uint32_t i = 0;
  while (choices[i] && !(*choices[i] == *token.at && spans_equal(token, span_of(choices[i]))))
    i++;
  require(choices[i], "unknown keyword where one such as `%s` belongs", choices[0]);
  return i;
}

static uint64_t parse_decimal(Bundle *bundle, Span digits, uint64_t largest) {
  uint64_t value = 0;
  size_t i = 0;
  for (; i < digits.length && i < 19 && digits.at[i] >= '0' && digits.at[i] <= '9'; i++)
    value = value * 10 + (uint64_t)(digits.at[i] - '0');
  require(i == digits.length && (i == 1 || (i > 1 && *digits.at != '0')) && value <= largest,
          "a number is malformed or too large");
  return value;
}

uint32_t read_index(Bundle *bundle, const char *mark, uint32_t limit, const char *what) {
  Span token = read_token(bundle);
  require(!*mark || *token.at == *mark, "expected `%s` and an index", mark);
  uint32_t index = (uint32_t)parse_decimal(bundle, span_after(token, *mark != '\0'), INT32_MAX);
  require(index < limit, "%u is out of range for %s", index, what);
  return index;
}

uint32_t read_number(Bundle *bundle) {
  return read_index(bundle, "", NONE, "numbers");
}

void append(Bundle *bundle, List *list, uint32_t number) {
  *bundle->numbers++ = number;
  list->at = bundle->numbers - ++list->count;
}

List read_list(Bundle *bundle, const char *mark, uint32_t limit, const char *what) {
  List list = {0};
  if (*mark)
    expect(bundle, mark);
  while (more_tokens(bundle))
    append(bundle, &list, read_index(bundle, "", limit, what));
  return list;
}

// The value of the hex digit at a position, among the given sixteen; negative even after scaling if there is none.
static int hex_digit(Span text, size_t position, const char *digits) {
  const char *digit = position < text.length ? strchr(digits, text.at[position]) : NULL;
  return digit ? (int)(digit - digits) : -256;
}

static Span parse_word(Bundle *bundle, Span word) {
  const char *digits = "0123456789ABCDEF";
  for (size_t i = 0; i < word.length; i += word.at[i] == '%' ? 3 : 1) {
    int byte = word.at[i] == '%' ? 16 * hex_digit(word, i + 1, digits) + hex_digit(word, i + 2, digits) : word.at[i];
    bool plain = byte > 0 && byte < 128 && (isalnum(byte) || strchr("_./*+-~", byte) || (byte == '#' && i > 0));
    require(byte >= 0 && plain == (word.at[i] != '%'), "a word is not in its one spelling");
  }
  return word;
}

Span read_word(Bundle *bundle) {
  return parse_word(bundle, read_token(bundle));
}

void read_place(Bundle *bundle, bool of_node) {
  Span place = read_token(bundle);
  if (!of_node)
    require(parse_decimal(bundle, cut(&place, ':'), INT32_MAX) < bundle->files.count, "the place is in no file");
  parse_decimal(bundle, cut(&place, ':'), INT32_MAX);
  parse_decimal(bundle, cut(&place, ':'), INT32_MAX);
  require(place.at[-1] != ':' || (of_node && parse_word(bundle, place).length > 0),
          "the place goes on after its column");
}

uint32_t read_literal(Bundle *bundle) {
  Keyword type = (Keyword[]){TYPE_INT, TYPE_FLOAT, TYPE_CHAR, TYPE_TEXT}[CHOICE("int", "float", "char", "text")];
  Span token = type != TYPE_TEXT || more_tokens(bundle) ? read_word(bundle) : span_of("");
  if (type == TYPE_INT) {
    bool negative = take(bundle, &token, "-");
    require(parse_decimal(bundle, token, (uint64_t)INT64_MAX + negative) > 0 || !negative, "zero has no sign");
  } else if (type == TYPE_CHAR)
    require(parse_decimal(bundle, token, 0x10ffff) >> 11 != 0xd800 >> 11, "a char is a surrogate");
  for (size_t i = 0; type == TYPE_FLOAT && i < 16; i++)
    require(token.length == 16 && hex_digit(token, i, "0123456789abcdef") >= 0, "a float is not 16 hex digits");
  return type;
}

void require_unique(Bundle *bundle, const void *table, Span key) {
  uint32_t first = keys_add(bundle, table, key, bundle->row);
  require(first == bundle->row, "the row repeats row %u", first);
}

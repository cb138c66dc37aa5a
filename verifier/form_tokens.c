// V_FORM: tokens. Each has one spelling, so two rows are equal exactly when their texts are.
#include "form.h"
#include <ctype.h>

enum { MOST_DIGITS = 19, FLOAT_DIGITS = 16, LAST_CHAR = 0x10ffff, ESCAPE_LENGTH = 3 };

uint32_t count_ahead(const Reader *reader, char byte) {
  uint32_t count = 0;
  for (size_t i = 0; i < reader->rest.length; i++)
    count += reader->rest.at[i] == byte;
  return count;
}

Span read_token(Reader *reader) {
  Span rest = reader->rest;
  size_t end = 1;
  while (end < rest.length && rest.at[end] != ' ' && rest.at[end] != ';')
    end++;
  require(reader->check, "1.4", more_tokens(reader) && end > 1, "expected one space and a token, found %s",
          quoted(reader->check, rest));
  reader->rest = span_after(rest, end);
  return (Span){rest.at + 1, end - 1};
}

Span read_rest(Reader *reader) {
  Span value = span_after(reader->rest, 1);
  reader->rest = span_after(value, value.length);
  return value;
}

bool accept_token(Reader *reader, const char *token) {
  Span before = reader->rest;
  if (span_is(read_token(reader), token))
    return true;
  reader->rest = before;
  return false;
}

void expect_token(Reader *reader, const char *token) {
  Span found = read_token(reader);
  require(reader->check, "1.4", span_is(found, token), "expected the token `%s`, found %s", token,
          quoted(reader->check, found));
}

bool accept_group(Reader *reader) {
  if (reader->rest.length == 0 || *reader->rest.at != ';')
    return false;
  reader->rest = span_after(reader->rest, 1);
  return true;
}

void expect_group(Reader *reader) {
  bool found = accept_group(reader);
  require(reader->check, "1.4", found, "expected `;`, found %s", quoted(reader->check, reader->rest));
}

uint32_t read_choice(Reader *reader, const char *const *choices) {
  Span token = read_token(reader);
  uint32_t choice = 0;
  while (choices[choice] && !span_is(token, choices[choice]))
    choice++;
  require(reader->check, "1.4", choices[choice], "unknown keyword %s where one such as `%s` belongs",
          quoted(reader->check, token), choices[0]);
  return choice;
}

static uint64_t parse_decimal(Check *check, Span digits, uint64_t largest) {
  uint64_t value = 0;
  size_t count = 0;
  for (; count < digits.length && count < MOST_DIGITS && digits.at[count] >= '0' && digits.at[count] <= '9'; count++)
    value = value * 10 + (uint64_t)(digits.at[count] - '0');
  bool is_canonical = count == digits.length && (count == 1 || (count > 1 && digits.at[0] != '0'));
  require(check, "1.4", is_canonical && value <= largest, "a number is malformed or too large: %s",
          quoted(check, digits));
  return value;
}

static uint32_t parse_index(Check *check, Span digits, uint32_t count, const char *what) {
  uint32_t index = (uint32_t)parse_decimal(check, digits, INT32_MAX);
  require(check, "1.5", index < count, "%u is out of range for %s, which must be below %u", index, what, count);
  return index;
}

uint32_t read_index(Reader *reader, uint32_t count, const char *what) {
  return parse_index(reader->check, read_token(reader), count, what);
}

uint32_t read_number(Reader *reader) {
  return read_index(reader, ANY_COUNT, "numbers");
}

uint32_t read_marked_index(Reader *reader, char mark, uint32_t count, const char *what) {
  Span token = read_token(reader);
  require(reader->check, "1.4", token.at[0] == mark, "expected `%c` and an index, found %s", mark,
          quoted(reader->check, token));
  return parse_index(reader->check, span_after(token, 1), count, what);
}

void append(Reader *reader, List *list, uint32_t number) {
  if (list->count == 0)
    list->at = reader->numbers;
  *reader->numbers++ = number;
  list->count++;
}

List read_list(Reader *reader, uint32_t count, const char *what) {
  List list = {0};
  while (more_tokens(reader))
    append(reader, &list, read_index(reader, count, what));
  return list;
}

List read_group(Reader *reader, uint32_t count, const char *what) {
  expect_group(reader);
  return read_list(reader, count, what);
}

// The value of the upper-case hex digit at a position, or -1 if there is none.
static int hex_digit(Span text, size_t position) {
  static const char digits[] = "0123456789ABCDEF";
  const char *digit = position < text.length ? strchr(digits, text.at[position]) : NULL;
  return digit ? (int)(digit - digits) : -1;
}

// Gives the byte that a word spells at a position, or -1 for a bad escape, and moves the position past it.
static int next_byte(Span word, size_t *position) {
  if (word.at[*position] != '%')
    return word.at[(*position)++];
  int high = hex_digit(word, *position + 1);
  int low = hex_digit(word, *position + 2);
  *position += ESCAPE_LENGTH;
  return high < 0 || low < 0 ? -1 : 16 * high + low;
}

static bool stands_for_itself(int byte, bool is_first) {
  if (byte <= 0 || byte > '~')
    return false;
  return isalnum(byte) || strchr("_./*+-~", byte) || (byte == '#' && !is_first);
}

static void check_word(Check *check, Span word) {
  for (size_t position = 0; position < word.length;) {
    bool is_first = position == 0;
    bool is_escaped = word.at[position] == '%';
    int byte = next_byte(word, &position);
    require(check, "1.4", byte >= 0 && is_escaped != stands_for_itself(byte, is_first),
            "a word is not in its one spelling: %s", quoted(check, word));
  }
}

Span read_word(Reader *reader) {
  Span word = read_token(reader);
  check_word(reader->check, word);
  return word;
}

Span *read_words(Reader *reader, uint32_t *count) {
  Span *words = ALLOCATE(reader->check, count_ahead(reader, ' '), Span);
  for (*count = 0; more_tokens(reader); ++*count)
    words[*count] = read_word(reader);
  return words;
}

static bool is_scalar_value(uint64_t code) {
  return code <= LAST_CHAR && (code < 0xd800 || code > 0xdfff);
}

// RFC 3629: each sequence is whole, is the shortest for its value, and encodes a Unicode scalar value.
static bool spells_utf8(Span word) {
  static const uint32_t least_codes[] = {0, 0x80, 0x800, 0x10000};
  for (size_t position = 0; position < word.length;) {
    int lead = next_byte(word, &position);
    if (lead < 0x80)
      continue;
    if (lead < 0xc0 || lead >= 0xf8)
      return false;
    int following = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = (uint32_t)(lead & (0x3f >> following));
    for (int i = 0; i < following; i++) {
      int byte = position < word.length ? next_byte(word, &position) : 0;
      if ((byte & 0xc0) != 0x80)
        return false;
      code = code << 6 | (uint32_t)(byte & 0x3f);
    }
    if (code < least_codes[following] || !is_scalar_value(code))
      return false;
  }
  return true;
}

static void check_int(Check *check, Span value) {
  require(check, "1.4", !span_is(value, "-0"), "zero has no sign");
  if (value.at[0] == '-')
    parse_decimal(check, span_after(value, 1), (uint64_t)INT64_MAX + 1);
  else
    parse_decimal(check, value, INT64_MAX);
}

static bool is_float(Span value) {
  for (size_t i = 0; i < value.length; i++)
    if (!strchr("0123456789abcdef", value.at[i]))
      return false;
  return value.length == FLOAT_DIGITS;
}

Literal read_literal(Reader *reader) {
  static const Keyword types[] = {TYPE_INT, TYPE_FLOAT, TYPE_CHAR, TYPE_TEXT};
  Check *check = reader->check;
  Keyword type = types[READ_CHOICE(reader, "int", "float", "char", "text")];
  Span value = type == TYPE_TEXT && !more_tokens(reader) ? span_of("") : read_word(reader);
  if (type == TYPE_INT)
    check_int(check, value);
  else if (type == TYPE_FLOAT)
    require(check, "1.4", is_float(value), "a float is not 16 hex digits: %s", quoted(check, value));
  else if (type == TYPE_CHAR)
    require(check, "1.4", is_scalar_value(parse_decimal(check, value, LAST_CHAR)), "a char is a surrogate: %s",
            quoted(check, value));
  else
    require(check, "1.4", spells_utf8(value), "a text is not UTF-8: %s", quoted(check, value));
  return (Literal){type, value};
}

void read_place(Reader *reader) {
  Span place = read_token(reader);
  parse_index(reader->check, span_cut(&place, ':'), reader->bundle->file_count, "files");
  parse_decimal(reader->check, span_cut(&place, ':'), INT32_MAX);
  parse_decimal(reader->check, place, INT32_MAX);
}

void read_node_place(Reader *reader) {
  Span place = read_token(reader);
  require(reader->check, "1.4", place.at[place.length - 1] != ':', "the place %s ends in a colon",
          quoted(reader->check, place));
  parse_decimal(reader->check, span_cut(&place, ':'), INT32_MAX);
  parse_decimal(reader->check, span_cut(&place, ':'), INT32_MAX);
  check_word(reader->check, place);
}

void require_unique(Reader *reader, KeySpace space, Span key) {
  uint32_t first = keys_add(reader->check, space, key, reader->row);
  require(reader->check, "1.6", first == reader->row, "the row repeats row %u", first);
}

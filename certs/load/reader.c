// A bundle's documents are flat mappings, so its events come down to a run of keys and values.
#include "certs/load/reader.h"

#include "base/code/primitive.h"
#include "base/code/spelling.h"

#include <ctype.h>
#include <libfyaml.h>

static bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

static bool is_odd_byte(char byte) {
  return (unsigned char)(byte - ' ') > '~' - ' ' && byte != '\n';
}

// libfyaml 0.7.12 hangs on some bytes and stops silently at others. Blocks of a fixed size let the C compiler test
// many bytes at once.
static bool is_printable(Text text) {
  enum { BLOCK = 64 };
  unsigned char odd = 0;
  size_t at = 0;
  for (; at + BLOCK <= text.length; at += BLOCK)
    for (size_t i = 0; i < BLOCK; i++)
      odd |= is_odd_byte(text.bytes[at + i]);
  for (; at < text.length; at++)
    odd |= is_odd_byte(text.bytes[at]);
  return odd == 0;
}

// A deep collection costs libfyaml much memory.
static bool is_safe_line(Text line) {
  if (text_is(line, "---") || (text_starts_with(line, TEXT("  ")) && line.length > 2 && is_digit(line.bytes[2])))
    return true;
  size_t end = 0;
  while (end < line.length &&
         (islower((unsigned char)line.bytes[end]) || is_digit(line.bytes[end]) || line.bytes[end] == '_'))
    end++;
  const Text rest = text_slice(line, end, line.length);
  return end > 0 && text_starts_with(rest, TEXT(": ")) && rest.length > 2 &&
         (isalnum((unsigned char)rest.bytes[2]) || rest.bytes[2] == '_' || text_is(rest, ": |") ||
          text_is(rest, ": \"\""));
}

static Text take_line(Text *text) {
  const char *end = memchr(text->bytes, '\n', text->length);
  const size_t length = end == NULL ? text->length : (size_t)(end - text->bytes);
  const Text line = text_slice(*text, 0, length);
  *text = text_slice(*text, length + (end != NULL), text->length);
  return line;
}

static void ignore_message(struct fy_diag *diagnostics, void *context, const char *bytes, size_t length) {
  (void)diagnostics, (void)context, (void)bytes, (void)length;
}

Reader reader_open(Arena *arena, Text bytes) {
  Reader reader = {.arena = arena, .bytes = bytes};
  reader_require(&reader, bytes.length > 0 && bytes.length < INT32_MAX, "it is empty, or 2 GB or more");
  reader_require(&reader, is_printable(bytes), "a line is not of a bundle's form");
  for (Text rest = bytes; rest.length > 0 && reader.problem == NULL;)
    reader_require(&reader, is_safe_line(take_line(&rest)), "a line is not of a bundle's form");
  if (reader.problem != NULL)
    return reader;
  struct fy_diag *diagnostics = fy_diag_create(&(struct fy_diag_cfg){.output_fn = ignore_message, .level = FYET_ERROR});
  reader.parser = fy_parser_create(&(struct fy_parse_cfg){.flags = FYPCF_QUIET, .diag = diagnostics});
  fy_diag_unref(diagnostics);
  reader_require(&reader, reader.parser != NULL && fy_parser_set_string(reader.parser, bytes.bytes, bytes.length) == 0,
                 "libfyaml did not start");
  return reader;
}

static void release(const Reader *reader, struct fy_event **event) {
  if (*event != NULL)
    fy_parser_event_free(reader->parser, *event);
  *event = NULL;
}

void reader_close(Reader *reader) {
  release(reader, &reader->key);
  if (reader->parser != NULL)
    fy_parser_destroy(reader->parser);
}

void reader_require(Reader *reader, bool condition, const char *problem) {
  if (condition || reader->problem != NULL)
    return;
  reader->problem = problem;
  reader->rows = reader->line = TEXT("");
}

static struct fy_event *next_scalar(const Reader *reader) {
  struct fy_event *event = reader->problem == NULL ? fy_parser_parse(reader->parser) : NULL;
  while (event != NULL && event->type != FYET_SCALAR) {
    release(reader, &event);
    event = fy_parser_parse(reader->parser);
  }
  return event;
}

// A bundle's scalars have no escapes or folds, so their bytes serve as they stand, but for the indentation of rows.
// Having libfyaml copy them out would take a third of its time.
static Text scalar_text(const Reader *reader, struct fy_event *event) {
  const struct fy_mark *start = event == NULL ? NULL : fy_event_start_mark(event);
  const struct fy_mark *end = event == NULL ? NULL : fy_event_end_mark(event);
  if (start == NULL || end == NULL || start->input_pos > end->input_pos || end->input_pos > reader->bytes.length)
    return TEXT("");
  return text_slice(reader->bytes, start->input_pos, end->input_pos);
}

bool reader_at_key(Reader *reader, const char *key) {
  if (reader->key == NULL)
    reader->key = next_scalar(reader);
  return reader->problem == NULL && text_is(scalar_text(reader, reader->key), key);
}

void reader_take(Reader *reader, const char *key) {
  reader_require(reader, reader_at_key(reader, key), "a key is missing or out of place");
  release(reader, &reader->key);
  struct fy_event *value = next_scalar(reader);
  reader->rows = reader->line = scalar_text(reader, value);
  release(reader, &value);
}

bool reader_next_row(Reader *reader) {
  if (reader->rows.length == 0)
    return false;
  reader->line = take_line(&reader->rows);
  if (text_starts_with(reader->line, TEXT("  ")))
    reader->line = text_slice(reader->line, 2, reader->line.length);
  reader_number(reader);
  return reader->problem == NULL;
}

bool reader_has_token(const Reader *reader) {
  return reader->line.length > 0 && reader->line.bytes[0] != ';';
}

static void advance(Reader *reader, size_t length) {
  length += length < reader->line.length && reader->line.bytes[length] == ' ';
  reader->line.bytes += length;
  reader->line.length -= length;
}

bool reader_next_group(Reader *reader) {
  const bool found = reader->line.length > 0 && reader->line.bytes[0] == ';';
  if (found)
    advance(reader, 1);
  return found;
}

static Text peek_token(const Reader *reader) {
  size_t length = 0;
  while (length < reader->line.length && reader->line.bytes[length] != ' ' && reader->line.bytes[length] != ';')
    length++;
  return (Text){reader->line.bytes, length};
}

Text reader_token(Reader *reader) {
  const Text token = peek_token(reader);
  reader_require(reader, token.length > 0, "a token is missing");
  if (token.length > 0)
    advance(reader, token.length);
  return token;
}

bool reader_accept(Reader *reader, const char *keyword) {
  const bool found = text_is(peek_token(reader), keyword);
  if (found)
    reader_token(reader);
  return found;
}

// Takes a number from the front of the text, and a `:` after it.
static uint32_t take_number(Reader *reader, Text *text) {
  uint64_t number = 0;
  size_t length = 0;
  for (; length < text->length && is_digit(text->bytes[length]) && number <= INT32_MAX; length++)
    number = 10 * number + (uint64_t)(text->bytes[length] - '0');
  const size_t taken = length + (length < text->length && text->bytes[length] == ':');
  *text = (Text){text->bytes + taken, text->length - taken};
  reader_require(reader, length > 0 && number <= INT32_MAX, "a number is wrong");
  return (uint32_t)number;
}

uint32_t reader_number(Reader *reader) {
  const uint32_t number = take_number(reader, &reader->line);
  advance(reader, 0);
  return number;
}

uint32_t reader_optional(Reader *reader) {
  return reader_accept(reader, "-") ? NONE : reader_number(reader);
}

static void skip_sigil(Reader *reader) {
  if (reader_has_token(reader))
    advance(reader, 1);
}

uint32_t reader_type(Reader *reader) {
  skip_sigil(reader);
  return reader_number(reader);
}

Numbers reader_numbers(Reader *reader) {
  reader->numbers.count = 0;
  while (reader_has_token(reader)) {
    const uint32_t number = reader_number(reader);
    ARRAY_PUSH(reader->arena, &reader->numbers, number);
  }
  return numbers_copy(reader->arena, reader->numbers.items, reader->numbers.count);
}

Numbers reader_group(Reader *reader) {
  reader_require(reader, reader_next_group(reader), "a `;` is missing");
  return reader_numbers(reader);
}

Text reader_word(Reader *reader) {
  return word_decode(reader->arena, reader_token(reader));
}

Place reader_place(Reader *reader) {
  Text token = reader_token(reader);
  Place place = {.file = take_number(reader, &token)};
  place.line = take_number(reader, &token);
  place.column = take_number(reader, &token);
  return place;
}

NodeSource reader_node_source(Reader *reader) {
  Text token = reader_token(reader);
  NodeSource source = {.line = take_number(reader, &token)};
  source.column = take_number(reader, &token);
  source.name = token.length == 0 ? TEXT("") : word_decode(reader->arena, token);
  return source;
}

static Node read_node(Reader *reader) {
  const Text name = reader_token(reader);
  const uint32_t operation = node_operation_find(name);
  reader_require(reader, operation != NONE, "a node is of no known kind");
  Node node = {.operation = operation != NONE ? (Operation)operation : NODE_UNREACHABLE};
  if (node_has_type(node.operation))
    node.type = reader_type(reader);
  if (node_has_index(node.operation)) {
    skip_sigil(reader);
    node.index = node.operation == NODE_PRIMITIVE ? primitive_find(reader_token(reader)) : reader_number(reader);
    reader_require(reader, node.index != NONE, "a primitive is unknown");
  }
  node.operands = reader_numbers(reader);
  return node;
}

Body reader_body(Reader *reader) {
  reader->nodes.count = 0;
  do {
    const Node node = read_node(reader);
    ARRAY_PUSH(reader->arena, &reader->nodes, node);
  } while (reader_next_group(reader));
  return (Body){arena_copy(reader->arena, reader->nodes.items, reader->nodes.count * sizeof(Node)), reader->nodes.count,
                0};
}

CoreType reader_type_row(Reader *reader) {
  const Text keyword = reader_token(reader);
  CoreType type = {.kind = CORE_INT};
  while (type.kind < CORE_VARIABLE && !text_equal(names_type_keyword(type.kind), keyword))
    type.kind++;
  reader_require(reader, text_equal(names_type_keyword(type.kind), keyword), "a type is of no known kind");
  if (type.kind == CORE_VARIABLE)
    type.scope = reader_number(reader);
  if (type.kind == CORE_VARIABLE || type.kind == CORE_DATA || type.kind == CORE_EXTERN)
    type.index = reader_number(reader);
  type.children = reader_numbers(reader);
  return type;
}

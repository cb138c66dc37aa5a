// A whole file: its encoding, and its declarations.
#include "base/utf8.h"
#include "frontend/syntax/cursor.h"

// The offset of the first byte that is NUL or not UTF-8, or the length.
static size_t find_bad_byte(Text contents) {
  size_t at = 0;
  while (at < contents.length) {
    if ((signed char)contents.bytes[at] > 0) {
      at++;
      continue;
    }
    uint32_t scalar = 0;
    const size_t length = utf8_decode(text_slice(contents, at, contents.length), &scalar);
    if (length == 0 || scalar == 0)
      break;
    at += length;
  }
  return at;
}

static bool check_encoding(Diagnostics *diagnostics, Text contents, uint32_t file) {
  const size_t bad = find_bad_byte(contents);
  if (bad == contents.length)
    return true;
  Place place = {file, 1, 1};
  for (size_t at = 0; at < bad; at++) {
    place.line += contents.bytes[at] == '\n';
    place.column = contents.bytes[at] == '\n' ? 1 : place.column + ((contents.bytes[at] & 0xC0) != 0x80);
  }
  diagnostic_report(diagnostics, "E_SYNTAX", place, "the byte 0x%02X cannot stand here in UTF-8 source",
                    (unsigned char)contents.bytes[bad]);
  diagnostic_note(diagnostics, (Place){0},
                  "if the file is in another encoding, such as UTF-16 or Latin-1, save it as UTF-8");
  return false;
}

// With carriage returns alone for line ends, the first comment would hide the rest of the file.
static bool check_line_ends(Diagnostics *diagnostics, Text contents, uint32_t file) {
  if (contents.length < 2 || memchr(contents.bytes, '\n', contents.length) != NULL ||
      memchr(contents.bytes, '\r', contents.length - 1) == NULL)
    return true;
  diagnostic_report(diagnostics, "E_SYNTAX", (Place){file, 1, 1},
                    "the lines of this file end in CR alone; save it with LF or CRLF");
  return false;
}

static void read_declaration(Parser *parser, void *declaration) {
  parse_declaration(parser, declaration);
}

static bool is_worth_keeping(const Declaration *broken) {
  return broken->name.name != NONE && (broken->kind != DECLARATION_FUNCTION || broken->function != NULL);
}

static SyntaxFile parse_declarations(Parser *parser) {
  const uint32_t errors = parser->diagnostics->error_count;
  SyntaxFile tree = {0};
  parser_advance(parser);
  while (!parser_at(parser, TOKEN_END)) {
    Declaration *declaration = ARENA_NEW(parser->arena, Declaration, 1);
    declaration->place = parser_place(parser);
    parser->mentions.count = 0;
    declaration->broken = !parser_try_declaration(parser, read_declaration, declaration);
    declaration->end = parser->previous_end;
    declaration->mentions = numbers_copy(parser->arena, parser->mentions.items, parser->mentions.count);
    if (!declaration->broken || is_worth_keeping(declaration))
      ARRAY_PUSH(parser->arena, &tree.declarations, declaration);
    else
      tree.lacks_declarations = true;
  }
  tree.comments = parser->comments;
  tree.whole = parser->diagnostics->error_count == errors;
  tree.lacks_declarations |= parser->ran_to_end;
  return tree;
}

// Reads the file in place of any earlier reading, whose reports are dropped. `start` stands before the first token.
static SyntaxFile read_with_names(const Parser *start, const Diagnostics *before, SoftWords *words) {
  Parser parser = *start;
  parser.diagnostics->list.count = before->list.count;
  parser.diagnostics->error_count = before->error_count;
  parser.words.names = words->names;
  const SyntaxFile tree = parse_declarations(&parser);
  *words = parser.words;
  return tree;
}

// Finds out which of the words that are not reserved are names in this file. A wrong guess can cause an error that
// hides the very binding, so a file with errors is also tried with every guess reversed.
static SyntaxFile read_file(const Parser *start) {
  const Diagnostics before = *start->diagnostics;
  SoftWords words = {0};
  const SyntaxFile tree = read_with_names(start, &before, &words);
  if (words.guessed == 0 || (tree.whole && (words.guessed & words.bound) == 0))
    return tree;
  uint32_t bound = words.bound;
  if (!tree.whole) {
    words.names = UINT32_MAX;
    read_with_names(start, &before, &words);
    bound |= words.bound;
  }
  words.names = bound;
  return read_with_names(start, &before, &words);
}

SyntaxFile syntax_parse(Arena *arena, Table *names, Diagnostics *diagnostics, uint32_t file) {
  Text *contents = &diagnostics->files.items[file].contents;
  if (contents->length > SYNTAX_MAX_FILE_BYTES) {
    diagnostic_report(diagnostics, "E_LIMIT", (Place){file, 1, 1}, "the file is larger than the limit of 256 MB");
    *contents = TEXT("");
    return (SyntaxFile){.lacks_declarations = true};
  }
  if (text_starts_with(*contents, TEXT("\xEF\xBB\xBF")))
    *contents = text_slice(*contents, 3, contents->length);
  if (!check_encoding(diagnostics, *contents, file) || !check_line_ends(diagnostics, *contents, file))
    return (SyntaxFile){.lacks_declarations = true};

  Arena scratch = {0};
  const Parser parser = {.arena = arena,
                         .names = names,
                         .diagnostics = diagnostics,
                         .lexer = lexer_start(arena, *contents, file),
                         .stack = {.arena = &scratch}};
  const SyntaxFile tree = read_file(&parser);
  arena_free(&scratch);
  return tree;
}

#include "backend/split/split.h"

#include "backend/go/file.h"
#include "backend/split/homes.h"
#include "base/threshold.h"

#include <inttypes.h>
#include <stdlib.h>

// In bytes. Go compiles a smaller file in less time than several packages would save.
enum { SMALLEST_SPLIT = THRESHOLD(100000, 0) };

typedef struct {
  Arena *arena;
  Declarations list;
  Homes homes;
  // Of the package at hand:
  uint32_t package;
  Numbers members;     // In the order in which they are first mentioned.
  uint32_t *positions; // By declaration: among the members, or NONE.
} Splitter;

typedef struct {
  uint32_t package, declaration;
  Text symbol;
} Resident;

static int compare_residents(const void *left, const void *right) {
  const Resident *first = left, *second = right;
  if (first->package != second->package)
    return first->package < second->package ? -1 : 1;
  return text_compare(first->symbol, second->symbol);
}

static void add_member(Splitter *splitter, uint32_t declaration) {
  if (splitter->positions[declaration] != NONE)
    return;
  splitter->positions[declaration] = splitter->members.count;
  ARRAY_PUSH(splitter->arena, &splitter->members, declaration);
}

static void add_name(Splitter *splitter, Buffer *out, uint32_t number) {
  const Declaration *declaration = &splitter->list.items[number];
  const Text stem = declaration_stem(declaration);
  add_member(splitter, number);
  buffer_add(out, stem);
  if (stem.length < declaration->name.length)
    buffer_add_number(out, splitter->positions[number]);
}

static void add_code(Splitter *splitter, Buffer *out, const Declaration *declaration, size_t start, size_t end) {
  for (uint32_t i = 0; i < declaration->mentions.count && declaration->mentions.items[i].offset < end; i++) {
    const Mention mention = declaration->mentions.items[i];
    buffer_add(out, text_slice(declaration->code, start, mention.offset));
    add_name(splitter, out, mention.declaration);
    start = mention.offset + splitter->list.items[mention.declaration].name.length;
  }
  buffer_add(out, text_slice(declaration->code, start, end));
}

static void add_import(Splitter *splitter, Buffer *out, uint32_t number) {
  const Text line = splitter->list.items[number].code;
  const size_t path = (size_t)((const char *)memchr(line.bytes, '"', line.length) - line.bytes);
  buffer_add_string(out, "import ");
  add_name(splitter, out, number);
  buffer_add_byte(out, ' ');
  buffer_add(out, text_slice(line, path, line.length));
}

static void add_declaration(Splitter *splitter, Buffer *out, uint32_t number) {
  const Declaration *declaration = &splitter->list.items[number];
  const uint32_t home = splitter->homes.packages[number];
  if (splitter->homes.is_linked[number]) {
    buffer_add_string(out, "//go:linkname ");
    add_name(splitter, out, number);
    buffer_format(out, " main.%.*s\n", TEXT_ARGUMENTS(splitter->homes.symbols[number]));
  }
  if (home == NONE || home == splitter->package)
    add_code(splitter, out, declaration, 0, declaration->code.length);
  else
    add_code(splitter, out, declaration, declaration->keyword, declaration->head_end);
  buffer_add_byte(out, '\n');
}

// The routines come last, since a line directive holds for all that follows it.
static SplitPackage write_package(Splitter *splitter) {
  Arena scratch = {0};
  Buffer out = {.arena = splitter->arena}, name = out, helpers = {.arena = &scratch}, routines = helpers;
  const Text about = splitter->homes.names.items[splitter->package];
  go_add_word(&name, about, "part");
  buffer_format(&name, "_%016" PRIx64, text_hash(about));
  buffer_add_string(&out, "package program\n\nimport _ \"unsafe\"\n");
  if (splitter->package == HOME_SHARED)
    buffer_add_string(&helpers, "\nfunc Main() { main() }\n\n");
  for (uint32_t i = 0; i < splitter->members.count; i++) { // The list grows meanwhile.
    const uint32_t member = splitter->members.items[i];
    const Declaration *declaration = &splitter->list.items[member];
    const bool has_lines = declaration->file.length > 0 && splitter->homes.packages[member] == splitter->package;
    if (declaration->kind == DECLARATION_IMPORT)
      add_import(splitter, &out, member);
    else
      add_declaration(splitter, has_lines ? &routines : &helpers, member);
  }
  buffer_add(&out, buffer_text(&helpers));
  buffer_add(&out, buffer_text(&routines));
  arena_free(&scratch);
  while (splitter->members.count > 0)
    splitter->positions[splitter->members.items[--splitter->members.count]] = NONE;
  return (SplitPackage){buffer_text(&name).bytes, buffer_text(&out)};
}

SplitPackages split_program(Arena *arena, Text go) {
  SplitPackages packages = {0};
  if (go.length <= SMALLEST_SPLIT || go.length > UINT32_MAX)
    return packages;
  Splitter splitter = {.arena = arena, .list = declarations_read(arena, go)};
  splitter.homes = homes_choose(arena, splitter.list);
  splitter.positions = numbers_filled(arena, splitter.list.count, NONE).items;
  Resident *residents = ARENA_NEW(arena, Resident, splitter.list.count);
  uint32_t count = 0;
  for (uint32_t i = 0; i < splitter.list.count; i++)
    if (splitter.homes.packages[i] != NONE)
      residents[count++] = (Resident){splitter.homes.packages[i], i, splitter.homes.symbols[i]};
  qsort(residents, count, sizeof *residents, compare_residents);
  for (uint32_t i = 0; i < count;) {
    splitter.package = residents[i].package;
    for (; i < count && residents[i].package == splitter.package; i++)
      add_member(&splitter, residents[i].declaration);
    const SplitPackage package = write_package(&splitter);
    ARRAY_PUSH(arena, &packages, package);
  }
  return packages;
}

void split_write_main(Buffer *out, SplitPackages packages, Text import_path) {
  buffer_add_string(out, "package main\n\n");
  for (uint32_t i = 0; i < packages.count; i++) {
    buffer_add_string(out, i == HOME_SHARED ? "import shared " : "import _ ");
    go_add_string(out, text_format(out->arena, "%.*s/%s", TEXT_ARGUMENTS(import_path), packages.items[i].name));
    buffer_add_byte(out, '\n');
  }
  buffer_add_string(out, "\nfunc main() { shared.Main() }\n");
}

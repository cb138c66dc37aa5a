// Types, constants and small helpers are copied. That makes no difference to a program, unless Go compares the types of
// values while it runs. So a type that could be compared is in the shared package alone, with all that handles it.
//
// A routine of the program goes with the rest of its stretch of source. One of the library goes with its users if they
// are in one package, and else wherever its name falls. Nothing here counts the declarations that come before another.
#include "backend/split/homes.h"

#include "base/buffer.h"
#include "base/place.h"
#include "base/table.h"
#include "base/threshold.h"

#include <inttypes.h>

enum {
  LINES_IN_A_STRETCH = THRESHOLD(1024, 2),
  SMALL_STRETCH = THRESHOLD(8000, 0), // In bytes of Go. Several such share a package.
  MIXED_PACKAGES = 4,                 // Those that hold the small stretches, and the library's shared routines.
  LARGEST_INLINED = 400,              // In bytes.
};

// In `packages`, while they are being chosen.
static const uint32_t UNUSED = NONE - 1, MANY = NONE - 2;

typedef struct {
  Arena *arena;
  Declarations list;
  Homes homes;
} Chooser;

static bool is_generated(const Declaration *declaration) {
  return declaration_stem(declaration).length < declaration->name.length;
}

static bool is_constant_data(const Declaration *variable) {
  const Text stem = declaration_stem(variable);
  return is_generated(variable) && (text_is(stem, "data_d") || text_ends_with(stem, TEXT("_t")));
}

// Whether another package could declare it without its value or its body.
static bool has_head(const Declaration *declaration) {
  const size_t name_end = (size_t)(declaration->name.bytes - declaration->code.bytes) + declaration->name.length;
  return declaration->head_end > name_end;
}

// Whether Go might inline one of the runtime's functions, which it can do only in a package that has its body.
static bool may_be_inlined(Declarations list, const Declaration *function) {
  size_t size = function->code.length;
  for (uint32_t i = 0; i < function->mentions.count; i++)
    if (list.items[function->mentions.items[i].declaration].keyword > 0) // It is marked as never inlined.
      size += LARGEST_INLINED / 2;
  return function->keyword == 0 && size <= LARGEST_INLINED;
}

// Without the body, Go takes a pointer that is passed to escape, and moves the caller's scratch array to the heap.
static bool takes_local_array(const Declaration *function) {
  const Text head = text_slice(function->code, 0, function->head_end);
  for (size_t i = 0; i + 2 < head.length; i++)
    if (text_starts_with(text_slice(head, i, head.length), TEXT("*[")) && head.bytes[i + 2] != ']')
      return true;
  return false;
}

static bool may_be_copied(Declarations list, const Declaration *declaration) {
  if (text_is_among(declaration->name, "_ init main"))
    return false;
  if (declaration->kind == DECLARATION_VARIABLE)
    return is_constant_data(declaration);
  if (declaration->kind != DECLARATION_FUNCTION)
    return true;
  return declaration->file.length == 0 &&
         (is_generated(declaration) || may_be_inlined(list, declaration) || takes_local_array(declaration));
}

// A declaration is *confined* if no other package may even mention it.
static void share_confined(Chooser *chooser) {
  typedef struct {
    uint32_t user;
    bool is_in_head;
  } Use;
  const Declarations list = chooser->list;
  typedef ARRAY(Use) Uses;
  Uses *uses = ARENA_NEW(chooser->arena, Uses, list.count);
  bool *is_confined = ARENA_NEW(chooser->arena, bool, list.count);
  Numbers pending = {0};
  for (uint32_t i = 0; i < list.count; i++) {
    const Declaration *declaration = &list.items[i];
    for (uint32_t k = 0; k < declaration->mentions.count; k++) {
      const Mention mention = declaration->mentions.items[k];
      ARRAY_PUSH(chooser->arena, &uses[mention.declaration], (Use){i, mention.offset < declaration->head_end});
    }
    is_confined[i] = declaration->has_identity || (!may_be_copied(list, declaration) && !has_head(declaration));
    if (is_confined[i])
      ARRAY_PUSH(chooser->arena, &pending, i);
  }
  while (pending.count > 0) {
    const uint32_t confined = pending.items[--pending.count];
    chooser->homes.packages[confined] = HOME_SHARED;
    for (uint32_t i = 0; i < uses[confined].count; i++) {
      const Use use = uses[confined].items[i];
      chooser->homes.packages[use.user] = HOME_SHARED;
      if (is_confined[use.user] || (!use.is_in_head && has_head(&list.items[use.user])))
        continue;
      is_confined[use.user] = true;
      ARRAY_PUSH(chooser->arena, &pending, use.user);
    }
  }
}

// A routine's remark has its name, and then its residue's, which is distinct and does not move.
static void name_symbols(Chooser *chooser) {
  Table taken = {.arena = chooser->arena};
  Numbers repeats = {0};
  for (uint32_t i = 0; i < chooser->list.count; i++) {
    const Declaration *declaration = &chooser->list.items[i];
    if (chooser->homes.packages[i] == NONE)
      continue;
    Text symbol = declaration->name;
    if (is_generated(declaration)) {
      const size_t skipped = declaration->remark.length > 0 ? strlen("// ") + declaration->name.length : 0;
      const Text about = text_slice(declaration->remark, skipped < declaration->remark.length ? skipped : 0,
                                    declaration->remark.length);
      symbol = text_format(chooser->arena, "%.*s%08" PRIx32, TEXT_ARGUMENTS(declaration_stem(declaration)),
                           (uint32_t)text_hash(about));
    }
    const uint32_t number = table_intern(&taken, symbol);
    if (number == repeats.count)
      ARRAY_PUSH(chooser->arena, &repeats, 0);
    else
      symbol = text_format(chooser->arena, "%.*s_%" PRIu32, TEXT_ARGUMENTS(symbol), ++repeats.items[number]);
    chooser->homes.symbols[i] = symbol;
  }
}

static uint32_t mixed_package(Text name) {
  return 1 + (uint32_t)(text_hash(name) >> 32) % MIXED_PACKAGES;
}

static void place_stretches(Chooser *chooser) {
  Homes *homes = &chooser->homes;
  Table names = {.arena = chooser->arena};
  Numbers sizes = {0}, packages = {0};
  const Numbers stretches = numbers_filled(chooser->arena, chooser->list.count, NONE);
  for (uint32_t i = 0; i < chooser->list.count; i++) {
    const Declaration *routine = &chooser->list.items[i];
    if (homes->packages[i] != UNUSED || place_is_library_name(routine->file))
      continue;
    const uint32_t stretch = stretches.items[i] =
        table_intern(&names, text_format(chooser->arena, "%.*s:%" PRIu32, TEXT_ARGUMENTS(routine->file),
                                         routine->line / LINES_IN_A_STRETCH));
    if (stretch == sizes.count)
      ARRAY_PUSH(chooser->arena, &sizes, 0);
    sizes.items[stretch] += (uint32_t)routine->code.length;
  }
  for (uint32_t i = 0; i < sizes.count; i++) {
    const bool is_small = sizes.items[i] <= SMALL_STRETCH;
    ARRAY_PUSH(chooser->arena, &packages, is_small ? mixed_package(names.keys.items[i]) : homes->names.count);
    if (!is_small)
      ARRAY_PUSH(chooser->arena, &homes->names, names.keys.items[i]);
  }
  for (uint32_t i = 0; i < chooser->list.count; i++)
    if (stretches.items[i] != NONE)
      homes->packages[i] = packages.items[stretches.items[i]];
}

// By declaration: the one package that needs it, or MANY, or UNUSED. The need passes through whatever has no package
// yet, and each value changes at most twice.
static const uint32_t *find_users(const Chooser *chooser) {
  const uint32_t *packages = chooser->homes.packages;
  uint32_t *users = numbers_filled(chooser->arena, chooser->list.count, UNUSED).items;
  Numbers pending = {0};
  for (uint32_t i = 0; i < chooser->list.count; i++)
    if (packages[i] < MANY)
      ARRAY_PUSH(chooser->arena, &pending, i);
  while (pending.count > 0) {
    const uint32_t from = pending.items[--pending.count], user = packages[from] < MANY ? packages[from] : users[from];
    const Declaration *declaration = &chooser->list.items[from];
    for (uint32_t i = 0; i < declaration->mentions.count; i++) {
      const uint32_t to = declaration->mentions.items[i].declaration;
      if (users[to] == user || users[to] == MANY)
        continue;
      users[to] = users[to] == UNUSED ? user : MANY;
      if (packages[to] >= MANY)
        ARRAY_PUSH(chooser->arena, &pending, to);
    }
  }
  return users;
}

Homes homes_choose(Arena *arena, Declarations declarations) {
  Chooser chooser = {.arena = arena,
                     .list = declarations,
                     .homes = {.packages = ARENA_NEW(arena, uint32_t, declarations.count),
                               .symbols = ARENA_NEW(arena, Text, declarations.count),
                               .is_linked = ARENA_NEW(arena, bool, declarations.count)}};
  Homes *homes = &chooser.homes;
  ARRAY_PUSH(arena, &homes->names, TEXT("shared"));
  for (uint32_t i = 0; i < MIXED_PACKAGES; i++)
    ARRAY_PUSH(arena, &homes->names, text_format(arena, "mixed%" PRIu32, i));
  for (uint32_t i = 0; i < declarations.count; i++) {
    const Declaration *declaration = &declarations.items[i];
    homes->packages[i] = may_be_copied(declarations, declaration) ? NONE
                         : declaration->file.length > 0           ? UNUSED
                                                                  : HOME_SHARED;
  }
  share_confined(&chooser);
  name_symbols(&chooser);
  place_stretches(&chooser);
  const uint32_t *users = find_users(&chooser);
  for (uint32_t i = 0; i < declarations.count; i++)
    if (homes->packages[i] == UNUSED)
      homes->packages[i] = users[i] < MANY ? users[i] : mixed_package(homes->symbols[i]);
  users = find_users(&chooser);
  for (uint32_t i = 0; i < declarations.count; i++)
    homes->is_linked[i] = homes->packages[i] != NONE && users[i] != UNUSED && users[i] != homes->packages[i];
  return chooser.homes;
}

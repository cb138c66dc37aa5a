// Once declarations are paired, the rest is exact: a residue is the same if its definition and its type arguments are,
// and a variant if its plain residue and its callbacks are.
#include "certs/audit/diff/matching.h"

#include "base/table.h"
#include "certs/audit/diff/pairing.h"

// A baseline is foreign if less than one in this many of the main files' functions have a partner.
enum { FOREIGN_RATIO = 4, FOREIGN_MINIMUM = 3 };
enum { KEY_TYPE, KEY_PLAIN, KEY_VARIANT };

// Gives one number to a type or a residue of the baseline and to the same thing in the report.
typedef struct {
  Arena *arena;
  Table keys;
  Numbers key;
} Interner;

static void add(Interner *interner, uint32_t number) {
  ARRAY_PUSH(interner->arena, &interner->key, number);
}

static void add_all(Interner *interner, Numbers numbers, Numbers meanings) {
  for (uint32_t i = 0; i < numbers.count; i++)
    add(interner, meanings.items[numbers.items[i]]);
}

static uint32_t finish_key(Interner *interner) {
  const uint32_t number = table_intern(&interner->keys, table_key(interner->key.items, interner->key.count));
  interner->key.count = 0;
  return number;
}

static Numbers intern_types(Interner *interner, const Bundle *bundle, Numbers identities) {
  const GroundTypes types = bundle->specialization.types;
  const Numbers numbers = numbers_filled(interner->arena, types.count, NONE);
  for (uint32_t i = 0; i < types.count; i++) {
    const GroundType *type = &types.items[i];
    add(interner, KEY_TYPE);
    add(interner, type->kind);
    if (type->kind == GROUND_DATA)
      add(interner, identities.items[type->index]);
    if (type->kind == GROUND_EXTERN)
      add(interner, identities.items[shapes_extern_type(&bundle->core, type->index)]);
    add_all(interner, type->children, numbers);
    numbers.items[i] = finish_key(interner);
  }
  return numbers;
}

// `identities` has the baseline's number for each declaration. What mentions NONE equals nothing in the baseline.
static Numbers intern_entries(Interner *interner, const Report *report, Numbers identities) {
  const Numbers types = intern_types(interner, report->bundle, identities);
  const Numbers numbers = numbers_filled(interner->arena, report->entries.count, NONE);
  for (uint32_t i = 0; i < report->entries.count; i++) {
    const ReportEntry *entry = &report->entries.items[i];
    if (entry->plain == i) {
      add(interner, KEY_PLAIN);
      add(interner, identities.items[shapes_definition(&report->bundle->core, entry->residue->origin)]);
      add_all(interner, report_type_arguments(report, entry), types);
    } else {
      add(interner, KEY_VARIANT);
      add(interner, numbers.items[entry->plain]);
    }
    for (uint32_t j = 0; j < entry->residue->callbacks.count; j++) {
      add(interner, entry->residue->callbacks.items[j].parameter);
      add(interner, numbers.items[entry->residue->callbacks.items[j].target]);
    }
    numbers.items[i] = finish_key(interner);
  }
  return numbers;
}

// Gives each entry that has no partner the free entry of the baseline with its key.
static void match_keys(Arena *arena, Numbers old_keys, Numbers keys, bool *taken, Numbers partners) {
  Map entry_of = {.arena = arena};
  for (uint32_t i = 0; i < old_keys.count; i++)
    map_set(&entry_of, old_keys.items[i], i);
  for (uint32_t i = 0; i < keys.count; i++) {
    const uint32_t old = map_get(&entry_of, keys.items[i]);
    if (old == NONE || taken[old] || partners.items[i] != NONE)
      continue;
    taken[old] = true;
    partners.items[i] = old;
  }
}

static Numbers intern_names(Table *names, const Report *report) {
  Numbers numbers = {0};
  for (uint32_t i = 0; i < report->entries.count; i++)
    ARRAY_PUSH(names->arena, &numbers, table_intern(names, report->entries.items[i].residue->name));
  return numbers;
}

Matching matching_find(const Report *report, const Report *baseline) {
  const Core *core = &report->bundle->core, *old_core = &baseline->bundle->core;
  Arena scratch = {0};
  const Numbers partners = pairing_find(&scratch, old_core, core);
  const Matching matching = {numbers_filled(report->arena, core->definitions.count, NONE),
                             numbers_filled(report->arena, report->entries.count, NONE)};
  for (uint32_t i = 0; i < core->definitions.count; i++)
    if (partners.items[shapes_definition(core, i)] != NONE)
      matching.definitions.items[i] = partners.items[shapes_definition(core, i)] - shapes_definition(old_core, 0);

  Numbers themselves = {0};
  for (uint32_t i = 0; i < shapes_definition(old_core, old_core->definitions.count); i++)
    ARRAY_PUSH(&scratch, &themselves, i);
  Interner interner = {.arena = &scratch, .keys = {.arena = &scratch}};
  bool *taken = ARENA_NEW(&scratch, bool, baseline->entries.count);
  const Numbers old_keys = intern_entries(&interner, baseline, themselves);
  match_keys(&scratch, old_keys, intern_entries(&interner, report, partners), taken, matching.entries);
  // One that takes the very name of one that went is an edit of it, as when two lambdas trade bodies.
  Table names = {.arena = &scratch};
  const Numbers old_names = intern_names(&names, baseline);
  match_keys(&scratch, old_names, intern_names(&names, report), taken, matching.entries);
  arena_free(&scratch);
  return matching;
}

typedef struct {
  uint32_t all, paired;
} Kinship;

// Counts the named functions of the main file. Every program has a `main`, so that and what it holds say nothing.
static Kinship measure_kinship(const Core *core, const bool *paired) {
  Kinship kinship = {0};
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const CoreDefinition *definition = &core->definitions.items[i];
    const Text name = definition->name;
    if (definition->place.file != 0 || text_is(name, "main") || memchr(name.bytes, '.', name.length) != NULL)
      continue;
    kinship.all++;
    kinship.paired += paired[i];
  }
  return kinship;
}

bool matching_is_foreign(const Report *report, const Report *baseline, const Matching *matching) {
  const Core *core = &report->bundle->core, *old_core = &baseline->bundle->core;
  if (core->roots.kind != old_core->roots.kind || !text_equal(core->roots.package, old_core->roots.package))
    return true;
  bool *paired = ARENA_NEW(report->arena, bool, core->definitions.count);
  bool *old_paired = ARENA_NEW(report->arena, bool, old_core->definitions.count);
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    paired[i] = matching->definitions.items[i] != NONE;
    if (paired[i])
      old_paired[matching->definitions.items[i]] = true;
  }
  const Kinship now = measure_kinship(core, paired), before = measure_kinship(old_core, old_paired);
  if (now.paired * FOREIGN_RATIO > now.all || before.paired * FOREIGN_RATIO > before.all)
    return false;
  if (text_equal(core->files.items[0], old_core->files.items[0]))
    return now.all >= FOREIGN_MINIMUM && before.all >= FOREIGN_MINIMUM;
  return now.all + before.all > 0;
}

// Go takes about 0.1 ms to compile a branch, and next to nothing for an entry of a table. So a long `match`, or a long
// chain of `if x == 3 then 4 else`, whose arms only give constants, becomes a search among the keys.
#include "backend/code/builder.h"
#include "backend/passes/fold.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

#include <stdlib.h>

enum { FEWEST_ENTRIES = THRESHOLD(64, 2) };

typedef struct {
  int64_t key;
  uint32_t value, exit; // The immediate, and the `return` or `set` that takes it.
} Entry;

typedef struct {
  Builder builder;
  Steps steps;
  const uint32_t *uses;
  uint32_t *map;
  uint32_t subject;
  ARRAY(Entry) entries;
} Tabulator;

static uint32_t skip_immediates(Steps steps, uint32_t position) {
  while (step_is_immediate(&steps.items[position]))
    position++;
  return position;
}

// Adds an entry for the arm, if it gives an immediate to where the earlier ones do.
static bool add_entry(Tabulator *tabulator, uint32_t arm, int64_t key) {
  const Step *steps = tabulator->steps.items;
  const uint32_t position = skip_immediates(tabulator->steps, arm + 1);
  const Step *exit = &steps[position];
  if (exit->kind != STEP_RETURN && (exit->kind != STEP_SET || exit[1].kind != STEP_JUMP))
    return false;
  const Step *first = tabulator->entries.count > 0 ? &steps[tabulator->entries.items[0].exit] : exit;
  const uint32_t value = exit->operands.items[exit->operands.count - 1];
  if (!step_is_immediate(&steps[value]) || steps[value].type == tabulator->builder.module->types.unit ||
      exit->kind != first->kind || (exit->kind == STEP_SET && exit->operands.items[0] != first->operands.items[0]))
    return false;
  ARRAY_PUSH(tabulator->builder.module->scratch, &tabulator->entries, (Entry){key, value, position});
  return true;
}

// These two give the last `otherwise` of the tests that start at `position`, or NONE.
static uint32_t collect_cases(Tabulator *tabulator, uint32_t position) {
  const Module *module = tabulator->builder.module;
  const Step *steps = tabulator->steps.items;
  tabulator->subject = steps[position].operands.items[0];
  if (steps[tabulator->subject].type != module->types.integer)
    return NONE;
  for (position++; steps[position].kind == STEP_CASE; position = steps[position].next)
    if (!add_entry(tabulator, position, (int64_t)module->literals.items[steps[position].index].bits))
      return NONE;
  return position;
}

static uint32_t collect_chain(Tabulator *tabulator, uint32_t position) {
  const Module *module = tabulator->builder.module;
  const Step *steps = tabulator->steps.items;
  uint32_t last = NONE;
  for (int64_t key = 0;; position = skip_immediates(tabulator->steps, last + 1)) {
    const Step *test = &steps[position];
    if (test->kind != STEP_PRIMITIVE || test->index != PRIMITIVE_EQUAL || tabulator->uses[position] != 1 ||
        (last != NONE && test->operands.items[0] != tabulator->subject) ||
        steps[test->operands.items[0]].type != module->types.integer ||
        !fold_integer(module, &steps[test->operands.items[1]], &key) || test[1].kind != STEP_SWITCH ||
        test[1].operands.items[0] != position || test[2].index != 1 || steps[test[2].next].kind != STEP_OTHERWISE ||
        !add_entry(tabulator, position + 2, key))
      return last;
    tabulator->subject = test->operands.items[0];
    last = test[2].next;
  }
}

// Of equal keys, the first wins.
static int compare_entries(const void *left, const void *right) {
  const Entry *first = left, *second = right;
  if (first->key != second->key)
    return first->key < second->key ? -1 : 1;
  return first->exit < second->exit ? -1 : first->exit > second->exit;
}

static uint32_t add_table(Builder *builder, Numbers elements) {
  const uint32_t type =
      types_derive(&builder->module->types, SHAPE_SLICE, builder_step(builder, elements.items[0])->type);
  return builder_push(builder, (Step){.kind = STEP_TABLE, .type = type, .operands = elements});
}

static void add_lookup(Tabulator *tabulator) {
  Builder *builder = &tabulator->builder;
  Module *module = builder->module;
  Entry *entries = tabulator->entries.items;
  qsort(entries, tabulator->entries.count, sizeof *entries, compare_entries);
  Numbers keys = {0}, values = {0};
  for (uint32_t i = 0; i < tabulator->entries.count; i++) {
    if (i == 0 || entries[i].key != entries[i - 1].key) {
      ARRAY_PUSH(module->scratch, &keys, builder_integer(builder, (uint64_t)entries[i].key));
      ARRAY_PUSH(module->scratch, &values, tabulator->map[entries[i].value]);
    }
  }
  const uint32_t key_table = add_table(builder, keys), value_table = add_table(builder, values);
  const uint32_t zero = builder_integer(builder, 0);
  const uint32_t index = builder_value(builder, STEP_SEARCH, module->types.integer, 0,
                                       OPERANDS(key_table, tabulator->map[tabulator->subject]));
  const uint32_t found =
      builder_value(builder, STEP_PRIMITIVE, module->types.boolean, PRIMITIVE_AT_LEAST, OPERANDS(index, zero));
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(found));
  builder_statement(builder, STEP_CASE, 1, NO_OPERANDS);
  const Step *exit = &tabulator->steps.items[entries[0].exit];
  const uint32_t value = builder_value(builder, STEP_ELEMENT, tabulator->steps.items[entries[0].value].type, 0,
                                       OPERANDS(value_table, index));
  const Step taker = builder_translate(builder, exit, tabulator->map);
  taker.operands.items[taker.operands.count - 1] = value;
  builder_push(builder, taker);
  if (exit->kind == STEP_SET)
    builder_push(builder, builder_translate(builder, exit + 1, tabulator->map));
  builder_statement(builder, STEP_OTHERWISE, 0, NO_OPERANDS);
}

static void copy_step(Tabulator *tabulator, uint32_t position) {
  Builder *builder = &tabulator->builder;
  tabulator->map[position] =
      builder_push(builder, builder_translate(builder, &tabulator->steps.items[position], tabulator->map));
}

static void tabulate_routine(Tabulator *tabulator, Routine *routine) {
  Arena *arena = tabulator->builder.module->scratch;
  const Steps steps = tabulator->steps = routine->steps;
  tabulator->uses = steps_count_uses(arena, steps);
  tabulator->map = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    tabulator->entries.count = 0;
    const uint32_t last =
        steps.items[i].kind == STEP_SWITCH ? collect_cases(tabulator, i) : collect_chain(tabulator, i);
    if (last == NONE || tabulator->entries.count < FEWEST_ENTRIES) {
      copy_step(tabulator, i);
      continue;
    }
    const Place place = steps.items[i].place;
    for (; i < last; i++)
      if (step_is_immediate(&steps.items[i]))
        copy_step(tabulator, i);
    tabulator->builder.place = place;
    add_lookup(tabulator);
  }
  sweep_steps(arena, tabulator->builder.steps);
  builder_finish(&tabulator->builder, routine);
}

void pass_lookups(Module *module, Routine *routine) {
  uint32_t cases = 0;
  for (uint32_t i = 0; i < routine->steps.count; i++)
    cases += routine->steps.items[i].kind == STEP_CASE;
  if (cases >= FEWEST_ENTRIES)
    tabulate_routine(&(Tabulator){.builder = {.module = module}}, routine);
}

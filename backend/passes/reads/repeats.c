// Leaves out a read of a Vec or a Ref, or the check of an index, that repeats an earlier one:
//
//   check v, i;  x = v[i];  check v, i;  v[i] = x + v[i]      becomes      check v, i;  x = v[i];  v[i] = x + x
//
// Two steps repeat each other if they do the same to operands that have the same *number*. A value's number is the
// position of the first step that is known to give it. The earlier step must be in scope, and nothing between the two
// may write its area (see memory.h). So the Vec or Ref still holds the value, and keeping it keeps nothing else alive.
//
// Pure steps are numbered but stay, since Go finds their repeats by itself.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/reads/memory.h"
#include "backend/passes/sweep.h"

enum { MOST_OPERANDS = 2 };

typedef struct {
  const Module *module;
  Steps steps;
  Memory memory;
  uint32_t *numbers;          // By step.
  const uint32_t *scope_ends; // By step: where its region ends.
  Table descriptions;         // Of what steps do, and to what.
  Numbers latest;             // By description: the latest step that has it and is no repeat.
  uint32_t last_writes[MEMORY_AREAS];
} Numberer;

static bool is_numbered(const Numberer *numberer, uint32_t position) {
  const Step *step = &numberer->steps.items[position];
  if (step->kind == STEP_LITERAL)
    return numberer->module->literals.items[step->index].kind == LITERAL_INT;
  const bool computes_integer =
      step->kind == STEP_PRIMITIVE && step_order(step) == ORDER_PURE && step->type == numberer->module->types.integer;
  return numberer->memory.reads[position] != NONE || step->kind == STEP_FIELD || step->kind == STEP_GLOBAL ||
         (computes_integer && step->operands.count <= MOST_OPERANDS);
}

// The check for a read is the same as that for a write.
static uint32_t describe(Numberer *numberer, const Step *step) {
  uint32_t key[3 + MOST_OPERANDS] = {step->kind, step->kind == STEP_CHECK ? 0 : step->index, step->constructor};
  if (step->kind == STEP_LITERAL) {
    const uint64_t bits = numberer->module->literals.items[step->index].bits;
    key[1] = (uint32_t)bits;
    key[2] = (uint32_t)(bits >> 32);
  }
  for (uint32_t i = 0; i < step->operands.count; i++)
    key[3 + i] = numberer->numbers[step->operands.items[i]];
  return table_intern(&numberer->descriptions, table_key(key, 3 + step->operands.count));
}

static uint32_t find_number(Numberer *numberer, uint32_t position) {
  const uint32_t description = describe(numberer, &numberer->steps.items[position]);
  if (description == numberer->latest.count)
    ARRAY_PUSH(numberer->module->scratch, &numberer->latest, position);
  uint32_t *earlier = &numberer->latest.items[description];
  const uint32_t area = numberer->memory.reads[position];
  const bool still_holds =
      area == NONE || (numberer->scope_ends[*earlier] > position && numberer->last_writes[area] < *earlier);
  if (!still_holds)
    *earlier = position;
  return *earlier;
}

// Returns whether any read or check is a repeat.
static bool number_steps(Numberer *numberer) {
  const Steps steps = numberer->steps;
  bool has_repeat = false;
  for (uint32_t i = 0; i < steps.count; i++) {
    numberer->numbers[i] = is_numbered(numberer, i) ? find_number(numberer, i) : i;
    has_repeat |= numberer->memory.reads[i] != NONE && numberer->numbers[i] != i;
    for (uint64_t areas = numberer->memory.writes[i]; areas != 0; areas &= areas - 1)
      numberer->last_writes[__builtin_ctzll(areas)] = i;
  }
  return has_repeat;
}

void pass_repeats(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!memory_is_indexed(steps))
    return;
  Arena *scratch = module->scratch;
  Numberer numberer = {.module = module,
                       .steps = steps,
                       .memory = memory_survey(module, steps),
                       .numbers = ARENA_NEW(scratch, uint32_t, steps.count),
                       .scope_ends = steps_find_region_ends(scratch, steps),
                       .descriptions = {.arena = scratch}};
  if (!number_steps(&numberer))
    return;
  Builder builder = {.module = module};
  uint32_t *map = ARENA_NEW(scratch, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const bool is_repeat = numberer.memory.reads[i] != NONE && numberer.numbers[i] != i;
    map[i] = is_repeat ? map[numberer.numbers[i]]
                       : builder_push(&builder, builder_translate(&builder, &steps.items[i], map));
  }
  sweep_steps(scratch, builder.steps);
  builder_finish(&builder, routine);
}

// Leaves out the check of an index that a loop has just tested, as `for` and most of the library's loops do:
//
//   i = variable 0;  loop { if i < length(v) { check v, i;  x = v[i];  set i, i + 1;  again } }
//
// The index must be a *counter*, which starts between 0 and 2^31 and only goes up by one: no run is long enough for it
// to wrap. And nothing may change a Vec's length after that was read. Go would often find this too, but without the
// check the loop cannot crash, so fusion may put it beside one that prints. Go's own check remains behind this one.
#include "backend/code/builder.h"
#include "backend/passes/fold.h"
#include "backend/passes/passes.h"
#include "backend/passes/reads/memory.h"

// A test that has shown an index to be below a length.
typedef struct {
  uint32_t length; // The step that read it.
  uint32_t end;    // Of the region in which the test holds.
} Guard;

typedef struct {
  const Module *module;
  Steps steps;
  const bool *is_counter;
  Map guarded; // From a Vec or a Text and a counter to their latest guard.
  ARRAY(Guard) guards;
} Bounder;

static bool is_small_natural(const Module *module, const Step *step) {
  int64_t value = 0;
  return fold_integer(module, step, &value) && value >= 0 && value <= INT32_MAX;
}

static bool is_successor(const Module *module, Steps steps, uint32_t value, uint32_t variable) {
  const Step *sum = &steps.items[value];
  int64_t added = 0;
  return step_is_primitive(sum, PRIMITIVE_ADD) && sum->operands.items[0] == variable &&
         fold_integer(module, &steps.items[sum->operands.items[1]], &added) && added == 1;
}

static const bool *find_counters(const Module *module, Steps steps) {
  bool *is_counter = ARENA_NEW(module->scratch, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    const Numbers operands = steps.items[i].operands;
    if (steps.items[i].kind == STEP_VARIABLE && operands.count > 0)
      is_counter[i] = is_small_natural(module, &steps.items[operands.items[0]]);
    if (steps.items[i].kind == STEP_SET && !is_successor(module, steps, operands.items[1], operands.items[0]))
      is_counter[operands.items[0]] = false;
  }
  return is_counter;
}

// `part` is a `case` or an `otherwise`. What follows the latter is reached only if the one case did not match.
static void note_guard(Bounder *bounder, const Step *part, uint32_t end) {
  const Step *steps = bounder->steps.items, *opener = &steps[part->opener], *test = &steps[opener->operands.items[0]];
  const bool outcome = part->kind == STEP_CASE ? part->index == 1 : steps[opener->next].index == 0;
  if (!step_is_primitive(test, outcome ? PRIMITIVE_LESS : PRIMITIVE_AT_LEAST))
    return;
  const uint32_t index = test->operands.items[0], length = test->operands.items[1];
  const bool is_length =
      step_is_primitive(&steps[length], PRIMITIVE_VEC_LENGTH) || step_is_primitive(&steps[length], PRIMITIVE_TEXT_SIZE);
  if (!is_length || !bounder->is_counter[index])
    return;
  map_set(&bounder->guarded, map_pair(steps[length].operands.items[0], index), bounder->guards.count);
  ARRAY_PUSH(bounder->module->scratch, &bounder->guards, (Guard){length, end});
}

static bool is_needless(const Bounder *bounder, uint32_t position, uint32_t last_resize) {
  const Step *check = &bounder->steps.items[position];
  if (check->kind != STEP_CHECK || check->operands.count != 2)
    return false;
  const uint32_t number = map_get(&bounder->guarded, map_pair(check->operands.items[0], check->operands.items[1]));
  if (number == NONE)
    return false;
  const Guard guard = bounder->guards.items[number];
  return position < guard.end && (!memory_indexes(check) || last_resize < guard.length);
}

void pass_bounds(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!steps_have_kind(steps, STEP_LOOP) || !steps_have_kind(steps, STEP_CHECK))
    return;
  Bounder bounder = {module, steps, find_counters(module, steps), .guarded = {.arena = module->scratch}};
  const Memory memory = memory_survey(module, steps);
  const uint32_t *ends = steps_find_region_ends(module->scratch, steps);
  Builder builder = {.module = module};
  uint32_t *map = ARENA_NEW(module->scratch, uint32_t, steps.count);
  for (uint32_t i = 0, last_resize = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_CASE || step->kind == STEP_OTHERWISE)
      note_guard(&bounder, step, step->kind == STEP_CASE ? step->next : ends[i]);
    if (memory_may_write(memory, i, MEMORY_LENGTHS))
      last_resize = i;
    if (!is_needless(&bounder, i, last_resize))
      map[i] = builder_push(&builder, builder_translate(&builder, step, map));
  }
  builder_finish(&builder, routine);
}
